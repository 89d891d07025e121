import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, makePage, open, place, press, saintly, settled, words } from "./browser.js";
import { boardOnScreen, cellsOnScreen } from "./screen.js";

const sample = makePage(["data/samples/1.in"]);
const tall = makePage(["-"], saintly("generate uniform --rows 200 --stacks 8".split(" ")));
const lowestRow = async (page) => (await cellsOnScreen(page))[0].row;

/** Plays for two seconds by a clock of its own, and counts the different pictures. */
function countPictures(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const waiting = [];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    document.getElementById("play").click();
    const pictures = new Set();
    for (let time = 0; time < 2000; time += 50) {
      waiting.pop()(time);
      pictures.add(document.getElementById("board").toDataURL());
    }
    return pictures.size;
  });
}

test("play animates, unless motion is reduced", async () => {
  const path = makePage(["data/samples/2.in"]);
  assert.equal(await countPictures(await open(path, { width: 300 })), 2);
  const moving = await open(path, { width: 300, reducedMotion: "no-preference" });
  assert.ok((await countPictures(moving)) > 20);
});

test("play reaches the end at speed", async () => {
  const page = await open(sample, { reducedMotion: "no-preference" });
  await page.selectOption("#speed", "16");
  await press(page, "Space");
  assert.equal(await place(page), "end");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("animated steps end on their frame, in both directions", async () => {
  const page = await open(sample, { reducedMotion: "no-preference" });
  await press(page, "]", "]", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await page.inputValue("#speed"), "4");
  assert.equal(await place(page), "1: Wave 2 of 3");
  assert.deepEqual(await boardOnScreen(page), ["EEB", "EEC", "FDCCCC"]);
});

test("pause stops a game", async () => {
  const page = await open(tall);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => window.replay.player.index > 0);
  await press(page, "Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  assert.notEqual(await place(page), "end");
});

test("with motion reduced, pause stays on the frame that is shown", async () => {
  const page = await open(sample);
  await page.evaluate(() => {
    const { player } = window.replay;
    player.toggle();
    player.advance(100);
    player.toggle();
  });
  await settled(page);
  assert.equal(await place(page), "1: The move");
});

test("buttons, sliders, the round's number and the chart", async () => {
  const page = await open(sample);
  const { width } = await page.locator("#chart").boundingBox();
  const button = (name) => () => page.getByRole("button", { name, exact: true }).click();
  const steps = [
    [button("Next round"), "2: The move"],
    [button("Previous wave"), "1: Wave 3 of 3"],
    [button("Previous round"), "1: The move"],
    [button("Next wave"), "1: Wave 1 of 3"],
    [button("End"), "end"],
    [button("Start"), "1: The move"],
    [() => page.fill("#scrubber", "2"), "3: The move"],
    [() => page.fill("#waves", "2"), "3: Wave 2 of 2"],
    [() => page.click("#chart", { position: { x: width / 2, y: 20 } }), "2: The move"],
    [() => page.fill("#round", "3").then(() => press(page, "Enter")), "3: The move"],
    [() => page.fill("#round", "").then(() => press(page, "Enter")), "3: The move"],
    [() => press(page, "ArrowUp"), "2: The move"],
  ];
  for (const [act, expected] of steps) {
    await act();
    assert.equal(await place(page), expected);
  }
});

test("the address links to a position, and a wild one goes to the nearest", async () => {
  const page = await open(sample, { hash: "#round=2&wave=1" });
  assert.equal(await place(page), "2: Wave 1 of 3");
  await press(page, "ArrowRight", "ArrowRight");
  await page.waitForURL(/#round=2&wave=3$/);
  const links = {
    "#round=99": "end",
    "#round=-4&wave=x": "1: The move",
    "#round=3&wave=1000": "3: Wave 2 of 2",
    "#%": "1: The move",
  };
  for (const [hash, expected] of Object.entries(links)) {
    await goTo(page, hash);
    assert.equal(await place(page), expected);
  }
});

test("help lists the keys and the library's coins", async () => {
  const page = await open(sample);
  await press(page, "?", "ArrowRight");
  assert.match(await words(page, "#help"), /Step by wave.*A 5\+ → B.*F 2\+ → none/);
  await press(page, "Escape");
  assert.ok(await page.isHidden("#help"));
  assert.equal(await place(page), "1: The move");
});

test("coins bear their values", async () => {
  const page = await open(sample);
  const faces = await page.evaluate(() => {
    const written = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => written.add(text);
    window.replay.mint.sprites(17);
    return [...written].join(" ");
  });
  assert.equal(faces, "1 5 10 50 100 500 X Y");
});

test("the theme follows the system, and a key", async () => {
  const page = await open(sample, { colorScheme: "dark" });
  const red = () => page.$eval("body", (e) => getComputedStyle(e).backgroundColor.match(/\d+/)[0]);
  assert.ok((await red()) < 50);
  await press(page, "t");
  assert.ok((await red()) > 200);
});

test("the view follows the action, and the minimap moves it", async () => {
  const page = await open(tall);
  assert.ok((await lowestRow(page)) > 170);
  const { height } = await page.locator("#minimap").boundingBox();
  await page.click("#minimap", { position: { x: 10, y: height - 2 } });
  await press(page, "f", "ArrowDown");
  assert.equal(await lowestRow(page), 0);
  await press(page, "f");
  assert.ok((await lowestRow(page)) > 170);
});

test("a phone shows every stack and control, with nothing off to the side", async () => {
  const board = saintly("generate uniform --rows 40 --stacks 20".split(" "));

  const page = await open(makePage(["-"], board), { width: 360 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(new Set((await cellsOnScreen(page)).map((cell) => cell.stack)).size, 20);
  await page.tap("[data-action=next-round]");
  await settled(page);
  assert.equal(await place(page), "2: The move");
});
