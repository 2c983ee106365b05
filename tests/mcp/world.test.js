// A dev's edits to a battle, and match.end.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { attach, seatAgents } from "../support/agent.js";
import { mapFile, offscreen, run, serve, start } from "../support/program.js";
import { Random } from "../support/random.js";
import { regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const drawing = { env: offscreen };
const realTime = { clock: "realtime", speed: 1 };
const wallTimers = /"\w*(left|timeout)_s":[\d.]+/g;
const knights = { seat: 2, unit_type: "knights", x: -20, y: -5 };
const editsIn = ({ events }) => events.filter(({ kind }) => kind === "world_edit").map(({ text }) => text);
const refusalOf = (dev, method, args) => dev.refusal("call_api", { method, args });

async function playtest(t, map = riverbank, flags = {}, options = {}) {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(map), ...turnByTurn, ...flags }, options);
  const [red] = await seatAgents(program);
  return { program, red, dev: await attach(program, "dev") };
}

async function replay(file, ...args) {
  const { code, stdout, stderr } = await run(["replay", file, ...args]);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

test("each edit shows at once, to the dev and to an army that sees it", async (t) => {
  const { dev, red } = await playtest(t);
  const details = (regiment_id) => red.call("get_unit_details", { regiment_id });
  const spawned = await dev.api("world.spawn", { ...knights, y: -10 });
  assert.deepEqual([spawned.regiment_id, spawned.x, spawned.y, spawned.facing], ["blue-3", -20, -10, -90]);
  assert.equal((await details("blue-3")).unit_type, "knights");

  await dev.api("world.move", { regiment_id: "red-1", x: 40, y: -40, facing: 0 });
  await dev.api("world.set", { regiment_id: "red-1", health: 50, morale: 40 });
  const { x, y, facing, health, morale } = await details("red-1");
  assert.deepEqual([x, y, facing, health, morale], [40, -40, 0, 50, 40]);
  assert.equal((await dev.api("world.set", { regiment_id: "red-1", morale: 0 })).activity, "fleeing");
  assert.notEqual((await dev.api("world.set", { regiment_id: "red-1", morale: 80 })).activity, "fleeing");
  await dev.api("world.set", { regiment_id: "red-3", spell_cooldown_s: 7 });
  assert.equal((await details("red-3")).spell_cooldown_s, 7);
  await dev.api("world.remove", { regiment_id: "red-2" });
  assert.equal((await details("red-2")).activity, "destroyed");
  assert.equal(editsIn(await red.call("get_visible_events")).length, 7);

  assert.match((await dev.api("world.spawn", { ...knights, x: -50, y: 0 })).note, /in the river/);
  assert.match((await dev.api("world.spawn", { ...knights, x: 40, y: -40 })).note, /too near another regiment/);
});

test("with two players the world cannot be changed, but the match can be ended", async (t) => {
  const { program, dev, red } = await playtest(t, riverbank, { seats: "agent,agent" });
  const before = await red.call("get_battle_state");
  for (const [method, args] of [
    ["world.spawn", knights],
    ["world.move", { regiment_id: "red-1", facing: 0 }],
    ["world.set", { regiment_id: "red-1", health: 1 }],
    ["world.remove", { regiment_id: "red-1" }],
  ]) {
    assert.equal((await refusalOf(dev, method, args)).error, "forbidden", method);
  }
  assert.equal((await dev.refusal("run_script", { code: "world.remove{regiment_id = 'red-1'}" })).error, "forbidden");
  assert.deepEqual(await red.call("get_battle_state"), before);

  await dev.api("match.end", { winner_seat: 2 });
  const { winner_seats, reason, playtest: marked, replay: file, state_hash } = await program.line("finished");
  assert.deepEqual([winner_seats, reason, marked], [[2], "ended_by_host", true]);
  assert.deepEqual((await red.call("get_match_status")).result.winner_seats, [2]);
  assert.equal((await replay(file, "--verify")).state_hash, state_hash);
  assert.equal((await refusalOf(dev, "match.end")).error, "wrong_phase");
});

test("a bad edit is refused with its cause, and only a good one makes a playtest", async (t) => {
  const { program, dev, red } = await playtest(t);
  for (const [method, args, cause] of [
    ["world.spawn", { ...knights, seat: 3 }, /seat must be from 1 to 2/],
    ["world.spawn", { ...knights, unit_type: "dragon" }, /knights.*not 'dragon'/],
    ["world.spawn", { ...knights, x: 81 }, /x must be/],
    ["world.move", { regiment_id: "red-1" }, /Give x and y, or facing/],
    ["world.move", { regiment_id: "red-1", x: 3 }, /y/],
    ["world.move", { regiment_id: "gold-1", facing: 0 }, /gold-1/],
    ["world.set", { regiment_id: "red-1" }, /at least one of/],
    ["world.set", { regiment_id: "red-1", health: 101 }, /from 0 to 100/],
    ["world.set", { regiment_id: "red-1", spell_cooldown_s: 1 }, /knows no spells/],
    ["world.remove", { regiment_id: "blue-9" }, /blue-9/],
    ["match.end", { winner_seat: 4 }, /winner_seat must be from 1 to 2/],
  ]) {
    assert.match((await refusalOf(dev, method, args)).message, cause);
  }
  assert.equal((await red.call("get_match_status")).playtest, undefined);
  await dev.api("world.remove", { regiment_id: "blue-1" });
  assert.equal((await red.call("get_match_status")).playtest, true);
  assert.match((await refusalOf(dev, "world.set", { regiment_id: "blue-1", health: 9 })).message, /is destroyed/);

  assert.match((await dev.api("world.remove", { regiment_id: "blue-2" })).note, /match is over/);
  const { winner_seats, playtest: marked } = await program.line("finished");
  assert.deepEqual([winner_seats, marked], [[1], true]);
  assert.equal((await refusalOf(dev, "world.spawn", knights)).error, "wrong_phase");
});

test("an army is told nothing of edits that it cannot see", async (t) => {
  const toldAfter = async (edits) => {
    const { dev, red } = await playtest(t, riverbank, {}, drawing);
    // Every army is told that the match has become a playtest, so both matches are made one.
    await dev.api("world.set", { regiment_id: "red-1", health: 90 });
    for (const [method, args] of edits) await dev.api(method, args);
    red.replies = [];
    for (const turn of [1, 2]) {
      for (const tool of ["get_battle_state", "get_overview", "list_units", "get_visible_events"]) await red.call(tool);
      for (const number of [1, 2, 3, 4]) await red.attempt("get_unit_details", { regiment_id: `blue-${number}` });
      await red.call("end_turn", { turn });
    }
    const told = red.replies.map(({ text }) => text.replaceAll(red.token, "").replace(wallTimers, ""));
    return { told, picture: await red.picture({ scale: 0.25 }), edits: editsIn(await dev.call("get_visible_events")) };
  };
  const plain = await toldAfter([]);
  const edited = await toldAfter([
    ["world.spawn", { seat: 2, unit_type: "mage", x: 60, y: 70 }],
    ["world.spawn", { seat: 2, unit_type: "archers", x: 0, y: 72 }],
    ["world.move", { regiment_id: "blue-3", x: 40, y: 72 }],
    ["world.set", { regiment_id: "blue-4", health: 10 }],
    ["world.set", { regiment_id: "blue-3", rallied: true }],
    ["world.remove", { regiment_id: "blue-2" }],
  ]);
  assert.deepEqual([plain.edits.length, edited.edits.length], [1, 7]);
  assert.deepEqual(edited.told, plain.told);
  assert.ok(edited.picture.equals(plain.picture));
});

test("a screenshot shows a spawned regiment", async (t) => {
  const { dev } = await playtest(t, riverbank, {}, drawing);
  await dev.api("world.set", { regiment_id: "red-1", rallied: false });
  const before = await dev.picture({ scale: 0.25 });
  assert.ok(before.equals(await dev.picture({ scale: 0.25 })));
  await dev.api("world.spawn", { ...knights, y: -40 });
  assert.ok(!before.equals(await dev.picture({ scale: 0.25 })));
});

test("edits in deployment carry into the battle", async (t) => {
  const armies = [{ regiments: [{ unit_type: "archers" }] }, { regiments: [{ unit_type: "mage" }] }];
  const { program, dev, red } = await playtest(t, { armies });
  assert.match((await refusalOf(dev, "world.remove", { regiment_id: "red-1" })).message, /Spawn another first/);
  await dev.api("world.spawn", { seat: 1, unit_type: "knights", x: 60, y: 0 });
  await dev.api("world.spawn", { seat: 1, unit_type: "mage", x: -60, y: 0 });
  await dev.api("world.remove", { regiment_id: "red-3" });
  await red.call("deploy_army");
  const { state } = await red.call("end_turn", { turn: 1, detail: "full" });
  const [archers, spawned, removed] = state.my_army.regiments;
  assert.deepEqual([archers.activity, spawned.x, spawned.y, removed.activity], ["idle", 60, 0, "destroyed"]);
  await dev.api("match.end");
  await replay((await program.line("finished")).replay, "--verify");
});

test("a bot commands what is spawned for it, and turns from what is removed", async (t) => {
  const armies = [{ regiments: [regiment("spearmen", 0, -20)] }, { regiments: [regiment("spearmen", 0, 20, -90)] }];
  const { dev } = await playtest(t, { armies }, { seats: "bot:idle,bot", ...realTime, speed: 0.25 });
  const targetOf = async (regiment_id) => {
    await dev.api("match.step", { seconds: 3 });
    return (await dev.call("get_unit_details", { regiment_id })).order?.target_regiment_id;
  };
  await dev.api("match.pause");
  await dev.api("world.spawn", { seat: 1, unit_type: "archers", x: 30, y: -25 });
  await dev.api("world.spawn", { seat: 2, unit_type: "swordsmen", x: 30, y: -5 });
  assert.equal(await targetOf("blue-2"), "red-2");
  await dev.api("world.remove", { regiment_id: "red-2" });
  assert.equal(await targetOf("blue-2"), "red-1");
});

/** Makes edits of every kind in the middle of a fight. Some of them are refused. */
async function editAtRandom(dev, random, seats) {
  const { units } = await dev.call("list_units", { owner: "all" });
  const { regiment_id, x, y } = random.pick(units.filter(({ activity }) => activity !== "destroyed"));
  const near = { x: Math.round(x * 0.8) + random.between(-9, 9), y: Math.round(y * 0.8) + random.between(-9, 9) };
  const unit_type = random.pick(["mage", "archers", "knights"]);
  const [method, args] = random.pick([
    ["world.spawn", { seat: random.between(1, seats), unit_type, ...near }],
    ["world.move", { regiment_id: random.pick(units).regiment_id, ...near }],
    ["world.set", { regiment_id, health: random.pick([1, 50, 100]), morale: random.pick([0, 5, 100]) }],
    ["world.remove", { regiment_id }],
  ]);
  await dev.attempt("call_api", { method, args });
}

test("a much edited match verifies, tells each seat's state, and plays on to the same end", async (t) => {
  const program = await serve(t, { seats: "bot,bot:rush,bot:rush", ...realTime });
  const [dev, random] = [await attach(program, "dev"), new Random(1)];
  await dev.api("match.pause");
  for (let round = 0; round < 15; round++) {
    for (let edit = 0; edit < 3; edit++) await editAtRandom(dev, random, 3);
    await dev.api("match.step", { ticks: random.between(1, 15) });
  }
  const told = await Promise.all([1, 2, 3].map((seat) => dev.call("get_battle_state", { seat })));
  const at = String(told[0].time_s);
  await dev.api("match.step", { seconds: 5 });
  await dev.api("match.end");
  const { replay: file, state_hash } = await program.line("finished");
  await program.stop();

  const records = gunzipSync(readFileSync(file)).toString().trimEnd().split("\n").map((line) => JSON.parse(line));
  const edits = records.filter(({ action }) => action === "edit").map(({ edit }) => edit);
  assert.deepEqual([...new Set(edits)].sort(), ["move", "remove", "set", "spawn"]);
  assert.equal(records.filter(({ kind }) => kind === "world_edit").length, edits.length);
  assert.equal((await replay(file, "--verify")).state_hash, state_hash);
  for (const [index, state] of told.entries()) {
    assert.deepEqual(await replay(file, "--state", "--at", at, "--view", String(index + 1)), state);
  }

  const branch = await start(t, ["serve", "--from", file, "--at", at, "--clock", "realtime", "--speed", "0.25"]);
  const second = await attach(branch, "dev");
  const { time_s } = await second.api("match.pause");
  assert.equal((await second.call("get_match_status")).playtest, true);
  await second.api("match.step", { ticks: Math.round((Number(at) + 5 - time_s) * 10) });
  await second.api("match.end");
  assert.equal((await branch.line("finished")).state_hash, state_hash);
});
