import { iconButton, keyCap } from "../actions.js";
import { fill, make } from "../dom.js";
import { say } from "../words.js";
import { rulesAndScoring } from "./rules.js";

/** @import { Action } from "../actions.js" */

/** The help is a dialog that explains the rules, the marks on the board, and the keys. */
export class Help {
  #keys = make("dl");
  element = make("dialog", { id: "help", "aria-labelledby": "help-title" });

  /** @param {() => Action[]} offered */
  constructor(offered) {
    const dialog = this.element;
    this.offered = offered;
    /** @type {Action} */
    this.action = {
      id: "open-help",
      label: () => say("Help"),
      icon: "help",
      keys: ["?"],
      run: () => (dialog.open ? dialog.close() : this.#open()),
    };
    const close = { id: "close-help", label: () => say("Close"), run: () => dialog.close() };
    const marks = make(
      "ul",
      "mark-key",
      make("li", "picked", () => say("To be picked")),
      make("li", "active", () => say("Active")),
      make("li", "cleared", () => say("To be cleared")),
    );
    const title = make("h2", { id: "help-title" }, () => say("Help"));
    const sheet = make(
      "div",
      "sheet",
      make("div", "spread", title, iconButton({ ...close, icon: "close" })),
      rulesAndScoring(),
      make("h3", {}, () => say("Marks on the board")),
      marks,
      make("h3", {}, () => say("Keys")),
      this.#keys,
      make("p", "quiet", () =>
        say(
          "Drag or scroll a large board to look around, and pinch to zoom. Click the chart to go to a round.",
        ),
      ),
    );
    dialog.append(sheet);
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  }

  #open() {
    const actions = this.offered();
    const rows = actions.flatMap((action) => {
      const isFree = (/** @type {string} */ one) =>
        actions.find(({ keys }) => keys?.includes(one)) === action;
      const key = action.keys?.find(isFree);
      if (!key) return [];
      return [
        make("dt", {}, make("kbd", {}, action.shown ?? keyCap(key))),
        make("dd", {}, action.label),
      ];
    });
    fill(this.#keys, rows);
    this.element.showModal();
  }
}
