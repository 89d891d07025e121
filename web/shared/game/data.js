// This file reads what src/tools/replay/recording.cpp writes: a line of JSON for the game, and then
// one for each round. A round is the move record of docs/json.md, in which rows and stacks count
// from 1, with its lists of cells and falls packed into strings. An empty list is written as [],
// which unpacks just as an empty string does.

/** @import { Localised } from "../words.js" */

/**
 * @typedef {object} GameData
 * @property {string[]} stacks Each stack's letters, from the bottom up.
 * @property {RoundData[]} rounds
 * @property {EndData} end The position after the last round.
 * @property {ComparisonData | null} comparison
 * @property {boolean} [still] Whether this is only a board, whose game is not known.
 */

/** @typedef {{ type: string, stack: number, score: number }} Move */
/** @typedef {{ ranking: RankingData, reason: Localised | null }} EndData */

/**
 * @typedef {object} RoundData
 * @property {string} type
 * @property {number} stack
 * @property {number} score
 * @property {string} picked
 * @property {string} placed
 * @property {string | null} swept_type
 * @property {string} swept
 * @property {string | null} refill
 * @property {number} opening_score
 * @property {WaveData[]} waves
 * @property {RankingData} ranking
 * @property {number} rank The move's place in the ranking, from 0.
 * @property {{ loser: Move, why: Localised, higher?: Localised }} [reason] Why the best move is the
 *   best.
 * @property {string} [claimed] The transcript's score, if it is wrong.
 * @property {string[]} [board_after] The board after the round, given only if a misreading changes
 *   it between rounds.
 */

/**
 * @typedef {object} WaveData
 * @property {string} activated
 * @property {string} falls
 * @property {string} active
 * @property {{ type: string, cells: string, leaves: string | null }[]} groups
 * @property {number} score
 */

/**
 * @typedef {object} RankingData
 * @property {number} count The number of valid moves, of which `best` may hold only some.
 * @property {[string, number, ...number[]][]} best Runs of moves, as [type, score, ...stacks].
 */

/**
 * @typedef {object} ComparisonData
 * @property {string} name The transcript's file, or empty.
 * @property {number[]} referee_scores
 * @property {number | null} parting The first round that is not the referee's, from 0.
 * @property {Localised | null} fault
 */

/** A cell's row and stack count from 0. @typedef {{ row: number, stack: number }} Cell */
/** @typedef {Cell & { count: number, distance: number }} Fall */

/**
 * @param {string} text
 * @returns {any} The first line's object, with the other lines as `rounds`.
 */
export function parseLines(text) {
  const lines = text.trim().split("\n");
  const [first, ...rounds] = lines.map((line) => JSON.parse(line));
  return { ...first, rounds };
}

/** Returns the stacks that a page shows when it has no board. @returns {string[]} */
export function emptyBoard() {
  return Array(7).fill("");
}

/**
 * Returns a game with no rounds, which serves to show a board alone.
 * @param {string[]} stacks
 * @returns {GameData}
 */
export function stillGame(stacks) {
  const end = { ranking: { count: 0, best: [] }, reason: null };
  return { stacks, rounds: [], end, comparison: null, still: true };
}

/** @returns {Cell[]} */
export function unpackCells(packed = "") {
  return unpack(packed, 2, (item) => ({ row: item[0] - 1, stack: item[1] - 1 }));
}

/** @returns {Fall[]} */
export function unpackFalls(packed = "") {
  return unpack(packed, 4, ([row, stack, count, distance]) => {
    return { row: row - 1, stack: stack - 1, count, distance };
  });
}

/** @param {RankingData} ranking @returns {Move[]} */
export function unpackMoves(ranking) {
  return ranking.best.flatMap(([type, score, ...stacks]) =>
    stacks.map((stack) => ({ type, stack, score })),
  );
}

/**
 * Undoes the packing in src/tools/replay/recording.cpp.
 * @template T
 * @param {string} packed
 * @param {number} size The numbers in an item.
 * @param {(item: number[]) => T} build
 */
function unpack(packed, size, build) {
  const items = [];
  const item = Array(size).fill(0);
  for (let at = 0; at < packed.length; items.push(build(item))) {
    for (let field = 0; field < size; ++field) {
      let step = 0;
      for (let shift = 0, digit = 32; digit >= 32; shift += 5) {
        digit = packed.charCodeAt(at++) - 63;
        step |= (digit & 31) << shift;
      }
      item[field] += step & 1 ? ~(step >> 1) : step >> 1;
    }
  }
  return items;
}
