import { parseStored, readText, writeText } from "../../shared/storage.js";

/**
 * A slot is one name in the storage that all browser tabs share. It remembers the text that it last
 * read or wrote there, and so can tell when another tab has written.
 * @template Value
 */
export class Slot {
  /** Whether this tab has a value that the shared storage lacks. */
  unsaved = false;
  /** @type {string | null} */
  #seen = null;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * Returns the copy that this tab kept for itself before a reload. Releases up to 1.2.0 kept one
   * at every change, and later ones only when the shared storage refuses the value.
   * @returns {Value | undefined}
   */
  readOwnCopy() {
    return parseStored(readText("sessionStorage", this.name));
  }

  /** Returns the stored value if this tab has not seen it yet. @returns {Value | undefined} */
  readIfChanged() {
    const text = readText("localStorage", this.name);
    if (text === this.#seen) return undefined;
    this.#seen = text;
    this.unsaved ||= text === null;
    return parseStored(text);
  }

  /**
   * Stores a value for all tabs if that is allowed and possible, or else for this tab.
   * @param {Value} value
   */
  write(value, mayShare = true) {
    const text = JSON.stringify(value);
    this.unsaved = !(mayShare && writeText("localStorage", this.name, text));
    if (!this.unsaved) this.#seen = text;
    // If the new copy does not fit either, an older one must not come back at a reload.
    writeText("sessionStorage", this.name, null);
    if (this.unsaved) writeText("sessionStorage", this.name, text);
  }
}
