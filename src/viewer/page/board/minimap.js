import { freshContext, onDrag } from "../dom.js";
import { clamp } from "../numbers.js";
import { metal } from "./mint.js";

/** @import { Theme } from "../theme.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Scene } from "./scene.js" */

/** The most bands that it draws up and across. Each shows one coin of those that it covers. */
const BANDS = { rows: 140, stacks: 24 };

/** The whole board in a strip, with what is in sight and where the action is. */
export class Minimap {
  /**
   * @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Theme} theme
   * @param {() => void} moved Called when it has moved the camera.
   */
  constructor(canvas, camera, theme, moved) {
    this.canvas = canvas;
    this.camera = camera;
    this.theme = theme;
    onDrag(canvas, ({ offsetX, offsetY }) => {
      const row = (1 - offsetY / canvas.clientHeight) * this.#rows();
      camera.centre({ row, stack: (offsetX / canvas.clientWidth) * camera.stacks });
      moved();
    });
  }

  /** @param {Scene} scene */
  paint(scene) {
    const { camera, canvas } = this;
    canvas.hidden = camera.showsAll;
    if (canvas.hidden) return;
    const context = freshContext(canvas);
    const { clientWidth: width, clientHeight: height } = canvas;
    const [rowHeight, stackWidth] = [height / this.#rows(), width / camera.stacks];
    const rowStep = Math.ceil(this.#rows() / BANDS.rows);
    const stackStep = Math.ceil(camera.stacks / BANDS.stacks);

    /** @type {Path2D[]} */
    const shapes = [];
    for (let stack = 0; stack < camera.stacks; stack += stackStep) {
      const coins = scene.board.coins[stack];
      for (let row = 0; row < coins.length; row += rowStep) {
        const past = Math.min(row + rowStep, coins.length);
        const [x, y] = [stack * stackWidth, height - past * rowHeight];
        (shapes[coins[row]] ??= new Path2D()).rect(
          x,
          y,
          stackStep * stackWidth,
          (past - row) * rowHeight,
        );
      }
    }
    context.globalAlpha = 0.5;
    shapes.forEach((shape, coin) => {
      context.fillStyle = metal(coin);
      context.fill(shape);
    });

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

  #rows() {
    return Math.max(this.camera.rows, this.camera.tallest);
  }
}
