import { iconButton } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { moveName } from "../../shared/game/coins.js";
import { Timeline } from "../../shared/game/timeline.js";
import { localised, say } from "../../shared/words.js";
import { Fault } from "../engine/engine.js";
import { Task, orFault, playing } from "../engine/task.js";
import { showPressed } from "../parts/coin_row.js";
import { notify } from "../parts/notices.js";
import { copyLink } from "../play/share.js";

/** @import { Move } from "../../shared/game/data.js" */
/** @import { App } from "../app.js" */
/** @import { Ask } from "../engine/calls.js" */

const WAYS = {
  "by-rule": () => say("Output by the rules"),
  "by-belief": () => say("Output by the belief"),
};

/** Returns the lines that a program would print for these rounds. @param {Move[]} rounds */
export function transcriptOf(rounds) {
  return [String(rounds.length), ...rounds.map((round) => `${moveName(round)} ${round.score}`)];
}

/** This tab plays a misreading's board twice: by the rules, and by the wrong belief. */
export class MisreadingTab {
  name = "learn";
  #index = 0;
  #text = make("section", "card sheet lesson");
  #ways = make("div", "ways");
  #task = new Task();

  /** @param {App} app */
  constructor(app) {
    const { transport, round, ranking } = app.viewer;
    const all = app.about.misreadings;
    this.app = app;
    const shift = (by = 0) =>
      app.go("misreading", all[(this.#index + by + all.length) % all.length].name);
    const copy = () => copyLink(`#misreading=${all[this.#index].name}`);
    this.buttons = [
      iconButton({ id: "copy-link", label: () => say("Copy link"), icon: "link", run: copy }),
      iconButton({
        label: () => say("Previous misreading"),
        icon: "previous",
        run: () => shift(-1),
      }),
      iconButton({ id: "next-lesson", label: () => say("Next misreading"), run: () => shift(1) }),
    ];
    this.actions = transport.actions;
    this.places = {
      lead: [this.#text],
      caption: [round.element],
      dock: [this.#ways, transport.element],
      panel: app.menu.cards,
      side: [ranking.element],
    };
  }

  enter(topic = "") {
    const { about, menu, viewer } = this.app;
    this.#index = about.misreadings.findIndex(({ name }) => name === topic);
    if (this.#index < 0) {
      this.app.show("learn");
      return notify(() => say("There is no lesson called {0}.", topic));
    }
    const { rule, belief, open } = about.misreadings[this.#index];
    const kind = () =>
      `${open ? say("The other side of the open reading") : say("A wrong belief")} · ${topic}`;
    fill(
      this.#text,
      make("div", "spread", make("span", "quiet", kind), this.buttons),
      make("h2", {}, () => localised(belief)),
      make("p", {}, () => say("The rule: {0}", localised(rule))),
    );
    fill(this.#ways);
    menu.show(`#misreading=${topic}`);
    viewer.showBoard();
    this.#task.run(playing, (ask) => this.#load(this.#index, ask));
  }

  leave() {
    this.#task.cancel();
  }

  /** @param {number} misreading @param {Ask} ask */
  async #load(misreading, ask) {
    const { viewer } = this.app;
    const right = await ask("misread", { misreading, held: false });
    const wrong = await ask("misread", { misreading, held: true });
    const { stacks } = right;
    const { text } = await ask("write", { stacks, moves: [] });

    const games = [right, wrong];
    const answers = games.map((game) => transcriptOf(game.rounds));
    const show = (/** @type {number} */ side) => {
      showPressed(ways, side);
      viewer.load(new Timeline(games[side]));
    };
    const ways = Object.entries(WAYS).map(([id, title], side) => {
      const tag = (/** @type {number} */ at) =>
        answers[0][at] === answers[1][at] ? "span" : "mark";
      const lines = answers[side].map((line, at) => make(tag(at), {}, line));
      const way = make(
        "button",
        { id, class: "way" },
        make("b", {}, title),
        make("samp", {}, lines),
      );
      way.addEventListener("click", () => (show(side), viewer.player.toggle(), viewer.reveal()));
      return way;
    });

    // If the rules allow no move, the engine is asked why the belief's move is not valid.
    const moves = right.rounds.length === 0 ? wrong.rounds : [];
    const fault = await orFault(ask("survey", { stacks, moves }));
    const whyNot = () =>
      fault instanceof Fault
        ? say("By the rules there is no move to watch. {0}.", localised(fault.sentence))
        : !wrong.rounds[0] && say("By the belief there is no move to watch, as it allows none.");
    const title = make("b", {}, () => say("Input"));
    const input = make("div", "way", title, make("samp", { id: "lesson-input" }, text.trim()));
    fill(this.#ways, input, ways, make("p", { id: "why-not" }, whyNot));
    show(0);
  }
}
