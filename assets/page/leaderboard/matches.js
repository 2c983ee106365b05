import { byId, element } from "../common/dom.js";
import { seatMark, teamsOf } from "../common/seats.js";
import { asLabel, wholeNumber } from "../common/text.js";

/** @import { Seat } from "../common/seats.js" */

/** @typedef {{seats: Seat[], seed: string, reason: string, length: string, page: string}} ListedMatch */
/**
 * @typedef {object} MatchList
 * @property {ListedMatch[]} matches A match's `page` is its file in `folder`, or is empty.
 * @property {string} folder
 * @property {number} games
 * @property {number} pageLimit
 */

/**
 * @param {ListedMatch} match
 * @param {string} folder
 */
function matchRow({ seats, seed, reason, length, page }, folder) {
  /** @param {number} seat */
  const player = (seat) => element("span", seats[seat].won ? "winner" : "", seatMark(seat), seats[seat].name);
  const sides = teamsOf(seats).flatMap((team, index) => [
    ...(index > 0 ? [element("span", "muted", " vs ")] : []),
    ...team.flatMap((seat) => [player(seat), " "]),
  ]);
  const outcome = seats.some(({ won }) => won) ? asLabel(reason) : `Draw: ${asLabel(reason).toLowerCase()}`;
  const facts = element("span", "note", `${outcome} · ${length} · seed ${seed}`);
  const row = element("li", "", element("span", "sides", ...sides), facts);
  if (page) row.append(Object.assign(element("a", "", "Watch"), { href: `./${encodeURIComponent(folder)}/${page}` }));
  return row;
}

/**
 * @param {MatchList} list
 * @param {string[]} entrants
 */
export function showMatches({ matches, folder, games, pageLimit }, entrants) {
  const pages = matches.filter(({ page }) => page).length;
  byId("match-note").textContent = [
    `${pages} of ${wholeNumber(games)} can be watched.`,
    games > pageLimit ? `At most ${pageLimit} get a page: those of models first, and each pairing in turn.` : "",
    pages < Math.min(games, pageLimit) ? "Some replays were not available." : "",
    matches.length < games ? `${matches.length} are listed.` : "",
  ].filter(Boolean).join(" ");

  const choice = /** @type {HTMLSelectElement} */ (byId("entrant"));
  choice.append(...entrants.map((name) => new Option(name, name)));
  /** @param {number} limit */
  const list = (limit) => {
    const chosen = matches.filter(({ seats }) => !choice.value || seats.some(({ name }) => name === choice.value));
    byId("matches").replaceChildren(...chosen.slice(0, limit).map((match) => matchRow(match, folder)));
    byId("more").hidden = chosen.length <= limit;
  };
  choice.addEventListener("change", () => list(pageLimit));
  byId("more").addEventListener("click", () => list(Infinity));
  list(pageLimit);
}
