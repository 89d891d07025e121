// The page that scripts/playground writes.

import { inBrowser } from "./browser.js";
import { releasedPlaygroundTests } from "./compatibility.js";
import { boardTests } from "./playground/boards.js";
import { gestureTests } from "./playground/gestures.js";
import { keepingTests } from "./playground/keeping.js";
import { playTests } from "./playground/play.js";
import { settingTests } from "./playground/settings.js";
import { storageTests } from "./playground/storage.js";
import { teachingTests } from "./playground/teaching.js";
import { truthTests } from "./playground/truth.js";

inBrowser(
  {},
  releasedPlaygroundTests,
  playTests,
  boardTests,
  keepingTests,
  storageTests,
  truthTests,
  gestureTests,
  teachingTests,
);
inBrowser({ motion: true, dark: true, language: "zh-CN" }, settingTests);
