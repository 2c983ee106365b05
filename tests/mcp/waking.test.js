// What ends a wait: until and max_turns in lockstep, min_wait_s and wake_on in real time.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { Agent, attach } from "../support/agent.js";
import { openSocket, plainClient, postText, toolCall } from "../support/http.js";
import { kindsIn, pairPlayer, playerOn } from "../support/player_endpoint.js";
import { eventually, serve } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";

const holds = [1, 2, 3].map((n) => ({ regiment_id: `red-${n}`, kind: "hold" }));
const step = { regiment_id: "red-1", kind: "move", x: 0, y: -18 };
const ward = { regiment_id: "red-3", kind: "cast", spell: "ward", target_regiment_id: "red-1" };

/** Red has read its first reply, which is `first`. */
async function begun(t, flags) {
  const { program, red } = await playerOn(t, riverbank, flags);
  return { program, red, first: await red.call("wait_for_events") };
}

test("until news ends quiet turns up to max_turns, and a retry ends none", async (t) => {
  const { red, first } = await begun(t, { "turn-seconds": 2 });
  const call = { orders: holds, until: "news", max_turns: 4 };
  const reply = await red.follow(first, call);
  assert.deepEqual([reply.status, reply.turn, reply.turns_ended, reply.state.time_s], ["your_turn", 5, 4, 8]);
  assert.match(reply.stopped_because, /max_turns/);
  const retried = await red.follow(first, call);
  assert.deepEqual([retried.turn, retried.turns_ended, retried.stopped_because], [5, 0, "that turn had already ended"]);
  assert.equal((await red.follow(retried, { until: "news" })).turns_ended, 6);
});

test("until news stops at the turn in which something happens, or an order is refused", async (t) => {
  const { red, first } = await begun(t, { "turn-seconds": 2 });
  const until = { until: "news", max_turns: 50 };
  const arrived = await red.follow(first, { orders: [{ ...step, y: -30 }], ...until });
  assert.ok(kindsIn(arrived).includes("order_done") && arrived.turns_ended > 1);
  const { time_s } = (await red.call("get_visible_events")).events.find(({ kind }) => kind === "order_done");
  assert.ok(arrived.state.time_s - time_s <= 2);
  assert.match(arrived.stopped_because, /^red-1 spearmen arrived/);
  const refused = await red.follow(arrived, { orders: [{ ...step, regiment_id: "red-9" }], ...until });
  assert.deepEqual([refused.turns_ended, refused.stopped_because], [1, "an order was refused"]);
});

test("until news stops when a spell is ready again, which no event reports", async (t) => {
  const { red, first } = await begun(t, { "turn-seconds": 5 });
  let reply = await red.follow(first, { orders: [...holds.slice(0, 2), ward] });
  reply = await red.follow(reply, { orders: holds, until: "news", max_turns: 50 });
  assert.match(reply.state.changed, /red-3 .*spell ready/);
  assert.equal(reply.stopped_because, "red-3 has its spell ready");
  assert.ok(reply.turns_ended > 1 && reply.turns_ended < 50);
});

test("until news ends no more turns once its call is abandoned", async (t) => {
  const { program, red } = await playerOn(t, riverbank, { seats: "agent,agent", "turn-seconds": 1 });
  const blue = await pairPlayer(program, 2);
  await red.call("wait_for_events");
  const redStatus = async () => (await blue.call("get_match_status")).participants[0].status;
  const socket = await openSocket(t, program.url);
  socket.write(postText(toolCall("end_turn", { agent_token: red.token, turn: 1, until: "news" })));
  await eventually(async () => (await redStatus()) === "turn_ended");
  await once(socket.destroy(), "close");
  await blue.call("end_turn", { turn: 1 });
  const reply = await red.call("wait_for_events");
  assert.deepEqual([reply.turn, await redStatus()], [2, "thinking"]);
});

test("wake_on passes over other news, which the reply still has", async (t) => {
  const { red } = await begun(t, { clock: "realtime", speed: 5 });
  const orders = [ward, { ...step, y: -30 }];
  const reply = await red.call("wait_for_events", { orders, wake_on: ["Order done"], timeout_s: 25 });
  assert.deepEqual(kindsIn(reply).filter((kind) => kind !== "sighted"), ["spell", "order_done"]);
});

test("min_wait_s holds back news, but not a kind in wake_on or the end of the match", async (t) => {
  const { program, red, first } = await begun(t, { clock: "realtime", speed: 10 });
  const held = await red.call("wait_for_events", { orders: [step], min_wait_s: 2 });
  const { time_s } = (await red.call("get_visible_events")).events.find(({ kind }) => kind === "order_done");
  assert.ok(kindsIn(held).includes("order_done") && held.state.time_s > time_s + 1 && time_s > first.state.time_s);

  // Had this wait run its course, it would also have brought the 45 s rule's advance.
  const woken = await red.call("wait_for_events", { orders: [ward], min_wait_s: 25, wake_on: "flee, spell" });
  assert.deepEqual(kindsIn(woken), ["spell"]);

  const waiting = red.call("wait_for_events", { min_wait_s: 25, wake_on: ["flee"] });
  await (await attach(program, "dev")).api("match.end");
  assert.equal((await waiting).status, "finished");
});

test("an unknown kind in wake_on is refused with the known ones, before any order is given", async (t) => {
  const { red } = await begun(t);
  const { error, message } = await red.refusal("wait_for_events", { orders: holds, wake_on: ["victory"] });
  assert.equal(error, "bad_argument");
  assert.match(message, /victory.*sighted.*flee/);
  assert.deepEqual((await red.call("get_unit_details", { regiment_id: "red-1" })).order_history, []);
});

test("only a player endpoint's next suggests when to wake, in wall seconds", async (t) => {
  const { program, red, first } = await begun(t, { clock: "realtime", speed: 2 });
  const { timeout_s, min_wait_s, wake_on } = first.next.arguments;
  assert.deepEqual([timeout_s, min_wait_s, wake_on], [10, 5, ["flee"]]);
  const { next } = await new Agent(plainClient(program.url), red.token).call("wait_for_events", { timeout_s: 0 });
  assert.deepEqual(Object.keys(next.arguments), ["agent_token", "orders", "since_event_id", "last_reply"]);
});

test("a call that only waits never repeats its next, on any endpoint and in any role", async (t) => {
  for (const [game, path] of [["battle", ""], ["battle", "/battle"], ["hexwar", ""], ["hexwar", "/hexwar"]]) {
    const program = await serve(t, { game, seats: "agent,agent" });
    for (const code of [program.code(1), program.ready.rooms[0].observer_code]) {
      const agent = await Agent.pair(plainClient(program.url + path), code);
      const replies = [agent.connection];
      while (replies.length < 6) replies.push(await agent.follow(replies.at(-1), { timeout_s: 0 }));
      assert.equal(new Set(replies.map(({ next }) => JSON.stringify(next))).size, 6);
    }
  }
});

test("serve plays a lockstep turn at once, unless --speed is given", async (t) => {
  const speedWith = async (flags) => {
    const { red } = await playerOn(t, riverbank, flags);
    return (await red.call("get_match_status")).timers.speed;
  };
  assert.deepEqual(await Promise.all([{}, { speed: 1 }, { clock: "realtime" }].map(speedWith)), ["max", 1, 1]);
});
