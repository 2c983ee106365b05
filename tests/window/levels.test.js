// The bots as levels of difficulty, their plans, and the ratings on their scale.

import assert from "node:assert/strict";
import { test } from "node:test";

import { arena } from "../support/arena.js";
import { temporaryFolder } from "../support/program.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { play, scenario } from "./skirmish.js";

test("a newcomer meets an easy bot, a win offers the next level, and the level is remembered", async (t) => {
  const dataDir = temporaryFolder();
  const desktop = await Desktop.open(t, [], { dataDir });
  await desktop.click("welcome.play");
  await desktop.expect("seat.2.level", "Easy: recruit");
  for (const widget of ["seats.3", "level.for.3", "level.idle"]) await desktop.click(widget);
  await desktop.expect("seat.3.level", "Practice: idle");
  assert.equal(desktop.facts["seat.2.level"], "Easy: recruit");
  for (const widget of ["seats.2", "level.rush"]) await desktop.click(widget);
  await desktop.expect("seat.2.level", "Beginner: rush");
  await desktop.click("start");
  await desktop.expect("phase", "deployment");

  const dev = await AttachedAgent.join(desktop.program, "dev");
  await dev.api("match.end", { winner_seat: 1 });
  await desktop.expect("result.next_level", "Next level: Easy");
  await desktop.click("next_level");
  await desktop.expect("phase", "deployment");
  await dev.api("match.end", { winner_seat: 1 });
  await desktop.expect("result.next_level", "Next level: Medium");
  await desktop.click("next_level");
  await desktop.expect("phase", "deployment");
  await dev.api("match.end", { winner_seat: 2 });
  await desktop.expect("result.verdict", "The sergeant bot wins");
  assert.equal(desktop.facts["result.next_level"], undefined);
  await desktop.program.stop();

  const later = await Desktop.open(t, [], { dataDir });
  await later.click("new_match");
  await later.expect("seat.2.level", "Medium: sergeant");
});

test("a bot's plan is shown to a spectator below the agent's, and no reply to its enemy has it", async (t) => {
  const desktop = await play(t, "agent,bot:sergeant", scenario([[["mage", 0, -20, 90]], [["archers", 0, 60, -90]]]));
  const enemy = await AttachedAgent.join(desktop.program, 1);
  await desktop.expect("turn", 1);
  await enemy.call("end_turn", { turn: 1, plan: "Wait here" });
  await desktop.expect("turn", 2);
  const { facts, widgets } = await desktop.until((frame) => "thoughts.blue.plan" in frame.facts);
  assert.ok(widgets["thoughts.red"][3] <= widgets.bot_plans[1] && widgets.bot_plans[3] <= widgets.feed[1]);

  for (const tool of ["get_match_status", "get_my_army", "get_battle_state", "get_overview"]) await enemy.call(tool);
  await enemy.call("wait_for_events", { timeout_s: 0, since_event_id: 0 });
  assert.ok(!JSON.stringify(enemy.replies).includes(facts["thoughts.blue.plan"]));

  await desktop.click("bot_plans.fold");
  await desktop.expect("thoughts.blue.plan", undefined);
  await desktop.click("bot_plans.fold");
  await desktop.expect("thoughts.blue.plan", facts["thoughts.blue.plan"]);
  await desktop.click("view.red");
  await desktop.expect("thoughts.blue.plan", undefined);
});

test("the ratings are anchored as the command asks, and a click undoes it", async (t) => {
  const { out } = await arena(["--game", "hexwar", "--entrants", "random,rush", "--games", "10", "--jobs", "1"]);
  const desktop = await Desktop.open(t, ["rate", out, "--anchor", "--window"]);
  await desktop.expect("rating.0", /^1 bot:rush \| \d+ \| anchor/);
  await desktop.click("ratings.anchor");
  await desktop.expect("rating.0", /^1 bot:rush \| \d+ \| \d+ to \d+/);
});
