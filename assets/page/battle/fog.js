import { distance, fullTurn } from "../common/maths.js";
import { covers, drawLayer, fieldLayer, visitCellsNear } from "./shapes.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Regiment } from "./recording.js" */
/** @import { Rules, Terrain } from "./types.js" */

const fogCellsPerMetre = 2;
const sightRays = 160;
const [woodsCell, rockCell] = [1, 2];

/**
 * Shades the ground that an army cannot see, by the rules' ranges and obstacles, to half a metre. It is only a picture:
 * which enemies the army saw comes from the recording.
 */
export class Fog {
  #rules;
  #hills;
  #cells;
  #layer;
  /** Each regiment's field of view, kept until it moves. @type {Map<number, Point & {outline: Path2D}>} */
  #views = new Map();

  /**
   * @param {Terrain} terrain
   * @param {Rules} rules
   */
  constructor({ hills, woods, rocks }, rules) {
    this.#rules = rules;
    this.#hills = hills;
    this.#layer = fieldLayer(rules.halfSize, fogCellsPerMetre);
    this.#cells = new Uint8Array(this.#layer.canvas.width ** 2);
    for (const [index, area] of [...woods, ...rocks].entries()) {
      visitCellsNear(area, rules.halfSize, fogCellsPerMetre, (cell, centre) => {
        if (covers(area, centre)) this.#cells[cell] = index < woods.length ? woodsCell : rockCell;
      });
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Regiment[]} observers
   */
  draw(context, observers) {
    const [layer, { halfSize }] = [this.#layer, this.#rules];
    Object.assign(layer, { globalCompositeOperation: "copy", fillStyle: "#0d121cbc" });
    layer.fillRect(-halfSize, -halfSize, 2 * halfSize, 2 * halfSize);
    Object.assign(layer, { globalCompositeOperation: "destination-out", fillStyle: "#000" });
    for (const observer of observers) layer.fill(this.#outlineFor(observer));
    drawLayer(context, layer, halfSize);
  }

  /** @param {Regiment} observer */
  #outlineFor({ index, x, y }) {
    const eye = { x, y };
    const known = this.#views.get(index);
    if (known && distance(known, eye) < 0.25) return known.outline;
    const range = this.#hills.some((hill) => covers(hill, eye)) ? this.#rules.hillSight : this.#rules.sight;
    const outline = new Path2D();
    for (let ray = 0; ray < sightRays; ++ray) {
      const way = { x: Math.cos((ray * fullTurn) / sightRays), y: Math.sin((ray * fullTurn) / sightRays) };
      const reach = this.#sightAlong(eye, way, range);
      outline.lineTo(x + way.x * reach, y + way.y * reach);
    }
    this.#views.set(index, { x, y, outline });
    return outline;
  }

  /** @type {(eye: Point, way: Point, range: number) => number} */
  #sightAlong(eye, way, range) {
    const { halfSize, woodsThatBlockSight, alwaysVisible } = this.#rules;
    const [side, step] = [this.#layer.canvas.width, 1 / fogCellsPerMetre];
    for (let reach = step, woods = 0, isInRocks = false; reach < range; reach += step) {
      const column = Math.floor((eye.x + way.x * reach + halfSize) * fogCellsPerMetre);
      const row = Math.floor((eye.y + way.y * reach + halfSize) * fogCellsPerMetre);
      if (column < 0 || column >= side || row < 0 || row >= side) break;
      const cell = this.#cells[row * side + column];
      // The rocks in sight are lit, and the fog starts behind them.
      if (isInRocks && cell !== rockCell) return reach;
      isInRocks = cell === rockCell;
      if (cell === woodsCell) woods += step;
      if (woods > woodsThatBlockSight && reach >= alwaysVisible) return reach;
    }
    return range;
  }
}
