import { openPage } from "../common/data.js";
import { byId } from "../common/dom.js";
import { setUpHeadline, setUpThoughts } from "./commentary.js";
import { followAddress, setUpKeys, setUpTransport, setUpViews } from "./controls.js";
import { setUpFeed } from "./feed.js";
import { Playhead } from "./playhead.js";
import { showReport } from "./report.js";
import { setUpGoals, setUpScoreboard } from "./scoreboard.js";
import { Stage } from "./stage.js";
import { setUpTimeline } from "./timeline.js";

/** @import { Match, Scene } from "./types.js" */

/**
 * Builds the page round a game's scene.
 * @param {(match: Match) => Scene} makeScene
 */
export async function showMatch(makeScene) {
  /** @type {Match} */
  const match = await openPage();
  const scene = makeScene(match);
  const date = new Date(match.startedAt * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });
  byId("title").textContent = match.title;
  byId("subtitle").textContent = `${match.map || match.game} · ${date}`;
  byId("legend").textContent = scene.legend;
  byId("notes").textContent = match.commentary.notes.join(" ");
  byId("to-report").addEventListener("click", () => byId("report").scrollIntoView({ behavior: "smooth" }));

  const playhead = new Playhead(match.duration);
  playhead.setSpeed(match.duration > 120 ? 2 : 1);
  const armies = scene.hasFog ? match.seats : [];
  followAddress(playhead, armies);
  setUpKeys(playhead, new Stage(scene, playhead, match.commentary.messages), armies);
  setUpTransport(playhead);
  setUpViews(playhead, armies);
  setUpTimeline(match, playhead);
  setUpScoreboard(match, scene, playhead);
  setUpGoals(scene, playhead);
  setUpThoughts(match, playhead);
  setUpFeed(match, playhead);
  setUpHeadline(match, playhead);
  showReport(match, playhead);
}
