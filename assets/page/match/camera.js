import { clamp, mix } from "../common/maths.js";

/** @import { Point, Rect } from "../common/maths.js" */

const greatestZoom = 9;

/** Maps the field to the canvas. Sizes on the canvas are in CSS pixels. */
export class Camera {
  x = 0;
  y = 0;
  /** Pixels for each unit of the field. */
  scale = 1;
  width = 1;
  height = 1;
  pixelRatio = 1;

  /** @param {Rect} bounds */
  constructor(bounds) {
    this.bounds = bounds;
  }

  /** @param {Point} place */
  toScreen({ x, y }) {
    return { x: this.width / 2 + (x - this.x) * this.scale, y: this.height / 2 - (y - this.y) * this.scale };
  }

  /** @param {Point} pixel */
  toField({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y - (y - this.height / 2) / this.scale };
  }

  /** @type {(place: Point, radius: number) => boolean} */
  shows({ x, y }, radius) {
    const [across, up] = [this.width / 2 / this.scale, this.height / 2 / this.scale];
    return Math.abs(x - this.x) < across + radius && Math.abs(y - this.y) < up + radius;
  }

  /** @param {CanvasRenderingContext2D} context */
  useFieldUnits(context) {
    const origin = this.toScreen({ x: 0, y: 0 });
    this.usePixels(context);
    context.transform(this.scale, 0, 0, -this.scale, origin.x, origin.y);
  }

  /** @param {CanvasRenderingContext2D} context */
  usePixels(context) {
    context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
  }

  /**
   * Moves a share of the way to where it would frame `rect`.
   * @param {Rect} rect
   * @param {number} share
   */
  approach(rect, share) {
    this.scale = mix(this.scale, this.#scaleToFit(rect), share);
    this.x = mix(this.x, (rect.left + rect.right) / 2, share);
    this.y = mix(this.y, (rect.bottom + rect.top) / 2, share);
    this.keepInBounds();
  }

  /**
   * Zooms, and moves the place that was under one pixel to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  drag(from, to, zoom) {
    const held = this.toField(from);
    this.scale = this.#allowedScale(this.scale * zoom);
    const under = this.toField(to);
    this.x += held.x - under.x;
    this.y += held.y - under.y;
    this.keepInBounds();
  }

  keepInBounds() {
    /** @type {(centre: number, low: number, high: number, pixels: number) => number} */
    const kept = (centre, low, high, pixels) => {
      const half = Math.min(pixels / this.scale, high - low) / 2;
      return clamp(centre, low + half, high - half);
    };
    this.scale = this.#allowedScale(this.scale);
    this.x = kept(this.x, this.bounds.left, this.bounds.right, this.width);
    this.y = kept(this.y, this.bounds.bottom, this.bounds.top, this.height);
  }

  /** @param {number} scale */
  #allowedScale(scale) {
    const least = this.#scaleToFit(this.bounds);
    return clamp(scale, least, least * greatestZoom);
  }

  /** @param {Rect} rect */
  #scaleToFit({ left, right, bottom, top }) {
    return Math.min(this.width / (right - left), this.height / (top - bottom));
  }
}
