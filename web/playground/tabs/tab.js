/**
 * A tab is one of the playground's screens. It supplies the cards around the board, and controls
 * the viewer between enter() and leave().
 * @typedef {object} Tab
 * @property {string} name The header's button that is lit while the tab is open.
 * @property {Record<string, Element[]>} places The tab's cards for each of the viewer's places,
 *   and for "panel" and "side".
 * @property {import("../../shared/actions.js").Action[]} actions
 * @property {(topic?: string) => void} enter The topic is what follows "=" in the address.
 * @property {() => void} [leave]
 * @property {() => void} [refresh] Called when the visitor's work has changed.
 * @property {(files: import("../parts/files.js").SortedFiles, ask: import("../engine/calls.js").Ask) => unknown} [open]
 */

export {};
