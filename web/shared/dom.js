// These functions build the pages' elements. A string always goes in as text, never as HTML. A
// sentence is given as a function, which is called again when the language changes.

/** @typedef {Node | string | false | null | undefined} Piece */
/** @typedef {Piece | Piece[] | (() => Piece | Piece[])} Content */
/** @typedef {Record<string, string | number | boolean | (() => string)>} Attributes */

/** @type {WeakMap<Element, Content[]>} */
const contents = new WeakMap();
/** @type {WeakMap<Element, Attributes>} */
const labels = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is taken as the class attribute.
 * @param {Content[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/** @param {string} className @param {() => string} title @param {Content[]} children */
export function card(className, title, ...children) {
  return make("section", `card sheet ${className}`, make("h2", {}, title), ...children);
}

/**
 * Sets an element's attributes, and removes each one whose value is false.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    if (typeof given === "function") labels.set(element, { ...labels.get(element), [name]: given });
    const value = typeof given === "function" ? given() : given;
    if (typeof value === "boolean") element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
}

/** @param {Element} element @param {Content[]} children */
export function fill(element, ...children) {
  if (children.some((child) => typeof child === "function")) contents.set(element, children);
  else contents.delete(element);
  const pieces = children.flatMap((child) => (typeof child === "function" ? child() : child));
  element.replaceChildren(...pieces.flatMap((piece) => piece || []));
}

/** Renews every sentence inside `root`, by calling its function again. @param {ParentNode} root */
export function retranslate(root) {
  for (const element of root.querySelectorAll("*")) {
    setAttributes(element, labels.get(element) ?? {});
    const children = contents.get(element);
    if (children) fill(element, ...children);
  }
}

/**
 * Sets --share, from which the style sheet draws a bar.
 * @param {HTMLElement} element
 * @param {number} part
 * @param {number} whole
 */
export function setShare(element, part, whole) {
  element.style.setProperty("--share", `${whole === 0 ? 0 : (100 * part) / whole}%`);
}

/**
 * Returns a function that says whether its arguments differ from its last call's, so that a view
 * can skip a redraw.
 */
export function changeDetector() {
  /** @type {unknown[]} */
  let last = [];
  return (/** @type {unknown[]} */ ...values) => {
    const changed = values.some((value, index) => value !== last[index]);
    last = values;
    return changed;
  };
}

/**
 * Clears a canvas, and returns a context that draws on it in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function clearedContext(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
