import { said, saidAlone, say } from "../../shared/words.js";
import { notify, showProgress } from "../parts/notices.js";
import { Fault, call } from "./engine.js";

/** @import { Ask } from "./calls.js" */

/** One piece of work at a time. It shows its progress if it lasts, and can be cancelled. */
export class Task {
  /** @type {AbortController | undefined} */
  #running;

  /**
   * Cancels what went before. A failure is shown to the visitor.
   * @param {() => string} label
   * @param {(ask: Ask, signal: AbortSignal) => Promise<void>} work
   */
  async run(label, work) {
    this.cancel();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const progress = showProgress(label, () => running.abort());
    try {
      await work(
        (name, request) => call({ call: name, ...request }, signal, progress.show),
        signal,
      );
    } catch (error) {
      if (error instanceof Fault) {
        notify(() => (error.place ? said : saidAlone)(error.sentence), "wrong");
      } else if (!signal.aborted) {
        notify(() => say("The engine stopped: {0}", String(error)), "wrong");
        console.error(error);
      }
    } finally {
      progress.end();
    }
  }

  cancel() {
    this.#running?.abort();
  }
}

/**
 * Gives the engine's refusal as a value.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | Fault>}
 */
export function orFault(answer) {
  return answer.catch((error) => (error instanceof Fault ? error : Promise.reject(error)));
}
