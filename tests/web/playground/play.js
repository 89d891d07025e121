import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { page } from "../browser.js";
import { json } from "../command.js";
import { boardOnScreen, pointOf, wholeBoard } from "../screen.js";
import {
  LAPTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  allWords,
  boxOf,
  click,
  isOn,
  open,
  press,
  screenshot,
  settled,
  tap,
  visible,
  words,
} from "../visitor.js";
import { PLAYGROUND, clickCell, coin, openSample, playBoard, target } from "./page.js";

const totals = async () =>
  (await allWords("#result li b")).map((total) => Number(total.replace(/,/g, "")));

export function playTests() {
  test("the page is under 3 MB, and a first click is a move", async () => {
    assert.ok(statSync(PLAYGROUND).size < 3_000_000);
    await open(PLAYGROUND);
    await screenshot("playground");
    const promised = await words("#targets .short");
    await click("#targets .short");
    assert.equal(await words("#score"), promised);
  });

  test("each type shows the command's scores", async () => {
    const text = readFileSync("data/samples/2.in", "utf8");
    const { valid_moves: moves, board } = json(["explain", "-", "--round", 1], text);
    await open(PLAYGROUND);
    await playBoard(text);
    for (const type of new Set(moves.map((move) => move.type))) {
      await click(coin(type));
      const score = (stack) =>
        moves.find((move) => move.type === type && move.stack === stack)?.score;
      assert.deepEqual(
        await allWords("#targets button"),
        board.map((_, at) => String(score(at + 1) ?? "×")),
      );
    }
  });

  test("a game by mouse, with a refusal, undo and redo, and its result", async () => {
    await openSample();
    await clickCell(5, 2);
    assert.ok(await isOn(coin("C")));
    await click(target(1));
    assert.match(await words("#advice"), /^C 1 is not valid: it scores nothing/);
    await click(coin("B"));
    assert.equal(await words("#advice"), "No stack has B on top.");

    await clickCell(5, 0);
    await click(target(1));
    assert.deepEqual(await boardOnScreen(), ["EEB", "EED", "FD"]);
    await click("#undo");
    assert.deepEqual(
      [await words("#score"), await wholeBoard()],
      ["0", ["EEAAAA", "EECAAA", "FDCCCC"]],
    );
    await click("#redo");

    // A coin can be dragged to its stack, and a move can be taken from the list.
    await page.mouse.move(...(await pointOf(1, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(3, 1)), { steps: 4 });
    await page.mouse.up();
    await settled();
    assert.equal(await words("#score"), "19");
    await click("#ranking li");
    const best = json(["search", "data/samples/1.in"]).total_score;
    assert.deepEqual(await totals(), [21, 21, best]);
    await screenshot("playground-result");

    await click("#best-total button");
    await press("End");
    assert.equal(await words("#score"), String(best));
    await click("#back");
    assert.deepEqual(await totals(), [21, 21, best]);
  });

  test("a game by keys, however fast they come", async () => {
    await openSample();
    await press(
      "a",
      "ArrowRight",
      "ArrowRight",
      "Enter",
      "z",
      "a",
      "Enter",
      "d",
      "Enter",
      "z",
      "r",
    );
    assert.deepEqual([await words("#score"), await wholeBoard()], ["19", ["FB", "", "F"]]);
    await press("l");
    assert.equal((await totals())[0], 21);
  });

  test("hints lead to the best total, past the referee's", async () => {
    await open(PLAYGROUND);
    await playBoard("3 3  EED CEF DEE");
    while (!(await visible("#result"))) {
      await click("#hint");
      assert.match(await words("#advice"), /^Try . on stack \d/);
      await click("#targets .aimed");
    }
    const [own, referee, best] = await totals();
    assert.ok(own === best && own > referee);
    assert.equal(await words("#result h2"), "A perfect game!");
  });

  for (const [name, size] of Object.entries({ LAPTOP, PHONE, PHONE_ON_ITS_SIDE })) {
    test(`${name}: a game by touch, and each tab fits`, async () => {
      await openSample(size);
      for (const part of ["#board", "#finish"]) {
        assert.ok((await boxOf(part)).bottom <= size.height, part);
      }
      await tap(coin("A"));
      await tap(target(1));
      await screenshot(`playground-${name}`);
      await tap("#finish");
      assert.equal((await totals())[0], 21);
      for (const tab of ["play", "board", "check", "learn"]) {
        await tap(`#tab-${tab}`);
        await screenshot(`playground-${name}-${tab}`);
        assert.equal(
          await page.$eval("html", (html) => html.scrollWidth - html.clientWidth),
          0,
          tab,
        );
      }
    });
  }
}
