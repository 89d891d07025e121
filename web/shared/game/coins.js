/**
 * @typedef {object} CoinData
 * @property {string} letter
 * @property {number | null} value None for a special coin.
 * @property {number | null} merge_size
 * @property {string | null} merges_into
 */

/** The library's types of coin. In the pages a coin is an index into this. @type {CoinData[]} */
export const coins = [];

/** @param {string} letter */
export function coinOf(letter) {
  return coins.findIndex((coin) => coin.letter === letter);
}

/** "B 2" @param {{ type: string, stack: number }} move */
export function moveName({ type, stack }) {
  return `${type} ${stack}`;
}
