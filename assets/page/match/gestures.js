import { distance } from "../common/maths.js";

/** @import { Point } from "../common/maths.js" */

/**
 * Points are pixels of the canvas.
 * @typedef {object} GestureHandlers
 * @property {(pixel: Point | null) => void} hover
 * @property {(pixel: Point) => void} tap
 * @property {(from: Point, to: Point, zoom: number) => void} drag
 * @property {() => boolean} takesScrolling While false, the wheel and a single finger scroll the page.
 */

const longestTapPixels = 8;

/**
 * @param {HTMLElement} target
 * @param {GestureHandlers} handlers
 */
export function watchGestures(target, handlers) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let travelled = 0;
  /** @param {MouseEvent} event */
  const pixelOf = ({ offsetX, offsetY }) => ({ x: offsetX, y: offsetY });

  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    target.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, pixelOf(event));
  });
  target.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from) return handlers.hover(event.pointerType === "touch" ? null : to);
    const other = [...pressed.values()].find((pixel) => pixel !== from);
    pressed.set(event.pointerId, to);
    travelled += distance(from, to);
    if (other) {
      /** @param {Point} pixel */
      const middle = ({ x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      handlers.drag(middle(from), middle(to), (distance(to, other) + 1) / (distance(from, other) + 1));
    } else if (travelled > longestTapPixels && (event.pointerType !== "touch" || handlers.takesScrolling())) {
      handlers.drag(from, to, 1);
    }
  });
  target.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled <= longestTapPixels) handlers.tap(pixelOf(event));
  });
  target.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  target.addEventListener("pointerleave", () => handlers.hover(null));
  target.addEventListener("dblclick", (event) => handlers.drag(pixelOf(event), pixelOf(event), 2));
  target.addEventListener("wheel", (event) => {
    // A pinch on a touchpad arrives as the wheel with Ctrl.
    if (!event.ctrlKey && !handlers.takesScrolling()) return;
    event.preventDefault();
    handlers.drag(pixelOf(event), pixelOf(event), event.deltaY < 0 ? 1.12 : 1 / 1.12);
  }, { passive: false });
}
