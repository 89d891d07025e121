import { changeDetector, clearedContext, fill, make } from "../dom.js";
import { moveName } from "../game/coins.js";
import { runningTotals } from "../game/timeline.js";
import { onGestures } from "../gestures.js";
import { clamp } from "../numbers.js";
import { say, sayCounted } from "../words.js";

/** @import { Timeline } from "../game/timeline.js" */
/** @import { Theme } from "../theme.js" */

/**
 * The chart leaves this many CSS pixels at each side, so that a round lies above its place on the
 * scrubber.
 */
const INSET = 8;
/**
 * A bar's width is between `bar` and `wide`. A click or a touch finds a narrow bar from the given
 * distance.
 */
const PIXELS = { bar: 4, wide: 28, click: 3, touch: 12 };

/** The chart of the score has a bar for each round, and a line for the total. */
export class Chart {
  canvas = make("canvas", {
    id: "chart",
    role: "img",
    "aria-label": () => say("The score, round by round"),
  });
  #tip = make("p", { id: "tip" });
  element = make("div", "plot", this.canvas, this.#tip);
  #hasChanged = changeDetector();

  /**
   * @param {{ timeline: Timeline }} player
   * @param {Theme} theme
   * @param {(round: number) => void} chosen
   */
  constructor(player, theme, chosen) {
    this.player = player;
    this.theme = theme;
    onGestures(this.canvas, {
      tap: ({ x }, touch) => chosen(this.#roundAt(x, touch ? PIXELS.touch : PIXELS.click)),
      drag: ({ x }) => chosen(this.#roundAt(x, 0)),
      hover: (at) => at && this.#describe(at.x),
    });
  }

  /** @param {number} current The round being shown. */
  paint(current) {
    const { game, roundCount, totals } = this.player.timeline;
    const { clientWidth, clientHeight } = this.canvas;
    const state = [game, current, clientWidth, clientHeight, this.theme.dark, devicePixelRatio];
    if (!this.#hasChanged(...state)) return;

    const context = clearedContext(this.canvas);
    const { colours } = this.theme;
    const floor = clientHeight - 1;
    const bars = this.#bars();
    const parting = game.comparison?.parting ?? null;
    const rival = parting === null ? undefined : game.comparison?.referee_scores;
    const refereeTotals = rival ? runningTotals(rival.slice(0, roundCount)) : [];

    context.fillStyle = colours.target;
    const band = current < roundCount ? this.#x(1) - INSET : 0;
    context.fillRect(this.#x(current) - 2, 0, band + 4, floor);

    const top = Math.max(totals[roundCount], refereeTotals.at(-1) ?? 0, 1);
    const line = (/** @type {number[]} */ scores) => {
      const path = new Path2D();
      for (const round of [...bars.map((bar) => bar.first), roundCount]) {
        if (round < scores.length) {
          path.lineTo(this.#x(round), floor - (scores[round] / top) * (floor - 6));
        }
      }
      return path;
    };
    context.lineWidth = 2;
    context.lineJoin = "round";
    context.strokeStyle = colours.ink;
    context.setLineDash([4, 4]);
    context.stroke(line(refereeTotals));
    context.strokeStyle = colours.accent;
    context.setLineDash([]);
    context.stroke(line(totals));

    // The bars are drawn over the line, which would hide a narrow bar where it climbs. A bar's
    // height follows the square root of its score, so that one huge round does not flatten the
    // rest.
    const highest = Math.max(...bars.map((bar) => bar.score));
    context.fillStyle = colours.gold;
    for (const { first, left, width, score } of bars) {
      const gap = width > 2 * PIXELS.bar ? Math.max(width * 0.12, (width - PIXELS.wide) / 2) : 0.25;
      const tall = Math.max(Math.sqrt(score / highest) * floor * 0.8, 2);
      context.globalAlpha = width > 2 * PIXELS.bar ? (first <= current ? 0.55 : 0.3) : 1;
      context.fillRect(left + gap, floor - tall, width - 2 * gap, tall);
    }
    context.globalAlpha = 1;
    if (parting !== null) {
      context.fillStyle = colours.alarm;
      context.fill(new Path2D(`M${this.#x(parting) - 6} 0h12l-5 8V${floor}h-2V8z`));
    }
  }

  /**
   * Returns the bars. If there are too many rounds for the width, several share a bar, which shows
   * the best of them.
   */
  #bars() {
    const { timeline } = this.player;
    const { rounds } = timeline.game;
    const count = Math.min(rounds.length, Math.floor(this.#span() / PIXELS.bar));
    const width = this.#span() / count;
    return Array.from({ length: count }, (_, bar) => {
      const [first, past] = [bar, bar + 1].map((at) => Math.floor((at * rounds.length) / count));
      const round = timeline.bestRound(first, past);
      return { first, round, score: rounds[round].score, left: INSET + bar * width, width };
    });
  }

  /**
   * Returns the round of the wide bar at `x`, or of the tallest narrow bar within `reach` of it.
   * @param {number} x
   * @param {number} reach
   */
  #roundAt(x, reach) {
    const bars = this.#bars();
    const near = bars.filter(({ left, width }) => {
      const slack = width > 2 * PIXELS.bar ? 0 : reach;
      return x >= left - slack && x < left + width + slack;
    });
    if (near.length === 0) return x < INSET ? 0 : this.player.timeline.roundCount;
    return near.reduce((best, bar) => (bar.score > best.score ? bar : best)).round;
  }

  /** @param {number} x */
  #describe(x) {
    const round = this.#roundAt(x, PIXELS.click);
    const { game, totals } = this.player.timeline;
    const played = game.rounds.at(round);
    const tip = this.#tip;
    fill(tip, () =>
      played
        ? say("Round {0}: {1} scores {2}", round + 1, moveName(played), played.score)
        : sayCounted("The end: {0} point", "The end: {0} points", totals[round]),
    );
    const room = this.canvas.clientWidth - tip.offsetWidth;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, room)}px`;
  }

  #span() {
    return Math.max(this.canvas.clientWidth - 2 * INSET, 0);
  }

  /** Returns where a round starts, in CSS pixels from the left. @param {number} round */
  #x(round) {
    return INSET + (round / Math.max(this.player.timeline.roundCount, 1)) * this.#span();
  }
}
