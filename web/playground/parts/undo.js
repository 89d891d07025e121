import { say } from "../../shared/words.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Way } from "../work/work.js" */

/** @param {(way: Way) => void} turn @returns {Action[]} */
export function undoActions(turn) {
  const [undo, redo] = [() => turn("undo"), () => turn("redo")];
  const redoKeys = ["r", "Ctrl+y", "Ctrl+Shift+z"];
  return [
    { id: "undo", label: () => say("Undo"), icon: "undo", keys: ["z", "Ctrl+z"], run: undo },
    { id: "redo", label: () => say("Redo"), icon: "redo", keys: redoKeys, run: redo },
  ];
}

/** Enables the buttons of those actions. @param {Element} holder @param {(way: Way) => boolean} can */
export function showUndo(holder, can) {
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    holder.querySelector(`#${way}`)?.toggleAttribute("disabled", !can(way));
  }
}
