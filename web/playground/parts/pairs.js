import { Fault } from "../engine/engine.js";
import { orFault } from "../engine/task.js";

/** @import { Ask, Source } from "../engine/calls.js" */

/** Two files as [board, transcript], in whatever order they came. @param {Source[]} sources @param {Ask} ask */
export async function boardFirst([one, other], ask) {
  const isBoard = async (/** @type {Source} */ source) =>
    !((await orFault(ask("read", source))) instanceof Fault);
  if (await isBoard(one)) return [one, other];
  return (await isBoard(other)) || other.name.endsWith(".in") ? [other, one] : [one, other];
}
