import { card, fill, make } from "../../shared/dom.js";
import { mergeTable, mergeTitle } from "../../shared/panels/rules.js";
import { say } from "../../shared/words.js";
import { COURSE } from "../learn/course.js";
import { hintAction, restartAction } from "../play/input.js";
import { PlayControls } from "../play/play_controls.js";
import { Session } from "../play/session.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { App } from "../app.js" */

/** This tab teaches the rules on tiny boards, and leaves the visitor's own game as it is. */
export class CourseTab {
  name = "learn";
  #lesson = 0;
  #text = make("section", "card sheet lesson");

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const session = new Session(app.viewer, () => {});
    const run = () =>
      this.#lesson + 1 < COURSE.length ? app.go("learn", String(this.#lesson + 2)) : app.go("play");
    /** @type {Action[]} */
    const buttons = [
      restartAction(session),
      hintAction(session),
      { id: "next-lesson", label: () => say("Next"), keys: ["n"], primary: true, run },
    ];
    this.controls = new PlayControls(session, buttons, (total) => {
      const { goal } = COURSE[this.#lesson];
      if (total >= goal) return say("Well done! Press Next.");
      return say("You scored {0}, but {1} is possible. Start again.", total, goal);
    });
    this.actions = this.controls.actions;
    this.places = {
      lead: [this.#text],
      dock: [this.controls.movePanel.element],
      panel: app.menu.cards,
      side: [card("", mergeTitle, mergeTable())],
    };
  }

  enter(topic = String(this.#lesson + 1)) {
    const lesson = (this.#lesson = Number(topic) - 1 in COURSE ? Number(topic) - 1 : 0);
    const { title, text, board } = COURSE[lesson];
    const heading = make("h2", {}, () => `${lesson + 1}/${COURSE.length} · ${say(title)}`);
    const words = make("p", {}, () => say(text));
    fill(this.#text, heading, words);
    this.app.menu.show(`#learn=${lesson + 1}`);
    this.app.address.write(`#learn=${lesson + 1}`);
    this.controls.session.open({ stacks: board.split("."), moves: [], at: 0 });
    this.controls.enter();
  }

  leave() {
    this.controls.leave();
  }
}
