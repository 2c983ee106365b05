// Every tool and API method, for every role. The lists come from the running program, so a new one fails here until
// it is given its roles.

import assert from "node:assert/strict";
import { test } from "node:test";

import { attach, seatAgents } from "../support/agent.js";
import { send, stateless } from "../support/http.js";
import { mapFile, offscreen, serve } from "../support/program.js";
import { riverbank, turnByTurn } from "../support/scenarios.js";
import { playHexWar } from "../window/hexwar.js";
import { play } from "../window/skirmish.js";

const anyone = ["player", "co_commander", "observer", "dev"];
const commanders = ["player", "co_commander", "dev"];
const dev = ["dev"];

const drawing = { env: offscreen };

const hold = { regiment_id: "red-1", kind: "hold" };
const march = { regiment_id: "red-1", x: 5, y: -25 };
const ends = { from_x: 0, from_y: -20, to_x: 0, to_y: 20 };

/** For each call, in order: the roles that may make it, valid arguments, and any error that those roles still get. */
const tools = {
  connect_to_match: [anyone],
  list_rooms: [anyone],
  get_match_status: [anyone],
  get_my_army: [anyone],
  deploy_unit: [commanders, { regiment_id: "red-4" }],
  deploy_army: [commanders],
  get_battle_state: [anyone],
  get_unit_details: [anyone, { regiment_id: "red-1" }],
  get_visible_events: [anyone],
  wait_for_events: [anyone, { timeout_s: 0 }],
  issue_order: [commanders, hold],
  issue_orders: [commanders, { orders: [hold] }],
  end_turn: [commanders, { turn: 1 }],
  get_overview: [anyone],
  list_units: [anyone],
  search_api: [anyone],
  call_api: [anyone, { method: "terrain.at", args: { x: 0, y: 0 } }],
  show_toast: [commanders, { text: "Hold the ford" }],
  say: [commanders, { regiment_id: "red-1", text: "We hold!" }],
  ask_player: [commanders, { question: "Now?", options: ["Yes", "No"], timeout_s: 0 }, "unavailable"],
  take_screenshot: [anyone, { scale: 0.1 }],
  run_script: [dev, { code: "return 1" }],
};
const hexwarTools = {
  get_hexwar_state: [anyone],
  submit_hexwar_action: [commanders, { action: "rally" }],
};
const everyTool = { ...tools, ...hexwarTools };
const methods = {
  move: [commanders, march],
  attack_move: [commanders, march],
  attack: [commanders, { regiment_id: "red-1", target_regiment_id: "blue-1" }],
  hold: [commanders, { regiment_id: "red-1" }],
  defend: [commanders, march],
  retreat: [commanders, { regiment_id: "red-1" }],
  cast: [commanders, { regiment_id: "red-3", spell: "ward", target_regiment_id: "red-1" }],
  "terrain.at": [anyone, { x: 0, y: 0 }],
  "match.rules": [anyone],
  "terrain.line_of_sight": [anyone, ends],
  "terrain.route": [anyone, ends],
  "canvas.text": [commanders, { x: 0, y: 0, text: "Here" }],
  "canvas.circle": [commanders, { x: 0, y: 0 }],
  "canvas.path": [commanders, { points: [{ x: 0, y: 0 }, { x: 9, y: 9 }] }],
  "canvas.clear": [commanders],
  "ui.button": [commanders, { label: "Advice" }],
  "ui.remove": [commanders],
  "chat.send": [commanders, { text: "Good luck" }],
  "match.pause": [dev],
  "match.step": [dev, {}, "wrong_phase"],
  "match.resume": [dev],
  "match.set_speed": [dev, { speed: 2 }],
  "world.spawn": [dev, { seat: 1, unit_type: "knights", x: 50, y: -50 }],
  "world.move": [dev, { regiment_id: "red-1", x: -5, y: -60 }],
  "world.set": [dev, { regiment_id: "red-1", health: 50 }],
  "world.remove": [dev, { regiment_id: "red-2" }],
  "match.end": [dev],
};

/** In deployment, with two regiments still to place. Only a co-commander needs a human, and so a window. */
async function joinAs(t, role) {
  const [red, blue] = riverbank.armies;
  const armies = [{ regiments: [...red.regiments, { unit_type: "archers" }, { unit_type: "archers" }] }, blue];
  const map = mapFile({ ...riverbank, armies });
  if (role === "co_commander") {
    const { program } = await play(t, "human,bot:idle", map);
    return { program, agent: await attach(program, role) };
  }
  const program = await serve(t, { seats: "agent,bot:idle", map, ...turnByTurn }, drawing);
  const [player] = await seatAgents(program);
  return { program, agent: role === "player" ? player : await attach(program, role) };
}

/** The code of the refusal, or "done". */
async function outcomeOf({ client, token }, name, args) {
  const { isError, content } = await client.callTool({ name, arguments: { agent_token: token, ...args } });
  return isError ? JSON.parse(content[0].text).error : "done";
}

async function methodsOpenTo(agent) {
  return (await agent.call("search_api")).methods;
}

const namesOf = (list) => list.map(({ name }) => name).sort();

test("the tables here name every tool and method that is declared", async (t) => {
  const { program, agent } = await joinAs(t, "dev");
  const listed = (await send(program.url, stateless("tools/list"))).json.result.tools;
  assert.deepEqual(namesOf(listed), Object.keys(everyTool).sort());
  assert.deepEqual(namesOf(await methodsOpenTo(agent)), Object.keys(methods).sort());
});

for (const role of anyone) {
  test(`${role}: what is its to call works, and the rest is forbidden`, async (t) => {
    const { agent } = await joinAs(t, role);
    assert.equal(agent.connection.role, role === "co_commander" ? "player" : role);
    const expected = (roles, failure) => (roles.includes(role) ? (failure ?? "done") : "forbidden");
    for (const [name, [roles, args, failure]] of Object.entries(tools)) {
      const findsAPerson = role === "co_commander" && name === "ask_player";
      assert.equal(await outcomeOf(agent, name, args), findsAPerson ? "done" : expected(roles, failure), name);
    }
    for (const [name, [roles, args]] of Object.entries(hexwarTools)) {
      assert.equal(await outcomeOf(agent, name, args), expected(roles, "wrong_game"), name);
    }
    for (const [method, [roles, args, failure]] of Object.entries(methods)) {
      assert.equal(await outcomeOf(agent, "call_api", { method, args }), expected(roles, failure), method);
    }
    const open = Object.keys(methods).filter((name) => methods[name][0].includes(role));
    assert.deepEqual(namesOf(await methodsOpenTo(agent)), open.sort());
    const { phase } = await agent.call("get_match_status");
    assert.equal(phase, { dev: "finished", observer: "deployment" }[role] ?? "battle");
  });
}

async function joinHexWarAs(t, role) {
  if (role === "co_commander") return attach((await playHexWar(t, "human,human")).program, role);
  const program = await serve(t, { game: "hexwar", seats: "agent,agent", ...turnByTurn });
  const [player] = await seatAgents(program);
  return role === "player" ? player : attach(program, role);
}

for (const role of anyone) {
  test(`${role}: the same holds in HexWar, and a player has only its own seat`, async (t) => {
    const agent = await joinHexWarAs(t, role);
    const check = async (isAllowed, name, args) =>
      assert.equal(await outcomeOf(agent, name, args), isAllowed ? "done" : "forbidden", name);
    for (const [name, [roles, args]] of Object.entries(hexwarTools)) {
      await check(roles.includes(role) && !["player", "co_commander"].includes(role), name, { ...args, seat: 2 });
      await check(roles.includes(role), name, { ...args, seat: 1 });
    }
    await check(role === "dev", "run_script", { code: "get_hexwar_state()" });
    await check(role === "dev", "call_api", { method: "match.end" });
  });
}

for (const role of ["player", "co_commander"]) {
  test(`${role}: whatever takes a seat refuses another's, and nothing may pause`, async (t) => {
    const { program, agent } = await joinAs(t, role);
    const listed = (await send(program.url, stateless("tools/list"))).json.result.tools;
    const seated = listed.filter(({ name, inputSchema }) => name in tools && "seat" in inputSchema.properties);
    assert.ok(seated.length >= 15);
    for (const { name } of seated) {
      assert.equal(await outcomeOf(agent, name, { ...tools[name][1], seat: 2 }), "forbidden", name);
    }
    for (const { name: method, signature } of await methodsOpenTo(agent)) {
      const outcome = await outcomeOf(agent, "call_api", { method, args: { ...methods[method][1], seat: 2 } });
      assert.equal(outcome, signature.includes("seat?") ? "forbidden" : "bad_argument", method);
    }
    assert.equal(await outcomeOf(agent, "ask_player", { ...tools.ask_player[1], pause: true }), "forbidden");
    assert.equal(await outcomeOf(agent, "get_battle_state", { seat: 1 }), "done");
  });
}

test("an observer cannot slip orders into a wait", async (t) => {
  const { agent } = await joinAs(t, "observer");
  assert.equal(await outcomeOf(agent, "wait_for_events", { timeout_s: 0, orders: [hold] }), "forbidden");
  assert.equal(await outcomeOf(agent, "wait_for_events", { timeout_s: 0, orders: [] }), "done");
});
