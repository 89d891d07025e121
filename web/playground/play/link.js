// A link holds a game in the part of its address after "#", such as
// "#v=1&sum=1x2y3z&board=EEAAAA.EECAAA.FDCCCC&moves=A1D2&at=1". People keep links, so every release
// must read version 1.

import { say } from "../../shared/words.js";

/** @import { Position } from "../engine/calls.js" */

/**
 * The first `at` moves of a saved game are played, and the rest were undone.
 * @typedef {Position & { at: number }} SavedGame
 */

/** Chat programs cut an address short if it has more characters than this. */
export const LONGEST_LINK = 2000;

/**
 * Returns the FNV-1a hash of a text. Without it, a link that is cut short could be another game.
 * @param {string} text
 */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; ++at) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** @param {SavedGame} game */
export function writeLink({ stacks, moves, at }) {
  const played = moves.map(({ type, stack }) => type + stack).join("");
  const body = `board=${stacks.join(".")}&moves=${played}&at=${at}`;
  return `#v=1&sum=${checksum(body)}&${body}`;
}

/**
 * @param {string} hash
 * @returns {SavedGame | (() => string)} The game, or a sentence that says why the link has none.
 */
export function readLink(hash) {
  const version = Number(/^#v=(\d+)&/.exec(hash)?.[1]);
  if (version > 1) return () => say("This link needs a later version of the playground.");
  const form = /^#v=1&sum=(\w+)&(board=([A-FXY.]*)&moves=([A-FXY\d]*)&at=(\d+))$/;
  const [, sum, body = "", board, played, at] = form.exec(hash) ?? [];
  if (sum !== checksum(body)) return () => say("This link is damaged. It may have been cut short.");
  const moves = [...played.matchAll(/(\D)(\d+)/g)].map(([, type, stack]) => ({
    type,
    stack: Number(stack),
  }));
  return { stacks: board.split("."), moves, at: Math.min(Number(at), moves.length) };
}
