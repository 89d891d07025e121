import bytes from "built/wasm";
import script from "built/worker";
import { parseLines } from "../../shared/game/data.js";

/** @import { Localised } from "../../shared/words.js" */

/** The engine has refused its input. The message is the one that the command would print. */
export class Fault extends Error {
  /** @param {{ fault: Localised, place?: { line: number, column: number } }} answer */
  constructor({ fault, place }) {
    super(fault.en);
    this.sentence = fault;
    this.place = place;
  }
}

const compiling = WebAssembly.compile(bytes);
const workerAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
/** @type {Worker[]} */
const idle = [];

/**
 * Makes a call on a worker of its own, which is ended if the call is cancelled.
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {(done: number) => void} [onProgress]
 */
export async function call(request, signal, onProgress) {
  const module = await compiling;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(workerAddress);
  let cancel = () => {};
  try {
    const text = await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", (cancel = () => reject(signal.reason)));
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }) => {
        if ("done" in data) onProgress?.(data.done);
        else if ("crash" in data) reject(new Error(data.crash));
        else resolve(data.text);
      };
      worker.postMessage({ module, request: JSON.stringify(request) });
    }).catch((error) => {
      worker.terminate();
      throw error;
    });
    idle.push(worker);
    signal?.throwIfAborted();
    const answer = parseLines(text);
    if (answer.fault) throw new Fault(answer);
    return answer;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
