// Teams, goals and briefings in the real window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { modelsFile } from "../support/models/runs.js";
import { modelServer } from "../support/models/server.js";
import { mapFile } from "../support/program.js";
import { regiment, riverbank } from "../support/scenarios.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { assertNear } from "./skirmish.js";

const teamsOf = ({ facts }) => [1, 2, 3, 4].flatMap((seat) => facts[`seat.${seat}.team`] ?? []);

const crossroads = {
  format: 2,
  name: "Crossroads",
  briefing: "Take the crossroads together.",
  time_limit_s: 90,
  armies: [
    {
      team: 1,
      name: "The vanguard",
      regiments: [{ unit_type: "knights", name: "Sir Kay" }, { ...regiment("archers", -40, -70), arrives_at_s: 80 }],
    },
    { team: 1, regiments: [{ unit_type: "light_cavalry" }] },
    { team: 2, regiments: [{ unit_type: "spearmen" }] },
    { team: 2, bot: "idle", name: "Pickets", regiments: [regiment("mage", 10, -15, -90)] },
  ],
  goals: [{ kind: "hold", seat: 1, x: -20, y: -35, radius: 10, seconds: 15 }],
};

test("two humans play as allies against a model and a bot, to the end", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const models = modelsFile({ format: 1, models: { mine: { api: server.api, url: server.url, model: server.model } } });
  const match = ["--seats", "human,human,model:mine,bot:idle", "--map", mapFile(crossroads), "--seed", "1"];
  const flags = [...match, "--speed", "max", "--models", models];
  const desktop = await Desktop.open(t, ["play", ...flags], { env: emptyEnvironment });
  await desktop.expect("briefing", crossroads.briefing);
  await desktop.press("Return");

  await desktop.expect("card.red-2", /arrives at 1:20/);
  await desktop.drag("banner.red-1", { x: -20, y: -60 });
  await desktop.click("ready");
  await desktop.expect("view", "blue");
  await desktop.drag("banner.blue-1", { x: 12, y: -60 });
  await desktop.click("ready");

  await desktop.expect("turn", 1);
  assert.deepEqual([desktop.facts.view, desktop.facts["army_name.red"]], ["red", "The vanguard"]);
  assertNear(desktop.facts["blue-1.x"], 12, 3);
  assert.equal(desktop.facts["goal.0"], "red and blue: Hold the circle for 0:15 | 0:15");
  await desktop.click("card.red-1");
  await desktop.click({ x: -20, y: -35 }, { button: "right" });
  await desktop.click("command.blue");
  await desktop.hover("banner.red-1");
  await desktop.expect("banner.tooltip", "Sir Kay: red-1 Knights, an ally");
  await desktop.click("card.blue-1");
  await desktop.click("banner.violet-1", { button: "right" });
  await desktop.expect("blue-1.order", "attack violet-1");
  await desktop.press("w");
  assert.match(desktop.facts["red-1.order"], /^move/);

  while (desktop.facts.phase === "battle") {
    const { turn } = desktop.facts;
    for (const colour of ["red", "blue"]) {
      const { facts, widgets } = desktop.frame;
      assert.deepEqual([facts.view, facts.recap, "curtain" in widgets], [colour, 0, false]);
      await desktop.click("end_turn");
    }
    await desktop.until(({ facts }) => facts.turn > turn || facts.phase === "finished");
  }
  await desktop.expect("result.verdict", "Red and Blue win");
  assert.equal(desktop.facts["result.remarks"], "Red and blue met the goal: Hold the circle for 0:15.");
  assert.ok(server.paid.filter(({ reply }) => reply?.call?.name === "end_turn").length >= 2);
});

test("the lobby sets teams and options, refuses one team, and takes a scenario's own", async (t) => {
  const desktop = await Desktop.open(t, ["--map", mapFile(crossroads)], { size: [1024, 640] });
  await desktop.click("new_match");
  await desktop.expect("army.4.name", "Pickets");
  assert.deepEqual(teamsOf(desktop.frame), [1, 1, 2, 2]);

  for (const widget of ["map.random", "seats.2", "seat.2.team"]) await desktop.click(widget);
  await desktop.expect("notice", /one team/);
  for (const widget of ["seats.3", "seat.2.team", "seat.2.team", "option.even_points", "option.central_goal"])
    await desktop.click(widget);
  assert.deepEqual(teamsOf(desktop.frame), [1, 1, 3]);
  assert.deepEqual([desktop.facts["army.1.added"], desktop.facts["army.3.added"]], [0, 8]);

  await desktop.click("start");
  await desktop.expect("goal.0", /^red and blue: Hold the circle/);
  assert.ok("banner.blue-1" in desktop.frame.widgets && !("banner.gold-1" in desktop.frame.widgets));
});

test("a rematch keeps the teams and the central goal", async (t) => {
  const flags = ["--teams", "1,2,1", "--central-goal", "--map", mapFile({ format: 2, time_limit_s: 10 })];
  const desktop = await Desktop.open(t, ["play", "--seats", "bot,bot,bot", "--speed", "max", ...flags]);
  await desktop.click("rematch");
  await desktop.expect("match", 2);
  await desktop.expect("goal.0", /^red and gold: Hold the circle/);
});

test("the clock waits for a human's OK, and again when the briefing is opened again", async (t) => {
  const map = mapFile({ ...riverbank, format: 2, briefing: "100% {of} the bank." });
  const desktop = await Desktop.open(t, ["play", "--seats", "human,bot:idle", "--map", map]);
  await desktop.expect("briefing", "100% {of} the bank.");
  await desktop.press("space");
  await sleep(300);
  assert.deepEqual([desktop.facts.phase, desktop.facts.time], ["battle", 0]);
  await desktop.click("briefing.ok");
  await desktop.until(({ facts }) => facts.time > 0);

  await desktop.click("briefing.open");
  await desktop.expect("briefing", "100% {of} the bank.");
  await desktop.hover("briefing.ok");
  const { time } = desktop.facts;
  await sleep(300);
  assert.equal(desktop.facts.time, time);
  await desktop.press("Escape");
  await desktop.until(({ facts }) => facts.time > time && facts.briefing === undefined);
});

test("a briefing does not hold up a match of bots", async (t) => {
  const map = mapFile({ ...riverbank, format: 2, briefing: "Hold the bank." });
  const desktop = await Desktop.open(t, ["play", "--seats", "bot,bot", "--map", map]);
  await desktop.until(({ facts }) => facts.time > 0 && facts.briefing === "Hold the bank.");
});
