// The playground in two browser tabs at once, and in a browser whose storage is full or forbidden.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { addTab, page, switchTo } from "../browser.js";
import { wholeBoard } from "../screen.js";
import {
  DESK,
  SMALL_PHONE,
  assertInSight,
  boxOf,
  click,
  goTo,
  open,
  paste,
  press,
  reload,
  screenshot,
  settled,
  valueOf,
  visible,
  words,
} from "../visitor.js";
import { LINK, PLAYGROUND, SAMPLE, SAMPLE_TEXT, drop, openSample, playMove } from "./page.js";

const [BOARD, OTHER_BOARD] = ["2 2\nAB\nAB\n", "1 2\nCC\n"];
const FRIENDS_LINK = "#v=1&sum=1f00429&board=AA.BB&moves=&at=0";
const WARNING = "#storage-warning";

/** Opens the playground in a further tab. `prepare` runs in that tab before the page does. */
async function openTab(hash = "", prepare = () => {}) {
  const tab = await addTab();
  await tab.setViewport(DESK);
  await tab.evaluateOnNewDocument(prepare);
  await tab.goto(pathToFileURL(PLAYGROUND) + hash);
  await settled();
  return tab;
}

/** Runs in a tab, and keeps storage events from its page, as when the browser has frozen it. */
function missEvents() {
  addEventListener("storage", (event) => event.stopImmediatePropagation());
}

/** Switches to a tab, once all that the present one has stored has reached it. */
async function turnTo(tab) {
  const stored = await page.evaluate(() =>
    Object.entries(localStorage).filter(([name]) => name.startsWith("saintly.")),
  );
  await switchTo(tab);
  const arrived = (stored) => stored.every(([name, text]) => localStorage.getItem(name) === text);
  await tab.waitForFunction(arrived, {}, stored);
  await settled();
}

/** Waits until an element has this text or value. */
async function shows(selector, text) {
  const has = (selector, text) => {
    const element = document.querySelector(selector);
    return (element.value ?? element.textContent) === text;
  };
  await page.waitForFunction(has, {}, selector, text);
  await settled();
}

/** Fills the storage that the tabs share, to within a few characters. */
function fillStorage() {
  return page.evaluate(() => {
    for (let power = 22; power >= 0; --power) {
      try {
        localStorage.setItem(`filler${power}`, "x".repeat(2 ** power));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

const freeStorage = () => page.evaluate(() => localStorage.removeItem("filler22"));

export function storageTests() {
  for (const [kind, prepare] of [
    ["another tab"],
    ["a tab that has missed its events", missEvents],
  ]) {
    test(`a pasted board outlives a click on Board in ${kind}`, async () => {
      await open(PLAYGROUND);
      const first = page;
      const second = await openTab("", prepare);
      await turnTo(first);
      await click("#tab-board");
      await paste("#draft", BOARD);
      await turnTo(second);
      await click("#tab-board");
      assert.equal(await valueOf("#draft"), BOARD);
      await second.close();
      await switchTo(first);
      await reload();
      assert.equal(await valueOf("#draft"), BOARD);
    });

    test(`newer moves outlive Undo on a friend's link in ${kind}`, async () => {
      await openSample();
      await playMove("A", 1);
      const first = page;
      const second = await openTab(FRIENDS_LINK, prepare);
      await turnTo(first);
      await playMove("D", 2);
      await turnTo(second);
      assert.deepEqual(await wholeBoard(), ["AA", "BB"]);
      await click("#undo");
      assert.equal(await words("#score"), "19");
      await turnTo(first);
      await reload();
      assert.equal(await words("#score"), "19");
    });

    test(`the history keeps a tab's texts and steps when ${kind} writes over them`, async () => {
      await open(PLAYGROUND, { hash: "#check" });
      const first = page;
      const second = await openTab("#check", prepare);
      await turnTo(first);
      await paste("#output", "one");
      await drop("body", { "a.out": "two" });
      await turnTo(second);
      await paste("#output", "three");
      await turnTo(first);
      await shows("#output", "three");
      for (const text of ["two", "one", ""]) {
        await click("#undo");
        assert.equal(await valueOf("#output"), text);
      }
    });
  }

  test("a tab follows the game and the texts of another, and says so", async () => {
    await openSample();
    await playMove("A", 1);
    await click("#tab-check");
    await click("#example");
    await click("#tab-play");
    const first = page;
    await openTab();
    await playMove("D", 2);
    await click("#tab-check");
    await drop("body", { "a.in": SAMPLE_TEXT, "a.out": "3\nA 1 12\nD 2 9\n" });
    await turnTo(first);
    await shows("#score", "19");
    assert.equal(await words("#notice"), "Your work was changed in another tab.");
    await click("#tab-check");
    assert.match(await words("#verdict"), /Round 2: D 2 scores 7, not 9/);
  });

  test("moves that a tab has not seen stay in the history when it plays its own", async () => {
    await openSample();
    await playMove("A", 1);
    const first = page;
    const second = await openTab("", missEvents);
    await turnTo(first);
    await press("l");
    await turnTo(second);
    await playMove("D", 2);
    await press("z", "z", "z");
    assert.equal(await words("#score"), "21");
  });

  test("a referee that ends late does not overwrite the moves of another tab", async () => {
    await openSample();
    await playMove("A", 1);
    const first = page;
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        const send = () => postMessage.call(this, message);
        if (message.request.includes('"finish"')) window.release = send;
        else send();
      };
    });
    await page.click("#finish");
    await page.waitForFunction(() => window.release);
    await page.click("#tab-check");
    const second = await openTab(SAMPLE);
    await playMove("A", 3);
    const newer = await wholeBoard();
    await switchTo(first);
    await first.waitForSelector("#notice");
    await first.evaluate(() => window.release());
    await settled();
    await click("#tab-play");
    assert.deepEqual(await wholeBoard(), newer);
    await turnTo(second);
    assert.deepEqual(await wholeBoard(), newer);
  });

  test("a move on a friend's link leaves the newest own game one Undo away", async () => {
    await openSample();
    await playMove("A", 1);
    const first = page;
    const second = await openTab(FRIENDS_LINK);
    await turnTo(first);
    await playMove("D", 2);
    await turnTo(second);
    await playMove("B", 2);
    await turnTo(first);
    await shows("#score", "2");
    await second.close();
    await press("z", "z");
    assert.equal(await words("#score"), "19");
  });

  test("a text too large for the stored history outlives its replacement by another tab", async () => {
    const large = `${"x".repeat(99)}\n`.repeat(5001);
    await open(PLAYGROUND, { hash: "#check" });
    await drop("body", { "a.out": large });
    const first = page;
    const second = await openTab("#check");
    await paste("#output", "small");
    await turnTo(first);
    await shows("#output", "small");
    await second.close();
    await click("#undo");
    assert.ok((await valueOf("#output")) === large);
  });

  test("with storage full, the warning stays through other notices until the work is saved", async () => {
    await openSample(SMALL_PHONE);
    await playMove("A", 1);
    await click("#tab-board");
    assert.ok(!(await visible(WARNING)));
    await fillStorage();
    await click("#sample-2");
    const draft = await valueOf("#draft");
    assert.equal(await words("#notice"), "The board was replaced. Undo");
    await assertInSight(WARNING);
    await click("#play-board");
    assert.equal(await words("#notice"), "Your game was replaced. Undo");
    await screenshot("playground-SMALL_PHONE-storage-warning");
    await click("#dismiss");
    await reload();
    await assertInSight(WARNING, "#board", "#undo");
    assert.ok((await boxOf("header")).top >= (await boxOf(WARNING)).bottom);

    await freeStorage();
    await click("#ranking li");
    assert.ok(!(await visible(WARNING)));
    await openTab("#board");
    assert.equal(await valueOf("#draft"), draft);
    await click("#undo");
    assert.equal(await valueOf("#draft"), SAMPLE_TEXT);
  });

  test("with storage forbidden, the warning comes with the first work and stays", async () => {
    await open(PLAYGROUND);
    await openTab("", () => {
      for (const store of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    });
    assert.ok(!(await visible(WARNING)));
    await click("#ranking li");
    const own = await wholeBoard();
    for (const act of [() => click("#deal"), () => goTo(LINK)]) {
      await act();
      assert.match(await words(WARNING), /^This browser cannot keep your work/);
      await assertInSight(WARNING, "#notice");
      await click("#take-back");
      await assertInSight(WARNING);
      assert.deepEqual(await wholeBoard(), own);
    }
  });

  test("a board that could not be saved and one from another tab are both kept", async () => {
    await open(PLAYGROUND, { hash: "#board" });
    const first = page;
    const second = await openTab("#board", missEvents);
    await fillStorage();
    await paste("#draft", BOARD);
    await assertInSight(WARNING);
    await turnTo(first);
    await freeStorage();
    await paste("#draft", OTHER_BOARD);
    await turnTo(second);
    await click("#widen");
    assert.ok(!(await visible(WARNING)));
    for (const text of [OTHER_BOARD, BOARD]) {
      await click("#undo");
      assert.equal(await valueOf("#draft"), text);
    }
  });
}
