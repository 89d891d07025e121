// The tabs that check an answer and teach the rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { json, saintly } from "../command.js";
import { boardOnScreen } from "../screen.js";
import {
  allWords,
  PHONE,
  PHONE_ON_ITS_SIDE,
  SMALL_PHONE,
  assertUncovered,
  visible,
  assertInSight,
  back,
  goTo,
  press,
  tap,
  click,
  open,
  place,
  reload,
  screenshot,
  type,
  words,
} from "../visitor.js";
import { PLAYGROUND, SAMPLE_STACKS, coin, drop, openSample, playMove, target } from "./page.js";

const caseOf = (name, extension) => readFileSync(`tests/cases/rules/${name}.${extension}`, "utf8");

/** Whether the pictures of each round lead, by themselves, to the board that the reference gave. */
function picturesLeadToBoards() {
  const { timeline } = window.viewer.player;
  return timeline.game.rounds.every((round, at) => {
    const last = timeline.starts[at + 1] - 1;
    return String(timeline.board(last).letters()) === String(round.board_after);
  });
}

/** The first board of the game that is shown. */
async function boardText() {
  const stacks = await page.evaluate(() => window.viewer.player.timeline.game.stacks);
  return `${stacks.length} stacks\n${stacks.map((stack, at) => `${at + 1}: ${stack}\n`).join("")}`;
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
    assert.deepEqual(
      await page.$$eval("#suspects a", (all) => all.map((link) => link.hash.split("=")[1])),
      report.match(/(?<=^ {2})[\w-]+$/gm),
    );
    await drop("#output", { out: caseOf(name, "ans") });
    assert.equal(await words("#verdict"), "The transcript is the referee’s game.");
  });

  test("the example leads to its lesson, and Back returns", async () => {
    await open(PLAYGROUND);
    await click("#tab-check");
    await click("#example");
    await screenshot("playground-check");
    const belief = await words("#suspects a");
    await click("#suspects a");
    await screenshot("playground-misreading");
    assert.equal(await words(".lesson h2"), belief);
    await back();
    assert.match(await words("#verdict"), /Not the referee/);
  });

  test("Learn opens on a course, which can be played through on a phone", async () => {
    await openSample(PHONE);
    await tap("#tab-learn");
    await screenshot("playground-course");
    let taught = "";
    for (const moves of ["B2", "A2", "B3", "B3", "B2", "F2", "Y3 X1", "E2 F2 D1"]) {
      taught += await words(".lesson");
      await assertInSight(".lesson", "#board", "#advice", "#next-lesson");
      for (const [letter, stack] of moves.split(" ")) {
        await tap(coin(letter));
        await tap(target(stack));
      }
      assert.match(await words("#advice"), /^Well done/, moves);
      assert.equal(await visible("#finished"), moves.endsWith("D1"));
      await tap("#next-lesson");
    }
    assert.match(taught, /is a round.*never at a corner.*The referee is the player/);
    assert.deepEqual(await boardOnScreen(), SAMPLE_STACKS);

    await reload();
    await tap("#tab-learn");
    assert.equal(await words("#finished"), "You have finished the course.");
    assert.equal((await allWords(".menu .passed")).length, 8);
  });

  test("in a small window, each lesson has its buttons in sight", async () => {
    for (const size of [SMALL_PHONE, PHONE_ON_ITS_SIDE]) {
      await open(PLAYGROUND, { hash: "#learn", size });
      const links = await page.$$eval(".menu a", (all) => all.map((link) => link.hash));
      for (const hash of firefox ? links.slice(6, 10) : links) {
        await goTo(hash);
        const inCourse = hash.startsWith("#learn");
        await assertInSight(".lesson", inCourse ? ".hand .buttons" : ".ways");
        if (hash === links[7] || hash === links[8]) {
          await screenshot(`${size.width}-${hash.slice(1)}`);
        }
      }
    }
  });

  test("new files leave the verdict in sight, and it leads to the misreadings", async () => {
    const name = "special-picks-activate";
    await open(PLAYGROUND, { hash: "#check", size: SMALL_PHONE });
    await tap("#example");
    await drop("body", { out: caseOf(name, "wrong"), in: caseOf(name, "in") });
    await screenshot("playground-SMALL_PHONE-dropped");
    assert.ok(await visible("#notice"));
    await assertUncovered("#verdict, #verdict button");
    await tap("#to-suspects");
    await screenshot("playground-SMALL_PHONE-suspects");
    await assertUncovered("#suspects p");

    // Only the open reading may be right.
    const lines = await page.$$eval("#suspects p", (all) =>
      all.map((line) => line.querySelector("a")?.hash ?? line.textContent),
    );
    assert.match(
      lines.join("\n"),
      /may well be right.\n.*=special-picks-activate\n.*a real mistake.*\n.*=no-active-needed$/,
    );
  });

  test("the course's last lesson is not passed by the referee's moves", async () => {
    await open(PLAYGROUND, { hash: "#learn=8" });
    const { rounds, total_score: total } = json(["solve", "-"], await boardText());
    for (const { type, stack } of rounds) await playMove(type, stack);
    const best = json(["search", "-"], await boardText()).total_score;
    assert.match(
      await words("#advice"),
      new RegExp(`^You scored ${total}, but ${best} is possible`),
    );
    assert.deepEqual(await allWords(".passed"), []);

    await click(".lesson a");
    await press("End");
    assert.equal(await words(".total"), `${total} of ${total}`);
    await click("#back");
    assert.match(await words("#advice"), /^You scored/);
  });

  test("each misreading has an address, a title, its input, and both games in sight", async () => {
    await open(PLAYGROUND, { hash: "#learn", size: PHONE });
    const names = await page.$$eval("details a", (all) =>
      all.map((link) => link.hash.split("=")[1]),
    );
    assert.deepEqual(names, saintly(["readings"]).match(/(?<=^ {2})[a-z0-9]+(-[a-z0-9]+)+/gm));
    for (const name of firefox ? names.slice(0, 3) : names) {
      await goTo(`#misreading=${name}`);
      assert.equal(await words(".lesson h2"), (await allWords("[aria-current]"))[0]);
      const [input] = await allWords("#lesson-input");
      const answer = (...options) =>
        saintly(["solve", "-", ...options], input)
          .trim()
          .split("\n");
      const sides = { "#by-rule": answer(), "#by-belief": answer("--reading", name) };
      await assertInSight(".lesson", "#board", ".telling", ".ways", "#play");
      for (const [side, lines] of Object.entries(sides)) {
        assert.deepEqual(await allWords(`${side} samp > *`), lines, name);
        if (side === "#by-belief") await page.click(side);
        if (lines.length === 1) assert.match(await words("#why-not"), /there is no move to watch/);
      }
      assert.equal(
        await page.evaluate(picturesLeadToBoards),
        name !== "empty-stacks-close-up",
        name,
      );
    }
  });

  test("a pick of X with Y is told as it is, and an unknown lesson gets a message", async () => {
    await open(PLAYGROUND, { hash: "#misreading=specials-mixed", size: PHONE });
    await screenshot("playground-PHONE-misreading");
    await tap("#by-belief");
    await press("Home");
    assert.match(await words("#story"), /^Pick 1 × Y \+ 1 × X and use on stack 2/);
    await goTo("#misreading=none");
    assert.equal(await words("#notice"), "There is no lesson called none.");
  });
}
