import { iconButton } from "../actions.js";
import { bestRoundAction, stepActions, viewActions } from "../controls.js";
import { fill, make } from "../dom.js";
import { icon } from "../icons.js";
import { clamp, sum } from "../numbers.js";
import { loadSetting, saveSetting } from "../storage.js";
import { say } from "../words.js";
import { Chart } from "./chart.js";
import { roundLabel } from "./round.js";
import { Slider } from "./slider.js";

/** @import { Action } from "../actions.js" */
/** @import { Stage } from "../board/stage.js" */
/** @import { Player } from "../game/player.js" */
/** @import { Theme } from "../theme.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

/** The transport is the chart, with the controls that play and step through the game. */
export class Transport {
  #speed = make(
    "select",
    { id: "speed", autocomplete: "off", title: () => say("Speed") },
    SPEEDS.map((speed) => make("option", { value: speed }, `${speed}×`)),
  );
  #refereeKey = make("li", { id: "referee-key", class: "line dashed" });

  /** @param {Player} player @param {Stage} stage @param {Theme} theme @param {number} usualSpeed */
  constructor(player, stage, theme, usualSpeed) {
    this.player = player;
    this.stage = stage;
    const goTo = (/** @type {number} */ round) => player.visit(round);
    this.chart = new Chart(player, theme, goTo);
    this.scrubber = new Slider("scrubber", () => say("Round"), goTo);

    this.#speed.value = String(
      SPEEDS.find((speed) => speed === loadSetting("speed")) ?? usualSpeed,
    );
    player.speed = Number(this.#speed.value);
    this.#speed.addEventListener("change", () => this.#shiftSpeed(0));

    const steps = stepActions(player);
    const view = [bestRoundAction(player), ...viewActions(stage)];
    /** @type {Action[]} */
    this.actions = [
      ...steps,
      { label: () => say("Slower"), keys: ["["], run: () => this.#shiftSpeed(-1) },
      { label: () => say("Faster"), keys: ["]"], run: () => this.#shiftSpeed(1) },
      ...view,
    ];
    const key = make(
      "ul",
      "chart-key",
      make("li", "bar", () => say("each round")),
      make("li", "line", () => say("total")),
      this.#refereeKey,
    );
    const controls = make(
      "div",
      "controls",
      key,
      make("div", "steps", steps.map(iconButton)),
      make("div", "view", this.#speed, view.filter((action) => action.icon).map(iconButton)),
    );
    this.element = make(
      "div",
      "card transport",
      this.chart.element,
      this.scrubber.element,
      controls,
    );
    controls.querySelector("#play")?.append(icon("pause"));
  }

  /** Shows whether the Play and Follow buttons are on. */
  showToggles() {
    const toggles = { "#play": this.player.playing, "#follow": this.stage.following };
    for (const [button, on] of Object.entries(toggles)) {
      this.element.querySelector(button)?.setAttribute("aria-pressed", String(on));
    }
  }

  /** @param {number} round */
  showRound(round) {
    const { timeline } = this.player;
    const { comparison } = timeline.game;
    this.scrubber.show(round, timeline.roundCount, () => roundLabel(timeline, round));
    this.#refereeKey.hidden = (comparison?.parting ?? null) === null;
    const total = sum(comparison?.referee_scores ?? []);
    fill(this.#refereeKey, () => say("referee ({0})", total));
  }

  /** @param {number} steps */
  #shiftSpeed(steps) {
    const box = this.#speed;
    box.selectedIndex = clamp(box.selectedIndex + steps, 0, SPEEDS.length - 1);
    this.player.speed = Number(box.value);
    saveSetting("speed", this.player.speed);
  }
}
