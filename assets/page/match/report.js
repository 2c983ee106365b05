import { button, byId, element } from "../common/dom.js";
import { seatMark } from "../common/seats.js";
import { clockText } from "../common/text.js";
import { showRegiments } from "./regiment_report.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Match, TurningPoint } from "./types.js" */

/**
 * @param {TurningPoint} point
 * @param {Playhead} playhead
 */
export function playTurningPoint(point, playhead) {
  playhead.setViewer(null);
  playhead.seek(point.play_from_s);
  playhead.setSpeed(1);
  playhead.play();
  byId("player").scrollIntoView();
}

/**
 * @param {TurningPoint} point
 * @param {number} index
 * @param {Playhead} playhead
 */
function turningPointCard(point, index, playhead) {
  const head = element("span", "turning-head");
  head.append(element("span", point.blunder ? "number blunder" : "number", String(index + 1)), clockText(point.time_s));
  if (point.blunder) head.append(element("b", "blunder-tag", "Blunder"));
  if (point.decisive) head.append(element("b", "", "Decisive"));
  head.append(element("span", "watch", "Watch"));

  const order = element("span", "turning-order muted");
  const orderedAt = point.ordered_at_s === null ? "" : ` at ${clockText(point.ordered_at_s)}`;
  if (point.order) order.append(seatMark(point.seat && point.seat - 1), `The order${orderedAt}. ${point.order}`);
  if (point.reason && point.reason_is_plan) order.append(element("div", "", "The plan was:"));
  if (point.reason) order.append(element("q", "", point.reason));
  const card = button("card", () => playTurningPoint(point, playhead), head, element("span", "", point.text), order);
  return element("li", "", card);
}

/**
 * @param {Match} match
 * @param {Playhead} playhead
 */
export function showReport(match, playhead) {
  const { verdict, notes, turning_points: points, regiments } = match.report;
  byId("verdict").textContent = verdict;
  byId("report-notes").textContent = [...new Set([match.warning, ...notes])].join(" ").trim();
  byId("turning-section").hidden = points.length === 0;
  byId("turning-points").append(...points.map((point, index) => turningPointCard(point, index, playhead)));
  byId("regiments-section").hidden = regiments.length === 0;
  showRegiments(match);
}
