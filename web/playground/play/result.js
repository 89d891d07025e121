import { button, buttonRow, iconButton } from "../../shared/actions.js";
import { fill, make, setShare } from "../../shared/dom.js";
import { moveName } from "../../shared/game/coins.js";
import { clamp, withCommas } from "../../shared/numbers.js";
import { say, sayCounted } from "../../shared/words.js";
import { Task } from "../engine/task.js";
import { review } from "./losses.js";

/** @import { Action } from "../../shared/actions.js" */
/** @import { GameData } from "../../shared/game/data.js" */
/** @import { Ask, Found } from "../engine/calls.js" */
/** @import { Loss } from "./losses.js" */
/** @import { Session } from "./session.js" */

/**
 * The review searches the first board and each later position for this long, or until it has a
 * proof.
 */
const SECONDS = { board: 3, position: 0.4 };
/** A game is reviewed move by move only if it is no larger than this. */
const SMALL = { rounds: 40, coins: 400 };
/** The marks lie in a grid below the chart, and each is several columns wide. */
const GRID = { columns: 36, mark: 6 };

/** @param {number} total @param {Found} [referee] @param {Found} [best] */
function headline(total, referee, best) {
  if (total === 0) return say("This board has no valid move.");
  if (!referee) return say("The end");
  if (best?.proved_best && total === best.total) return say("A perfect game!");
  const lead = total - referee.total;
  if (lead === 0) return say("Level with the referee");
  return lead > 0
    ? sayCounted("You beat the referee by {0} point!", "You beat the referee by {0} points!", lead)
    : sayCounted("The referee wins by {0} point", "The referee wins by {0} points", -lead);
}

/** @param {Loss} loss */
function sayLoss({ points, exact, played, better }) {
  const values = /** @type {const} */ ([points, moveName(played), moveName(better)]);
  return exact
    ? sayCounted(
        "{1} lost exactly {0} point. Try {2}.",
        "{1} lost exactly {0} points. Try {2}.",
        ...values,
      )
    : sayCounted(
        "The best game found scores {0} point more with {2} than with {1}.",
        "The best game found scores {0} points more with {2} than with {1}.",
        ...values,
      );
}

/**
 * This card compares a finished game with the referee's and the best found, and marks the moves
 * that lost points.
 */
export class Result {
  #summary = make("div", { id: "result", role: "status" });
  #marks = make("div", { id: "losses" });
  element = make("section", "card sheet", this.#summary, this.#marks);
  #task = new Task();
  /**
   * What the searches have found so far about the finished game.
   * @type {{ game?: GameData, referee?: Found, best?: Found, losses?: Loss[], state?: "stopped" | "done" }}
   */
  #known = {};

  /** @param {Session} session @param {Action[]} actions @param {(rival: string) => void} watch */
  constructor(session, actions, watch) {
    this.session = session;
    this.watch = watch;
    this.#marks.style.gridTemplateColumns = `repeat(${GRID.columns}, minmax(0, 1fr))`;
    this.buttons = buttonRow(actions.map((action) => ({ ...action, id: undefined })));
  }

  rivals() {
    const { referee, best } = this.#known;
    const title = () => (best?.proved_best ? say("Best possible") : say("Best found"));
    return [
      { name: "referee", title: () => say("The referee"), game: referee },
      { name: "best", title, game: best },
    ];
  }

  /**
   * Shows the card from the end of a game until its moves change. The totals are shown only at the
   * last position.
   */
  show() {
    const { timeline, choice, resting, viewer } = this.session;
    const over = resting && Boolean(choice?.over);
    if (this.#known.game && this.#known.game !== timeline.game) {
      this.#known = {};
      this.#task.cancel();
    }
    if (over && !this.#known.game) this.#search();
    this.element.hidden = !this.#known.game;
    this.#summary.hidden = !over;
    this.#placeChart(this.element.hidden ? viewer.transport.element : this.#marks);
  }

  leave() {
    this.#placeChart(this.session.viewer.transport.element);
  }

  /** @param {Element} holder */
  #placeChart(holder) {
    const chart = this.session.viewer.transport.chart.element;
    if (chart.parentElement !== holder) holder.prepend(chart);
  }

  #search() {
    const { game, totals } = this.session.timeline;
    const { stacks, moves } = this.session.position();
    this.#known = { game };
    const known = this.#known;
    const work = async (/** @type {Ask} */ ask) => {
      const search = (/** @type {number} */ round, /** @type {number} */ seconds) =>
        ask("search", { stacks, moves: moves.slice(0, round), seconds });
      known.referee = await search(0, 0); // With no time, the search gives the referee's game.
      this.#fill();
      const found = [await search(0, SECONDS.board)];
      // If the visitor beat the search, their own game is the best found.
      const total = totals[moves.length];
      known.best = total > found[0].total ? { moves, total, proved_best: false } : found[0];
      this.#fill();
      if (moves.length <= SMALL.rounds && stacks.join("").length <= SMALL.coins) {
        for (const round of moves.keys()) found.push(await search(round + 1, SECONDS.position));
        Object.assign(known, review(moves, totals, found));
      }
      known.state = "done";
      this.#fill();
    };
    this.#fill();
    if (moves.length === 0) return;
    const label = () => say("Searching for better games…");
    this.#task.run(label, work, () => ((known.state = "stopped"), this.#fill()));
  }

  #fill() {
    const { session } = this;
    const { game, referee, best, losses, state } = this.#known;
    if (game !== session.timeline.game) return;
    const { roundCount, totals } = session.timeline;
    const total = totals[roundCount];
    const most = Math.max(total, referee?.total ?? 0, best?.total ?? 0);
    const own = { name: "your", title: () => say("Your game"), game: { total } };
    const rows = [own, ...this.rivals()].map(({ name, title, game }) => {
      if (!game && state) return undefined;
      const run = () => this.watch(name);
      const watch = iconButton({ label: () => say("Watch this game"), icon: "play", run });
      watch.hidden = !game || name === own.name;
      const points = make("b", {}, game ? withCommas(game.total) : "…");
      const row = make("li", { id: `${name}-total` });
      row.append(make("span", {}, title), make("i"), points, watch);
      setShare(row, game?.total ?? 0, most);
      return row;
    });
    const search = () => this.#search();
    const again = { id: "search-again", label: () => say("Search again"), run: search };
    const advice = () => {
      if (state === "stopped") return [say("The search was stopped."), button(again, "small")];
      if (!state) return say("Looking for the moves that lost points…");
      if (!losses) return say("This game is too large to review move by move.");
      if (losses.length === 0) return say("The search found no move that lost points.");
      return say("The chart marks where you lost points. Click a mark to try that move again.");
    };
    fill(
      this.#summary,
      make("h2", {}, () => headline(total, referee, best)),
      total > 0 && [make("ul", {}, rows), make("p", { id: "review", class: "quiet" }, advice)],
      this.buttons,
    );

    const marks = (losses ?? []).map((loss) => {
      const run = () => session.retry(loss.round, loss.better, () => sayLoss(loss));
      const mark = button({ label: () => sayLoss(loss), run }, "loss");
      mark.classList.toggle("unproved", !loss.exact);
      fill(mark, `−${withCommas(loss.points)}${loss.exact ? "" : "?"}`);
      const left = Math.round(((loss.round + 0.5) / roundCount) * GRID.columns - GRID.mark / 2);
      mark.style.gridColumn = `${clamp(left, 0, GRID.columns - GRID.mark) + 1} / span ${GRID.mark}`;
      return mark;
    });
    const run = () => session.viewer.player.visit(Infinity);
    fill(this.#marks, marks, button({ id: "to-result", label: () => say("Result"), run }, "small"));
    session.viewer.changed();
  }
}
