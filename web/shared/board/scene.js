import { phaseAt } from "../game/phases.js";
import { GAP } from "../game/stacks.js";
import { clamp, ease, mix } from "../numbers.js";
import { cellKey, focusOf, inView, landingOf } from "./cells.js";
import { coinsAt, coinsInView, markIdle, marksOf, ringsAt, stillPicture } from "./picture.js";

/** @import { Cell } from "../game/data.js" */
/** @import { Timeline } from "../game/timeline.js" */
/** @import { Bounds } from "./camera.js" */
/** @import { Picture, Sprite } from "./picture.js" */

/** A merging coin travels at most this many cells, so that a huge group does not blur. */
const MERGE_REACH = 5;
/** At most this many picked coins are shown flying in from outside the view. */
const MOST_ARRIVING = 400;

/** A scene is one frame, with the animation that leads from it to the next. */
export class Scene {
  /** @param {Timeline} timeline @param {number} index */
  constructor(timeline, index) {
    this.index = index;
    const frame = (this.frame = timeline.frame(index));
    this.nextFrame = timeline.frame(Math.min(index + 1, timeline.last));
    this.board = timeline.board(index);
    this.emptied = this.board.copy().remove(frame.departures());
    this.exchanged = this.board.copy().exchange(frame);
    this.nextBoard = this.exchanged.copy().settle(frame);
    this.arrivals = frame.arrivals();
    this.landing = landingOf(frame, this.board);
    this.focus = focusOf(frame, this.board);
  }

  /**
   * @param {number} fraction How much of the way to the next frame has passed.
   * @param {Bounds} view
   * @returns {Picture}
   */
  picture(fraction, view) {
    const { frame } = this;
    if (fraction === 0) return stillPicture(frame, this.board, view, 1);
    const [phase, t] = phaseAt(frame, fraction);
    const marks = marksOf(frame, this.board, 1 - ease(t * 2.5));
    switch (phase) {
      case "pick":
        return { sprites: this.#picking(t, view), rings: [], marks };
      case "sweep":
        return { sprites: this.#sweeping(t, view), rings: [], gain: this.#gain(t, view) };
      case "merge": {
        const rings = ringsAt(frame.active, view, marks.strength);
        return { sprites: this.#merging(t, view), rings, marks, gain: this.#gain(t, view) };
      }
      case "activate": {
        const rings = [...ringsAt(this.arrivals, view, 1), ...ringsAt(frame.activated, view, t)];
        return { sprites: coinsInView(this.exchanged, view), rings };
      }
      case "fall":
        return this.#falling(t, view);
      case "mark":
        return stillPicture(this.nextFrame, this.nextBoard, view, t);
    }
  }

  /**
   * Returns the board as it stands, with marks on the coins that the visitor may be about to pick.
   * @param {Cell[]} picked
   * @param {Bounds} view
   * @returns {Picture}
   */
  preview(picked, view) {
    const marks = { clearing: [], picked: coinsAt(this.board, picked), strength: 1 };
    return { sprites: coinsInView(this.board, view), rings: [], marks };
  }

  /**
   * Returns the sprites while the picked coins fly to their stack. `t` runs from 0 to 1 in each
   * phase.
   * @param {number} t
   * @param {Bounds} view
   */
  #picking(t, view) {
    const { picked, placed, sweep } = this.frame;
    const sprites = coinsInView(this.emptied, view).concat(
      coinsAt(this.board, sweep?.cells.filter((cell) => inView(cell, view)) ?? []),
    );
    coinsAt(this.board, picked).forEach((source, index) => {
      const to = placed[index] ?? this.landing;
      if (!inView(source, view) && !(inView(to, view) && index < MOST_ARRIVING)) return;
      // A coin from far away starts at the edge, or it would cross the view in no time.
      const from = { ...source, row: clamp(source.row, view.bottom - 1, view.top + 1) };
      const along = ease(t * 1.25 - (0.25 * index) / picked.length);
      const hop = Math.min(0.5 + 0.15 * Math.abs(to.stack - from.stack), 1.6);
      const row = mix(from.row, to.row, along) + hop * Math.sin(Math.PI * along);
      const scale = sweep ? 1 - along ** 4 : 1;
      sprites.push({ coin: from.coin, row, stack: mix(from.stack, to.stack, along), scale });
    });
    return sprites;
  }

  /**
   * Returns the sprites while the swept coins vanish, or turn over to show their refill.
   * @param {number} t
   * @param {Bounds} view
   */
  #sweeping(t, view) {
    const { cells = [], refill = null } = this.frame.sweep ?? {};
    const swept = coinsAt(
      this.board,
      cells.filter((cell) => inView(cell, view)),
    ).map((sprite) => {
      if (refill === null) return { ...sprite, scale: 1 - ease(t) };
      const turn = Math.abs(Math.cos(Math.PI * ease(t)));
      return { ...sprite, coin: t < 0.5 ? sprite.coin : refill, turn };
    });
    return coinsInView(this.emptied, view).concat(swept);
  }

  /**
   * Returns the sprites while each group draws together, and its new coin swells.
   * @param {number} t
   * @param {Bounds} view
   */
  #merging(t, view) {
    const sprites = markIdle(coinsInView(this.emptied, view), this.frame, view);
    const along = ease(t / 0.65);
    for (const { type, cells } of this.frame.groups) {
      for (const from of cells.filter((cell) => inView(cell, view))) {
        const [rows, stacks] = [cells[0].row - from.row, cells[0].stack - from.stack];
        const part = along * Math.min(1, MERGE_REACH / Math.hypot(rows, stacks));
        const [row, stack] = [from.row + rows * part, from.stack + stacks * part];
        sprites.push({ coin: type, row, stack, scale: 1 - along ** 3 });
      }
    }
    const growth = clamp((t - 0.5) / 0.5, 0, 1);
    const scale = ease(growth * 2) + 0.25 * Math.sin(Math.PI * growth);
    const newCoins = this.arrivals.filter((cell) => inView(cell, view));
    return sprites.concat(newCoins.map((sprite) => ({ ...sprite, scale })));
  }

  /** @param {number} t @param {Bounds} view @returns {Picture} */
  #falling(t, view) {
    const active = new Set([...this.arrivals, ...this.frame.activated].map(cellKey));
    const staying = this.exchanged.copy();
    /** @type {(Sprite & { drop?: number })[]} */
    const moving = [];
    for (const { row: first, stack, count, distance } of this.frame.falls) {
      staying.coins[stack].fill(GAP, first, first + count);
      if (stack < view.left || stack > view.right) continue;
      const drop = distance * t * t;
      const past = Math.min(first + count, view.top + drop + 1);
      for (let row = Math.max(first, view.bottom + Math.floor(drop)); row < past; ++row) {
        moving.push({ coin: this.exchanged.coins[stack][row], row, stack, drop });
      }
    }
    const sprites = moving.concat(coinsInView(staying, view));
    const rings = sprites.filter((sprite) => active.has(cellKey(sprite)));
    for (const sprite of moving) sprite.row -= sprite.drop ?? 0;
    return { sprites, rings: ringsAt(rings, view, 1) };
  }

  /**
   * Returns the label of the points that were won, which rises from where they were won.
   * @param {number} age
   * @param {Bounds} view
   */
  #gain(age, view) {
    const places = this.landing ? [this.landing] : this.frame.groups.map((group) => group.cells[0]);
    const place = places.find((cell) => inView(cell, view));
    return place && { ...place, points: this.frame.gain, age };
  }
}
