import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { firefox, page } from "../browser.js";
import { generate, saintly } from "../command.js";
import { wholeBoard } from "../screen.js";
import {
  PHONE,
  click,
  goTo,
  middleOf,
  open,
  paste,
  press,
  reload,
  settled,
  swipe,
  tap,
  type,
  valueOf,
  visible,
  words,
} from "../visitor.js";
import {
  LINK,
  PLAYGROUND,
  SAMPLE,
  SAMPLE_STACKS,
  SAMPLE_TEXT,
  clickCell,
  download,
  drop,
  openFile,
  openSample,
  playBoard,
  playMove,
  whileBusy,
} from "./page.js";

const PICTURE = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
const OUTPUT = "2\nA 1 12\nD 2 7\n";

/** Closes the tab, and opens another in the same browser. */
async function newTab(hash) {
  await open(PLAYGROUND, { hash, stored: await page.evaluate(() => ({ ...localStorage })) });
}

export function keepingTests() {
  test("on a phone, a swipe over the board paints nothing, and each tool can be undone", async () => {
    await openSample(PHONE);
    await tap("#tab-board");
    const [x, y] = await middleOf("#board");
    await swipe([
      [x, y + 80],
      [x + 4, y - 80],
    ]);
    assert.equal(await valueOf("#draft"), SAMPLE_TEXT);
    // Firefox's driver sends touches to the page alone, and not to what scrolls it.
    if (!firefox) await page.waitForFunction(() => scrollY > 50);

    await openSample(PHONE);
    await tap("#tab-board");
    assert.equal(await words("#clear"), "Remove all coins");
    for (const tool of ["#clear", "#narrow", "#sample-2", "#generate"]) {
      await tap(tool);
      assert.notEqual(await valueOf("#draft"), SAMPLE_TEXT);
      await tap("#take-back");
      assert.deepEqual(
        [await valueOf("#draft"), await wholeBoard()],
        [SAMPLE_TEXT, SAMPLE_STACKS],
        tool,
      );
    }
  });

  test("one history holds the painting, the texts and the game, and outlives the tab", async () => {
    await openSample();
    await playMove("A", 1);
    await click("#tab-board");
    await clickCell(0, 0);
    await click("#tab-check");
    await type("#input", "1 2\nBB");
    await paste("#output", "mine");
    await click("#example");
    await click("#tab-play");
    await click("#deal");

    await newTab();
    await click("#undo");
    assert.equal(await words("#score"), "12");
    await click("#tab-check");
    await click("#undo");
    assert.deepEqual([await valueOf("#input"), await valueOf("#output")], ["1 2\nBB", "mine"]);
    await click("#input");
    await page.keyboard.down("Control");
    await press("z", "z");
    await page.keyboard.up("Control");
    assert.deepEqual([await valueOf("#input"), await valueOf("#output")], ["1 2", ""]);
    await click("#tab-board");
    await press("z");
    assert.equal((await wholeBoard())[0], "EEAAAA");
    await press("r");
    assert.equal((await wholeBoard())[0], "AEAAAA");
  });

  test("another move in an earlier round can be taken back, with the moves that it replaced", async () => {
    await open(PLAYGROUND, { hash: LINK });
    await press("Home");
    await playMove("A", 3);
    const branch = await wholeBoard();
    await press("z");
    await press("End");
    assert.equal(await words("#score"), "19");
    await press("r");
    assert.deepEqual(await wholeBoard(), branch);
  });

  test("a transcript alone is played on the board that is there, and a picture is refused", async () => {
    await openSample();
    await drop("body", { "a.txt": OUTPUT });
    assert.equal(await words("#score"), "19");
    await click("#tab-board");
    await drop("#draft", { "photo.png": PICTURE });
    assert.equal(await words("#notice"), "photo.png is neither a board nor a transcript.");
    await drop("#draft", { "a.txt": "1\nB 1 2\n" });
    assert.match(await words("#notice"), /^B 1 is not valid/);
    assert.equal(await valueOf("#draft"), SAMPLE_TEXT);
    await drop("#draft", { "a.txt": "1\nA 1 12\n" });
    assert.ok(await visible("#hint"));
    assert.equal(await words("#score"), "12");
  });

  test("on Check, each file finds its box, whatever its order or its typo", async () => {
    await open(PLAYGROUND, { hash: "#check" });
    await drop("body", { first: OUTPUT });
    await drop("body", { second: SAMPLE_TEXT });
    assert.match(await words("#verdict"), /Round 3/);
    await drop("body", { third: SAMPLE_TEXT.replace("D", "Z") });
    assert.equal(await valueOf("#output"), OUTPUT);
    assert.match(await words(".fault p"), /^third:3:3: /);
    await click("#take-back");
    assert.match(await words("#verdict"), /Round 3/);
  });

  test("on Check, a file that is given to a box goes there, whatever it looks like", async () => {
    await open(PLAYGROUND, { hash: "#check" });
    await paste("#input", SAMPLE_TEXT);
    await openFile("#output", "printed.txt", "3 21\nA 1 12\n");
    assert.equal(await valueOf("#input"), SAMPLE_TEXT);
    for (const [place, name, text] of [
      ["#output", "echo.txt", "1 2\nBB\n"],
      ["body", "a.out", "1 12\n2 7\n"],
    ]) {
      await drop(place, { [name]: text });
      assert.deepEqual([await valueOf("#input"), await valueOf("#output")], [SAMPLE_TEXT, text]);
    }
    await drop("#input", { "cut.txt": "6\n" });
    assert.deepEqual([await valueOf("#input"), await valueOf("#output")], ["6\n", "1 12\n2 7\n"]);
  });

  test("someone's link leaves the saved game alone, and a move there can be undone", async () => {
    await open(PLAYGROUND);
    await click("#ranking li");
    const own = await wholeBoard();
    await newTab(LINK);
    await press("r", "Home");
    await newTab();
    assert.deepEqual(await wholeBoard(), own);

    await newTab(SAMPLE);
    await playMove("A", 1);
    await newTab();
    await press("z", "z");
    assert.deepEqual(await wholeBoard(), own);
  });

  test("a full-size game is saved whole while it is restored, and outlives Cancel", async () => {
    const path = "bench/boards/avalanche.in";
    const answer = saintly(["solve", path]);
    await open(PLAYGROUND);
    await drop("body", { "a.in": readFileSync(path, "utf8"), "a.out": answer });
    const total = await words("#score");
    await whileBusy('"record"', async (cancel) => {
      await page.reload();
      await (await page.waitForSelector("#save")).click();
      assert.equal(await download("game.out"), answer);
      await download("game.in");
      await cancel();
    });
    assert.ok(!(await visible("#targets")) && !(await visible("#score")));
    await click("#resume");
    assert.equal(await words("#score"), total);
  });

  test("the address holds a small game, with what was undone", async () => {
    await openSample();
    await press("a", "Enter", "d", "Enter", "z");
    await page.waitForFunction((link) => location.hash === link, {}, LINK);
    await open(PLAYGROUND, { hash: LINK });
    assert.equal(await words("#score"), "12");
    await press("r");
    await reload();
    assert.equal(await words("#score"), "19");
  });

  test("a damaged link gets a message, and costs no game", async () => {
    await open(PLAYGROUND, { hash: LINK });
    const links = {
      [LINK.slice(0, -12)]: /damaged/,
      [LINK.replace("EEA", "EEB")]: /damaged/,
      [LINK.replace("v=1", "v=2")]: /later version/,
      "#%<b>": /damaged/,
    };
    for (const [hash, message] of Object.entries(links)) {
      await goTo(hash);
      assert.match(await words("#notice"), message);
      await click("#dismiss");
    }
    await reload();
    assert.equal(await words("#score"), "12");
  });

  test("Undo returns to the game before a new board, however large", async () => {
    await open(PLAYGROUND);
    await playBoard(generate("uniform", 200, 20));
    await click("#ranking li");
    const large = await wholeBoard();
    await click("#deal");
    assert.notDeepEqual(await wholeBoard(), large);
    await click("#take-back");
    assert.deepEqual(await wholeBoard(), large);
  });

  test("a game is saved as the usual files, which open again", async () => {
    await open(PLAYGROUND, { hash: LINK });
    await click("#save");
    const files = { "game.out": await download("game.out"), "game.in": await download("game.in") };
    assert.deepEqual(Object.values(files), [
      "1\nA 1 12\n",
      readFileSync("data/samples/1.in", "utf8"),
    ]);
    await open(PLAYGROUND);
    await drop("body", files);
    assert.deepEqual([await words("#score"), await wholeBoard()], ["12", ["EEB", "EED", "FD"]]);
  });

  test("it works from a static host", async (context) => {
    const server = createServer((_, response) => response.end(readFileSync(PLAYGROUND)));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    context.after(() => server.close().closeAllConnections());
    await page.goto(`http://127.0.0.1:${server.address().port}/saintly.html${SAMPLE}`);
    await settled();
    await press("l");
    assert.equal(await words("#score"), "21");
    await open(PLAYGROUND);
  });
}
