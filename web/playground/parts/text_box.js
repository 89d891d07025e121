import { fill, make } from "../../shared/dom.js";
import { recall } from "../../shared/storage.js";
import { said } from "../../shared/words.js";
import { fileButton, onDroppedFiles } from "./files.js";
import { keepWork } from "./notices.js";

/** @import { Source } from "../engine/calls.js" */
/** @import { Fault } from "../engine/engine.js" */

/** Characters that are shown on each side of a fault. */
const CONTEXT = 14;

/** Text that is typed, pasted or read from a file. It outlives a reload, and shows its fault. */
export class TextBox {
  /** Called when the visitor changes the text. */
  edited = () => {};
  #fault = make("div", { class: "fault", role: "alert" });
  /** The file that the text came from. @type {string | undefined} */
  #file;

  /**
   * @param {string} id
   * @param {() => string} label
   * @param {string} name What messages call text that came from no file.
   * @param {(sources: Source[]) => void} opened
   */
  constructor(id, label, name, opened) {
    this.name = name;
    const attributes = { id, rows: 7, wrap: "off", spellcheck: "false", autocomplete: "off" };
    this.area = make("textarea", { ...attributes, autocapitalize: "characters" });
    this.area.value = recall(id)?.text ?? "";
    this.#file = recall(id)?.file;
    this.area.addEventListener("input", () => {
      this.#keep();
      this.edited();
    });
    const heading = make("div", "spread", make("label", { for: id }, label), fileButton(opened));
    this.element = make("div", "text-box", heading, this.area, this.#fault);
    onDroppedFiles(this.element, opened);
  }

  /** @returns {Source} */
  get source() {
    return { text: this.area.value, name: this.#file ?? this.name };
  }

  /** @param {{ text: string, name?: string }} source */
  replace({ text, name }) {
    this.area.value = text;
    this.#file = name;
    this.#keep();
    this.showFault();
  }

  /** @param {Fault} [fault] @param {boolean} go Whether the cursor goes to its place. */
  showFault(fault, go = false) {
    const { area } = this;
    area.setAttribute("aria-invalid", String(Boolean(fault)));
    fill(this.#fault, fault && make("p", {}, () => said(fault.sentence)));
    if (!fault?.place) return;

    const { line, column } = fault.place;
    const lines = area.value.split("\n");
    const characters = [...(lines[line - 1] ?? "")];
    const part = (/** @type {number} */ from, /** @type {number} */ to) =>
      characters.slice(Math.max(from, 0), to).join("");
    const culprit = part(column - 1, column);
    const [before, after] = [
      part(column - 1 - CONTEXT, column - 1),
      part(column, column + CONTEXT),
    ];
    const excerpt = make(
      "button",
      { type: "button", class: "excerpt" },
      `${line} │ ${before}`,
      make("mark", {}, culprit || " "),
      after,
    );
    const select = () => {
      const start = [...lines.slice(0, line - 1), part(0, column - 1)].join("\n").length;
      area.focus();
      area.setSelectionRange(start, start + culprit.length);
      area.scrollTop = (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2;
    };
    excerpt.addEventListener("click", select);
    this.#fault.append(excerpt);
    if (go) select();
  }

  #keep() {
    if (this.area.value === "") this.#file = undefined;
    keepWork(this.area.id, { text: this.area.value, file: this.#file });
  }
}
