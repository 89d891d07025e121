import { clamp } from "../numbers.js";
import { durationOf } from "./phases.js";

/** @import { Timeline } from "./timeline.js" */

/** The player pauses for this many milliseconds at each frame. */
const PAUSE = 260;
/**
 * run() shows up to `frames` frames at the usual speed. It plays more of them faster, by a factor
 * of up to `speedUp`.
 */
const RUN = { frames: 16, speedUp: 12 };

/** The player moves through a timeline's frames, by steps or by playing. */
export class Player {
  /** The index of the present frame, with a fraction during the animation to the next. */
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
   * @param {() => void} reveal Brings the board into view.
   */
  constructor(timeline, changed, reveal) {
    this.timeline = timeline;
    this.changed = changed;
    this.reveal = reveal;
  }

  /**
   * The frame that the panels describe. After a step it is the new frame, even before the animation
   * ends.
   */
  get index() {
    return this.playing ? Math.floor(this.position) : this.#goal;
  }

  /**
   * Whether to animate between frames. A reader who asks for reduced motion sees only whole frames.
   */
  get animates() {
    return !this.#reducedMotion.matches;
  }

  get moving() {
    return this.position !== this.#goal;
  }

  /** The frame that the player is moving towards. */
  get goal() {
    return this.#goal;
  }

  /** Plays or pauses. A pause goes back to the frame that the panels describe. */
  toggle() {
    const { position, timeline } = this;
    if (this.playing) this.jump(this.index);
    else this.#setGoal(position === timeline.last ? 0 : position, timeline.last, true);
  }

  /**
   * Plays from one frame to another within a few seconds, or jumps if there are too many frames.
   * @param {number} from
   * @param {number} goal
   */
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

  /**
   * Moves towards the goal, as far as the player gets in the given time.
   * @param {number} milliseconds
   */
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
