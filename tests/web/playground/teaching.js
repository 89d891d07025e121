// The tabs that check an answer and teach the rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { saintly } from "../command.js";
import { boardOnScreen } from "../screen.js";
import {
  allWords,
  choose,
  click,
  open,
  place,
  reload,
  screenshot,
  type,
  valueOf,
  words,
} from "../visitor.js";
import { PLAYGROUND, drop } from "./page.js";

const caseOf = (name, extension) => readFileSync(`tests/cases/rules/${name}.${extension}`, "utf8");

/** Whether the pictures of each round lead, by themselves, to the board that the reference gave. */
function picturesLeadToBoards() {
  const { timeline } = window.viewer.player;
  return timeline.game.rounds.every((round, at) => {
    const last = timeline.starts[at + 1] - 1;
    return String(timeline.board(last).letters()) === String(round.board_after);
  });
}

export function teachingTests() {
  test("a wrong answer: its round, its reason and its misreadings", async () => {
    await open(PLAYGROUND);
    await click("#tab-check");
    await type("#input", "6 3  EEF EED ACC AAC AAC AAC");
    await type("#output", "3\nA 1 12\nD 2 9\n");
    await click("#check");
    for (let visit = 0; visit < 2; ++visit, await reload()) {
      assert.match(await words("#verdict"), /Round 2: D 2 scores 7, not 9/);
      assert.equal(await place(), "2: The move");
      assert.deepEqual(await boardOnScreen(), ["EEB", "EED", "FD"]);
    }

    await type("#output", "3\nA 1 12\nD two\n");
    await click("#check");
    assert.match(await words(".fault p"), /^output:3:3: /);

    const name = "sweep-one-group";
    await drop("body", { out: caseOf(name, "wrong"), in: caseOf(name, "in") });
    const report = saintly(["check", `tests/cases/rules/${name}.in`, "-"], caseOf(name, "wrong"));
    assert.deepEqual(await allWords("#suspects button"), report.match(/(?<=^ {2})[\w-]+$/gm));
    await drop("#output", { out: caseOf(name, "ans") });
    assert.equal(await words("#verdict"), "The transcript is the referee’s game.");
  });

  test("the example leads to its lesson", async () => {
    await open(PLAYGROUND);
    await click("#tab-check");
    await click("#example");
    await screenshot("playground-check");
    const name = await words("#suspects button");
    await click("#suspects button");
    await screenshot("playground-learn");
    assert.equal(await valueOf("#misreading"), name);
    assert.match(await words("#rules"), /A move is a type.*scores one point/);
  });

  test("each misreading's board is played both ways", async () => {
    await open(PLAYGROUND, { size: { width: 400, height: 600 } });
    await click("#tab-learn");
    const names = await allWords("#misreading option");
    assert.deepEqual(names, saintly(["readings"]).match(/(?<=^ {2})[a-z0-9]+(-[a-z0-9]+)+/gm));
    for (const name of firefox ? names.slice(0, 3) : names) {
      await choose("#misreading", name);
      const board = await page.evaluate(() => window.viewer.player.timeline.game.stacks);
      const text = `${board.length} stacks\n${board.map((stack, at) => `${at + 1}: ${stack}\n`).join("")}`;
      const answer = (...options) =>
        saintly(["solve", "-", ...options], text)
          .trim()
          .split("\n");
      assert.deepEqual(await allWords("#by-rule samp > *"), answer(), name);
      assert.deepEqual(await allWords("#by-belief samp > *"), answer("--reading", name), name);
      await page.click("#by-belief");
      assert.equal(
        await page.evaluate(picturesLeadToBoards),
        name !== "empty-stacks-close-up",
        name,
      );
    }
  });
}
