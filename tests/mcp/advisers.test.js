// What observers, devs and co-commanders read and do.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { attach, deployAgents } from "../support/agent.js";
import { mapFile, run, serve } from "../support/program.js";
import { battleOn, riverbank } from "../support/scenarios.js";
import { play } from "../window/skirmish.js";

const idsOf = ({ units }) => units.map(({ regiment_id }) => regiment_id);
const textsOf = ({ events }, kind) => events.filter((event) => event.kind === kind).map(({ text }) => text);

test("the overview counts by type what the role sees", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const overview = await red.call("get_overview");
  assert.deepEqual([overview.role, overview.phase, overview.time_s, overview.seat], ["player", "battle", 0, 1]);
  assert.deepEqual(Object.keys(overview.forces).sort(), ["light_cavalry", "mage", "spearmen"]);
  assert.deepEqual(overview.forces.mage, { regiments: 1, models: 6, health: 100, ids: ["red-3"] });
  assert.deepEqual(overview.casters.map(({ regiment_id: id, spell_cooldown_s: wait }) => [id, wait]), [["red-3", 0]]);
  assert.deepEqual([Object.keys(overview.enemies_in_sight), overview.enemies_never_seen], [["swordsmen"], 1]);

  const observer = await attach(program, "observer");
  const { armies } = await observer.call("get_overview");
  assert.deepEqual(Object.keys(armies[0].forces).sort(), ["knights", "swordsmen"]);
  assert.deepEqual((await observer.call("get_overview", { seat: 1 })).enemies_in_sight, overview.enemies_in_sight);
});

test("list_units filters by owner, type and number, through the fog of the seat named", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const dev = await attach(program, "dev");
  for (const [agent, args, ids] of [
    [red, {}, ["red-1", "red-2", "red-3", "blue-1"]],
    [red, { owner: "enemy" }, ["blue-1"]],
    [red, { types: "Mage, light cavalry" }, ["red-2", "red-3"]],
    [red, { types: '["knights"]' }, []],
    [red, { owner: "me", limit: 2 }, ["red-1", "red-2"]],
    [dev, { owner: "enemy" }, ["blue-1", "blue-2"]],
    [dev, { owner: "enemy", seat: 1 }, ["blue-1"]],
    [dev, { owner: "me", seat: 2 }, ["blue-1", "blue-2"]],
  ]) {
    assert.deepEqual(idsOf(await agent.call("list_units", args)), ids, JSON.stringify(args));
  }
  assert.equal((await red.call("list_units", { limit: 1 })).total, 4);
  assert.match((await red.refusal("list_units", { types: ["dragon"] })).message, /spearmen.*not 'dragon'/);
  assert.match((await dev.refusal("list_units", { seat: 3 })).message, /1 to 2/);
  assert.deepEqual(await dev.call("get_battle_state", { seat: 1 }), await red.call("get_battle_state"));
});

test("a dev commands the army of the regiment that it names, and is asked for a seat if in doubt", async (t) => {
  const { program, blue } = await battleOn(t, riverbank, { seats: "agent,agent" });
  const dev = await attach(program, "dev");
  await dev.api("attack_move", { regiment_id: "blue-2", x: 0, y: 40 });
  const { order } = await blue.call("get_unit_details", { regiment_id: "blue-2" });
  assert.deepEqual([order.kind, order.engage, order.y], ["move", true, 40]);
  for (const [tool, args] of [["get_my_army"], ["end_turn", { turn: 1 }], ["list_units", { owner: "me" }]]) {
    assert.match((await dev.refusal(tool, args)).message, /seat/);
  }
});

test("a co-commander keeps to the order limit, and is never told to end the human's turn", async (t) => {
  const { program } = await play(t, "human,bot:idle", mapFile(riverbank));
  const coach = await attach(program, "co_commander");
  const orders = Array(21).fill({ regiment_id: "red-1", kind: "hold" });
  const { results, next } = await coach.call("issue_orders", { orders });
  assert.deepEqual(results.slice(19).map(({ error }) => error), [undefined, "rate_limited"]);
  assert.equal(next.tool, "wait_for_events");
  assert.equal((await coach.call("get_match_status")).participants[0].kind, "human");
});

test("a dev pauses, steps by exact amounts, and sets the speed", async (t) => {
  const { program } = await battleOn(t, riverbank, { seats: "bot:idle,bot:idle", clock: "realtime", speed: 1 });
  const dev = await attach(program, "dev");
  const { time_s: start } = await dev.api("match.pause");
  const since = ({ time_s }) => Math.round((time_s - start) * 10);
  assert.equal(since(await dev.api("match.step")), 1);
  assert.equal(since(await dev.api("match.step", { seconds: 30.5 })), 306);
  assert.equal(since(await dev.call("wait_for_events", { timeout_s: 0.3 }).then(({ state }) => state)), 306);
  assert.match((await dev.refusal("call_api", { method: "match.set_speed", args: { speed: 0 } })).message, /max or/);
  assert.equal((await dev.api("match.set_speed", { speed: "max" })).paused, true);
  await dev.api("match.resume");
  assert.equal((await program.line("finished")).seconds, 600);
});

test("drawings and buttons are bounded, replaced by id, and cleared only by their owner", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const dev = await attach(program, "dev");
  for (const [add, args, remove, most] of [
    ["canvas.circle", { x: 0, y: 0 }, "canvas.clear", 64],
    ["ui.button", { label: "Advice" }, "ui.remove", 6],
  ]) {
    await dev.api(add, { ...args, id: "theirs" });
    const ids = new Set();
    while (ids.size < most) ids.add((await red.api(add, args)).id);
    assert.match((await red.refusal("call_api", { method: add, args })).message, new RegExp(`${most}.*${remove}`));
    const [first] = ids;
    assert.equal((await red.api(add, { ...args, id: first })).id, first);
    await red.refusal("call_api", { method: remove, args: { id: "theirs" } });
    assert.deepEqual(await red.api(remove, { id: first }), { removed: 1 });
    assert.deepEqual(await red.api(remove), { removed: most - 1 });
    assert.deepEqual(await dev.api(remove), { removed: 1 });
  }
});

test("mistakes in a call to the API or the screen are forgiven, or refused with the remedy", async (t) => {
  const { red } = await battleOn(t, riverbank);
  await red.call("call_api", { method: "Canvas.Path", args: '{"points": [[0, 0], ["5", 5]], "color": "#00ff88"}' });
  for (const [tool, args, remedy] of [
    ["call_api", { method: "canvas.circel" }, /Did you mean canvas\.circle/],
    ["call_api", { method: "canvas.circle", args: { x: 1 } }, /y is missing.*canvas\.circle\{x: number, y: number/],
    ["call_api", { method: "canvas.circle", args: { x: 1, y: 1, color: "-00001" } }, /#RRGGBB/],
    ["call_api", { method: "canvas.path", args: { points: [{ x: 0, y: 0 }, { x: 99, y: 0 }] } }, /Point 2: x must be/],
    ["call_api", { method: "canvas.clear", args: [1] }, /args must be an object/],
    ["show_toast", { text: "é".repeat(241) }, /240 characters/],
    ["say", { regiment_id: "blue-1", text: "We give up" }, /red-1/],
    ["ask_player", { question: "Well?", options: ["Yes"] }, /2 to 6 entries, not 1/],
    ["ask_player", { question: "Well?", options: ["Yes", { text: "No" }] }, /options must be a string/],
    ["ask_player", { question: "Well?", options: ["Yes", "No"] }, /no window/],
    ["take_screenshot", { scale: 2 }, /from 0.1 to 1/],
  ]) {
    assert.match((await red.refusal(tool, args)).message, remedy);
  }
  assert.match((await red.call("show_toast", { text: "é".repeat(240) })).note, /no window/);
  assert.equal((await red.call("search_api", { query: "draw an arrow" })).methods[0].name, "canvas.path");
});

test("chat reaches everyone or one army, and is limited", async (t) => {
  const { program, red, blue } = await battleOn(t, riverbank, { seats: "agent,agent" });
  const observer = await attach(program, "observer");
  await red.api("chat.send", { text: "Good luck" });
  await red.api("chat.send", { text: `Flank them\n${red.token}`, to: "army" });
  const [open, aside] = ["agent (red) says: Good luck", "agent (red) says to red's side: Flank them ***"];
  assert.deepEqual(textsOf(await blue.call("get_visible_events"), "chat"), [open]);
  assert.deepEqual(textsOf(await observer.call("get_visible_events"), "chat"), [open, aside]);

  const flood = Array.from({ length: 40 }, () => red.attempt("call_api", { method: "chat.send", args: { text: "!" } }));
  const refusals = (await Promise.all(flood)).filter(({ isError }) => isError).map(({ text }) => JSON.parse(text));
  assert.ok(refusals.length > 0 && refusals.every((each) => each.error === "rate_limited" && each.retry_after_s > 0));
});

test("an agent's own chat does not end its wait, and another's does, with the sender", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle", clock: "lockstep" });
  await deployAgents(program);
  const [one, other] = [await attach(program, "dev", "Ann"), await attach(program, "observer", "Otto")];
  await Promise.all([one, other].map((agent) => agent.call("get_visible_events")));
  await one.api("chat.send", { text: "Mine", to: "army" });
  const waiting = one.call("wait_for_events", { timeout_s: 25 });
  const { events } = await other.call("wait_for_events", { timeout_s: 25 });
  assert.equal(events.at(-1).from, "Ann (dev)");
  await one.api("match.end");
  assert.equal((await waiting).status, "finished");
});

test("the replay records who was attached and their calls, which no player is told of", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  const before = await red.call("get_visible_events");
  const dev = await attach(program, "dev", "Tess");
  const observer = await attach(program, "observer", "Otto");
  assert.deepEqual(await red.call("get_visible_events"), before);
  assert.deepEqual(textsOf(await observer.call("get_visible_events"), "attached"), [
    "Tess joins as dev",
    "Otto joins as observer",
  ]);
  await dev.call("show_toast", { text: `Mine is ${dev.token}, and theirs ${program.ready.rooms[0].observer_code}` });
  await dev.api("match.end");

  const { replay } = await program.line("finished");
  await program.stop();
  const text = gunzipSync(readFileSync(replay)).toString();
  assert.doesNotMatch(text, /st_[0-9a-z]{16}|WH-/);
  const lines = text.trimEnd().split("\n").map((line) => JSON.parse(line));
  const { attached } = lines.findLast(({ type }) => type === "status");
  assert.deepEqual(attached.map(({ name, role }) => [name, role]), [["Tess", "dev"], ["Otto", "observer"]]);
  const calls = lines.filter((line) => line.type === "call" && line.attached === attached[0].id);
  assert.deepEqual(calls.map(({ tool }) => tool), ["connect_to_match", "show_toast", "call_api"]);
  assert.equal((await run(["replay", replay, "--verify"])).code, 0);
});
