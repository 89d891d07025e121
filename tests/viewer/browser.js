import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// CMakeLists.txt sets SAINTLY, CHROMIUM and PRINT_BOARDS, and runs the tests in the checkout.

const folder = mkdtempSync(join(tmpdir(), "saintly-viewer-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
let faults = [];
let pageCount = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = faults;
  faults = [];
  assert.deepEqual(found, []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs a program, and returns what it printed. */
export function run(program, args, input = "") {
  return execFileSync(program, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** Writes a scratch file, and returns its path. */
export function scratch(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Runs `saintly replay`, and returns the page's path. */
export function makePage(args, input = "") {
  const path = join(folder, `${++pageCount}.html`);
  run(process.env.SAINTLY, ["replay", ...args, "-o", path], input);
  return path;
}

/** Opens a page from disk. An error in it, or a request for anything else, fails the test. */
export async function open(path, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(120_000);
  const address = pathToFileURL(path).href;
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !url.startsWith("data:")) faults.push(url);
  });
  await page.goto(address + hash);
  await settled(page);
  return page;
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
export async function words(page, selector) {
  return (await page.innerText(selector)).replace(/\s+/g, " ").trim();
}

/** Where the page says that it is: "2: Wave 1 of 3", or "end". */
export async function place(page) {
  if (await page.isVisible("#the-end")) return "end";
  return `${await page.inputValue("#round")}: ${await words(page, "#step")}`;
}
