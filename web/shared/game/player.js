import { clamp } from "../numbers.js";
import { durationOf } from "./phases.js";

/** @import { Timeline } from "./timeline.js" */

/** Milliseconds that play rests at each frame. */
const PAUSE = 260;
/** The most frames that run() shows at the usual pace, and the most that it hurries by. */
const RUN = { frames: 16, speedUp: 12 };

/** Moves through a timeline. */
export class Player {
  /** A frame's index, with a fraction while on the way to the next. */
  position = 0;
  playing = false;
  speed = 1;
  #goal = 0;
  #pause = 0;
  #speedUp = 1;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Timeline} timeline
   * @param {() => void} changed Called after each command.
   * @param {() => void} reveal Brings the action into view.
   */
  constructor(timeline, changed, reveal) {
    this.timeline = timeline;
    this.changed = changed;
    this.reveal = reveal;
  }

  /** The frame that the page reports. A step is reported before its animation ends. */
  get index() {
    return this.playing ? Math.floor(this.position) : this.#goal;
  }

  /** Otherwise only whole frames are shown. */
  get animates() {
    return !this.#reducedMotion.matches;
  }

  get moving() {
    return this.position !== this.#goal;
  }

  /** The frame that it is on its way to. */
  get goal() {
    return this.#goal;
  }

  /** A pause goes back to the frame that the page reports. */
  toggle() {
    const { position, timeline } = this;
    if (this.playing) this.jump(this.index);
    else this.#setGoal(position === timeline.last ? 0 : position, timeline.last, true);
  }

  /** Plays a stretch within a few seconds, or skips it. @param {number} from @param {number} goal */
  run(from, goal) {
    const speedUp = Math.max((goal - from) / RUN.frames, 1);
    if (!this.animates || speedUp > RUN.speedUp) return this.jump(goal);
    this.#setGoal(from, goal, true);
    this.#speedUp = speedUp;
  }

  /** @param {number} index */
  jump(index) {
    this.#setGoal(index, index);
  }

  /** Goes to a round that the reader has asked to see. @param {number} round */
  visit(round, wave = 0) {
    this.jump(this.timeline.indexOf(round, wave));
    this.reveal();
  }

  /** Animates one frame forwards or backwards. @param {1 | -1} direction */
  step(direction) {
    this.#setGoal(this.index, clamp(this.index + direction, 0, this.timeline.last));
  }

  /** Goes to the nearest start of a round in that direction. @param {1 | -1} direction */
  stepRound(direction) {
    const { round, wave } = this.timeline.frame(this.index);
    this.jump(this.timeline.indexOf(direction < 0 && wave > 0 ? round : round + direction));
  }

  /** Lets time pass. @param {number} milliseconds */
  advance(milliseconds) {
    let time = milliseconds * this.speed * this.#speedUp;
    while (this.moving && time > this.#pause) {
      time -= this.#pause;
      const forwards = this.#goal > this.position;
      const next = forwards ? Math.floor(this.position) + 1 : Math.ceil(this.position) - 1;
      const duration = durationOf(this.timeline.frame(forwards ? next - 1 : next));
      const needed = Math.abs(next - this.position) * duration;
      const arrives = time >= needed;
      this.position = arrives ? next : this.position + (forwards ? time : -time) / duration;
      this.#pause = arrives ? PAUSE : 0;
      time = Math.max(time - needed, 0);
    }
    this.#pause = Math.max(this.#pause - time, 0);
    this.playing &&= this.moving;
  }

  /** @param {number} from @param {number} goal */
  #setGoal(from, goal, playing = false) {
    this.position = playing || this.animates ? from : goal;
    this.#goal = goal;
    this.#pause = 0;
    this.#speedUp = 1;
    this.playing = playing && this.moving;
    this.changed();
  }
}
