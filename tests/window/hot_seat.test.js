import assert from "node:assert/strict";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { Desktop } from "./desktop.js";
import { scenario } from "./skirmish.js";

const shown = ({ widgets }) => Object.keys(widgets).filter((name) => /^(banner|ghost|card)\./.test(name));

test("two humans take turns behind a curtain, against an agent", async (t) => {
  // Blue stands far from Red, and the agent's archers between them.
  const map = scenario([["knights", "knights"], [["knights", 60, 60, -90]], [["archers", 0, -10, -90]]]);
  const desktop = await Desktop.open(t, ["play", "--seats", "human,human,agent", "--map", map, "--speed", "0.25"]);
  const [agent] = await seatAgents(desktop.program);
  const agentsEnd = agent.playToTheEnd(() => [{ regiment_id: "gold-1", kind: "hold", reason: "a secret plan" }]);

  async function sitDown(colour) {
    const curtain = await desktop.until(({ widgets }) => "lift_curtain" in widgets);
    assert.deepEqual(Object.keys(curtain.widgets), ["curtain", "lift_curtain"]);
    await desktop.click("lift_curtain");
    await desktop.expect("view", colour);
  }

  await sitDown("red");
  await desktop.drag("banner.red-1", { x: -10, y: -52 });
  await desktop.click("ready");

  await desktop.expect("turn", 1);
  await sitDown("red");
  assert.ok(shown(desktop.frame).includes("banner.gold-1") && !shown(desktop.frame).includes("banner.blue-1"));
  const start = desktop.facts["red-1.y"];
  await desktop.press("ctrl+a", "a", "Return");
  await desktop.expect("red-1.order", "attack gold-1");
  await desktop.click("end_turn");

  await sitDown("blue");
  assert.deepEqual(shown(desktop.frame), ["banner.blue-1", "card.blue-1"]);
  assert.equal(desktop.facts.selection, "");
  await desktop.click("end_turn");

  await desktop.expect("turn", 2);
  await sitDown("red");
  const { facts, widgets } = await desktop.until((frame) => frame.facts.time > 0.2);
  assert.ok(facts.recap && facts.time < 10 && !("end_turn" in widgets), "the last turn is played back first");
  assert.doesNotMatch(JSON.stringify(facts), /secret plan/);
  await desktop.press("Return");
  await desktop.expect("time", 10);
  assert.ok(desktop.facts["red-1.y"] > start + 10);
  await desktop.click("skip_turns");

  // From here each human only skips to their next event, until the agent is beaten and the time runs out.
  while ((await desktop.until((frame) => frame.facts.result || "lift_curtain" in frame.widgets)).facts.result === "") {
    await desktop.press("Return");
    if (desktop.facts.recap) await desktop.press("Return");
    await desktop.press("n");
  }
  assert.equal((await agentsEnd).status, "eliminated");
  assert.match(desktop.facts.result, /^Red .* wins/);
});
