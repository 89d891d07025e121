import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { page } from "../browser.js";
import { folder, generate } from "../command.js";
import { wholeBoard } from "../screen.js";
import { click, goTo, open, press, reload, settled, words } from "../visitor.js";
import { PLAYGROUND, SAMPLE, drop, openSample, playBoard } from "./page.js";

/** Two rounds of the first sample, with the second undone. This link must open in every release. */
const LINK = "#v=1&sum=k97lyu&board=EEAAAA.EECAAA.FDCCCC&moves=A1D2&at=1";

async function download(name) {
  const path = join(folder, name);
  for (let tries = 0; tries < 600; ++tries, await setTimeout(100)) {
    if (existsSync(path) && readFileSync(path).length > 0) break;
  }
  return readFileSync(path, "utf8");
}

export function keepingTests() {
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
    assert.match(await words("#notice"), /damaged/);
    assert.equal(await words("#score"), "12");
  });

  test("Back returns to the game before a new board, however large", async () => {
    await open(PLAYGROUND);
    await playBoard(generate("uniform", 200, 20));
    await click("#ranking li");
    const large = await wholeBoard();
    await click("#deal");
    assert.notDeepEqual(await wholeBoard(), large);
    await page.evaluate(() =>
      new Promise((resolve) => (addEventListener("popstate", resolve), history.back())).then(
        () => {},
      ),
    );
    await settled();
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
