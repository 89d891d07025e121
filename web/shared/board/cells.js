/** @import { Cell } from "../game/data.js" */
/** @import { Frame } from "../game/frame.js" */
/** @import { Stacks } from "../game/stacks.js" */
/** @import { Bounds } from "./camera.js" */

/** Returns a string that stands for a cell in a Set or a Map. @param {Cell} cell */
export function cellKey({ row, stack }) {
  return `${row} ${stack}`;
}

/** @param {Cell} cell @param {Bounds} view */
export function inView({ row, stack }, view) {
  return row >= view.bottom && row <= view.top && stack >= view.left && stack <= view.right;
}

/**
 * Returns the cells that should be in sight during a frame.
 * @param {Frame} frame
 * @param {Stacks} board
 */
export function focusOf(frame, board) {
  const landing = landingOf(frame, board);
  if (landing) return [landing];
  const cleared = frame.groups.flatMap((group) => group.cells);
  return [cleared, frame.active].find((list) => list.length > 0) ?? topsOf(board);
}

/** Returns the first free cell of each stack. @param {Stacks} board */
export function topsOf(board) {
  return board.coins.map((coins, stack) => ({ row: coins.length, stack }));
}

/**
 * Returns the cell where the picked coins go, which is the first free cell of the move's stack.
 * @param {Frame} frame
 * @param {Stacks} board
 * @returns {Cell | undefined}
 */
export function landingOf({ target: stack, picked }, board) {
  if (stack === undefined || picked.length === 0) return undefined;
  return {
    row: picked.find((cell) => cell.stack === stack)?.row ?? board.coins[stack].length,
    stack,
  };
}
