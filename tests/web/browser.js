import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// CMakeLists.txt sets SAINTLY to the command, and runs the tests in the checkout.

function findChromium() {
  const path = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)))
    .find((candidate) => existsSync(candidate));
  assert.ok(path, "the browser tests need chromium on the PATH");
  return path;
}

const folder = mkdtempSync(join(tmpdir(), "saintly-viewer-"));
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
// One tab serves every test, as starting another takes longer than most of them.
const tab = await browser.newPage({ offline: true, hasTouch: true });
tab.setDefaultTimeout(120_000);
let pageCount = 0;

// An error in a page, or a request for anything else, fails the test.
const faults = [];
tab.on("pageerror", (error) => faults.push(error.stack));
tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
tab.on("request", (request) => {
  const own = request.isNavigationRequest() || request.url().startsWith("data:");
  if (!own) faults.push(request.url());
});
afterEach(() => assert.deepEqual(faults.splice(0), []));

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs the command, and returns what it printed. */
export function saintly(args, input = "") {
  return execFileSync(process.env.SAINTLY, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** Writes a scratch file, and returns its path. */
export function scratch(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Runs `saintly replay`, and returns the page's path. */
export function makePage(args, input = "") {
  const path = join(folder, `${++pageCount}.html`);
  saintly(["replay", ...args, "-o", path], input);
  return path;
}

/** Opens a page from disk. Motion is reduced, unless `media` says otherwise. */
export async function open(path, { hash = "", width = 1000, ...media } = {}) {
  await tab.setViewportSize({ width, height: 700 });
  await tab.emulateMedia({ reducedMotion: "reduce", colorScheme: "light", ...media });
  await tab.goto(`${pathToFileURL(path)}?visit=${++pageCount}${hash}`);
  await settled(tab);
  return tab;
}

/** Waits until the page has drawn the position that it reports. */
export async function settled(page) {
  await page.evaluate(async () => {
    const { player, stage } = window.replay;
    do await new Promise(requestAnimationFrame);
    while (player.moving || stage.camera.moving || stage.position !== player.position);
  });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

/** Follows a link within the page. */
export async function goTo(page, hash) {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, hash);
  await settled(page);
}

/** An element's visible words, with single spaces. */
export function words(page, selector) {
  const read = (selector) => document.querySelector(selector).innerText.replace(/\s+/g, " ").trim();
  return page.evaluate(read, selector);
}

/** Where the page says that it is: "2: Wave 1 of 3", or "end". */
export function place(page) {
  return page.evaluate(() => {
    const [end, round, step] = ["the-end", "round", "step"].map((id) =>
      document.getElementById(id),
    );
    return end.checkVisibility() ? "end" : `${round.value}: ${step.innerText}`;
  });
}
