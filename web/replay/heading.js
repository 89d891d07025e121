import { make } from "../shared/dom.js";
import { say, sayCounted } from "../shared/words.js";

/** @import { GameData } from "../shared/game/data.js" */

/** @param {string} name */
const fileName = (name) => name || say("standard input");

/**
 * Returns the heading, which names the board and says whose game it is.
 * @param {GameData & { name: string, other_reading?: boolean, misread?: boolean }} game
 */
export function makeHeading(game) {
  const { name, stacks, rounds, comparison, other_reading: otherReading, misread } = game;
  const whose = () => (misread ? say("played by the misread rule") : say("the referee’s game"));
  const rows = Math.max(...stacks.map((stack) => stack.length));
  const facts = () => [
    `${sayCounted("{0} row", "{0} rows", rows)} × ${sayCounted("{0} stack", "{0} stacks", stacks.length)}`,
    sayCounted("{0} round", "{0} rounds", rounds.length),
    comparison ? say("transcript from {0}", fileName(comparison.name)) : whose(),
    ...(otherReading ? [say("special picks activate")] : []),
  ];
  const title = make("title", {}, () => say("{0} · Saintly replay", fileName(name)));
  document.querySelector("title")?.replaceWith(title);
  return make(
    "div",
    "titles",
    make("h1", { id: "name" }, () => fileName(name)),
    make("p", { id: "facts" }, () => facts().join(" · ")),
  );
}
