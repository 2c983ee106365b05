import assert from "node:assert/strict";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { mapFile } from "../support/program.js";
import { play } from "./skirmish.js";

const regiment = (unit_type, y, order) => ({ unit_type, x: 0, y, facing: y < 0 ? 90 : -90, order });
const points = [{ x: -80, y: 0 }, { x: 80, y: 0 }];
const river = { kind: "river", width: 8, points, fords: [{ x: 0, y: 0, width: 8 }] };

/** Red's spearmen fight in a narrow ford, and its swordsmen want to cross. */
const jam = {
  terrain: [river],
  armies: [
    {
      regiments: [
        regiment("spearmen", -10, { kind: "attack", target_regiment_id: "blue-1" }),
        regiment("swordsmen", -18, { kind: "move", x: 0, y: 40 }),
      ],
    },
    { regiments: [regiment("spearmen", 4)] },
  ],
};

const feedOf = ({ facts }) =>
  Object.entries(facts)
    .filter(([name]) => name.startsWith("feed."))
    .join("\n");

test("the panel says what holds a regiment, lists orders and damage, and the feed has more on request", async (t) => {
  const desktop = await play(t, "agent,bot:rush", mapFile(jam), { turnSeconds: 30 });
  const [agent] = await seatAgents(desktop.program);
  await agent.call("end_turn", { turn: 1 });
  await desktop.expect("turn", 2);
  await desktop.settle();

  await desktop.click("banner.red-2");
  await desktop.expect("regiment.lines", /^Held up \d+ s at the ford by red-1, which is fighting\n/);
  await desktop.click("banner.blue-1");
  await desktop.click("regiment.orders");
  await desktop.expect("regiment.rows", /^00:00 Attack red-1 “Nearest enemy”\n$/);
  await desktop.click("regiment.damage");
  await desktop.expect("regiment.rows", /^Dealt: [\d.]+\nred-1 · melee: [^]*Taken: [\d.]+\nred-1 · melee: /);

  assert.doesNotMatch(feedOf(desktop.frame), /had to wait|Nearest enemy/);
  await desktop.click("feed.blocks");
  assert.match(feedOf(desktop.frame), /swordsmen had to wait while the spearmen fought/);
  assert.doesNotMatch(feedOf(desktop.frame), /Nearest enemy/);
  await desktop.click("feed.bot_orders");
  assert.match(feedOf(desktop.frame), /Blue ordered the spearmen to attack the spearmen“Nearest enemy”/);

  await desktop.click("view.red");
  assert.doesNotMatch(feedOf(desktop.frame), /Nearest enemy/);
  await desktop.click("regiment.orders");
  await desktop.expect("regiment.rows", "An enemy's orders are hidden.\n");
});
