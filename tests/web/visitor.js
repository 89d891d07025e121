// What a visitor does and reads. Each act returns once the page has come to rest.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { firefox, page } from "./browser.js";

export const DESK = { width: 1280, height: 800 };
export const LAPTOP = { width: 1366, height: 640 };
export const PHONE = { width: 390, height: 720 };
export const SMALL_PHONE = { width: 360, height: 640 };
export const PHONE_ON_ITS_SIDE = { width: 780, height: 340 };

let visits = 0;

/**
 * Opens a page as in a new tab of a browser that has only `stored`, which is nothing at first.
 * `storedInTab` is what the tab itself has kept, as after a reload.
 */
export async function open(path, { hash = "", size = DESK, stored = {}, storedInTab = {} } = {}) {
  const address = () => `${pathToFileURL(path)}?visit=${++visits}`;
  // Firefox has a storage for each file.
  if (Object.keys(stored).length > 0 && !page.url().startsWith(pathToFileURL(path))) {
    await page.goto(address());
  }
  const store = (stored, storedInTab) => {
    for (const store of [localStorage, sessionStorage]) store.clear();
    Object.assign(localStorage, stored);
    Object.assign(sessionStorage, storedInTab);
    Storage.prototype.setItem = () => {};
  };
  if (page.url().startsWith("file:")) await page.evaluate(store, stored, storedInTab);
  await page.setViewport(firefox ? size : { ...size, hasTouch: true });
  await page.goto(address() + hash);
  await settled();
}

export async function reload() {
  await page.reload();
  await settled();
}

/** Waits until the page has no work left, and has drawn the result. */
export async function settled() {
  await page.evaluate(async () => {
    const quiet = () => window.viewer?.settled && !document.querySelector("[aria-busy=true]");
    for (let frames = 0; frames < 2; frames = quiet() ? frames + 1 : 0) {
      await new Promise(requestAnimationFrame);
    }
  });
}

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled();
}

export async function click(selector) {
  await page.click(selector);
  await settled();
}

/** Taps a button. The browser makes a click of that, but maybe not at once. */
export async function tap(selector) {
  await page.evaluate(() => {
    window.tapped = new Promise((done) => addEventListener("click", () => done(), { once: true }));
  });
  await page.tap(selector);
  await page.evaluate(() => window.tapped);
  await settled();
}

/** An element's place in the window. */
export function boxOf(selector) {
  return page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
}

/** Moves a finger along each path at once. A path is [[x, y], [x, y]]. */
export async function swipe(...paths) {
  const fingers = [];
  for (const [[x, y]] of paths) fingers.push(await page.touchscreen.touchStart(x, y));
  for (const share of [0.25, 0.5, 0.75, 1]) {
    for (const [index, [from, to]] of paths.entries()) {
      await fingers[index].move(...from.map((at, axis) => at + (to[axis] - at) * share));
    }
  }
  for (const finger of fingers) await finger.end();
  await settled();
}

/** Swipes at two pixels a millisecond and lets go on the move. Only Chromium's driver can time a touch. */
export async function flick([x, y], [across, down]) {
  const session = await page.createCDPSession();
  const start = Date.now() / 1000;
  const touch = (type, step, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 80 });
  for (let step = 0; step <= 8; step++) {
    const point = { x: x + 25 * step * across, y: y + 25 * step * down };
    await touch(step ? "touchMove" : "touchStart", step, [point]);
  }
  await touch("touchEnd", 8, []);
  await session.detach();
  await settled();
}

/** Taps twice at a point, a tenth of a second apart by the events' own clock. Only Chromium can. */
export async function doubleTap([x, y]) {
  const session = await page.createCDPSession();
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.1]) {
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await touch("touchStart", [{ x, y }]);
    await touch("touchEnd", []);
    await settled();
  }
  await session.detach();
}

/** The middle of an element, in the window. */
export async function middleOf(selector) {
  const { x, y, width, height } = await boxOf(selector);
  return [x + width / 2, y + height / 2];
}

/** Each of these is shown, and wholly inside the window. */
export async function assertInSight(...selectors) {
  for (const selector of selectors) {
    const { top, bottom } = await boxOf(selector);
    assert.ok(await visible(selector), `${selector} is hidden`);
    assert.ok(top >= 0 && bottom <= page.viewport().height, `${selector} is at ${top}–${bottom}`);
  }
}

/** Each element that matches has a place of its own, on which nothing else lies. */
export async function assertUncovered(selector) {
  const covered = await page.$$eval(selector, (all) =>
    all
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOnTop = (x, y) => element.contains(document.elementFromPoint(x, y));
        return ![left + 5, right - 5].every((x) => isOnTop(x, top + 5) && isOnTop(x, bottom - 5));
      })
      .map((element) => element.textContent),
  );
  assert.deepEqual(covered, []);
}

/** Presses the browser's Back. */
export async function back() {
  await page.evaluate(async () => {
    history.back();
    await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
  });
  await settled();
}

/** Follows a link within the page. */
export async function goTo(hash) {
  await page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }, hash);
  await settled();
}

/** An element's visible words, with single spaces. */
export function words(selector) {
  return page.$eval(selector, (element) => element.innerText.replace(/\s+/g, " ").trim());
}

export function allWords(selector) {
  return page.$$eval(selector, (all) => all.map((element) => element.textContent));
}

export function visible(selector) {
  return page.evaluate(
    (one) => document.querySelector(one)?.checkVisibility({ visibilityProperty: true }) ?? false,
    selector,
  );
}

/** Where the page says that it is: "2: Wave 1 of 3", or "end". */
export function place() {
  return page.evaluate(() => {
    const [end, round, step] = ["the-end", "round", "step"].map((id) =>
      document.getElementById(id),
    );
    return end.checkVisibility() ? "end" : `${round.value}: ${step.innerText}`;
  });
}

/** Keeps a picture of the window in $SCREENSHOTS, if that is set. */
export async function screenshot(name) {
  const file = `${name}-${firefox ? "firefox" : "chromium"}.png`;
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, file) });
}

export function isOn(selector) {
  return page.$eval(selector, (button) => button.getAttribute("aria-pressed") === "true");
}

export function valueOf(selector) {
  return page.$eval(selector, (field) => field.value);
}

/** Types over what a field holds. */
export async function type(selector, text) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
  await settled();
}

/** Puts text in place of all that a field holds, at one stroke. */
export async function paste(selector, text) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  // Firefox's driver sends one character at most.
  if (firefox) await page.evaluate((text) => document.execCommand("insertText", false, text), text);
  else await page.keyboard.sendCharacter(text);
  await settled();
}

export async function choose(selector, value) {
  await page.select(selector, value);
  await settled();
}

/** Clicks at a share of an element's width. */
export async function clickAlong(selector, share) {
  const { x, y, width, height } = await boxOf(selector);
  await page.mouse.click(x + width * share, y + height / 2);
  await settled();
}

export async function isDark() {
  const colour = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  return Number(colour.match(/\d+/)[0]) < 128;
}
