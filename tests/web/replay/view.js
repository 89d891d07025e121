// Which part of the board is in sight, and the page at each size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { generate, json, makePage, scratch } from "../command.js";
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
  place,
  press,
  screenshot,
  settled,
  swipe,
  tap,
} from "../visitor.js";

const board = scratch("tall.in", generate("uniform", 200, 20));
const tall = makePage([board]);

async function middleOf(selector) {
  const { x, y, width, height } = await boxOf(selector);
  return [x + width / 2, y + height / 2];
}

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
      assert.ok((await boxOf("#board")).height > 0.5 * size.height);
      assert.ok((await boxOf("#ranking")).height > 7 * 32);
    });
  }
}
