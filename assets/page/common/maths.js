/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Rect */

export const fullTurn = Math.PI * 2;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(degrees: number) => number} */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * A number from 0 to 1 that depends only on two integers, so that a moment always looks the same.
 * @param {number} a
 * @param {number} b
 */
export function noise(a, b) {
  let bits = Math.imul(a, 374761393) + Math.imul(b, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * How many of the first `count` indexes pass the test. Those that do must come first.
 * @param {number} count
 * @param {(index: number) => boolean} passes
 */
export function countLeading(count, passes) {
  let low = 0;
  for (let high = count; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The last entry at or before `time`.
 * @template {{time: number}} Entry
 * @param {Entry[]} entries In order of time.
 * @param {number} time
 * @returns {Entry | undefined}
 */
export function latestAt(entries, time) {
  return entries[countLeading(entries.length, (index) => entries[index].time <= time) - 1];
}
