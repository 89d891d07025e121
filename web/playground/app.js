import { Address } from "../shared/address.js";
import { fill, make, retranslate } from "../shared/dom.js";
import { makeHeader } from "../shared/header.js";
import { loadSetting, saveSetting } from "../shared/storage.js";
import { Viewer } from "../shared/viewer.js";
import { say } from "../shared/words.js";
import { Task } from "./engine/task.js";
import { COURSE } from "./learn/course.js";
import { LessonMenu } from "./learn/menu.js";
import { showPressed } from "./parts/coin_row.js";
import { onDroppedFiles, sortFiles } from "./parts/files.js";
import { dismiss, notices, storageWarning } from "./parts/notices.js";
import { BoardTab } from "./tabs/board.js";
import { CheckTab } from "./tabs/check.js";
import { CourseTab, refereeOfLastLesson } from "./tabs/course.js";
import { MisreadingTab } from "./tabs/misreading.js";
import { PlayTab } from "./tabs/play.js";
import { WatchTab } from "./tabs/watch.js";
import { Work } from "./work/work.js";

/** @import { About } from "./engine/calls.js" */
/** @import { Kind } from "./parts/files.js" */
/** @import { Tab } from "./tabs/tab.js" */

const NAMES = {
  // TRANSLATORS: The tab in which the visitor plays the game.
  play: () => say("Play"),
  board: () => say("Board"),
  // TRANSLATORS: The tab in which a program's output is checked.
  check: () => say("Check"),
  learn: () => say("Learn"),
};

/**
 * The playground has one viewer, and tabs that take turns to use it. The address says which tab is
 * open.
 */
export class App {
  viewer = new Viewer(2);
  work = new Work(() => this.tab?.refresh?.());
  address = new Address(() => this.#follow());
  /** @type {Tab | undefined} */
  tab;
  #places = { ...this.viewer.places, panel: make("div", "panel"), side: make("div", "side") };
  #buttons = Object.entries(NAMES).map(([name, label]) => {
    const button = make("button", { id: `tab-${name}`, type: "button" }, label);
    button.addEventListener("click", () => this.go(name));
    return button;
  });
  /** @type {Record<string, Tab>} */
  #tabs;
  #reading = new Task();

  /** @param {About} about */
  constructor(about) {
    const { viewer } = this;
    this.about = about;
    this.menu = new LessonMenu(about);
    this.play = new PlayTab(this);
    this.board = new BoardTab(this);
    this.#tabs = {
      play: this.play,
      watch: new WatchTab(this, (name) => this.play.rival(name), "play"),
      board: this.board,
      check: new CheckTab(this),
      learn: new CourseTab(this),
      referee: new WatchTab(this, refereeOfLastLesson, "learn", String(COURSE.length)),
      misreading: new MisreadingTab(this),
    };

    const source = make("p", {}, () => say("Problem H, 2018 ICPC Asia East Continent Final"));
    const titles = make("div", "titles", make("h1", {}, "Saintly Coins"), source);
    const middle = [titles, make("nav", {}, this.#buttons), viewer.total];
    const { panel, side } = this.#places;
    document.title = "Saintly Coins";
    document.body.append(
      makeHeader(viewer.theme, () => this.tab?.actions ?? [], ...middle),
      make("main", {}, viewer.screen, make("div", "columns", panel, side)),
      notices,
      storageWarning,
    );
    retranslate(document); // The warning was made before the language was known.
    onDroppedFiles((files, kind) => this.open(files, kind));

    const [tab, lesson] = [loadSetting("tab"), loadSetting("lesson")];
    if (location.hash || history.state || !tab) this.#follow();
    else if (tab === "learn" && lesson) this.show("misreading", lesson);
    else this.show(tab);
  }

  /**
   * Opens a tab, and adds an entry to the browser's history so that Back returns.
   * @param {string} name
   * @param {string} [topic]
   */
  go(name, topic) {
    if (this.#tabs[name] === this.tab && !topic) return;
    this.address.flush();
    history.pushState(null, "", location.href);
    dismiss();
    this.show(name, topic);
  }

  /** Shows a tab in place of the open one. @param {string} name @param {string} [topic] */
  show(name, topic) {
    const { viewer } = this;
    this.tab?.leave?.();
    const tab = (this.tab = this.#tabs[name] ?? this.play);
    viewer.reported = viewer.drawn = () => {};
    viewer.ranking.chosen = viewer.stage.preview = undefined;
    viewer.stage.pointerHandlers = {};

    for (const [place, element] of Object.entries(this.#places)) {
      fill(element, tab.places[place]);
      retranslate(element); // The language may have changed while this tab was closed.
    }
    showPressed(this.#buttons, Object.keys(NAMES).indexOf(tab.name));
    document.body.dataset.tab = name;
    scrollTo(0, 0);
    saveSetting("tab", tab.name);
    saveSetting("lesson", name === "misreading" ? topic : null);
    if (tab !== this.play) this.address.write(topic ? `#${name}=${topic}` : `#${name}`);
    tab.enter(topic);
    this.address.flush();
  }

  /**
   * Reads dropped or chosen files, and gives them to the open tab, or to Board if that tab takes
   * none.
   * @param {File[]} files
   * @param {Kind} [box] The kind of the box to which the files were given.
   */
  open(files, box) {
    const label = () => say("Reading…");
    this.#reading.run(label, async (ask) => {
      const sorted = await sortFiles(files, box, ask);
      if (sorted) await (this.tab?.open ? this.tab : this.board).open?.(sorted, ask);
    });
  }

  #follow() {
    const [, name = "", topic] = /^#(\w+)(?:=([\w-]+))?$/.exec(location.hash) ?? [];
    dismiss();
    if (Object.hasOwn(this.#tabs, name)) return this.show(name, topic);
    this.play.follow(location.hash, Boolean(history.state));
    this.show("play");
  }
}
