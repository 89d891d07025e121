import { find, freshContext, onDrag } from "../dom.js";
import { runningTotals } from "../game/timeline.js";
import { clamp, counted, grouped } from "../numbers.js";

/** @import { Timeline } from "../game/timeline.js" */
/** @import { Theme } from "../theme.js" */

/** CSS pixels at each side, so that a round lies above its place on the scrubber. */
const INSET = 8;

/** The score: a bar for each round, and a line for the total. */
export class Chart {
  canvas = find("chart", HTMLCanvasElement);
  #width = 0;
  /** All that its last picture depended on. */
  #painted = "";

  /** @param {Timeline} timeline @param {Theme} theme @param {(round: number) => void} chosen */
  constructor(timeline, theme, chosen) {
    this.timeline = timeline;
    this.theme = theme;
    const { comparison } = timeline.game;
    this.parting = comparison?.parting ?? null;
    const rival = comparison?.referee_scores.slice(0, timeline.roundCount) ?? [];
    this.refereeTotals = this.parting === null ? [] : runningTotals(rival);
    onDrag(this.canvas, (event) => chosen(this.#roundAt(event.offsetX)));
    this.canvas.addEventListener("pointermove", (event) => this.#describe(event.offsetX));
  }

  /** @param {number} current The round being shown. */
  paint(current) {
    this.#width = this.canvas.clientWidth;
    const state = String([current, this.#width, this.theme.dark, devicePixelRatio]);
    if (state === this.#painted) return;
    this.#painted = state;

    const context = freshContext(this.canvas);
    const { colours } = this.theme;
    const { roundCount, totals } = this.timeline;
    const floor = this.canvas.clientHeight - 1;
    const bars = this.#bars();

    context.fillStyle = colours.target;
    const band = current < roundCount ? this.#x(1) - INSET : 0;
    context.fillRect(this.#x(current) - 1, 0, band + 2, floor);
    for (const { first, width, height } of bars) {
      const gap = width > 4 ? Math.min(width * 0.12, 3) : 0;
      const tall = Math.max(height * floor * 0.7, 2);
      context.fillStyle = first <= current ? colours.accent : colours.faint;
      context.globalAlpha = first === current ? 0.5 : 0.26;
      context.fillRect(this.#x(first) + gap, floor - tall, width - 2 * gap, tall);
    }
    context.globalAlpha = 1;

    const top = Math.max(totals[roundCount], this.refereeTotals.at(-1) ?? 0, 1);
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
    context.stroke(line(this.refereeTotals));
    context.strokeStyle = colours.accent;
    context.setLineDash([]);
    context.stroke(line(totals));
    if (this.parting !== null) {
      context.fillStyle = colours.alarm;
      context.fill(new Path2D(`M${this.#x(this.parting) - 6} 0h12l-5 8V${floor}h-2V8z`));
    }
  }

  /**
   * Rounds share a bar where they are too many for the width, and it shows the best of them.
   * Heights go by the square root, so that one avalanche does not flatten the rest.
   */
  #bars() {
    const { rounds } = this.timeline.game;
    const step = Math.ceil((3 * rounds.length) / Math.max(this.#width, 1));
    const bars = [];
    for (let first = 0; first < rounds.length; first += step) {
      const scores = rounds.slice(first, first + step).map((round) => round.score);
      const width = this.#x(first + scores.length) - this.#x(first);
      bars.push({ first, width, height: Math.sqrt(Math.max(...scores)) });
    }
    const tallest = Math.max(...bars.map((bar) => bar.height));
    return bars.map((bar) => ({ ...bar, height: bar.height / tallest }));
  }

  /** @param {number} x */
  #describe(x) {
    const round = this.#roundAt(x);
    const { game, totals } = this.timeline;
    const played = game.rounds.at(round);
    const tip = find("tip", HTMLElement);
    tip.textContent = played
      ? `Round ${grouped(round + 1)}: ${game.coins[played.type].letter} ${played.stack + 1} scores ${grouped(played.score)}`
      : `The end: ${counted(totals[round], "point")}`;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, this.#width - tip.offsetWidth)}px`;
  }

  /** Where a round starts. @param {number} round */
  #x(round) {
    const width = this.#width - 2 * INSET;
    return INSET + (round / Math.max(this.timeline.roundCount, 1)) * width;
  }

  /** @param {number} x */
  #roundAt(x) {
    const round = Math.floor((x - INSET) / (this.#x(1) - INSET));
    return clamp(round, 0, this.timeline.roundCount);
  }
}
