import { clamp, mix } from "../numbers.js";

/** @import { Cell } from "../game/data.js" */

/**
 * The bounds are the first and last stack and row in sight.
 * @typedef {{ left: number, right: number, bottom: number, top: number }} Bounds
 */

/** These CSS pixels around the coins hold the row numbers, the stack numbers and the minimap. */
const MARGIN = { left: 36, bottom: 28, right: 8, minimap: 64, narrowMinimap: 22 };
/** These are sizes of a cell, in CSS pixels. */
const CELL = { least: 8, legible: 13, usual: 34, most: 84 };
/** The view leaves this many free rows above the tallest stack. */
const HEADROOM = 1.5;
/** A board with at most this many rows is shown whole, as long as its coins stay legible. */
const FEW_ROWS = 12;
/**
 * As stacks grow, the view zooms out to hold at most this many rows more than the first board has.
 */
const MOST_GROWTH = 5;

/** The camera decides which part of the board is in sight, and how large its cells are. */
export class Camera {
  /** The lower left corner of the view, in cells. */
  corner = { row: 0, stack: 0 };
  /** How many rows and stacks fit in the view. */
  span = { rows: 1, stacks: 1 };
  /** The part of the canvas that holds the cells, in CSS pixels. */
  area = { left: 0, right: 0, bottom: 0 };
  cell = CELL.usual;
  showsAll = true;
  /** The height of the tallest stack just now. */
  tallest = 0;
  #goal = { row: 0, stack: 0 };
  #zoom = 1;
  #room;

  /** @param {number} stacks @param {number} rows */
  constructor(stacks, rows) {
    this.stacks = stacks;
    /** The number of rows that the view makes room for. It changes smoothly. */
    this.rows = rows;
    this.#room = { least: rows, needed: rows, most: rows + MOST_GROWTH };
  }

  get moving() {
    const { corner, rows } = this;
    const still = corner.row === this.#goal.row && corner.stack === this.#goal.stack;
    return !still || rows !== this.#room.needed;
  }

  /** The number of rows that the reader can scroll through. */
  get extent() {
    return Math.max(Math.ceil(this.rows), this.tallest, 1);
  }

  /**
   * @param {number} rows
   * @param {boolean} afresh Whether the view may also shrink to fewer rows.
   */
  makeRoom(rows, afresh) {
    const { least, needed, most } = this.#room;
    this.#room.needed = clamp(rows, afresh ? least : needed, most);
  }

  /**
   * Chooses the size of a cell, and keeps the middle of the view.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const bottom = height - MARGIN.bottom;
    const across = width - MARGIN.left - MARGIN.right;
    const acrossWithMap = across - (width > 600 ? MARGIN.minimap : MARGIN.narrowMinimap);
    const whole = Math.min(across / this.stacks, bottom / (this.rows + HEADROOM), CELL.most);
    const fullWidth = Math.min(acrossWithMap / this.stacks, CELL.usual);
    const part = fullWidth < CELL.legible ? CELL.usual * 0.8 : fullWidth;
    const natural = whole > (this.rows <= FEW_ROWS ? CELL.legible : part * 0.7) ? whole : part;
    this.#zoom = clamp(this.#zoom, CELL.least / natural, CELL.most / natural);
    this.cell = Math.floor(natural * this.#zoom * devicePixelRatio) / devicePixelRatio;
    this.showsAll =
      this.cell <= whole && this.tallest <= Math.max(this.#room.most, bottom / this.cell);

    const room = this.showsAll ? across : acrossWithMap;
    const used = Math.min(room, this.stacks * this.cell);
    const left = Math.floor(clamp((width - used) / 2, MARGIN.left, MARGIN.left + room - used));
    this.area = { left, right: left + used, bottom };
    const span = { rows: bottom / this.cell, stacks: used / this.cell };
    for (const corner of [this.corner, this.#goal]) {
      corner.row += (this.span.rows - span.rows) / 2;
      corner.stack += (this.span.stacks - span.stacks) / 2;
    }
    this.span = span;
    this.#aim(this.#goal.row, this.#goal.stack);
    this.corner = { row: Math.max(this.corner.row, 0), stack: this.#within(this.corner.stack) };
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom *= factor;
  }

  /** @param {number} rows @param {number} stacks */
  pan(rows, stacks) {
    this.#aim(this.corner.row + rows, this.corner.stack + stacks);
    this.glide(Infinity);
  }

  /** @param {Cell} cell */
  centre({ row, stack }) {
    this.#aim(row - this.span.rows / 2, stack - this.span.stacks / 2);
    this.glide(Infinity);
  }

  /**
   * Aims the view at as many of `cells` as fit, unless most of those are in sight already.
   * @param {Cell[]} cells
   */
  follow(cells) {
    const { rows, stacks } = this.span;
    const row = placeWindow(
      cells.map((cell) => cell.row).sort((a, b) => a - b),
      this.#goal.row,
      rows,
    );
    const level = cells.filter((cell) => cell.row >= row && cell.row < row + rows);
    const columns = level.map((cell) => cell.stack).sort((a, b) => a - b);
    this.#aim(row, placeWindow(columns, this.#goal.stack, stacks));
  }

  /**
   * Moves the view towards its goal, as far as it gets in the given time.
   * @param {number} milliseconds
   */
  glide(milliseconds) {
    const part = 1 - Math.exp(-milliseconds / 90);
    const towards = (/** @type {number} */ from, /** @type {number} */ to) =>
      Math.abs(from - to) * (1 - part) < 0.01 ? to : mix(from, to, part);
    this.corner.row = towards(this.corner.row, this.#goal.row);
    this.corner.stack = towards(this.corner.stack, this.#goal.stack);
    this.rows = towards(this.rows, this.#room.needed);
  }

  /** @returns {Bounds} */
  bounds() {
    const { row, stack } = this.corner;
    return {
      left: Math.floor(stack),
      right: Math.min(Math.floor(stack + this.span.stacks), this.stacks - 1),
      bottom: Math.floor(row),
      top: Math.floor(row + this.span.rows),
    };
  }

  /** Returns the middle of a stack, in CSS pixels. @param {number} stack */
  x(stack) {
    return this.area.left + (stack + 0.5 - this.corner.stack) * this.cell;
  }

  /** Returns the middle of a row, in CSS pixels. @param {number} row */
  y(row) {
    return this.area.bottom - (row + 0.5 - this.corner.row) * this.cell;
  }

  /**
   * Returns the cell under a point. The cell may lie beside the board.
   * @param {{ x: number, y: number }} point
   * @returns {Cell}
   */
  cellAt({ x, y }) {
    const { area, cell, corner } = this;
    return {
      row: Math.max(Math.floor(corner.row + (area.bottom - y) / cell), 0),
      stack: Math.floor(corner.stack + (x - area.left) / cell),
    };
  }

  /** @param {number} row @param {number} stack */
  #aim(row, stack) {
    const highest = this.showsAll ? 0 : Math.ceil(this.tallest + 2 * HEADROOM - this.span.rows);
    this.#goal = { row: clamp(row, 0, Math.max(highest, 0)), stack: this.#within(stack) };
  }

  /** @param {number} stack */
  #within(stack) {
    return clamp(stack, 0, this.stacks - this.span.stacks);
  }
}

/**
 * Returns where a window on one axis should start, so that it holds the most `points` clear of its
 * edges.
 * @param {number[]} points The positions, in ascending order.
 * @param {number} start Where the window starts now.
 * @param {number} length
 */
function placeWindow(points, start, length) {
  const edge = Math.min(3, length / 6);
  const inner = length - 2 * edge - 1;
  let best = { count: 0, middle: 0 };
  for (let first = 0, last = 0; last < points.length; ++last) {
    while (points[last] - points[first] > Math.max(inner, 0)) ++first;
    const count = last - first + 1;
    if (count > best.count) best = { count, middle: (points[first] + points[last] + 1) / 2 };
  }
  const held = points.filter((point) => point >= start + edge && point <= start + edge + inner);
  return held.length >= 0.75 * best.count ? start : Math.round(best.middle - length / 2);
}
