// The pages of `saintly grade -o`.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { page } from "./browser.js";
import { folder, saintly, scratch } from "./command.js";
import { DESK, PHONE } from "./visitor.js";

const NAME = "<b>张 #1&amp;";

async function openMarks(size) {
  await page.setViewport(size);
  await page.goto(String(pathToFileURL(join(folder, "marks/index.html"))));
}

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const overflows = () => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

export function marksTests() {
  before(() => {
    mkdirSync(join(folder, "class"));
    const source = 'print("1\\nB 1 7")\n';
    for (const name of [NAME, "bo"]) scratch(`class/${name}.py`, source);
    const misread = saintly(["submission", "--reading", "special-picks-activate"]);
    for (const name of ["cy", "di"]) scratch(`class/${name}.cpp`, misread);
    const board = scratch("marks.in", "1 5 FFXEX");
    const options = ["--tests", board, "--edit-seconds", 0, "-o", join(folder, "marks")];
    saintly(["grade", join(folder, "class"), ...options]);
  });

  it("links each student's name to their page, and both fit a phone", async () => {
    await openMarks(PHONE);
    assert.equal(await textOf(".students a"), NAME);
    assert.equal(await overflows(), false);
    await Promise.all([page.waitForNavigation(), page.click(".students a")]);
    assert.equal(await textOf("h1"), `${NAME}: 0 of 100 points`);
    assert.equal(await overflows(), false);
  });

  it("plays a shared misreading by the rules, and by the belief", async () => {
    await openMarks(DESK);
    const scores = [];
    for (const summary of await page.$$("summary")) {
      await summary.click();
      const shown = await page.waitForFunction(
        (heading) => heading.nextSibling?.contentWindow?.viewer?.player.timeline.game,
        {},
        summary,
      );
      scores.push(await shown.evaluate((game) => JSON.stringify(game.rounds.map((r) => r.score))));
    }
    // A picture of the whole page needs the moves of replays that lie outside the window too.
    await page.setViewport({ ...DESK, height: 100 });
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot();
    const drawn = await page.$$eval("iframe", (frames) =>
      frames
        .flatMap((frame) => [...frame.contentDocument.querySelectorAll("#ranking .move")])
        .map((move) => move.checkVisibility({ contentVisibilityAuto: true })),
    );
    assert.deepEqual([...new Set(drawn)], [true]);
    // The other two students share a mistake that has no name, which gets only the right game.
    assert.equal(scores.length, 3);
    assert.notEqual(scores[0], scores[1]);
  });
}
