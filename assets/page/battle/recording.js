import { fromDeltas } from "../common/data.js";
import { countLeading, mix, radians } from "../common/maths.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Seat } from "../common/seats.js" */
/** @import { Moment, Viewer } from "../match/types.js" */
/** @import { FrameData, Rules, Spell, Table, UnitType } from "./types.js" */

/**
 * A regiment's place and size, as it is or as it was last seen.
 * @typedef {Point & {index: number, seat: number, type: UnitType, facing: number, models: number}} Formation
 */
/**
 * @typedef {object} RegimentStatus
 * @property {string} activity
 * @property {number} health In percent, as is `morale`.
 * @property {number} morale
 * @property {boolean} isBraced
 * @property {Spell[]} spells
 * @property {number} opponent An index, or -1.
 * @property {string} order Empty if it has none, or the viewer may not know it.
 * @property {number} target An index, or -1.
 */
/** @typedef {Formation & RegimentStatus} Regiment */
/** @typedef {Formation & {seenAt: number}} Sighting */
/** @typedef {{time: number, seenBy: number}} Witnessed `seenBy` has a bit for each seat. */
/** @typedef {Witnessed & {spell: Spell | undefined, from: Point, to: Point, models: number}} Effect */
/** @typedef {Witnessed & Point & {seat: number, radius: number}} Casualty */

// In the order of `Activity`, `OrderKind` and `GoalState`. A regiment that is off the field has no activity here.
const activities = ["idle", "moving", "charging", "holding", "fighting", "shooting", "casting", "fleeing"];
const orderKinds = ["move", "attack", "hold", "defend", "retreat", "cast"];
const goalStates = ["open", "holding", "contested", "met", "failed"];

/** @param {Table} table */
function columnsOf({ rows, columns }) {
  return Object.fromEntries(Object.entries(columns).map(([name, deltas]) => [name, fromDeltas(deltas, rows)]));
}

/** @type {(seenBy: number, viewer: Viewer) => boolean} */
export const isSeen = (seenBy, viewer) => viewer === null || ((seenBy >> viewer) & 1) === 1;

/** A battle's frames. It gives only what a viewer knew, with movement smoothed between frames. */
export class Recording {
  #rules;
  #seats;
  #times;
  #tracks;
  #goals;

  /**
   * @param {FrameData} frames
   * @param {Rules} rules
   * @param {Seat[]} seats
   */
  constructor(frames, rules, seats) {
    this.#rules = rules;
    this.#seats = seats;
    this.#times = Float64Array.from(fromDeltas(frames.times, frames.count), (ticks) => ticks / 10);
    this.#tracks = frames.regiments.map((data) => ({
      ...data,
      type: rules.units[data.type],
      states: columnsOf(data.states),
      sightings: columnsOf(data.sightings),
    }));
    this.#goals = frames.goals.map((goal) => ({ ...goal, states: columnsOf(goal.states) }));
    const { time, spell, fromX, fromY, toX, toY, models, seenBy } = columnsOf(frames.effects);
    /** In order of time. @type {Effect[]} */
    this.effects = Array.from(time, (ticks, row) => ({
      time: ticks / 10,
      spell: rules.spells[spell[row]],
      from: { x: fromX[row] / 10, y: fromY[row] / 10 },
      to: { x: toX[row] / 10, y: toY[row] / 10 },
      models: models[row],
      seenBy: seenBy[row],
    })).sort((a, b) => a.time - b.time);
    /** One for each soldier lost, in order of time. */
    this.casualties = this.#findCasualties();
  }

  /** @param {number} index */
  namesOf(index) {
    const { id, name, type } = this.#tracks[index];
    return { id, name: name || type.name };
  }

  /** @type {(seat: number, viewer: Viewer) => boolean} */
  isFriend(seat, viewer) {
    return viewer === null || this.#seats[seat].team === this.#seats[viewer].team;
  }

  /**
   * The regiments on the field that the viewer sees.
   * @param {Moment} moment
   * @returns {Regiment[]}
   */
  regimentsAt({ time, viewer }) {
    const frame = this.#frameAt(time);
    const span = this.#times[frame + 1] - this.#times[frame];
    const regiments = [];
    for (const [index, { seat, type, firstFrame, states }] of this.#tracks.entries()) {
      const row = frame - firstFrame;
      const activity = activities[states.activity[row]];
      if (!activity || !isSeen(states.seenBy[row], viewer)) continue;
      const next = states.activity[row + 1] < activities.length ? row + 1 : row;
      const share = next > row && span > 0 ? Math.max(time - this.#times[frame], 0) / span : 0;
      const turn = ((states.facing[next] - states.facing[row] + 540) % 360) - 180;
      const knowsOrder = this.isFriend(seat, viewer);
      regiments.push({
        index, seat, type, activity,
        x: mix(states.x[row], states.x[next], share) / 10,
        y: mix(states.y[row], states.y[next], share) / 10,
        facing: radians(states.facing[row] + turn * share),
        models: states.models[row],
        health: states.health[row],
        morale: states.morale[row],
        isBraced: states.braced[row] === 1,
        spells: this.#rules.spells.filter((_, bit) => (states.spells[row] >> bit) & 1),
        opponent: states.opponent[row],
        order: (knowsOrder && orderKinds[states.order[row]]) || "",
        target: knowsOrder ? states.target[row] : -1,
      });
    }
    return regiments;
  }

  /**
   * The enemies that the viewer has lost sight of, and does not know to be gone.
   * @param {Moment} moment
   * @returns {Sighting[]}
   */
  sightingsAt({ time, viewer }) {
    const frame = this.#frameAt(time);
    return this.#tracks.flatMap(({ seat, type, firstFrame, states, sightings }, index) => {
      if (this.isFriend(seat, viewer) || isSeen(states.seenBy[frame - firstFrame], viewer)) return [];
      const row = sightings.frame.findLastIndex((from, at) => from <= frame && sightings.seat[at] === viewer);
      if (row < 0 || sightings.destroyed[row]) return [];
      const { x, y, facing, models, time: ticks } = sightings;
      const pose = { x: x[row] / 10, y: y[row] / 10, facing: radians(facing[row]) };
      return { index, seat, type, ...pose, models: models[row], seenAt: ticks[row] / 10 };
    });
  }

  /** @param {number} time */
  goalsAt(time) {
    const frame = this.#frameAt(time);
    return this.#goals.map(({ states, ...goal }) => ({
      ...goal,
      state: goalStates[states.state[frame]],
      heldFor: states.heldFor[frame] / 10,
    }));
  }

  /** @type {(seat: number, time: number) => number} */
  soldiersAt(seat, time) {
    const frame = this.#frameAt(time);
    let soldiers = 0;
    for (const { firstFrame, states } of this.#tracks.filter((track) => track.seat === seat)) {
      if (activities[states.activity[frame - firstFrame]]) soldiers += states.models[frame - firstFrame];
    }
    return soldiers;
  }

  /** @param {number} time */
  #frameAt(time) {
    return Math.max(countLeading(this.#times.length, (frame) => this.#times[frame] <= time) - 1, 0);
  }

  /** A regiment that leaves the field loses nobody by it, since its soldiers may have run. */
  #findCasualties() {
    /** @type {Casualty[]} */
    const casualties = [];
    for (const { seat, type, firstFrame, states: { activity, models, x, y, seenBy } } of this.#tracks) {
      for (let row = 1, fewest = models[0] || type.models; row < models.length; ++row) {
        for (; activity[row] < activities.length && fewest > models[row]; --fewest) {
          const [time, radius] = [this.#times[firstFrame + row], (type.front * type.modelWidth) / 2];
          casualties.push({ time, seat, radius, x: x[row] / 10, y: y[row] / 10, seenBy: seenBy[row] });
        }
      }
    }
    return casualties.sort((a, b) => a.time - b.time);
  }
}
