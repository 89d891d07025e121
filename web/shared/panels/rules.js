// This file words the rules for the reader. No code in the pages applies them.

import { coinIcon } from "../board/coin_images.js";
import { make } from "../dom.js";
import { coinOf, coins } from "../game/coins.js";
import { mark, say } from "../words.js";
import { coinCount, mergeLine } from "./story.js";

const RULES = [
  mark(
    "A move is a type and a stack. Every coin of that type is picked from the tops of all stacks, and put on that stack. Those coins are active.",
  ),
  mark(
    "Coins of one type that touch form a group. A group that is large enough and holds an active coin is cleared, and leaves one active coin of the next type in its lowest cell, the leftmost of those.",
  ),
  mark(
    "The coins beside the cleared cells become active, and then coins fall. That is a wave. Waves go on until no group is cleared, and only coins in cleared groups stay active.",
  ),
  mark(
    "X and Y are special. Pick two or more and play them on an ordinary coin, and every coin of its type is swept away. X leaves an active coin of the next type in each cell, if there is a next type.",
  ),
];

const SCORING = [
  mark(
    "Each coin that is cleared or swept scores one point, and so does each picked X or Y. The number on a coin does not count.",
  ),
  mark("A move is valid only if it scores. The game ends when no move is valid."),
  mark(
    "The referee plays X or Y whenever it can. After that it prefers the higher score, then the type in the order X, Y, A, C, E, B, D, F, and then the lower stack.",
  ),
];

export const mergeTitle = () => say("The smallest groups, and what they leave");

/** Returns a list of how large a group of each ordinary type must be, and what it leaves. */
export function mergeTable() {
  const rows = coins.map(({ merge_size: size, merges_into: into }, coin) => {
    const result = () =>
      into === null ? null : make("span", "named", coinIcon(coinOf(into)), into);
    return (
      size !== null && make("li", {}, () => ["≥", ...mergeLine(coinCount(coin, size), result())])
    );
  });
  return make("ul", "merges", rows);
}

export function rulesAndScoring() {
  const list = (/** @type {string[]} */ sentences) =>
    make(
      "ul",
      "prose",
      sentences.map((sentence) => make("li", {}, () => say(sentence))),
    );
  return [
    make("h3", {}, () => say("Rules")),
    list(RULES),
    make("h3", {}, mergeTitle),
    mergeTable(),
    make("h3", {}, () => say("Scoring")),
    list(SCORING),
  ];
}
