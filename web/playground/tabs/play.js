import { buttonRow } from "../../shared/actions.js";
import { card, make } from "../../shared/dom.js";
import { mergeTable, mergeTitle } from "../../shared/panels/rules.js";
import { say } from "../../shared/words.js";
import { Task, makingBoard } from "../engine/task.js";
import { notify } from "../parts/notices.js";
import { showUndo, undoActions } from "../parts/undo.js";
import { hintAction, restartAction } from "../play/input.js";
import { LONGEST_LINK, readLink, writeLink } from "../play/link.js";
import { PlayControls } from "../play/play_controls.js";
import { Result } from "../play/result.js";
import { Session } from "../play/session.js";
import { shareActions } from "../play/share.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { App } from "../app.js" */
/** @import { Ask, Position } from "../engine/calls.js" */
/** @import { SavedGame } from "../play/link.js" */
/** @import { Direction } from "../work/work.js" */

/** Every first-time visitor gets this board. */
const FIRST_BOARD = "BEDCAD.CDCDDB.AEDADY.DAACDC.CAFCCB.XXBEYD.FFFFFB.EDCCCC".split(".");

/**
 * On this tab the visitor plays their own game. The work stores the game, and the session is kept
 * in step with it.
 */
export class PlayTab {
  name = "play";
  #dealing = new Task();
  /** The link of the game that is open in the session. */
  #opened = "";
  /**
   * The round at which Undo brought this game back. At that round, Redo returns to the other game.
   */
  #returnedAt = -1;

  /** @param {App} app */
  constructor(app) {
    const { transport, ranking } = app.viewer;
    this.app = app;
    const session = new Session(app.viewer, (game, how) => this.#saveGame(game, how));
    this.session = session;
    const deal = () => this.#deal();
    /** @type {Action[]} */
    const restarts = [
      { id: "deal", label: () => say("New board"), icon: "shuffle", keys: ["n"], run: deal },
      restartAction(session),
    ];
    const finish = () => session.finish();
    /** @type {Action[]} */
    const buttons = [
      ...undoActions((direction) => session.enqueue((ask) => this.#undoOrRedo(direction, ask))),
      hintAction(session),
      { id: "finish", label: () => say("Let the referee finish"), keys: ["l"], run: finish },
    ];
    this.controls = new PlayControls(session, buttons, () => say("No valid move is left."));
    this.result = new Result(session, restarts, (rival) => app.go("watch", rival));

    const goal = () => say("Can you beat the referee? Score more points than that greedy player.");
    const course = make("a", { href: "#learn=1" }, () => say("Learn the rules"));
    const menu = buttonRow([...restarts, ...shareActions(() => this.game)]);
    this.actions = [...this.controls.actions, ...restarts, ...transport.actions];
    this.places = {
      lead: [make("p", { id: "goal" }, goal, " ", course)],
      caption: [this.result.element],
      dock: [this.controls.movePanel.element],
      panel: [card("", mergeTitle, mergeTable(), menu)],
      side: [ranking.element, transport.element],
    };
  }

  /** @returns {SavedGame} */
  get game() {
    const game = readLink(this.app.work.now.game?.link ?? "");
    return typeof game === "function" ? { stacks: FIRST_BOARD, moves: [], at: 0 } : game;
  }

  /**
   * Opens the game in an address. If `own` is true, the page wrote that address for the visitor's
   * own game. It may be out of date, so the game opens as it is now.
   * @param {string} hash
   * @param {boolean} own
   */
  follow(hash, own) {
    const { work } = this.app;
    if (own && work.now.game?.borrowed) work.undoOrRedo("undo", ["game"]);
    if (own || hash === "" || hash === writeLink(this.game)) return;
    const game = readLink(hash);
    if (typeof game === "function") return notify(game);
    const kept = { link: writeLink(game), since: game.at, borrowed: true };
    const notice = () => say("This game is from a link. Undo brings back your own.");
    if (work.now.game && !work.now.game.borrowed) work.replace({ game: kept }, { notice });
    else work.amend({ game: kept });
  }

  /**
   * Returns a game with which the result compares the visitor's, if it is known yet.
   * @param {string} name
   * @returns {import("./watch.js").Watched | undefined}
   */
  rival(name) {
    const rival = this.result.rivals().find((one) => one.name === name);
    if (!rival?.game) return undefined;
    return { title: rival.title, request: { stacks: this.game.stacks, moves: rival.game.moves } };
  }

  /** @param {Position} position */
  start(position) {
    const at = position.moves.length;
    this.app.go("play");
    const { work } = this.app;
    if (!work.now.game) work.amend({ game: { link: writeLink(this.game) } });
    const game = { link: writeLink({ ...position, at }), since: at };
    work.replace({ game }, { notice: () => say("Your game was replaced.") });
    this.app.viewer.reveal();
  }

  enter() {
    this.refresh();
    this.controls.enter(() => {
      const { at, timeline } = this.session;
      const moves = { undo: at > 0, redo: at < timeline.roundCount };
      showUndo(
        this.controls.movePanel.element,
        (direction) => moves[direction] || this.#switchesGame(direction),
      );
      this.result.show();
    });
  }

  leave() {
    this.#dealing.cancel();
    this.controls.leave();
    this.result.leave();
  }

  refresh() {
    const { game, app } = this;
    const link = writeLink(game);
    if (app.work.now.game?.borrowed) app.address.write(link);
    else app.address.write(link.length > LONGEST_LINK ? "" : link, "own");
    if (link !== this.#opened) this.session.open(game);
    this.#opened = link;
  }

  /**
   * Returns whether Undo or Redo would now switch to another game, rather than step through this
   * one.
   * @param {Direction} direction
   */
  #switchesGame(direction) {
    const { at, timeline } = this.session;
    const { work } = this.app;
    const ends = { undo: [0, work.now.game?.since], redo: [timeline.roundCount, this.#returnedAt] };
    return ends[direction].includes(at) && work.can(direction, ["game"]);
  }

  /** @param {Direction} direction @param {Ask} ask */
  async #undoOrRedo(direction, ask) {
    if (!this.#switchesGame(direction)) {
      return this.session.step(direction === "undo" ? -1 : 1, ask);
    }
    this.app.work.undoOrRedo(direction, ["game"]);
    this.#returnedAt = direction === "undo" ? this.game.at : -1;
  }

  /** @param {SavedGame} saved @param {import("../play/session.js").Change} change */
  #saveGame(saved, change) {
    const { work } = this.app;
    // A command may end after another tab has changed the game that it began on.
    const outdated = this.#opened !== writeLink(this.game);
    const link = (this.#opened = writeLink(saved));
    if (outdated) return;
    const { since, borrowed } = work.now.game ?? {};
    const notice = () => say("The moves that came after this one were replaced.");
    const game = { link, since, borrowed: borrowed && change === "looked" };
    if (change !== "branched") work.amend({ game });
    else work.replace({ game: { link, since: saved.at } }, { notice });
  }

  #deal() {
    const seed = Math.floor(Math.random() * 1e9);
    this.#dealing.run(makingBoard, async (ask) =>
      this.start({ ...(await ask("deal", { seed })), moves: [] }),
    );
  }
}
