/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {number} from @param {number} to @param {number} fraction */
export function mix(from, to, fraction) {
  return from + (to - from) * fraction;
}

/** Maps a fraction to a curve from 0 to 1 that starts and ends slowly. @param {number} fraction */
export function ease(fraction) {
  const t = clamp(fraction, 0, 1);
  return t * t * (3 - 2 * t);
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

const GROUPING = new Intl.NumberFormat("en-US");

/** Returns a number with commas between its thousands, such as "40,003". @param {number} number */
export function withCommas(number) {
  return GROUPING.format(number);
}
