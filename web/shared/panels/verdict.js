import { button } from "../actions.js";
import { wrongRoundAction } from "../controls.js";
import { make } from "../dom.js";
import { localisedSentence, say } from "../words.js";

/** @import { ComparisonData } from "../game/data.js" */
/** @import { Player } from "../game/player.js" */

/**
 * Returns a banner that says whether a transcript is the referee's game.
 * @param {ComparisonData} comparison
 * @param {Player} player
 * @param {Node} [more] It follows the reason.
 */
export function verdictBanner({ fault, parting }, player, more) {
  const headline = () =>
    fault ? say("Not the referee’s game.") : say("The transcript is the referee’s game.");
  return make(
    "div",
    { id: "verdict", class: fault ? "banner wrong" : "banner", role: "status" },
    make("p", {}, make("b", {}, headline), " ", () => fault && localisedSentence(fault), more),
    parting !== null && button(wrongRoundAction(player), "alarm"),
  );
}
