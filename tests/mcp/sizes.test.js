// Clients cut long results, and a model pays for every byte of the rest.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { mapFile, root, serve } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";

const readAsset = (path) => JSON.parse(readFileSync(join(root, "assets", path), "utf8"));
const sizeOf = ({ text }) => Buffer.byteLength(text);
const reason = "Keep the pressure on while the horse goes round";

/** Eight well-separated spots on dry ground. Negative coordinates with decimals take the most bytes. */
function clearings(terrain) {
  const riverPoints = terrain.flatMap(({ points = [] }) => points);
  const isDry = ({ x, y }) => riverPoints.every((point) => Math.hypot(point.x - x, point.y - y) > 22);
  const lines = [-62.3, -31.3, -0.3, 31.3, 62.3];
  return lines.flatMap((y) => lines.map((x) => ({ x, y }))).filter(isDry).slice(0, 8);
}

/** Four standard armies on that terrain, with three enemies so near each red regiment that no woods can hide them. */
function inFullView({ name, terrain }) {
  const spots = clearings(terrain);
  const regimentsOf = (seat) =>
    readAsset("rules.json").standard_army.map((unit_type, index) => {
      const [bearing, reach] = [(seat * 2 * Math.PI) / 3, seat === 0 ? 0 : 9.6];
      const [x, y] = [spots[index].x + reach * Math.cos(bearing), spots[index].y + reach * Math.sin(bearing)];
      return { unit_type, x, y, facing: seat * 120 - 180 };
    });
  return { name, terrain, armies: [0, 1, 2, 3].map((seat) => ({ regiments: regimentsOf(seat) })) };
}

for (const file of readdirSync(join(root, "assets/maps"))) {
  test(`on ${file}, with four armies in full view and all at blows, every reply is under 8 KB`, async (t) => {
    const map = mapFile(inFullView(readAsset(`maps/${file}`)));
    const agents = await seatAgents(await serve(t, { seats: "agent,agent,agent,agent", map, ...turnByTurn }));
    const [red] = agents;
    const { enemies } = await red.call("get_battle_state");
    assert.deepEqual(enemies.map(({ regiments }) => regiments.length), [8, 8, 8]);
    await red.call("get_my_army");

    const ordersOf = (agent, turn) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map((n) => {
        const order = { regiment_id: `${agent.connection.army}-${n}`, reason };
        if (agent !== red) return { ...order, kind: "attack", target_regiment_id: `red-${n}` };
        return turn % 3 === 0
          ? { ...order, kind: "attack", target_regiment_id: `violet-${n}` }
          : { ...order, kind: "defend", x: -45.5, y: -45.5, facing: -135, radius: 22.5 };
      });
    for (let turn = 1; turn <= 6; ++turn) {
      const detail = turn % 2 === 1 ? "full" : "summary";
      await Promise.all(agents.map((agent) => agent.call("end_turn", { turn, detail, orders: ordersOf(agent, turn) })));
      for (const agent of agents) {
        await agent.call("get_battle_state");
        for (const detail of ["summary", "full"]) await agent.call("wait_for_events", { since_event_id: 0, detail });
      }
    }

    const largest = {};
    for (const reply of agents.flatMap(({ replies }) => replies)) {
      largest[reply.tool] = Math.max(largest[reply.tool] ?? 0, sizeOf(reply));
    }
    t.diagnostic(JSON.stringify(largest));
    assert.ok(Math.max(...Object.values(largest)) < 8000);
  });
}

/** Chooses orders from the summary alone, as a model would: every regiment not in melee gets an order every turn. */
function ordersFrom({ mine }, mayAttack) {
  return mine.filter((line) => !/fighting|fleeing/.test(line)).map((line) => {
    const [, regiment_id, x, y] = line.match(/^(\S+) \S+ \((-?\d+), (-?\d+)\)/);
    const [, target_regiment_id] = line.match(/nearest (\S+)/) ?? [];
    if (mayAttack && target_regiment_id) return { regiment_id, kind: "attack", target_regiment_id, reason };
    return { regiment_id, kind: "move", x, y: Math.sign(y) * 29, reason };
  });
}

for (const [kind, firstAttack] of [["fought from the start", 1], ["with a long stand-off in full view", 25]]) {
  test(`all the replies to an agent in a 6-minute lockstep match ${kind} come to under 120 KB`, async (t) => {
    const turns = 36;
    const agents = await seatAgents(await serve(t, { seats: "agent,agent", map: "kings-hill", ...turnByTurn }));
    const play = async (agent) => {
      await agent.call("get_my_army");
      await agent.call("deploy_army");
      let reply = await agent.call("wait_for_events", { timeout_s: 25 });
      let played = 0;
      for (; played < turns && reply.status === "your_turn"; ++played) {
        reply = await agent.follow(reply, { orders: ordersFrom(reply.state, reply.turn >= firstAttack) });
      }
      // A match that ends early counts as if it had gone on at the same rate.
      return (agent.replies.reduce((sum, each) => sum + sizeOf(each), 0) * turns) / played;
    };
    const totals = await Promise.all(agents.map(play));
    t.diagnostic(`${totals.map(Math.round).join(" and ")} bytes`);
    assert.ok(Math.max(...totals) < 120_000);
  });
}
