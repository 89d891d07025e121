// These functions let the pointer and the keys choose and play a move.

import { ignoreSecondTap } from "../../shared/second_tap.js";
import { say } from "../../shared/words.js";
import { coinActions } from "../parts/coin_row.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { PointerHandlers } from "../../shared/board/stage.js" */
/** @import { Cell } from "../../shared/game/data.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {number} type */
export function take(session, type) {
  session.command((choice) => {
    choice.take(type);
    session.skipAnimation();
  });
}

/**
 * Highlights the stack under the pointer without moving the camera.
 * @param {Session} session
 * @param {number | undefined} stack
 */
export function highlightStack({ choice, viewer }, stack) {
  if (!choice || choice.aimed || choice.target === stack) return;
  choice.target = stack;
  viewer.changed();
}

/**
 * A click on a coin chooses its type, and a click above a stack plays that type there. A coin can
 * also be dragged to a stack.
 * @param {Session} session
 * @returns {PointerHandlers}
 */
export function playPointerHandlers(session) {
  const coinAt = (/** @type {Cell} */ { row, stack }) => session.choice?.board.coins[stack].at(row);
  return {
    tap: (cell) => {
      const coin = coinAt(cell);
      if (!session.resting) {
        session.skipAnimation();
        ignoreSecondTap();
      } else if (coin !== undefined) take(session, coin);
      else if (session.choice?.type !== undefined) session.play(cell.stack);
    },
    drag: (cell, start) => {
      const coin = session.resting ? coinAt(start) : undefined;
      const { type, aimed } = session.choice ?? {};
      if (coin !== undefined && (coin !== type || aimed)) take(session, coin);
      highlightStack(session, cell.stack);
    },
    drop: (cell, start) => {
      const carried = session.resting && coinAt(start) !== undefined;
      if (carried && cell.stack !== start.stack) session.play(cell.stack);
    },
    hover: (cell) => {
      const plays = cell && coinAt(cell) === undefined && session.choice?.type !== undefined;
      highlightStack(session, plays ? cell.stack : undefined);
    },
  };
}

/** @param {Session} session @returns {Action[]} */
export function moveKeys(session) {
  /**
   * Runs a step of choosing a move. It takes the focus from any button, so that Enter plays the
   * move.
   * @param {Parameters<Session["command"]>[0]} step
   */
  const aim = (step) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    session.viewer.reveal();
    session.command(step);
    session.command(() => session.skipAnimation());
  };
  const takeAndAim = (/** @type {number} */ type) =>
    aim((choice) => {
      choice.take(type);
      choice.aimAtBest();
    });
  const shift = (key = "") =>
    aim((choice) => {
      const { target, scores } = choice;
      if (target === undefined || scores.length === 0) choice.aimAtBest();
      else choice.aim((target + (key === "ArrowLeft" ? scores.length - 1 : 1)) % scores.length);
    });
  return [
    ...coinActions(() => say("Choose a type"), takeAndAim),
    {
      label: () => say("Choose a stack"),
      keys: ["ArrowLeft", "ArrowRight"],
      shown: "← →",
      run: shift,
    },
    { label: () => say("Play the move"), keys: ["Enter"], run: () => session.play() },
  ];
}

/** @param {Session} session @returns {Action} */
export function hintAction(session) {
  return {
    id: "hint",
    label: () => say("Hint"),
    icon: "bulb",
    keys: ["h"],
    run: () => session.hint(),
  };
}

/** @param {Session} session @returns {Action} */
export function restartAction(session) {
  const run = () => session.command((_, ask) => session.step(-Infinity, ask));
  return { id: "restart", label: () => say("Start again"), icon: "start", run };
}
