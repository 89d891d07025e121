// What a reader can ask for. An action gives its button, its keys and its line of the help.

import { make } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/**
 * @typedef {object} Action
 * @property {string} [id] Its button's.
 * @property {() => string} label
 * @property {(key?: string) => unknown} run
 * @property {string[]} [keys] As keyOf() names them. The help shows the first that is free.
 * @property {string} [shown] What the help shows in its place.
 * @property {boolean} [repeats] Whether holding the key runs it again.
 * @property {import("./icons.js").IconName} [icon]
 */

/** A button that shows only its icon. @param {Action} action */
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

/** What is printed on a key. @param {string} key */
export function keyCap(key) {
  // TRANSLATORS: The space bar.
  if (key === " ") return say("Space");
  /** @type {Record<string, string>} */
  const arrows = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
  return arrows[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** @param {() => Action[]} offered Of two with the same key, the first has it. */
export function connectKeys(offered) {
  /** @type {Element | null} */
  let clicked = null;
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button") : null;
  });
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (key === "Tab") clicked = null;
    const action = offered().find(({ keys }) => keys?.includes(key));
    if (!action || isTaken(key, event.target, clicked)) return;
    event.preventDefault();
    if (action.repeats || !event.repeat) action.run(key);
  });
}

/** "f", "ArrowUp" or "Ctrl+z". @param {KeyboardEvent} event */
function keyOf(event) {
  const { key, code } = event;
  // On a layout with no Latin letters, a key goes by its place.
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
 * Whether the element that has the focus keeps a key, as it would in any page.
 * @param {string} key
 * @param {EventTarget | null} focus
 * @param {Element | null} clicked A button that has the focus only because it was clicked.
 */
function isTaken(key, focus, clicked) {
  if (!(focus instanceof Element) || focus === document.body) return false;
  if (focus.matches("textarea, select, input:not([type=range])")) return true;
  if (key === " " || key === "Enter") return true;
  const moves = /^(Arrow|Page|Home$|End$)/.test(key);
  return moves && focus !== clicked && !focus.closest(".stage");
}
