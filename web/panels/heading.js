import { fill, find, make } from "../dom.js";
import { counted, grouped } from "../numbers.js";

/** @import { Mint } from "../board/mint.js" */
/** @import { GameData } from "../game/data.js" */

/**
 * Fills in what never changes: names, the verdict and the key to the coins.
 * @param {GameData} game
 * @param {Mint} mint
 */
export function showHeading(game, mint) {
  const { name, stacks, rounds, comparison } = game;
  document.title = `${name} · Saintly replay`;
  fill("name", name);
  fill("logo", mint.icon(4));
  const facts = [
    `${counted(stacks[0].length, "row")} × ${counted(stacks.length, "stack")}`,
    counted(rounds.length, "round"),
    comparison ? `transcript from ${comparison.name}` : "the referee’s game",
  ];
  if (game.other_reading) facts.push("special picks activate");
  fill("facts", facts.join(" · "));

  if (comparison) {
    const { parting, fault, referee_scores: scores } = comparison;
    const banner = find("verdict", HTMLElement);
    banner.hidden = false;
    banner.classList.toggle("wrong", fault !== null);
    const headline = fault ? "Not the referee’s game. " : "The transcript is the referee’s game.";
    fill(
      "verdict-text",
      make("b", "", headline),
      fault ? `${fault[0].toUpperCase()}${fault.slice(1)}.` : "",
    );
    find("to-parting", HTMLElement).hidden = parting === null;
    find("referee-key", HTMLElement).hidden = parting === null;
    fill("referee-total", grouped(scores.reduce((sum, score) => sum + score, 0)));
  }

  const key = game.coins.map(({ letter, merge_size: size, merges_into: into }, coin) => {
    const result = into === null ? "none" : game.coins[into].letter;
    const merge = size === null ? "special" : `${size}+ → ${result}`;
    return make("li", "", mint.icon(coin), make("b", "", letter), merge);
  });
  fill("coin-key", ...key);
}
