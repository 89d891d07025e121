// Starts the browser that $SAINTLY_BROWSER names: chromium, or firefox.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import puppeteer from "puppeteer-core";
import { folder } from "./command.js";

export const firefox = process.env.SAINTLY_BROWSER === "firefox";

function findProgram(...names) {
  const path = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)))
    .find((candidate) => existsSync(candidate));
  assert.ok(path, `the browser tests need ${names[0]} on the PATH`);
  return path;
}

function chromiumOptions({ motion, dark, language }) {
  return {
    executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
    pipe: true,
    downloadBehavior: { policy: "allow", downloadPath: folder },
    args: [
      ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
      ...["--disable-background-networking", "--disable-component-update"],
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      `--accept-lang=${language}`,
      `--blink-settings=preferredColorScheme=${dark ? 0 : 1}`,
      ...(motion ? [] : ["--force-prefers-reduced-motion"]),
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  };
}

function firefoxOptions({ motion, dark, language }) {
  return {
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.ipc.processPrelaunch.enabled": false,
      // The driver loses track of a page that Back takes from memory.
      "browser.sessionhistory.max_total_viewers": 0,
      "intl.accept_languages": language,
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "ui.prefersReducedMotion": motion ? 0 : 1,
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  };
}

/** One tab serves every test, as starting another takes longer than most of them. */
export let page;

/** Defines tests that share a browser, on a system with these settings. */
export function inBrowser({ motion = false, dark = false, language = "en-US" }, ...groups) {
  describe(`${firefox ? "Firefox" : "Chromium"} in ${language}`, () => {
    let browser;
    // An error in a page, or a request for anything else, fails the test.
    const faults = [];
    before(async () => {
      const options = (firefox ? firefoxOptions : chromiumOptions)({ motion, dark, language });
      browser = await puppeteer.launch({ ...options, timeout: 120_000 });
      page = await browser.newPage(); // In the first tab, Firefox keeps the focus for its address bar.
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on(
        "request",
        (request) =>
          /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) ||
          faults.push(request.url()),
      );
    });
    afterEach(() => assert.deepEqual(faults.splice(0), []));
    after(() => browser?.close());
    for (const defineTests of groups) defineTests();
  });
}
