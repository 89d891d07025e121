import { button, iconButton } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { coins } from "../../shared/game/coins.js";
import { say } from "../../shared/words.js";
import { coinActions, coinButtons, showPressed } from "./coin_row.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Cell } from "../../shared/game/data.js" */

/** @typedef {(stacks: string[]) => string[]} Edit */

/** Below the board: paints coins by hand. */
export class Brush {
  /** One past the last coin is the eraser. */
  #coin = 0;
  /** The cell that a stroke has got to. */
  #last = "";

  /** @param {(edit: Edit) => void} edit @param {number} mostStacks @param {Action} done */
  constructor(edit, mostStacks, done) {
    const choose = (/** @type {number} */ coin) => showPressed(tools, (this.#coin = coin));
    const eraser = iconButton({
      id: "eraser",
      label: () => say("Eraser"),
      icon: "erase",
      run: () => choose(coins.length),
    });
    eraser.className = "coin-button";
    const tools = [...coinButtons(choose), eraser];
    choose(0);
    this.actions = coinActions(() => say("Choose a type"), choose);

    /** @type {Action[]} */
    const resizes = [
      {
        id: "narrow",
        label: () => say("Remove a stack"),
        icon: "minus",
        run: () => edit((all) => all.slice(0, Math.max(all.length - 1, 1))),
      },
      {
        id: "widen",
        label: () => say("Add a stack"),
        icon: "plus",
        run: () => edit((all) => [...all, ""].slice(0, mostStacks)),
      },
      {
        id: "clear",
        label: () => say("Remove all coins"),
        icon: "close",
        run: () => edit((all) => all.map(() => "")),
      },
    ];
    this.element = make(
      "div",
      "card hand",
      make("p", {}, () => say("Click or drag on the board to paint it.")),
      make("div", "coin-row", tools),
      make(
        "div",
        "buttons",
        resizes.map((action) => button(action)),
        button(done, "primary"),
      ),
    );

    const paint = (/** @type {Cell} */ cell) => edit((stacks) => this.#paint(stacks, cell));
    const stroke = (/** @type {Cell} */ cell, /** @type {Cell} */ start) => {
      if (this.#last === "") paint(start);
      const key = JSON.stringify(cell);
      if (key !== (this.#last || JSON.stringify(start))) paint(cell);
      this.#last = key;
    };
    this.handling = {
      tap: paint,
      drag: stroke,
      hover: () => (this.#last = ""),
      drop: () => (this.#last = ""),
    };
  }

  /** A coin above its stack drops onto it. @param {string[]} stacks @param {Cell} cell */
  #paint(stacks, { row, stack }) {
    const letter = coins.at(this.#coin)?.letter ?? "";
    return stacks.with(stack, stacks[stack].slice(0, row) + letter + stacks[stack].slice(row + 1));
  }
}
