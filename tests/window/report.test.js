// The report on the end screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { root, run } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { scenario } from "./skirmish.js";

/** Plays the turning point, and checks that the playhead has jumped to it, with its place in mid-window. */
async function assertPlays(desktop, report, number, start) {
  const point = report.turning_points[number - 1];
  await start();
  const { facts } = await desktop.until(({ widgets }) => !("result" in widgets));
  assert.ok(facts.time >= point.play_from_s && facts.time < report.chances.at(-1).time_s, `At ${facts.time} s`);
  const [x, y] = await desktop.pixelOf(point);
  assert.ok(Math.abs(x / desktop.size[0] - 0.5) < 0.1 && Math.abs(y / desktop.size[1] - 0.5) < 0.15, `At ${x}, ${y}`);
  await desktop.until((frame) => frame.facts.time > facts.time);
}

test("with no replay saved, the end screen has the report, counts runaways apart, and plays a point", async (t) => {
  const map = scenario([[["knights", 40, -50, 90]], [["archers", 40, -10, 90]]]);
  const match = ["--seats", "bot:rush,bot:idle", "--map", map, "--seed", "1", "--speed", "max"];
  const served = await run(["serve", ...match, "--exit-when-done", "--json", "--port", "0"]);
  const { replay } = JSON.parse(served.stdout.trimEnd().split("\n").at(-1));
  const report = JSON.parse((await run(["replay", replay, "--report"])).stdout);

  const desktop = await Desktop.open(t, ["play", ...match, "--no-replay"], { size: [1024, 640] });
  await desktop.expect("result.verdict", "The rush bot wins");
  await desktop.expect("result.turning_points", report.turning_points.length);
  assert.equal(desktop.facts["result.point.1"], report.turning_points[0].text);
  assert.equal(desktop.facts["result.best_regiment"], "red-1");
  await desktop.click("result.tab.regiments");
  await desktop.expect("result.regiments", 2);
  await desktop.press("Tab");
  const [, archers] = report.regiments;
  assert.ok(archers.fled > 0);
  await desktop.expect("result.blue.fled", archers.fled);
  assert.equal(desktop.facts["result.blue.killed"], 18 - archers.fled);

  await desktop.click("result.tab.turning_points");
  await assertPlays(desktop, report, 1, () => desktop.click("result.play.1"));
  await desktop.click("report");
  await desktop.expect("result.turning_points", report.turning_points.length);
  
});

test("a replay has the report of its whole match, at any moment", async (t) => {
  const file = join(root, "tests/samples/replay-format-1.jsonl.gz");
  const report = JSON.parse((await run(["replay", file, "--report"])).stdout);
  const desktop = await Desktop.open(t, ["replay", file, "--at", "1"], { hasReadyLine: false });
  await desktop.click("report");
  await desktop.expect("result.verdict", "Script wins");
  await desktop.expect("result.turning_points", report.turning_points.length);
  assert.ok(!("rematch" in desktop.frame.widgets), "a rematch would be of the room, not of the replay");
  await desktop.click("result.export");
  await desktop.until(({ widgets }) => "export_dialog" in widgets);
  await desktop.press("Escape");
  await assertPlays(desktop, report, 3, () => desktop.press("3"));
});
