/** @import { Player } from "./game/player.js" */

/** Browsers refuse more than about ten changes of address a second. */
const PAUSE = 110;

/** Keeps "#round=3&wave=2" in the address and the player's position in step. */
export class Link {
  #waiting = false;
  #written = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    addEventListener("hashchange", () => this.#read());
    this.#read();
  }

  write() {
    const { index, playing, timeline } = this.player;
    if (this.#waiting || playing || index === this.#written) return;
    const { round, wave, played } = timeline.frame(index);
    const hash = `#round=${played ? round + 1 : "end"}${wave > 0 ? `&wave=${wave}` : ""}`;
    history.replaceState(null, "", hash);
    this.#written = index;
    this.#waiting = true;
    setTimeout(() => {
      this.#waiting = false;
      this.write();
    }, PAUSE);
  }

  #read() {
    const query = new URLSearchParams(location.hash.slice(1));
    const number = (/** @type {string} */ name) => parseInt(query.get(name) ?? "", 10) || 0;
    const round = query.get("round") === "end" ? Infinity : number("round") - 1;
    this.#written = this.player.timeline.indexOf(round, number("wave"));
    this.player.jump(this.#written);
  }
}
