import { fill, make } from "../../shared/dom.js";
import { localised } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { orFault } from "../engine/task.js";
import { fileButton } from "./files.js";

/** @import { App } from "../app.js" */
/** @import { Ask, Source } from "../engine/calls.js" */
/** @import { Text } from "../work/work.js" */

/** The excerpt of a fault shows this many characters on each side of it. */
const CONTEXT = 14;

/**
 * A box holds one of the work's texts, which is typed, pasted or read from a file. It shows any
 * fault in that text.
 */
export class TextBox {
  #fault = make("div", { class: "fault", role: "alert" });
  /** @type {Text | undefined} */
  #shown;

  /** @param {App} app @param {"draft" | "input" | "output"} id @param {() => string} label */
  constructor(app, id, label) {
    const { work } = app;
    this.work = work;
    this.id = id;
    const attributes = { id, rows: 7, wrap: "off", spellcheck: "false", autocomplete: "off" };
    const area = (this.area = make("textarea", { ...attributes, autocapitalize: "characters" }));
    // Undo takes back a line of typing, or whatever was pasted or deleted at once.
    let run = {};
    area.addEventListener("beforeinput", ({ inputType }) => {
      const typed = /^(insert(Composition)?Text|deleteContent)/.test(inputType);
      if (!typed || area.selectionStart !== area.selectionEnd) run = {};
    });
    area.addEventListener("input", () => work.replace({ [id]: { text: area.value } }, { run }));
    const kind = id === "output" ? "transcript" : "board";
    const opener = fileButton((files) => app.open(files, kind));
    const heading = make("div", "spread", make("label", { for: id }, label), opener);
    this.element = make(
      "div",
      { class: "text-box", "data-kind": kind },
      heading,
      area,
      this.#fault,
    );
  }

  /** @returns {Source} */
  get source() {
    const { text, file } = this.work.now[this.id];
    return { text, name: file ?? (this.id === "output" ? "output" : "board") };
  }

  get empty() {
    return this.source.text.trim() === "";
  }

  /**
   * Shows the text as the work now has it. Returns whether that has changed since the last call.
   */
  show() {
    if (this.#shown === this.work.now[this.id]) return false;
    this.#shown = this.work.now[this.id];
    if (this.area.value !== this.#shown.text) this.area.value = this.#shown.text;
    this.showFault();
    return true;
  }

  /**
   * Returns the stacks of the board in the box. If the text is no board, it shows the fault.
   * @param {Ask} ask
   */
  async readBoard(ask) {
    const board = await orFault(ask("read", this.source));
    if (!(board instanceof Fault)) return board.stacks;
    this.showFault(board);
    return undefined;
  }

  goToFault() {
    this.#fault.querySelector("button")?.click();
    this.#fault.scrollIntoView({ block: "nearest" });
  }

  /** @param {Fault} [fault] */
  showFault(fault) {
    const { area } = this;
    area.setAttribute("aria-invalid", String(Boolean(fault)));
    fill(this.#fault, fault && make("p", {}, () => localised(fault.sentence)));
    if (!fault?.place) return;

    const { line, column } = fault.place;
    const lines = area.value.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    const part = (/** @type {number} */ from, /** @type {number} */ to) =>
      characters.slice(Math.max(from, 0), to).join("");
    const faultyCharacter = part(column - 1, column);
    const [before, after] = [
      part(column - 1 - CONTEXT, column - 1),
      part(column, column + CONTEXT),
    ];
    const excerpt = make(
      "button",
      { type: "button", class: "excerpt" },
      `${line} │ ${before}`,
      make("mark", {}, faultyCharacter || " "),
      after,
    );
    const select = () => {
      const start = [...lines.slice(0, line - 1), part(0, column - 1)].join("\n").length;
      area.focus();
      area.setSelectionRange(start, start + faultyCharacter.length);
      area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
    };
    excerpt.addEventListener("click", select);
    this.#fault.append(excerpt);
  }
}
