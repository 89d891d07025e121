import { button } from "../../shared/actions.js";
import { partingAction } from "../../shared/controls.js";
import { fill, make } from "../../shared/dom.js";
import { stillGame } from "../../shared/game/data.js";
import { Timeline } from "../../shared/game/timeline.js";
import { verdictBanner } from "../../shared/panels/verdict.js";
import { said, say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault } from "../engine/task.js";
import { boardFirst } from "../parts/pairs.js";
import { TextBox } from "../parts/text_box.js";
import { transcriptOf } from "./learn.js";

/** @import { App } from "../app.js" */
/** @import { Ask, Source, Suspects } from "../engine/calls.js" */

/** The example's output is that of a program with this misreading. */
const EXAMPLE = "least-cell-rightmost";

/** Finds the first wrong round of a program's output. */
export class CheckTab {
  name = "check";
  // TRANSLATORS: The tab in which a program's output is checked.
  label = () => say("Check");
  #findings = make("div", { id: "findings", class: "lead" });
  /** @type {Timeline | undefined} */
  #timeline;
  #task = new Task();

  /** @param {App} app */
  constructor(app) {
    const { player, transport, round, ranking } = app.viewer;
    this.app = app;
    /** @type {TextBox} */
    this.board = new TextBox(
      "input",
      () => say("The board"),
      "board",
      (files) => this.open(files, this.board),
    );
    /** @type {TextBox} */
    this.output = new TextBox(
      "output",
      () => say("The program’s output"),
      "output",
      (files) => this.open(files, this.output),
    );
    this.board.edited = this.output.edited = () => {
      this.#task.cancel();
      fill(this.#findings);
    };
    const buttons = [
      button(
        { id: "check", label: () => say("Check the output"), run: () => this.#run() },
        "primary",
      ),
      button({
        id: "example",
        label: () => say("An example"),
        run: () => this.#run((ask) => this.#example(ask)),
      }),
    ];
    this.actions = [...transport.actions, partingAction(player)];
    this.panel = [
      make(
        "section",
        "card lead answer",
        this.board.element,
        this.output.element,
        make("div", "buttons", buttons),
      ),
      this.#findings,
    ];
    this.dock = [transport.element];
    this.side = [round.element, ranking.element];
  }

  enter() {
    this.#show();
    if (!this.#timeline && this.board.source.text && this.output.source.text) this.#run();
  }

  /** @param {Source[]} sources @param {TextBox} [box] Where one file goes. */
  open(sources, box) {
    this.#run(async (ask) => {
      if (sources.length > 1) {
        const [board, output] = await boardFirst(sources, ask);
        this.board.replace(board);
        return this.output.replace(output);
      }
      const isBoard = !((await orFault(ask("read", sources[0]))) instanceof Fault);
      (box ?? (isBoard || !this.board.source.text ? this.board : this.output)).replace(sources[0]);
    });
  }

  /** @param {Ask} ask */
  async #example(ask) {
    const misreading = this.app.about.misreadings.findIndex(({ name }) => name === EXAMPLE);
    const { stacks, rounds } = await ask("misread", { misreading, held: true });
    this.board.replace(await ask("write", { stacks, moves: [] }));
    this.output.replace({ text: transcriptOf(rounds).join("\n") });
  }

  /** @param {(ask: Ask) => Promise<void>} [fillBoxes] */
  #run(fillBoxes) {
    this.#task.run(
      () => say("Checking…"),
      async (ask) => {
        await fillBoxes?.(ask);
        fill(this.#findings);
        for (const box of [this.board, this.output]) box.showFault();
        const board = await orFault(ask("read", this.board.source));
        if (board instanceof Fault) return this.board.showFault(board, true);
        this.#show(new Timeline(stillGame(board.stacks)));
        if (fillBoxes && !this.output.source.text) return;
        const game = await orFault(ask("check", { stacks: board.stacks, ...this.output.source }));
        if (game instanceof Fault) return this.output.showFault(game, true);
        fill(
          this.#findings,
          game.comparison && verdictBanner(game.comparison, this.app.viewer.player),
          game.suspects && this.#suspects(game.suspects),
        );
        this.#show(new Timeline(game));
        this.#findings.firstElementChild?.scrollIntoView({ block: "nearest" });
      },
    );
  }

  /** Shows the first wrong round. */
  #show(timeline = this.#timeline) {
    this.#timeline = timeline;
    if (this.app.tab !== this) return;
    timeline ??= new Timeline(stillGame(Array(7).fill("")));
    this.app.viewer.load(timeline, timeline.indexOf(timeline.game.comparison?.parting ?? 0));
    timeline.prepare();
  }

  /** @param {Suspects} suspects */
  #suspects({ heading, found, untried }) {
    const { about, learn } = this.app;
    const items = about.misreadings.flatMap(({ name, belief, rule }, index) => {
      if (!found.includes(name)) return [];
      return make(
        "li",
        {},
        button({ label: () => name, icon: "play", run: () => learn.teach(index) }, "small"),
        make("p", {}, () => say("The belief: {0}", said(belief))),
        make("p", "quiet", () => say("The rule: {0}", said(rule))),
      );
    });
    return make(
      "section",
      { id: "suspects", class: "card" },
      make("p", {}, () => said(heading)),
      make("ul", {}, items),
      untried.length > 0 &&
        make("p", "quiet", () => say("Too slow to try on this board: {0}.", untried.join(", "))),
    );
  }
}
