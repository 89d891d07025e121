import { card, fill, make } from "../../shared/dom.js";
import { mergeTable, mergeTitle } from "../../shared/panels/rules.js";
import { ignoreSecondTap } from "../../shared/second_tap.js";
import { say } from "../../shared/words.js";
import { COURSE, passLesson, passedLessons } from "../learn/course.js";
import { hintAction, restartAction } from "../play/input.js";
import { PlayControls } from "../play/play_controls.js";
import { Session } from "../play/session.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { App } from "../app.js" */
/** @import { Watched } from "./watch.js" */

const LAST = COURSE.length - 1;

/** This tab teaches the rules on tiny boards, and leaves the visitor's own game as it is. */
export class CourseTab {
  name = "learn";
  /** The lesson that the session holds, from 0, or -1 before the first. */
  #lesson = -1;
  #text = make("section", "card sheet lesson");

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const session = new Session(app.viewer, () => {});
    const run = () => {
      ignoreSecondTap();
      if (this.#lesson === LAST) app.go("play");
      else app.go("learn", String(this.#lesson + 2));
    };
    /** @type {Action[]} */
    const buttons = [
      restartAction(session),
      hintAction(session),
      { id: "next-lesson", label: () => say("Next"), keys: ["n"], primary: true, run },
    ];
    this.controls = new PlayControls(session, buttons, (total) => {
      const { goal } = COURSE[this.#lesson];
      if (total < goal) {
        return say("You scored {0}, but {1} is possible. Start again.", total, goal);
      }
      return this.#lesson === LAST
        ? say("Well done! That was the last lesson. Press Next for a full game.")
        : say("Well done! Press Next.");
    });
    this.actions = this.controls.actions;
    this.places = {
      lead: [this.#text],
      dock: [this.controls.movePanel.element],
      panel: app.menu.cards,
      side: [card("", mergeTitle, mergeTable())],
    };
  }

  /** @param {string} [topic] The default is the lesson last open, or else the first to pass. */
  enter(topic) {
    const { session } = this.controls;
    const unpassed = COURSE.findIndex((_, at) => !passedLessons().has(at));
    const asked = topic ? Number(topic) - 1 : this.#lesson < 0 ? unpassed : this.#lesson;
    const lesson = asked in COURSE ? asked : 0;
    const { board, goal } = COURSE[lesson];
    if (lesson !== this.#lesson) session.open({ stacks: board.split("."), moves: [], at: 0 });
    this.#lesson = lesson;
    this.#showLesson();
    this.app.address.write(`#learn=${lesson + 1}`);
    this.controls.enter(() => {
      const { choice, timeline, at } = session;
      if (!choice?.over || timeline.totals[at] < goal || passedLessons().has(lesson)) return;
      passLesson(lesson);
      this.#showLesson();
    });
  }

  leave() {
    this.controls.leave();
  }

  #showLesson() {
    const lesson = this.#lesson;
    const { title, text } = COURSE[lesson];
    const passed = passedLessons();
    const heading = () => `${lesson + 1}/${COURSE.length} · ${say(title)}`;
    const watch = make("a", { href: "#referee" }, () => say("Watch the referee’s game"));
    const finished = () => say("You have finished the course.");
    fill(
      this.#text,
      make("h2", passed.has(lesson) ? "passed" : "", heading),
      make("p", {}, () => say(text), " ", lesson === LAST && watch),
      passed.size === COURSE.length && make("p", { id: "finished" }, finished),
    );
    this.app.menu.show(`#learn=${lesson + 1}`);
  }
}

/** Returns the referee's game on the board of the last lesson. @returns {Watched} */
export function refereeOfLastLesson() {
  return {
    title: () => say("The referee"),
    request: { stacks: COURSE[LAST].board.split("."), moves: [], finish: true },
  };
}
