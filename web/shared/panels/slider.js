import { make, setAttributes, setShare } from "../dom.js";
import { onGestures } from "../gestures.js";
import { clamp } from "../numbers.js";

/** The slider's knob is this many CSS pixels wide. */
const KNOB = 16;

/**
 * A slider chooses a whole number from 0 up. It handles the pointer itself, because the browser's
 * slider would move under a finger that scrolls the page.
 */
export class Slider {
  /** @param {string} id @param {() => string} label @param {(value: number) => void} moved */
  constructor(id, label, moved) {
    const attributes = { id, type: "range", min: 0, autocomplete: "off", "aria-label": label };
    const input = (this.input = make("input", attributes));
    input.addEventListener("input", () => moved(input.valueAsNumber));
    this.element = make("div", "slider", input);
    const slide = (/** @type {{ x: number }} */ { x }) => {
      const share = clamp((x - KNOB / 2) / (input.clientWidth - KNOB), 0, 1);
      moved(Math.round(share * Number(input.max)));
    };
    onGestures(this.element, { tap: slide, drag: slide });
  }

  /** @param {number} value @param {number} most @param {() => string} text */
  show(value, most, text) {
    setAttributes(this.input, { max: most, disabled: most === 0, "aria-valuetext": text });
    this.input.value = String(value);
    setShare(this.input, value, most);
  }
}
