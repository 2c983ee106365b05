import { clamp, distance, mix, noise } from "../common/maths.js";
import { drawLayer, fieldLayer, visitCellsNear } from "./shapes.js";

/** @import { Terrain } from "./types.js" */

const grassPixelsPerMetre = 5;
const contourMetres = 1;
// Red, green and blue.
const lushGrass = [88, 122, 62];
const dryGrass = [131, 150, 80];
const hilltopGrass = [176, 168, 104];

/** @type {(x: number, y: number) => number} */
function smoothNoise(x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, up] = [x - column, y - row];
  const ease = across * across * (3 - 2 * across);
  const below = mix(noise(column, row), noise(column + 1, row), ease);
  return mix(below, mix(noise(column, row + 1), noise(column + 1, row + 1), ease), up * up * (3 - 2 * up));
}

/**
 * The hills' profile is the one that the rules use.
 * @param {Terrain["hills"]} hills
 * @param {number} halfSize
 */
function heightMap(hills, halfSize) {
  const heights = new Float32Array((2 * halfSize * grassPixelsPerMetre) ** 2);
  for (const hill of hills) {
    visitCellsNear(hill, halfSize, grassPixelsPerMetre, (cell, centre) => {
      const out = Math.min(distance(hill, centre) / hill.radius, 1) ** 2;
      heights[cell] = Math.max(heights[cell], hill.height * (1 - out) ** 2 * (1 + out));
    });
  }
  return heights;
}

/**
 * Grass, with the hills lit from the north-west and lined with contours.
 * @param {CanvasRenderingContext2D} context
 * @param {Terrain["hills"]} hills
 * @param {number} halfSize
 */
export function paintGrass(context, hills, halfSize) {
  const layer = fieldLayer(halfSize, grassPixelsPerMetre);
  const side = layer.canvas.width;
  const image = layer.createImageData(side, side);
  const heights = heightMap(hills, halfSize);
  for (let cell = 0; cell < heights.length; ++cell) {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    const height = heights[cell];
    const east = heights[column + 1 < side ? cell + 1 : cell] - height;
    const north = heights[row + 1 < side ? cell + side : cell] - height;
    const pixelsFromContour = Math.abs(height / contourMetres - Math.round(height / contourMetres)) * contourMetres /
      (Math.hypot(east, north) + 1e-6);
    const contour = height > contourMetres / 2 ? Math.max(1 - pixelsFromContour, 0) : 0;
    const slope = clamp((east - north) * grassPixelsPerMetre * 0.42, -0.34, 0.26);
    const light = (1 + slope) * (1 - 0.17 * contour) * (0.975 + 0.05 * noise(column, row));
    const dryness = 0.6 * smoothNoise(column / 130, row / 130) + 0.27 * smoothNoise(column / 37, row / 37) +
      0.13 * smoothNoise(column / 9, row / 9);
    const altitude = Math.min(Math.sqrt(height) / 3.6, 0.8);
    for (let channel = 0; channel < 3; ++channel) {
      const plain = mix(lushGrass[channel], dryGrass[channel], dryness);
      image.data[cell * 4 + channel] = mix(plain, hilltopGrass[channel], altitude) * light;
    }
    image.data[cell * 4 + 3] = 255;
  }
  layer.putImageData(image, 0, 0);
  drawLayer(context, layer, halfSize);
}
