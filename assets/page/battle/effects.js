// Arrows, spells and the sparks of a melee, drawn in metres.

import { countLeading, distance, fullTurn, mix, noise } from "../common/maths.js";
import { isSeen } from "./recording.js";
import { fillCircle, linePath, strokePath } from "./shapes.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Moment } from "../match/types.js" */
/** @import { Effect } from "./recording.js" */

export const spellColours = {
  fire: "#ff8a2b",
  dread: "#a070ff",
  shield: "#8fd8ff",
  wind: "#fff3b0",
  healing: "#7df0a0",
};

/** A spell works at once, so its bolt is drawn before its time, to land as it does. */
const boltSeconds = 0.6;
const burstSeconds = 1.3;

/** @type {(context: CanvasRenderingContext2D, volley: Effect, share: number, scale: number) => void} */
function drawVolley(context, { from, to, models, time }, share, scale) {
  const [arrows, shadows] = [new Path2D(), new Path2D()];
  const range = distance(from, to) + 1;
  for (let arrow = 0; arrow < Math.min(models, 16); ++arrow) {
    /** @param {number} salt */
    const spread = (salt) => (noise(arrow + salt * 99, time * 10) - 0.5) * 6;
    /** @type {(along: number, lift: number) => Point} */
    const at = (along, lift) => ({
      x: mix(from.x + spread(0), to.x + spread(1), along),
      y: mix(from.y + spread(2) / 2, to.y + spread(3), along) + lift * range * along * (1 - along),
    });
    const head = Math.min(share * (1.1 + spread(4) / 30), 1);
    arrows.addPath(linePath([at(head - 1.5 / range, 0.35), at(head, 0.35)]));
    shadows.addPath(linePath([at(head - 1.5 / range, 0), at(head, 0)]));
  }
  strokePath(context, shadows, Math.max(0.12, 1 / scale), "#0004");
  strokePath(context, arrows, Math.max(0.12, 1 / scale), "#fff6dc");
}

/** @type {(context: CanvasRenderingContext2D, centre: Point, radius: number, colour: string) => void} */
function drawGlow(context, { x, y }, radius, colour) {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, "#fffdf0");
  glow.addColorStop(0.35, colour);
  glow.addColorStop(1, `${colour}00`);
  Object.assign(context, { fillStyle: glow }).fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** @type {(context: CanvasRenderingContext2D, effect: Effect, colour: string, age: number) => void} */
function drawSpell(context, { from, to }, colour, age) {
  if (age < 0) {
    for (let trail = 5; trail >= 0; --trail) {
      const along = Math.max(1 + age / boltSeconds - trail * 0.03, 0);
      drawGlow(context, { x: mix(from.x, to.x, along), y: mix(from.y, to.y, along) }, 1.9 - trail * 0.25, colour);
    }
    return;
  }
  const share = age / burstSeconds;
  const radius = 3 + 5 * Math.sqrt(share);
  context.globalAlpha = 1 - share;
  drawGlow(context, to, radius, colour);
  for (let spark = 0; spark < 18; ++spark) {
    const [way, reach] = [(spark / 18) * fullTurn, radius * (0.7 + 0.5 * noise(spark, 7))];
    fillCircle(context, to.x + Math.cos(way) * reach, to.y + Math.sin(way) * reach, 0.28, colour);
  }
  context.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Effect[]} effects
 * @param {Moment} moment
 * @param {{arrowFlight: number, scale: number}} options
 */
export function drawEffects(context, effects, { time, viewer }, { arrowFlight, scale }) {
  const oldest = time - Math.max(arrowFlight, burstSeconds);
  const first = countLeading(effects.length, (index) => effects[index].time < oldest);
  const end = countLeading(effects.length, (index) => effects[index].time <= time + boltSeconds);
  for (const effect of effects.slice(first, end)) {
    const age = time - effect.time;
    if (!isSeen(effect.seenBy, viewer)) continue;
    if (effect.spell && age < burstSeconds) drawSpell(context, effect, spellColours[effect.spell.style], age);
    if (!effect.spell && age >= 0 && age < arrowFlight) drawVolley(context, effect, age / arrowFlight, scale);
  }
}

/** @type {(context: CanvasRenderingContext2D, place: Point, seed: number, time: number) => void} */
export function drawClash(context, { x, y }, seed, time) {
  for (let spark = 0; spark < 3; ++spark) {
    const beat = time * 2.5 + spark / 3;
    const salt = Math.floor(beat) * 3 + spark;
    const [east, north] = [x + (noise(seed, salt) - 0.5) * 3, y + (noise(salt, ~seed) - 0.5) * 3];
    const size = 0.25 + 0.75 * (1 - (beat % 1));
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
      const [way, reach] = [(corner / 8) * fullTurn + salt, corner % 2 === 0 ? size : size / 4];
      return { x: east + Math.cos(way) * reach, y: north + Math.sin(way) * reach };
    });
    Object.assign(context, { fillStyle: "#fff4c4" }).fill(linePath(corners));
  }
}
