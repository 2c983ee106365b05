import { distance, fullTurn, noise } from "../common/maths.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Area } from "./types.js" */

/**
 * @param {Area} area
 * @param {Point} point
 */
export function covers(area, point) {
  if (area.corners.length === 0) return distance(area, point) <= area.radius;
  let isInside = false;
  for (let index = 0, last = area.corners.length - 1; index < area.corners.length; last = index++) {
    const [a, b] = [area.corners[index], area.corners[last]];
    const spans = a.y > point.y !== b.y > point.y;
    if (spans && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y)) isInside = !isInside;
  }
  return isInside;
}

/** @param {Point[]} points */
export function linePath(points) {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

/** @param {Area} area */
export function areaPath({ x, y, radius, corners }) {
  const path = linePath(corners);
  if (corners.length === 0) path.arc(x, y, radius, 0, fullTurn);
  path.closePath();
  return path;
}

/**
 * Points in the areas, on a jittered grid, from north to south. Each has a `luck` from 0 to 1.
 * @template {Area} Patch
 * @param {Patch[]} areas
 * @param {number} spacing
 */
export function scatter(areas, spacing) {
  /** @type {Map<string, Point & {luck: number, area: Patch}>} */
  const points = new Map();
  for (const area of areas) {
    /** @param {number} centre */
    const range = (centre) => [Math.floor((centre - area.radius) / spacing), (centre + area.radius) / spacing];
    const [[left, right], [bottom, top]] = [range(area.x), range(area.y)];
    for (let row = bottom; row <= top; ++row) {
      for (let column = left; column <= right; ++column) {
        const x = (column + 0.1 + 0.8 * noise(column, row)) * spacing;
        const y = (row + 0.1 + 0.8 * noise(column + 999, row)) * spacing;
        if (covers(area, { x, y })) points.set(`${column} ${row}`, { x, y, luck: noise(column, row + 999), area });
      }
    }
  }
  return [...points.values()].sort((a, b) => b.y - a.y);
}

/** @type {(context: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string) => void} */
export function fillCircle(context, x, y, radius, colour) {
  context.beginPath();
  context.arc(x, y, radius, 0, fullTurn);
  context.fillStyle = colour;
  context.fill();
}

/** @type {(context: CanvasRenderingContext2D, path: Path2D, width: number, colour: string) => void} */
export function strokePath(context, path, width, colour) {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke(path);
}

/**
 * A square canvas off the screen that covers the field, and is drawn on in metres.
 * @param {number} halfSize
 * @param {number} pixelsPerMetre
 */
export function fieldLayer(halfSize, pixelsPerMetre) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 2 * halfSize * pixelsPerMetre;
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no canvas to spare");
  context.setTransform(pixelsPerMetre, 0, 0, pixelsPerMetre, canvas.width / 2, canvas.height / 2);
  context.lineCap = context.lineJoin = "round";
  return context;
}

/** @type {(context: CanvasRenderingContext2D, layer: CanvasRenderingContext2D, halfSize: number) => void} */
export function drawLayer(context, layer, halfSize) {
  context.drawImage(layer.canvas, -halfSize, -halfSize, 2 * halfSize, 2 * halfSize);
}

/**
 * Calls `visit` for each cell of a grid over the field whose centre lies in the square round `area`.
 * @param {Area} area
 * @param {number} halfSize
 * @param {number} cellsPerMetre
 * @param {(cell: number, centre: Point) => void} visit
 */
export function visitCellsNear(area, halfSize, cellsPerMetre, visit) {
  const side = 2 * halfSize * cellsPerMetre;
  /** @param {number} centre */
  const range = (centre) => [
    Math.max(Math.floor((centre - area.radius + halfSize) * cellsPerMetre), 0),
    Math.min((centre + area.radius + halfSize) * cellsPerMetre, side),
  ];
  const [[left, right], [bottom, top]] = [range(area.x), range(area.y)];
  for (let row = bottom; row < top; ++row) {
    for (let column = left; column < right; ++column) {
      const centre = { x: (column + 0.5) / cellsPerMetre - halfSize, y: (row + 0.5) / cellsPerMetre - halfSize };
      visit(row * side + column, centre);
    }
  }
}
