import { fill, make, setAttributes } from "../dom.js";
import { moveName } from "../game/coins.js";
import { withCommas } from "../numbers.js";
import { localisedSentence, mark, say, sayCounted, sayWithElements } from "../words.js";
import { Slider } from "./slider.js";
import { describeFrame } from "./story.js";

/** @import { Frame } from "../game/frame.js" */
/** @import { Player } from "../game/player.js" */
/** @import { Timeline } from "../game/timeline.js" */

/**
 * Returns a label such as "Round 2 of 3" or "The end".
 * @param {Timeline} timeline
 * @param {number} round
 */
export function roundLabel({ game, roundCount }, round) {
  if (round < roundCount) return say("Round {0} of {1}", round + 1, roundCount);
  return game.end.ranking.count > 0 ? say("Round {0}", round + 1) : say("The end");
}

/** This panel says where a frame lies in the game, and what happens in it. */
export class RoundPanel {
  #box = make("input", {
    id: "round",
    type: "number",
    min: 1,
    autocomplete: "off",
    "aria-label": () => say("Round"),
  });
  #count = make("span");
  #picker = make("span", {}, () =>
    sayWithElements(mark("Round {0} of {1}"), this.#box, this.#count),
  );
  #end = make("span", { id: "the-end" });
  #score = make("p", { id: "round-score", class: "quiet" });
  #step = make("b", { id: "step" });
  #gain = make("b", { id: "gain" });
  #flag = make("p", { id: "parting-flag" });
  story = make("div", { id: "story" });

  /** @param {Player} player */
  constructor(player) {
    const box = this.#box;
    const round = () => player.timeline.frame(player.index).round;
    const label = () => say("Wave");
    this.waves = new Slider("waves", label, (wave) => player.visit(round(), wave));
    box.addEventListener("focus", () => {
      if (player.playing) player.toggle();
      box.select();
    });
    box.addEventListener("change", () => {
      if (box.value !== "") player.visit(Math.trunc(box.valueAsNumber) - 1);
      box.value = String(round() + 1);
    });
    box.addEventListener("blur", () => (box.value = String(round() + 1)));
    box.addEventListener("keydown", (event) => {
      if (["Enter", "Escape"].includes(event.key)) box.blur();
    });
    this.element = make(
      "section",
      "card now",
      make("div", "spread", make("h2", {}, this.#picker, this.#end), this.#score),
      this.waves.element,
      make("div", "spread", this.#step, this.#gain),
      make("div", "telling", this.story, this.#flag),
    );
  }

  /** @param {Timeline} timeline @param {Frame} frame */
  show(timeline, frame) {
    const { game, roundCount, totals } = timeline;
    const { round, wave, played, score, gain } = frame;
    const waves = played?.waves.length ?? 0;
    const step = () => {
      if (!played) return sayCounted("{0} point", "{0} points", totals[round]);
      return wave === 0 ? say("The move") : say("Wave {0} of {1}", wave, waves);
    };

    setAttributes(this.#box, { max: roundCount });
    this.#box.value = String(round + 1);
    this.#box.style.width = `${String(roundCount).length + 1.2}ch`;
    fill(this.#count, withCommas(roundCount));
    this.#picker.hidden = !played;
    this.#end.hidden = Boolean(played);
    fill(this.#end, () => roundLabel(timeline, round));
    fill(
      this.#score,
      played && `${moveName(played)} · ${withCommas(score)}/${withCommas(played.score)}`,
    );
    this.waves.show(wave, waves, step);
    fill(this.#step, step);
    fill(this.#gain, gain > 0 && `+${withCommas(gain)}`);
    fill(this.story, () => describeFrame(timeline, frame));

    const fault = game.comparison?.parting === round ? game.comparison.fault : null;
    this.#flag.hidden = !fault;
    // If no move is played, the frame's description has already given the fault.
    fill(
      this.#flag,
      () => fault && (played ? localisedSentence(fault) : say("Not the referee’s game.")),
    );
  }
}
