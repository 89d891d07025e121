import { clamp } from "../numbers.js";
import { Frame } from "./frame.js";
import { Stacks } from "./stacks.js";

/** @import { EndData, GameData, RoundData } from "./data.js" */

const CHECKPOINTS = { most: 128, leastSpacing: 16 };

/** Returns 0, and then the total after each score. @param {number[]} scores */
export function runningTotals(scores) {
  let total = 0;
  return [0, ...scores.map((score) => (total += score))];
}

/** Numbers the frames of a whole game, and gives the board at any of them. */
export class Timeline {
  roundCount = 0;
  /** The index of each round's first frame, and then that of the end. */
  starts = [0];
  /** The score before each round, and then at the end. */
  totals = [0];
  last = 0;
  /** Copies of the board at regular frames, so that a jump need replay only from the nearest. */
  #checkpoints;
  /**
   * The last frame that was asked for, with its index. An animation asks for the same one many
   * times.
   * @type {[number, Frame] | undefined}
   */
  #latest;

  /** @param {GameData} game */
  constructor(game) {
    this.game = game;
    this.#checkpoints = [{ index: 0, board: Stacks.ofLetters(game.stacks) }];
    this.rewrite(0, game);
  }

  /**
   * Replaces all that follows the first `kept` rounds.
   * @param {number} kept
   * @param {{ rounds: RoundData[], end: EndData }} continuation
   */
  rewrite(kept, { rounds: added, end }) {
    const rounds = this.game.rounds.slice(0, kept).concat(added);
    this.game = { ...this.game, rounds, end };
    this.#checkpoints = this.#checkpoints.filter(({ index }) => index <= this.starts[kept]);
    this.#latest = undefined;
    this.roundCount = rounds.length;
    this.starts = runningTotals(rounds.map((round) => round.waves.length + 1));
    this.totals = runningTotals(rounds.map((round) => round.score));
    this.last = this.starts[this.roundCount];
  }

  /**
   * Returns the round with the highest score from `first` up to `past`, or `first` if there is
   * none.
   */
  bestRound(first = 0, past = this.roundCount) {
    const { rounds } = this.game;
    let best = first;
    for (let round = first; round < Math.min(past, rounds.length); ++round) {
      if (rounds[round].score > rounds[best].score) best = round;
    }
    return best;
  }

  /**
   * Returns the index of the frame at a round and wave, or of the nearest one if they are out of
   * range.
   * @param {number} round
   */
  indexOf(round, wave = 0) {
    if (round < 0) return 0;
    if (round >= this.roundCount) return this.last;
    return this.starts[round] + clamp(wave, 0, this.game.rounds[round].waves.length);
  }

  /** Returns the round that a frame is in. @param {number} index */
  roundOf(index) {
    let [round, past] = [0, this.starts.length];
    while (past - round > 1) {
      const middle = (round + past) >> 1;
      if (this.starts[middle] <= index) round = middle;
      else past = middle;
    }
    return round;
  }

  /** @param {number} index */
  frame(index) {
    if (this.#latest?.[0] === index) return this.#latest[1];
    const round = this.roundOf(index);
    this.#latest = [index, new Frame(this.game, round, index - this.starts[round])];
    return this.#latest[1];
  }

  /** @param {number} index */
  board(index) {
    const checkpoints = this.#checkpoints;
    const nearest = checkpoints.findLast((point) => point.index <= index) ?? checkpoints[0];
    const board = nearest.board.copy();
    for (let at = nearest.index; at < index;) {
      const frame = this.frame(at++);
      board.exchange(frame).settle(frame);
      if (at === this.#nextCheckpoint()) checkpoints.push({ index: at, board: board.copy() });
    }
    return board;
  }

  /**
   * Makes every checkpoint before a jump needs it, in short bursts that do not hold up the page.
   */
  async prepare() {
    for (let since = performance.now(); this.#nextCheckpoint() <= this.last;) {
      this.board(this.#nextCheckpoint());
      if (performance.now() - since < 12) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
  }

  #nextCheckpoint() {
    const spacing = Math.max(Math.ceil(this.last / CHECKPOINTS.most), CHECKPOINTS.leastSpacing);
    return this.#checkpoints[this.#checkpoints.length - 1].index + spacing;
  }
}
