import { Address } from "../../shared/address.js";
import { recall } from "../../shared/storage.js";
import { keepWork, notify } from "../parts/notices.js";
import { LONGEST_LINK, readLink, writeLink } from "./link.js";

/** @import { SavedGame } from "./link.js" */

/** Keeps the visitor's game in the browser's storage and, if it is small, in the address. */
export class Keeper {
  #address;
  #link = "";

  /** @param {(game: SavedGame) => void} followed Called when the visitor follows a link. */
  constructor(followed) {
    const follow = () => {
      const game = this.#linked();
      if (game) followed(game);
    };
    this.#address = new Address(follow, () => this.#store());
  }

  /** The game that the page opens on, if any, and whether a link has brought it. */
  opening() {
    const kept = recall("game");
    // The address lags behind the storage, so one that we wrote ourselves says nothing new.
    const linked = location.hash === kept?.address ? undefined : this.#linked();
    const stored = readLink(String(kept?.link));
    return { game: linked ?? (typeof stored === "function" ? undefined : stored), linked };
  }

  /** @param {SavedGame} game */
  keep(game) {
    const link = writeLink(game);
    if (link === this.#link) return;
    this.#link = link;
    this.#store();
    // A large game goes into the history unseen, so that Back finds it too.
    this.#address.write(link.length > LONGEST_LINK ? "" : link, link);
  }

  /** Lets Back return to the game so far. */
  newEntry() {
    this.#address.flush();
    if (this.#link) history.pushState(history.state, "", location.href);
  }

  #store() {
    keepWork("game", { link: this.#link, address: location.hash });
  }

  #linked() {
    const link = location.hash || history.state;
    if (!link) return undefined;
    const game = readLink(link);
    if (typeof game !== "function") return game;
    notify(game, "wrong");
    return undefined;
  }
}
