// The options of an order, as an agent gives them and reads them back. tests/sim checks how regiments carry them out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { attach } from "../support/agent.js";
import { kindsIn, playerOn } from "../support/player_endpoint.js";
import { root, serve } from "../support/program.js";
import { battleOn, regiment, riverbank } from "../support/scenarios.js";

const move = (x, y, more) => ({ regiment_id: "red-1", kind: "move", x, y, ...more });
const attack = (more) => ({ regiment_id: "red-1", kind: "attack", target_regiment_id: "blue-1", ...more });
const line = (more) => ({ regiment_ids: ["red-1", "red-2", "red-3"], kind: "move", x: 0, y: -55, facing: 90, ...more });
const scenario = (red, blue, terrain = []) => ({ terrain, armies: [{ regiments: red }, { regiments: blue }] });
const [river] = riverbank.terrain;

const detailsOf = (agent, regiment_id = "red-1") => agent.call("get_unit_details", { regiment_id });

function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, actual[key]])), expected);
}

/** Ends turns until one of red's events has that kind, and returns the events up to then. */
async function eventsUntil(red, kind, orders) {
  let reply = await red.follow(await red.call("wait_for_events"), { orders });
  const events = [...reply.events];
  while (!kindsIn(reply).includes(kind)) {
    assert.ok(reply.turn < 20, `No ${kind} came: ${JSON.stringify(events)}`);
    reply = await red.follow(reply);
    events.push(...reply.events);
  }
  return events;
}

test("each option is in the receipt, and in the state", async (t) => {
  const { red } = await battleOn(t, riverbank);
  for (const order of [
    attack({ side: "rear", pursue: false }),
    attack({ side: "flank", pursue: true, withdraw_below_morale: 30 }),
    attack({ wait_until: "target_engaged" }),
    move(0, -40, { wait_until: "target_near", watch_regiment_id: "blue-1" }),
    move(0, -40, { not_before_s: 30, max_speed: 0.5 }),
    { regiment_id: "red-2", kind: "hold", keep_distance: true },
    { regiment_id: "red-3", kind: "cast", spell: "ward", target_regiment_id: "red-1", repeat: true },
  ]) {
    assertHas(await red.call("issue_order", order), order);
    const { regiment_id, ...fields } = order;
    const details = await detailsOf(red, regiment_id);
    const waits = "wait_until" in order || "not_before_s" in order;
    assert.equal(details.order === null, waits);
    assertHas(waits ? details.queued[0] : details.order, fields);
  }
});

test("an option that cannot apply is noted, and a bad one is refused with its name", async (t) => {
  const { red } = await battleOn(t, riverbank);
  assert.match((await red.call("issue_order", move(0, -40, { side: "rear" }))).note, /move takes no side/);
  assert.match((await red.call("issue_order", attack({ keep_distance: true }))).note, /keep_distance is for archers/);
  for (const [order, message] of [
    [attack({ side: "front" }), /side must be flank or rear/],
    [attack({ wait_until: "dawn" }), /wait_until must be target_engaged or target_near/],
    [attack({ not_before_s: -1 }), /not_before_s must be a number from 0 to 1800/],
    [attack({ withdraw_below_morale: 101 }), /withdraw_below_morale must be a number from 0 to 100/],
    [move(0, -40, { wait_until: "target_near" }), /wait_until needs target_regiment_id/],
  ]) {
    assert.match((await red.refusal("issue_order", order)).message, message);
  }
});

test("eight orders queue behind the present one, and a ninth is refused", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const orders = Array.from({ length: 10 }, (_, n) => move(0, -25 - 5 * n, { queue: true }));
  const { results } = await red.call("issue_orders", { orders });
  assert.match(results.pop().message, /8 orders queued, which is the limit/);
  const etas = results.map(({ eta_s }) => eta_s);
  assert.ok(etas.every((eta, n) => eta > (etas[n - 1] ?? 0)), `Each eta_s counts the orders before it: ${etas}`);
  assert.deepEqual(results.filter(({ note }) => note), []);
  const [{ order, queued }] = (await red.call("get_battle_state")).my_army.regiments;
  assert.deepEqual([order, ...queued].map(({ y }) => y), orders.slice(0, 9).map(({ y }) => y));

  assert.match((await red.call("issue_order", attack())).note, /replaced .* and 8 queued/);
  assert.equal((await detailsOf(red)).queued, undefined);
});

test("a second order replaces the first, and a brief reply says so only if both came at once", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const first = await red.follow(await red.call("wait_for_events"), { orders: [move(0, -70), move(-60, -60)] });
  assert.match(first.notes[0], /^red-1: It replaced the order "move to \(0, -70\)"\. .*queue: true/);
  assert.equal((await red.follow(first, { orders: [move(0, -70)] })).notes, undefined);
  assert.match((await red.call("issue_order", move(60, -70))).note, /^It replaced the order "move to \(0, -70\)"\.$/);
});

test("one call has horse cross the far ford and take archers in the rear", async (t) => {
  const fords = [-10, 50].map((x) => ({ x, y: 0, width: 14 }));
  const shoots = { kind: "attack", target_regiment_id: "red-2" };
  const blue = [{ ...regiment("archers", 0, 30, -90), order: shoots }, regiment("spearmen", -70, 70)];
  const own = [regiment("knights", 10, -25), regiment("spearmen", 0, -10)];
  const { red } = await playerOn(t, scenario(own, blue, [{ ...river, fords }]));
  const orders = [move(50, 0), attack({ queue: true, side: "rear" }), { regiment_id: "red-2", kind: "hold" }];
  const events = await eventsUntil(red, "clash", orders);
  assert.match(events.find(({ kind }) => kind === "clash").text, /red-1 .* the rear of blue-1/);
  const log = (await red.call("get_visible_events", { include_noisy: true, since_event_id: 0, limit: 200 })).events;
  assert.match(log.find(({ kind }) => kind === "ford").text, /ford-2/);
  assert.match(log.find(({ kind }) => kind === "order_started").text, /attack blue-1 in the rear/);
});

test("until news passes over the steps of a queue, and stops at its end", async (t) => {
  const { red } = await playerOn(t, riverbank, { "turn-seconds": 2 });
  const orders = [move(0, -14), move(0, -8, { queue: true })];
  const reply = await red.follow(await red.call("wait_for_events"), { orders, until: "news", max_turns: 20 });
  assert.match(reply.stopped_because, /^red-1 spearmen arrived at \(0, -8\) and is idle/);
  assert.deepEqual(kindsIn(reply), ["order_started", "order_done"]);
});

test("a regiment that withdraws stops until news with order_changed", async (t) => {
  const { program, red } = await playerOn(t, riverbank);
  const orders = [{ regiment_id: "red-1", kind: "hold", withdraw_below_morale: 50 }];
  const holding = await red.follow(await red.call("wait_for_events"), { orders });
  await (await attach(program, "dev")).api("world.set", { regiment_id: "red-1", morale: 40 });
  const reply = await red.follow(await red.call("wait_for_events"), { until: "news" });
  assert.deepEqual([reply.turn, kindsIn(reply)], [holding.turn + 1, ["order_changed"]]);
  assert.match(reply.stopped_because, /red-1 spearmen withdraws/);
  assert.match(reply.state.changed, /order: retreat/);
});

test("regiment_ids form a line at the slowest one's pace, with one result", async (t) => {
  const { red } = await battleOn(t, riverbank);
  for (const kind of ["move", "defend"]) {
    const { results } = await red.call("issue_orders", { orders: [line({ kind })] });
    assert.equal(results.length, 1);
    const [{ regiments, ...receipt }] = results;
    assertHas(receipt, line({ kind }));
    assert.equal(receipt.eta_s, Math.max(...regiments.map(({ eta_s }) => eta_s)));
    assert.deepEqual([...regiments].sort((a, b) => a.x - b.x).map((r) => r.regiment_id), ["red-2", "red-1", "red-3"]);
    const details = await Promise.all(line().regiment_ids.map((id) => detailsOf(red, id)));
    const slowest = Math.min(...details.map(({ stats }) => stats.speed));
    for (const [index, { order }] of details.entries()) {
      assertHas(order, { kind, x: regiments[index].x, y: -55, facing: 90 });
      assert.ok(Math.abs(order.max_speed - slowest) < 0.06);
    }
  }
  const fromText = await red.call("issue_order", line({ regiment_ids: "red-1, red-3" }));
  assert.deepEqual(fromText.regiment_ids, ["red-1", "red-3"]);
});

test("each of regiment_ids counts towards the limit, and a line is given whole or not at all", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const orders = [...Array.from({ length: 7 }, (_, n) => line({ y: -50 - n })), move(0, -40)];
  const { results } = await red.call("issue_orders", { orders });
  assert.deepEqual(results.map(({ error }) => error), [...Array(6).fill(undefined), "rate_limited", undefined]);
  assert.deepEqual(results[6].regiment_ids, line().regiment_ids);
  assert.equal((await detailsOf(red, "red-2")).order.y, -55);
});

test("bad regiment_ids are refused, and nothing is ordered", async (t) => {
  const { red } = await battleOn(t, riverbank);
  for (const [more, error, message] of [
    [{ regiment_ids: ["red-1", "red-9"] }, "unknown_regiment", /regiment_ids must be one of your own/],
    [{ regiment_ids: ["red-1", "blue-1"] }, "unknown_regiment", /regiment_ids must be one of your own/],
    [{ regiment_ids: [] }, "bad_argument", /regiment_id is missing/],
    [{ regiment_ids: [["red-1"]] }, "bad_argument", /Each of regiment_ids must be a string/],
    [{ regiment_id: "red-1" }, "bad_argument", /not both/],
    [{ x: undefined, y: undefined }, "bad_argument", /move needs x and y/],
  ]) {
    const refusal = await red.refusal("issue_order", line(more));
    assert.equal(refusal.error, error);
    assert.match(refusal.message, message);
  }
  assert.deepEqual((await detailsOf(red)).order_history, []);
});

test("a receipt has no eta_s if the regiment is pinned, or waits for a condition", async (t) => {
  const { red } = await battleOn(t, scenario([regiment("spearmen", 0, 0)], [regiment("spearmen", 0, 6, -90)]));
  await eventsUntil(red, "clash", [attack()]);
  const pinned = await red.call("issue_order", move(0, 40));
  assert.equal(pinned.eta_s, undefined);
  assert.match(pinned.note, /pinned by blue-1/);
  assert.equal((await detailsOf(red)).order.eta_s, undefined);
  assert.ok((await red.call("issue_order", move(0, -40))).eta_s > 0);
  const waiting = move(0, -40, { wait_until: "target_near", target_regiment_id: "blue-1" });
  assert.equal((await red.call("issue_order", waiting)).eta_s, undefined);
});

test("a brief reply notes that a regiment is pinned, without the advice or who is in its way", async (t) => {
  const blue = [regiment("spearmen", 0, 6, -90), regiment("archers", 0, 50, -90)];
  const { red } = await playerOn(t, scenario([regiment("spearmen", 0, 0)], blue));
  await eventsUntil(red, "clash", [attack()]);
  const order = attack({ target_regiment_id: "blue-2" });
  assert.match((await red.call("issue_order", order)).note, /in the way.*pinned.*To break off/);
  const { notes } = await red.follow(await red.call("wait_for_events"), { orders: [order] });
  assert.match(notes.join(), /^red-1: It is pinned by blue-1[^.]*\.$/);
});

test("a state that queues have made too long says that it is abridged", async (t) => {
  const own = Array.from({ length: 12 }, (_, n) => ({
    ...regiment("spearmen", n * 12 - 66, -60),
    queued: Array(8).fill({ kind: "move", x: n * 12 - 66, y: -40, not_before_s: 500 }),
  }));
  const { red } = await battleOn(t, scenario(own, [regiment("spearmen", 0, 70)]));
  assert.equal((await red.call("get_battle_state")).abridged, true);
  await red.call("issue_order", { regiment_ids: own.map((_, n) => `red-${n + 1}`), kind: "hold" });
  assert.equal((await red.call("get_battle_state")).abridged, undefined);
});

test("archers are given the time to their first volley from their own bank", async (t) => {
  const farFord = { ...river, fords: [{ x: 70, y: 0, width: 14 }] };
  const { red } = await battleOn(t, scenario([regiment("archers", 0, -40)], [regiment("spearmen", 0, 20)], [farFord]));
  assert.equal((await detailsOf(red)).nearest_enemy.across_water, true);
  assert.match((await red.call("wait_for_events")).state.mine[0], /nearest blue-1 60 m \(.*\) across water/);
  const { eta_s, ford } = await red.call("issue_order", attack());
  assert.equal(ford, undefined);
  for (let turn = 1; turn <= 4; ++turn) await red.call("end_turn", { turn });
  const { events } = await red.call("get_visible_events", { include_noisy: true, since_event_id: 0 });
  const { time_s } = events.find(({ kind }) => kind === "volley");
  assert.ok(Math.abs(time_s - eta_s) <= 5, `It said ${eta_s} s, and shot at ${time_s} s`);
});

test("a radius of 0 is outside the schema, and is taken as not given", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const defend = { regiment_id: "red-1", kind: "defend", x: 0, y: -30 };
  assert.equal((await red.call("issue_order", { ...defend, radius: 0 })).radius, 18);
  assert.equal((await red.call("issue_order", { ...defend, radius: 1 })).radius, 1);
  assert.match((await red.refusal("issue_order", { ...defend, radius: 0.5 })).message, /radius .* from 1 to 160/);
});

test("a scenario's queued orders are in the state, and are carried out", async (t) => {
  const queued = [{ kind: "move", x: 10, y: -45, not_before_s: 25 }];
  const planned = { ...regiment("light_cavalry", 0, -50), order: { kind: "move", x: 0, y: -45 }, queued };
  const { program, red } = await battleOn(t, scenario([planned], [regiment("spearmen", 0, 70)]));
  assert.deepEqual((await detailsOf(red)).queued, queued);
  await red.call("end_turn", { turn: 1 });
  const { armies } = await (await attach(program, "observer")).call("get_overview");
  assert.deepEqual(armies.filter(({ idle }) => idle?.includes("red-1")), [], "A regiment that waits is not idle");
  const { time_s } = (await eventsUntil(red, "order_started")).find(({ kind }) => kind === "order_started");
  assert.ok(Math.abs(time_s - 25) < 0.5);
});

test("the manual's script of a plan runs, and finds its seat from regiment_ids", async (t) => {
  const manual = readFileSync(join(root, "docs/scripts.md"), "utf8");
  const [, code] = [...manual.matchAll(/```lua\n(.*?)```/gs)][1];
  const dev = await attach(await serve(t, { seats: "bot:idle,bot:idle" }), "dev");
  const { result } = await dev.call("run_script", { code });
  assert.equal(result.length, 1);
  assertHas(result[0], { kind: "attack", target_regiment_id: "red-1", side: "rear", wait_until: "target_engaged" });
});
