import { coinOf, coins } from "./coins.js";

/** @import { Cell } from "./data.js" */
/** @import { Frame } from "./frame.js" */

export const GAP = 255;

/** Stacks are a board that may have gaps. They know no rules, and change only as a frame says. */
export class Stacks {
  /** @param {Uint8Array[]} stacks Each stack's coins, from the bottom up. */
  constructor(stacks) {
    this.coins = stacks;
  }

  /** @param {string[]} stacks */
  static ofLetters(stacks) {
    return new Stacks(stacks.map((stack) => Uint8Array.from(stack, coinOf)));
  }

  letters() {
    return this.coins.map((stack) => Array.from(stack, (coin) => coins[coin].letter).join(""));
  }

  copy() {
    return new Stacks(this.coins.map((stack) => stack.slice()));
  }

  tallest() {
    return Math.max(...this.coins.map((stack) => stack.length));
  }

  /** @param {Cell[]} cells */
  remove(cells) {
    for (const { row, stack } of cells) this.coins[stack][row] = GAP;
    return this;
  }

  /**
   * Does the first half of a frame's changes, in which coins leave and appear.
   * @param {Frame} frame
   */
  exchange(frame) {
    this.remove(frame.departures());
    const top = frame.placed.at(-1);
    if (top && top.row >= this.coins[top.stack].length) {
      const taller = new Uint8Array(top.row + 1);
      taller.set(this.coins[top.stack]);
      this.coins[top.stack] = taller;
    }
    for (const { row, stack, coin } of frame.arrivals()) this.coins[stack][row] = coin;
    return this;
  }

  /** Does the second half of a frame's changes, in which coins fall. @param {Frame} frame */
  settle(frame) {
    if (frame.boardAfter) this.coins = Stacks.ofLetters(frame.boardAfter).coins;
    for (const { row, stack, count, distance } of frame.falls) {
      const end = row + count;
      this.coins[stack].copyWithin(row - distance, row, end).fill(GAP, end - distance, end);
    }
    this.coins.forEach((stack, index) => {
      let height = stack.length;
      while (stack[height - 1] === GAP) --height;
      if (height < stack.length) this.coins[index] = stack.subarray(0, height);
    });
    return this;
  }
}
