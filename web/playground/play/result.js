import { button, iconButton } from "../../shared/actions.js";
import { fill, make } from "../../shared/dom.js";
import { grouped } from "../../shared/numbers.js";
import { say, sayCounted } from "../../shared/words.js";
import { Task } from "../engine/task.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { Found, Position } from "../engine/calls.js" */

const SEARCH_SECONDS = 3;

/** @param {number} total @param {Found} [referee] @param {Found} [best] */
function headline(total, referee, best) {
  if (!referee) return say("The end");
  if (best?.proved_best && total === best.total) return say("A perfect game!");
  const lead = total - referee.total;
  if (lead === 0) return say("Level with the referee");
  return lead > 0
    ? sayCounted("You beat the referee by {0} point!", "You beat the referee by {0} points!", lead)
    : sayCounted("The referee wins by {0} point", "The referee wins by {0} points", -lead);
}

/** At the end of a game: its total beside the referee's and the search's. */
export class Result {
  #body = make("div");
  #task = new Task();
  /** @type {{ stacks: string[], referee?: Found, best?: Found } | undefined} */
  #rivals;
  #total = 0;

  /** @param {Action[]} actions @param {(title: () => string, game: Position) => void} watch */
  constructor(actions, watch) {
    this.watch = watch;
    const run = () => (this.element.hidden = true);
    this.element = make(
      "section",
      { id: "result", class: "card", role: "status", hidden: true },
      iconButton({ label: () => say("Close"), icon: "close", run }),
      this.#body,
      make(
        "div",
        "buttons",
        actions.map((action, index) =>
          button({ ...action, id: undefined }, index === 0 ? "primary" : "plain"),
        ),
      ),
    );
  }

  /** @param {string[]} stacks @param {number} total */
  show(stacks, total) {
    this.#total = total;
    this.element.hidden = false;
    if (this.#rivals?.stacks !== stacks || !this.#rivals.best) this.#search(stacks);
    this.#fill();
  }

  hide() {
    this.element.hidden = true;
    this.#task.cancel();
  }

  /** @param {string[]} stacks */
  #search(stacks) {
    this.#rivals = { stacks };
    const rivals = this.#rivals;
    this.#task.run(
      () => say("Searching for the best game…"),
      async (ask) => {
        // With no time, the search gives the referee's game.
        rivals.referee = await ask("search", { stacks, moves: [], seconds: 0 });
        this.#fill();
        rivals.best = await ask("search", { stacks, moves: [], seconds: SEARCH_SECONDS });
        this.#fill();
      },
    );
  }

  #fill() {
    const { stacks = [], referee, best } = this.#rivals ?? {};
    const most = Math.max(this.#total, referee?.total ?? 0, best?.total ?? 0, 1);
    /** @param {string} id @param {() => string} name @param {{ total: number, moves?: Found["moves"] }} [game] */
    const row = (id, name, game) => {
      const moves = game?.moves;
      const run = () => moves && this.watch(name, { stacks, moves });
      const watch = moves && iconButton({ label: () => say("Watch this game"), icon: "play", run });
      const total = make("b", {}, game ? grouped(game.total) : "…");
      const item = make("li", { id }, make("span", {}, name), make("i"), total, watch);
      item.style.setProperty("--share", `${(100 * (game?.total ?? 0)) / most}%`);
      return item;
    };
    const rows = [
      row("your-total", () => say("Your game"), { total: this.#total }),
      row("referee-total", () => say("The referee"), referee),
      row("best-total", () => (best?.proved_best ? say("Best possible") : say("Best found")), best),
    ];
    fill(
      this.#body,
      make("h2", {}, () => headline(this.#total, referee, best)),
      make("ul", {}, rows),
    );
  }
}
