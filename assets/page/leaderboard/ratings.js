import { byId, cssPercent, dataTable, element } from "../common/dom.js";

/** @typedef {{wins: number, draws: number, losses: number}} Score */
/**
 * @typedef {object} EntrantFacts
 * @property {string} name
 * @property {{points: number, margin: number, isAnchor: boolean}} [rating]
 * @property {number} [costPerGame] In dollars.
 * @property {Score[]} against In the order of the entrants.
 */
/** @typedef {Score & EntrantFacts} Entrant */

const meanRating = 1500;

/** @param {Score} score */
function scoreText({ wins, draws, losses }) {
  return `${wins} won${draws > 0 ? `, ${draws} drawn` : ""}, ${losses} lost`;
}

/** @param {Entrant[]} entrants Best first. */
export function showRatings(entrants) {
  const ratings = entrants.flatMap(({ rating }) => rating ?? []);
  const low = Math.min(meanRating, ...ratings.map(({ points, margin }) => points - margin)) - 20;
  const span = Math.max(meanRating, ...ratings.map(({ points, margin }) => points + margin)) + 20 - low;
  byId("ratings").style.setProperty("--mean", cssPercent((meanRating - low) / span));
  if (ratings.some(({ isAnchor }) => isAnchor)) byId("scale").textContent = "The ladder's bots fix the scale";
  for (const [index, entrant] of entrants.entries()) {
    const { name, rating, costPerGame } = entrant;
    const cost = costPerGame === undefined ? "" : ` · $${costPerGame.toFixed(4)} a game`;
    const about = element("span", "entrant", element("b", "", name), element("span", "note", scoreText(entrant), cost));
    const row = element("li", "", element("span", "rank", String(index + 1)), about);
    byId("ratings").append(row);
    if (!rating) {
      row.append(element("span", "points note", "Not rated"));
      continue;
    }
    const { points, margin, isAnchor } = rating;
    const interval = element("span", "interval");
    interval.title = isAnchor ? "A fixed rating" : `${(points - margin).toFixed(0)} to ${(points + margin).toFixed(0)}`;
    interval.style.left = cssPercent((points - margin - low) / span);
    interval.style.width = cssPercent((2 * margin) / span);
    const spread = isAnchor ? " fixed" : ` ±${margin.toFixed(0)}`;
    const figures = [element("b", "", points.toFixed(0)), element("span", "note", spread)];
    row.append(element("span", "axis", interval), element("span", "points", ...figures));
  }
}

/** @param {Score} score */
function shareCell(score) {
  const games = score.wins + score.draws + score.losses;
  if (games === 0) return element("span", "muted", "–");
  const share = (score.wins + score.draws / 2) / games;
  const cell = element("span", "share", `${Math.round(share * 100)}%`);
  cell.title = scoreText(score);
  cell.style.background = `rgb(${share < 0.5 ? "226 102 10" : "61 155 224"} / ${0.1 + Math.abs(share - 0.5)})`;
  return cell;
}

/** @param {Entrant[]} entrants */
export function showHeadToHead(entrants) {
  const headings = ["Score against", ...entrants.map((_, index) => String(index + 1))];
  const rows = entrants.map(({ name, against }, index) => [`${index + 1} ${name}`, ...against.map(shareCell)]);
  byId("head-to-head").hidden = entrants.length < 2;
  byId("head-to-head").querySelector("h3")?.after(dataTable(headings, rows));
}
