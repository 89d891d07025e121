import { fill, make, reword } from "../shared/dom.js";
import { stillGame } from "../shared/game/data.js";
import { Timeline } from "../shared/game/timeline.js";
import { makeHeader } from "../shared/header.js";
import { keep, recall } from "../shared/storage.js";
import { Viewer } from "../shared/viewer.js";
import { say } from "../shared/words.js";
import { showPressed } from "./parts/coin_row.js";
import { onDroppedFiles } from "./parts/files.js";
import { notices } from "./parts/notices.js";
import { BoardTab } from "./tabs/board.js";
import { CheckTab } from "./tabs/check.js";
import { LearnTab } from "./tabs/learn.js";
import { PlayTab } from "./tabs/play.js";
import { WatchTab } from "./tabs/watch.js";

/** @import { About } from "./engine/calls.js" */
/** @import { Tab } from "./tabs/tab.js" */

/** The playground: one viewer, and the tabs that take turns with it. */
export class App {
  viewer = new Viewer(new Timeline(stillGame([""])), 2);
  /** @type {Tab | undefined} */
  tab;
  #places = { panel: make("div", "panel"), dock: make("div", "dock"), side: make("div", "side") };
  #tabs;
  #buttons;

  /** @param {About} about */
  constructor(about) {
    const { viewer } = this;
    this.about = about;
    this.play = new PlayTab(this);
    this.watch = new WatchTab(this);
    this.learn = new LearnTab(this);
    const board = new BoardTab(this);
    this.#tabs = /** @type {Tab[]} */ ([this.play, board, new CheckTab(this), this.learn]);
    this.#buttons = this.#tabs.map((tab) => {
      const button = make("button", { id: `tab-${tab.name}`, type: "button" }, tab.label);
      button.addEventListener("click", () => this.show(tab));
      return button;
    });

    const { panel, dock, side } = this.#places;
    const titles = make(
      "div",
      "titles",
      make("h1", {}, "Saintly Coins"),
      make("p", {}, () => say("Problem H, 2018 ICPC Asia East Continent Final")),
    );
    document.title = "Saintly Coins";
    document.body.append(
      makeHeader(
        viewer.theme,
        () => this.tab?.actions ?? [],
        titles,
        make("nav", {}, this.#buttons),
        viewer.total,
      ),
      make("main", {}, viewer.stage.element, dock, make("div", "columns", panel, side)),
      notices,
    );
    onDroppedFiles(document.documentElement, (sources) =>
      (this.tab?.open ? this.tab : board).open?.(sources),
    );

    const linked = this.play.begin();
    this.show(this.#tabs.find((tab) => !linked && tab.name === recall("tab")) ?? this.play);
  }

  /** @param {Tab} tab */
  show(tab) {
    if (tab === this.tab) return;
    const { viewer } = this;
    this.tab?.leave?.();
    this.tab = tab;
    viewer.reported = viewer.drawn = () => {};
    viewer.ranking.chosen = viewer.stage.preview = undefined;
    viewer.stage.handling = {};

    for (const place of /** @type {const} */ (["panel", "dock", "side"])) {
      fill(this.#places[place], tab[place]);
      reword(this.#places[place]); // The language may have changed while they were away.
    }
    showPressed(
      this.#buttons,
      this.#tabs.findIndex(({ name }) => name === tab.name),
    );
    document.body.dataset.tab = tab.name;
    keep("tab", tab.name);
    tab.enter();
  }
}
