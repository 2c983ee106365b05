import { openPage } from "../common/data.js";
import { byId, dataTable } from "../common/dom.js";
import { showMatches } from "./matches.js";
import { showPairs } from "./pairs.js";
import { showHeadToHead, showRatings } from "./ratings.js";

/** @import { MatchList } from "./matches.js" */
/** @import { Pairs } from "./pairs.js" */
/** @import { Entrant } from "./ratings.js" */

/**
 * What `export_leaderboard` writes. The first row of a table is its heading.
 * @type {MatchList & {summary: string[], entrants: Entrant[], pairs: Pairs, usage: string[][], conduct: string[][]}}
 */
const leaderboard = await openPage();

byId("summary").textContent = leaderboard.summary.join(" ");
showRatings(leaderboard.entrants);
showPairs(leaderboard.pairs);
showHeadToHead(leaderboard.entrants);
for (const id of /** @type {const} */ (["usage", "conduct"])) {
  const [headings, ...rows] = leaderboard[id];
  byId(id).hidden = rows.length === 0;
  byId(id).append(dataTable(headings, rows));
}
showMatches(leaderboard, leaderboard.entrants.map(({ name }) => name));
