import { button, buttonRow } from "../../shared/actions.js";
import { wrongRoundAction } from "../../shared/controls.js";
import { fill, make } from "../../shared/dom.js";
import { Timeline } from "../../shared/game/timeline.js";
import { verdictBanner } from "../../shared/panels/verdict.js";
import { joinList, localised, mark, say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault } from "../engine/task.js";
import { TextBox } from "../parts/text_box.js";
import { showUndo, undoActions } from "../parts/undo.js";
import { transcriptOf } from "./misreading.js";

/** @import { App } from "../app.js" */
/** @import { Ask, Suspects } from "../engine/calls.js" */
/** @import { SortedFiles } from "../parts/files.js" */
/** @import { Part, Parts } from "../work/work.js" */

/** The example's output is that of a program with this misreading. */
const EXAMPLE = "least-cell-rightmost";
/** @type {Part[]} */
const PARTS = ["input", "output"];

const checking = () => say("Checking…");

/**
 * This tab finds the first wrong round of a program's output. It checks again whenever either text
 * changes.
 */
export class CheckTab {
  name = "check";
  #verdict = make("div");
  #suspects = make("section", { id: "suspects", class: "card sheet", tabindex: -1 });
  /**
   * The game that the present texts describe, once the engine has checked them.
   * @type {Timeline | undefined}
   */
  #timeline;
  #task = new Task();
  #example = new Task();

  /** @param {App} app */
  constructor(app) {
    const { player, transport, round, ranking } = app.viewer;
    this.app = app;
    this.board = new TextBox(app, "input", () => say("The board"));
    this.output = new TextBox(app, "output", () => say("The program’s output"));
    const undo = undoActions((direction) => app.work.undoOrRedo(direction, PARTS));
    const example = () => this.#example.run(checking, (ask) => this.#giveExample(ask));
    const check = () => this.#check(true);
    const buttons = buttonRow([
      { id: "check", label: () => say("Check the output"), primary: true, run: check },
      { id: "example", label: () => say("An example"), run: example },
      ...undo,
    ]);
    this.form = make("form", "card sheet answer", this.board.element, this.output.element, buttons);
    this.actions = [...undo, ...transport.actions, wrongRoundAction(player)];
    this.places = {
      lead: [this.#verdict],
      caption: [round.element],
      dock: [transport.element],
      panel: [this.form, this.#suspects],
      side: [ranking.element],
    };
  }

  enter() {
    if (!this.#showTexts() && this.#timeline) this.#show(this.#timeline);
    else this.#check(false);
  }

  leave() {
    this.#task.cancel();
    this.#example.cancel();
  }

  refresh() {
    if (this.#showTexts()) this.#check(false);
  }

  /** @param {SortedFiles} files */
  open({ board, transcript }) {
    this.#replace({
      ...(board && { input: { text: board.text, file: board.name } }),
      ...(transcript && { output: { text: transcript.text, file: transcript.name } }),
    });
  }

  /** Brings the form up to date with the work. Returns whether either text has changed. */
  #showTexts() {
    showUndo(this.form, (direction) => this.app.work.can(direction, PARTS));
    return [this.board.show(), this.output.show()].includes(true);
  }

  /** @param {Ask} ask */
  async #giveExample(ask) {
    const misreading = this.app.about.misreadings.findIndex(({ name }) => name === EXAMPLE);
    const { stacks, rounds } = await ask("misread", { misreading, held: true });
    const { text } = await ask("write", { stacks, moves: [] });
    this.#replace({ input: { text }, output: { text: transcriptOf(rounds).join("\n") } });
  }

  /** @param {Partial<Parts>} texts */
  #replace(texts) {
    this.app.work.replace(texts, { notice: () => say("The text was replaced.") });
    this.#check(true);
  }

  /** @param {boolean} asked Whether the verdict or the fault is brought into view. */
  #check(asked) {
    const { board, output } = this;
    const { viewer } = this.app;
    /** @param {string} status @param {TextBox} [faulty] */
    const tell = (status, faulty) => {
      const words = () => say(status);
      fill(this.#verdict, make("p", { id: "status", class: "banner", role: "status" }, words));
      if (asked) faulty?.goToFault();
    };
    this.#timeline = undefined;
    fill(this.#suspects);
    output.showFault();
    viewer.showBoard();
    this.#task.cancel();
    if (board.empty) return tell(mark("Paste a board and an output, or drop their files."));

    tell(mark("Checking…"));
    const work = async (/** @type {Ask} */ ask) => {
      const stacks = await board.readBoard(ask);
      if (!stacks) return tell(mark("The board cannot be read."), board);
      viewer.showBoard(stacks);
      if (output.empty) return tell(mark("The output is empty. Paste it, or drop its file."));
      const game = await orFault(ask("check", { stacks, ...output.source }));
      if (game instanceof Fault) {
        output.showFault(game);
        return tell(mark("The output cannot be read."), output);
      }
      const { comparison, suspects } = game;
      const pointer = suspects?.found.length ? this.#suspectsButton() : undefined;
      fill(this.#verdict, comparison && verdictBanner(comparison, viewer.player, pointer));
      if (suspects) this.#list(suspects);
      this.#show((this.#timeline = new Timeline(game)));
      if (asked) viewer.reveal();
    };
    this.#task.run(checking, work, () => tell(mark("The check was stopped before its end.")));
  }

  /** Returns a button that leads to the misreadings, which a small window has out of sight. */
  #suspectsButton() {
    const run = () => {
      this.#suspects.scrollIntoView({ block: "nearest" });
      this.#suspects.focus();
    };
    return button({ id: "to-suspects", label: () => say("See the possible cause"), run }, "small");
  }

  /** Shows the first wrong round. @param {Timeline} timeline */
  #show(timeline) {
    this.app.viewer.load(timeline, timeline.indexOf(timeline.game.comparison?.parting ?? 0));
    timeline.prepare();
  }

  /** @param {Suspects} suspects */
  #list({ heading, other_side: otherSide, found, untried }) {
    const { misreadings } = this.app.about;
    const fitting = found.flatMap((one) => misreadings.filter(({ name }) => name === one));
    const items = fitting.map(({ name, belief, rule }) => {
      const link = make("a", { href: `#misreading=${name}` }, () => localised(belief));
      const truth = make("span", "quiet", () => say("The rule: {0}", localised(rule)));
      return make("p", {}, link, truth);
    });
    const alike = () => say("But on this board, a real mistake gives the same output:");
    if (otherSide && items.length > 1) items.splice(1, 0, make("p", {}, alike));
    const skipped = () => say("Too slow to try on this board: {0}.", joinList(untried));
    const title = make("p", {}, () => localised(heading));
    fill(this.#suspects, title, items, untried.length > 0 && make("p", "quiet", skipped));
  }
}
