import { iconButton } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { moveName } from "../../shared/game/coins.js";
import { stillGame } from "../../shared/game/data.js";
import { Timeline } from "../../shared/game/timeline.js";
import { rulesAndScoring } from "../../shared/panels/rules.js";
import { keep, recall } from "../../shared/storage.js";
import { said, say } from "../../shared/words.js";
import { showPressed } from "../parts/coin_row.js";
import { Task } from "../engine/task.js";

/** @import { GameData, Move } from "../../shared/game/data.js" */
/** @import { App } from "../app.js" */

/** The lines that a program would print. @param {Move[]} rounds */
export function transcriptOf(rounds) {
  return [String(rounds.length), ...rounds.map((round) => `${moveName(round)} ${round.score}`)];
}

/** The rules, and each misreading's board played both ways. */
export class LearnTab {
  name = "learn";
  label = () => say("Learn");
  #menu = make("select", { id: "misreading", title: () => say("Common misreadings") });
  #ways = ["by-rule", "by-belief"].map((id) =>
    make("button", { id, type: "button", class: "way" }),
  );
  /** @type {GameData[]} */
  #games = [];
  #task = new Task();

  /** @param {App} app */
  constructor(app) {
    const { transport, round, ranking } = app.viewer;
    const { misreadings } = app.about;
    const menu = this.#menu;
    this.app = app;
    misreadings.forEach(({ name, topic }, index) => {
      if (topic.en !== misreadings[index - 1]?.topic.en) {
        menu.append(make("optgroup", { label: () => said(topic) }));
      }
      menu.lastElementChild?.append(make("option", {}, name));
    });
    menu.selectedIndex = Math.max(
      misreadings.findIndex(({ name }) => name === recall("lesson")),
      0,
    );
    menu.addEventListener("change", () => this.#load());
    this.#ways.forEach((way, index) => way.addEventListener("click", () => this.#play(index)));

    const shift = (/** @type {number} */ by) =>
      this.teach((menu.selectedIndex + by + menu.length) % menu.length);
    const picker = make(
      "div",
      "spread",
      iconButton({
        id: "previous-lesson",
        label: () => say("Previous misreading"),
        icon: "previous",
        run: () => shift(-1),
      }),
      menu,
      iconButton({
        id: "next-lesson",
        label: () => say("Next misreading"),
        icon: "next",
        run: () => shift(1),
      }),
    );
    const title = make("h2", {}, () => say("Common misreadings"));
    this.actions = transport.actions;
    this.panel = [
      make("section", "card lead lesson", title, picker, this.#ways),
      round.element,
      ranking.element,
    ];
    this.dock = [transport.element];
    this.side = [make("section", { id: "rules", class: "card" }, rulesAndScoring())];
  }

  enter() {
    this.app.viewer.load(new Timeline(stillGame([""])));
    this.#load();
  }

  leave() {
    this.#task.cancel();
  }

  /** @param {number} misreading */
  teach(misreading) {
    this.#menu.selectedIndex = misreading;
    if (this.app.tab === this) this.#load();
    else this.app.show(this);
  }

  #load() {
    const misreading = this.#menu.selectedIndex;
    const { name, rule, belief, open } = this.app.about.misreadings[misreading];
    keep("lesson", name);
    this.#task.run(
      () => say("Playing the moves…"),
      async (ask) => {
        this.#games = [
          await ask("misread", { misreading, held: false }),
          await ask("misread", { misreading, held: true }),
        ];
        const transcripts = this.#games.map((game) => transcriptOf(game.rounds));
        const sides = [
          { title: () => say("By the rules"), sentence: rule },
          {
            title: () =>
              open ? say("By the other side of the open reading") : say("With this belief"),
            sentence: belief,
          },
        ];
        sides.forEach(({ title, sentence }, side) => {
          const lines = transcripts[side].map((line, at) =>
            make(line === transcripts[1 - side][at] ? "span" : "mark", {}, line),
          );
          fill(
            this.#ways[side],
            make("b", {}, title),
            make("span", {}, () => said(sentence)),
            make("samp", {}, lines),
          );
        });
        this.#show(0);
      },
    );
  }

  /** @param {number} side */
  #show(side) {
    showPressed(this.#ways, side);
    this.app.viewer.load(new Timeline(this.#games[side]));
  }

  /** @param {number} side */
  #play(side) {
    this.#show(side);
    this.app.viewer.player.toggle();
  }
}
