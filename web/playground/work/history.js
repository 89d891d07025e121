import { Slot } from "./slot.js";

/** @import { Part, Parts } from "./work.js" */

/** A step holds the values that Undo or Redo puts back. @typedef {Partial<Parts>} Step */

const MOST_STEPS = 200;
/** The storage holds this many characters of steps. Further steps last until their tab closes. */
const MOST_STORED = 500_000;

/**
 * Returns the index of the latest step that changes any of `parts`, or -1.
 * @param {Step[]} steps
 * @param {Part[]} parts
 */
export function findLatest(steps, parts) {
  return steps.findLastIndex((step) => parts.some((part) => part in step));
}

/** @param {Step} step */
export function isTooLargeToStore(step) {
  return JSON.stringify(step).length > MOST_STORED;
}

/** The history holds the steps that Undo can take back. All browser tabs add to one stored list. */
export class UndoHistory {
  /** @type {Slot<Step[]>} */
  #slot = new Slot("history");
  /**
   * The JSON of each step that was in the storage when this tab last read or wrote it.
   * @type {string[]}
   */
  #stored = [];
  /** @type {Step[]} */
  #steps = this.#slot.readOwnCopy() ?? [];

  constructor() {
    this.#slot.unsaved = this.#steps.length > 0;
  }

  /** @param {Step} step */
  push(step) {
    this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
    this.#slot.unsaved = true;
  }

  /** Adds a step, unless the history has the same one already. @param {Step} step */
  pushOnce(step) {
    const text = JSON.stringify(step);
    if (!this.#steps.some((other) => JSON.stringify(other) === text)) this.push(step);
  }

  /** @param {Part[]} parts */
  has(parts) {
    return findLatest(this.#steps, parts) >= 0;
  }

  /**
   * Removes and returns the latest step that changes any of `parts`. There must be one.
   * @param {Part[]} parts
   */
  pop(parts) {
    this.#slot.unsaved = true;
    return this.#steps.splice(findLatest(this.#steps, parts), 1)[0];
  }

  /** Adds the steps that other tabs have stored, and drops those that they have removed. */
  catchUp() {
    const stored = this.#slot.readIfChanged()?.map((step) => JSON.stringify(step));
    if (!stored) return;
    const added = [...stored];
    const kept = this.#steps.filter((step) => {
      const text = JSON.stringify(step);
      const index = added.indexOf(text);
      if (index >= 0) added.splice(index, 1);
      return index >= 0 || !this.#stored.includes(text);
    });
    this.#steps = [...kept, ...added.map((text) => JSON.parse(text))];
    this.#stored = stored;
  }

  /** Stores the latest steps if they have changed. Returns whether the storage now has them. */
  save() {
    if (!this.#slot.unsaved) return true;
    const steps = this.#steps.filter((step) => !isTooLargeToStore(step));
    let room = MOST_STORED;
    const tooOld = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
    const latest = steps.slice(tooOld + 1);
    this.#slot.write(latest);
    if (!this.#slot.unsaved) this.#stored = latest.map((step) => JSON.stringify(step));
    return !this.#slot.unsaved;
  }
}
