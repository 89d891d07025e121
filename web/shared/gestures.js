import { stray } from "./second_tap.js";

/**
 * A point is in CSS pixels from an element's top left corner.
 * @typedef {{ x: number, y: number }} Point
 */

/**
 * @typedef {object} Gestures
 * @property {(at: Point, touch: boolean) => void} [tap]
 * @property {(to: Point, from: Point, start: Point, swipe: boolean) => void} [drag] A swipe is a
 *   finger that set out up or down. If it scrolls the page, it is no drag.
 * @property {(at: Point, start: Point) => void} [drop] Called at the end of a drag.
 * @property {(factor: number) => void} [pinch]
 * @property {(at: Point | undefined) => void} [hover]
 */

/** A press that moves fewer CSS pixels than this is a tap. */
const TAP_DISTANCE = 6;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Turns an element's pointer events into gestures. Nothing happens at the press itself, as the
 * browser may yet take a touch to scroll the page.
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function onGestures(element, gestures) {
  /** @type {Map<number, Point>} */
  const held = new Map();
  let start = { x: 0, y: 0 };
  let kind = "tap";
  let [claimed, swipe] = [false, false];
  const pointOf = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    held.set(event.pointerId, (start = pointOf(event)));
    claimed = held.size > 1;
    kind = claimed ? "pinch" : "tap";
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [held.get(event.pointerId), pointOf(event)];
    if (!from) return gestures.hover?.(to);
    if (kind === "tap" && distance(start, to) < TAP_DISTANCE) return;
    const other = [...held.values()].find((point) => point !== from);
    held.set(event.pointerId, to);
    if (other) gestures.pinch?.(distance(to, other) / Math.max(distance(from, other), 1));
    if (kind === "pinch") return;
    if (kind === "tap") {
      swipe = event.pointerType !== "mouse" && Math.abs(to.y - start.y) >= Math.abs(to.x - start.x);
      claimed = !swipe || getComputedStyle(element).touchAction === "none";
    }
    kind = "drag";
    if (claimed) gestures.drag?.(to, from, start, swipe);
  });
  element.addEventListener("pointerup", (event) => {
    if (!held.delete(event.pointerId)) return;
    if (kind === "tap" && !stray) gestures.tap?.(start, event.pointerType === "touch");
    if (kind === "drag" && claimed) gestures.drop?.(pointOf(event), start);
  });
  // Whatever `touch-action` says, Chromium takes a quick swipe for a fling, and spends the next tap
  // on stopping it. Cancelling the touch's moves prevents that.
  const claim = (/** @type {TouchEvent} */ event) => {
    if (claimed && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchmove", claim, { passive: false });
  // Unless the touch's end is cancelled, the browser also clicks whatever the tap has brought under
  // the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  element.addEventListener("pointercancel", (event) => held.delete(event.pointerId));
  element.addEventListener("pointerleave", () => gestures.hover?.(undefined));
}
