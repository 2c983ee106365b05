// A refusal names its cause and what would work, and leaves the match as it was.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, seatAgents } from "../support/agent.js";
import { plainClient, send, stateless } from "../support/http.js";
import { offscreen, serve } from "../support/program.js";
import { battleOn, regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const hold = { regiment_id: "red-1", kind: "hold" };
const move = { regiment_id: "red-1", kind: "move", x: 0, y: -40 };
const attack = { regiment_id: "red-1", kind: "attack" };
const cast = { regiment_id: "red-3", kind: "cast", spell: "fireball", target_regiment_id: "blue-1" };

function assertRefusal(refusal, code, words) {
  assert.equal(refusal.error, code, refusal.message);
  assert.match(refusal.message, words);
}

test("a wrong or spent pairing code is refused, and the right one still works", async (t) => {
  const program = await serve(t);
  const stranger = new Agent(plainClient(program.url));
  const refusalOf = (pairing_code) => stranger.refusal("connect_to_match", { pairing_code });
  assertRefusal(await refusalOf("WH-2222-2222-2222-2222"), "bad_pairing_code", /WH-XXXX-XXXX-XXXX-XXXX/);
  assertRefusal(await refusalOf(undefined), "not_connected", /pairing code/);
  const codeAsToken = { agent_token: program.code(1) };
  assertRefusal(await stranger.refusal("get_my_army", codeAsToken), "not_connected", /pairing_code/);
  await seatAgents(program);
  assertRefusal(await refusalOf(program.code(1)), "bad_pairing_code", /agent_token instead/);
});

test("each wrong order is refused with its cause, alone and in a list", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const before = await red.call("get_battle_state");
  const wrongs = [
    [{ kind: "hold" }, "bad_argument", /regiment_id is missing/],
    [{ regiment_id: "red-1" }, "bad_argument", /kind is missing.*move, attack, hold, defend, retreat or cast/],
    [{ ...hold, kind: "charge" }, "bad_argument", /kind must be move, .*not "charge"/],
    [{ ...hold, regimentId: "red-2" }, "bad_argument", /regiment_id is given twice/],
    [{ ...hold, regiment_id: ["red-1"] }, "bad_argument", /regiment_id must be a string/],
    [{ ...hold, regiment_id: "red-9" }, "unknown_regiment", /red-1 to red-3/],
    [{ ...hold, regiment_id: "blue-1" }, "unknown_regiment", /your own/],
    [{ ...hold, kind: "move" }, "bad_argument", /x and y/],
    [{ ...move, y: undefined }, "bad_argument", /y is missing/],
    [{ ...move, x: 81 }, "bad_argument", /x must be a number from -80 to 80, not 81/],
    [{ ...move, x: "NaN" }, "bad_argument", /x must be a number/],
    [{ ...move, facing: "north" }, "bad_argument", /facing must be a number.*north 90/],
    [{ ...move, engage: "maybe" }, "bad_argument", /true or false/],
    [attack, "bad_argument", /target_regiment_id/],
    [{ ...attack, target_regiment_id: "red-2" }, "bad_argument", /yours.*blue-1/],
    [{ ...attack, target_regiment_id: "blue-2" }, "unknown_regiment", /blue-1/],
    [{ ...cast, spell: "meteor" }, "bad_argument", /meteor.*fireball/],
    [{ ...cast, spell: "mend" }, "bad_argument", /one of your own/],
    [{ ...cast, regiment_id: "red-1" }, "bad_argument", /red-3/],
  ];
  const { results } = await red.call("issue_orders", { orders: wrongs.map(([order]) => order) });
  for (const [index, [order, code, words]] of wrongs.entries()) {
    assertRefusal(await red.refusal("issue_order", order), code, words);
    assertRefusal(results[index], code, words);
  }
  assert.deepEqual(await red.call("get_battle_state"), before);
});

test("a mistake in a list costs only its own order, and its result names the regiment", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const orders = [{ regiment_id: "Red 2", kind: "gallop" }, hold, 7, { ...cast, x: 1 }, cast];
  const { results } = await red.call("end_turn", { turn: 1, orders });
  assert.deepEqual(
    results.map(({ regiment_id, kind, error }) => `${regiment_id} ${error ?? kind}`),
    ["red-2 bad_argument", "red-1 hold", "undefined bad_argument", "red-3 bad_argument", "red-3 cast"],
  );
});

test("an argument that a kind has no use for is named in the receipt", async (t) => {
  const { red } = await battleOn(t, riverbank);
  assert.match((await red.call("issue_order", { ...hold, x: 1, y: 2 })).note, /x, y.*ignored/);
});

test("an order to a regiment that has fled or fallen is refused, never given a receipt", async (t) => {
  const hunters = [[0, -12, 90], [12, 0, 180], [0, 12, -90], [-12, 0, 0]].map((pose) => ({
    ...regiment("knights", ...pose),
    order: { kind: "attack", target_regiment_id: "red-1" },
  }));
  const armies = [{ regiments: [regiment("mage", 0, 0), regiment("spearmen", 70, -70)] }, { regiments: hunters }];
  const { red } = await battleOn(t, { armies }, { "turn-seconds": 5 });
  const activity = async () => (await red.call("get_unit_details", { regiment_id: "red-1" })).activity;
  for (let turn = 1; turn <= 120 && !["fleeing", "destroyed"].includes(await activity()); ++turn) {
    await red.call("end_turn", { turn, orders: [{ regiment_id: "red-2", kind: "hold" }] });
  }
  assertRefusal(await red.refusal("issue_order", hold), "bad_argument", /red-1 is (fleeing|destroyed)/);
});

test("the 21st order in 10 s is refused with retry_after_s, and the next turn takes it", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const { results } = await red.call("issue_orders", { orders: [attack, ...Array(21).fill(hold)] });
  assert.deepEqual(results.map(({ error }) => error), ["bad_argument", ...Array(20).fill(undefined), "rate_limited"]);
  const refusal = await red.refusal("issue_order", hold);
  assertRefusal(refusal, "rate_limited", /end the turn/);
  assert.equal(refusal.retry_after_s, 10);
  await red.call("end_turn", { turn: 1 });
  assert.equal((await red.call("issue_order", hold)).kind, "hold");
  assertRefusal(await red.refusal("issue_orders", { orders: Array(101).fill(hold) }), "bad_argument", /100/);
});

test("a wrong placement names a spot that works, and places nothing", async (t) => {
  const [red] = await seatAgents(await serve(t, turnByTurn));
  const placements = [{ regiment_id: "red-1", x: -50, y: -65 }, { regiment_id: "red-2", x: 50, y: 0 }];
  const refusal = await red.refusal("deploy_army", { placements });
  assertRefusal(refusal, "bad_argument", /red-2.*zone/);
  const halfPlaced = { placements: [placements[0], { regiment_id: "red-2", x: 5 }] };
  assertRefusal(await red.refusal("deploy_army", halfPlaced), "bad_argument", /^Placement 2: y is missing/);
  assert.ok((await red.call("get_my_army")).regiments.every(({ deployed }) => !deployed));

  const [, x, y] = refusal.message.match(/x (-?\d+\.\d), y (-?\d+\.\d)/);
  assert.equal((await red.call("deploy_unit", { regiment_id: "red-2", x, y })).y, Number(y));
});

test("a call in the wrong phase or on the wrong clock says what to do instead", async (t) => {
  const program = await serve(t, { seats: "agent,agent" });
  const red = await Agent.pair(plainClient(program.url), program.code(1));
  assertRefusal(await red.refusal("deploy_army"), "wrong_phase", /not begun.*wait_for_events/);
  const blue = await Agent.pair(plainClient(program.url), program.code(2));
  assertRefusal(await red.refusal("issue_order", hold), "wrong_phase", /Deploy/);
  assertRefusal((await red.call("wait_for_events", { orders: [hold] })).results[0], "wrong_phase", /Deploy/);
  for (const agent of [red, blue]) await agent.call("deploy_army");
  assertRefusal(await red.refusal("deploy_unit", { regiment_id: "red-1" }), "wrong_phase", /order/);
  assertRefusal(await red.refusal("end_turn", { turn: 1 }), "wrong_phase", /wait_for_events/);
});

test("any value in any argument of any tool gets a short reply or a refusal", async (t) => {
  const { program, red } = await battleOn(t, riverbank, {}, { env: offscreen });
  const { tools } = (await send(program.url, stateless("tools/list"))).json.result;
  const numbers = [-1, 0.5, 1e9, -1e9, 1e300, "-1e999"];
  const values = [...numbers, true, "\u0000", "😀".repeat(5000), "red-99999999999", [[]], { a: {} }];
  const sound = { ...move, kind: "defend", turn: 1, orders: [] };
  for (const { name, inputSchema } of tools) {
    const base = Object.fromEntries(Object.entries(sound).filter(([key]) => key in inputSchema.properties));
    for (const argument of Object.keys(inputSchema.properties)) {
      for (const value of values) {
        const sent = { agent_token: red.token, ...base, [argument]: value };
        const { content, isError = false } = await red.client.callTool({ name, arguments: sent });
        if (name === "take_screenshot" && content[0].type === "image") continue;
        const [{ text }] = content;
        assert.ok(Buffer.byteLength(text) < 8000, `${name} ${argument}`);
        assert.equal(isError, "error" in JSON.parse(text));
      }
    }
  }
});
