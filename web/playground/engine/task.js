import { localised, localisedSentence, say } from "../../shared/words.js";
import { notify, showProgress } from "../parts/notices.js";
import { Fault, call } from "./engine.js";

/** @import { Ask } from "./calls.js" */

export const playing = () => say("Playing the moves…");
export const makingBoard = () => say("Making the board…");

/** @typedef {(ask: Ask) => unknown} Job */

/** A task runs one job at a time. It shows the progress of a slow job, which can be cancelled. */
export class Task {
  /** @type {AbortController | undefined} */
  #running;
  #queue = Promise.resolve();

  /**
   * Cancels the running job, and starts this one. A failure is shown to the visitor.
   * @param {() => string} label
   * @param {Job} work
   * @param {() => void} [stopped] Called if the job fails, or if the visitor cancels it.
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

  /**
   * Runs a job after all queued ones, so that no command is lost however fast the visitor is.
   * @param {Parameters<Task["run"]>} task
   */
  queue(...task) {
    return (this.#queue = this.#queue.then(() => this.run(...task)));
  }

  cancel() {
    this.#running?.abort();
  }
}

/**
 * Returns the engine's answer, or the Fault that it would throw.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | Fault>}
 */
export function orFault(answer) {
  return answer.catch((error) => (error instanceof Fault ? error : Promise.reject(error)));
}
