// The page that `saintly replay` writes. One browser serves many tests, as it is slow to start.

import { inBrowser } from "./browser.js";
import { boardTests } from "./replay/board.js";
import { controlTests } from "./replay/controls.js";
import { settingTests } from "./replay/settings.js";
import { transcriptTests } from "./replay/transcript.js";
import { viewTests } from "./replay/view.js";

inBrowser({}, boardTests, controlTests, transcriptTests, viewTests);
inBrowser({ motion: true, dark: true, language: "zh-CN" }, settingTests);
