// What `battle_page_data` writes. Outside a `Table`, lengths are in metres and angles in degrees.

/** @import { Point } from "../common/maths.js" */

/** @typedef {Point & {radius: number, corners: Point[]}} Area A circle, unless it has corners. */
/** @typedef {{centre: Point, across: number, width: number, riverWidth: number}} Ford */

/**
 * @typedef {object} Terrain
 * @property {(Area & {height: number})[]} hills
 * @property {Area[]} woods
 * @property {Area[]} marshes
 * @property {Area[]} rocks
 * @property {(Area & {facing: number})[]} stakes
 * @property {{width: number, points: Point[]}[]} rivers
 * @property {Ford[]} fords
 */

/**
 * @typedef {object} UnitType
 * @property {string} name
 * @property {"spear" | "sword" | "axe" | "bow" | "horse" | "lance" | "staff"} shape
 * @property {number} models
 * @property {number} front
 * @property {boolean} mounted
 * @property {number} modelWidth
 * @property {number} modelDepth
 */

/** @typedef {{name: string, style: "fire" | "dread" | "shield" | "wind" | "healing"}} Spell */

/**
 * @typedef {object} Rules
 * @property {UnitType[]} units
 * @property {Spell[]} spells
 * @property {number} halfSize
 * @property {number} sight
 * @property {number} hillSight
 * @property {number} woodsThatBlockSight
 * @property {number} alwaysVisible
 * @property {number} arrowFlight
 */

/** @typedef {{rows: number, columns: Record<string, number[]>}} Table Delta-coded, in decimetres and ticks. */

/**
 * @typedef {object} RegimentData
 * @property {string} id
 * @property {number} seat
 * @property {number} type
 * @property {string} name
 * @property {number} firstFrame
 * @property {Table} states
 * @property {Table} sightings
 */

/** @typedef {Point & {seat: number, text: string, seconds: number, radius: number, states: Table}} GoalData */

/**
 * @typedef {object} FrameData
 * @property {number} count
 * @property {number[]} times
 * @property {RegimentData[]} regiments
 * @property {Table} effects
 * @property {GoalData[]} goals
 */

export {};
