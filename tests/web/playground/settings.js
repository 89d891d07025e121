// On a system that allows motion, is dark, and speaks Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../browser.js";
import { chinese, saintly } from "../command.js";
import { boardOnScreen } from "../screen.js";
import { PHONE, choose, click, press, screenshot, type, words } from "../visitor.js";
import { coin, openSample, target } from "./page.js";

export function settingTests() {
  test("a move is animated, and the next may cut it short", async () => {
    await openSample(PHONE);
    await choose("#language", "en");
    await page.$eval("#step", (step) => {
      window.steps = new Set();
      new MutationObserver(() => window.steps.add(step.textContent)).observe(step, {
        childList: true,
      });
    });
    await click(target(1));
    assert.match(
      await page.evaluate(() => [...window.steps].join()),
      /Wave 1 of 3,Wave 2 of 3,Wave 3/,
    );
    assert.deepEqual(await boardOnScreen(), ["EEB", "EED", "FD"]);
    await press("d", "Enter", "f", "Enter");
    assert.equal(await words("#your-total b"), "21");
  });

  test("the page's words and the engine's follow the browser, and the switch", async () => {
    await openSample();
    await click(coin("C"));
    await click(target(1));
    await screenshot("playground-zh");
    assert.equal(await words("#tab-learn"), chinese("Learn"));
    const report = saintly(["check", "data/samples/1.in", "-"], "1\nC 1 1\n", "zh");
    assert.ok(report.includes(await words("#advice")), report);

    await click("#tab-learn");
    await screenshot("playground-zh-learn");
    assert.equal(
      await words("#by-rule > span"),
      chinese("The first line of letters is the bottom row."),
    );
    await click("#tab-board");
    await type("#draft", "1 1\nZ");
    assert.ok(
      saintly(["solve", "-"], "1 1\nZ", "zh").includes(
        (await words(".fault p")).replace("board", ""),
      ),
    );

    await choose("#language", "en");
    for (const tab of ["board", "check", "learn", "play"]) {
      await click(`#tab-${tab}`);
      assert.doesNotMatch(await words("main"), /\p{Script=Han}/u, tab);
    }
    assert.match(await words("#advice"), /^C 1 is not valid/);
  });
}
