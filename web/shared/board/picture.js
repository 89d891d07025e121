// A picture is what the painter draws. This file has its types, and makes the parts that do not
// move.

import { GAP } from "../game/stacks.js";
import { cellKey, inView, landingOf } from "./cells.js";

/** @import { Cell } from "../game/data.js" */
/** @import { Frame } from "../game/frame.js" */
/** @import { Stacks } from "../game/stacks.js" */
/** @import { Bounds } from "./camera.js" */

/**
 * A sprite is a coin to draw, which may lie between cells. An idle sprite has no part in the wave.
 * @typedef {Cell & { coin: number, scale?: number, turn?: number, idle?: boolean }} Sprite
 */

/**
 * The marks show what is about to happen on the board. Their `strength` is their opacity.
 * @typedef {object} Marks
 * @property {{ type: number, cells: Cell[] }[]} clearing
 * @property {Sprite[]} picked
 * @property {Cell} [landing]
 * @property {number} strength
 */

/**
 * @typedef {object} Picture
 * @property {Sprite[]} sprites
 * @property {(Cell & { strength: number })[]} rings The rings around active coins.
 * @property {Marks} [marks]
 * @property {Cell & { points: number, age: number }} [gain]
 */

/** @param {Stacks} board @param {Cell[]} cells @returns {Sprite[]} */
export function coinsAt(board, cells) {
  return cells.map(({ row, stack }) => ({ row, stack, coin: board.coins[stack][row] }));
}

/** @param {Frame} frame @param {Stacks} board @param {number} strength @returns {Marks} */
export function marksOf(frame, board, strength) {
  const clearing = frame.sweep ? [frame.sweep] : frame.groups;
  return {
    clearing,
    picked: coinsAt(board, frame.picked),
    landing: landingOf(frame, board),
    strength,
  };
}

/**
 * @param {Frame} frame
 * @param {Stacks} board
 * @param {Bounds} view
 * @param {number} strength The opacity of the marks.
 * @returns {Picture}
 */
export function stillPicture(frame, board, view, strength) {
  const marks = marksOf(frame, board, strength);
  const sprites = markIdle(coinsInView(board, view), frame, view);
  return { sprites, rings: ringsAt(frame.active, view, 1), marks };
}

/** @param {Sprite[]} sprites @param {Frame} frame @param {Bounds} view */
export function markIdle(sprites, { active, groups }, view) {
  if (groups.length === 0) return sprites;
  const cells = active.concat(groups.flatMap((group) => group.cells));
  const busy = new Set(cells.filter((cell) => inView(cell, view)).map(cellKey));
  return sprites.map((sprite) => ({ ...sprite, idle: !busy.has(cellKey(sprite)) }));
}

/** @param {Stacks} board @param {Bounds} view */
export function coinsInView(board, view) {
  /** @type {Sprite[]} */
  const sprites = [];
  for (let stack = view.left; stack <= view.right; ++stack) {
    const coins = board.coins[stack];
    for (let row = view.bottom; row <= view.top && row < coins.length; ++row) {
      if (coins[row] !== GAP) sprites.push({ coin: coins[row], row, stack });
    }
  }
  return sprites;
}

/** @param {Cell[]} cells @param {Bounds} view @param {number} strength */
export function ringsAt(cells, view, strength) {
  return cells.filter((cell) => inView(cell, view)).map((cell) => ({ ...cell, strength }));
}
