// The panels of agents' thoughts, live and in replays, and who is kept from them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { thinking } from "../support/models/player.js";
import { costOf, modelsFile, price } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { eventually, run, serve } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";
import { AttachedAgent, overlaysIn } from "./attached_agent.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { assertNear, play, scenario } from "./skirmish.js";

const inSight = () => scenario([[["spearmen", 0, -20, 90]], [["archers", 0, 10, -90]]]);
const sendPlan = (agent, plan) => agent.call("wait_for_events", { plan, timeout_s: 0 });
const panelsIn = ({ widgets }) => Object.keys(widgets).filter((name) => /^thoughts\.(\w+|attached\.\d+)$/.test(name));

test("an enemy's plan reaches neither a human nor another agent before the end", async (t) => {
  const desktop = await play(t, "human,agent", inSight());
  const enemy = await AttachedAgent.join(desktop.program, 2, "enemy");
  const coach = await AttachedAgent.join(desktop.program, 1, "coach");
  const dev = await AttachedAgent.join(desktop.program, "dev");
  await desktop.expect("turn", 1);
  const pictures = async () => [await coach.takeScreenshot(), await dev.takeScreenshot()];
  const before = await pictures();

  await sendPlan(enemy, "An ambush");
  await sendPlan(coach, "Keep calm");
  const frame = await desktop.until(({ facts }) => Object.values(facts).includes("Keep calm"));
  assert.equal(panelsIn(frame).length, 1);
  assert.doesNotMatch(JSON.stringify(frame), /ambush/);
  assert.deepEqual(await pictures(), before);
  for (const agent of [coach, dev]) {
    for (const tool of ["get_battle_state", "get_overview"]) await agent.call(tool);
    await agent.call("wait_for_events", { timeout_s: 0, since_event_id: 0 });
    assert.doesNotMatch(JSON.stringify(agent.replies), /ambush/);
  }

  await dev.api("match.end");
  await desktop.expect("thoughts.blue.plan", "An ambush");
});

test("a model's panel has its thinking, tokens and cost, and says when a request is in progress", async (t) => {
  const server = await modelServer(t, "messages", { faults: { 3: "stall" } });
  const mine = { api: server.api, url: server.url, model: server.model, key_env: "MY_KEY", price };
  const models = modelsFile({ format: 1, models: { mine } });
  const args = ["play", "--seats", "model:mine,bot:idle", "--models", models, "--clock", "lockstep", "--speed", "max"];
  const desktop = await Desktop.open(t, args, { env: { ...emptyEnvironment, MY_KEY: dummyKey } });
  await eventually(() => server.paid.length === 3);

  const { input, output } = server.usage;
  await desktop.expect("thoughts.red.tokens", `${((input + output) / 1000).toFixed(1)}k tokens`);
  await desktop.expect("thoughts.red.is_thinking", 1);
  assert.equal(desktop.facts["thoughts.red.thinking"], thinking);
  assertNear(Number(desktop.facts["thoughts.red.cost"].slice(1)), costOf(server.usage), 0.0005);
});

test("a plan keeps its emoji, signs and Chinese", async (t) => {
  const desktop = await play(t, "agent,bot:idle", inSight());
  const plan = "⚔️ Hold 👨‍👩‍👧 here 🐎. Then ⇒ 丘 — “là”…";
  await sendPlan(await AttachedAgent.join(desktop.program, 1), plan);
  await desktop.expect("thoughts.red.plan", plan);
});

for (const game of ["battle", "hexwar"]) {
  test(`${game}: four plans fit the smallest window, fold, and follow the view`, async (t) => {
    const args = ["play", "--game", game, "--seats", "agent,agent,agent,agent", "--clock", "lockstep"];
    const desktop = await Desktop.open(t, args, { size: [1024, 640] });
    const agents = [];
    for (const seat of [1, 2, 3, 4]) agents.push(await AttachedAgent.join(desktop.program, seat));
    await desktop.until(({ facts }) => ["deployment", "battle"].includes(facts.phase));
    assert.deepEqual(panelsIn(desktop.frame), []);

    for (const agent of agents) await sendPlan(agent, "Take the hill and hold it. ".repeat(40));
    const frame = await desktop.until(({ facts }) => "thoughts.violet.plan" in facts);
    assert.deepEqual([panelsIn(frame).length, frame.facts["thoughts.red.tokens"]], [4, undefined]);
    const others = ["armies", "feed", "chat", "steps", "timeline"].filter((name) => name in frame.widgets);
    const boxes = [...panelsIn(frame), ...others].map((name) => frame.widgets[name]);
    const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    assert.deepEqual(boxes.filter((a) => boxes.some((b) => overlap(a, b))), []);

    await desktop.click("thoughts.red.fold");
    await desktop.expect("thoughts.red.plan", undefined);
    await desktop.click("thoughts.red.fold");
    await desktop.expect("thoughts.red.plan", /^Take the hill.*…$/);
    if (game === "hexwar") return;
    await desktop.click("view.blue");
    assert.deepEqual(panelsIn(desktop.frame), ["thoughts.blue"]);
  });
}

test("a replay shows plans, toasts, bubbles and drawings at their moments, to the views that saw them", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle", map: inSight(), ...turnByTurn });
  const red = await AttachedAgent.join(program, 1, "red");
  await red.call("end_turn", { turn: 1, plan: "First" });
  await red.api("canvas.circle", { id: "mark", x: 0, y: 0, text: "Here" });
  await red.call("show_toast", { text: `Mine is ${red.token}`, seconds: 1 });
  await red.call("say", { regiment_id: "red-1", text: "Onward", seconds: 1 });
  await red.call("end_turn", { turn: 2, plan: `Second\u001b${red.token}` });
  await red.api("canvas.clear", { id: "mark" });
  await red.call("end_turn", { turn: 3 });
  await program.stop();

  const folder = join(program.dataDir, "replays");
  const file = join(folder, readdirSync(folder)[0]);
  const text = String(gunzipSync(readFileSync(file)));
  assert.ok(!text.includes(red.token));
  assert.equal((await run(["replay", file, "--verify"])).code, 0);

  const { tick } = text.trim().split("\n").map(JSON.parse).find(({ type }) => type === "overlay");
  const desktop = await Desktop.open(t, ["replay", file, "--at", String(tick / 10)]);
  const shown = ({ facts }) => [facts["thoughts.red.plan"], ...overlaysIn(facts)];
  const all = ["Second ***", "bubble: Onward", "sketch: Here", "toast: Mine is ***"];
  await desktop.expect("thoughts.red", "red");
  assert.deepEqual(shown(desktop.frame), all);
  await desktop.press("j");
  assert.deepEqual(shown(desktop.frame), ["First"]);
  await desktop.press("l");
  assert.deepEqual(shown(desktop.frame), all);
  await desktop.click("view.blue");
  assert.deepEqual(shown(desktop.frame), [undefined, "bubble: Onward"]);
  await desktop.click("view.red");
  await desktop.press("End");
  assert.deepEqual(shown(desktop.frame), ["Second ***"]);
});
