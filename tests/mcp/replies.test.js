// The published fields of each reply, and the geometry that replies work out for the agent.

import assert from "node:assert/strict";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { serve } from "../support/program.js";
import { battleOn, regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const seenFields = "regiment_id unit_type x y facing models health morale activity";

function assertHas(value, names) {
  assert.deepEqual(names.split(" ").filter((name) => !(name in value)), [], JSON.stringify(value));
}

test("connecting, the status and the army have their published fields", async (t) => {
  const program = await serve(t, { seats: "bot:idle,agent", ...turnByTurn });
  const [blue] = await seatAgents(program);
  const { room_id, game, role, seat } = blue.connection;
  assert.deepEqual([room_id, game, role, seat], ["room-1", "battle", "player", 2]);
  assert.ok(blue.token.length < 24);

  const status = await blue.call("get_match_status");
  assertHas(status, "phase game clock timers participants guidance");
  assertHas(status.participants[0], "seat name kind status");
  assert.deepEqual([status.phase, status.clock, status.turn], ["deployment", "lockstep", undefined]);

  const army = await blue.call("get_my_army");
  assert.deepEqual(army.regiments.map(({ regiment_id }) => regiment_id).slice(0, 2), ["blue-1", "blue-2"]);
  assertHas(army.regiments[0], "regiment_id unit_type models stats spells deployed suggested_position");
  assertHas(army.regiments[0].suggested_position, "x y facing");
  assertHas(army.deployment_zone.corners[3], "x y");
  assert.equal(army.deployment_zone.facing, -90);
  assertHas(army.battlefield, "bounds terrain");

  await blue.call("deploy_army");
  assert.equal((await blue.call("get_match_status")).turn, 1);
});

test("following next leads from pairing through each phase to the first turn", async (t) => {
  const program = await serve(t, { seats: "agent,agent", ...turnByTurn });
  const [red, blue] = await seatAgents(program);
  assert.deepEqual([red.connection.phase, red.connection.next.tool], ["agent_connection", "wait_for_events"]);

  const woken = await red.follow(red.connection);
  assert.deepEqual([woken.status, woken.state.mine, woken.state.not_deployed.length], ["your_turn", [], 8]);
  const deployed = await red.follow(await red.follow(woken));
  assert.deepEqual([deployed.phase, deployed.next.tool], ["deployment", "wait_for_events"]);

  const battle = red.follow(deployed);
  await blue.call("deploy_army");
  const { status, turn, next } = await battle;
  assert.deepEqual([status, turn, next.tool, next.arguments.turn], ["your_turn", 1, "end_turn", 1]);
  assert.equal(next.arguments.agent_token, red.token);
});

test("deploy_unit says where a regiment stands, and the last one starts the battle", async (t) => {
  const [red] = await seatAgents(await serve(t, turnByTurn));
  const { regiments } = await red.call("get_my_army");
  await red.call("deploy_unit", { regiment_id: "red-1", x: 50, y: -65 });
  const placed = await red.call("deploy_unit", { regiment_id: "red-1", x: -50, y: -65, facing: 45 });
  assert.deepEqual([placed.x, placed.y, placed.facing, placed.still_to_deploy.length], [-50, -65, 45, 7]);

  for (const { regiment_id, suggested_position } of regiments.slice(1)) {
    const { x, y, facing, phase } = await red.call("deploy_unit", { regiment_id });
    assert.deepEqual({ x, y, facing }, suggested_position);
    assert.equal(phase, regiment_id === "red-8" ? "battle" : "deployment");
  }
});

test("the state has its published fields, and the terrain in the map file's form", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const state = await red.call("get_battle_state");
  assert.deepEqual([state.phase, state.time_s], ["battle", 0]);
  assertHas(state.my_army.regiments[0], `${seenFields} order`);
  const [{ seat, regiments, last_known, regiments_unseen }] = state.enemies;
  assert.deepEqual([seat, regiments.length, last_known, regiments_unseen], [2, 1, [], 1]);
  assert.deepEqual(Object.keys(regiments[0]), seenFields.split(" "));
  assertHas(state.battlefield, "bounds fog_of_war");
  assert.deepEqual(state.battlefield.terrain.find(({ kind }) => kind === "woods"), riverbank.terrain[1]);
});

test("each own regiment has its nearest enemy with both arcs, its ground, and its arrival time", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const receipt = await red.call("issue_order", { regiment_id: "red-1", kind: "move", x: 30, y: 30 });
  assert.equal(receipt.ford, "ford-1");

  const [spearmen, horse, mage] = (await red.call("get_battle_state")).my_army.regiments;
  const nearest = { regiment_id: "blue-1", distance: 40, arc: "front", its_arc: "rear", across_water: true };
  assert.deepEqual(spearmen.nearest_enemy, nearest);
  assert.deepEqual([spearmen.terrain, horse.terrain, mage.spell_cooldown_s], ["open", "woods", 0]);

  const { state } = await red.call("wait_for_events");
  assert.match(state.mine[0], /^red-1 spearmen \(0, -20\) /);
  assert.match(state.mine[0], /; nearest blue-1 40 m \(my front, its rear\) across water$/);
  assert.match(state.mine[1], / in woods,/);
  assert.match(state.mine[2], /; spell ready$/);

  const later = await red.call("end_turn", { turn: 1, detail: "full" });
  const { eta_s } = later.state.my_army.regiments[0].order;
  assert.ok(eta_s > 0 && eta_s < receipt.eta_s, `${eta_s} of ${receipt.eta_s}`);
});

test("a spell is told as an event, and its cooldown is in the state", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const orders = [{ regiment_id: "red-3", kind: "cast", spell: "ward", target_regiment_id: "red-1" }];
  const { events, state } = await red.call("end_turn", { turn: 1, orders });
  assert.match(events.find(({ kind }) => kind === "spell").text, /red-3 mage .*ward.* red-1 spearmen at \(0, -20\)/);
  assert.match(state.mine[0], /under ward/);
  assert.match(state.mine[2], /spell in \d+ s$/);
});

test("details give an own regiment's orders, and of an enemy what is seen or the last sighting", async (t) => {
  const { red, blue } = await battleOn(t, riverbank, { seats: "agent,agent", "turn-seconds": 40 });
  await red.call("issue_order", { regiment_id: "red-1", kind: "hold", reason: "Watch the ford" });
  await blue.call("issue_order", { regiment_id: "blue-1", kind: "move", x: 0, y: 70 });
  const own = await red.call("get_unit_details", { regiment_id: "red-1" });
  assertHas(own, `${seenFields} stats traits`);
  assert.deepEqual(own.order, { kind: "hold" });
  assert.deepEqual(own.order_history, [{ time_s: 0, kind: "hold", reason: "Watch the ford" }]);
  const seen = await red.call("get_unit_details", { regiment_id: "blue-1" });
  assert.deepEqual([seen.in_sight, seen.order, seen.order_history], [true, undefined, undefined]);

  await Promise.all([red, blue].map((agent) => agent.call("end_turn", { turn: 1 })));
  const [sighting] = (await red.call("get_battle_state")).enemies[0].last_known;
  assert.deepEqual(Object.keys(sighting), ["regiment_id", "unit_type", "x", "y", "seen_at_s"]);
  const lost = await red.call("get_unit_details", { regiment_id: "blue-1" });
  assert.deepEqual([lost.in_sight, lost.y, lost.health], [false, sighting.y, undefined]);
});

test("the state warns before the 45 s rule moves idle regiments, and any order ends the warning", async (t) => {
  const { red } = await battleOn(t, riverbank, { "turn-seconds": 20 });
  assert.equal((await red.call("end_turn", { turn: 1 })).state.warning, undefined);
  assert.match((await red.call("end_turn", { turn: 2 })).state.warning, /^In 5 s red-1, red-2 and red-3 /);
  const orders = [{ regiment_id: "red-1", kind: "hold" }];
  assert.equal((await red.call("end_turn", { turn: 3, orders })).state.warning, undefined);
});

test("events come by cursor, by limit and in pages, and noisy ones only when asked for", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const reason = "r".repeat(120);
  const orders = Array(19).fill({ regiment_id: "red-1", kind: "hold", reason });
  await red.call("issue_order", { regiment_id: "red-2", kind: "move", x: 40, y: 10 });
  for (let turn = 1; turn <= 6; ++turn) await red.call("end_turn", { turn, orders });

  const all = [];
  let page = { latest_event_id: 0, has_more: true };
  while (page.has_more) {
    page = await red.call("get_visible_events", { since_event_id: page.latest_event_id, include_noisy: true });
    assert.ok(Buffer.byteLength(red.replies.at(-1).text) < 8000);
    all.push(...page.events);
  }
  assert.ok(all.length > 114);
  assert.deepEqual(all.map(({ event_id }) => event_id), all.map((_, index) => index + 1));
  assertHas(all[0], "event_id time_s kind text");

  const wading = all.find(({ kind }) => kind === "ford").event_id;
  const quiet = await red.call("get_visible_events", { since_event_id: wading - 1, limit: 1 });
  assert.deepEqual(quiet.events.map(({ event_id }) => event_id > wading), [true]);

  assert.deepEqual((await red.call("get_visible_events", { new_only: true })).events, []);
  await red.call("issue_order", { regiment_id: "red-3", kind: "hold" });
  const { events } = await red.call("get_visible_events", { new_only: true });
  assert.deepEqual(events.map(({ kind, regiment_id }) => [kind, regiment_id]), [["order", "red-3"]]);
});

test("the state says who fights whom", async (t) => {
  const armies = [{ regiments: [regiment("spearmen", 0, 0)] }, { regiments: [regiment("swordsmen", 0, 3.2, -90)] }];
  const { red } = await battleOn(t, { terrain: [], armies });
  const { state } = await red.call("end_turn", { turn: 1 });
  assert.match(state.mine[0], /, fighting blue-1, (winning|even|losing)/);
  assert.match(state.enemies_in_sight[0], /, fighting red-1$/);

  const { my_army, enemies } = await red.call("get_battle_state");
  assert.deepEqual([my_army.regiments[0].opponent, enemies[0].regiments[0].opponent], ["blue-1", "red-1"]);
});

test("turn 1 tells a lockstep agent how long it has, and a regiment with an order is never called idle", async (t) => {
  const { red } = await battleOn(t, riverbank, { "turn-timeout": 90 });
  await red.call("issue_order", { regiment_id: "red-1", kind: "move", x: 0, y: -40 });
  const first = await red.call("wait_for_events");
  assert.match(first.guidance, /You have 90 s of real time/);
  assert.match(first.state.mine[0], /about to carry out its order; order: move/);
  assert.equal((await red.follow(first)).guidance, undefined);
});

test("a regiment that has arrived and has yet to face the right way is said to be turning", async (t) => {
  const armies = [{ regiments: [regiment("spearmen", 0, -40)] }, { regiments: [regiment("mage", 0, 70)] }];
  const { red } = await battleOn(t, { armies }, { "turn-seconds": 1 });
  await red.call("issue_order", { regiment_id: "red-1", kind: "move", x: 0, y: -40, facing: -90 });
  assert.match((await red.call("end_turn", { turn: 1 })).state.mine[0], /turning; order: move/);
});

test("a last sighting says that it was fleeing, and the last reply lists the enemy's fallen", async (t) => {
  const knights = [regiment("knights", 0, -10), regiment("knights", 40, -10)];
  const foes = [regiment("mage", 0, 0), regiment("mage", 40, 0), regiment("mage", -70, -70)];
  const terrain = [{ kind: "woods", x: 0, y: 30, radius: 16 }];
  const { red } = await battleOn(t, { terrain, armies: [{ regiments: knights }, { regiments: foes }] });
  const hold = { regiment_id: "red-2", kind: "hold" };
  let reply = await red.call("end_turn", {
    turn: 1,
    orders: [{ regiment_id: "red-1", kind: "attack", target_regiment_id: "blue-1" }, hold],
  });
  const isFleeing = (line) => /^blue-1 .*fleeing/.test(line);
  while (!reply.state.enemies_in_sight.some(isFleeing)) reply = await red.follow(reply, { orders: [hold] });
  const orders = [{ regiment_id: "red-1", kind: "move", x: 0, y: -70 }, hold];
  for (let turn = 0; turn < 5 && !reply.state.last_known; ++turn) reply = await red.follow(reply, { orders });
  assert.match(reply.state.last_known[0], /^blue-1 mage \(.*\) fleeing, \d+ s ago$/);

  const duel = { armies: [{ regiments: knights.slice(0, 1) }, { regiments: foes.slice(0, 2) }] };
  const last = await (await battleOn(t, duel)).red.playToTheEnd();
  assert.deepEqual([last.state.broken_armies, last.state.last_known], [["blue"], undefined]);
  assert.ok(last.state.destroyed.some((id) => id.startsWith("blue-")));
});
