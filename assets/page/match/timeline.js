import { button, byId, cssPercent } from "../common/dom.js";
import { seatColours, teamsOf } from "../common/seats.js";
import { clockText } from "../common/text.js";
import { playTurningPoint } from "./report.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Match } from "./types.js" */

/** In pixels. */
const markerSpacing = 24;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addToCurve(tag, attributes) {
  const shape = document.createElementNS(byId("curve").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  byId("curve").append(shape);
}

/**
 * The teams' chances, stacked. Each band is drawn from the bottom, over the taller ones.
 * @param {Match} match
 */
function drawCurve({ report: { chances: curve }, seats, duration }) {
  const leaders = teamsOf(seats).map(([first]) => first);
  for (let count = curve.length > 0 ? leaders.length : 0; count > 0; --count) {
    const heights = curve.map(({ by_seat: chances }) =>
      count === leaders.length ? 1 : leaders.slice(0, count).reduce((sum, seat) => sum + chances[seat], 0));
    const edge = curve.map(({ time_s }, at) => `${(1000 * time_s) / (duration || 1)},${100 - 100 * heights[at]}`);
    const [first, last] = [100 - 100 * heights[0], 100 - 100 * heights[heights.length - 1]];
    const points = `-9,109 -9,${first} ${edge.join(" ")} 1009,${last} 1009,109`;
    addToCurve("polygon", { points, fill: seatColours[leaders[count - 1]] });
  }
  if (leaders.length === 2) addToCurve("line", { x1: 0, x2: 1000, y1: 50, y2: 50 });
}

/**
 * A line at each turning point, under a button. Buttons that would overlap are pushed apart.
 * @param {Match} match
 * @param {Playhead} playhead
 */
function markTurningPoints({ report: { turning_points: points }, duration }, playhead) {
  let earliest = "0px";
  for (const [index, point] of points.entries()) {
    const share = point.time_s / (duration || 1);
    addToCurve("line", { class: "turning", x1: 1000 * share, x2: 1000 * share, y1: 0, y2: 100 });
    const className = point.blunder ? "number blunder" : "number";
    const marker = button(className, () => playTurningPoint(point, playhead), String(index + 1));
    const left = `max(${cssPercent(share)}, ${earliest})`;
    marker.style.left = `min(${left}, 100% - ${(points.length - 1 - index) * markerSpacing}px)`;
    marker.title = `${clockText(point.time_s)} ${point.text}`;
    byId("markers").append(marker);
    earliest = `${left} + ${markerSpacing}px`;
  }
}

/**
 * The scrubber, over the chances of winning and the turning points.
 * @param {Match} match
 * @param {Playhead} playhead
 */
export function setUpTimeline(match, playhead) {
  drawCurve(match);
  markTurningPoints(match, playhead);
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.max = String(match.duration);
  scrubber.addEventListener("input", () => playhead.seek(scrubber.valueAsNumber));
  playhead.subscribe(() => {
    scrubber.valueAsNumber = playhead.time;
    scrubber.setAttribute("aria-valuetext", clockText(playhead.time));
    byId("future").style.width = cssPercent(1 - playhead.time / (match.duration || 1));
  });
}
