import { make, setAttributes } from "../../shared/dom.js";
import { coins, moveName } from "../../shared/game/coins.js";
import { clamp } from "../../shared/numbers.js";
import { say } from "../../shared/words.js";

/** @import { Camera } from "../../shared/board/camera.js" */
/** @import { Choice } from "./choice.js" */

/**
 * The buttons leave this many CSS pixels free at the top and the bottom, for the markers of picked
 * coins.
 */
const EDGE = 42;

/** The targets are a button over each stack, which shows what the chosen type would score there. */
export class Targets {
  element = make("div", { id: "targets", hidden: true });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** The scores that the buttons show. @type {number[] | undefined} */
  #scores;

  /**
   * @param {(stack: number) => void} chosen
   * @param {(stack: number | undefined) => void} hovered
   * @param {(stack: number) => void} focused Called when the Tab key reaches a button.
   */
  constructor(chosen, hovered, focused) {
    this.chosen = chosen;
    this.hovered = hovered;
    this.focused = focused;
  }

  /** @param {Choice | undefined} choice @param {Camera} camera */
  show(choice, camera) {
    this.element.hidden = !choice || choice.picked.length === 0;
    if (!choice || this.element.hidden) return;
    if (choice.scores !== this.#scores) this.#label(choice);
    const { area, cell, showsAll } = camera;
    this.element.style.setProperty("--cell", `${cell}px`);
    this.element.classList.toggle("narrow", cell < 30);
    this.#buttons.forEach((button, stack) => {
      const [x, top] = [camera.x(stack), camera.y(choice.board.coins[stack].length)];
      button.hidden = x < area.left || x > area.right;
      if (button.hidden) return;
      const beyond = !showsAll && (top < 0 || top > area.bottom);
      const y = beyond ? clamp(top, EDGE, area.bottom - EDGE) : Math.max(top, 14);
      button.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
      button.classList.toggle("beyond", beyond);
      button.classList.toggle("aimed", stack === choice.target);
      // Enter presses the button that has the focus, so only the highlighted one may keep it.
      if (stack !== choice.target) button.blur();
    });
  }

  /** @param {Choice} choice */
  #label({ scores, type = 0 }) {
    this.#scores = scores;
    this.#buttons = scores.map((score, stack) => {
      const button = make("button", { type: "button", "data-stack": stack + 1 });
      const kind = score === 0 ? "invalid" : score < 100 ? "short" : "long";
      const move = moveName({ type: coins[type].letter, stack: stack + 1 });
      const title = () =>
        score === 0 ? say("{0} is not valid", move) : say("{0} scores {1}", move, score);
      setAttributes(button, { class: kind, title, "aria-label": title });
      button.append(score === 0 ? "×" : String(score));
      button.addEventListener("click", () => this.chosen(stack));
      button.addEventListener("pointermove", () => this.hovered(stack));
      button.addEventListener("focus", () => {
        if (button.matches(":focus-visible")) this.focused(stack);
      });
      button.addEventListener("pointerleave", () => this.hovered(undefined));
      return button;
    });
    this.element.replaceChildren(...this.#buttons);
  }
}
