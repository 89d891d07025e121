// The review finds where a game lost points, from a search of each of its positions.

/** @import { Found, Move } from "../engine/calls.js" */

/**
 * A loss says that the best total found fell by `points` after the move of `round`, which counts
 * from 0.
 * @typedef {{ round: number, points: number, exact: boolean, played: Move, better: Move }} Loss
 */

/**
 * @param {Move[]} moves The moves of the game.
 * @param {number[]} totals The game's score before each round, and at the end.
 * @param {Found[]} found The best continuation found from each of those positions.
 * @returns {{ best: Found, losses: Loss[] }}
 */
export function review(moves, totals, found) {
  const games = found.map((rest, round) => ({
    ...rest,
    moves: [...moves.slice(0, round), ...rest.moves],
    total: totals[round] + rest.total,
  }));
  // A game that one search found counts for every position that it passes through. Otherwise a
  // search that was only unlucky would blame a good move.
  const best = games.map(({ proved_best }, round) => {
    const follows = (/** @type {Found} */ game) =>
      moves.slice(0, round).every((move, at) => isSameMove(move, game.moves[at]));
    const highest = games.filter(follows).reduce((a, b) => (b.total > a.total ? b : a));
    return { ...highest, proved_best };
  });
  const losses = moves.map((played, round) => {
    const [before, after] = best.slice(round);
    const exact = before.proved_best && after.proved_best;
    return {
      round,
      points: before.total - after.total,
      exact,
      played,
      better: before.moves[round],
    };
  });
  return { best: best[0], losses: losses.filter(({ points }) => points > 0) };
}

/** @param {Move} move @param {Move} [other] */
export function isSameMove(move, other) {
  return move.type === other?.type && move.stack === other.stack;
}
