// The terrain queries agree with what the rules then do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { battleOn, regiment, riverbank } from "../support/scenarios.js";

const hill = { kind: "hill", x: 50, y: -50, radius: 12, height: 6 };
const map = { ...riverbank, terrain: [...riverbank.terrain, hill] };
const ask = (agent, method, args) => agent.call("call_api", { method: `terrain.${method}`, args });
const refusal = (agent, method, args) => agent.refusal("call_api", { method: `terrain.${method}`, args });

test("terrain.at names each kind of ground, and what it does", async (t) => {
  const { red } = await battleOn(t, map);
  const at = (x, y) => ask(red, "at", { x, y });
  const { terrain, height, sight_range, bow_range, passable } = await at(50, -50);
  assert.deepEqual([terrain, height, sight_range, bow_range, passable], ["hill", 6, 85, 55, true]);
  assert.deepEqual((await at(-30, -30)).pace, { foot: 0.8, mounted: 0.5 });
  const [ford, river, edge] = [await at(30, 0), await at(0, 0), await at(-78, 40)];
  assert.deepEqual([ford.terrain, ford.ford, ford.pace.foot], ["ford", "ford-1", 0.5]);
  assert.deepEqual([river.terrain, river.passable, edge.terrain, edge.passable], ["river", false, "open", false]);
});

test("terrain.line_of_sight foretells which enemies a lone regiment sees, and says why not", async (t) => {
  const places = [[50, 30], [50, 40], [-30, -30], [0, -20], [-10, -45]];
  const woods = { kind: "woods", x: 15, y: -48, radius: 8 };
  const armies = [[[50, -50]], places].map((army) => ({ regiments: army.map(([x, y]) => regiment("mage", x, y)) }));
  const { red } = await battleOn(t, { terrain: [hill, woods], armies });
  const lines = [];
  for (const [to_x, to_y] of places) {
    lines.push(await ask(red, "line_of_sight", { from_x: 50, from_y: -50, to_x, to_y }));
  }
  const { units } = await red.call("list_units", { owner: "enemy" });
  assert.deepEqual(
    units.map((unit) => unit.regiment_id).sort(),
    lines.flatMap(({ visible }, index) => (visible ? [`blue-${index + 1}`] : [])),
  );
  assert.deepEqual([lines[0].visible, lines[0].seen_back], [true, false]);
  assert.deepEqual([lines[1].blocked_by, lines[4].blocked_by], ["distance", "woods"]);
  assert.deepEqual(await ask(red, "line_of_sight", { regiment_id: "red-1", target_regiment_id: "blue-1" }), lines[0]);
  assert.equal(lines[0].bow_range, 55);
  const hidden = await refusal(red, "line_of_sight", { regiment_id: "red-1", target_regiment_id: "blue-2" });
  assert.deepEqual(await refusal(red, "line_of_sight", { regiment_id: "red-1", target_regiment_id: "blue-9" }), hidden);
  assert.match((await refusal(red, "line_of_sight", { regiment_id: "red-1" })).message, /or to_x and to_y/);
});

test("terrain.route gives the ford, goal and time of the same move order", async (t) => {
  const { red } = await battleOn(t, map);
  for (const [x, y] of [[-20, 30], [-10, 1]]) {
    const route = await ask(red, "route", { regiment_id: "red-1", to_x: x, to_y: y });
    const receipt = await red.call("issue_order", { regiment_id: "red-1", kind: "move", x, y });
    assert.deepEqual([route.eta_s, route.fords[0]], [receipt.eta_s, receipt.ford]);
    assert.deepEqual(route.waypoints.at(-1), { x: receipt.x, y: receipt.y });
  }
  const straight = { from_x: 0, from_y: -60, to_x: 0, to_y: -16 };
  const foot = await ask(red, "route", straight);
  const horse = await ask(red, "route", { ...straight, unit_type: "knights" });
  assert.deepEqual([foot.length, foot.eta_s, horse.eta_s], [44, 40, 20]);
});

test("terrain.route refuses an unclear, wet or hidden start, and knows a goal that no ford leads to", async (t) => {
  const { red } = await battleOn(t, { ...map, terrain: [{ ...map.terrain[0], fords: [] }] });
  const to = { to_x: 0, to_y: 40 };
  assert.equal((await ask(red, "route", { regiment_id: "red-1", ...to })).reachable, false);
  assert.match((await refusal(red, "route", to)).message, /either regiment_id, or from_x and from_y/);
  assert.match((await refusal(red, "route", { from_x: 0, from_y: 0, ...to })).message, /in the river/);
  assert.match((await refusal(red, "route", { regiment_id: "red-1", unit_type: "orcs", ...to })).message, /knights/);
  assert.deepEqual(
    await refusal(red, "route", { regiment_id: "blue-2", ...to }),
    await refusal(red, "route", { regiment_id: "blue-99", ...to }),
  );
});
