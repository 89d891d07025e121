import { coinIcon } from "../board/coin_images.js";
import { fill, make, setShare } from "../dom.js";
import { coinOf, moveName } from "../game/coins.js";
import { unpackMoves } from "../game/data.js";
import { withCommas } from "../numbers.js";
import { localised, localisedSentence, say } from "../words.js";

/** @import { GameData, Move, RoundData } from "../game/data.js" */

/** This panel lists a round's valid moves, best first, and says why the best one wins. */
export class RankingPanel {
  /** Called when the reader clicks a move. @type {((move: Move) => void) | undefined} */
  chosen;
  #title = make("h2", {}, () => say("Valid moves"));
  #list = make("ol", { id: "ranking" });
  #count = make("span", { id: "move-count", class: "quiet" });
  #reasons = make("div", { id: "reason", class: "quiet" });
  element = make(
    "section",
    "card moves",
    make("div", "spread", this.#title, this.#count),
    this.#list,
    this.#reasons,
  );

  /** @param {GameData} game @param {number} round */
  show(game, round) {
    const played = game.rounds.at(round);
    const { ranking } = played ?? game.end;
    const moves = unpackMoves(ranking);
    const most = Math.max(played?.score ?? 0, ...moves.map((move) => move.score));
    const parts = game.comparison?.parting === round;

    const item = (/** @type {Move} */ move, /** @type {number} */ rank) => {
      const isPlayed = rank === played?.rank;
      const tag = () => (isPlayed ? say("played") : parts && rank === 0 && say("referee’s"));
      const element = make(
        "li",
        isPlayed ? "played" : "",
        make("span", "rank", withCommas(rank + 1)),
        coinIcon(coinOf(move.type)),
        make("span", "move", moveName(move)),
        make("span", "tag", tag),
        make("span", "points", withCommas(move.score)),
      );
      setShare(element, move.score, most);
      element.addEventListener("click", () => this.chosen?.(move));
      return element;
    };
    const items = moves.map(item);
    if (played && played.rank >= moves.length) items.push(item(played, played.rank));
    fill(this.#list, items);
    fill(this.#count, () =>
      moves.length < ranking.count
        ? say("best {0} of {1}", moves.length, ranking.count)
        : withCommas(ranking.count),
    );

    fill(this.#reasons, () => played && reasonFor(moves[0], played));

    const list = this.#list;
    const shown = played?.rank ? items[Math.min(played.rank, items.length - 1)] : undefined;
    list.scrollTop = shown ? shown.offsetTop + 2 * shown.offsetHeight - list.clientHeight : 0;
  }
}

/** @param {Move} best @param {RoundData} played */
function reasonFor(best, { reason, rank }) {
  if (!reason) return [];
  const [winner, loser] = [moveName(best), moveName(reason.loser)];
  const heading =
    rank > 0
      ? say("Why the played {0} loses to the referee’s {1}", loser, winner)
      : say("Why {0} beats {1}", winner, loser);
  return [
    make("p", {}, make("b", {}, heading), localisedSentence(reason.why)),
    reason.higher && make("p", {}, localised(reason.higher)),
  ];
}
