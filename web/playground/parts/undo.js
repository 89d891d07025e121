import { say } from "../../shared/words.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Direction } from "../work/work.js" */

/** @param {(direction: Direction) => void} run @returns {Action[]} */
export function undoActions(run) {
  const [undo, redo] = [() => run("undo"), () => run("redo")];
  const redoKeys = ["r", "Ctrl+y", "Ctrl+Shift+z"];
  return [
    { id: "undo", label: () => say("Undo"), icon: "undo", keys: ["z", "Ctrl+z"], run: undo },
    { id: "redo", label: () => say("Redo"), icon: "redo", keys: redoKeys, run: redo },
  ];
}

/**
 * Enables or disables the Undo and Redo buttons inside `holder`.
 * @param {Element} holder
 * @param {(direction: Direction) => boolean} can
 */
export function showUndo(holder, can) {
  for (const direction of /** @type {const} */ (["undo", "redo"])) {
    holder.querySelector(`#${direction}`)?.toggleAttribute("disabled", !can(direction));
  }
}
