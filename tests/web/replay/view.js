// Which part of the board is in sight, and the page at each size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { generate, json, makePage, saintly, scratch } from "../command.js";
import { cellsOnScreen, view } from "../screen.js";
import {
  LAPTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  boxOf,
  click,
  flick,
  isOn,
  open,
  middleOf,
  assertInSight,
  assertUncovered,
  SMALL_PHONE,
  valueOf,
  place,
  press,
  screenshot,
  settled,
  swipe,
  tap,
} from "../visitor.js";

const board = scratch("tall.in", generate("uniform", 200, 20));
const tall = makePage([board]);

export function viewTests() {
  test("looking away turns Follow off, and pressing it returns", async () => {
    await open(tall);
    const home = await view();
    assert.ok(home.bottom > 170);
    const [x, y] = await middleOf("#board");
    const looks = [
      () =>
        swipe([
          [x, y],
          [x, y - 200],
        ]),
      () => page.mouse.move(x, y).then(() => page.mouse.wheel({ deltaY: 900 })),
      () => click("#minimap"),
      () => click("#board").then(() => press("PageDown")),
    ];
    for (const look of looks) {
      await look();
      await page.waitForSelector("#follow[aria-pressed=false]");
      await settled();
      assert.ok((await view()).bottom < home.bottom, String(look));
      await click("#follow");
      assert.ok((await view()).top >= 200);
    }
  });

  test("after a scroll, the wrong round, the star and the chart bring the move into view", async () => {
    await open(makePage([board, "-"], saintly(["solve", board]).replace(/\d+\n$/, "99999\n")));
    for (const asker of ["#to-parting", "#best-round", "#chart"]) {
      await press("PageDown", "PageDown", "PageDown");
      await click(asker);
      const { row } = await page.evaluate(() => window.viewer.stage.scene.landing);
      const { bottom, top } = await view();
      assert.ok(bottom <= row && row <= top, asker);
    }
  });

  test("on a phone, a swipe from a slider only scrolls, and a slide along it moves", async () => {
    for (const slider of ["#scrubber", "#waves"]) {
      await open(tall, { size: PHONE });
      const [x, y] = await middleOf(slider);
      await swipe([
        [x, y],
        [x + 100, y],
      ]);
      const reached = await place();
      assert.ok(Number(await valueOf(slider)) > 0);
      await swipe([
        [x - 150, y],
        [x - 146, y - 150],
      ]);
      assert.equal(await place(), reached);
      if (!firefox) await page.waitForFunction(() => scrollY > 50);
    }
  });

  test("the board, its sentence and the buttons are seen together, and stay put", async () => {
    for (const size of [PHONE, LAPTOP]) {
      await open(makePage(["data/samples/2.in"]), { size });
      const boxes = () => Promise.all(["#board", ".now", "#play", ".moves h2"].map(boxOf));
      const first = await boxes();
      while ((await place()) !== "end") {
        await press("ArrowRight");
        assert.deepEqual(await boxes(), first);
      }
      await assertInSight("#board", ".telling", "#play");
    }
  });

  test("each merge of a wave is whole, on one line and in sight", async () => {
    const stacks = ["AAAAABBCCCCCDDEEEEE", "F".repeat(19), "YY"];
    const text = `3 stacks\n${stacks.map((stack, at) => `${at + 1}: ${stack}\n`).join("")}`;
    const path = makePage(["-", scratch("merges.out", "1\nY 2 40\n")], text);
    for (const size of [SMALL_PHONE, LAPTOP]) {
      await open(path, { hash: "#round=1&wave=1", size });
      await screenshot(`merges-${size.width}`);
      const lines = await page.$$eval(".merge", (all) =>
        all.map((one) => one.getClientRects().length),
      );
      assert.deepEqual(lines, [1, 1, 1, 1, 1]);
      await assertUncovered(".merge");
    }
  });

  test("a zoom keeps the action in view", async () => {
    const { stack } = json(["solve", board]).rounds[0];
    await open(tall);
    await press("+", "+", "+", "+", "+");
    const { left, right, bottom, top, cell } = await view();
    assert.ok(cell > 80 && left < stack && stack <= right + 1 && bottom <= 199 && 200 <= top);
    assert.ok(await isOn("#follow"));
  });

  test("markers show the picked coins that are out of sight", async () => {
    const stacks = ["B", "AC".repeat(100) + "BB", "A"].map((stack, at) => `${at + 1}: ${stack}\n`);
    await open(makePage(["-"], `3 stacks\n${stacks.join("")}`));
    const markers = await page.evaluate(() => window.viewer.stage.painter.markers);
    assert.deepEqual(
      markers.map(({ count, arrow }) => count + arrow),
      [(await view()).bottom === 0 ? "2↑" : "1↓"],
    );
  });

  test("on a phone, a swipe from the chart scrolls the page, and a pinch zooms", async () => {
    await open(tall, { size: PHONE });
    assert.equal(new Set((await cellsOnScreen()).map((cell) => cell.stack)).size, 20);
    const [x, y] = await middleOf("#board");
    const { cell } = await view();
    await swipe(
      [
        [x - 20, y],
        [x - 60, y],
      ],
      [
        [x + 20, y],
        [x + 60, y],
      ],
    );
    assert.ok((await view()).cell > 2 * cell);
    assert.ok(await isOn("#follow"));
    await tap("#next-round");
    assert.equal(await place(), "2: The move");

    const [across, down] = await middleOf("#chart");
    await swipe([
      [across, down],
      [across + 4, down - 150],
    ]);
    assert.equal(await place(), "2: The move");
    // Firefox's driver sends touches to the page alone, and not to what scrolls it.
    if (!firefox) await page.waitForFunction(() => scrollY > 50);
  });

  test("on a phone, a tap straight after a flick counts", { skip: firefox }, async () => {
    const flicks = { "#board": [0, -1], "#minimap": [0, 1], "#chart": [0.5, 0] };
    for (const [selector, direction] of Object.entries(flicks)) {
      await open(tall, { size: PHONE });
      await flick(await middleOf(selector), direction);
      const round = parseInt(await place());
      await tap("#next-round");
      assert.equal(await place(), `${round + 1}: The move`, selector);
    }
  });

  for (const [name, size] of Object.entries({ LAPTOP, PHONE, PHONE_ON_ITS_SIDE })) {
    test(`${name}: the board and the ranking both have room`, async () => {
      await open(tall, { size });
      await screenshot(`replay-${name}`);
      assert.equal(
        await page.evaluate(
          () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
        ),
        0,
      );
      assert.ok((await boxOf("#board")).height > 0.45 * size.height);
      assert.ok((await boxOf("#ranking")).height > 7 * 32);
    });
  }
}
