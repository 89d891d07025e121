const COLOUR_NAMES = /** @type {const} */ ([
  "ink",
  "faint",

  "lane",
  "target",
  "surface",
  "accent",
  "active",

  "alarm",
]);

/** Light or dark, and the style sheet's colours for what is drawn on a canvas. */
export class Theme {
  colours = /** @type {Record<typeof COLOUR_NAMES[number], string>} */ ({});
  dark = false;
  font = getComputedStyle(document.body).fontFamily;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    const system = matchMedia("(prefers-color-scheme: dark)");
    system.addEventListener("change", () => this.#choose(system.matches));
    this.#choose(system.matches);
  }

  toggle() {
    this.#choose(!this.dark);
  }

  /** @param {boolean} dark */
  #choose(dark) {
    this.dark = dark;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    const style = getComputedStyle(document.documentElement);
    for (const name of COLOUR_NAMES) this.colours[name] = style.getPropertyValue(`--${name}`);
    this.changed();
  }
}
