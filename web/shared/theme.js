import { loadSetting, saveSetting } from "./storage.js";

const COLOUR_NAMES = /** @type {const} */ ([
  "ink",
  "faint",
  "lane",
  "target",
  "surface",
  "accent",
  "active",
  "gold",
  "alarm",
]);

/** The theme is light or dark. It also reads the style sheet's colours, for drawing on canvases. */
export class Theme {
  colours = /** @type {Record<typeof COLOUR_NAMES[number], string>} */ ({});
  dark = false;
  font = getComputedStyle(document.body).fontFamily;
  #system = matchMedia("(prefers-color-scheme: dark)");
  /**
   * Whether the reader has chosen the dark theme. A choice overrides the system's setting.
   * @type {boolean | undefined}
   */
  #chosen = loadSetting("dark");

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.#system.addEventListener("change", () => this.#apply());
    this.#apply();
  }

  toggle() {
    this.#chosen = !this.dark;
    saveSetting("dark", this.#chosen);
    this.#apply();
  }

  #apply() {
    this.dark = this.#chosen ?? this.#system.matches;
    document.documentElement.dataset.theme = this.dark ? "dark" : "light";
    const style = getComputedStyle(document.documentElement);
    for (const name of COLOUR_NAMES) this.colours[name] = style.getPropertyValue(`--${name}`);
    this.changed();
  }
}
