import { page } from "../browser.js";
import { scratch } from "../command.js";
import { pointOf } from "../screen.js";
import { click, open, settled } from "../visitor.js";

export const PLAYGROUND = process.env.SAINTLY_PLAYGROUND ?? "build/playground/saintly.html";

/** The first sample, on which the referee plays A 1 12, D 2 7 and F 2 2, as 1.1.0 links to it. */
export const SAMPLE = "#v=1&sum=6w1bs5&board=EEAAAA.EECAAA.FDCCCC&moves=&at=0";

export const openSample = (size) => open(PLAYGROUND, { hash: SAMPLE, size });

export const target = (stack) => `#targets [data-stack="${stack}"]`;
export const coin = (letter) => `.coin-button[data-letter="${letter}"]`;

/** Its row and stack count from 0. */
export async function clickCell(row, stack) {
  await page.mouse.click(...(await pointOf(row, stack)));
  await settled();
}

/** Drops files, given as { name: text }, on an element. No driver can drag from the desktop. */
export async function drop(selector, files) {
  const dropOn = async (element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) {
      dataTransfer.items.add(new File([text], name));
    }
    const started = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.getElementById("notices"), {
        childList: true,
      });
    });
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    await started;
  };
  await page.$eval(selector, dropOn, files);
  await settled();
}

/** Chooses a file in the box's dialog, and waits until the box has its text. */
export async function openFile(box, name, contents) {
  const input = await page.$(`.text-box:has(${box}) input[type=file]`);
  const before = await page.$eval(box, (area) => area.value);
  await input.uploadFile(scratch(name, contents));
  await page.waitForFunction(
    (box, old) => document.querySelector(box).value !== old,
    {},
    box,
    before,
  );
  await settled();
}

export async function playBoard(text) {
  await drop("body", { "board.in": text });
  await click("#play-board");
}
