import { clearedContext } from "../dom.js";
import { clamp, ease, withCommas } from "../numbers.js";
import { cellKey, inView } from "./cells.js";
import { coinColour } from "./coin_images.js";
import { paintMarkers } from "./markers.js";

/** @import { Cell } from "../game/data.js" */
/** @import { Theme } from "../theme.js" */
/** @import { Camera } from "./camera.js" */
/** @import { CoinImages } from "./coin_images.js" */
/** @import { Marks, Picture, Sprite } from "./picture.js" */

/** A ring's radius, in cells. */
const RING = 0.45;

/** Draws pictures of the board on a canvas. */
export class Painter {
  /**
   * The markers of out-of-sight coins that the last picture had.
   * @type {ReturnType<typeof paintMarkers>}
   */
  markers = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {CoinImages} coinImages
   * @param {Theme} theme
   */
  constructor(canvas, camera, coinImages, theme) {
    this.canvas = canvas;
    this.camera = camera;
    this.coinImages = coinImages;
    this.theme = theme;
    this.context = clearedContext(canvas);
  }

  /**
   * @param {Picture} picture
   * @param {number | undefined} target The move's stack.
   * @param {boolean} fadeIdle Whether idle coins fade.
   */
  paint({ sprites, rings, marks, gain }, target, fadeIdle) {
    const context = clearedContext(this.canvas);
    const { left, right, bottom } = this.camera.area;
    this.#axes(target);

    context.save();
    context.beginPath();
    context.rect(left - 5, 0, right - left + 10, bottom + 5);
    context.clip();
    this.#lanes(target);
    if (marks) {
      context.globalAlpha = marks.strength;
      for (const { type, cells } of marks.clearing) this.#outline(type, cells);
    }
    this.#coins(sprites, fadeIdle && marks ? 1 - 0.42 * marks.strength : 1);
    for (const ring of rings) this.#ring(ring, this.theme.colours.active, ring.strength);
    if (marks) this.#move(marks);
    context.restore();
    this.markers = marks ? paintMarkers(this, marks) : [];
    if (gain) this.#gain(gain);
  }

  /** Draws as many row and stack numbers as fit. @param {number} [target] */
  #axes(target) {
    const { camera, context } = this;
    const { colours, font } = this.theme;
    const view = camera.bounds();
    const every = (/** @type {number} */ room) => [1, 2, 5].find((n) => n * camera.cell >= room);
    context.font = `11px ${font}`;
    context.textBaseline = "middle";
    context.textAlign = "right";
    context.fillStyle = colours.faint;
    for (let row = view.bottom; row <= view.top; ++row) {
      const y = camera.y(row);
      if ((row + 1) % (every(18) ?? 5) !== 0 || y < 8 || y > camera.area.bottom) continue;
      context.fillText(String(row + 1), camera.area.left - 7, y, camera.area.left - 9);
    }
    context.textAlign = "center";
    for (let stack = view.left; stack <= view.right; ++stack) {
      const x = camera.x(stack);
      if (x < camera.area.left || x > camera.area.right) continue;
      const crowded = Math.abs(stack - (target ?? Infinity)) * camera.cell < 18;
      if (stack !== target && (crowded || (stack + 1) % (every(22) ?? 5) !== 0)) continue;
      context.font = `${stack === target ? "700 12px" : "11px"} ${font}`;
      context.fillStyle = stack === target ? colours.accent : colours.faint;
      context.fillText(String(stack + 1), x, camera.area.bottom + 16);
    }
  }

  /** Draws a rounded strip behind each stack. @param {number} [target] */
  #lanes(target) {
    const { camera, context } = this;
    const { left, right } = camera.bounds();
    const width = camera.cell * 0.94;
    const floor = Math.min(camera.y(-0.5), this.canvas.clientHeight + width);
    for (let stack = left; stack <= right; ++stack) {
      const fade = context.createLinearGradient(0, 0, 0, 160);
      fade.addColorStop(0, this.theme.colours.surface);
      fade.addColorStop(1, this.theme.colours[stack === target ? "target" : "lane"]);
      context.fillStyle = fade;
      context.beginPath();
      context.roundRect(camera.x(stack) - width / 2, -width, width, floor + width, width / 2);
      context.fill();
    }
  }

  /**
   * Draws one outlined shape behind the cells of a group or a sweep.
   * @param {number} coin
   * @param {Cell[]} cells
   */
  #outline(coin, cells) {
    const { camera, context } = this;
    const { left, right, bottom, top } = camera.bounds();
    const view = { left: left - 1, right: right + 1, bottom: bottom - 1, top: top + 1 };
    const near = cells.filter((cell) => inView(cell, view));
    if (near.length === 0) return;
    const members = new Set(near.map(cellKey));
    const shape = new Path2D();
    for (const { row, stack } of near) {
      const [x, y] = [camera.x(stack), camera.y(row)];
      const up = members.has(cellKey({ row: row + 1, stack }));
      const beside = members.has(cellKey({ row, stack: stack + 1 }));
      shape.moveTo(x, y - (up ? camera.cell : 0));
      shape.lineTo(x, y);
      shape.lineTo(x + (beside ? camera.cell : 0.1), y);
    }
    const [edge, inside] = this.theme.dark ? [18, -22] : [-24, 18];
    context.lineCap = context.lineJoin = "round";
    context.strokeStyle = coinColour(coin, edge);
    context.lineWidth = camera.cell * 1.1;
    context.stroke(shape);
    context.strokeStyle = coinColour(coin, inside);
    context.lineWidth -= clamp(camera.cell * 0.11, 3, 5);
    context.stroke(shape);
  }

  /** @param {Sprite[]} sprites @param {number} idleOpacity */
  #coins(sprites, idleOpacity) {
    const { camera, context } = this;
    const images = this.coinImages.forSize(camera.cell);
    const sharp = (/** @type {number} */ at) =>
      Math.round(at * devicePixelRatio) / devicePixelRatio;
    for (const { coin, row, stack, scale = 1, turn = 1, idle } of sprites) {
      context.globalAlpha = idle ? idleOpacity : 1;
      const [width, height] = [camera.cell * scale * turn, camera.cell * scale];
      const [x, y] = [camera.x(stack) - width / 2, camera.y(row) - height / 2];
      context.drawImage(images[coin], sharp(x), sharp(y), width, height);
    }
  }

  /** @param {Cell} cell @param {string} colour @param {number} strength */
  #ring({ row, stack }, colour, strength) {
    const { camera, context } = this;
    context.globalAlpha = strength;
    context.strokeStyle = colour;
    context.lineWidth = clamp(camera.cell * 0.07, 1.75, 3.5);
    context.beginPath();
    context.arc(camera.x(stack), camera.y(row), camera.cell * RING, 0, 2 * Math.PI);
    context.stroke();
  }

  /**
   * Draws dashed rings around the picked coins, and an arrow where they will land.
   * @param {Marks} marks
   */
  #move({ picked, landing, strength }) {
    const { camera, context } = this;
    const { accent } = this.theme.colours;
    const view = camera.bounds();
    const dash = (camera.cell * RING * Math.PI) / 10;
    context.lineCap = "butt";
    context.setLineDash([dash * 1.3, dash * 0.7]);
    for (const cell of picked) if (inView(cell, view)) this.#ring(cell, accent, strength);
    context.setLineDash([]);
    if (!landing) return;

    const top = landing.row + picked.filter((cell) => cell.stack === landing.stack).length;
    const [x, y, size] = [camera.x(landing.stack), camera.y(top), camera.cell * 0.2];
    context.globalAlpha = strength;
    context.strokeStyle = accent;
    context.lineWidth = Math.max(2, camera.cell * 0.08);
    context.lineCap = context.lineJoin = "round";
    const arrow = `M${x} ${y - size * 1.3}v${size * 2.5}m${-size} ${-size}l${size} ${size}l${size} ${-size}`;
    context.stroke(new Path2D(arrow));
  }

  /** @param {NonNullable<Picture["gain"]>} gain */
  #gain({ row, stack, points, age }) {
    const { camera, context } = this;
    const text = `+${withCommas(points)}`;
    const [x, y] = [camera.x(stack), camera.y(row + 0.5) - 8 - 22 * age];
    context.save();
    context.globalAlpha = Math.min(ease(age * 5), ease((1 - age) * 5));
    context.font = `700 15px ${this.theme.font}`;
    context.textAlign = "center";
    const width = context.measureText(text).width + 18;
    context.fillStyle = this.theme.colours.ink;
    context.beginPath();
    context.roundRect(x - width / 2, y - 13, width, 25, 13);
    context.fill();
    context.fillStyle = this.theme.colours.surface;
    context.fillText(text, x, y);
    context.restore();
  }
}
