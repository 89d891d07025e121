import { iconButton } from "../../shared/actions.js";
import { cellKey } from "../../shared/board/cells.js";
import { make } from "../../shared/dom.js";
import { coins } from "../../shared/game/coins.js";
import { mix } from "../../shared/numbers.js";
import { say } from "../../shared/words.js";
import { coinActions, coinButtons, showPressed } from "./coin_row.js";

/** @import { PointerHandlers } from "../../shared/board/stage.js" */
/** @import { Cell } from "../../shared/game/data.js" */

/** The brush paints coins on the board, and erases them. */
export class Brush {
  /** The type of coin to paint. The number after the last type means the eraser. */
  #coin = 0;
  /**
   * The board that the stroke under way began on, and the cells that the stroke has crossed.
   * @type {{ stacks: string[], cells: Map<string, Cell> } | undefined}
   */
  #stroke;

  /**
   * @param {() => string[] | undefined} board Returns the stacks, or undefined if the board cannot
   *   be painted now.
   * @param {(stacks: string[], finished: boolean) => void} painted
   */
  constructor(board, painted) {
    const choose = (/** @type {number} */ coin) => showPressed(tools, (this.#coin = coin));
    const erase = () => choose(coins.length);
    const eraser = iconButton({
      id: "eraser",
      label: () => say("Eraser"),
      icon: "erase",
      run: erase,
    });
    eraser.className = "coin-button";
    const tools = [...coinButtons(choose), eraser];
    choose(0);
    this.actions = coinActions(() => say("Choose a type"), choose);
    this.element = make("div", "coin-row", tools);

    /** @param {Cell} from @param {Cell} to @param {boolean} first */
    const stroke = (from, to, first) => {
      const stacks = first && board();
      if (first) this.#stroke = stacks ? { stacks, cells: new Map() } : undefined;
      if (!this.#stroke) return;
      for (const cell of cellsBetween(from, to)) this.#stroke.cells.set(cellKey(cell), cell);
      painted(this.#paint(this.#stroke), false);
    };
    const lift = () => {
      if (this.#stroke) painted(this.#paint(this.#stroke), true);
      this.#stroke = undefined;
    };
    /** @type {PointerHandlers} */
    this.pointerHandlers = { stroke, lift, tap: (cell) => (stroke(cell, cell, true), lift()) };
  }

  /**
   * Returns the board with the stroke painted on it. A coin painted above its stack drops onto it.
   * @param {{ stacks: string[], cells: Map<string, Cell> }} stroke
   */
  #paint({ stacks, cells }) {
    const board = stacks.map((stack) => [...stack]);
    for (const { row, stack } of cells.values()) {
      if (board[stack]) board[stack][row] = coins.at(this.#coin)?.letter ?? "";
    }
    return board.map((stack) => stack.join(""));
  }
}

/**
 * Returns the cells on a straight line, since a fast pointer skips cells between its events.
 * @param {Cell} from
 * @param {Cell} to
 */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.stack - from.stack), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(mix(from.row, to.row, step / steps)),
    stack: Math.round(mix(from.stack, to.stack, step / steps)),
  }));
}
