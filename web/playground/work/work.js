import { parseStored, readText, writeText } from "../../shared/storage.js";
import { say } from "../../shared/words.js";
import { dismiss, notify, storageWarning } from "../parts/notices.js";
import { UndoHistory, findLatest, isTooLargeToStore } from "./history.js";
import { Slot } from "./slot.js";

/** @import { Step } from "./history.js" */

/**
 * A box's text, with the name of its file until it is edited.
 * @typedef {{ text: string, file?: string }} Text
 */
/**
 * @typedef {object} KeptGame
 * @property {string} link The game, as writeLink() gives it.
 * @property {number} [since] How many rounds were played when this game replaced another.
 * @property {boolean} [borrowed] Whether the game came from a link and has only been looked at.
 */
/**
 * Each part is stored under its name, as in every release.
 * @typedef {{ game?: KeptGame, draft: Text, input: Text, output: Text }} Parts
 */
/** @typedef {keyof Parts} Part */
/** @typedef {"undo" | "redo"} Direction */

/** @type {Part[]} */
const PARTS = ["game", "draft", "input", "output"];

/**
 * The work is all that the visitor has made, with its history. The page changes it only here.
 *
 * All browser tabs share one work. Each follows the others' changes, and reads the storage again
 * before it writes. A value that it overwrites without having shown it goes into the history.
 */
export class Work {
  /** The visitor's own values. @type {Parts} */
  #values = { draft: { text: "" }, input: { text: "" }, output: { text: "" } };
  /**
   * A game from a link, which only this tab shows, in place of the visitor's.
   * @type {KeptGame | undefined}
   */
  #borrowed = parseStored(readText("sessionStorage", "borrowed"));
  #slots = Object.fromEntries(PARTS.map((part) => [part, new Slot(part)]));
  /** What other tabs have stored for the parts that this tab could not save. @type {Step} */
  #conflicts = {};
  /** The parts whose values came from another tab while this one was open. @type {Set<Part>} */
  #followed = new Set();
  #history = new UndoHistory();
  /** @type {Step[]} */
  #redo = [];
  /** The `run` of the last change. @type {unknown} */
  #run;

  /** @param {() => void} changed Called after each change, whichever tab made it. */
  constructor(changed) {
    this.changed = changed;
    for (const part of PARTS) {
      const copy = this.#slots[part].readOwnCopy();
      if (copy) this.#set({ [part]: copy });
      // Release 1.2.0 kept a borrowed game under the name of the visitor's own.
      if (copy?.borrowed) writeText("sessionStorage", part, null);
    }
    this.#read();
    this.#followed.clear();
    this.#save();
    // A page that Back brings out of the browser's memory has missed its storage events.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.catchUp());
  }

  /** The values that this tab shows. @returns {Parts} */
  get now() {
    return { ...this.#values, game: this.#borrowed ?? this.#values.game };
  }

  /** Shows what other tabs have changed, and tries again to save what the storage refused. */
  catchUp() {
    const news = this.#read();
    if (partsOf(this.#conflicts).length === 0) this.#save();
    if (news.length > 0) notify(() => say("Your work was changed in another tab."), "good");
    this.changed();
  }

  /**
   * Makes a change that can be undone.
   * @param {Step} values
   * @param {{ notice?: () => string, run?: unknown }} how The notice says what was replaced.
   *   Changes with the same `run`, such as typed letters, are undone together.
   */
  replace(values, { notice, run } = {}) {
    this.#read();
    const [parts, old] = [partsOf(values), this.#shownFor(values)];
    if (isEqual(old, values)) return this.changed();
    if (!values.game?.borrowed && (!run || run !== this.#run)) this.#remember(old);
    this.#redo = this.#redo.filter((step) => findLatest([step], parts) < 0);
    this.#run = run;
    dismiss();
    this.#commit(values);
    const takeBack = () => this.undoOrRedo("undo", parts);
    const offer = { id: "take-back", label: () => say("Undo"), run: takeBack };
    const lost = Object.values(old).some((value) => "link" in value || value.text !== "");
    if (notice && lost) notify(notice, "good", offer);
  }

  /**
   * Makes a change that loses nothing of what this tab shows, such as one more move.
   * @param {Step} values
   */
  amend(values) {
    const unseen = this.#read().filter((part) => part in values);
    for (const part of unseen) this.#history.push({ [part]: this.#values[part] });
    if (values.game && !values.game.borrowed) this.#rememberHiddenGame();
    this.#commit(values);
  }

  /**
   * Returns whether there is a step to undo or redo for any of `parts`.
   * @param {Direction} direction
   * @param {Part[]} parts
   */
  can(direction, parts) {
    if (direction === "redo") return findLatest(this.#redo, parts) >= 0;
    return this.#hidesGame(parts) || this.#history.has(parts);
  }

  /**
   * Undoes or redoes the latest step that changed any of `parts`.
   * @param {Direction} direction
   * @param {Part[]} parts
   */
  undoOrRedo(direction, parts) {
    // The visitor cannot mean a change that this tab has not shown yet.
    const unseen = this.#read().some((part) => parts.includes(part));
    if (unseen || !this.can(direction, parts)) return this.changed();
    this.#run = undefined;
    dismiss();
    if (direction === "redo") {
      const [step] = this.#redo.splice(findLatest(this.#redo, parts), 1);
      if (!step.game?.borrowed) this.#remember(this.#shownFor(step));
      this.#commit(step);
    } else if (this.#hidesGame(parts)) {
      this.#redo.push({ game: this.#borrowed });
      this.#borrowed = undefined;
      this.#commit({});
    } else {
      const step = this.#history.pop(parts);
      this.#redo.push(this.#shownFor(step));
      // A borrowed game that has come into the history is the visitor's own from then on.
      this.#commit(step.game ? { ...step, game: { ...step.game, borrowed: false } } : step);
    }
  }

  /**
   * Returns whether `parts` has the game, and a borrowed one hides the visitor's.
   * @param {Part[]} parts
   */
  #hidesGame(parts) {
    return parts.includes("game") && Boolean(this.#borrowed && this.#values.game);
  }

  /** Adds the values that a change is about to replace to the history. @param {Step} shown */
  #remember(shown) {
    if (shown.game) this.#rememberHiddenGame();
    this.#history.push(shown);
  }

  #rememberHiddenGame() {
    if (this.#hidesGame(["game"])) this.#history.push({ game: this.#values.game });
  }

  /**
   * Returns what this tab shows for each part that `step` has.
   * @param {Step} step
   * @returns {Step}
   */
  #shownFor(step) {
    return Object.fromEntries(partsOf(step).map((part) => [part, this.now[part]]));
  }

  /** @param {Step} values */
  #commit(values) {
    this.#set(values);
    this.#save();
    this.changed();
  }

  /** @param {Step} values */
  #set(values) {
    const { game } = values;
    if (game) this.#borrowed = game.borrowed ? game : undefined;
    for (const part of partsOf(values)) {
      if (part === "game" && this.#borrowed) continue;
      Object.assign(this.#values, { [part]: values[part] });
      this.#slots[part].unsaved = true;
      this.#followed.delete(part);
    }
  }

  /** Takes in what other tabs have stored. Returns the parts whose shown values have changed. */
  #read() {
    const before = this.now;
    this.#history.catchUp();
    for (const part of PARTS) {
      const value = this.#slots[part].readIfChanged();
      if (!value) continue;
      if (this.#slots[part].unsaved) {
        Object.assign(this.#conflicts, { [part]: value });
        continue;
      }
      // The other tab's step cannot reach this one if it is too large for the storage.
      const old = { [part]: this.#values[part] };
      if (!this.#followed.has(part) && isTooLargeToStore(old)) this.#history.push(old);
      Object.assign(this.#values, { [part]: value });
      this.#followed.add(part);
      this.#run = undefined;
    }
    return PARTS.filter((part) => this.now[part] !== before[part]);
  }

  /** Stores all that is unsaved, and shows the warning if the browser refuses any of it. */
  #save() {
    for (const [part, value] of Object.entries(this.#conflicts)) {
      const step = { [part]: value };
      if (!isEqual(value, this.#values[/** @type {Part} */ (part)])) this.#history.pushOnce(step);
    }
    this.#conflicts = {};
    // The history goes first: no value is overwritten until the step that brings it back is stored.
    const historySaved = this.#history.save();
    const unsaved = () => PARTS.filter((part) => this.#slots[part].unsaved && this.#values[part]);
    for (const part of unsaved()) this.#slots[part].write(this.#values[part], historySaved);
    writeText("sessionStorage", "borrowed", JSON.stringify(this.#borrowed ?? null));
    storageWarning.hidden = historySaved && unsaved().length === 0;
  }
}

/** @param {Step} step */
function partsOf(step) {
  return /** @type {Part[]} */ (Object.keys(step));
}

/** @param {unknown} a @param {unknown} b */
function isEqual(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
