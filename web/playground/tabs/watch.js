import { button } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { Timeline } from "../../shared/game/timeline.js";
import { say } from "../../shared/words.js";
import { Task, playing } from "../engine/task.js";

/** @import { App } from "../app.js" */

/**
 * This tab shows the referee's game or the best one found, and leaves the visitor's own game as it
 * is.
 */
export class WatchTab {
  name = "play";
  #title = make("h2");
  #task = new Task();

  /** @param {App} app */
  constructor(app) {
    const { transport, round, ranking } = app.viewer;
    this.app = app;
    const run = () => app.go("play");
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
    const { viewer, play } = this.app;
    const rival = play.result.rivals().find(({ name }) => name === topic);
    if (!rival?.game) return this.app.show("play");
    const [{ stacks }, { moves }] = [play.game, rival.game];
    fill(this.#title, rival.title);
    viewer.showBoard(stacks);
    this.#task.run(playing, async (ask) => {
      viewer.load(new Timeline(await ask("record", { stacks, moves })));
      viewer.player.toggle();
      viewer.player.timeline.prepare();
    });
  }

  leave() {
    this.#task.cancel();
  }
}
