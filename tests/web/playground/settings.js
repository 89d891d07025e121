// On a system that allows motion, is dark, and speaks Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { chinese, saintly } from "../command.js";
import { boardOnScreen, pointOf } from "../screen.js";
import {
  PHONE,
  allWords,
  boxOf,
  choose,
  click,
  doubleTap,
  goTo,
  middleOf,
  press,
  screenshot,
  settled,
  type,
  valueOf,
  words,
} from "../visitor.js";
import { coin, openSample, playBoard, playMove, target } from "./page.js";

export function settingTests() {
  test("a move is animated, and the next may cut it short", async () => {
    await openSample(PHONE);
    await choose("#language", "en");
    await page.$eval("#advice", (advice) => {
      window.told = new Set();
      new MutationObserver(() => window.told.add(advice.textContent)).observe(advice, {
        childList: true,
      });
    });
    await playMove("A", 1);
    assert.match(
      await page.evaluate(() => [...window.told].join()),
      /7 × A → 1 × B.*5 × C → 1 × D.*the round ends/,
    );
    assert.deepEqual(await boardOnScreen(), ["EEB", "EED", "FD"]);
    await press("d", "Enter", "f", "Enter");
    assert.equal(await words("#your-total b"), "21");
  });

  test("the page's words and the engine's follow the browser, and the switch", async () => {
    await openSample();
    await click(coin("C"));
    await click(target(1));
    await screenshot("playground-zh");
    assert.equal(await words("#tab-learn"), chinese("Learn"));
    const report = saintly(["check", "data/samples/1.in", "-"], "1\nC 1 1\n", "zh");
    assert.ok(report.includes(await words("#advice")), report);

    await goTo("#misreading=top-row-first");
    await screenshot("playground-zh-learn");
    assert.equal(await words(".lesson h2"), chinese("The first line of letters is the top row."));
    await click("#tab-board");
    await type("#draft", "1 1\nZ");
    assert.ok(
      saintly(["solve", "-"], "1 1\nZ", "zh").includes(
        (await words(".fault p")).replace("board", ""),
      ),
    );

    await choose("#language", "en");
    for (const tab of ["board", "check", "learn", "play"]) {
      await click(`#tab-${tab}`);
      assert.doesNotMatch(await words("main"), /\p{Script=Han}/u, tab);
    }
    assert.match(await words("#advice"), /^C 1 is not valid/);
  });

  /** Plays a move so slowly that its animation outlasts the test. */
  async function startMove(letter, stack) {
    await page.evaluate(() => (window.viewer.player.speed = 1e-6));
    await click(coin(letter));
    await page.click(target(stack));
    await page.waitForFunction(
      () => window.viewer.player.playing && !document.querySelector(".busy"),
    );
  }

  test("a tap that skips an animation presses nothing that then appears", async () => {
    await openSample(PHONE);
    await startMove("A", 1);
    await page.evaluate(() =>
      addEventListener("click", (event) => (window.clicked = event.target.outerHTML)),
    );
    await page.touchscreen.tap(...(await pointOf(3, 1)));
    await settled();
    assert.deepEqual(
      [await words("#score"), await page.evaluate(() => window.clicked)],
      ["12", undefined],
    );
  });

  test("a double tap that skips an animation does nothing more", { skip: firefox }, async () => {
    await openSample(PHONE);
    await startMove("A", 1);
    await doubleTap(await pointOf(1, 1));
    assert.deepEqual(await allWords(".coin-button[aria-pressed=true]"), []);

    // The result's buttons appear where the foot of the board was.
    await openSample(PHONE);
    await playBoard("1 2  BB");
    await startMove("B", 1);
    const [x] = await pointOf(0, 0);
    await doubleTap([x, (await boxOf("#board")).bottom - 30]);
    assert.equal(await words("#your-total b"), "2");
  });

  test("the chosen output of a misreading keeps its colours in the dark", async () => {
    await openSample(PHONE);
    await goTo("#misreading=y-refills");
    await screenshot("playground-dark-misreading");
    const colours = await page.$$eval(".way mark", (all) =>
      all.map((mark) => getComputedStyle(mark).color),
    );
    assert.ok(colours.length > 1);
    assert.equal(new Set(colours).size, 1);
  });

  test("a line of the valid moves is not played in the next position", async () => {
    // B 1 is valid in both rounds.
    await openSample();
    await playBoard("4 stacks\n1: AB\n2: EB\n3: FD\n4: AD\n");
    await startMove("D", 4);
    const line = await page.$$eval("#ranking .move", (all) =>
      all.findIndex((move) => move.textContent === "B 1"),
    );
    await page.mouse.click(...(await middleOf(`#ranking li:nth-child(${line + 1})`)));
    await settled();
    assert.ok((await allWords("#ranking .move")).includes("B 1"));
    assert.equal(await valueOf("#scrubber"), "1");
  });
}
