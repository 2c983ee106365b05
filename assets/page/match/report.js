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
 * @param {Match} match
 * @param {Playhead} playhead
 */
function turningPointCard(point, index, { seats }, playhead) {
  const head = element("span", "turning-head");
  head.append(element("span", point.blunder ? "number blunder" : "number", String(index + 1)), clockText(point.time_s));
  if (point.blunder) head.append(element("span", "blunder-tag", "Blunder"));
  if (point.decisive) head.append(element("b", "", "Decisive"));
  head.append(element("span", "watch", "Watch"));
  const card = button("card", () => playTurningPoint(point, playhead), head, element("b", "", point.text));
  if (point.seat !== null) {
    const swing = Math.round(point.swing * 100);
    const change = swing === 0 ? "" : `: chance ${swing > 0 ? "up" : "down"} ${Math.abs(swing)} points`;
    card.append(element("span", "muted", seatMark(point.seat - 1), seats[point.seat - 1].name, change));
  }
  const orderedAt = point.ordered_at_s === null ? "" : ` at ${clockText(point.ordered_at_s)}`;
  if (point.order) card.append(element("span", "muted", `The order${orderedAt}: ${point.order}`));
  if (point.reason && point.reason_is_plan) card.append(element("span", "muted", "The plan:"));
  if (point.reason) card.append(element("q", "", point.reason));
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
  byId("turning-points").append(...points.map((point, index) => turningPointCard(point, index, match, playhead)));
  byId("regiments-section").hidden = regiments.length === 0;
  showRegiments(match);
}
