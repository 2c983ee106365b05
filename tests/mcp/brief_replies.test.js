// A brief reply leaves things out, and must still leave its agent with a true picture.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, attach, attackTheNearest } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { kindsIn, pairPlayer, playerOn } from "../support/player_endpoint.js";
import { eventually, serve } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";

const ward = { regiment_id: "red-3", kind: "cast", spell: "ward", target_regiment_id: "red-1" };
const march = { regiment_id: "red-1", kind: "move", x: -20, y: -60 };

/** Updates `beliefs`, a map from each regiment in sight to its place, health and morale, from a reply's state. */
function believe(beliefs, state) {
  const whole = ["mine", "enemies_in_sight", "came_into_sight"].flatMap((key) => state[key] ?? []);
  for (const line of [...whole, ...(state.changed?.split("; ") ?? [])]) {
    const [facts] = line.replace("unhurt", "health 100, morale 100").split(/order:|queued:/);
    const [id] = facts.split(" ");
    const belief = beliefs.get(id) ?? {};
    const place = facts.match(/\((-?\d+), (-?\d+)\)/);
    if (place) [belief.x, belief.y] = [Number(place[1]), Number(place[2])];
    for (const [, name, value] of facts.matchAll(/(health|morale) (\d+)/g)) belief[name] = Number(value);
    beliefs.set(id, belief);
  }
  for (const line of ["newly_destroyed", "went_out_of_sight"].flatMap((key) => state[key] ?? [])) {
    beliefs.delete(line.split(" ")[0]);
  }
}

function assertTrue(beliefs, { my_army, enemies }) {
  const regiments = [my_army, ...enemies].flatMap((army) => army.regiments).filter((r) => r.activity !== "destroyed");
  assert.deepEqual(new Set(beliefs.keys()), new Set(regiments.map(({ regiment_id }) => regiment_id)));
  for (const { regiment_id: id, x, y, health, morale, activity } of regiments) {
    const belief = beliefs.get(id);
    if (activity === "fleeing") continue;
    assert.ok(Math.hypot(belief.x - x, belief.y - y) < (activity === "moving" ? 21 : 9), `${id}'s place`);
    for (const [name, value] of Object.entries({ health, morale })) {
      assert.ok(Math.abs(belief[name] - value) < (value < 30 ? 10 : 20), `${id}'s ${name}`);
    }
  }
}

for (const [kind, firstAttack] of [["fought from the start", 1], ["that the enemy opens", 12]]) {
  test(`in a battle ${kind}, brief replies keep the agent right, in under 800 bytes a turn`, async (t) => {
    const program = await serve(t, { clock: "lockstep" });
    const { token } = await pairPlayer(program, 1);
    const red = new Agent(plainClient(`${program.url}/battle`, { authorization: `Bearer ${token}` }));
    const connection = await red.call("connect_to_match");
    // It reads the truth outside red's recorded replies.
    const onlooker = new Agent(plainClient(program.url), token);
    const beliefs = new Map();
    let reply = await red.follow(await red.follow(connection));
    const deployed = red.replies.length;
    while (reply.next.tool && red.replies.length - deployed < 36) {
      const orders = reply.next.arguments.turn >= firstAttack ? await attackTheNearest(onlooker) : [];
      reply = await red.follow(reply, { orders });
      believe(beliefs, reply.state);
      if (reply.next.tool) assertTrue(beliefs, await onlooker.call("get_battle_state"));
    }
    const sizes = red.replies.slice(deployed).map(({ text }) => text.length);
    const mean = sizes.reduce((sum, size) => sum + size) / sizes.length;
    t.diagnostic(`${Math.round(mean)} bytes a reply: ${sizes.join(" ")}`);
    assert.ok(mean < 800);
  });
}

test("a quiet turn is under 300 bytes, and detail summary gives everything again", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const first = await red.call("wait_for_events");
  const quiet = await red.follow(first);
  assert.deepEqual([quiet.events, quiet.state], [[], { time_s: 10 }]);
  assert.ok(red.replies.at(-1).text.length < 300);
  assert.deepEqual((await red.call("wait_for_events", { detail: "summary" })).state, { ...first.state, time_s: 10 });
});

test("accepted orders are counted, a refusal is given whole, and only another call's order is repeated", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const first = await red.call("wait_for_events");
  await red.call("issue_order", { regiment_id: "red-3", kind: "hold" });
  const orders = [march, { regiment_id: "red-9", kind: "hold" }, { ...march, regiment_id: "red-2", y: 0 }];
  const { orders_accepted, results, notes, state } = await red.follow(first, { orders });
  assert.deepEqual([orders_accepted, results.map(({ error }) => error)], [2, ["unknown_regiment"]]);
  assert.match(notes[0], /^red-2: .*in the river/);
  assert.match(state.changed, /^red-1 moving, eta \d+ s; red-2 [^:]*; red-3 holding, order: hold$/);
});

test("several refusals give the same advice once", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const orders = ["red-1", "red-2"].map((id) => ({ regiment_id: id, kind: "attack", target_regiment_id: "red-3" }));
  const { results } = await red.follow(await red.call("wait_for_events"), { orders });
  const cause = "red-3 is yours, and attack needs an enemy.";
  assert.deepEqual(results.map(({ message }) => message), [`${cause} Enemies you know of: blue-1.`, cause]);
});

test("after a lost reply, the same call gives the whole state and the lost events", async (t) => {
  for (const more of [{}, { last_reply: undefined }]) {
    const { red } = await playerOn(t, riverbank);
    const last = await red.call("wait_for_events");
    assert.deepEqual(kindsIn(await red.follow(last, { orders: [ward], ...more })), ["spell"]);
    for (let retry = 0; retry < 2; ++retry) {
      const again = await red.follow(last, more);
      assert.deepEqual([again.turn, kindsIn(again), again.state.mine.length], [2, ["spell"], 3]);
    }
  }
});

test("in real time, last_reply shows that a reply was lost", async (t) => {
  const { red } = await playerOn(t, riverbank, { clock: "realtime", speed: 0.01 });
  const last = await red.call("wait_for_events");
  assert.equal((await red.follow(last, { timeout_s: 0 })).state.mine, undefined);
  assert.equal((await red.follow(last, { timeout_s: 0 })).state.mine.length, 3);
});

test("a reconnect, a new agent on the seat and a rematch each get the whole state", async (t) => {
  const { program, red } = await playerOn(t, riverbank, { repeat: true }, { stdin: "pipe" });
  const isWhole = async (agent) => "mine" in (await agent.call("wait_for_events", { timeout_s: 0 })).state;
  assert.deepEqual([await isWhole(red), await isWhole(red)], [true, false]);
  await red.call("connect_to_match");
  assert.deepEqual([await isWhole(red), await isWhole(red)], [true, false]);

  program.child.stdin.write("code 1\n");
  const relief = await Agent.pair(red.client, (await program.line("pairing_code")).pairing_code);
  assert.deepEqual([await isWhole(relief), await isWhole(relief)], [true, false]);

  await (await attach(program, "dev")).api("match.end");
  await eventually(async () => (await relief.call("get_match_status")).phase === "battle");
  assert.deepEqual([await isWhole(relief), await isWhole(relief)], [true, false]);
});
