// An action is something that a reader can ask for. Its button, its keys and its line of the help
// are all made from it.

import { make } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/**
 * @typedef {object} Action
 * @property {string} [id] The id of the action's button.
 * @property {() => string} label
 * @property {(key?: string) => unknown} run
 * @property {string[]} [keys] The keys, as keyName() names them. The help shows the first that no
 *   earlier action has.
 * @property {string} [shown] What the help shows in place of that key.
 * @property {boolean} [primary] Whether its button stands out in a row of buttons.
 * @property {import("./icons.js").IconName} [icon]
 */

/** The keys that step, zoom or undo repeat while they are held. */
const REPEATING = /^(Arrow|Page)|^(Ctrl.*)?[-+=zyr]$/;

/** Returns a button that shows only its icon. @param {Action} action */
export function iconButton(action) {
  const element = button(action, "");
  element.replaceChildren(icon(action.icon ?? "next"));
  return element;
}

/** @param {Action} action @param {string} className */
export function button({ id, label, run, keys, icon: picture }, className = "plain") {
  const title = () => (keys ? `${label()} (${keys.slice(0, 2).map(keyCap).join(", ")})` : label());
  const attributes = {
    type: "button",
    id: id ?? false,
    class: className,
    title,
    "aria-label": label,
  };
  const element = make("button", attributes, picture && icon(picture), make("span", "", label));
  element.addEventListener("click", () => run());
  return element;
}

/** @param {Action[]} actions */
export function buttonRow(actions) {
  const buttons = actions.map((action) => button(action, action.primary ? "primary" : "plain"));
  return make("div", "buttons", buttons);
}

/** Returns the label that is printed on a key. @param {string} key */
export function keyCap(key) {
  // TRANSLATORS: The space bar.
  if (key === " ") return say("Space");
  /** @type {Record<string, string>} */
  const arrows = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
  return arrows[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/**
 * Runs an action when its key is pressed. If two actions have the same key, the first gets it.
 * @param {() => Action[]} offered
 */
export function connectKeys(offered) {
  // A control that has the focus only because it was clicked gives it up at the next key.
  const controls = "a, button, summary, select:not(form *)";
  let pointed = false;
  addEventListener("pointerdown", () => (pointed = true));
  addEventListener("keydown", (event) => {
    const [key, focus] = [keyName(event), document.activeElement];
    if (key === "Tab") pointed = false;
    if (pointed && focus instanceof HTMLElement && focus.matches(controls)) focus.blur();
    const action = offered().find(({ keys }) => keys?.includes(key));
    if (!action || belongsToFocus(key, document.activeElement)) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(key)) action.run(key);
  });
}

/**
 * Returns the name of the pressed key, such as "f", "ArrowUp" or "Ctrl+z".
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  const { key, code } = event;
  // On a layout with no Latin letters, a key is named by its place on the keyboard.
  /** @type {Record<string, string>} */
  const signs = { BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=" };
  const latin = /^[ -~]+$/.test(key) && key !== "Process";
  const plain = latin ? key : (signs[code] ?? code.replace(/^Key/, ""));
  const name = plain.length === 1 ? plain.toLowerCase() : plain;
  if (event.getModifierState("AltGraph")) return name;
  const control = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
  return `${event.altKey ? "Alt+" : ""}${control}${name}`;
}

/**
 * Returns whether the focused control needs this key for itself, so that no action should get it.
 * @param {string} key
 * @param {Element | null} focus
 */
function belongsToFocus(key, focus) {
  if (!focus || focus === document.body) return false;
  // A box of text leaves Ctrl+Z and the like to the page, whose history it shares.
  if (focus.matches("textarea")) return !key.startsWith("Ctrl+");
  if (focus.matches("select, input:not([type=range])")) return true;
  if (key === " " || key === "Enter") return !focus.matches("input");
  return /^(Arrow|Page|Home$|End$)/.test(key) && !focus.closest(".stage");
}
