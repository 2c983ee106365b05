// What the director shows while a lockstep match waits for an agent.

import assert from "node:assert/strict";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { play, scenario } from "./skirmish.js";

const isReplaying = ({ widgets }) => "instant_replay" in widgets;
const order = (regiment_id, target_regiment_id) => ({ regiment_id, kind: "attack", target_regiment_id });

test("the last turn's charge is played again, until the match goes on or the user acts", async (t) => {
  const knights = [-40, 0, 40].map((x) => ["knights", x, -20, 90]);
  const spearmen = [-40, 0, 40].map((x) => ["spearmen", x, 0, -90]);
  const desktop = await play(t, "agent,bot:idle", scenario([knights, spearmen]));
  const [red] = await seatAgents(desktop.program);
  await desktop.expect("turn", 1);
  await desktop.click("director");

  await red.call("end_turn", { turn: 1, orders: [order("red-1", "blue-1")] });
  let frame = await desktop.until(isReplaying);
  assert.deepEqual([frame.facts.shot, frame.facts.time, frame.facts.source], ["replay", 10, "live"]);
  await desktop.press("semicolon");
  assert.ok(!isReplaying(desktop.frame));

  await red.call("issue_order", { ...order("red-2", "blue-2"), reason: "The centre next" });
  frame = await desktop.until(({ facts }) => facts.planned_moves === 1);
  assert.deepEqual([frame.facts.shot, frame.facts.at_rest, isReplaying(frame)], ["overview", 0, false]);

  await red.call("end_turn", { turn: 2 });
  await desktop.until(isReplaying);
  await red.call("end_turn", { turn: 3, orders: [order("red-3", "blue-3")] });
  assert.ok(!isReplaying(await desktop.until(({ facts }) => facts.turn === 4)));

  await desktop.until(isReplaying);
  await desktop.press("space");
  await desktop.settle();
  assert.ok(!isReplaying(desktop.frame) && desktop.facts.shot !== "");
});
