import { contextOf, make } from "../dom.js";
import { coins } from "../game/coins.js";

/** Each type of coin has a hue, a saturation and a lightness. */
const COIN_COLOURS = [
  [22, 62, 58],
  [215, 16, 76],
  [162, 52, 50],
  [213, 78, 62],
  [45, 90, 58],
  [346, 74, 60],
  [272, 62, 46],
  [222, 26, 24],
];

/** @param {number} coin */
export function coinColour(coin, lighter = 0) {
  const [hue, saturation, lightness] = COIN_COLOURS[coin];
  return `hsl(${hue} ${saturation}% ${lightness + lighter}%)`;
}

/** The cache is emptied when it has more sizes than this, since a pinch goes through hundreds. */
const MOST_SIZES = 16;

/** This coin is the pages' logo. */
export const LOGO_COIN = 4;

/**
 * Returns a coin to go in a line of text. Its picture comes from the styles that CoinImages adds.
 * @param {number} coin
 */
export function coinIcon(coin) {
  return make("span", `coin coin-${coin}`);
}

/** Draws an image of each type of coin, and caches the images for each size. */
export class CoinImages {
  /** @type {Map<number, HTMLCanvasElement[]>} */
  #cache = new Map();

  /** @param {string} font */
  constructor(font) {
    this.font = font;
    const urls = coins.map((_, coin) => this.#draw(coin, 128, false).toDataURL());
    const rules = urls.map((url, coin) => `.coin-${coin} { background-image: url(${url}) }`);
    document.head.append(make("style", {}, rules));
    document.querySelector("link[rel=icon]")?.setAttribute("href", urls[LOGO_COIN]);
  }

  /**
   * Returns the image of each type of coin, for cells of `size` CSS pixels.
   * @param {number} size
   */
  forSize(size) {
    const pixels = Math.round(size * devicePixelRatio);
    const sprites =
      this.#cache.get(pixels) ?? coins.map((_, coin) => this.#draw(coin, pixels, size > 40));
    if (this.#cache.size > MOST_SIZES) this.#cache.clear();
    this.#cache.set(pixels, sprites);
    return sprites;
  }

  /** @param {number} coin @param {number} pixels @param {boolean} roomy */
  #draw(coin, pixels, roomy) {
    const canvas = make("canvas", { width: pixels, height: pixels });
    const context = contextOf(canvas);
    const unit = pixels / (roomy ? 108 : 102);
    context.setTransform(unit, 0, 0, unit, pixels / 2, pixels / 2);
    const { letter, value } = coins[coin];
    drawBareCoin(context, coin, value === null);

    const drawText = (/** @type {string} */ text, /** @type {number} */ size, y = 0) => {
      context.font = `700 ${size}px ${this.font}`;
      context.textAlign = "center";
      context.fillStyle = coinColour(coin, value === null ? -14 : 22);
      context.fillText(text, 0, y + size * 0.36 + 1.5, 64);
      context.fillStyle = value === null ? "#fff4d6" : coinColour(coin, 17 - COIN_COLOURS[coin][2]);
      context.fillText(text, 0, y + size * 0.36, 64);
    };
    const face = String(value ?? letter);
    const size = [48, 43, 36][face.length - 1];
    if (roomy && value !== null) {
      drawText(face, size * 0.86, -7);
      drawText(letter, 19, 19);
    } else {
      drawText(face, size, -1);
    }
    return canvas;
  }
}

/**
 * Draws a coin without its lettering, 90 units wide. A special coin has a scalloped edge.
 * @param {CanvasRenderingContext2D} context
 * @param {number} coin
 * @param {boolean} special
 */
function drawBareCoin(context, coin, special) {
  const gradientOf = (/** @type {number} */ from, /** @type {number} */ to) => {
    const gradient = context.createLinearGradient(-28, -40, 28, 40);
    gradient.addColorStop(0, coinColour(coin, from));
    gradient.addColorStop(1, coinColour(coin, to));
    return gradient;
  };
  /** @param {number} radius @param {number} y @param {string | CanvasGradient} paint */
  const disc = (radius, y, paint, scallop = 0) => {
    context.beginPath();
    for (let step = 0; step < 120; ++step) {
      const angle = (step * Math.PI) / 60;
      const reach = radius + scallop * Math.cos(12 * angle);
      context.lineTo(reach * Math.cos(angle), y + reach * Math.sin(angle));
    }
    context.fillStyle = paint;
    context.fill();
  };
  const scallop = special ? 2.5 : 0;
  disc(44, 2.5, coinColour(coin, -26), scallop);
  disc(44, -1, gradientOf(special ? 34 : 18, special ? 8 : -10), scallop);
  disc(37, -1, gradientOf(-18, 16));
  disc(35, -1, gradientOf(11, -4));
}
