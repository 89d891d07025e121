import { button } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { coins } from "../../shared/game/coins.js";
import { grouped } from "../../shared/numbers.js";
import { named } from "../../shared/panels/story.js";
import { mark, say, weave } from "../../shared/words.js";
import { coinButtons, showPressed } from "../parts/coin_row.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** @param {Choice} choice */
function advice({ over, picked, type, types }) {
  if (over) return say("No valid move is left.");
  if (picked.length === 0) return say("No stack has {0} on top.", coins[type].letter);
  const hand = named(type, picked.length);
  return types[type].valid
    ? weave(mark("Put {0} on a stack with a score, or choose another coin."), hand)
    : weave(mark("{0} can be played on no stack. Choose another coin."), hand);
}

/** Below the board: the types to choose from, what to do next, and the game's buttons. */
export class Hand {
  #advice = make("p", { id: "advice", role: "status" });
  /** All that it last showed. @type {unknown[]} */
  #shown = [];

  /** @param {(type: number) => void} chosen @param {Action[]} actions Undo, redo, and those that need a move. */
  constructor(chosen, actions) {
    this.coins = coinButtons(chosen);
    this.counts = this.coins.map((coin) => coin.appendChild(make("span", "count")));
    this.buttons = actions.map((action) => button(action));
    this.element = make(
      "div",
      "card hand",
      this.#advice,
      make("div", "coin-row", this.coins),
      make("div", "buttons", this.buttons),
    );
  }

  /** @param {Session} session */
  show({ choice, at, timeline, resting }) {
    const state = [choice, choice?.type, choice?.remark, resting];
    if (!choice || state.every((part, index) => part === this.#shown[index])) return;
    this.#shown = state;
    const [undo, redo, ...others] = this.buttons;
    undo.disabled = at === 0;
    redo.disabled = at === timeline.roundCount;
    for (const other of others) other.disabled = choice.over;

    showPressed(this.coins, choice.over || !resting ? undefined : choice.type);
    choice.types.forEach(({ picked, valid }, type) => {
      this.coins[type].classList.toggle("idle", !valid);
      fill(this.counts[type], resting && picked.length > 0 && grouped(picked.length));
    });
    this.#advice.className = choice.remark?.tone ?? "";
    const skip = () => say("Click the board to skip ahead.");
    fill(this.#advice, resting ? (choice.remark?.words ?? (() => advice(choice))) : skip);
  }
}
