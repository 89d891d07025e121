import { make } from "../dom.js";
import { phaseAt } from "../game/phases.js";
import { onGestures } from "../gestures.js";
import { say } from "../words.js";
import { Camera } from "./camera.js";
import { focusOf } from "./cells.js";
import { CoinImages } from "./coin_images.js";
import { Minimap } from "./minimap.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";

/** @import { Cell } from "../game/data.js" */
/** @import { Timeline } from "../game/timeline.js" */
/** @import { Theme } from "../theme.js" */

/**
 * A page sets these handlers to respond to the pointer. `drag` and `drop` are called only while the
 * whole board is in sight.
 * @typedef {object} PointerHandlers
 * @property {(cell: Cell) => void} [tap]
 * @property {(from: Cell, to: Cell, first: boolean) => void} [stroke] If set, it gets every drag
 *   but a swipe, on any board. Its cells may lie beside the board.
 * @property {() => void} [lift] Called when a stroke ends, even if the browser cancels it.
 * @property {(cell: Cell, start: Cell) => void} [drag]
 * @property {(cell: Cell, start: Cell) => void} [drop]
 * @property {(cell: Cell | undefined) => void} [hover]
 */

/**
 * The stage is the board on the page. It follows the coins that change, and can be dragged and
 * zoomed.
 */
export class Stage {
  following = true;
  /**
   * The player's position that the stage last showed, or -1 to make the camera jump.
   */
  position = -1;
  canvas = make("canvas", { id: "board", role: "img", "aria-label": () => say("The board") });
  /** @type {PointerHandlers} */
  pointerHandlers = {};
  /**
   * A move that the visitor is considering, which is shown in place of the one that was played.
   * @type {{ picked: Cell[], target: number | undefined, focus: Cell[] } | undefined}
   */
  preview;
  /** What the camera last followed: a frame's index, or a preview's focus. @type {unknown} */
  #followed;

  /** @param {Timeline} timeline @param {Theme} theme @param {() => void} changed */
  constructor(timeline, theme, changed) {
    this.timeline = timeline;
    this.changed = changed;
    this.scene = new Scene(timeline, 0);
    this.painter = new Painter(this.canvas, cameraFor(timeline), new CoinImages(theme.font), theme);
    this.minimap = new Minimap(theme, (across, up) => {
      const { extent, stacks } = this.camera;
      this.camera.centre({ row: up * extent, stack: across * stacks });
      this.follow(false);
    });
    this.element = make("div", "card stage", this.canvas, this.minimap.canvas);
    this.#listen();
  }

  get camera() {
    return this.painter.camera;
  }

  /** @param {Timeline} timeline @param {boolean} keepView */
  load(timeline, keepView) {
    this.timeline = timeline;
    this.scene = new Scene(timeline, 0);
    if (keepView) return;
    this.painter.camera = cameraFor(timeline);
    this.position = -1;
    this.follow(true);
  }

  /** @param {boolean} following */
  follow(following) {
    this.following = following;
    this.#followed = undefined;
    this.changed();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.zoom(factor);
    this.position = -1; // The camera then jumps to its goal, and does not glide.
    this.follow(this.following);
  }

  /**
   * Scrolls the view, and stops the camera from following the game.
   * @param {number} rows
   * @param {number} stacks
   */
  pan(rows, stacks) {
    if (this.camera.showsAll) return;
    this.camera.pan(rows, stacks);
    this.follow(false);
  }

  /**
   * @param {number} position The player's position.
   * @param {number} milliseconds The time for which the camera moves. With Infinity it jumps to its
   *   goal.
   * @param {boolean} playing While the game plays, idle coins do not fade, as the board would
   *   flicker.
   */
  show(position, milliseconds, playing) {
    const { camera, canvas, preview } = this;
    const index = Math.floor(position);
    this.position = position;
    if (this.scene.index !== index) this.scene = new Scene(this.timeline, index);
    const { scene } = this;

    // The camera stays put during the pick or the merge, and then moves to the next frame's cells.
    const [phase] = phaseAt(scene.frame, position - index);
    const leaving = position > index && (phase === "fall" || phase === "mark");
    camera.tallest = (leaving ? scene.nextBoard : scene.board).tallest();
    // Between rounds there is room for an arrow or a score above the stacks.
    if (position === index && scene.frame.wave === 0) camera.makeRoom(camera.tallest, true);
    else camera.makeRoom(scene.exchanged.tallest() - 1, false);
    if (milliseconds === Infinity) camera.glide(Infinity);
    camera.fit(canvas.clientWidth, canvas.clientHeight);
    const subject = preview?.focus ?? index + Number(leaving);
    if (this.following && this.#followed !== subject) {
      this.#followed = subject;
      const focus = leaving ? focusOf(scene.nextFrame, scene.nextBoard) : scene.focus;
      camera.follow(preview?.focus ?? focus);
    }
    camera.glide(milliseconds);

    canvas.classList.toggle("movable", !camera.showsAll);
    this.minimap.paint(scene, camera);
    const view = camera.bounds();
    const picture = preview
      ? scene.preview(preview.picked, view)
      : scene.picture(position - index, view);
    this.painter.paint(picture, (preview ?? scene.frame).target, !playing);
  }

  #listen() {
    /** @typedef {import("../gestures.js").Point} Point */
    const cellAt = (/** @type {Point} */ at) => {
      const { left, right } = this.camera.area;
      return at.x >= left && at.x < right ? this.camera.cellAt(at) : undefined;
    };
    /** @param {"tap" | "drag" | "drop"} gesture @param {Point} at @param {Point} from */
    const handle = (gesture, at, from) => {
      const [cell, start] = [cellAt(at), cellAt(from)];
      const ours = gesture !== "tap" && !this.camera.showsAll;
      if (cell && start && !ours) this.pointerHandlers[gesture]?.(cell, start);
    };
    onGestures(this.canvas, {
      tap: (at) => handle("tap", at, at),
      drop: (at, start) => handle("drop", at, start),
      drag: (to, from, start, swipe) => {
        const { camera } = this;
        const { stroke } = this.pointerHandlers;
        if (stroke && !swipe) return stroke(camera.cellAt(from), camera.cellAt(to), from === start);
        this.pan((to.y - from.y) / camera.cell, (from.x - to.x) / camera.cell);
        handle("drag", to, start);
      },
      pinch: (factor) => this.zoom(factor),
      hover: (at) => this.pointerHandlers.hover?.(at && cellAt(at)),
    });
    this.canvas.addEventListener("lostpointercapture", () => this.pointerHandlers.lift?.());
    const turn = (/** @type {WheelEvent} */ event) => {
      const { cell, showsAll } = this.camera;
      if (event.ctrlKey) this.zoom(Math.exp(-event.deltaY / 300));
      else if (showsAll) return;
      else this.pan(-event.deltaY / cell, event.deltaX / cell);
      event.preventDefault();
    };
    this.canvas.addEventListener("wheel", turn, { passive: false });
    new ResizeObserver(() => this.zoom(1)).observe(this.canvas);
  }
}

/** @param {Timeline} timeline */
function cameraFor({ game: { stacks } }) {
  return new Camera(stacks.length, Math.max(4, ...stacks.map((stack) => stack.length + 1)));
}
