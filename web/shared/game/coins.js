/**
 * @typedef {object} CoinData
 * @property {string} letter
 * @property {number | null} value The number on the coin, or null for a special coin.
 * @property {number | null} merge_size
 * @property {string | null} merges_into
 */

/**
 * The library's types of coin. In the pages, a coin is an index into this list.
 * @type {CoinData[]}
 */
export const coins = [];

/** @param {string} letter */
export function coinOf(letter) {
  return coins.findIndex((coin) => coin.letter === letter);
}

/**
 * Returns a move as a transcript has it, such as "B 2".
 * @param {{ type: string, stack: number }} move
 */
export function moveName({ type, stack }) {
  return `${type} ${stack}`;
}
