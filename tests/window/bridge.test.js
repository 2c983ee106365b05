import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { vacantPlace } from "../support/bridge.js";
import { sessionBridge } from "../support/official_clients.js";
import { sizeOf } from "./attached_agent.js";
import { Desktop } from "./desktop.js";

test("the official stdio client coaches the real window, and goes on after the game restarts", async (t) => {
  const place = await vacantPlace();
  const client = await sessionBridge(t, place);
  const { tools } = await client.listTools();
  assert.ok(tools.some(({ name }) => name === "ask_player"));
  const coach = new Agent(client);

  const desktop = await Desktop.open(t, ["play", "--seed", "1"], place);
  await desktop.click("ready");
  await desktop.expect("phase", "battle");
  assert.equal((await coach.call("get_overview")).phase, "battle");
  assert.equal((await coach.call("list_units", { owner: "me" })).units.length, 8);
  await coach.call("show_toast", { text: "Hold the ford", seconds: 120 });
  await desktop.expect("toast.0", /Hold the ford$/);
  assert.deepEqual(sizeOf(await coach.picture({ scale: 0.5 })), [640, 360]);

  const options = ["West", "East", "Wait"];
  const answer = coach.call("ask_player", { question: "Which way?", options, timeout_s: 120 });
  await desktop.expect("question", "Which way?");
  await coach.call("get_overview");
  await desktop.click("question.card.1");
  const { picked, option } = await answer;
  assert.deepEqual({ picked, option }, { picked: 1, option: "East" });

  await desktop.program.stop();
  const restarted = await Desktop.open(t, ["play", "--seed", "2"], place);
  assert.equal((await coach.call("get_overview")).phase, "deployment");
  await restarted.expect("attached.0", /dev$/);
});
