// The first half of a double tap or a double click may change what lies under the pointer. The
// second half must not press the new thing, which the reader has not seen yet.

/** A press belongs to the one before it if it is this near, in milliseconds and CSS pixels. */
const DOUBLE = { time: 400, distance: 30 };

/**
 * The latest press, with the time of its release. It has no control if a second tap must be ignored.
 * @type {{ x: number, y: number, time: number, control?: Element | null }}
 */
let last = { x: 0, y: 0, time: -Infinity };

/** Whether the present press is such a second half, and so must do nothing. */
export let stray = false;

/** @param {number} x @param {number} y */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y);
  return element?.closest("a, button, summary, li") ?? element;
}

/** Says that the present press has given its own control a new meaning. */
export function ignoreSecondTap() {
  last.control = undefined;
}

export function guardSecondTaps() {
  let mouse = false;
  const press = (/** @type {PointerEvent} */ event) => {
    const { clientX: x, clientY: y, timeStamp } = event;
    const soon = timeStamp - last.time < DOUBLE.time;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE.distance;
    stray = soon && near && controlAt(last.x, last.y) !== last.control;
    mouse = event.pointerType === "mouse";
    last = { x, y, time: -Infinity, control: controlAt(x, y) };
  };
  const swallow = (/** @type {MouseEvent} */ event) => {
    // The system counts a mouse's clicks, and a click that a key makes has a count of 0.
    stray &&= event.detail > (mouse ? 1 : 0);
    if (!stray) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", (event) => (last.time = event.timeStamp), true);
  addEventListener("mousedown", swallow, true);
  addEventListener("click", swallow, true);
}
