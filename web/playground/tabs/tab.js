/**
 * One use of the viewer. It says what lies around the board, and takes it over between enter() and
 * leave().
 *
 * @typedef {object} Tab
 * @property {string} name The button of the header that it belongs to.
 * @property {Record<string, Element[]>} places Its cards for the viewer's places, "panel" and "side".
 * @property {import("../../shared/actions.js").Action[]} actions
 * @property {(topic?: string) => void} enter The topic is what follows "=" in the address.
 * @property {() => void} [leave]
 * @property {() => void} [refresh] Called when the visitor's work has changed.
 * @property {(files: import("../parts/files.js").SortedFiles, ask: import("../engine/calls.js").Ask) => unknown} [open]
 */

export {};
