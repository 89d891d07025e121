import { find } from "./dom.js";
import { clamp } from "./numbers.js";

/** @import { Stage } from "./board/stage.js" */
/** @import { Player } from "./game/player.js" */
/** @import { Theme } from "./theme.js" */

/** The action of each key. Buttons name theirs in `data-action`. @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  ArrowRight: "next-wave",
  ArrowLeft: "previous-wave",
  ArrowDown: "next-round",
  ArrowUp: "previous-round",
  Home: "start",
  End: "end",
  "]": "faster",
  "[": "slower",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  PageUp: "look-up",
  PageDown: "look-down",
  d: "parting",
  f: "follow",
  t: "theme",
  "?": "help",
};

/**
 * Wires up the buttons, sliders and keys.
 * @param {Player} player
 * @param {Stage} stage
 * @param {Theme} theme
 */
export function connectControls(player, stage, theme) {
  const { timeline } = player;
  const { camera } = stage;
  const help = find("help", HTMLDialogElement);
  const speed = find("speed", HTMLSelectElement);
  const shiftSpeed = (/** @type {number} */ steps) => {
    speed.selectedIndex = clamp(speed.selectedIndex + steps, 0, speed.length - 1);
    player.speed = Number(speed.value);
  };
  const parting = timeline.game.comparison?.parting ?? null;

  /** @type {Record<string, () => void>} */
  const actions = {
    play: () => player.toggle(),
    "next-wave": () => player.step(1),
    "previous-wave": () => player.step(-1),
    "next-round": () => player.stepRound(1),
    "previous-round": () => player.stepRound(-1),
    start: () => player.jump(0),
    end: () => player.jump(timeline.last),
    faster: () => shiftSpeed(1),
    slower: () => shiftSpeed(-1),
    "zoom-in": () => camera.zoom(1.25),
    "zoom-out": () => camera.zoom(0.8),
    "look-up": () => camera.pan(camera.span.rows - 2, 0),
    "look-down": () => camera.pan(2 - camera.span.rows, 0),
    parting: () => parting !== null && player.jump(timeline.indexOf(parting)),
    follow: () => stage.toggleFollowing(),
    theme: () => theme.toggle(),
    help: () => (help.open ? help.close() : help.showModal()),
  };
  const run = (/** @type {string} */ action) => {
    actions[action]();
    player.changed();
  };

  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", ({ detail: clicks }) => {
      // A pointer does not leave the focus here, so that Space still plays and pauses.
      if (clicks > 0) button.blur();
      run(button.dataset.action ?? "");
    });
  }
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action || (help.open && action !== "help")) return;
    event.preventDefault();
    run(action);
  });
  help.addEventListener("click", (event) => event.target === help && help.close());
  speed.addEventListener("change", () => shiftSpeed(0));
  shiftSpeed(0);

  connectInputs(player);
}

/** The two sliders, and the box for a round's number. @param {Player} player */
function connectInputs(player) {
  const { timeline } = player;
  const currentRound = () => timeline.frame(player.index).round;

  /** @param {string} id @param {(value: number) => number} frameOf */
  const connectSlider = (id, frameOf) => {
    const slider = find(id, HTMLInputElement);
    slider.addEventListener("input", () => player.jump(frameOf(slider.valueAsNumber)));
    slider.addEventListener("pointerup", () => slider.blur());
  };
  connectSlider("scrubber", (round) => timeline.indexOf(round));
  connectSlider("waves", (wave) => timeline.indexOf(currentRound(), wave));

  const box = find("round", HTMLInputElement);
  box.addEventListener("focus", () => {
    if (player.playing) player.jump(player.index);
    box.select();
  });
  box.addEventListener("change", () => {
    if (box.value !== "") player.jump(timeline.indexOf(Math.trunc(box.valueAsNumber) - 1));
    box.value = String(currentRound() + 1);
  });
  box.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && box.blur());
}

/**
 * Nothing if the key belongs to the browser, or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function actionOf(event) {
  const { key, target } = event;
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut && !event.getModifierState("AltGraph")) return undefined;
  const pressing = target instanceof HTMLButtonElement && key === " ";
  const adjusting =
    target instanceof HTMLInputElement && (target.type === "number" || key.length > 1);
  if (pressing || adjusting) return undefined;
  return KEYS[key.length === 1 ? key.toLowerCase() : key];
}
