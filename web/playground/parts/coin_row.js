import { coinIcon } from "../../shared/board/coin_images.js";
import { make } from "../../shared/dom.js";
import { coins } from "../../shared/game/coins.js";

/** @import { Action } from "../../shared/actions.js" */

/**
 * Returns a button for each type of coin, with its letter.
 * @param {(coin: number) => void} chosen
 */
export function coinButtons(chosen) {
  return coins.map(({ letter }, coin) => {
    const attributes = { type: "button", class: "coin-button", "data-letter": letter };
    const element = make("button", attributes, coinIcon(coin), make("b", {}, letter));
    element.addEventListener("click", () => chosen(coin));
    return element;
  });
}

/**
 * Returns the action that chooses a type of coin by the key of its letter.
 * @param {() => string} label
 * @param {(coin: number) => void} chosen
 * @returns {Action[]}
 */
export function coinActions(label, chosen) {
  const keys = coins.map(({ letter }) => letter.toLowerCase());
  const run = (key = "") => chosen(keys.indexOf(key));
  return [{ label, keys, shown: `${coins[0].letter}…${coins[coins.length - 1].letter}`, run }];
}

/** @param {Element[]} buttons @param {number | undefined} index */
export function showPressed(buttons, index) {
  buttons.forEach((button, at) => button.setAttribute("aria-pressed", String(at === index)));
}
