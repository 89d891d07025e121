import { button } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { Timeline } from "../../shared/game/timeline.js";
import { say } from "../../shared/words.js";
import { Task } from "../engine/task.js";

/** @import { App } from "../app.js" */
/** @import { Position } from "../engine/calls.js" */

/** A rival's game on the visitor's board, which leaves the visitor's own as it is. */
export class WatchTab {
  name = "play";
  label = () => "";
  #title = make("h2");
  #task = new Task();

  /** @param {App} app */
  constructor(app) {
    const { transport, round, ranking } = app.viewer;
    this.app = app;
    const back = {
      id: "back",
      label: () => say("Back to your game"),
      keys: ["Escape"],
      run: () => app.show(app.play),
    };
    this.actions = [back, ...transport.actions];
    this.panel = [make("section", "card lead", this.#title, button(back, "primary"))];
    this.dock = [transport.element];
    this.side = [round.element, ranking.element];
  }

  /** @param {() => string} title @param {Position} game */
  start(title, game) {
    this.#task.run(
      () => say("Playing the moves…"),
      async (ask) => {
        const timeline = new Timeline(await ask("record", game));
        fill(this.#title, title);
        this.app.show(this);
        this.app.viewer.load(timeline);
        this.app.viewer.player.toggle();
        timeline.prepare();
      },
    );
  }

  enter() {}
}
