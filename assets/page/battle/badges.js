// The badges and labels over the field, drawn in pixels.

import { clamp, fullTurn } from "../common/maths.js";
import { seatColours } from "../common/seats.js";
import { fillCircle, strokePath } from "./shapes.js";
import { sizeOf } from "./troops.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Camera } from "../match/camera.js" */
/** @import { Formation, Regiment, Sighting } from "./recording.js" */

/** Lines in a square from -10 to 10. */
const icons = {
  spear: new Path2D("M-4 8V-7M4 8V-7M-6.5 -3L-4 -8L-1.5 -3M1.5 -3L4 -8L6.5 -3"),
  sword: new Path2D("M7 -7L-6.5 6.5M-6 0L0 6"),
  axe: new Path2D("M0 8V-7M0 -2L5 -6Q8 -2 5 2ZM0 -2L-5 -6Q-8 -2 -5 2Z"),
  bow: new Path2D("M-2 -8Q10 0 -2 8ZM-8 0H8"),
  horse: new Path2D("M-7 7H-4C-11 -11 11 -11 4 7H7"),
  lance: new Path2D("M-4 7Q-4 3 0 -1L-5 1L-7 -2L-1 -7V-8Q8 -5 6 7Z"),
  staff: new Path2D("M0 -8Q1 -1 8 0Q1 1 0 8Q-1 1 -8 0Q-1 -1 0 -8Z"),
  flag: new Path2D("M-5 8V-7H6L3 -3L6 1H-5"),
};
const waveringMorale = 30;

/** @param {Camera} camera */
function badgeRadius({ scale }) {
  return clamp(scale * 1.5 + 1.5, 6.5, 12);
}

/**
 * Where a formation's badge is on the field: behind it, so that it does not hide the fighting.
 * @param {Formation} formation
 * @param {number} radius The badge's, in metres.
 */
function badgePlace(formation, radius) {
  const behind = sizeOf(formation).depth / 2 + radius * 1.25;
  return { x: formation.x - Math.cos(formation.facing) * behind, y: formation.y - Math.sin(formation.facing) * behind };
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, formation: Formation, draw: () => void) => void} */
function inBadgeSpace(context, camera, formation, draw) {
  const radius = badgeRadius(camera);
  const { x, y } = camera.toScreen(badgePlace(formation, radius / camera.scale));
  context.save();
  context.translate(x, y);
  context.scale(radius / 14, radius / 14);
  draw();
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, regiment: Regiment) => void} */
export function drawBadge(context, camera, regiment) {
  const { seat, type, activity, health, morale } = regiment;
  const isFleeing = activity === "fleeing";
  inBadgeSpace(context, camera, regiment, () => {
    fillCircle(context, 0, 0, 17, "#11151ad8");
    fillCircle(context, 0, 0, 12, isFleeing ? "#f3f0e6" : seatColours[seat]);
    strokePath(context, icons[isFleeing ? "flag" : type.shape], 2.3, "#11151a");
    const ring = new Path2D();
    ring.arc(0, 0, 14.7, -fullTurn / 4, fullTurn * (health / 100 - 0.25));
    strokePath(context, ring, 2.8, isFleeing ? seatColours[seat] : morale < waveringMorale ? "#ff5a4a" : "#f3f0e6");
  });
}

/** @type {(context: CanvasRenderingContext2D, camera: Camera, sighting: Sighting, time: number) => void} */
export function drawSightingBadge(context, camera, sighting, time) {
  inBadgeSpace(context, camera, sighting, () => {
    fillCircle(context, 0, 0, 14, "#11151ab0");
    strokePath(context, icons[sighting.type.shape], 2.3, seatColours[sighting.seat]);
  });
  drawLabel(context, camera.toScreen(sighting), `${Math.max(Math.floor(time - sighting.seenAt), 0)} s`, "#d5dae0");
}

/** @type {(context: CanvasRenderingContext2D, pixel: Point, text: string, colour: string) => void} */
export function drawLabel(context, { x, y }, text, colour) {
  Object.assign(context, { font: "600 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { lineWidth: 3.5, strokeStyle: "#11151ad0", fillStyle: colour });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}
