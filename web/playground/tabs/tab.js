/**
 * One use of the viewer. It says what lies around the board, and takes it over between enter() and
 * leave().
 *
 * @typedef {object} Tab
 * @property {string} name
 * @property {() => string} label
 * @property {Element[]} panel Its own cards. On a phone, one of class "lead" goes above the board.
 * @property {Element[]} dock
 * @property {Element[]} side
 * @property {import("../../shared/actions.js").Action[]} actions
 * @property {() => void} enter
 * @property {() => void} [leave]
 * @property {(sources: import("../engine/calls.js").Source[]) => void} [open] Takes dropped files.
 */

export {};
