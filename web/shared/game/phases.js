import { sum } from "../numbers.js";

/** @import { Frame } from "./frame.js" */

/** @typedef {"pick" | "sweep" | "merge" | "activate" | "fall" | "mark"} Phase */

/**
 * Returns the phases of the animation to the next frame, each with its milliseconds.
 * @param {Frame} frame
 */
function phasesOf(frame) {
  /** @type {[Phase, number][]} */
  const phases = [];
  if (frame.picked.length > 0) phases.push(["pick", 620]);
  if (frame.sweep) phases.push(["sweep", 480]);
  if (frame.groups.length > 0) phases.push(["merge", 480]);
  if (frame.activated.length > 0) phases.push(["activate", 160]);
  if (frame.falls.length > 0) phases.push(["fall", 320]);
  phases.push(["mark", 140]);
  return phases;
}

/** @param {Frame} frame */
export function durationOf(frame) {
  return sum(phasesOf(frame).map(([, duration]) => duration));
}

/**
 * Returns the phase at `fraction` of the way to the next frame, and the fraction of that phase that
 * has passed.
 * @param {Frame} frame
 * @param {number} fraction
 * @returns {[Phase, number]}
 */
export function phaseAt(frame, fraction) {
  let time = fraction * durationOf(frame);
  for (const [phase, duration] of phasesOf(frame)) {
    if (time < duration) return [phase, time / duration];
    time -= duration;
  }
  return ["mark", 1];
}
