// The waiting tools, on each clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { attackTheNearest, deployAgents } from "../support/agent.js";
import { eventually, serve } from "../support/program.js";
import { battleOn, regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const hold = { regiment_id: "red-1", kind: "hold" };
const duel = { seats: "agent,agent" };

const hasEndedTurn = (agent, turn) =>
  eventually(async () => {
    const { participants, seat, turn: now } = await agent.call("get_match_status");
    return now > turn || participants[seat - 1].status !== "thinking";
  });

test("lockstep stands still until every agent has ended the turn, then plays --turn-seconds", async (t) => {
  const { red, blue } = await battleOn(t, riverbank, { ...duel, "turn-seconds": 4 });
  const ended = red.call("end_turn", { turn: 1, orders: [hold] });
  await hasEndedTurn(red, 1);
  const waiting = await red.call("wait_for_events", { timeout_s: 0.3 });
  assert.deepEqual([waiting.status, waiting.state.time_s, waiting.next.tool], ["waiting", 0, "wait_for_events"]);
  assert.equal((await red.refusal("issue_order", hold)).error, "stale_turn");

  await blue.call("end_turn", { turn: 1 });
  const reply = await ended;
  assert.deepEqual([reply.status, reply.phase, reply.turn, reply.state.time_s], ["your_turn", "battle", 2, 4]);
  assert.equal(reply.results[0].kind, "hold");
});

test("a retried end_turn skips no turn and repeats no order, and another turn's orders are refused", async (t) => {
  const { red } = await battleOn(t, riverbank);
  await red.call("end_turn", { turn: 1, orders: [hold] });
  const retried = await red.call("end_turn", { turn: 1, orders: [hold] });
  assert.deepEqual([retried.turn, retried.state.time_s, retried.results[0].error], [2, 10, "stale_turn"]);

  const stale = [
    ["end_turn", { turn: 3, orders: [hold] }],
    ["issue_order", { turn: 1, ...hold }],
    ["issue_orders", { turn: 3, orders: [hold] }],
    ["wait_for_events", { turn: 1, orders: [hold] }],
  ];
  for (const [tool, args] of stale) {
    const { error, message } = await red.refusal(tool, args);
    assert.equal(error, "stale_turn");
    assert.match(message, /is turn 2/);
  }
  assert.equal((await red.call("get_unit_details", { regiment_id: "red-1" })).order_history.length, 1);
});

test("--turn-timeout plays on without a silent agent, and tells it so", async (t) => {
  const { red } = await battleOn(t, riverbank, { "turn-timeout": 0.1 });
  await eventually(async () => (await red.call("get_match_status")).turn > 1);
  const { events } = await red.call("get_visible_events");
  assert.match(events.find(({ kind }) => kind === "timeout").text, /turn 1/);
});

test("in real time a wait ends on what matters, or with nothing at its timeout", async (t) => {
  const quick = await battleOn(t, riverbank, { clock: "realtime", speed: 2 });
  const first = await quick.red.call("wait_for_events");
  const orders = [{ regiment_id: "red-1", kind: "move", x: 0, y: -18 }];
  const woken = await quick.red.follow(first, { orders, timeout_s: 25 });
  assert.deepEqual([woken.status, woken.results[0].kind, woken.next.tool], ["your_turn", "move", "wait_for_events"]);
  assert.equal(woken.events.at(-1).kind, "order_done");
  assert.ok(woken.state.time_s - first.state.time_s < 25 * 2, "It waited for its whole timeout");

  const slow = await battleOn(t, riverbank, { clock: "realtime", speed: 0.01 });
  const quiet = await slow.red.follow(await slow.red.call("wait_for_events"), { timeout_s: 0.3 });
  assert.deepEqual([quiet.status, quiet.events], ["your_turn", []]);
});

test("a broken army is eliminated and sees no more, and at the end every agent has the result", async (t) => {
  const order = { kind: "attack", target_regiment_id: "red-1" };
  const hunters = [[-12, -50, 0], [12, -50, 180], [0, -62, 90]].map((at) => ({ ...regiment("knights", ...at), order }));
  const armies = [[regiment("mage", 0, -50)], hunters, [regiment("archers", -70, 70)]];
  const map = { armies: armies.map((regiments) => ({ regiments })) };
  const { program, red, blue } = await battleOn(t, map, { seats: "agent,agent,bot:idle", "turn-seconds": 30 });
  // Any order keeps an army from advancing by itself.
  const blueOrders = [{ regiment_id: "blue-1", kind: "hold" }];

  let out = await red.call("wait_for_events");
  while (out.status === "your_turn") {
    const bluesTurn = blue.call("end_turn", { turn: out.turn, orders: blueOrders });
    [out] = await Promise.all([red.follow(out, { orders: [hold] }), bluesTurn]);
  }
  assert.deepEqual([out.status, out.next.tool, out.result], ["eliminated", null, undefined]);
  assert.equal((await red.refusal("issue_order", hold)).error, "wrong_phase");

  const last = await blue.playToTheEnd(() => blueOrders);
  assert.deepEqual([last.status, last.result], ["finished", { winner_seats: [2], reason: "time_limit", you: "won" }]);
  const after = await red.call("end_turn", { turn: 2, orders: [hold] });
  assert.deepEqual([after.status, after.result.you, after.results[0].error], ["finished", "eliminated", "wrong_phase"]);
  assert.deepEqual(after.state.never_seen, { gold: 1 });
  assert.deepEqual((await red.call("get_match_status")).result.winner_seats, [2]);
  assert.deepEqual((await program.line("finished")).winner_seats, [2]);
});

test("the hash depends on the seed and the orders, not on how or when the orders arrive", async (t) => {
  const flags = { seats: "agent,agent,agent", map: "kings-hill", ...turnByTurn, "turn-seconds": 20 };
  const script = [];

  /** Plays a match, in which `deliver` ends one turn for the agents that are still in it. */
  async function hashOf(deliver, seed = 1) {
    const program = await serve(t, { ...flags, seed });
    let agents = await deployAgents(program);
    for (let turn = 1; agents.length > 0; ++turn) {
      const orders = (script[turn] ??= {});
      for (const agent of agents) orders[agent.connection.seat] ??= await attackTheNearest(agent);
      await deliver(agents, turn, (agent) => orders[agent.connection.seat]);
      const replies = await Promise.all(agents.map((agent) => agent.call("end_turn", { turn })));
      agents = agents.filter((_, index) => replies[index].next.tool);
    }
    return (await program.line("finished")).state_hash;
  }

  const inSeatOrder = async (agents, turn, ordersOf) => {
    for (const agent of agents) await agent.call("issue_orders", { turn, orders: ordersOf(agent) });
  };
  const backwardsWithTheTurn = async (agents, turn, ordersOf) => {
    const calls = [];
    for (const agent of [...agents].reverse()) {
      calls.push(agent.call("end_turn", { turn, orders: ordersOf(agent) }));
      await hasEndedTurn(agent, turn);
    }
    await Promise.all(calls);
  };
  const oneByOneWithDelays = (agents, turn, ordersOf) =>
    Promise.all(
      agents.map(async (agent, index) => {
        for (const order of [...ordersOf(agent)].reverse()) {
          await delay((turn * 7 + index * 5) % 9);
          await agent.call("issue_order", order);
        }
      }),
    );

  const hash = await hashOf(inSeatOrder);
  assert.equal(await hashOf(backwardsWithTheTurn), hash);
  assert.equal(await hashOf(oneByOneWithDelays), hash);
  assert.notEqual(await hashOf(inSeatOrder, 2), hash);
});
