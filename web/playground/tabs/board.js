import { button } from "../../shared/actions.js";
import { viewActions } from "../../shared/controls.js";
import { make } from "../../shared/dom.js";
import { stillGame } from "../../shared/game/data.js";
import { Timeline } from "../../shared/game/timeline.js";
import { say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault } from "../engine/task.js";
import { Brush } from "../parts/brush.js";
import { generatorForm } from "../parts/generator.js";
import { notify } from "../parts/notices.js";
import { boardFirst } from "../parts/pairs.js";
import { TextBox } from "../parts/text_box.js";

/** @import { App } from "../app.js" */
/** @import { Ask, Source } from "../engine/calls.js" */
/** @import { Edit } from "../parts/brush.js" */

/** Makes a board. Its text is the draft, which the stage shows for as long as it can be read. */
export class BoardTab {
  name = "board";
  label = () => say("Board");
  #stacks = [""];
  #unreadable = false;
  #task = new Task();
  #working = Promise.resolve();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.box = new TextBox(
      "draft",
      () => say("As text"),
      "board",
      (sources) => this.open(sources),
    );
    this.box.edited = () => this.#run((ask) => this.#read(ask, false));
    const done = { id: "play-board", label: () => say("Play this board"), run: () => this.#play() };
    this.brush = new Brush((edit) => this.#paint(edit), app.about.most_stacks, done);

    const samples = app.about.samples.map((text, index) => {
      const run = () => this.open([{ text, name: `${index + 1}.in` }]);
      return button({ id: `sample-${index + 1}`, label: () => String(index + 1), run });
    });
    const generator = generatorForm(app.about, (request) =>
      this.#run(async (ask) => {
        const { stacks, text } = await ask("generate", request);
        this.box.replace({ text });
        this.#show(stacks);
      }),
    );
    this.actions = [...this.brush.actions, ...viewActions(app.viewer.stage)];
    this.panel = [
      make(
        "section",
        "card",
        make("h2", {}, () => say("The contest’s samples")),
        make("div", "buttons", samples),
      ),
      make(
        "section",
        "card",
        make("h2", {}, () => say("A generated board")),
        generator,
      ),
    ];
    this.dock = [this.brush.element];
    const help = make("p", "quiet", () =>
      say(
        "Paste a board or drop its file. The first line of letters is the bottom row. With its transcript too, the game goes on.",
      ),
    );
    this.side = [make("section", "card draft", this.box.element, help)];
  }

  enter() {
    this.app.viewer.stage.handling = this.brush.handling;
    if (this.box.source.text === "") {
      return this.#paint(() => this.app.play.session.position().stacks);
    }
    this.#show(this.#stacks);
    this.#run((ask) => this.#read(ask, false));
  }

  /** @param {Source[]} sources */
  open(sources) {
    this.app.show(this);
    this.#run(async (ask) => {
      const [board, transcript] = sources.length > 1 ? await boardFirst(sources, ask) : sources;
      this.box.replace(board);
      await this.#read(ask, true);
      if (!transcript || this.#unreadable) return;
      const { moves } = await ask("read", { ...transcript, transcript: true });
      const game = { stacks: this.#stacks, moves };
      await ask("survey", game); // A move that is not valid is refused here, before the old game goes.
      this.app.play.start(game);
    });
  }

  /** @param {(ask: Ask) => Promise<void>} work */
  #run(work) {
    this.#working = this.#task.run(() => say("Making the board…"), work);
  }

  /** @param {Ask} ask @param {boolean} go Whether the cursor goes to a fault. */
  async #read(ask, go) {
    const board = await orFault(ask("read", this.box.source));
    this.#unreadable = board instanceof Fault;
    this.box.showFault(board instanceof Fault ? board : undefined, go);
    if (!(board instanceof Fault)) this.#show(board.stacks);
  }

  /** @param {Edit} edit */
  #paint(edit) {
    if (this.#unreadable && this.box.source.text.trim() !== "") {
      return notify(
        () => say("Mend the text or delete it first, as painting would replace it."),
        "wrong",
      );
    }
    const stacks = edit(this.#stacks);
    this.#show(stacks, stacks.length === this.#stacks.length);
    this.#run(async (ask) => this.box.replace(await ask("write", { stacks, moves: [] })));
  }

  async #play() {
    await this.#working;
    this.#run(async (ask) => {
      await this.#read(ask, true);
      if (!this.#unreadable) this.app.play.start({ stacks: this.#stacks, moves: [] });
    });
  }

  /** @param {string[]} stacks */
  #show(stacks, keepView = false) {
    [this.#stacks, this.#unreadable] = [stacks, false];
    if (this.app.tab === this) this.app.viewer.load(new Timeline(stillGame(stacks)), 0, keepView);
  }
}
