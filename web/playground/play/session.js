import { coins } from "../../shared/game/coins.js";
import { stillGame } from "../../shared/game/data.js";
import { Timeline } from "../../shared/game/timeline.js";
import { saidAlone, say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault } from "../engine/task.js";
import { Choice } from "./choice.js";

/** @import { GameData } from "../../shared/game/data.js" */
/** @import { Viewer } from "../../shared/viewer.js" */
/** @import { Ask, Position } from "../engine/calls.js" */
/** @import { SavedGame } from "./link.js" */

const HINT_SECONDS = 0.4;

/**
 * The visitor's game: a line of rounds, and a place on it. To undo is to step back along the line,
 * and a new move replaces all that lies ahead.
 */
export class Session {
  timeline = new Timeline(stillGame([""]));
  /** How many rounds are played. */
  at = 0;
  /** @type {Choice | undefined} */
  #choice;
  /** Commands wait their turn, so that none is lost however fast they come. */
  #queue = Promise.resolve();
  #quick = new Task();
  /** Any command cancels this. */
  #long = new Task();

  /** @param {Viewer} viewer @param {(game: SavedGame) => void} changed */
  constructor(viewer, changed) {
    this.viewer = viewer;
    this.changed = changed;
  }

  /** Nothing until the engine has answered for this position. */
  get choice() {
    const choice = this.#choice;
    return choice?.game === this.timeline.game && choice.round === this.at ? choice : undefined;
  }

  /** Whether the viewer rests on the position. */
  get resting() {
    const { player } = this.viewer;
    return this.#shown && !player.moving && player.position === this.timeline.starts[this.at];
  }

  /** @returns {Position} */
  position(rounds = this.at) {
    const { game } = this.timeline;
    const moves = game.rounds.slice(0, rounds).map(({ type, stack }) => ({ type, stack }));
    return { stacks: game.stacks, moves };
  }

  /** @returns {SavedGame} */
  get saved() {
    return { ...this.position(Infinity), at: this.at };
  }

  show(keepView = false) {
    this.viewer.load(this.timeline, this.timeline.starts[this.at], keepView);
  }

  /** Takes its place from the viewer, whose own controls move along the line too. */
  followViewer() {
    if (!this.#shown) return;
    const { goal } = this.viewer.player;
    const round = this.timeline.roundOf(goal);
    const at = goal > this.timeline.starts[round] ? round + 1 : round;
    if (at === this.at) return;
    this.at = at;
    this.changed(this.saved);
    this.command(() => {});
  }

  /** @param {SavedGame} saved */
  open({ stacks, moves, at }) {
    const begin = (/** @type {GameData} */ game, /** @type {number} */ place) => {
      const shown = this.#shown;
      [this.timeline, this.at] = [new Timeline(game), place];
      if (shown) this.show();
    };
    this.#long.cancel();
    this.#enqueue(async (ask) => {
      // The board comes first, so that there is a game to play even if the rest is cancelled.
      begin(await ask("record", { stacks, moves: [] }), 0);
      await this.#survey(ask);
      if (moves.length > 0) begin(await ask("record", { stacks, moves }), at);
      this.changed(this.saved);
      await this.#survey(ask);
      this.timeline.prepare();
    });
  }

  /** Runs when the choice is known, after all earlier commands. @param {(choice: Choice, ask: Ask) => unknown} step */
  command(step) {
    this.#long.cancel();
    this.#enqueue(async (ask) => {
      await step(await this.#survey(ask), ask);
      await this.#survey(ask);
    });
  }

  /** Skips what is left of the last round's animation. */
  rest() {
    if (this.#shown) this.viewer.player.jump(this.timeline.starts[this.at]);
  }

  /** Undoes or redoes. @param {number} rounds */
  step(rounds) {
    this.command(() => {
      const at = Math.max(Math.min(this.at + rounds, this.timeline.roundCount), 0);
      if (rounds === 1 && at > this.at) this.#advance(this.at, at);
      else this.#advance(at, at);
    });
  }

  /** Plays the type in hand. @param {number} [stack] From 0. Without it, the one that is aimed at. */
  play(stack) {
    this.command(async (choice, ask) => {
      if (choice.over) return;
      if ((stack ?? choice.target) === undefined) return choice.aimAtBest();
      const move = { type: coins[choice.type].letter, stack: (stack ?? choice.target ?? 0) + 1 };
      const { stacks, moves } = this.position();
      const known = moves.length;
      const sequel = await orFault(ask("record", { stacks, moves: [...moves, move], known }));
      if (sequel instanceof Fault) {
        choice.remark = { words: () => saidAlone(sequel.sentence), tone: "wrong" };
        return this.rest();
      }
      this.#rewrite(known, sequel);
      this.#advance(known, known + 1);
    });
  }

  finish() {
    this.#startLong(
      () => say("The referee is playing…"),
      async (choice, ask, signal) => {
        const known = choice.round;
        this.#rewrite(known, await ask("record", { ...this.position(), known, finish: true }));
        await this.timeline.prepare();
        if (!signal.aborted) this.#advance(known, this.timeline.roundCount);
        this.#enqueue((quickly) => this.#survey(quickly));
      },
    );
  }

  hint() {
    this.#startLong(
      () => say("Looking ahead…"),
      async (choice, ask) => {
        const { moves, total } = await ask("search", { ...this.position(), seconds: HINT_SECONDS });
        const { type, stack } = moves[0];
        const final = this.timeline.totals[choice.round] + total;
        choice.take(coins.findIndex(({ letter }) => letter === type));
        choice.aim(stack - 1);
        const words = () =>
          say(
            "Try {0} on stack {1}. From there, a total of {2} can be reached.",
            type,
            stack,
            final,
          );
        choice.remark = { words, tone: "hint" };
        this.viewer.stage.follow(true);
        this.rest();
      },
    );
  }

  get #shown() {
    return this.viewer.player.timeline === this.timeline;
  }

  /** @param {() => string} label @param {(choice: Choice, ask: Ask, signal: AbortSignal) => Promise<void>} work */
  #startLong(label, work) {
    this.command((choice) => {
      if (!choice.over) this.#long.run(label, (ask, signal) => work(choice, ask, signal));
    });
  }

  /** @param {(ask: Ask) => Promise<unknown>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async () => {
      await this.#quick.run(
        () => say("Playing the moves…"),
        async (ask) => void (await work(ask)),
      );
      this.viewer.changed();
    });
  }

  /** @param {Ask} ask */
  async #survey(ask) {
    for (;;) {
      if (this.choice) return this.choice;
      const [{ game }, at] = [this.timeline, this.at];
      const survey = await ask("survey", this.position());
      if (game === this.timeline.game) this.#choice = new Choice(this.timeline, at, survey);
    }
  }

  /** @param {number} kept @param {GameData} sequel */
  #rewrite(kept, sequel) {
    this.timeline.rewrite(kept, sequel);
    this.at = kept;
    if (this.#shown) this.show(true);
  }

  /** Plays from the start of one round to that of another. @param {number} from @param {number} to */
  #advance(from, to) {
    const { starts } = this.timeline;
    this.at = to;
    this.changed(this.saved);
    if (!this.#shown) return;
    this.viewer.stage.follow(true);
    this.viewer.player.run(starts[from], starts[to]);
  }
}
