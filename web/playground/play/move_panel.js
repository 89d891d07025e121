import { button, buttonRow } from "../../shared/actions.js";
import { changeDetector, fill, make } from "../../shared/dom.js";
import { coins } from "../../shared/game/coins.js";
import { withCommas } from "../../shared/numbers.js";
import { coinCount, describeFrame } from "../../shared/panels/story.js";
import { mark, say, sayWithElements } from "../../shared/words.js";
import { coinButtons, showPressed } from "../parts/coin_row.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Session } from "./session.js" */

/** @param {Choice} choice */
function advice({ picked, type, types }) {
  if (type === undefined) return say("Click a coin that is on top of a stack.");
  if (picked.length === 0) return say("No stack has {0} on top.", coins[type].letter);
  const hand = coinCount(type, picked.length);
  return types[type].valid
    ? sayWithElements(mark("You hold {0}. Click a score to play, or choose another coin."), hand)
    : sayWithElements(mark("There is no valid move with {0}. Choose another coin."), hand);
}

/** This panel, below the board, has the types to choose from, advice, and the game's buttons. */
export class MovePanel {
  #advice = make("div", { id: "advice", role: "status" });
  #hasChanged = changeDetector();

  /**
   * @param {(type: number) => void} chosen
   * @param {Action[]} actions
   * @param {(total: number) => string} ending
   */
  constructor(chosen, actions, ending) {
    this.ending = ending;
    this.coins = coinButtons(chosen);
    this.counts = this.coins.map((coin) => coin.appendChild(make("span", "count")));
    const row = make("div", "coin-row", this.coins);
    this.element = make("div", "card hand", this.#advice, row, buttonRow(actions));
  }

  /** @param {Session} session */
  show(session) {
    const { timeline, resting, halted, viewer } = session;
    const choice = resting ? session.choice : undefined;
    const state = [choice, choice?.type, choice?.remark, resting, halted, viewer.player.index];
    if (!this.#hasChanged(...state)) return;
    this.element.classList.toggle("over", Boolean(choice?.over));
    for (const helper of this.element.querySelectorAll("#hint, #finish")) {
      helper.toggleAttribute("disabled", Boolean(choice?.over));
    }
    showPressed(this.coins, choice?.type);
    this.coins.forEach((coin, type) => {
      const { picked = [], valid = false } = choice?.types[type] ?? {};
      coin.classList.toggle("idle", !valid);
      fill(this.counts[type], picked.length > 0 && withCommas(picked.length));
    });

    this.#advice.className = choice?.remark?.tone ?? "";
    const run = () => session.prepare();
    const resume = () => button({ id: "resume", label: () => say("Show it"), run }, "small");
    fill(this.#advice, () => {
      if (halted) return [say("Your game is kept, but it is not shown yet."), resume()];
      if (timeline.game.still) return [];
      if (!resting) return describeFrame(timeline, timeline.frame(viewer.player.index));
      if (choice?.over) return this.ending(timeline.totals[choice.round]);
      return choice && (choice.remark?.words() ?? advice(choice));
    });
  }
}
