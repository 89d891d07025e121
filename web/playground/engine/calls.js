// These are the types of the calls that src/wasm answers. Each call is [request, answer].

/** @import { CoinData } from "../../shared/game/coins.js" */
/** @import { GameData } from "../../shared/game/data.js" */
/** @import { Language, Localised } from "../../shared/words.js" */

/** A move's stack counts from 1. @typedef {{ type: string, stack: number }} Move */
/**
 * A position is a board with the valid moves that have been played on it.
 * @typedef {{ stacks: string[], moves: Move[] }} Position
 */
/** @typedef {{ stacks: string[], text: string }} WrittenBoard */
/** @typedef {{ text: string, name: string }} Source */
/**
 * @typedef {{ name: string, topic: Localised, belief: Localised, rule: Localised, open: boolean }} Misreading
 */
/**
 * If `other_side` is true, the first of `found` is the open reading, and the heading is about it alone.
 * @typedef {{ heading: Localised, other_side: boolean, found: string[], untried: string[] }} Suspects
 */
/** @typedef {{ moves: Move[], total: number, proved_best: boolean }} Found */

/**
 * @typedef {object} About
 * @property {CoinData[]} coins
 * @property {Language[]} languages
 * @property {number} most_stacks
 * @property {string[]} samples
 * @property {{ name: string, description: Localised }[]} kinds
 * @property {Misreading[]} misreadings
 */

/**
 * `record` plays the moves and returns their rounds, except the first `known`. With `finish`, the
 * referee then plays to the end. `survey` returns the coins that each type would pick, and its
 * score on each stack, which is 0 if the move is not valid. `deal` returns a small board for a new
 * game. `kind` and `misreading` are indexes into About's lists.
 * @typedef {object} Calls
 * @property {[{}, About]} about
 * @property {[Source & { transcript?: boolean }, Position]} read Returns a board's stacks, or a
 *   transcript's moves.
 * @property {[Position, { text: string, transcript: string }]} write
 * @property {[{ kind: number, rows: number, stacks: number, seed: number }, WrittenBoard]} generate
 * @property {[{ seed: number }, WrittenBoard]} deal
 * @property {[Position & { known?: number, finish?: boolean }, GameData]} record
 * @property {[Position, { types: { picked: string, scores: number[] }[] }]} survey
 * @property {[Position & { seconds: number }, Found]} search
 * @property {[Source & { stacks: string[] }, GameData & { suspects: Suspects | null }]} check
 * @property {[{ misreading: number, held: boolean }, GameData]} misread
 */

/**
 * @typedef {<Name extends keyof Calls>(name: Name, request: Calls[Name][0]) => Promise<Calls[Name][1]>} Ask
 */

export {};
