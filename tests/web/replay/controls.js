import assert from "node:assert/strict";
import { test } from "node:test";
import { page } from "../browser.js";
import { benchmarkPage, json, makePage, scratch } from "../command.js";
import {
  boxOf,
  choose,
  click,
  clickAlong,
  goTo,
  isDark,
  open,
  place,
  press,
  reload,
  screenshot,
  settled,
  type,
  valueOf,
  visible,
  words,
} from "../visitor.js";

const sample = makePage(["data/samples/1.in"]);

function bestRoundOf(file) {
  const scores = json(["solve", `bench/boards/${file}`]).rounds.map((round) => round.score);
  return `${scores.indexOf(Math.max(...scores)) + 1}: The move`;
}

/** The tallest column of the chart's bars, by its pixels, as a share of the width. */
function tallestBar() {
  return page.$eval("#chart", (canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isGold = (at) => data[at] > 200 && data[at + 2] < 30 && data[at + 3] > 250;
    let at = 0;
    while (at < data.length && !isGold(at)) at += 4;
    return (((at / 4) % width) + 0.5) / width;
  });
}

export function controlTests() {
  test("buttons, sliders, the round's number and the chart", async () => {
    await open(sample);
    const steps = [
      [() => click("#next-round"), "2: The move"],
      [() => click("#previous-wave"), "1: Wave 3 of 3"],
      [() => click("#previous-round"), "1: The move"],
      [() => click("#next-wave"), "1: Wave 1 of 3"],
      [() => click("#end"), "end"],
      [() => click("#start"), "1: The move"],
      [() => clickAlong("#scrubber", 0.66), "3: The move"],
      [() => clickAlong("#waves", 0.97), "3: Wave 2 of 2"],
      [() => clickAlong("#chart", 0.5), "2: The move"],
      [() => type("#round", "3\n"), "3: The move"],
      [() => type("#round", "\n"), "3: The move"],
      [() => press("ArrowUp"), "2: The move"],
      [() => click("#best-round"), "1: The move"],
    ];
    for (const [act, expected] of steps) {
      await act();
      assert.equal(await place(), expected, String(act));
    }
  });

  test("among thousands of rounds, the tallest bar and a key lead to the best", async () => {
    const best = bestRoundOf("uniform.in");
    await open(benchmarkPage("uniform.in"));
    await clickAlong("#chart", await tallestBar());
    assert.equal(await place(), best);
    await press("Home", "b");
    assert.equal(await place(), best);
  });

  test("the first bar can be seen and clicked", async () => {
    await open(benchmarkPage("thin-chain.in"), { hash: "#round=end" });
    const share = await tallestBar();
    await screenshot("replay-first-bar");
    assert.ok(share * (await boxOf("#chart")).width > 4 && share < 0.03);
    await clickAlong("#chart", share);
    assert.equal(await place(), bestRoundOf("thin-chain.in"));
  });

  test("a control keeps its keys if it has the focus by the keyboard", async () => {
    await open(sample);
    await page.focus("#next-round");
    await press("ArrowRight", " ");
    assert.equal(await place(), "2: The move");
    await page.focus("#scrubber");
    await press("ArrowRight");
    assert.equal(await place(), "3: The move");
  });

  test("after a click on a button, a slider or a menu, the keys are the page's", async () => {
    await open(sample);
    await choose("#speed", "256");
    for (const control of ["#best-round", "#scrubber"]) {
      await click(control);
      await press(" ");
      assert.equal(await place(), "end", control);
    }
    await click("#language");
    await press("Escape", "t");
    assert.ok(await isDark());
  });

  test("a held key toggles once, and steps again and again", async () => {
    await open(sample);
    for (const key of ["t", "ArrowDown"]) {
      await page.keyboard.down(key);
      await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await settled();
    assert.ok(await isDark());
    assert.equal(await place(), "3: The move");
  });

  test("on a Russian layout, keys go by their place", async () => {
    await open(sample);
    // The drivers have only the US layout.
    await page.evaluate(() => {
      for (const [key, code] of [
        ["е", "KeyT"],
        ["ъ", "BracketRight"],
      ]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
      }
    });
    assert.ok(await isDark());
    assert.equal(await valueOf("#speed"), "2");
  });

  test("the theme and the speed outlive a reload, and Back", async () => {
    await open(sample);
    await click("#theme");
    await choose("#speed", "16");
    const state = async () => [
      await isDark(),
      await valueOf("#speed"),
      await page.evaluate(() => window.viewer.player.speed),
    ];
    await reload();
    assert.deepEqual(await state(), [true, "16", 16]);
    await page.goto(`file://${scratch("elsewhere.html", "<p>Elsewhere")}`);
    await page.goBack();
    await settled();
    assert.deepEqual(await state(), [true, "16", 16]);
  });

  test("the address links to a position, and a wild one goes to the nearest", async () => {
    await open(sample, { hash: "#round=2&wave=1" });
    assert.equal(await place(), "2: Wave 1 of 3");
    await press("ArrowRight", "ArrowRight");
    await page.waitForFunction(() => location.hash === "#round=2&wave=3");
    const links = {
      "#round=99": "end",
      "#round=-4&wave=x": "1: The move",
      "#round=3&wave=1000": "3: Wave 2 of 2",
      "#%": "1: The move",
    };
    for (const [hash, expected] of Object.entries(links)) {
      await goTo(hash);
      assert.equal(await place(), expected);
    }
  });

  test("help has the rules, the library's coins, the scoring and the keys", async () => {
    await open(sample);
    await press("?", "ArrowRight");
    await screenshot("replay-help");
    assert.match(
      await words("#help"),
      /A move is a type.*5 × A → B.*2 × F → nothing.*scores one point.*→ Next wave/,
    );
    await press("Escape");
    assert.ok(!(await visible("#help")));
    assert.equal(await place(), "1: The move");
  });

  test("coins bear their values", async () => {
    await open(sample);
    const faces = await page.evaluate(() => {
      const written = new Set();
      CanvasRenderingContext2D.prototype.fillText = (text) => written.add(text);
      window.viewer.stage.painter.coinImages.forSize(17);
      return [...written].join(" ");
    });
    assert.equal(faces, "1 5 10 50 100 500 X Y");
  });
}
