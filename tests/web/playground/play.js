import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { review } from "../../../web/playground/play/losses.js";
import { page } from "../browser.js";
import { generate, json } from "../command.js";
import { boardOnScreen, pointOf, wholeBoard } from "../screen.js";
import {
  LAPTOP,
  PHONE,
  SMALL_PHONE,
  assertInSight,
  assertUncovered,
  PHONE_ON_ITS_SIDE,
  allWords,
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
import { PLAYGROUND, clickCell, coin, openSample, playBoard, target, totals } from "./page.js";

export function playTests() {
  test("the page is under 3 MB, and a first click on a coin only picks it", async () => {
    assert.ok(statSync(PLAYGROUND).size < 3_000_000);
    await open(PLAYGROUND);
    for (let stack = 0; stack < 8; ++stack) {
      await clickCell(5, stack);
      assert.equal(await words("#score"), "0");
    }
    await clickCell(5, 1);
    await clickCell(5, 1);
    assert.match(await words("#advice"), /^You hold 3 × B/);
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
      assert.match(await words("#advice"), /^Try . \d/);
      await click("#targets .aimed");
    }
    const [own, referee, best] = await totals();
    assert.ok(own === best && own > referee);
    assert.equal(await words("#result h2"), "A perfect game!");
  });

  test("the review marks each loss, and a mark leads back to a better move", async () => {
    await open(PLAYGROUND);
    await playBoard("3 3  EED CEF DEE");
    await click("#finish");
    const [own, , best] = await totals();
    const marks = (await allWords(".loss")).map((mark) => Number(mark.slice(1)));
    assert.ok(best > own);
    assert.equal(
      marks.reduce((sum, points) => sum + points),
      best - own,
    );
    await screenshot("playground-review");

    await click(".loss");
    assert.match(await words("#advice"), new RegExp(`lost exactly ${marks[0]} point`));
    assert.ok(!(await visible("#result")));
    await click("#to-result");
    assert.deepEqual(await totals(), [own, own, best]);
    await click(".loss");
    await press("Enter", "l");
    assert.ok((await totals())[0] > own);
  });

  test("a loss that is not proved is not called exact", async () => {
    await open(PLAYGROUND);
    await playBoard("3 3  EED CEF DEE");
    // Stands for a search that runs out of time, which on a fast machine might not happen.
    await page.evaluate(() => {
      const { parse } = JSON;
      JSON.parse = (text) => parse(text.replace('"proved_best":true', '"proved_best":false'));
    });
    await click("#finish");
    assert.match(await words("#best-total span"), /Best found/);
    assert.match(await words(".loss"), /^−\d+\?$/);
    await click(".loss");
    assert.match(await words("#advice"), /^The best game found scores \d+ points? more with/);
  });

  test("in a long game no mark covers another", async () => {
    await open(PLAYGROUND, { size: { width: 1280, height: 900 } });
    await playBoard(generate("uniform", 20, 16));
    // Stands for searches that take no time, and find a better move in every round.
    await page.evaluate(() => {
      const [{ parse }, { stringify }] = [JSON, JSON];
      JSON.stringify = (value) => stringify(value?.seconds ? { ...value, seconds: 0 } : value);
      JSON.parse = (text) => {
        const found = parse(text);
        if (found?.proved_best === undefined || found.moves.length === 0) return found;
        found.moves[0].stack = 0;
        return { ...found, total: found.total + 100 * found.moves.length, proved_best: false };
      };
    });
    await click("#finish");
    await screenshot("playground-long-review");
    assert.ok((await allWords(".loss")).length > 25);
    await assertUncovered(".loss");
  });

  test("a game that a later search finds counts for the positions before it", () => {
    const [a, b, c] = [1, 2, 3].map((stack) => ({ type: "B", stack }));
    const found = (total, ...moves) => ({ total, moves, proved_best: false });
    const { best, losses } = review([a, b], [0, 2, 4], [found(5, c), found(7, c), found(0)]);
    assert.equal(best.total, 9);
    assert.deepEqual(losses, [{ round: 1, points: 5, exact: false, played: b, better: c }]);
  });

  for (const [name, size] of Object.entries({ LAPTOP, PHONE, SMALL_PHONE, PHONE_ON_ITS_SIDE })) {
    test(`${name}: a game by touch, and each tab fits`, async () => {
      await openSample(size);
      await assertInSight("#goal", "#board", "#advice", "#finish");
      await tap(coin("A"));
      await tap(target(1));
      await screenshot(`playground-${name}`);
      await tap("#finish");
      assert.equal((await totals())[0], 21);
      await screenshot(`playground-${name}-result`);
      for (const tab of ["play", "board", "check", "learn"]) {
        await tap(`#tab-${tab}`);
        await screenshot(`playground-${name}-${tab}`);
        if (tab === "check") await assertInSight("#input");
        await assertUncovered("nav button");
        assert.equal(
          await page.$eval("html", (html) => html.scrollWidth - html.clientWidth),
          0,
          tab,
        );
      }
    });
  }
}
