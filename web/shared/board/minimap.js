import { clearedContext, contextOf, make } from "../dom.js";
import { onGestures } from "../gestures.js";
import { clamp } from "../numbers.js";
import { say } from "../words.js";
import { coinColour } from "./coin_images.js";

/** @import { Stacks } from "../game/stacks.js" */
/** @import { Theme } from "../theme.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/**
 * The minimap has at most this many bands of rows and of stacks. Where two bands cross, it shows
 * one of their coins.
 */
const BANDS = { rows: 140, stacks: 24 };

/**
 * The minimap shows the whole board in a strip, and marks the part in sight and the rows that are
 * changing.
 */
export class Minimap {
  /** This canvas holds the board at one pixel for each band. */
  #bands = make("canvas");
  /** @type {Scene | undefined} */
  #bandsScene;

  canvas = make("canvas", {
    id: "minimap",
    title: () => say("The whole board. Click or drag to look around."),
    hidden: true,
  });

  /**
   * @param {Theme} theme
   * @param {(across: number, up: number) => void} pointed Called with the place of a click or a
   *   drag, as fractions of the board's width and height.
   */
  constructor(theme, pointed) {
    const { canvas } = this;
    this.theme = theme;
    const point = (/** @type {{ x: number, y: number }} */ { x, y }) =>
      pointed(x / canvas.clientWidth, 1 - y / canvas.clientHeight);
    onGestures(canvas, { tap: point, drag: point });
  }

  /** @param {Scene} scene @param {Camera} camera */
  paint(scene, camera) {
    const { canvas } = this;
    canvas.hidden = camera.showsAll;
    if (canvas.hidden) return;
    const context = clearedContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    const [rowHeight, stackWidth] = [height / camera.extent, width / camera.stacks];
    if (scene !== this.#bandsScene) this.#drawBands(scene.board, camera.extent);
    this.#bandsScene = scene;
    context.globalAlpha = 0.5;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#bands, 0, 0, width, height);

    context.globalAlpha = 1;
    context.fillStyle = this.theme.colours.ink;
    for (const y of new Set(scene.focus.map((cell) => Math.round(height - cell.row * rowHeight)))) {
      context.fillRect(0, y - 2, 5, 2);
    }

    const tall = clamp(camera.span.rows * rowHeight, 10, height - 2);
    const middle = height - (camera.corner.row + camera.span.rows / 2) * rowHeight;
    const [x, y] = [
      camera.corner.stack * stackWidth,
      clamp(middle - tall / 2, 1, height - tall - 1),
    ];
    context.strokeStyle = this.theme.colours.accent;
    context.lineWidth = 2;
    context.beginPath();
    context.roundRect(x + 1, y, Math.max(camera.span.stacks * stackWidth - 2, 4), tall, 4);
    context.stroke();
  }

  /** @param {Stacks} board @param {number} rows */
  #drawBands(board, rows) {
    const stacks = board.coins.length;
    const width = (this.#bands.width = Math.min(stacks, BANDS.stacks));
    const height = (this.#bands.height = Math.min(rows, BANDS.rows));
    /** @type {Path2D[]} */
    const shapes = [];
    for (let x = 0; x < width; ++x) {
      const coins = board.coins[Math.floor((x * stacks) / width)];
      for (let y = 0; y < height; ++y) {
        const coin = coins.at(Math.floor((y * rows) / height));
        if (coin !== undefined) (shapes[coin] ??= new Path2D()).rect(x, height - 1 - y, 1, 1);
      }
    }
    const context = contextOf(this.#bands);
    shapes.forEach((shape, coin) => {
      context.fillStyle = coinColour(coin);
      context.fill(shape);
    });
  }
}
