import { coinIcon } from "../board/coin_images.js";
import { make } from "../dom.js";
import { coinOf, coins } from "../game/coins.js";
import { sum, withCommas } from "../numbers.js";
import { localised, mark, say, sayCounted, sayWithElements } from "../words.js";

/** @import { Frame } from "../game/frame.js" */
/** @import { Timeline } from "../game/timeline.js" */

/** A phone has room for this many lines of a description at the usual size. */
const MOST_LINES = 3;

/**
 * Returns a count of coins, such as "3 × B", with the coin's icon before its letter.
 * @param {number} coin
 * @param {number} count
 */
export function coinCount(coin, count) {
  return make("span", "named", `${withCommas(count)} × `, coinIcon(coin), coins[coin].letter);
}

/**
 * Returns what a cleared group leaves, such as "3 × B → 1 × C".
 * @param {Node} from
 * @param {Node | null} into
 */
export function mergeLine(from, into) {
  // TRANSLATORS: What a group of coins leaves when it is cleared.
  return into ? [from, " → ", into] : sayWithElements(mark("{0} → nothing"), from);
}

/**
 * Returns an element whose paragraphs say what a frame marks on the board.
 * @param {Timeline} timeline
 * @param {Frame} frame
 */
export function describeFrame(timeline, frame) {
  const [{ game }, { played, wave }] = [timeline, frame];
  const ending = game.end.reason ? [localised(game.end.reason)] : [];
  const lines = !played
    ? ending
    : wave === 0
      ? describeMove(timeline, frame, played)
      : describeWave(frame);
  const claim = played?.claimed && say("The transcript claims {0} for this round.", played.claimed);
  const paragraphs = [...lines, claim].map((line) => line && make("p", {}, line));
  return make("div", lines.length > MOST_LINES ? "crowded" : "", paragraphs);
}

/** @param {Timeline} timeline @param {Frame} frame @param {{ type: string, stack: number }} move */
function describeMove(timeline, { round, picked, sweep }, { type, stack }) {
  const hand = coinCount(coinOf(type), picked.length);
  if (!sweep) return [sayWithElements(mark("Pick {0} and put on stack {1}."), hand, stack)];
  // A misreading may pick X and Y together.
  const board = timeline.board(timeline.starts[round]);
  const held = picked.map((cell) => board.coins[cell.stack][cell.row]);
  const count = (/** @type {number} */ coin) => held.filter((one) => one === coin).length;
  const kinds = [...new Set(held)]
    .flatMap((coin) => [" + ", coinCount(coin, count(coin))])
    .slice(1);
  const pick = sayWithElements(
    mark("Pick {0} and use on stack {1}."),
    make("span", {}, kinds),
    stack,
  );
  const swept = coinCount(sweep.type, sweep.cells.length);
  if (sweep.refill === null) return [pick, sayWithElements(mark("Sweep away {0}."), swept)];
  const refill = coinCount(sweep.refill, sweep.cells.length);
  return [pick, sayWithElements(mark("Sweep away {0}, leaving {1}."), swept, refill)];
}

/** @param {Frame} frame */
function describeWave({ active, groups }) {
  if (groups.length === 0) {
    return [say("Active coins: {0}. No group can be cleared, so the round ends.", active.length)];
  }
  const kinds = coins.flatMap((_, type) => {
    const alike = groups.filter((group) => group.type === type);
    if (alike.length === 0) return [];
    const count = sum(alike.map((group) => group.cells.length));
    const left = alike.flatMap((group) => group.leaves ?? []);
    const into = left.length === 0 ? null : coinCount(left[0], left.length);
    return [make("span", "merge", mergeLine(coinCount(type, count), into))];
  });
  return [sayCounted("{0} group is cleared:", "{0} groups are cleared:", groups.length), ...kinds];
}
