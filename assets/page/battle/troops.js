// The soldiers, drawn in metres.

import { countLeading, fullTurn, noise } from "../common/maths.js";
import { seatColours } from "../common/seats.js";
import { spellColours } from "./effects.js";
import { isSeen } from "./recording.js";
import { linePath, strokePath } from "./shapes.js";

/** @import { Moment } from "../match/types.js" */
/** @import { Casualty, Formation, Regiment } from "./recording.js" */

const weaponLengths = { spear: 1.5, sword: 0.75, axe: 0.9, bow: 0.55, horse: 1.2, lance: 2.3, staff: 0.8 };
const trayColours = ["#5c2703", "#123a5c", "#5c5610", "#522a42"];

/**
 * As `UnitType::formation`. Its depth runs along its facing.
 * @param {Formation} formation
 */
export function sizeOf({ type, models }) {
  const files = Math.max(Math.min(models, type.front), 1);
  const ranks = Math.max(Math.ceil(models / files), 1);
  return { files, width: files * type.modelWidth, depth: ranks * type.modelDepth };
}

/**
 * The formation's outline about its centre, facing east, with a point at the front.
 * @param {Formation} formation
 * @param {number} margin
 */
function trayPath(formation, margin) {
  const { width, depth } = sizeOf(formation);
  const [x, y] = [depth / 2 + margin, width / 2 + margin];
  const tip = Math.min(y, 1.2);
  return new Path2D(`M${-x} ${-y}H${x}V${-tip}L${x + tip} 0L${x} ${tip}V${y}H${-x}Z`);
}

/** @type {(context: CanvasRenderingContext2D, formation: Formation, draw: () => void) => void} */
function inFormationSpace(context, { x, y, facing }, draw) {
  context.save();
  context.translate(x, y);
  context.rotate(facing);
  draw();
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, regiment: Regiment, time: number) => void} */
function drawSoldiers(context, regiment, time) {
  const { index, type, models, activity } = regiment;
  const { files, depth } = sizeOf(regiment);
  const isFleeing = activity === "fleeing";
  const disorder = isFleeing ? 3 : activity === "fighting" ? 0.3 : 0.08;
  const [horses, bodies, helmets, weapons] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];
  /** @type {(path: Path2D, x: number, y: number, length: number, width: number) => void} */
  const addOval = (path, x, y, length, width) => {
    path.moveTo(x + length, y);
    path.ellipse(x, y, length, width, 0, 0, fullTurn);
  };
  for (let soldier = 0; soldier < models; ++soldier) {
    const rank = Math.floor(soldier / files);
    const inRank = Math.min(files, models - rank * files);
    const lunge = activity === "fighting" && rank === 0 ? 0.25 * Math.sin(time * 6 + soldier * 2.4) : 0;
    const x = depth / 2 - (rank + 0.5) * type.modelDepth + (noise(index, soldier) - 0.5) * disorder * 1.6 + lunge;
    const y = ((soldier % files) - (inRank - 1) / 2) * type.modelWidth + (noise(soldier, ~index) - 0.5) * disorder;
    if (type.mounted) {
      addOval(horses, x - 0.15, y, 0.95, 0.42);
      addOval(horses, x + 0.85, y, 0.42, 0.2);
    }
    addOval(bodies, x, y, type.mounted ? 0.5 : 0.38, type.mounted ? 0.58 : 0.46);
    addOval(helmets, x + 0.04, y, 0.17, 0.17);
    if (isFleeing || rank > 1) continue;
    weapons.moveTo(x + 0.1, y - 0.32);
    if (type.shape === "bow") weapons.quadraticCurveTo(x + 0.9, y, x + 0.1, y + 0.32);
    else weapons.lineTo(x + weaponLengths[type.shape], y - 0.32 + lunge);
  }
  Object.assign(context, { fillStyle: type.shape === "lance" ? "#d9d4c8" : "#8a6440" }).fill(horses);
  strokePath(context, bodies, 0.16, "#000a");
  Object.assign(context, { fillStyle: seatColours[regiment.seat] }).fill(bodies);
  Object.assign(context, { fillStyle: "#f3ede0" }).fill(helmets);
  strokePath(context, weapons, 0.1, "#f3f0e6");
}

/** @type {(context: CanvasRenderingContext2D, regiment: Regiment, time: number) => void} */
function drawDust(context, regiment, time) {
  const { width, depth } = sizeOf(regiment);
  for (let streak = 0; streak < 7; ++streak) {
    const [y, length] = [(streak / 6 - 0.5) * width * 0.9, 2 + 4 * ((noise(streak, regiment.index) + time * 2) % 1)];
    strokePath(context, linePath([{ x: -depth / 2, y }, { x: -depth / 2 - length, y }]), 0.5, "#eadfbe77");
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Regiment} regiment
 * @param {{time: number, scale: number, isDetailed: boolean}} options Without detail, a steady regiment is a block.
 */
export function drawRegiment(context, regiment, { time, scale, isDetailed }) {
  const { seat, activity, spells, isBraced } = regiment;
  const showsSoldiers = isDetailed || activity === "fleeing";
  inFormationSpace(context, regiment, () => {
    if (activity === "charging") drawDust(context, regiment, time);
    for (const [index, { style }] of spells.entries()) {
      strokePath(context, trayPath(regiment, 0.9 + index * 0.6), 0.45, `${spellColours[style]}cc`);
    }
    if (activity !== "fleeing") {
      const tray = trayPath(regiment, 0.2);
      Object.assign(context, { fillStyle: showsSoldiers ? `${trayColours[seat]}d0` : seatColours[seat] }).fill(tray);
      strokePath(context, tray, 1.2 / scale, showsSoldiers ? seatColours[seat] : trayColours[seat]);
    }
    if (isBraced) {
      const { width, depth } = sizeOf(regiment);
      const x = depth / 2 + 0.4;
      strokePath(context, linePath([{ x, y: -width / 2 }, { x, y: width / 2 }]), 0.4, "#fff");
    }
    if (showsSoldiers) drawSoldiers(context, regiment, time);
  });
}

/**
 * A dashed outline, for a last sighting or for the picked regiment.
 * @param {CanvasRenderingContext2D} context
 * @param {Formation} formation
 * @param {number} margin
 * @param {string} colour
 * @param {number} scale
 */
export function drawOutline(context, formation, margin, colour, scale) {
  inFormationSpace(context, formation, () => {
    context.setLineDash([4 / scale, 4 / scale]);
    strokePath(context, trayPath(formation, margin), 1.5 / scale, colour);
  });
}

/** @type {(context: CanvasRenderingContext2D, casualties: Casualty[], moment: Moment) => void} */
export function drawFallen(context, casualties, { time, viewer }) {
  const paths = seatColours.map(() => new Path2D());
  const count = countLeading(casualties.length, (index) => casualties[index].time <= time);
  for (let index = 0; index < count; ++index) {
    const { x, y, radius, seat, seenBy } = casualties[index];
    if (!isSeen(seenBy, viewer)) continue;
    const [way, reach, lie] = [noise(index, 1) * fullTurn, Math.sqrt(noise(index, 2)) * radius, index * 2.4];
    const [east, north] = [x + Math.cos(way) * reach, y + Math.sin(way) * reach];
    paths[seat].moveTo(east, north);
    paths[seat].lineTo(east + Math.cos(lie) * 0.7, north + Math.sin(lie) * 0.7);
  }
  for (const [seat, path] of paths.entries()) {
    strokePath(context, path, 0.5, `${trayColours[seat]}88`);
    strokePath(context, path, 0.2, `${seatColours[seat]}77`);
  }
}
