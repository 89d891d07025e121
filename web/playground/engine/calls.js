// The calls that src/wasm answers, each as [request, answer].

/** @import { CoinData } from "../../shared/game/coins.js" */
/** @import { GameData } from "../../shared/game/data.js" */
/** @import { Language, Localised } from "../../shared/words.js" */

/** Its stack counts from 1. @typedef {{ type: string, stack: number }} Move */
/** A board, and valid moves on it. @typedef {{ stacks: string[], moves: Move[] }} Position */
/** @typedef {{ stacks: string[], text: string }} WrittenBoard */
/** @typedef {{ text: string, name: string }} Source */
/** @typedef {{ name: string, topic: Localised, belief: Localised, rule: Localised, open: boolean }} Misreading */
/** @typedef {{ heading: Localised, found: string[], untried: string[] }} Suspects */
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
 * `record` leaves out the first `known` rounds, and with `finish` the referee plays on. `survey`
 * gives each type's pick, and its score on each stack, or 0. `deal` gives a small, lively board.
 * `kind` and `misreading` are indexes into About's lists.
 *
 * @typedef {object} Calls
 * @property {[{}, About]} about
 * @property {[Source & { transcript?: boolean }, Position]} read Gives the stacks, or else the moves.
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
