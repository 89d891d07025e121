import { clamp } from "../numbers.js";
import { Frame } from "./frame.js";
import { Stacks } from "./stacks.js";

/** @import { GameData } from "./data.js" */

const MOST_CHECKPOINTS = 128;

/** Each score added to those before it, starting from 0. @param {number[]} scores */
export function runningTotals(scores) {
  let total = 0;
  return [0, ...scores.map((score) => (total += score))];
}

/** Numbers the frames of a whole game, and gives the board at any of them. */
export class Timeline {
  /** Boards at even steps, kept as they are passed, so that a jump replays only a little. */
  #checkpoints;
  #spacing;
  /**
   * A frame is asked for many times over while it is animated.
   * @type {[number, Frame] | undefined}
   */
  #latest;

  /** @param {GameData} game */
  constructor(game) {
    this.game = game;
    this.roundCount = game.rounds.length;
    /** Each round's first frame, and then the end. */
    this.starts = runningTotals(game.rounds.map((round) => round.waves.length + 1));
    /** The score before each round, and then at the end. */
    this.totals = runningTotals(game.rounds.map((round) => round.score));
    this.last = this.starts[this.roundCount];

    const letters = game.coins.map((coin) => coin.letter);
    const read = (/** @type {string} */ stack) => Uint8Array.from(stack, (c) => letters.indexOf(c));
    this.#checkpoints = [new Stacks(game.stacks.map(read))];
    this.#spacing = Math.ceil((this.last + 1) / MOST_CHECKPOINTS);
  }

  /** The frame nearest to any round and wave. @param {number} round */
  indexOf(round, wave = 0) {
    if (round < 0) return 0;
    if (round >= this.roundCount) return this.last;
    return this.starts[round] + clamp(wave, 0, this.game.rounds[round].waves.length);
  }

  /** @param {number} index */
  frame(index) {
    if (this.#latest?.[0] === index) return this.#latest[1];
    let [round, past] = [0, this.starts.length];
    while (past - round > 1) {
      const middle = (round + past) >> 1;
      if (this.starts[middle] <= index) round = middle;
      else past = middle;
    }
    this.#latest = [index, new Frame(this.game, round, index - this.starts[round])];
    return this.#latest[1];
  }

  /** @param {number} index */
  board(index) {
    const nearest = Math.min(Math.floor(index / this.#spacing), this.#checkpoints.length - 1);
    const board = this.#checkpoints[nearest].copy();
    for (let at = nearest * this.#spacing; at < index;) {
      const frame = this.frame(at++);
      board.exchange(frame).settle(frame);
      if (at === this.#checkpoints.length * this.#spacing) this.#checkpoints.push(board.copy());
    }
    return board;
  }
}
