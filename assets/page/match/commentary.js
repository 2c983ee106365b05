// The players' thoughts and plans, and the headline over the field. An army's view has only its own side's thoughts.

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
  /**
   * @param {number | null} seat
   * @param {number | null} viewer
   */
  const isHidden = (seat, viewer) => viewer !== null && (seat === null || seats[seat].team !== seats[viewer].team);
  for (const agent of commentary.agents.filter(({ isBot }) => !isBot)) {
    const [usage, plan, thinking] = [element("span", "muted"), element("p", "plan"), element("p", "thinking")];
    const head = element("div", "member", element("b", "", seatMark(agent.seat), agent.name), usage);
    const card = element("div", `card agent seat-${agent.seat ?? "none"}`, head, plan, thinking);
    byId("thoughts").append(card);
    playhead.subscribe(() => {
      const { time, viewer } = playhead;
      card.hidden = isHidden(agent.seat, viewer);
      const used = latestAt(agent.usage, time);
      const cost = typeof used?.cost === "number" ? ` · $${used.cost.toFixed(3)}` : "";
      setText(usage, used ? `${wholeNumber(used.tokens)} tokens${cost}` : "");
      setText(plan, latestAt(agent.plans, time)?.text ?? "");
      setText(thinking, latestAt(agent.thinking, time)?.text ?? "");
    });
  }

  const bots = commentary.agents.filter(({ isBot }) => isBot).sort((a, b) => Number(a.seat) - Number(b.seat));
  const rows = bots.map((bot) => {
    const plan = element("span");
    return { bot, plan, row: element("p", "bot-plan", seatMark(bot.seat), element("b", "", bot.name), " ", plan) };
  });
  const shared = element("div", "card bot-plans", ...rows.map(({ row }) => row));
  byId("thoughts").append(shared);
  playhead.subscribe(() => {
    for (const { bot, plan, row } of rows) {
      setText(plan, latestAt(bot.plans, playhead.time)?.text ?? "");
      row.hidden = !plan.textContent || isHidden(bot.seat, playhead.viewer);
    }
    shared.hidden = rows.every(({ row }) => row.hidden);
  });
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
