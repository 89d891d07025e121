import { clamp } from "../numbers.js";

/** @import { Camera } from "./camera.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Marks, Sprite } from "./picture.js" */

/** A marker's size, in CSS pixels. */
const [WIDTH, HEIGHT] = [54, 24];

/**
 * Returns markers on the edge of the view, which count the picked coins that are out of sight
 * beyond them.
 * @param {Sprite[]} picked
 * @param {Camera} camera
 */
function markersFor(picked, camera) {
  const { left, right, bottom } = camera.area;
  /** @type {{ x: number, y: number, arrow: string, coin: number, count: number }[]} */
  const markers = [];
  for (const { row, stack, coin } of picked) {
    const [across, down] = [camera.x(stack), camera.y(row)];
    const ways = { "↑": down < 0, "↓": down > bottom, "←": across < left, "→": across > right };
    const arrow = Object.entries(ways).find(([, beyond]) => beyond)?.[0];
    if (!arrow) continue;
    const x = clamp(across, left + WIDTH / 2, right - WIDTH / 2);
    const y = clamp(down, HEIGHT / 2 + 4, bottom - HEIGHT / 2);
    const near = markers.find((one) => Math.abs(one.x - x) < WIDTH && Math.abs(one.y - y) < HEIGHT);
    if (near) ++near.count;
    else markers.push({ x, y, arrow, coin, count: 1 });
  }
  return markers;
}

/**
 * Draws the markers of picked coins that are out of sight, and returns those markers.
 * @param {Painter} painter
 * @param {Marks} marks
 */
export function paintMarkers({ context, camera, coinImages, theme }, { picked, strength }) {
  const markers = markersFor(picked, camera);
  context.save();
  context.globalAlpha = strength;
  context.font = `700 12px ${theme.font}`;
  context.textAlign = "center";
  for (const { x, y, arrow, coin, count } of markers) {
    const [left, top] = [x - WIDTH / 2, y - HEIGHT / 2];
    context.fillStyle = theme.colours.ink;
    context.beginPath();
    context.roundRect(left, top, WIDTH, HEIGHT, HEIGHT / 2);
    context.fill();
    context.drawImage(coinImages.forSize(HEIGHT)[coin], left, top, HEIGHT, HEIGHT);
    context.fillStyle = theme.colours.surface;
    context.fillText(`${count}${arrow}`, x + HEIGHT / 2 - 2, y + 1, WIDTH - HEIGHT - 4);
  }
  context.restore();
  return markers;
}
