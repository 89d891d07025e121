import { button } from "../../shared/actions.js";
import { make } from "../../shared/dom.js";
import { mergeTable } from "../../shared/panels/rules.js";
import { say } from "../../shared/words.js";
import { Task } from "../engine/task.js";
import { Hand } from "../play/hand.js";
import { gameActions, moveKeys, playMove, point, pointerHandling, take } from "../play/input.js";
import { Keeper } from "../play/keeper.js";
import { Result } from "../play/result.js";
import { Session } from "../play/session.js";
import { shareActions } from "../play/share.js";
import { Targets } from "../play/targets.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { App } from "../app.js" */
/** @import { Position } from "../engine/calls.js" */

/** The board that every first-time visitor gets. */
const FIRST_DEAL = 1;

export class PlayTab {
  name = "play";
  // TRANSLATORS: The tab in which the visitor plays the game.
  label = () => say("Play");
  #dealer = new Task();
  /** The choice whose end the result is shown for. @type {unknown} */
  #ended;

  /** @param {App} app */
  constructor(app) {
    const { viewer } = app;
    this.app = app;
    this.keeper = new Keeper((game) => {
      app.show(this);
      this.session.open(game);
    });
    /** @type {Session} */
    const session = new Session(viewer, (game) => this.keeper.keep(game));
    this.session = session;
    /** @type {Action[]} */
    const restarts = [
      {
        id: "deal",
        label: () => say("New board"),
        icon: "shuffle",
        keys: ["n"],
        run: () => this.#deal(Math.floor(Math.random() * 1e9)),
      },
      {
        id: "restart",
        label: () => say("Start again"),
        icon: "start",
        run: () => session.step(-Infinity),
      },
    ];
    const game = gameActions(session);
    this.hand = new Hand((type) => take(session, type), game);
    this.targets = new Targets(
      (stack) => session.play(stack),
      (stack) => point(session, stack),
    );
    this.result = new Result(restarts, (title, position) => app.watch.start(title, position));
    viewer.stage.element.append(this.targets.element, this.result.element);

    this.actions = [...moveKeys(session), ...game, ...restarts, ...viewer.transport.actions];
    this.panel = [introduction([...restarts, ...shareActions(session)])];
    this.dock = [this.hand.element];
    this.side = [viewer.ranking.element, viewer.round.element, viewer.transport.element];
  }

  /** Opens the visitor's first game. Returns whether a link has brought it. */
  begin() {
    const { game, linked } = this.keeper.opening();
    if (game) this.session.open(game);
    else this.#deal(FIRST_DEAL);
    return Boolean(linked);
  }

  /** @param {Position} position */
  start(position) {
    this.keeper.newEntry();
    this.app.show(this);
    this.session.open({ ...position, at: position.moves.length });
  }

  enter() {
    const { session } = this;
    const { viewer } = this.app;
    viewer.stage.handling = pointerHandling(session);
    viewer.ranking.chosen = (move) => {
      session.rest();
      playMove(session, move);
    };
    viewer.reported = () => this.#update();
    viewer.drawn = () =>
      this.targets.show(session.resting ? session.choice : undefined, viewer.stage.camera);
    session.show();
  }

  leave() {
    this.targets.element.hidden = true;
    this.result.hide();
    this.#ended = undefined;
  }

  #update() {
    const { session } = this;
    session.followViewer();
    const choice = session.resting ? session.choice : undefined;
    this.app.viewer.stage.preview = choice;
    this.hand.show(session);

    const ended = choice?.over ? choice : undefined;
    if (ended === this.#ended) return;
    this.#ended = ended;
    if (ended) this.result.show(ended.game.stacks, session.timeline.totals[ended.round]);
    else this.result.hide();
  }

  /** @param {number} seed */
  #deal(seed) {
    this.#dealer.run(
      () => say("Making the board…"),
      async (ask) => {
        const { stacks } = await ask("deal", { seed });
        this.keeper.newEntry();
        this.session.open({ stacks, moves: [], at: 0 });
      },
    );
  }
}

/** @param {Action[]} actions */
function introduction(actions) {
  const steps = [
    () => say("Click a coin. All of its type are picked from the tops of the stacks."),
    () => say("Click a score to put them on that stack."),
    () => say("Groups merge, coins fall, and more may merge. Each coin cleared is a point."),
  ];
  return make(
    "section",
    "card intro",
    make("h2", {}, () => say("Can you beat the referee?")),
    make(
      "ol",
      "steps-to-play",
      steps.map((step) => make("li", {}, step)),
    ),
    mergeTable(),
    make(
      "div",
      "buttons",
      actions.map((action) => button(action)),
    ),
  );
}
