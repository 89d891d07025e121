import { coinOf, coins, moveName } from "../../shared/game/coins.js";
import { stillGame } from "../../shared/game/data.js";
import { Timeline } from "../../shared/game/timeline.js";
import { localisedSentence, say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault, playing } from "../engine/task.js";
import { Choice } from "./choice.js";
import { isSameMove } from "./losses.js";

/** @import { GameData } from "../../shared/game/data.js" */
/** @import { Viewer } from "../../shared/viewer.js" */
/** @import { Ask, Move, Position } from "../engine/calls.js" */
/** @import { SavedGame } from "./link.js" */

/**
 * A change says what the visitor did: only moved through the recorded rounds, added rounds after
 * them, or replaced some of them.
 * @typedef {"looked" | "played" | "branched"} Change
 */

const HINT_SECONDS = 0.4;

/**
 * A session is a game that the visitor plays: its recorded rounds, and how many of them are played.
 * Undo steps back through the rounds, and a different move replaces all the later ones.
 */
export class Session {
  timeline = new Timeline(stillGame([""]));
  /** How many rounds are played. */
  at = 0;
  /** Whether the visitor cancelled the loading of a game. Any command resumes it. */
  halted = false;
  /**
   * A game that the engine is still recording. Until that ends, only its board is shown.
   * @type {SavedGame | undefined}
   */
  #opening;
  /** @type {Choice | undefined} */
  #choice;
  #quick = new Task();
  /** This task runs a hint or the referee's game. Any command cancels it. */
  #long = new Task();

  /** @param {Viewer} viewer @param {(game: SavedGame, change: Change) => void} changed */
  constructor(viewer, changed) {
    this.viewer = viewer;
    this.changed = changed;
  }

  /** The choice at the present position, or undefined until the engine has given it. */
  get choice() {
    const choice = this.#choice;
    return choice?.game === this.timeline.game && choice.round === this.at ? choice : undefined;
  }

  /** Whether the viewer shows the present position, with no animation under way. */
  get resting() {
    const { player } = this.viewer;
    return this.#live && !player.moving && player.position === this.timeline.starts[this.at];
  }

  /** @returns {Position} */
  position(rounds = this.at) {
    const { game } = this.timeline;
    const moves = game.rounds.slice(0, rounds).map(({ type, stack }) => ({ type, stack }));
    return { stacks: game.stacks, moves };
  }

  show(keepView = false) {
    this.viewer.load(this.timeline, this.timeline.indexOf(this.at), keepView);
  }

  /**
   * Moves to the round that the viewer shows, since the viewer's own controls also move through the
   * game.
   */
  followViewer() {
    if (!this.#live) return;
    const { goal } = this.viewer.player;
    const round = this.timeline.roundOf(goal);
    const at = goal > this.timeline.starts[round] ? round + 1 : round;
    if (at === this.at) return;
    this.#moveTo(at, "looked");
    this.prepare();
  }

  /** @param {SavedGame} saved */
  open(saved) {
    this.#quick.cancel();
    this.#opening = saved;
    this.at = saved.at;
    this.#begin(stillGame(saved.stacks));
    this.prepare();
  }

  /** Runs `work` after all earlier commands. @param {(ask: Ask) => unknown} work */
  enqueue(work) {
    this.#long.cancel();
    const job = async (/** @type {Ask} */ ask) => {
      this.halted = false;
      this.viewer.changed();
      await work(ask);
      await this.#survey(ask);
    };
    const stopped = () => (this.halted = Boolean(this.#opening));
    this.#quick.queue(playing, job, stopped).then(() => this.viewer.changed());
  }

  /**
   * Runs `step` after all earlier commands, with the choice at the position that they lead to.
   * @param {(choice: Choice, ask: Ask) => unknown} step
   */
  command(step) {
    this.enqueue(async (ask) => step(await this.#survey(ask), ask));
  }

  /** Asks the engine for the choice at this position, after all earlier commands. */
  prepare() {
    this.command(() => {});
  }

  /** Skips what is left of the last round's animation. */
  skipAnimation() {
    if (this.#live) this.viewer.player.jump(this.timeline.starts[this.at]);
  }

  /**
   * Moves forwards or backwards by some recorded rounds. Only a running command may call it.
   * @param {number} rounds
   * @param {Ask} ask
   */
  async step(rounds, ask) {
    await this.#survey(ask);
    const at = Math.max(Math.min(this.at + rounds, this.timeline.roundCount), 0);
    this.#advance(rounds === 1 ? this.at : at, at, "looked");
  }

  /**
   * Plays the chosen type.
   * @param {number} [stack] It counts from 0. The default is the highlighted stack.
   */
  play(stack) {
    this.command((choice, ask) => {
      const { type, target } = choice;
      const chosen = stack ?? target;
      if (type !== undefined && chosen !== undefined) {
        return this.#play(choice, { type: coins[type].letter, stack: chosen + 1 }, ask);
      }
      return stack === undefined && choice.aimAtBest();
    });
  }

  /**
   * Plays a move from the list of valid moves, unless an earlier command changes the position
   * first.
   * @param {Move} move
   */
  playListed(move) {
    const seen = this.choice;
    this.command((choice, ask) => choice === seen && this.#play(choice, move, ask));
  }

  finish() {
    const label = () => say("The referee is playing…");
    this.#startLong(label, async ({ round: known }, ask) => {
      const continuation = await ask("record", { ...this.position(), known, finish: true });
      const change = this.#rewrite(known, continuation);
      this.#advance(known, this.timeline.roundCount, change);
      this.prepare();
    });
  }

  hint() {
    const label = () => say("Looking ahead…");
    this.#startLong(label, async (choice, ask) => {
      const { moves, total } = await ask("search", { ...this.position(), seconds: HINT_SECONDS });
      const final = this.timeline.totals[choice.round] + total;
      const words = () =>
        say("Try {0}. From there, a total of {1} can be reached.", moveName(moves[0]), final);
      this.#suggest(choice, moves[0], words);
    });
  }

  /**
   * Goes back to a round, and suggests another move there.
   * @param {number} round
   * @param {Move} move
   * @param {() => string} words
   */
  retry(round, move, words) {
    this.enqueue(async (ask) => {
      await this.step(round - this.at, ask);
      this.#suggest(await this.#survey(ask), move, words);
    });
  }

  /** Whether the viewer shows this game, with its rounds. */
  get #live() {
    return this.#shown && !this.#opening;
  }

  get #shown() {
    return this.viewer.player.timeline === this.timeline;
  }

  /** @param {() => string} label @param {(choice: Choice, ask: Ask) => Promise<void>} work */
  #startLong(label, work) {
    this.command((choice) => {
      if (!choice.over) this.#long.run(label, (ask) => work(choice, ask));
    });
  }

  /** @param {Choice} choice @param {Move} move @param {() => string} words */
  #suggest(choice, { type, stack }, words) {
    choice.take(coinOf(type));
    choice.aim(stack - 1);
    choice.remark = { words, tone: "hint" };
    this.skipAnimation();
    if (this.#shown) this.viewer.reveal();
  }

  /** @param {Choice} choice @param {Move} move @param {Ask} ask */
  async #play(choice, move, ask) {
    const { stacks, moves } = this.position();
    const known = moves.length;
    if (isSameMove(move, this.timeline.game.rounds[known])) return this.step(1, ask);
    const continuation = await orFault(ask("record", { stacks, moves: [...moves, move], known }));
    if (continuation instanceof Fault) {
      choice.remark = { words: () => localisedSentence(continuation.sentence), tone: "wrong" };
      return this.skipAnimation();
    }
    this.#advance(known, known + 1, this.#rewrite(known, continuation));
  }

  /** @param {GameData} game */
  #begin(game) {
    const shown = this.#shown;
    this.timeline = new Timeline(game);
    if (shown) this.show();
  }

  /** @param {Ask} ask */
  async #survey(ask) {
    if (this.#opening) {
      const game = await ask("record", this.#opening);
      this.#opening = undefined;
      this.#begin(game);
      this.timeline.prepare();
    }
    for (;;) {
      if (this.choice) return this.choice;
      const [{ game }, at] = [this.timeline, this.at];
      const survey = await ask("survey", this.position());
      if (game === this.timeline.game) this.#choice = new Choice(this.timeline, at, survey);
    }
  }

  /** @param {number} kept @param {GameData} continuation @returns {Change} */
  #rewrite(kept, continuation) {
    const ahead = this.timeline.game.rounds.slice(kept);
    this.timeline.rewrite(kept, continuation);
    this.at = kept;
    if (this.#shown) this.show(true);
    return ahead.every((move, at) => isSameMove(move, continuation.rounds[at]))
      ? "played"
      : "branched";
  }

  /** @param {number} at @param {Change} change */
  #moveTo(at, change) {
    this.at = at;
    this.changed({ ...this.position(Infinity), at }, change);
  }

  /**
   * Moves to round `to`, and animates the way there from round `from`.
   * @param {number} from
   * @param {number} to
   * @param {Change} change
   */
  #advance(from, to, change) {
    const { starts } = this.timeline;
    this.#moveTo(to, change);
    if (!this.#shown) return;
    this.viewer.reveal();
    this.viewer.player.run(starts[from], starts[to]);
  }
}
