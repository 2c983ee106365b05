// The agents' thoughts, and the headline over the field. An army's view has only its own side's thoughts.

import { byId, element, setText } from "../common/dom.js";
import { latestAt } from "../common/maths.js";
import { seatMark } from "../common/seats.js";
import { wholeNumber } from "../common/text.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Match } from "./types.js" */

/** In real seconds, at any speed. */
const headlineSeconds = 4;

/** @param {Match} match */
export function headlinesOf({ report }) {
  return report.headlines.map(({ time_s: time, seat, title, text }) => ({ time, seat: seat && seat - 1, title, text }));
}

/**
 * @param {Match} match
 * @param {Playhead} playhead
 */
export function setUpThoughts({ commentary, seats }, playhead) {
  for (const agent of commentary.agents) {
    const [usage, plan, thinking] = [element("span", "muted"), element("p", "plan"), element("p", "thinking")];
    const head = element("div", "member", element("b", "", seatMark(agent.seat), agent.name), usage);
    const card = element("div", `card agent seat-${agent.seat ?? "none"}`, head, plan, thinking);
    byId("thoughts").append(card);
    playhead.subscribe(() => {
      const { time, viewer } = playhead;
      card.hidden = viewer !== null && (agent.seat === null || seats[agent.seat].team !== seats[viewer].team);
      const used = latestAt(agent.usage, time);
      const cost = typeof used?.cost === "number" ? ` · $${used.cost.toFixed(3)}` : "";
      setText(usage, used ? `${wholeNumber(used.tokens)} tokens${cost}` : "");
      setText(plan, latestAt(agent.plans, time)?.text ?? "");
      setText(thinking, latestAt(agent.thinking, time)?.text ?? "");
    });
  }
}

/**
 * @param {Match} match
 * @param {Playhead} playhead
 */
export function setUpHeadline(match, playhead) {
  const headlines = headlinesOf(match);
  const [banner, title, text] = [byId("headline"), element("b"), element("span")];
  banner.append(title, text);
  playhead.subscribe(() => {
    const { time, viewer, speed } = playhead;
    const latest = viewer === null ? latestAt(headlines, time) : undefined;
    banner.hidden = !latest || time - latest.time > headlineSeconds * speed;
    if (!latest) return;
    banner.className = `seat-${latest.seat ?? "none"}`;
    setText(title, latest.title);
    setText(text, latest.text);
  });
}
