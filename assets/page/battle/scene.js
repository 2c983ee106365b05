import { clamp, distance, fullTurn } from "../common/maths.js";
import { seatColourNames, seatColours } from "../common/seats.js";
import { asLabel, clockText } from "../common/text.js";
import { drawBadge, drawLabel, drawSightingBadge } from "./badges.js";
import { drawClash, drawEffects } from "./effects.js";
import { Fog } from "./fog.js";
import { paintGround } from "./ground.js";
import { Recording } from "./recording.js";
import { drawLayer, linePath, strokePath } from "./shapes.js";
import { drawFallen, drawOutline, drawRegiment, sizeOf } from "./troops.js";

/** @import { Point, Rect } from "../common/maths.js" */
/** @import { Camera } from "../match/camera.js" */
/** @import { Details, Match, Moment } from "../match/types.js" */
/** @import { Formation, Regiment } from "./recording.js" */
/** @import { FrameData, Rules, Terrain } from "./types.js" */

/** The camera leaves this many metres round the regiments, and shows at least twice `leastFocus`. */
const focusMargin = 13;
const leastFocus = 30;
/** In pixels a metre. Below this, soldiers are too small to tell apart. */
const leastScaleForSoldiers = 3;
/** With more regiments than this in the picture, badges would hide the troops, and soldiers would be slow to draw. */
const crowdSize = 80;

/** The regiment battle from above, in metres. */
export class BattleScene {
  hasFog = true;
  legend =
    "A regiment’s point shows its facing, and its badge its type. The ring is its health, and turns red when it " +
    "wavers. A white flag means that it flees. In an army’s view, a dashed outline is where an enemy was last seen.";
  #rules;
  #recording;
  #ground;
  #fog;

  /** @param {Match} match */
  constructor({ scene, seats }) {
    /** @type {{rules: Rules, terrain: Terrain, frames: FrameData}} */
    const { rules, terrain, frames } = scene;
    this.#rules = rules;
    this.#recording = new Recording(frames, rules, seats);
    this.#ground = paintGround(terrain, rules.halfSize);
    this.#fog = new Fog(terrain, rules);
    const edge = rules.halfSize + 2.5;
    this.bounds = { left: -edge, right: edge, bottom: -edge, top: edge };
  }

  /**
   * The regiments that still fight.
   * @param {Moment} moment
   * @returns {Rect}
   */
  focus(moment) {
    const steady = this.#recording.regimentsAt(moment).filter(({ activity }) => activity !== "fleeing");
    if (steady.length === 0) return this.bounds;
    /** @param {number[]} values */
    const range = (values) => {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const half = Math.max((high - low) / 2 + focusMargin, leastFocus);
      return [(low + high) / 2 - half, (low + high) / 2 + half];
    };
    const [[left, right], [bottom, top]] = [range(steady.map(({ x }) => x)), range(steady.map(({ y }) => y))];
    return { left, right, bottom, top };
  }

  /** @type {(context: CanvasRenderingContext2D, camera: Camera, moment: Moment, picked: number | null) => void} */
  draw(context, camera, moment, picked) {
    const [{ time, viewer }, { scale }, recording] = [moment, camera, this.#recording];
    const [regiments, sightings] = [recording.regimentsAt(moment), recording.sightingsAt(moment)];
    const inPicture = regiments.filter((regiment) => camera.shows(regiment, sizeOf(regiment).width));
    const isCrowded = inPicture.length > crowdSize;
    const isDetailed = !isCrowded && scale >= leastScaleForSoldiers;
    camera.useFieldUnits(context);
    context.lineCap = context.lineJoin = "round";
    this.#drawTable(context);
    drawFallen(context, recording.casualties, moment);
    if (viewer !== null) this.#fog.draw(context, regiments.filter(({ seat }) => recording.isFriend(seat, viewer)));
    this.#drawGoals(context, camera, time);
    for (const sighting of sightings) drawOutline(context, sighting, 0.2, seatColours[sighting.seat], scale);
    for (const regiment of inPicture) drawRegiment(context, regiment, { time, scale, isDetailed });
    this.#drawMelees(context, regiments, time);
    drawEffects(context, recording.effects, moment, { arrowFlight: this.#rules.arrowFlight, scale });
    this.#drawPicked(context, [...regiments, ...sightings], picked, scale);

    camera.usePixels(context);
    if (isCrowded) return;
    for (const sighting of sightings) drawSightingBadge(context, camera, sighting, time);
    for (const regiment of inPicture) drawBadge(context, camera, regiment);
  }

  /** @type {(place: Point, reach: number, moment: Moment) => number | null} */
  pick(place, reach, moment) {
    const known = [...this.#recording.regimentsAt(moment), ...this.#recording.sightingsAt(moment)];
    const near = known.filter((each) => distance(each, place) < reach + sizeOf(each).width / 2);
    return near.sort((a, b) => distance(a, place) - distance(b, place))[0]?.index ?? null;
  }

  /** @type {(picked: number, moment: Moment) => Details | null} */
  details(picked, moment) {
    const recording = this.#recording;
    const { id, name } = recording.namesOf(picked);
    const title = `${name} (${id})`;
    const sighting = recording.sightingsAt(moment).find(({ index }) => index === picked);
    if (sighting) {
      const facts = Object.entries({ "Last seen": clockText(sighting.seenAt), Soldiers: String(sighting.models) });
      return { seat: sighting.seat, title, facts };
    }
    const regiments = recording.regimentsAt(moment);
    const regiment = regiments.find(({ index }) => index === picked);
    if (!regiment) return null;
    const { seat, type, models, health, morale, activity, isBraced, opponent, order, target, spells } = regiment;
    const facts = Object.entries({
      State: isBraced ? "Braced" : asLabel(activity),
      Against: regiments.some(({ index }) => index === opponent) ? recording.namesOf(opponent).id : "",
      Soldiers: `${models} of ${type.models}`,
      Health: `${health}%`,
      Morale: `${morale}%`,
      Spells: spells.map((spell) => asLabel(spell.name)).join(", "),
      Order: asLabel(order) + (target >= 0 ? ` ${recording.namesOf(target).id}` : ""),
    }).filter(([, value]) => value);
    return { seat, title, facts, unit: recording.isFriend(seat, moment.viewer) ? id : undefined };
  }

  /** @type {(seat: number, time: number) => string} */
  score(seat, time) {
    const soldiers = this.#recording.soldiersAt(seat, time);
    return `${soldiers} ${soldiers === 1 ? "soldier" : "soldiers"}`;
  }

  /** @param {number} time */
  goals(time) {
    return this.#recording.goalsAt(time).map(({ seat, text, state }) => ({ seat, text: asLabel(text), state }));
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawTable(context) {
    const { halfSize } = this.#rules;
    const frame = new Path2D();
    frame.rect(-halfSize, -halfSize, 2 * halfSize, 2 * halfSize);
    strokePath(context, frame, 5, "#55351f");
    strokePath(context, frame, 0.9, "#c9a45c");
    drawLayer(context, this.#ground, halfSize);
  }

  /** @type {(context: CanvasRenderingContext2D, camera: Camera, time: number) => void} */
  #drawGoals(context, camera, time) {
    const goals = this.#recording.goalsAt(time).filter(({ radius }) => radius > 0);
    for (const [index, goal] of goals.entries()) {
      const { x, y, seat, state, heldFor, seconds } = goal;
      // Teams often want the same place, so each further ring lies inside the last.
      const inset = goals.slice(0, index).filter((other) => distance(other, goal) < 1).length;
      const radius = Math.max(goal.radius - (inset * 4) / camera.scale, 1);
      const [ring, progress] = [new Path2D(), new Path2D()];
      ring.arc(x, y, radius, 0, fullTurn);
      progress.arc(x, y, radius, fullTurn / 4, fullTurn * (0.25 - clamp(heldFor / seconds || 0, 0, 1)), true);
      Object.assign(context, { fillStyle: `${seatColours[seat]}${state === "holding" ? "30" : "10"}` }).fill(ring);
      strokePath(context, ring, 1.2 / camera.scale, seatColours[seat]);
      if (heldFor > 0) strokePath(context, progress, 4 / camera.scale, seatColours[seat]);

      const top = camera.toScreen({ x, y: y + goal.radius });
      const label = state === "holding" ? `held for ${Math.floor(heldFor)} of ${seconds} s` : state;
      const text = `${seatColourNames[seat]}’s goal${state === "open" ? "" : `: ${label}`}`;
      camera.usePixels(context);
      drawLabel(context, { x: top.x, y: top.y - 10 - inset * 14 }, text, seatColours[seat]);
      camera.useFieldUnits(context);
    }
  }

  /** @type {(context: CanvasRenderingContext2D, regiments: Regiment[], time: number) => void} */
  #drawMelees(context, regiments, time) {
    const byIndex = new Map(regiments.map((regiment) => [regiment.index, regiment]));
    for (const { index, x, y, activity, opponent } of regiments) {
      const other = activity === "fighting" && byIndex.get(opponent);
      if (other) drawClash(context, { x: (x + other.x) / 2, y: (y + other.y) / 2 }, index, time);
    }
  }

  /**
   * Outlines the picked regiment, with a line to its target.
   * @param {CanvasRenderingContext2D} context
   * @param {(Formation & {target?: number})[]} known
   * @param {number | null} picked
   * @param {number} scale
   */
  #drawPicked(context, known, picked, scale) {
    const formation = known.find(({ index }) => index === picked);
    if (!formation) return;
    drawOutline(context, formation, 1, "#fff", scale);
    const target = known.find(({ index }) => index === formation.target);
    if (target) strokePath(context, linePath([formation, target]), 1.5 / scale, "#fffa");
  }
}
