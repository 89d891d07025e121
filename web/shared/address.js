/** Browsers refuse more than about three changes of address a second, if they go on. */
const PAUSE = 350;

/** Writes the part of the address after "#", no faster than a browser allows. */
export class Address {
  /** @type {string | undefined} */
  #wanted;
  #waiting = false;

  /**
   * @param {() => void} followed Called when the reader goes to another address.
   * @param {() => void} [written]
   */
  constructor(followed, written) {
    this.written = written;
    addEventListener("hashchange", () => {
      this.#wanted = undefined;
      followed();
    });
  }

  /** @param {string} hash With its "#", or empty. */
  write(hash) {
    this.#wanted = hash;
    if (!this.#waiting) this.#flush();
  }

  #flush() {
    const hash = this.#wanted;
    this.#wanted = undefined;
    this.#waiting = hash !== undefined && hash !== location.hash;
    if (!this.#waiting) return;
    history.replaceState(null, "", location.href.split("#")[0] + hash);
    this.written?.();
    setTimeout(() => this.#flush(), PAUSE);
  }
}
