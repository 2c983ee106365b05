import { distance, fullTurn, mix, noise, radians } from "../common/maths.js";
import { paintGrass } from "./grass.js";
import { areaPath, drawLayer, fieldLayer, fillCircle, linePath, scatter, strokePath } from "./shapes.js";

/** @import { Area, Ford, Terrain } from "./types.js" */

const groundPixelsPerMetre = 12;

/** @type {(context: CanvasRenderingContext2D, areas: Area[], colour: string) => void} */
function fillAreas(context, areas, colour) {
  const paths = areas.map(areaPath);
  for (const path of paths) strokePath(context, path, 1.6, `${colour}55`);
  context.fillStyle = colour;
  for (const path of paths) context.fill(path);
}

/** @type {(context: CanvasRenderingContext2D, marshes: Area[]) => void} */
function paintMarshes(context, marshes) {
  fillAreas(context, marshes, "#5a6b4a");
  const pools = scatter(marshes, 2.6).filter(({ luck }) => luck > 0.4);
  for (const { x, y, luck } of pools) fillCircle(context, x, y, luck * 1.3 + 0.2, "#4a583c");
  for (const { x, y, luck } of pools) fillCircle(context, x, y, luck * 1.3, "#557c7c");
  const reeds = new Path2D();
  for (const { x, y } of scatter(marshes, 1.9)) {
    for (const lean of [-0.3, 0, 0.3]) reeds.addPath(linePath([{ x, y }, { x: x + lean, y: y + 0.7 }]));
  }
  strokePath(context, reeds, 0.1, "#b3b877");
}

/** @type {(context: CanvasRenderingContext2D, ford: Ford, paint: () => void) => void} */
function alongFord(context, { centre, across }, paint) {
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(radians(across));
  paint();
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, ford: Ford) => void} */
function paintTrack(context, ford) {
  alongFord(context, ford, () => {
    context.scale(ford.riverWidth / 2 + 9, ford.width / 2 + 1);
    const dirt = context.createRadialGradient(0, 0, 0.4, 0, 0, 1);
    dirt.addColorStop(0, "#b29c68e0");
    dirt.addColorStop(1, "#b29c6800");
    Object.assign(context, { fillStyle: dirt }).fillRect(-1, -1, 2, 2);
  });
}

/** @type {(water: CanvasRenderingContext2D, ford: Ford) => void} */
function paintShallows(water, ford) {
  const [length, width] = [ford.riverWidth + 4, ford.width];
  alongFord(water, ford, () => {
    const shallows = water.createLinearGradient(0, -width / 2 - 1, 0, width / 2 + 1);
    const edge = 2 / (width + 2);
    for (const stop of [0, edge, 1 - edge, 1]) shallows.addColorStop(stop, stop % 1 === 0 ? "#a3bdb000" : "#a3bdb0");
    Object.assign(water, { fillStyle: shallows }).fillRect(-length / 2, -width / 2 - 1, length, width + 2);
    for (let stone = 0; stone < length * width * 0.5; ++stone) {
      const [x, y] = [(noise(stone, 1) - 0.5) * length, (noise(stone, 2) - 0.5) * width];
      fillCircle(water, x, y, 0.12 + 0.22 * noise(stone, 3), stone % 3 === 0 ? "#7f8f86" : "#d8d6be");
    }
  });
}

/** @type {(context: CanvasRenderingContext2D, terrain: Terrain, halfSize: number) => void} */
function paintRivers(context, { rivers, fords }, halfSize) {
  if (rivers.length === 0) return;
  for (const { points, width } of rivers) strokePath(context, linePath(points), width + 3.4, "#4c653a55");
  for (const { points, width } of rivers) strokePath(context, linePath(points), width + 1.4, "#a99d6e");
  for (const ford of fords) paintTrack(context, ford);

  // On a layer of its own, the ripples and the shallows can be kept to the water.
  const water = fieldLayer(halfSize, groundPixelsPerMetre);
  for (let depth = 0; depth < 1; depth += 0.125) {
    const colour = `rgb(${mix(98, 44, depth)} ${mix(158, 100, depth)} ${mix(176, 146, depth)})`;
    for (const { points, width } of rivers) strokePath(water, linePath(points), width * (1 - depth * 0.8), colour);
  }
  water.globalCompositeOperation = "source-atop";
  const ripples = new Path2D();
  for (const { points, width } of rivers) {
    for (const [index, to] of points.slice(1).entries()) {
      const [from, length] = [points[index], distance(points[index], to)];
      const [east, north] = [(to.x - from.x) / length, (to.y - from.y) / length];
      for (let along = 0; along < length; ++along) {
        const aside = (noise(index, along) - 0.5) * width;
        const [x, y] = [from.x + east * along - north * aside, from.y + north * along + east * aside];
        ripples.addPath(linePath([{ x, y }, { x: x + east * 1.3, y: y + north * 1.3 }]));
      }
    }
  }
  strokePath(water, ripples, 0.12, "#ffffff38");
  for (const ford of fords) paintShallows(water, ford);
  drawLayer(context, water, halfSize);
}

/** @type {(context: CanvasRenderingContext2D, belts: Terrain["stakes"]) => void} */
function paintStakes(context, belts) {
  context.fillStyle = "#7a623c88";
  for (const belt of belts) context.fill(areaPath(belt));
  const stakes = new Path2D();
  for (const { x, y, luck, area } of scatter(belts, 1.1)) {
    const angle = radians(area.facing) + (luck - 0.5) * 0.5;
    const [east, north] = [Math.cos(angle) * 0.55, Math.sin(angle) * 0.55];
    stakes.addPath(linePath([{ x: x - east, y: y - north }, { x: x + east, y: y + north }]));
  }
  strokePath(context, stakes, 0.34, "#3a2a18");
  strokePath(context, stakes, 0.16, "#dcc08c");
}

/** @type {(context: CanvasRenderingContext2D, rocks: Area[]) => void} */
function paintRocks(context, rocks) {
  fillAreas(context, rocks, "#575852");
  for (const { x, y, luck } of scatter(rocks, 1.9)) {
    const corners = [0, 1, 2, 3, 4, 5, 6].map((corner) => {
      const angle = ((corner % 6) / 6 + luck) * fullTurn;
      const reach = (0.9 + luck * 0.8) * (0.75 + 0.4 * noise(corner % 6, luck * 1e6));
      return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach, angle };
    });
    context.fillStyle = "#0004";
    context.fill(linePath(corners.map((corner) => ({ x: corner.x + 0.45, y: corner.y - 0.45 }))));
    for (const [index, corner] of corners.slice(1).entries()) {
      context.fillStyle = `hsl(45 5% ${50 + luck * 8 + 15 * Math.cos(corner.angle - radians(165))}%)`;
      context.fill(linePath([{ x: x - 0.15, y: y + 0.15 }, corners[index], corner]));
    }
  }
}

/** @type {(context: CanvasRenderingContext2D, woods: Area[]) => void} */
function paintTrees(context, woods) {
  const trees = scatter(woods, 2.3).map((tree) => ({ ...tree, size: 1.15 + tree.luck * 0.65 }));
  for (const { x, y, size } of trees) fillCircle(context, x + 0.7, y - 0.7, size, "#10200f50");
  for (const { x, y, size, luck } of trees) {
    const hue = 82 + noise(luck * 1e6, 0) * 50;
    for (let lobe = 0; lobe < 6; ++lobe) {
      const [angle, reach] = [lobe * 1.05 + luck * 9, size * 0.52];
      fillCircle(context, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, reach, `hsl(${hue} 38% 20%)`);
    }
    fillCircle(context, x - size * 0.14, y + size * 0.14, size * 0.72, `hsl(${hue} 38% 26%)`);
    fillCircle(context, x - size * 0.3, y + size * 0.3, size * 0.38, `hsl(${hue - 8} 38% 33%)`);
  }
}

/**
 * Paints all that never changes, once.
 * @param {Terrain} terrain
 * @param {number} halfSize
 */
export function paintGround(terrain, halfSize) {
  const context = fieldLayer(halfSize, groundPixelsPerMetre);
  paintGrass(context, terrain.hills, halfSize);
  paintMarshes(context, terrain.marshes);
  fillAreas(context, terrain.woods, "#3b5230");
  paintRivers(context, terrain, halfSize);
  paintStakes(context, terrain.stakes);
  paintTrees(context, terrain.woods);
  paintRocks(context, terrain.rocks);
  return context;
}
