import { topsOf } from "../../shared/board/cells.js";
import { unpackCells } from "../../shared/game/data.js";

/** @import { Cell } from "../../shared/game/data.js" */
/** @import { Timeline } from "../../shared/game/timeline.js" */
/** @import { Calls } from "../engine/calls.js" */

/**
 * A choice holds the moves that can be played in a round, and the one that the visitor is
 * considering.
 */
export class Choice {
  /**
   * The type of coin that the visitor has chosen. There is none at first.
   * @type {number | undefined}
   */
  type;
  /**
   * The stack that the pointer or the arrow keys have chosen, from 0.
   * @type {number | undefined}
   */
  target;
  /** Whether a key or a hint chose the target. A pointer that only hovers then leaves it alone. */
  aimed = false;
  /** The cells that the camera should keep in sight. @type {Cell[]} */
  focus = [];
  /**
   * A hint or an error, which is shown in place of the usual advice.
   * @type {{ words: () => string, tone: string } | undefined}
   */
  remark;

  /** @param {Timeline} timeline @param {number} round @param {Calls["survey"][1]} survey */
  constructor(timeline, round, { types }) {
    this.game = timeline.game;
    this.round = round;
    this.board = timeline.board(timeline.starts[round]);
    this.types = types.map(({ picked, scores }) => {
      return { picked: unpackCells(picked), scores, valid: scores.some((score) => score > 0) };
    });
    this.over = !this.types.some((type) => type.valid);
    this.focus = topsOf(this.board);
  }

  get picked() {
    return this.type === undefined ? [] : this.types[this.type].picked;
  }

  get scores() {
    return this.type === undefined ? [] : this.types[this.type].scores;
  }

  /** @param {number} type */
  take(type) {
    this.type = type;
    this.aimed = false;
    this.remark = undefined;
    this.focus = this.picked.length > 0 ? this.picked : topsOf(this.board);
  }

  /** Chooses a stack, and brings its top into view. @param {number} stack */
  aim(stack) {
    this.target = stack;
    this.aimed = true;
    this.remark = undefined;
    this.focus = [topsOf(this.board)[stack]];
  }

  aimAtBest() {
    if (this.over) return;
    if (this.type === undefined) this.take(this.types.findIndex((type) => type.valid));
    this.aim(this.scores.indexOf(Math.max(...this.scores)));
  }
}
