import { button } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { Timeline } from "../../shared/game/timeline.js";
import { say } from "../../shared/words.js";
import { Task, playing } from "../engine/task.js";

/** @import { App } from "../app.js" */
/** @import { Calls } from "../engine/calls.js" */

/** @typedef {{ title: () => string, request: Calls["record"][0] }} Watched */

/**
 * This tab shows the referee's game or the best one found, and leaves the visitor's own game as it
 * is.
 */
export class WatchTab {
  #title = make("h2");
  #task = new Task();

  /**
   * @param {App} app
   * @param {(topic: string) => Watched | undefined} find Returns the game that an address names.
   * @param {string} name The tab that has the visitor's own game.
   * @param {string} [topic] The topic under which that tab has it.
   */
  constructor(app, find, name, topic) {
    const { transport, round, ranking } = app.viewer;
    this.app = app;
    this.find = find;
    this.name = name;
    const run = () => app.go(name, topic);
    const back = { id: "back", label: () => say("Back to your game"), keys: ["Escape"], run };
    this.actions = [back, ...transport.actions];
    this.places = {
      lead: [make("div", "spread", this.#title, button(back, "primary"))],
      caption: [round.element],
      dock: [transport.element],
      side: [ranking.element],
    };
  }

  enter(topic = "") {
    const { viewer } = this.app;
    const watched = this.find(topic);
    if (!watched) return this.app.show(this.name);
    fill(this.#title, watched.title);
    viewer.showBoard(watched.request.stacks);
    this.#task.run(playing, async (ask) => {
      viewer.load(new Timeline(await ask("record", watched.request)));
      viewer.player.toggle();
      viewer.player.timeline.prepare();
    });
  }

  leave() {
    this.#task.cancel();
  }
}
