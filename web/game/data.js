// What src/viewer/recording.cpp writes into the page: a line of JSON for the game, and then one for
// each of its rounds. Everything counts from 0.
//
// A coin is an index into `coins`. A list of cells is packed: a cell's number is
// row * stacks + stack, and the list holds the step from each number to the next.

/**
 * @typedef {object} GameData
 * @property {string} name The board's file.
 * @property {boolean} other_reading
 * @property {CoinData[]} coins
 * @property {string[]} stacks Letters, from the bottom up.
 * @property {RoundData[]} rounds
 * @property {{ ranking: RankingData, reason: string }} end The position after the last round.
 * @property {ComparisonData | null} comparison
 */

/**
 * @typedef {object} CoinData
 * @property {string} letter
 * @property {number | null} value None for a special coin.
 * @property {number | null} merge_size
 * @property {number | null} merges_into
 */

/**
 * @typedef {object} RoundData
 * @property {number} type
 * @property {number} stack
 * @property {number} score
 * @property {string} [claimed] The transcript's score, if it is wrong.
 * @property {number} rank The move's place among the valid moves.
 * @property {RankingData} ranking
 * @property {number[]} picked
 * @property {number[]} placed
 * @property {{ type: number, cells: number[], refill: number | null }} [sweep]
 * @property {number} opening_score
 * @property {WaveData[]} waves
 */

/**
 * @typedef {object} WaveData
 * @property {number[]} activated
 * @property {number[][]} falls Each is [row, stack, count, distance].
 * @property {number[]} active
 * @property {{ type: number, cells: number[], leaves: number | null }[]} groups
 * @property {number} score
 */

/**
 * @typedef {object} RankingData
 * @property {number} count All valid moves, of which `best` may hold only some.
 * @property {number[][]} best Runs of moves that tie, each as [type, score, ...stacks].
 * @property {string} reason What puts the first above the second.
 */

/**
 * @typedef {object} ComparisonData
 * @property {string} name The transcript's file.
 * @property {number[]} referee_scores
 * @property {number | null} parting The first round that is not the referee's.
 * @property {string | null} fault
 */

/** @typedef {{ row: number, stack: number }} Cell */
/** @typedef {{ type: number, stack: number, score: number }} Move */

/** @param {string} text @returns {GameData} */
export function parseGame(text) {
  const lines = text.trim().split("\n");
  const [game, ...rounds] = lines.map((line) => JSON.parse(line));
  return { ...game, rounds };
}

/** @param {number[]} packed @param {number} stacks @returns {Cell[]} */
export function unpackCells(packed, stacks) {
  let number = 0;
  return packed.map((step) => {
    number += step;
    return { row: Math.floor(number / stacks), stack: number % stacks };
  });
}

/** @param {RankingData} ranking @returns {Move[]} */
export function unpackMoves(ranking) {
  return ranking.best.flatMap(([type, score, ...stacks]) =>
    stacks.map((stack) => ({ type, stack, score })),
  );
}
