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

/** The tab in use. One tab serves most tests, as starting another takes longer than they do. */
export let page;

/** An error in a page, or a request for anything else, fails the test. */
const faults = [];
/** The tabs that the running test has opened. They are closed when it ends. */
const addedTabs = [];

/** Makes the browser's `tab` the one that the tests act on and read. */
export async function switchTo(tab) {
  page = tab;
  await tab.bringToFront();
}

/** Opens an empty tab, and switches to it. */
export async function addTab(browser = page.browser()) {
  const tab = await browser.newPage();
  addedTabs.push(tab);
  tab.setDefaultTimeout(60_000);
  tab.on("pageerror", (error) => faults.push(error.stack));
  tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  tab.on(
    "request",
    (request) =>
      /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) ||
      faults.push(request.url()),
  );
  await switchTo(tab);
  return tab;
}

/** Defines tests that share a browser, on a system with these settings. */
export function inBrowser({ motion = false, dark = false, language = "en-US" }, ...groups) {
  describe(`${firefox ? "Firefox" : "Chromium"} in ${language}`, () => {
    let browser, mainTab;
    before(async () => {
      const options = (firefox ? firefoxOptions : chromiumOptions)({ motion, dark, language });
      browser = await puppeteer.launch({ ...options, timeout: 120_000 });
      // In the tab that it starts with, Firefox keeps the focus for its address bar.
      mainTab = await addTab(browser);
    });
    afterEach(async () => {
      for (const tab of addedTabs.splice(0)) {
        if (tab !== mainTab && !tab.isClosed()) await tab.close();
      }
      if (page !== mainTab) await switchTo(mainTab);
      assert.deepEqual(faults.splice(0), []);
    });
    after(() => browser?.close());
    for (const defineTests of groups) defineTests();
  });
}
