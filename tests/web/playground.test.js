// The page that scripts/playground writes.

import { inBrowser } from "./browser.js";
import { boardTests } from "./playground/boards.js";
import { keepingTests } from "./playground/keeping.js";
import { playTests } from "./playground/play.js";
import { settingTests } from "./playground/settings.js";
import { teachingTests } from "./playground/teaching.js";

inBrowser({}, playTests, boardTests, keepingTests, teachingTests);
inBrowser({ motion: true, dark: true, language: "zh-CN" }, settingTests);
