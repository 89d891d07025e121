// How the pointer and the keys choose and play a move.

import { coinOf } from "../../shared/game/coins.js";
import { say } from "../../shared/words.js";
import { coinActions } from "../parts/coin_row.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Handling } from "../../shared/board/stage.js" */
/** @import { Cell, Move } from "../../shared/game/data.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {number} type */
export function take(session, type) {
  session.command((choice) => {
    choice.take(type);
    session.rest();
  });
}

/** @param {Session} session @param {Move} move */
export function playMove(session, { type, stack }) {
  take(session, coinOf(type));
  session.play(stack - 1);
}

/** Lights a stack, and leaves the view alone. @param {Session} session @param {number | undefined} stack */
export function point({ choice, viewer }, stack) {
  if (!choice || choice.target === stack) return;
  choice.target = stack;
  viewer.changed();
}

/**
 * A click on a coin takes its type, and any other click on a stack plays there. A coin can also be
 * dragged to a stack.
 * @param {Session} session
 * @returns {Handling}
 */
export function pointerHandling(session) {
  const coinAt = (/** @type {Cell} */ { row, stack }) => session.choice?.board.coins[stack].at(row);
  const takesCoin = (/** @type {Cell} */ cell) => {
    const coin = coinAt(cell);
    if (coin === undefined || coin === session.choice?.type) return false;
    take(session, coin);
    return true;
  };
  return {
    tap: (cell) => {
      if (!session.resting) session.rest();
      else if (!takesCoin(cell)) session.play(cell.stack);
    },
    drag: (cell, start) => {
      if (session.resting) takesCoin(start);
      point(session, cell.stack);
    },
    drop: (cell, start) => {
      const carried = session.resting && coinAt(start) !== undefined;
      if (carried && cell.stack !== start.stack) session.play(cell.stack);
    },
    hover: (cell) => {
      const plays = cell && [undefined, session.choice?.type].includes(coinAt(cell));
      point(session, plays ? cell.stack : undefined);
    },
  };
}

/** @param {Session} session @returns {Action[]} */
export function moveKeys(session) {
  /** Enter now means the move, whichever button was clicked last. @param {Parameters<Session["command"]>[0]} step */
  const aim = (step) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    session.viewer.stage.follow(true);
    session.command(step);
    session.command(() => session.rest());
  };
  const takeAndAim = (/** @type {number} */ type) =>
    aim((choice) => {
      choice.take(type);
      choice.aimAtBest();
    });
  const shift = (key = "") =>
    aim((choice) => {
      const { target, scores } = choice;
      if (target === undefined) choice.aimAtBest();
      else choice.aim((target + (key === "ArrowLeft" ? scores.length - 1 : 1)) % scores.length);
    });
  return [
    ...coinActions(() => say("Choose a type"), takeAndAim),
    {
      label: () => say("Choose a stack"),
      keys: ["ArrowLeft", "ArrowRight"],
      shown: "← →",
      repeats: true,
      run: shift,
    },
    { label: () => say("Play the move"), keys: ["Enter"], run: () => session.play() },
  ];
}

/** @param {Session} session @returns {Action[]} */
export function gameActions(session) {
  return [
    {
      id: "undo",
      label: () => say("Undo"),
      icon: "undo",
      keys: ["z", "Ctrl+z"],
      repeats: true,
      run: () => session.step(-1),
    },
    {
      id: "redo",
      label: () => say("Redo"),
      icon: "redo",
      keys: ["r", "Ctrl+y", "Ctrl+Shift+z"],
      repeats: true,
      run: () => session.step(1),
    },
    { id: "hint", label: () => say("Hint"), icon: "bulb", keys: ["h"], run: () => session.hint() },
    {
      id: "finish",
      label: () => say("Let the referee finish"),
      icon: "end",
      keys: ["l"],
      run: () => session.finish(),
    },
  ];
}
