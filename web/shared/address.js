/** Safari refuses more than 100 changes of address in 30 seconds. */
const PACE = { pause: 350, burst: 10 };

/** Writes the part of the address after "#", no faster than a browser allows. */
export class Address {
  /** @type {{ hash: string, state: unknown } | undefined} */
  #wanted;
  /** The time from which the address may be changed again. */
  #allowedAt = -Infinity;
  #timer = 0;

  /** @param {() => void} followed Called when the reader goes to another address. */
  constructor(followed) {
    addEventListener("popstate", () => {
      this.#wanted = undefined;
      followed();
    });
  }

  /**
   * @param {string} hash It begins with "#", or is empty.
   * @param {unknown} state The value for `history.state`.
   */
  write(hash, state = null) {
    this.#wanted = { hash, state };
    clearTimeout(this.#timer);
    const wait = this.#allowedAt - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.flush(), wait);
    else this.flush();
  }

  flush() {
    // A page in a frame has no address of its own.
    if (!this.#wanted || window !== top) return;
    const { hash, state } = this.#wanted;
    const earliest = performance.now() - PACE.burst * PACE.pause;
    this.#allowedAt = Math.max(this.#allowedAt, earliest) + PACE.pause;
    this.#wanted = undefined;
    history.replaceState(state, "", addressWith(hash));
  }
}

/** Returns the page's address with `hash` in place of its own. @param {string} hash */
export function addressWith(hash) {
  return location.href.split("#")[0] + hash;
}
