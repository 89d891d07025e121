import { find, onDrag } from "../dom.js";
import { phaseAt } from "../game/phases.js";
import { Camera } from "./camera.js";
import { focusOf } from "./cells.js";
import { Minimap } from "./minimap.js";
import { Painter } from "./painter.js";
import { Scene } from "./scene.js";

/** @import { Timeline } from "../game/timeline.js" */
/** @import { Theme } from "../theme.js" */
/** @import { Mint } from "./mint.js" */

/** The board on the page: it follows the action, and can be dragged and zoomed. */
export class Stage {
  following = true;
  /** What it last showed. */
  position = -1;
  canvas = find("board", HTMLCanvasElement);
  /** The frame that the camera last followed. Until the next, the user may look elsewhere. */
  #followed = -1;

  /**
   * @param {Timeline} timeline
   * @param {Mint} mint
   * @param {Theme} theme
   * @param {() => void} changed
   */
  constructor(timeline, mint, theme, changed) {
    this.timeline = timeline;
    this.scene = new Scene(timeline, 0);
    this.camera = new Camera(this.scene.board.coins.length, roomFor(timeline));
    this.painter = new Painter(this.canvas, this.camera, mint, theme);
    this.minimap = new Minimap(find("minimap", HTMLCanvasElement), this.camera, theme, changed);
    this.#listen(changed);
  }

  toggleFollowing() {
    this.following = !this.following;
    this.#followed = -1;
  }

  /**
   * @param {number} position As Player counts it.
   * @param {number} milliseconds For the camera to move. With Infinity it cuts.
   * @param {boolean} playing Then no coin fades, as the whole board would throb.
   */
  show(position, milliseconds, playing) {
    const { camera, canvas } = this;
    const index = Math.floor(position);
    this.position = position;
    if (this.scene.index !== index) this.scene = new Scene(this.timeline, index);
    const { scene } = this;

    // The camera stays for the pick or the merge, and then leaves for the next frame.
    const [phase] = phaseAt(scene.frame, position - index);
    const leaving = position > index && (phase === "fall" || phase === "mark");
    camera.tallest = (leaving ? scene.nextBoard : scene.board).tallest();
    camera.fit(canvas.clientWidth, canvas.clientHeight);
    if (this.following && this.#followed !== index + Number(leaving)) {
      this.#followed = index + Number(leaving);
      camera.follow(leaving ? focusOf(scene.nextFrame, scene.nextBoard) : scene.focus);
    }
    camera.glide(milliseconds);

    canvas.classList.toggle("movable", !camera.showsAll);
    this.minimap.paint(scene);
    const picture = scene.picture(position - index, camera.bounds());
    this.painter.paint(picture, scene.frame.played?.stack, !playing);
  }

  /** @param {() => void} changed */
  #listen(changed) {
    const { camera, canvas } = this;
    let held = { x: 0, y: 0 };
    onDrag(canvas, ({ type, isPrimary, clientX: x, clientY: y }) => {
      if (!isPrimary) return;
      if (type === "pointermove") {
        camera.pan((y - held.y) / camera.cell, (held.x - x) / camera.cell);
      }
      held = { x, y };
      changed();
    });
    const turn = (/** @type {WheelEvent} */ event) => {
      if (event.ctrlKey) camera.zoom(Math.exp(-event.deltaY / 300));
      else if (camera.showsAll) return;
      else camera.pan(-event.deltaY / camera.cell, event.deltaX / camera.cell);
      event.preventDefault();
      changed();
    };
    canvas.addEventListener("wheel", turn, { passive: false });
    new ResizeObserver(() => {
      this.#followed = -1;
      changed();
    }).observe(canvas);
  }
}

/**
 * The rows of the first board, and a few more if coins get piled on it.
 * @param {Timeline} timeline
 */
function roomFor(timeline) {
  const rows = timeline.board(0).tallest();
  const early = timeline.starts.slice(0, 20).map((index) => timeline.frame(index));
  const piles = early.map((frame) => frame.placed.at(-1)?.row ?? 0);
  return Math.min(Math.max(rows, ...piles), rows + 4);
}
