import { fill, make } from "../dom.js";
import { counted, grouped } from "../numbers.js";

/** @import { Mint } from "../board/mint.js" */
/** @import { GameData } from "../game/data.js" */
/** @import { Frame } from "../game/frame.js" */

/**
 * Says in words what a frame marks on the board.
 * @param {GameData} game
 * @param {Frame} frame
 * @param {Mint} mint
 */
export function showStory(game, frame, mint) {
  const named = (/** @type {number} */ coin, count = 1) =>
    make("span", "named", `${grouped(count)} × `, mint.icon(coin), game.coins[coin].letter);
  /** @type {HTMLElement[]} */
  const lines = [];
  const say = (/** @type {(Node | string)[]} */ ...words) => lines.push(make("p", "", ...words));
  const { played, picked, sweep, groups, active } = frame;

  if (!played) {
    say(game.end.reason);
  } else if (frame.wave === 0) {
    say("Pick ", named(played.type, picked.length), ` and play on stack ${played.stack + 1}.`);
    if (sweep) {
      const { type, cells, refill } = sweep;
      const fate = refill === null ? [] : [", leaving ", named(refill, cells.length)];
      say("Sweep away ", named(type, cells.length), ...fate, ".");
    }
  } else if (groups.length === 0) {
    say(`${grouped(active.length)} active; no group to clear.`);
    say("The round ends.");
  } else {
    say(`${grouped(active.length)} active; ${counted(groups.length, "group")} to clear:`);
    game.coins.forEach((_, type) => {
      const alike = groups.filter((group) => group.type === type);
      if (alike.length === 0) return;
      const count = alike.reduce((sum, group) => sum + group.cells.length, 0);
      const { leaves } = alike[0];
      say(named(type, count), " → ", leaves === null ? "nothing" : named(leaves, alike.length));
    });
  }
  if (played?.claimed) say(`The transcript claims ${played.claimed} for this round.`);
  fill("story", ...lines);
  fill("gain", frame.gain > 0 ? `+${grouped(frame.gain)}` : "");
}
