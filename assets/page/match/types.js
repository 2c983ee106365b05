// What `export_page` writes, and what a game's script gives the page. Times are in seconds, and seats count from 0.

/** @import { Point, Rect } from "../common/maths.js" */
/** @import { Seat } from "../common/seats.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {number | null} Viewer The seat whose fog applies. Null for a spectator. */
/** @typedef {{time: number, text: string}} TimedText */

/** @typedef {TimedText & {seat: number | null, audience: number[], reason: string, units: string[]}} FeedLine */

/**
 * @typedef {object} AgentLog
 * @property {string} name
 * @property {number | null} seat
 * @property {TimedText[]} thinking
 * @property {boolean} isBot A bot has only plans.
 * @property {TimedText[]} plans
 * @property {{time: number, tokens: number, cost: number | null}[]} usage
 */

// The report is as `report_json` writes it, so its seats count from 1.

/**
 * @typedef {object} TurningPoint
 * @property {number} time_s
 * @property {number} play_from_s
 * @property {string} text
 * @property {boolean} blunder
 * @property {boolean} decisive
 * @property {number | null} seat
 * @property {string} order
 * @property {number | null} ordered_at_s
 * @property {string} reason
 * @property {boolean} reason_is_plan
 */

/** @typedef {Record<string, number> | null} Damage By cause. Null if the replay has no record of it. */

/**
 * @typedef {object} RegimentReport
 * @property {string} regiment_id
 * @property {string} name
 * @property {number} seat
 * @property {string} fate
 * @property {number} soldiers
 * @property {number} killed
 * @property {number} fled
 * @property {Damage} dealt
 * @property {Damage} taken
 */

/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string[]} notes
 * @property {TurningPoint[]} turning_points
 * @property {RegimentReport[]} regiments
 * @property {string | null} best_regiment
 * @property {{time_s: number, seat: number | null, title: string, text: string}[]} headlines
 * @property {{time_s: number, by_seat: number[]}[]} chances
 */

/**
 * @typedef {object} Match
 * @property {string} title
 * @property {string} game
 * @property {string} map
 * @property {number} startedAt Seconds since 1970.
 * @property {number} duration
 * @property {Seat[]} seats
 * @property {Report} report
 * @property {any} scene Only the game's script reads this.
 * @property {string} warning What is wrong with the replay.
 * @property {{agents: AgentLog[], messages: FeedLine[], events: FeedLine[], notes: string[]}} commentary
 */

/** @typedef {{time: number, viewer: Viewer}} Moment */
/** @typedef {{seat: number | null, title: string, facts: [string, string][], unit?: string}} Details */

/**
 * A game's field. Its x runs east and its y north.
 * @typedef {object} Scene
 * @property {boolean} hasFog
 * @property {Rect} bounds
 * @property {string} legend How to read the picture.
 * @property {(moment: Moment) => Rect} focus What the camera should keep in view.
 * @property {(context: CanvasRenderingContext2D, camera: Camera, moment: Moment, picked: number | null) => void} draw
 * @property {(place: Point, reach: number, moment: Moment) => number | null} pick
 * @property {(picked: number, moment: Moment) => Details | null} details Null while the viewer does not know of it.
 * @property {(seat: number, time: number) => string} score
 * @property {(time: number) => {seat: number, text: string, state: string}[]} goals
 */

export {};
