// What a commander is told of each regiment's fight and orders: in JSON, in a summary, and in a brief reply.

import assert from "node:assert/strict";
import { test } from "node:test";

import { attach } from "../support/agent.js";
import { kindsIn, pairPlayer, playerOn } from "../support/player_endpoint.js";
import { regiment, riverbank } from "../support/scenarios.js";

const attack = (regiment_id, target_regiment_id) => ({ regiment_id, kind: "attack", target_regiment_id });
const hold = (regiment_id) => ({ regiment_id, kind: "hold" });
const move = (y, more) => ({ regiment_id: "red-1", kind: "move", x: 0, y, ...more });

/** Blue's foot stands before red-1, its archers behind that, and its knights far to red-1's rear. */
const ambush = {
  armies: [
    { regiments: [regiment("spearmen", 0, 0), regiment("swordsmen", -70, -70)] },
    { regiments: [regiment("spearmen", 0, 6, -90), regiment("archers", 0, 35, -90), regiment("knights", 0, -55)] },
  ],
};

/** `turn` ends a turn for both armies, and gives red's brief reply. */
async function ambushed(t, flags) {
  const { program, red } = await playerOn(t, ambush, { seats: "agent,agent", ...flags });
  const blue = await pairPlayer(program, 2);
  let [reply] = await Promise.all([red, blue].map((agent) => agent.call("wait_for_events")));
  const turn = async (orders = []) => {
    const blueCall = { turn: reply.turn, orders };
    [reply] = await Promise.all([red.follow(reply, { orders: [hold("red-2")] }), blue.call("end_turn", blueCall)]);
    return reply;
  };
  const details = () => red.call("get_unit_details", { regiment_id: "red-1" });
  return { program, red, turn, details };
}

test("a regiment's shooters, threats, opponents and lost morale are in each form of the state", async (t) => {
  const { red, turn, details } = await ambushed(t);
  const summary = async () => (await red.call("wait_for_events", { detail: "summary" })).state.mine[0];

  const first = await turn(["blue-1", "blue-2", "blue-3"].map((id) => attack(id, "red-1")));
  for (const line of [first.state.changed, await summary()]) {
    assert.match(line, /^red-1 [^;]*fighting blue-1[^;]*threatened by blue-3 \(my rear\) in \d+ s, shot by blue-2/);
  }
  const { threats, shot_by } = await details();
  assert.deepEqual(threats.map(({ regiment_id, arc }) => [regiment_id, arc]), [["blue-3", "rear"]]);
  assert.deepEqual(shot_by, ["blue-2"]);

  let struck = await turn();
  if (!struck.state.changed?.includes("and blue-3")) struck = await turn();
  assert.match(struck.state.changed, /morale \d+ from [a-z ]*rear.*fighting blue-1 and blue-3 \(my rear\), losing/);
  assert.doesNotMatch(struck.state.changed, /shot by/);
  assert.match(await summary(), /fighting blue-1 and blue-3 \(my rear\), losing, .*morale lost to (losses and )?rear/);
  const { opponents, melee, morale_lost_to, morale } = (await red.call("get_battle_state")).my_army.regiments[0];
  assert.deepEqual([opponents.map(({ arc }) => arc), melee], [["front", "rear"], "losing"]);
  assert.ok(Math.abs(morale + morale_lost_to.rear + morale_lost_to.losses - 100) <= 2);
});

test("strength is in the state, and a brief reply gives it once a minute", async (t) => {
  const { red } = await playerOn(t, riverbank, { "turn-seconds": 30 });
  const first = await red.call("wait_for_events");
  assert.equal(first.state.strength, "red 310, blue 140 + 1 never seen");
  const { my_army, enemies } = await red.call("get_battle_state");
  assert.deepEqual([my_army.strength, enemies[0].known_strength], [310, 140]);
  const orders = ["red-1", "red-2", "red-3"].map(hold);
  const second = await red.follow(first, { orders });
  const third = await red.follow(second);
  assert.deepEqual([second.state.strength, third.state.strength], [undefined, first.state.strength]);
});

test("an enemy's rally is reported, and marked from then on", async (t) => {
  const armies = [[regiment("spearmen", 0, -40)], [regiment("spearmen", 0, -15, -90), regiment("mage", 70, 70)]];
  const { program, red } = await playerOn(t, { armies: armies.map((regiments) => ({ regiments })) });
  let reply = await red.call("wait_for_events");
  await (await attach(program, "dev")).api("world.set", { regiment_id: "blue-1", morale: 0 });
  while (!kindsIn(reply).includes("rally") && reply.turn < 5) reply = await red.follow(reply);
  assert.match(reply.state.changed, /blue-1 .*rallied/);
  assert.equal((await red.call("get_unit_details", { regiment_id: "blue-1" })).rallied, true);
  const { state } = await red.call("wait_for_events", { detail: "summary" });
  assert.match(state.enemies_in_sight[0], /has used its rally/);
});

test("a brief reply warns once before idle regiments advance, and once when they begin", async (t) => {
  const { red } = await playerOn(t, riverbank, { "turn-seconds": 5 });
  const replies = [await red.call("wait_for_events")];
  while (replies.length < 12) replies.push(await red.follow(replies.at(-1)));
  const warnings = replies.flatMap(({ state }) => state.warning ?? []);
  assert.deepEqual(warnings.map((text) => text.split(" ")[0]), ["In", "You"]);
});

test("a regiment that arrived and then fled is not said to be idle", async (t) => {
  const { program, red } = await playerOn(t, riverbank);
  const arrived = await red.follow(await red.call("wait_for_events"), { orders: [move(-17)] });
  assert.match(arrived.events[0].text, /^red-1 arrived and is idle/);
  await (await attach(program, "dev")).api("world.set", { regiment_id: "red-1", morale: 0 });
  const reply = await red.follow(arrived, { since_event_id: 0 });
  assert.ok(kindsIn(reply).includes("flee"));
  assert.doesNotMatch(JSON.stringify(reply.events), /idle/);
});

test("until news names a flight, and not an arrival before it", async (t) => {
  const shaken = { ...regiment("spearmen", 0, 0), morale: 1 };
  const archers = { ...regiment("archers", 0, 40, -90), order: { kind: "attack", target_regiment_id: "red-1" } };
  const armies = [[shaken, regiment("light_cavalry", -60, -60)], [archers]].map((regiments) => ({ regiments }));
  const { red } = await playerOn(t, { armies });
  const orders = [{ ...move(-59), regiment_id: "red-2", x: -60 }];
  const reply = await red.follow(await red.call("wait_for_events"), { orders, until: "news" });
  assert.deepEqual(kindsIn(reply), ["order_done", "flee"]);
  assert.match(reply.stopped_because, /^red-1 spearmen flees/);
});

test("a queue is listed in a summary, and a brief reply tells only of its steps", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const first = await red.call("wait_for_events");
  const orders = [move(-17), move(-30, { queue: true, not_before_s: 15 }), { ...hold("red-1"), queue: true }];
  const waiting = await red.follow(first, { orders });
  assert.deepEqual([waiting.events, waiting.state.changed], [[], "red-1 waiting for its next order"]);
  const whole = await red.call("wait_for_events", { detail: "summary" });
  assert.match(whole.state.mine[0], /, waiting for its next order; queued: move to \(0, -30\) at 15 s, then hold;/);

  await red.call("issue_order", { regiment_id: "red-2", kind: "hold", not_before_s: 100 });
  const { events, state } = await red.call("end_turn", { turn: 2 });
  assert.deepEqual(events, [{ kind: "order_started", text: "red-1 starts its next order" }]);
  assert.match(state.changed, /^red-1 .*order: move to \(0, -30\); red-2 .*queued: hold at 100 s$/);
});

test("the orders of a line are not repeated in a brief reply", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const orders = [{ regiment_ids: ["red-1", "red-3"], kind: "move", x: 0, y: -60, facing: 90 }];
  const { state } = await red.follow(await red.call("wait_for_events"), { orders });
  assert.match(state.changed, /^red-1 [^:]*moving[^:]*; red-3 [^:]*moving[^:]*$/);
});

test("wake_on can name the start of a queued order", async (t) => {
  const { red } = await playerOn(t, riverbank, { clock: "realtime", speed: 10 });
  const { state } = await red.call("wait_for_events");
  const orders = [move(-70, { not_before_s: state.time_s + 10 })];
  const reply = await red.call("wait_for_events", { orders, wake_on: ["order_started", "order_changed"] });
  assert.deepEqual(kindsIn(reply), ["order_started"]);
});
