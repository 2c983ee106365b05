import { byId, cssPercent, element, setText } from "../common/dom.js";
import { clamp, latestAt } from "../common/maths.js";
import { seatMark, teamsOf } from "../common/seats.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Match, Scene } from "./types.js" */

/**
 * A likely result must not look certain. Only the first team rounds a half down, so that two teams add up to 100.
 * @param {number} share
 * @param {boolean} isFirstTeam
 */
function wholePercent(share, isFirstTeam) {
  const percent = Math.round(share * 100 + (isFirstTeam ? -0.01 : 0.01));
  return share > 0 && share < 1 ? clamp(percent, 1, 99) : Math.abs(percent);
}

/**
 * Each team's players, with its chance of winning.
 * @param {Match} match
 * @param {Scene} scene
 * @param {Playhead} playhead
 */
export function setUpScoreboard({ seats, report, duration }, scene, playhead) {
  const curve = report.chances.map(({ time_s: time, by_seat: chances }) => ({ time, chances }));
  for (const team of teamsOf(seats)) {
    const scores = team.map(() => element("span", "muted"));
    const members = team.map((seat, index) =>
      element("div", "member", element("b", "", seatMark(seat), seats[seat].name), scores[index]));
    const chance = element("span", "chance");
    chance.title = "Chance of winning";
    const panel = element("div", `team seat-${team[0]}`, element("div", "", ...members), chance);
    byId("score").append(panel);
    playhead.subscribe(() => {
      const { time } = playhead;
      const share = (latestAt(curve, time) ?? curve[0])?.chances[team[0]] ?? 0;
      const percent = wholePercent(share, team[0] === 0);
      setText(chance, time === duration && seats[team[0]].won ? "Won" : `${percent}%`);
      panel.style.setProperty("--chance", cssPercent(share));
      team.forEach((seat, index) => setText(scores[index], scene.score(seat, time)));
    });
  }
}

/**
 * @param {Scene} scene
 * @param {Playhead} playhead
 */
export function setUpGoals(scene, playhead) {
  for (const [index, { seat, text }] of scene.goals(0).entries()) {
    const state = element("span", "muted");
    byId("goals").hidden = false;
    byId("goals").append(element("p", "", element("span", "", seatMark(seat), text), state));
    playhead.subscribe(() => setText(state, scene.goals(playhead.time)[index].state));
  }
}
