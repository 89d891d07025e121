import { coinOf } from "./coins.js";
import { unpackCells, unpackFalls } from "./data.js";

/** @import { Cell, GameData } from "./data.js" */

/** @typedef {{ type: number, cells: Cell[], leaves: number | null }} Group */
/** @typedef {{ type: number, cells: Cell[], refill: number | null }} Sweep */

/** @param {string | null} letter */
const coinOrNone = (letter) => (letter === null ? null : coinOf(letter));

/**
 * A frame is a moment at which the replay can rest, with all that happens on the way to the next.
 * Wave 0 is the start of a round, before the pick. Wave N is the board once the coins have fallen
 * in that wave, with its groups about to be cleared. The end is wave 0 of a round with no move.
 */
export class Frame {
  /** @param {GameData} game @param {number} round @param {number} wave */
  constructor(game, round, wave) {
    const played = game.rounds.at(round);
    const opening = wave === 0 ? played : undefined;
    const current = wave === 0 ? undefined : played?.waves[wave - 1];
    const next = played?.waves.at(wave);

    this.round = round;
    this.wave = wave;
    /** The round's record. There is none at the end. */
    this.played = played;

    /** The move's stack, from 0. */
    this.target = played && played.stack - 1;

    this.active = unpackCells(current?.active);
    this.picked = unpackCells(opening?.picked);
    this.placed = unpackCells(opening?.placed);
    /** @type {Sweep | undefined} */
    this.sweep = undefined;
    if (opening?.swept_type) {
      const { swept_type: type, swept, refill } = opening;
      this.sweep = { type: coinOf(type), cells: unpackCells(swept), refill: coinOrNone(refill) };
    }
    /** @type {Group[]} */
    this.groups = (current?.groups ?? []).map(({ type, cells, leaves }) => {
      return { type: coinOf(type), cells: unpackCells(cells), leaves: coinOrNone(leaves) };
    });
    this.activated = unpackCells(next?.activated);
    this.falls = unpackFalls(next?.falls);
    /** The next frame's board, if a misreading makes it differ from what the coins' moves give. */
    this.boardAfter = next ? undefined : played?.board_after;

    /** What the round has scored so far. */
    this.score = 0;
    if (played && wave > 0) {
      this.score = wave === 1 ? played.opening_score : played.waves[wave - 2].score;
    }
    /** What the round scores on the way to the next frame. */
    this.gain = (current?.score ?? opening?.opening_score ?? 0) - this.score;
  }

  /**
   * Returns the coins that appear on the way to the next frame.
   * @returns {(Cell & { coin: number })[]}
   */
  arrivals() {
    const fill = (/** @type {Cell[]} */ cells, /** @type {number | null} */ coin = null) =>
      coin === null ? [] : cells.map(({ row, stack }) => ({ row, stack, coin }));
    return [
      ...fill(this.placed, this.played && coinOf(this.played.type)),
      ...fill(this.sweep?.cells ?? [], this.sweep?.refill),
      ...this.groups.flatMap((group) => fill([group.cells[0]], group.leaves)),
    ];
  }

  /** Returns the cells whose coins leave on the way to the next frame. */
  departures() {
    return this.picked.concat(
      this.sweep?.cells ?? [],
      this.groups.flatMap((group) => group.cells),
    );
  }
}
