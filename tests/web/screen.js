// Reads the board off the page.

import { page } from "./browser.js";

/** The whole board behind the picture, as a string of letters for each stack. */
export function wholeBoard() {
  return page.evaluate(() => window.viewer.stage.scene.board.letters());
}

/** Every uncovered cell in sight as {row, stack, letter}, from 0, by the canvas's pixels. "" is no coin. */
export async function cellsOnScreen() {
  return JSON.parse(await page.evaluate(readCells));
}

/** Runs in the page. It answers in JSON, which crosses to the test far faster than objects. */
function readCells() {
  const { stage } = window.viewer;
  const { coinImages, markers } = stage.painter;
  const { camera, canvas } = stage;
  const { area, cell: size } = camera;
  const pixelsOf = (source) =>
    source.getContext("2d").getImageData(0, 0, source.width, source.height);

  // The green of a coin's face, less its mean and scaled to length 1, so that fading is ignored.
  const pattern = ({ data, width }, left, top) => {
    const [from, to] = [Math.round(size * 0.25), Math.round(size * 0.75)];
    const values = [];
    for (let y = from; y < to; ++y) {
      for (let x = from; x < to; ++x) values.push(data[4 * ((top + y) * width + left + x) + 1]);
    }
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const length = Math.hypot(...values.map((value) => value - mean));
    return values.map((value) => (value - mean) / length);
  };
  const alike = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0) > 0.995;
  const known = coinImages.forSize(size).map((sprite) => pattern(pixelsOf(sprite), 0, 0));

  const screen = pixelsOf(canvas);
  const view = camera.bounds();
  const cells = [];
  for (let row = view.bottom; row <= view.top; ++row) {
    for (let stack = view.left; stack <= view.right; ++stack) {
      const [left, top] = [camera.x(stack), camera.y(row)].map((at) => Math.round(at - size / 2));
      if (left < area.left || left + size > area.right + 1) continue;
      if (top < 0 || top + size > area.bottom + 1) continue;
      const covers = ({ x, y }) =>
        Math.abs(x - camera.x(stack)) < 27 + size / 2 &&
        Math.abs(y - camera.y(row)) < 12 + size / 2;
      if (markers.some(covers)) continue;
      const seen = pattern(screen, left, top);
      const coin = known.findIndex((sprite) => alike(sprite, seen));
      cells.push({ row, stack, letter: "ABCDEFXY".charAt(coin) });
    }
  }
  return JSON.stringify(cells);
}

/** A board that is wholly in sight, by the canvas's pixels, as wholeBoard() gives it. */
export async function boardOnScreen() {
  const stacks = [];
  for (const { stack, letter } of await cellsOnScreen()) {
    stacks[stack] = (stacks[stack] ?? "") + (letter || " ");
  }
  return stacks.map((stack) => stack.trimEnd());
}

/** The cells, as "row stack" from 0, that have the solid ring of an active coin on the canvas. */
export async function ringsOnScreen() {
  return page.evaluate(
    (cells) => {
      const { stage, theme } = window.viewer;
      const { camera, canvas } = stage;
      const probe = new OffscreenCanvas(1, 1).getContext("2d");
      probe.fillStyle = theme.colours.active;
      probe.fillRect(0, 0, 1, 1);
      const ring = String(probe.getImageData(0, 0, 1, 1).data);
      const reach = camera.cell * 0.45 * Math.SQRT1_2;
      const ringed = ({ row, stack }) => {
        const [x, y] = [camera.x(stack) + reach, camera.y(row) + reach].map(Math.floor);
        return String(canvas.getContext("2d").getImageData(x, y, 1, 1).data) === ring;
      };
      return cells.filter(ringed).map(({ row, stack }) => `${row} ${stack}`);
    },
    await cellsOnScreen(),
  );
}

/** The middle of a cell, from 0, in the window. */
export function pointOf(row, stack) {
  const locate = (row, stack) => {
    const { camera, canvas } = window.viewer.stage;
    const { x, y } = canvas.getBoundingClientRect();
    return [x + camera.x(stack), y + camera.y(row)];
  };
  return page.evaluate(locate, row, stack);
}

/** The rows and stacks in sight, from 0, and the size of a cell. */
export function view() {
  return page.evaluate(() => {
    const { camera } = window.viewer.stage;
    return { ...camera.bounds(), cell: camera.cell };
  });
}
