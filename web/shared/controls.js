// These actions move through a game and around its board.

import { say } from "./words.js";

/** @import { Action } from "./actions.js" */
/** @import { Stage } from "./board/stage.js" */
/** @import { Player } from "./game/player.js" */

/**
 * Returns the actions that step through a game, in the order of their buttons.
 * @param {Player} player
 * @returns {Action[]}
 */
export function stepActions(player) {
  return [
    {
      id: "start",
      label: () => say("Go to the start"),
      icon: "start",
      keys: ["Home"],
      run: () => player.visit(0),
    },
    {
      id: "previous-round",
      label: () => say("Previous round"),
      icon: "backwards",
      keys: ["ArrowUp"],
      run: () => player.stepRound(-1),
    },
    {
      id: "previous-wave",
      label: () => say("Previous wave"),
      icon: "previous",
      keys: ["ArrowLeft"],
      run: () => player.step(-1),
    },
    {
      id: "play",
      label: () => say("Play or pause"),
      icon: "play",
      keys: [" "],
      run: () => player.toggle(),
    },
    {
      id: "next-wave",
      label: () => say("Next wave"),
      icon: "next",
      keys: ["ArrowRight"],
      run: () => player.step(1),
    },
    {
      id: "next-round",
      label: () => say("Next round"),
      icon: "forwards",
      keys: ["ArrowDown"],
      run: () => player.stepRound(1),
    },
    {
      id: "end",
      label: () => say("Go to the end"),
      icon: "end",
      keys: ["End"],
      run: () => player.visit(Infinity),
    },
  ];
}

/** @param {Player} player @returns {Action} */
export function bestRoundAction(player) {
  return {
    id: "best-round",
    label: () => say("Go to the best round"),
    icon: "star",
    keys: ["b", "s"],
    run: () => player.visit(player.timeline.bestRound()),
  };
}

/** @param {Player} player @returns {Action} */
export function wrongRoundAction(player) {
  return {
    id: "to-parting",
    label: () => say("Show the wrong round"),
    keys: ["d"],
    run: () => {
      const parting = player.timeline.game.comparison?.parting ?? null;
      if (parting !== null) player.visit(parting);
    },
  };
}

/**
 * Returns the actions that zoom and scroll the board. Only those with an icon get a button.
 * @param {Stage} stage
 * @returns {Action[]}
 */
export function viewActions(stage) {
  const look = (/** @type {number} */ way) => stage.pan(way * (stage.camera.span.rows - 2), 0);
  return [
    {
      id: "zoom-out",
      label: () => say("Zoom out"),
      icon: "minus",
      keys: ["-"],
      run: () => stage.zoom(0.8),
    },
    {
      id: "zoom-in",
      label: () => say("Zoom in"),
      icon: "plus",
      keys: ["+", "="],
      run: () => stage.zoom(1.25),
    },
    {
      id: "follow",
      label: () => say("Follow the action"),
      icon: "follow",
      keys: ["f", "v"],
      run: () => stage.follow(!stage.following),
    },
    { label: () => say("Look up"), keys: ["PageUp"], run: () => look(1) },
    { label: () => say("Look down"), keys: ["PageDown"], run: () => look(-1) },
  ];
}
