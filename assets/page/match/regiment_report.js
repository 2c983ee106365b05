import { byId, cssPercent, element } from "../common/dom.js";
import { seatMark } from "../common/seats.js";
import { asLabel, wholeNumber } from "../common/text.js";

/** @import { Damage, Match, RegimentReport } from "./types.js" */

/** @typedef {{causes: string[], most: number}} DamageScale */

const causeColours = ["#aab4c0", "#e8c05a", "#ef6f5c", "#7fc97f", "#b18cff", "#5cc8d7", "#e79ad0", "#c98f5a"];

/** @param {Damage} damage */
function totalOf(damage) {
  return Object.values(damage ?? {}).reduce((sum, amount) => sum + amount, 0);
}

/** @param {number} index */
function causeSwatch(index) {
  const swatch = element("i");
  swatch.style.background = causeColours[index % causeColours.length];
  return swatch;
}

/** @type {(label: string, damage: Damage, scale: DamageScale) => HTMLElement} */
function damageBar(label, damage, { causes, most }) {
  const parts = Object.entries(damage ?? {}).map(([cause, amount]) => {
    const part = causeSwatch(causes.indexOf(cause));
    part.style.width = cssPercent(amount / most);
    part.title = `${asLabel(cause)}: ${wholeNumber(amount)}`;
    return part;
  });
  const total = element("span", "", wholeNumber(totalOf(damage)));
  return element("span", "damage", label, element("span", "bar", ...parts), total);
}

/** @type {(label: string, damage: Damage) => HTMLElement} */
function damageLine(label, damage) {
  const parts = Object.entries(damage ?? {}).map(([cause, amount]) => `${cause} ${wholeNumber(amount)}`);
  return element("p", "", `${label}: ${damage ? parts.join(", ") || "nothing" : "not recorded"}`);
}

/** @type {(regiment: RegimentReport, isBest: boolean, scale: DamageScale) => HTMLElement} */
function regimentRow({ regiment_id: id, name, fate, soldiers, killed, fled, dealt, taken }, isBest, scale) {
  const losses = `${asLabel(fate)} · ${killed} of ${soldiers} killed${fled > 0 ? ` · ${fled} fled` : ""}`;
  const title = element("div", "", `${isBest ? "★ " : ""}${name} `, element("span", "muted", id));
  const about = element("div", "", title, element("div", "muted", losses));
  const bars = dealt ? [element("div", "", damageBar("Dealt", dealt, scale), damageBar("Took", taken, scale))] : [];
  const summary = element("summary", "", about, ...bars);
  return element("details", "", summary, damageLine("Dealt", dealt), damageLine("Took", taken));
}

/**
 * Each army's regiments, with their damage by cause. A row opens to give the numbers.
 * @param {Match} match
 */
export function showRegiments({ seats, report: { regiments, best_regiment: bestId } }) {
  const damages = regiments.flatMap(({ dealt, taken }) => [dealt, taken]);
  const causes = [...new Set(damages.flatMap((damage) => Object.keys(damage ?? {})))];
  const scale = { causes, most: Math.max(1, ...damages.map(totalOf)) };
  byId("causes").append(...causes.map((cause, index) => element("span", "", causeSwatch(index), asLabel(cause))));
  for (const [seat, { name }] of seats.entries()) {
    const own = regiments.filter((regiment) => regiment.seat === seat + 1);
    const rows = own.map((regiment) => regimentRow(regiment, regiment.regiment_id === bestId, scale));
    byId("regiments").append(element("div", "card army", element("b", "", seatMark(seat), name), ...rows));
  }
  const best = regiments.find(({ regiment_id: id }) => id === bestId);
  byId("best").hidden = !best;
  if (!best) return;
  const title = element("b", "", seatMark(best.seat - 1), `${best.name} (${bestId}) of ${seats[best.seat - 1].name}`);
  const deeds = `Dealt ${wholeNumber(totalOf(best.dealt))} damage and took ${wholeNumber(totalOf(best.taken))}.`;
  byId("best").append("★ Best regiment: ", title, element("span", "muted", best.dealt ? `. ${deeds}` : ""));
}
