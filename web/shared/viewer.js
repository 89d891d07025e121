import { Stage } from "./board/stage.js";
import { fill, make } from "./dom.js";
import { coins } from "./game/coins.js";
import { emptyBoard, stillGame } from "./game/data.js";
import { Player } from "./game/player.js";
import { Timeline } from "./game/timeline.js";
import { withCommas } from "./numbers.js";
import { RankingPanel } from "./panels/ranking.js";
import { RoundPanel } from "./panels/round.js";
import { Transport } from "./panels/transport.js";
import { guardSecondTaps } from "./second_tap.js";
import { Theme } from "./theme.js";
import { offerLanguages, say } from "./words.js";

/** @import { CoinData } from "./game/coins.js" */
/** @import { Language } from "./words.js" */

/**
 * Takes the coins and the languages that C++ supplies. A page must call this first.
 * @param {{ coins: CoinData[], languages: Language[] }} setup
 */
export function setUp(setup) {
  coins.push(...setup.coins);
  offerLanguages(setup.languages);
}

/**
 * The viewer is the board and its panels, kept in step with a player. It draws only while something
 * changes.
 */
export class Viewer {
  /** Called after each command, and before each picture is drawn. */
  reported = () => {};
  /** Called once the board is drawn. */
  drawn = () => {};
  #score = make("b", { id: "score" });
  #finalScore = make("span", { id: "final-score" });
  total = make("p", "total", this.#score, " ", this.#finalScore);
  /**
   * A page fills these: `lead` goes above the board, `caption` describes it, and `dock` has its
   * controls. A phone shows all three with the board.
   */
  places = {
    lead: make("div", "lead"),
    caption: make("div", "caption"),
    dock: make("div", "dock"),
  };
  #scheduled = false;
  /** The time of the last picture, if something was moving in it. @type {number | undefined} */
  #movedAt;
  #shown = { index: -1, round: -1 };

  /** @param {number} usualSpeed */
  constructor(usualSpeed, timeline = new Timeline(stillGame([""]))) {
    guardSecondTaps();
    const changed = () => this.changed();
    this.player = new Player(timeline, changed, () => this.reveal());
    this.theme = new Theme(changed);
    this.stage = new Stage(timeline, this.theme, changed);
    this.transport = new Transport(this.player, this.stage, this.theme, usualSpeed);
    this.round = new RoundPanel(this.player);
    this.ranking = new RankingPanel();
    const { lead, caption, dock } = this.places;
    this.screen = make("div", "screen", lead, this.stage.element, caption, dock);
  }

  /** Makes the camera follow the game, and scrolls the board into the window. */
  reveal() {
    this.stage.follow(true);
    this.screen.scrollIntoView({ block: "nearest" });
  }

  /** Shows another game, or one that was rewritten. @param {Timeline} timeline */
  load(timeline, index = 0, keepView = false) {
    document.body.classList.toggle("still", Boolean(timeline.game.still));
    this.player.timeline = timeline;
    this.stage.load(timeline, keepView);
    this.#shown = { index: -1, round: -1 };
    this.player.jump(index);
  }

  /** Shows a board with no game, or an empty one. @param {string[]} [stacks] */
  showBoard(stacks = emptyBoard(), keepView = false) {
    this.load(new Timeline(stillGame(stacks)), 0, keepView);
  }

  /** Whether no further picture is due. The tests wait for this. */
  get settled() {
    return !this.#scheduled;
  }

  /** Updates the panels' words at once, and the canvases at the browser's next frame. */
  changed() {
    queueMicrotask(() => this.#report());
    this.#schedule();
  }

  #schedule() {
    if (!this.#scheduled) requestAnimationFrame((now) => this.#draw(now));
    this.#scheduled = true;
  }

  #report() {
    const { index, playing, timeline } = this.player;
    this.transport.showToggles();
    this.round.story.setAttribute("aria-live", playing ? "off" : "polite");
    this.reported();
    if (index === this.#shown.index) return;

    const frame = timeline.frame(index);
    fill(this.#score, withCommas(timeline.totals[frame.round] + frame.score));
    // TRANSLATORS: After the score so far; {0} is the game's final score.
    fill(this.#finalScore, () => say("of {0}", timeline.totals[timeline.roundCount]));
    this.round.show(timeline, frame);
    if (frame.round !== this.#shown.round) {
      this.transport.showRound(frame.round);
      this.ranking.show(timeline.game, frame.round);
    }
    this.#shown = { index, round: frame.round };
  }

  /** @param {number} now */
  #draw(now) {
    const { player, stage } = this;
    this.#scheduled = false;
    // The time is capped, so that a browser tab that was hidden goes on from where it was.
    const elapsed = Math.min(now - (this.#movedAt ?? now), 100);
    const jumped = stage.position < 0 || (!player.moving && player.position !== stage.position);
    player.advance(elapsed);

    this.#report();
    const cameraTime = jumped || !player.animates ? Infinity : elapsed * Math.max(player.speed, 1);
    const gliding = stage.camera.moving;
    stage.show(player.animates ? player.position : player.index, cameraTime, player.playing);
    this.transport.chart.paint(this.#shown.round);
    this.drawn();

    const moving = player.moving || gliding || stage.camera.moving;
    this.#movedAt = moving ? now : undefined;
    if (moving) this.#schedule();
  }
}
