import { localised, localisedSentence, say } from "../../shared/words.js";
import { notify, showProgress } from "../parts/notices.js";
import { Fault, call } from "./engine.js";

/** @import { Ask } from "./calls.js" */

export const playing = () => say("Playing the moves…");
export const makingBoard = () => say("Making the board…");

/** @typedef {(ask: Ask) => unknown} Job */

/** One piece of work at a time. It shows its progress if it lasts, and can be cancelled. */
export class Task {
  /** @type {AbortController | undefined} */
  #running;
  #queue = Promise.resolve();

  /**
   * Cancels what went before. A failure is shown to the visitor.
   * @param {() => string} label
   * @param {Job} work
   * @param {() => void} [stopped] Called if it fails, or if the visitor cancels it.
   */
  async run(label, work, stopped) {
    this.cancel();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const progress = showProgress(label, () => (running.abort(), stopped?.()));
    try {
      await work((name, request) => call({ call: name, ...request }, signal, progress.show));
    } catch (error) {
      if (signal.aborted) return;
      stopped?.();
      if (error instanceof Fault) {
        notify(() => (error.place ? localised : localisedSentence)(error.sentence));
      } else {
        notify(() => say("The engine stopped: {0}", String(error)));
        console.error(error);
      }
    } finally {
      progress.end();
    }
  }

  /** Waits its turn, so that no command is lost however fast they come. @param {Parameters<Task["run"]>} task */
  queue(...task) {
    return (this.#queue = this.#queue.then(() => this.run(...task)));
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
