// Mistakes that models make in their calls. Each is made in one of two identical matches, and must have the same effect
// as the correct call in the other.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, seatAgents } from "../support/agent.js";
import { message, plainClient, send } from "../support/http.js";
import { serve } from "../support/program.js";
import { battleOn, riverbank, turnByTurn } from "../support/scenarios.js";

const move = { regiment_id: "red-1", kind: "move", x: -12.5, y: -40, facing: 180, engage: true };
const march = { ...move, engage: false };
const hold = { regiment_id: "red-2", kind: "hold" };
const cast = { regiment_id: "red-3", kind: "cast", spell: "fireball", target_regiment_id: "blue-1" };
const optional = ["x", "y", "facing", "target_regiment_id", "radius", "spell", "engage", "reason"];

const asStrings = (args) => Object.fromEntries(Object.entries(args).map(([name, value]) => [name, String(value)]));
const unset = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

/** Each row: the mistake, the tool, the correct arguments, and the arguments with the mistake. */
const mistakes = [
  ["numbers and true as strings", "issue_order", move, asStrings(move)],
  ["false as a string", "issue_order", march, { ...march, engage: "False" }],
  ["a flag as a number", "issue_order", move, { ...move, engage: 1 }],
  ["a number with blanks and a sign", "issue_order", move, { ...move, facing: " +180.0 " }],
  ["a facing of more than a turn", "issue_order", move, { ...move, facing: 540 }],
  ["a whole number as a string", "end_turn", { turn: 1 }, { turn: "1.0" }],
  ["a read's options as strings", "get_visible_events", { limit: 2, new_only: true }, { limit: "2", new_only: "true" }],
  ["an array as a string", "issue_orders", { orders: [move, cast] }, { orders: JSON.stringify([move, cast]) }],
  ["objects as strings", "issue_orders", { orders: [move] }, { orders: [JSON.stringify(asStrings(move))] }],
  ["one object for an array", "end_turn", { turn: 1, orders: [move] }, { turn: 1, orders: move }],
  ["an empty array as a string", "end_turn", { turn: 1 }, { turn: 1, orders: "[]" }],
  ...[null, "", "null"].flatMap((value) => [
    [`unset options as ${JSON.stringify(value)}`, "issue_order", hold, { ...hold, ...unset(optional, value) }],
    [
      `unset options in and beside a list as ${JSON.stringify(value)}`,
      "wait_for_events",
      { orders: [hold] },
      { orders: [{ ...hold, ...unset(optional, value) }], ...unset(["timeout_s", "since_event_id", "detail"], value) },
    ],
  ]),
  ...["RED-3", "red_3", "Red 3", "red3"].map((id) => [id, "issue_order", cast, { ...cast, regiment_id: id }]),
  ["a respelt target", "issue_order", cast, { ...cast, target_regiment_id: "Blue_1" }],
  ["a respelt id in a read", "get_unit_details", { regiment_id: "blue-1" }, { regiment_id: "BLUE 1" }],
  ["a respelt kind", "issue_order", cast, { ...cast, kind: " CAST" }],
  ...["Fire-Ball", "fire_ball", "FIRE BALL"].map((spell) => [spell, "issue_order", cast, { ...cast, spell }]),
  ["a respelt choice", "wait_for_events", { detail: "full" }, { detail: "Full" }],
  ["a respelt argument", "issue_order", hold, { regimentId: "red-2", Kind: "hold" }],
];

/** The reply and the resulting state, without the token, which differs between matches. */
async function effectOf(agent, tool, args) {
  const texts = [await agent.call(tool, args), await agent.call("get_battle_state")].map((r) => JSON.stringify(r));
  return texts.join("\n").replaceAll(agent.token, "TOKEN");
}

for (const [mistake, tool, clean, mistaken] of mistakes) {
  test(`${mistake} gives what the clean call gives`, async (t) => {
    const { program, red } = await battleOn(t, riverbank, { rooms: 2 });
    const [twin] = await seatAgents(program, 2);
    const expected = await effectOf(red, tool, clean);
    assert.doesNotMatch(expected, /"error"/);
    assert.equal(await effectOf(twin, tool, mistaken), expected);
  });
}

test("placements as a string of respelt entries give what the clean call gives", async (t) => {
  const program = await serve(t, { rooms: 2, ...turnByTurn });
  const [[red], [twin]] = [await seatAgents(program, 1), await seatAgents(program, 2)];
  const mistaken = JSON.stringify([{ regiment_id: "RED_1", x: "-50", y: "-65", facing: "null" }]);
  assert.equal(
    await effectOf(twin, "deploy_army", { placements: mistaken }),
    await effectOf(red, "deploy_army", { placements: [{ regiment_id: "red-1", x: -50, y: -65 }] }),
  );
});

test("the arguments as a whole may be a string, or null", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const client = plainClient(program.url, { authorization: `Bearer ${red.token}` });
  const call = (name, args) => client.callTool({ name, arguments: args });
  const id = { regiment_id: "red-1" };
  assert.deepEqual(await call("get_unit_details", JSON.stringify(id)), await call("get_unit_details", id));
  assert.deepEqual(await call("get_my_army", null), await call("get_my_army", {}));
});

test("a pairing code and a token work in any case and with any separators", async (t) => {
  const program = await serve(t, { seats: "agent,agent,agent" });
  for (const [index, separator] of ["_", " ", ""].entries()) {
    const code = ` ${program.code(index + 1).toLowerCase().replaceAll("-", separator)}\n`;
    const agent = await Agent.pair(plainClient(program.url), code);
    const agent_token = agent.token.toUpperCase().replace("_", "-");
    assert.equal((await agent.call("get_match_status", { agent_token })).seat, index + 1);
  }
});

test("an unknown argument is refused by naming the nearest known one", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const meanings = [
    ["issue_order", { target: "target_regiment_id", target_id: "target_regiment_id", targetId: "target_regiment_id" }],
    ["issue_order", { unit_id: "regiment_id", regiment: "regiment_id", facnig: "facing", spell_name: "spell" }],
    ["issue_order", { pos_x: "x", token: "agent_token", raduis: "radius" }],
    ["wait_for_events", { timeout: "timeout_s", order: "orders", since: "since_event_id" }],
    ["connect_to_match", { code: "pairing_code", agent_name: "name" }],
  ];
  for (const [tool, pairs] of meanings) {
    for (const [given, meant] of Object.entries(pairs)) {
      const { error, message } = await red.refusal(tool, { [given]: "1" });
      assert.equal(error, "bad_argument");
      assert.ok(message.includes(`'${given}'. Did you mean ${meant}?`), message);
    }
  }
});

test("a wait longer than clients allow is cut, not refused, and no wait at all is possible", async (t) => {
  const { red } = await battleOn(t, riverbank);
  for (const timeout_s of [600, "60", 0, -1]) assert.equal((await red.call("wait_for_events", { timeout_s })).turn, 1);
});

test("0 counts as absent for every optional number that cannot be 0", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const { tools } = (await send(program.url, { body: message("tools/list") })).json.result;
  const required = { issue_order: hold, issue_orders: { orders: [hold] }, end_turn: { turn: 1 } };
  const zeroed = new Set();
  for (const name of ["get_visible_events", "list_units", "wait_for_events", ...Object.keys(required)]) {
    const { properties } = tools.find((tool) => tool.name === name).inputSchema;
    const numbers = Object.keys(properties).filter((key) => ["integer", "number"].includes(properties[key].type));
    for (const key of numbers) zeroed.add(key);
    for (const zero of [0, "0"]) await red.call(name, { ...unset(numbers, zero), ...required[name] });
  }
  assert.ok(["seat", "turn", "limit", "radius"].every((key) => zeroed.has(key)), [...zeroed].join());
});

test("an unknown argument that is like no known one gets no guess", async (t) => {
  const { red } = await battleOn(t, riverbank);
  assert.match((await red.refusal("issue_order", { colour: 1 })).message, /'colour'. The arguments are/);
});
