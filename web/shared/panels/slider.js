import { make, set } from "../dom.js";

/** A whole number from 0 up. */
export class Slider {
  /** @param {string} id @param {() => string} label @param {(value: number) => void} moved */
  constructor(id, label, moved) {
    const attributes = { id, type: "range", min: 0, autocomplete: "off", "aria-label": label };
    this.element = make("input", attributes);
    this.element.addEventListener("input", () => moved(this.element.valueAsNumber));
  }

  /** @param {number} value @param {number} most @param {() => string} text */
  show(value, most, text) {
    set(this.element, { max: most, disabled: most === 0, "aria-valuetext": text });
    this.element.value = String(value);
    this.element.style.setProperty("--share", `${most === 0 ? 0 : (100 * value) / most}%`);
  }
}
