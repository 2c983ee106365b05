// What an agent reads of marsh, rocks, stakes and polygons.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile, serve } from "../support/program.js";
import { battleOn, regiment, turnByTurn } from "../support/scenarios.js";

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const ring = Array.from({ length: 100 }, (_, at) => ({
  x: Math.round(-450 + 150 * Math.cos((at * Math.PI) / 50)) / 10,
  y: Math.round(-400 + 150 * Math.sin((at * Math.PI) / 50)) / 10,
}));
const map = {
  terrain: [
    { kind: "woods", points: ring },
    { kind: "marsh", x: 0, y: -40, radius: 10 },
    { kind: "rocks", points: corners([-90, -5], [90, -5], [90, 5], [-90, 5]) },
    { kind: "stakes", points: corners([20, -30], [40, -30], [30, -20]), facing: 45 },
  ],
  armies: [
    { regiments: [regiment("archers", 0, -40), regiment("archers", 30, -27)] },
    { regiments: [regiment("knights", 0, 15)] },
  ],
};
const ask = (agent, method, args) => agent.call("call_api", { method: `terrain.${method}`, args });

test("the terrain queries name marsh, rocks and stakes", async (t) => {
  const { red } = await battleOn(t, map);
  const at = (x, y) => ask(red, "at", { x, y });
  const [marsh, rocks, stakes] = [await at(0, -40), await at(0, 0), await at(30, -27)];
  assert.deepEqual([marsh.terrain, marsh.pace.foot, stakes.terrain, stakes.pace.foot], ["marsh", 0.5, "stakes", 0.6]);
  assert.deepEqual([rocks.terrain, rocks.passable], ["rocks", false]);
  const line = await ask(red, "line_of_sight", { regiment_id: "red-1", to_x: 0, to_y: 15 });
  assert.deepEqual([line.visible, line.blocked_by], [false, "rocks"]);
  const route = (to_x, to_y) => ask(red, "route", { regiment_id: "red-1", to_x, to_y });
  assert.match((await route(0, 15)).note, /^Rocks lie between/);
  assert.match((await route(0, 0)).note, /is in the rocks/);
  const inRocks = { method: "terrain.route", args: { from_x: 0, from_y: 0, to_x: 0, to_y: -20 } };
  assert.match((await red.refusal("call_api", inRocks)).message, /is in the rocks/);
});

test("compact replies show the ground, and cut a large polygon down to its main corners", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(map), ...turnByTurn });
  const red = await Agent.pair(plainClient(`${program.url}/battle`), program.code(1));
  const [woods, ...rest] = (await red.call("get_my_army")).terrain;
  assert.match(woods, /^woods roughly with corners( \(-\d+, -\d+\)){12}$/);
  assert.deepEqual(rest, [
    "marsh (0, -40) radius 10",
    "rocks with corners (-90, -5) (90, -5) (90, 5) (-90, 5)",
    "stakes facing 45 with corners (20, -30) (40, -30) (30, -20)",
  ]);
  const { state } = await red.call("wait_for_events");
  assert.match(state.mine.join(), / in marsh,.* in stakes,/);
});
