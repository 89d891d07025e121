// What releases 1.1.0 and 1.2.0 put into links and into the browser. These values must open in every
// release, so never change one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "./browser.js";
import { makePage } from "./command.js";
import { PLAYGROUND, SAMPLE_TEXT } from "./playground/page.js";
import { wholeBoard } from "./screen.js";
import { click, isDark, isOn, open, place, press, valueOf, visible, words } from "./visitor.js";

/** Two rounds of the first sample, with the second undone. */
const LINK = "#v=1&sum=k97lyu&board=EEAAAA.EECAAA.FDCCCC&moves=A1D2&at=1";

const SETTINGS = { "saintly.dark": "true", "saintly.speed": "16", "saintly.language": '"zh"' };

const WORK = {
  "saintly.game": `{"link":"${LINK}","address":"${LINK}"}`,
  "saintly.draft": String.raw`{"text":"2 2\nAB\nCZ\n","file":"mine.in"}`,
  "saintly.input": String.raw`{"text":"6 3  EEF EED ACC AAC AAC AAC"}`,
  "saintly.output": String.raw`{"text":"3\nA 1 12\nD 2 9\n","file":"mine.out"}`,
  "saintly.generator": '{"kind":1,"rows":9,"stacks":5,"seed":77}',
  "saintly.lesson": '"y-refills"',
};

/**
 * The 1.2.0 page stored this after its visitor played two rounds of the first sample, pasted a board,
 * pasted two texts into Check, dropped two files over them, and started a game on the pasted board.
 */
const WORK_1_2_0 = {
  "saintly.game": '{"link":"#v=1&sum=1f00429&board=AA.BB&moves=&at=0","since":0}',
  "saintly.draft": String.raw`{"text":"2 2\nAB\nAB\n"}`,
  "saintly.input": String.raw`{"text":"6 3\nEEF\nEED\nACC\nAAC\nAAC\nAAC\n","file":"mine.in"}`,
  "saintly.output": String.raw`{"text":"3\nA 1 12\nD 2 9\n","file":"mine.out"}`,
  "saintly.history": String.raw`[{"draft":{"text":"6 3\nEEF\nEED\nACC\nAAC\nAAC\nAAC\n"}},{"input":{"text":""}},{"output":{"text":""}},{"input":{"text":"1 2\nBB"},"output":{"text":"mine"}},{"game":{"link":"#v=1&sum=jz809v&board=EEAAAA.EECAAA.FDCCCC&moves=A1D2&at=2","since":0,"borrowed":false}}]`,
  "saintly.tab": '"play"',
  "saintly.lesson": "null",
};

/** When that visitor then followed LINK, the page stored this game for their tab alone. */
const BORROWED_1_2_0 = `{"link":"${LINK}","since":1,"borrowed":true}`;

/** Returns WORK_1_2_0 with a further step for each game, as the page added when it replaced one. */
function withReplacedGames(...games) {
  const steps = games.map((game) => `,{"game":${game}}`).join("");
  return {
    ...WORK_1_2_0,
    "saintly.history": `${WORK_1_2_0["saintly.history"].slice(0, -1)}${steps}]`,
  };
}

async function assertShowsLinkedGame() {
  assert.deepEqual([await words("#score"), await wholeBoard()], ["12", ["EEB", "EED", "FD"]]);
  await press("r");
  assert.equal(await words("#score"), "19");
}

async function assertHasSettings() {
  assert.ok(await isDark());
  assert.equal(await page.evaluate(() => window.viewer.player.speed), 16);
  assert.equal(await valueOf("#language"), "zh");
}

export function releasedPlaygroundTests() {
  test("1.1.0: a link opens, with its undone move", async () => {
    await open(PLAYGROUND, { hash: LINK });
    await assertShowsLinkedGame();
  });

  test("1.1.0: the stored tab, texts, generator and game open", async () => {
    await open(PLAYGROUND, { stored: { ...WORK, "saintly.tab": '"check"' } });
    assert.ok(await isOn("#tab-check"));
    assert.match(await words("#verdict"), /Round 2: D 2 scores 7, not 9/);
    await click("#tab-board");
    assert.equal(await valueOf("#draft"), "2 2\nAB\nCZ\n");
    assert.match(await words(".fault p"), /^mine\.in:3:2: /);
    assert.deepEqual([await valueOf("#rows"), await valueOf("#seed")], ["9", "77"]);
    await click("#tab-play");
    await assertShowsLinkedGame();
  });

  test("1.1.0: the stored lesson and settings open", async () => {
    await open(PLAYGROUND, { stored: { ...WORK, ...SETTINGS, "saintly.tab": '"learn"' } });
    assert.deepEqual(await wholeBoard(), ["Y", "Y", "A", "A"]);
    await assertHasSettings();
  });

  test("1.2.0: the stored game and texts open, and Undo takes back each step", async () => {
    for (const storedInTab of [{}, WORK_1_2_0]) {
      await open(PLAYGROUND, { stored: WORK_1_2_0, storedInTab });
      assert.deepEqual(await wholeBoard(), ["AA", "BB"]);
      await click("#undo");
      assert.equal(await words("#score"), "19");
      await click("#tab-board");
      assert.equal(await valueOf("#draft"), "2 2\nAB\nAB\n");
      await click("#undo");
      assert.equal(await valueOf("#draft"), SAMPLE_TEXT);
      assert.ok(await visible("#undo:disabled"));
      await click("#tab-check");
      assert.match(await words("#verdict"), /Round 2: D 2 scores 7, not 9/);
      for (const texts of [
        ["1 2\nBB", "mine"],
        ["1 2\nBB", ""],
        ["", ""],
      ]) {
        await click("#undo");
        assert.deepEqual([await valueOf("#input"), await valueOf("#output")], texts);
      }
    }
  });

  test("1.2.0: a game from a link opens in its tab, and from the history", async () => {
    const stored = withReplacedGames(WORK_1_2_0["saintly.game"]);
    await open(PLAYGROUND, { stored, storedInTab: { ...stored, "saintly.game": BORROWED_1_2_0 } });
    assert.equal(await words("#score"), "12");
    await click("#undo");
    assert.deepEqual(await wholeBoard(), ["AA", "BB"]);

    await open(PLAYGROUND, {
      stored: withReplacedGames(WORK_1_2_0["saintly.game"], BORROWED_1_2_0),
    });
    await click("#undo");
    assert.equal(await words("#score"), "12");
    await click("#undo");
    assert.deepEqual(await wholeBoard(), ["AA", "BB"]);
  });

  test("1.2.0: a tab's own board opens, and Undo gives the one that another tab stored", async () => {
    const storedInTab = { "saintly.draft": WORK["saintly.draft"] };
    await open(PLAYGROUND, { hash: "#board", stored: WORK_1_2_0, storedInTab });
    assert.equal(await valueOf("#draft"), "2 2\nAB\nCZ\n");
    await click("#undo");
    assert.equal(await valueOf("#draft"), "2 2\nAB\nAB\n");
  });
}

export function releasedReplayTests() {
  test("1.1.0: a replay's links and stored settings open", async () => {
    const sample = makePage(["data/samples/1.in"]);
    const links = {
      "#round=2": "2: The move",
      "#round=2&wave=3": "2: Wave 3 of 3",
      "#round=end": "end",
    };
    for (const [hash, expected] of Object.entries(links)) {
      await open(sample, { hash });
      assert.equal(await place(), expected);
    }
    await open(sample, { stored: SETTINGS });
    await assertHasSettings();
  });
}
