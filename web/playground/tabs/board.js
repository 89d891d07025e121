import { buttonRow } from "../../shared/actions.js";
import { viewActions } from "../../shared/controls.js";
import { card, fill, make } from "../../shared/dom.js";
import { emptyBoard } from "../../shared/game/data.js";
import { say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, makingBoard, orFault } from "../engine/task.js";
import { Brush } from "../parts/brush.js";
import { generatorForm } from "../parts/generator.js";
import { TextBox } from "../parts/text_box.js";
import { showUndo, undoActions } from "../parts/undo.js";

/** @import { App } from "../app.js" */
/** @import { Ask } from "../engine/calls.js" */
/** @import { SortedFiles } from "../parts/files.js" */
/** @import { Text } from "../work/work.js" */

const replaced = () => say("The board was replaced.");

/**
 * On this tab the visitor makes a board. Its text is the work's draft, which the stage shows
 * whenever it can be read.
 */
export class BoardTab {
  name = "board";
  /** @type {string[] | undefined} */
  #stacks;
  /** The draft that the stage shows. @type {Text | undefined} */
  #shown;
  #advice = make("p", { id: "advice" });
  #edits = new Task();
  #reading = new Task();

  /** @param {App} app */
  constructor(app) {
    const { work, about } = app;
    this.app = app;
    this.box = new TextBox(app, "draft", () => say("The board as text"));
    const paint = (/** @type {string[]} */ stacks, /** @type {boolean} */ finished) =>
      finished ? this.#edit(() => stacks) : this.#show(stacks, true);
    this.brush = new Brush(() => this.#stacks, paint);

    const narrow = () => this.#edit((all) => all.slice(0, all.length - 1 || 1), replaced);
    const widen = () => this.#edit((all) => [...all, ""].slice(0, about.most_stacks));
    const clear = () => this.#edit((all) => all.map(() => ""), replaced);
    const tools = buttonRow([
      { id: "narrow", label: () => say("Remove a stack"), run: narrow },
      { id: "widen", label: () => say("Add a stack"), run: widen },
      { id: "clear", label: () => say("Remove all coins"), run: clear },
    ]);
    const undo = undoActions((direction) =>
      this.#edits.queue(makingBoard, () => work.undoOrRedo(direction, ["draft"])),
    );
    const run = () => this.#edits.queue(makingBoard, (ask) => this.#play(ask));
    const done = { id: "play-board", label: () => say("Play this board"), primary: true, run };
    const buttons = buttonRow([...undo, done]);
    this.tools = make("div", "card hand", this.#advice, this.brush.element, tools, buttons);

    const samples = about.samples.map((text, index) => {
      const run = () => this.#replace({ text, file: `${index + 1}.in` });
      return { id: `sample-${index + 1}`, label: () => String(index + 1), run };
    });
    const generator = generatorForm(about, (request) =>
      this.#edits.queue(makingBoard, async (ask) =>
        this.#replace({ text: (await ask("generate", request)).text }),
      ),
    );
    const help = make("p", "quiet", () =>
      say(
        "Paste a board or drop its file. The first line of letters is the bottom row. Drop a transcript to play it on this board.",
      ),
    );
    this.actions = [...this.brush.actions, ...undo, ...viewActions(app.viewer.stage)];
    this.places = {
      dock: [this.tools],
      panel: [
        card("", () => say("The contest’s samples"), buttonRow(samples)),
        card("", () => say("A generated board"), generator),
      ],
      side: [make("section", "card sheet draft", this.box.element, help)],
    };
  }

  enter() {
    const { viewer, work, play } = this.app;
    viewer.stage.pointerHandlers = this.brush.pointerHandlers;
    this.#shown = undefined;
    viewer.showBoard();
    this.refresh();
    if (work.now.draft.text !== "") return;
    this.#edits.queue(makingBoard, async (ask) => {
      const { text } = await ask("write", { stacks: play.game.stacks, moves: [] });
      work.catchUp();
      if (work.now.draft.text === "") work.amend({ draft: { text } });
    });
  }

  leave() {
    this.#reading.cancel();
  }

  refresh() {
    const { work } = this.app;
    showUndo(this.tools, (direction) => work.can(direction, ["draft"]));
    this.box.show();
    if (this.#shown === work.now.draft) return;
    this.#shown = work.now.draft;
    this.#stacks = undefined;
    this.#reading.run(makingBoard, async (ask) => {
      // With no text there is an empty board to paint on.
      const stacks = this.box.empty ? emptyBoard() : await this.box.readBoard(ask);
      this.#show(stacks);
    });
  }

  /**
   * Opens a dropped board, or plays a dropped transcript. The transcript is played on the board
   * that came with it, or else on the board in sight.
   * @param {SortedFiles} files
   * @param {Ask} ask
   */
  async open({ board, transcript }, ask) {
    const { app } = this;
    if (board && (!transcript || (await orFault(ask("read", board))) instanceof Fault)) {
      app.go("board");
      return this.#replace({ text: board.text, file: board.name });
    }
    if (!transcript) return;
    board ??= app.tab === this ? this.box.source : undefined;
    const { stacks } = board ? await ask("read", board) : app.play.game;
    const { moves } = await ask("read", { ...transcript, transcript: true });
    await ask("survey", { stacks, moves }); // This call throws if a move is not valid.
    app.play.start({ stacks, moves });
  }

  /** @param {Text} draft */
  #replace(draft) {
    this.app.work.replace({ draft }, { notice: replaced });
    this.app.viewer.reveal();
  }

  /** @param {(stacks: string[]) => string[]} edit @param {() => string} [notice] */
  #edit(edit, notice) {
    if (!this.#stacks) return;
    const stacks = edit(this.#stacks);
    this.#show(stacks, stacks.length === this.#stacks.length);
    this.#edits.queue(makingBoard, async (ask) => {
      const draft = (this.#shown = { text: (await ask("write", { stacks, moves: [] })).text });
      this.app.work.replace({ draft }, { notice });
    });
  }

  /** @param {Ask} ask */
  async #play(ask) {
    const stacks = await this.box.readBoard(ask);
    if (stacks) this.app.play.start({ stacks, moves: [] });
    else this.box.goToFault();
  }

  /** @param {string[] | undefined} stacks */
  #show(stacks, keepView = false) {
    this.#stacks = stacks;
    const unreadable = () => say("The text is not a board. Mend it, or press Undo.");
    fill(this.#advice, stacks ? () => say("Click or drag on the board to paint it.") : unreadable);
    this.app.viewer.showBoard(stacks, keepView);
  }
}
