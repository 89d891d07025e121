// One gesture does one thing, and what was asked for comes into view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { generate } from "../command.js";
import { pointOf, view, wholeBoard } from "../screen.js";
import {
  PHONE,
  assertInSight,
  back,
  click,
  doubleTap,
  middleOf,
  goTo,
  isOn,
  open,
  paste,
  press,
  screenshot,
  settled,
  swipe,
  tap,
  valueOf,
  visible,
  words,
} from "../visitor.js";
import { LINK, PLAYGROUND, SAMPLE, coin, openSample, playBoard, playMove, target } from "./page.js";

/** The mouse is seen only at the two ends. */
async function dash(from, to) {
  await page.mouse.move(...(await pointOf(...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(...to)));
  await page.mouse.up();
  await settled();
}

export function gestureTests() {
  test("after a click on a button, keys do their own jobs", async () => {
    await openSample();
    await click("#hint");
    await press("Enter");
    assert.equal(await valueOf("#scrubber"), "1");
    await click("#tab-board");
    await click("#widen");
    await press("Enter", " ");
    assert.equal((await wholeBoard()).length, 4);
  });

  test("Enter plays the move that a hint or a loss names, wherever the mouse goes", async () => {
    for (const buttons of [["#hint"], ["#finish", ".loss"]]) {
      await open(PLAYGROUND);
      await playBoard("3 3  EED CEF DEE");
      for (const button of buttons) await click(button);
      const [, type, stack] = (await words("#advice")).match(/Try (.) (\d)/);
      await page.mouse.move(...(await pointOf(0, 0)));
      await page.hover(target((stack % 3) + 1));
      await press("Enter");
      const played = await page.evaluate(() => {
        const { timeline, index } = window.viewer.player;
        return timeline.game.rounds[timeline.roundOf(index) - 1];
      });
      assert.deepEqual([played.type, played.stack], [type, Number(stack)]);
    }
  });

  test(
    "a double tap on Next turns one page, and presses nothing there",
    { skip: firefox },
    async () => {
      await open(PLAYGROUND, { hash: "#learn=1", size: PHONE });
      await doubleTap(await middleOf("#next-lesson"));
      assert.match(await words(".lesson h2"), /^2\/8/);
      await open(PLAYGROUND, { hash: "#learn=8", size: PHONE });
      await doubleTap(await middleOf("#next-lesson"));
      assert.ok(await isOn("#tab-play"));
      assert.equal(await words("#score"), "0");
    },
  );

  test("a double tap on a button that stays counts twice", { skip: firefox }, async () => {
    await openSample(PHONE);
    await playMove("A", 1);
    await playMove("D", 2);
    await doubleTap(await middleOf("#undo"));
    assert.equal(await words("#score"), "0");
  });

  test("a quick stroke paints or erases every cell, on a board that scrolls too", async () => {
    await open(PLAYGROUND, { hash: "#board" });
    await paste("#draft", generate("uniform", 30, 8));
    const before = await wholeBoard();
    const { bottom } = await view();
    assert.ok(bottom > 0);
    await click(coin("X"));
    await dash([28, 0], [28, 9]);
    assert.deepEqual(
      (await wholeBoard()).map((stack) => stack[28]),
      Array(8).fill("X"),
    );
    await press("z");
    await click("#eraser");
    await dash([24, 2], [28, 2]);
    assert.deepEqual(await wholeBoard(), before.with(2, before[2].slice(0, 24) + before[2][29]));
  });

  test("a finger that sets out sideways paints", async () => {
    await openSample(PHONE);
    await tap("#tab-board");
    await swipe([await pointOf(0, 0), await pointOf(0, 2)]);
    assert.deepEqual(
      (await wholeBoard()).map((stack) => stack[0]),
      ["A", "A", "A"],
    );
  });

  test("Back goes from Learn, and from a rival's game, to the game as it is now", async () => {
    await open(PLAYGROUND);
    await click("#tab-learn");
    await back();
    assert.ok(await isOn("#tab-play"));
    await click("#tab-board");
    await click("#sample-1");
    await click("#play-board");
    await click("#finish");
    await click("#referee-total button");
    await back();
    assert.equal(await words("#your-total b"), "21");
    await back();
    await back();
    assert.equal(await words("#your-total b"), "21");
  });

  test("Back from someone's link returns to the visitor's own game", async () => {
    await open(PLAYGROUND);
    await click("#ranking li");
    const own = await wholeBoard();
    await goTo(LINK);
    await back();
    assert.deepEqual(await wholeBoard(), own);
  });

  test("the visitor's own link opens on Play, after a visit to Learn", async () => {
    await openSample();
    await playMove("A", 1);
    await page.waitForFunction((old) => location.hash !== old, {}, SAMPLE);
    const link = await page.evaluate(() => location.hash);
    await click("#tab-learn");
    const stored = await page.evaluate(() => ({ ...localStorage }));
    for (const follow of [() => goTo(link), () => open(PLAYGROUND, { hash: link, stored })]) {
      await follow();
      assert.ok((await isOn("#tab-play")) && !(await visible("#notice")));
      assert.equal(await words("#score"), "12");
    }
  });

  test("on a phone, Check brings the verdict, the board and its sentence into view", async () => {
    await open(PLAYGROUND, { hash: "#check", size: PHONE });
    await tap("#example");
    await screenshot("playground-PHONE-verdict");
    await assertInSight("#verdict", "#board", ".telling", "#play");
    await page.$eval("#to-parting", (button) => button.scrollIntoView({ block: "end" }));
    await tap("#to-parting");
    await assertInSight("#verdict", "#board", ".telling", "#play");
  });
}
