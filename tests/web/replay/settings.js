// On a system that allows motion, is dark, and speaks Chinese.

import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../browser.js";
import { chinese, makePage, saintly } from "../command.js";
import { boardOnScreen } from "../screen.js";
import {
  PHONE,
  choose,
  isDark,
  isOn,
  open,
  place,
  press,
  reload,
  screenshot,
  valueOf,
  words,
} from "../visitor.js";

const sample = makePage(["data/samples/1.in"]);

async function openInEnglish(options) {
  await open(sample, options);
  await choose("#language", "en");
}

/** Plays by a clock of its own, and counts the different pictures. */
function playFor(milliseconds) {
  return page.evaluate(async (milliseconds) => {
    const waiting = [];
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    document.getElementById("play").click();
    const pictures = new Set();
    for (let time = 0; time < milliseconds; time += 50) {
      waiting.pop()(time);
      pictures.add(document.getElementById("board").toDataURL());
    }
    const step = document.getElementById("step").textContent;
    const between = window.viewer.player.position % 1 > 0;
    window.requestAnimationFrame = requestAnimationFrame;
    document.getElementById("play").click();
    requestAnimationFrame(waiting.pop());
    return { pictures: pictures.size, step, between };
  }, milliseconds);
}

export function settingTests() {
  test("play animates, and a pause during a wave stops at that wave", async () => {
    await openInEnglish({ size: PHONE });
    const { pictures, ...paused } = await playFor(1500);
    assert.ok(pictures > 15);
    assert.deepEqual(paused, { step: "Wave 1 of 3", between: true });
    await press();
    assert.equal(await place(), "1: Wave 1 of 3");
    assert.deepEqual(await boardOnScreen(), ["EEAAAAAAA", "EEC", "FDCCCC"]);
  });

  test("steps end on their frame, and play reaches the end", async () => {
    await openInEnglish({ size: PHONE });
    await press("]", "]", "]", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.equal(await valueOf("#speed"), "16");
    assert.equal(await place(), "1: Wave 2 of 3");
    assert.deepEqual(await boardOnScreen(), ["EEB", "EEC", "FDCCCC"]);
    await press(" ");
    assert.equal(await place(), "end");
    assert.ok(!(await isOn("#play")));
  });

  test("the theme and the language follow the browser, until they are switched", async () => {
    const args = ["data/samples/1.in", "-"];
    await open(makePage(args, "1\nA 3 12\n"));
    await screenshot("replay-zh");
    assert.ok(await isDark());
    assert.equal(await page.$eval("html", (html) => html.lang), "zh");
    assert.equal(await words(".moves h2"), chinese("Valid moves"));
    const command = saintly(["check", ...args], "1\nA 3 12\n", "zh");
    assert.ok(command.includes((await words("#parting-flag")).slice(1)), command);

    await choose("#language", "en");
    for (let visit = 0; visit < 2; ++visit, await reload()) {
      assert.match(await words("#verdict"), /Round 1: A 3 12 is valid/);
      assert.doesNotMatch(await words("main"), /\p{Script=Han}/u);
      assert.equal(await page.$eval("#play", (button) => button.title), "Play or pause (Space)");
    }
  });
}
