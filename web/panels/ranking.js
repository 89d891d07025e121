import { fill, find, make } from "../dom.js";
import { unpackMoves } from "../game/data.js";
import { grouped } from "../numbers.js";

/** @import { Mint } from "../board/mint.js" */
/** @import { GameData, Move } from "../game/data.js" */

/**
 * Lists a round's valid moves, best first.
 * @param {GameData} game
 * @param {number} round
 * @param {Mint} mint
 */
export function showRanking(game, round, mint) {
  const played = game.rounds.at(round);
  const { ranking } = played ?? game.end;
  const moves = unpackMoves(ranking);
  const most = Math.max(played?.score ?? 0, ...moves.map((move) => move.score));
  const parts = game.comparison?.parting === round;

  const item = (/** @type {Move} */ { type, stack, score }, /** @type {number} */ rank) => {
    const chosen = rank === played?.rank;
    const tag = chosen ? "played" : parts && rank === 0 ? "referee’s" : "";
    const element = make(
      "li",
      chosen ? "played" : "",
      make("span", "rank", grouped(rank + 1)),
      mint.icon(type),
      make("span", "move", `${game.coins[type].letter} ${stack + 1}`),
      make("span", "tag", tag),
      make("span", "points", grouped(score)),
    );
    element.style.setProperty("--share", `${(100 * score) / most}%`);
    return element;
  };
  const items = moves.map(item);
  if (played && played.rank >= moves.length) items.push(item(played, played.rank));
  fill("ranking", ...items);
  fill("reason", ranking.reason);
  const shown = moves.length < ranking.count ? `best ${moves.length} of ` : "";
  fill("move-count", ranking.count === 0 ? "none" : shown + grouped(ranking.count));

  const list = find("ranking", HTMLElement);
  const chosen = items[Math.min(played?.rank ?? 0, items.length - 1)];
  list.scrollTop = chosen ? chosen.offsetTop + 2 * chosen.offsetHeight - list.clientHeight : 0;
}
