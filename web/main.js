import { Mint } from "./board/mint.js";
import { Stage } from "./board/stage.js";
import { connectControls } from "./controls.js";
import { find } from "./dom.js";
import { parseGame } from "./game/data.js";
import { Player } from "./game/player.js";
import { Timeline } from "./game/timeline.js";
import { Link } from "./link.js";
import { Chart } from "./panels/chart.js";
import { showHeading } from "./panels/heading.js";
import { showRanking } from "./panels/ranking.js";
import { showStatus } from "./panels/status.js";
import { showStory } from "./panels/story.js";
import { Theme } from "./theme.js";

/** Joins the parts of the page, and redraws it only while something changes. */
class Replay {
  #scheduled = false;
  /** When it last drew, if something was moving then. @type {number | undefined} */
  #movedAt;
  #shown = { index: -1, round: -1 };

  /** @param {import("./game/data.js").GameData} game */
  constructor(game) {
    const changed = () => this.#changed();
    this.timeline = new Timeline(game);
    this.player = new Player(this.timeline, changed);
    this.theme = new Theme(changed);
    this.mint = new Mint(game.coins, this.theme.font);
    this.stage = new Stage(this.timeline, this.mint, this.theme, changed);
    this.chart = new Chart(this.timeline, this.theme, (round) => {
      this.player.jump(this.timeline.indexOf(round));
    });
    this.link = new Link(this.player);
    showHeading(game, this.mint);
    connectControls(this.player, this.stage, this.theme);
    // Once the page is up, lay down every checkpoint ahead of the first jump.
    setTimeout(() => this.timeline.board(this.timeline.last), 300);
  }

  /** The words follow a command at once, and the canvases at the browser's next frame. */
  #changed() {
    queueMicrotask(() => this.#report());
    this.#schedule();
  }

  #schedule() {
    if (!this.#scheduled) requestAnimationFrame((now) => this.#draw(now));
    this.#scheduled = true;
  }

  #report() {
    const { timeline, player, mint } = this;
    const play = find("play", HTMLElement);
    play.setAttribute("aria-label", player.playing ? "Pause" : "Play");
    play.classList.toggle("playing", player.playing);
    find("follow", HTMLElement).setAttribute("aria-pressed", String(this.stage.following));
    find("story", HTMLElement).setAttribute("aria-live", player.playing ? "off" : "polite");
    this.link.write();
    if (player.index === this.#shown.index) return;

    const frame = timeline.frame(player.index);
    showStatus(timeline, frame);
    showStory(timeline.game, frame, mint);
    if (frame.round !== this.#shown.round) showRanking(timeline.game, frame.round, mint);
    this.#shown = { index: player.index, round: frame.round };
  }

  /** @param {number} now */
  #draw(now) {
    const { player, stage } = this;
    this.#scheduled = false;
    // A tab that was hidden goes on from where it was.
    const elapsed = Math.min(now - (this.#movedAt ?? now), 100);
    const jumped = !player.moving && player.position !== stage.position;
    player.advance(elapsed);

    this.#report();
    const cameraTime = jumped || !player.animates ? Infinity : elapsed * Math.max(player.speed, 1);
    stage.show(player.animates ? player.position : player.index, cameraTime, player.playing);
    this.chart.paint(this.#shown.round);

    const moving = player.moving || stage.camera.moving;
    this.#movedAt = moving ? now : undefined;
    if (moving) this.#schedule();
  }
}

// The tests reach the page's parts through this name.
Object.assign(window, { replay: new Replay(parseGame(find("game", HTMLScriptElement).text)) });
