// `sandtable replay FILE --report`, checked against what the replay's own frames say happened.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile, Program, root, run, serve, temporaryFolder } from "../support/program.js";
import { regiment, turnByTurn } from "../support/scenarios.js";

const sample = (name) => join(root, `tests/samples/replay-${name}.jsonl.gz`);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const total = (damage) => sum(Object.values(damage));
const armies = (...lists) => ({ armies: lists.map((regiments) => ({ regiments })) });
const attack = (regiment_id, target, reason) => ({ regiment_id, kind: "attack", target_regiment_id: target, reason });
const hold = (regiment_id) => ({ regiment_id, kind: "hold" });

function assertNear(actual, wanted, tolerance, what) {
  assert.ok(Math.abs(actual - wanted) <= tolerance, `${what}: ${actual} is not within ${tolerance} of ${wanted}`);
}

async function reportOf(file) {
  const { code, stdout, stderr } = await run(["replay", file, "--report"], { env: { DISPLAY: undefined } });
  assert.equal(code, 0, stderr);
  assert.equal(stdout.trimEnd().split("\n").length, 1);
  return JSON.parse(stdout);
}

async function botMatch(...flags) {
  const quickly = ["--speed", "max", "--exit-when-done", "--json", "--port", "0", "--data-dir", temporaryFolder()];
  const program = new Program(["serve", ...flags, ...quickly]);
  const { code, stderr } = await program.ended();
  assert.equal(code, 0, stderr);
  return program.lines.at(-1).replay;
}

async function replayOf(program) {
  await program.stop();
  const folder = join(program.dataDir, "replays");
  return join(folder, readdirSync(folder)[0]);
}

/** Plays Ada against Bob in lockstep. Each script gives a turn's arguments. Returns the replay's file. */
async function scriptedMatch(t, flags, scripts, turns = 60) {
  const program = await serve(t, { seats: "agent,agent", ...turnByTurn, ...flags });
  const agents = [];
  for (const name of ["Ada", "Bob"])
    agents.push(await Agent.pair(plainClient(program.url), program.code(agents.length + 1), name));
  for (let turn = 1; turn <= turns; turn++) {
    const play = async (agent, seat) => agent.call("end_turn", { turn, ...(await scripts[seat](turn, agent)) });
    if ((await Promise.all(agents.map(play)))[0].status === "finished") break;
  }
  return replayOf(program);
}

const once = (args) => (turn) => (turn === 1 ? args : {});
const always = (...orders) => () => ({ orders });
const bobAttacks = once({ orders: [attack("blue-1", "red-1", "Go")] });
const bobHolds = always(hold("blue-1"));

/** Each regiment's last health (in thousandths) and soldiers on the field, and its activity at the end. */
function recordedRegiments(file) {
  const regiments = {};
  for (const line of gunzipSync(readFileSync(file)).toString().trimEnd().split("\n")) {
    for (const army of Object.values(JSON.parse(line).state?.armies ?? {})) {
      for (const [id, { health, models, activity }] of Object.entries(army.regiments ?? {})) {
        const known = (regiments[id] ??= {});
        known.activity = activity ?? known.activity;
        if (known.activity === "destroyed") continue;
        Object.assign(known, { health: health ?? known.health, models: models ?? known.models });
      }
    }
  }
  return regiments;
}

/** For a battle whose regiments all start at full health. */
function assertDamageAddsUp(report, file) {
  const recorded = recordedRegiments(file);
  assert.deepEqual(report.regiments.map(({ regiment_id }) => regiment_id), Object.keys(recorded));
  for (const each of report.regiments) {
    const { activity, health, models } = recorded[each.regiment_id];
    const left = each.health_at_start - total(each.taken) + each.health_mended;
    const lastSeen = (each.health_at_start * health) / 1000;
    assertNear(left, each.health_left, 0.5, each.regiment_id);
    if (activity === "destroyed") {
      // The blow that ended it fell after its last frame on the field.
      assert.ok(left <= lastSeen + 0.8 && left >= lastSeen - 20, `${each.regiment_id} left with ${left}`);
      assert.equal(each.killed + each.fled, each.soldiers);
      assertNear(each.fled, models - 0.5, 1.5, `${each.regiment_id}'s runaways`);
    } else {
      assertNear(left, lastSeen, 0.8, each.regiment_id);
      assert.deepEqual([each.killed, each.fled], [each.soldiers - models, activity === "fleeing" ? models : 0]);
    }
  }
  const causes = new Set(report.regiments.flatMap(({ dealt, taken }) => Object.keys({ ...dealt, ...taken })));
  for (const cause of causes) {
    const ofAll = (side) => sum(report.regiments.map((each) => each[side][cause] ?? 0));
    assertNear(ofAll("dealt"), ofAll("taken"), 0.1 * report.regiments.length, cause);
  }
  return [...causes].sort();
}

function assertPointsAreSound({ turning_points: points, chances }) {
  assert.ok(points.length >= 3 && points.length <= 5, `${points.length} turning points`);
  const times = points.map(({ time_s }) => time_s);
  assert.deepEqual(times, [...times].sort((a, b) => a - b));
  assert.equal(new Set(points.map(({ text }) => text)).size, points.length);
  for (const { time_s, play_from_s, ordered_at_s, text } of points) {
    assert.ok(play_from_s >= 0 && play_from_s <= time_s && time_s <= chances.at(-1).time_s, text);
    assert.ok((ordered_at_s ?? 0) <= time_s, text);
    assert.doesNotMatch(text, /(red|blue|gold|violet)-\d|_/);
  }
}

function blunderOf(report) {
  const blunders = report.turning_points.filter(({ blunder }) => blunder);
  assert.ok(blunders.length > 0, JSON.stringify(report.turning_points));
  return blunders[0];
}

test("in a battle of four, damage adds up, the best regiment dealt most, and one point is decisive", async () => {
  const file = await botMatch("--seats", "bot:tactician,bot:tactician,bot:rush,bot:random", "--seed", "5");
  const report = await reportOf(file);
  assert.deepEqual(assertDamageAddsUp(report, file), ["arrows", "charge", "fireball", "flank", "front", "rear"]);
  assertPointsAreSound(report);
  const dealt = Object.fromEntries(report.regiments.map((each) => [each.regiment_id, total(each.dealt)]));
  assert.equal(dealt[report.best_regiment], Math.max(...Object.values(dealt)));
  assert.ok(report.regiments.some(({ fate, fled }) => fate === "routed" && fled > 0));
  assert.equal(report.turning_points.filter(({ decisive }) => decisive).length, 1);
  const outcomes = [1, 2, 3, 4].map((seat) => Number(report.winner_seats.includes(seat)));
  assert.deepEqual(report.chances.at(-1).by_seat, outcomes);
  assert.ok(report.headlines.length > 0);
});

test("a lead that the winner lost again is not what decided the battle", async () => {
  const file = await botMatch("--seats", "bot,bot@knights+archers+spearmen", "--map", "random", "--seed", "3");
  const { winner_seats, chances, turning_points } = await reportOf(file);
  const winnersChance = ({ by_seat }) => by_seat[winner_seats[0] - 1];
  const firstLead = chances.find((each) => winnersChance(each) > 0.75);
  const lastBehind = chances.findLast((each) => winnersChance(each) < 0.45);
  assert.ok(firstLead.time_s < lastBehind.time_s, "the winner led, and then fell behind");
  const firstBehind = chances.find((each) => each.time_s > firstLead.time_s && winnersChance(each) < 0.45);
  assert.ok(turning_points.find(({ decisive }) => decisive).time_s > firstBehind.time_s);
});

test("mending counts only up to full health, and a spell only for the health that its target had", async (t) => {
  const rules = join(temporaryFolder(), "rules.json");
  const spells = { fireball: { health: -500 }, mend: { health: 100, cooldown_s: 5 } };
  writeFileSync(rules, JSON.stringify({ spells }));
  const map = armies(
    [regiment("spearmen", 0, -15), regiment("mage", 12, -15), regiment("mage", -12, -15)],
    [regiment("archers", 0, 12, -90)],
  );
  const orders = [
    hold("red-1"),
    { regiment_id: "red-2", kind: "cast", spell: "mend", target_regiment_id: "red-1", repeat: true },
    { regiment_id: "red-3", kind: "cast", spell: "fireball", target_regiment_id: "blue-1", not_before_s: 25 },
  ];
  const file = await scriptedMatch(t, { map: mapFile(map), rules }, [once({ orders }), bobAttacks]);
  const [spearmen, , mage, archers] = (await reportOf(file)).regiments;
  assert.ok(spearmen.taken.arrows > 0);
  assertNear(spearmen.health_mended, spearmen.taken.arrows - (240 - spearmen.health_left), 0.2, "mending");
  assert.ok(spearmen.health_mended > 0 && spearmen.health_mended < 100);
  assert.deepEqual([mage.dealt, mage.routs], [{ fireball: 180 }, 1]);
  assert.deepEqual(archers.taken, { fireball: 180 });
  assert.deepEqual([archers.fate, archers.killed, archers.fled], ["wiped out", 18, 0]);
});

test("a charge into braced spears is a blunder, with its order and its reason as they were written", async (t) => {
  const reason = 'Ride them down! {0} %s "<b>';
  const map = armies([regiment("light_cavalry", 0, -30)], [regiment("spearmen", 0, 10, -90)]);
  const file = await scriptedMatch(t, { map: mapFile(map) }, [
    once({ orders: [attack("red-1", "blue-1", reason)], plan: "Win" }),
    bobHolds,
  ]);
  const report = await reportOf(file);
  assert.match(report.verdict, /^Bob \(blue\) wins after \d\d:\d\d: the last army standing\.$/);
  assertPointsAreSound(report);
  const blunder = blunderOf(report);
  assert.match(blunder.text, /^Ada's light cavalry charged straight into the braced spears of Bob's spearmen/);
  assert.deepEqual(
    [blunder.seat, blunder.order, blunder.ordered_at_s, blunder.reason, blunder.reason_is_plan],
    [1, "Ada's light cavalry: attack Bob's spearmen", 0, reason, false],
  );
  assert.ok(blunder.swing < 0);
});

test("a lone attack into a held ford is a blunder, and the plan of the time stands in for a reason", async (t) => {
  const points = [{ x: -80, y: 0 }, { x: 80, y: 0 }];
  const map = mapFile({
    terrain: [{ kind: "river", width: 8, points, fords: [{ x: 0, y: 0, width: 12 }] }],
    ...armies([regiment("spearmen", 0, -20)], [regiment("great_weapons", 0, 6, -90)]),
  });
  const orders = [attack("red-1", "blue-1")];
  const ada = (turn) => (turn === 1 ? { orders, plan: "Force the ford" } : { plan: "Pray" });
  const blunder = blunderOf(await reportOf(await scriptedMatch(t, { map }, [ada, bobHolds])));
  assert.match(blunder.text, /^Ada's spearmen waded alone into a ford held by Bob's great weapons/);
  assert.deepEqual([blunder.reason, blunder.reason_is_plan], ["Force the ford", true]);
});

test("a march across the enemy's front is a blunder", async (t) => {
  const map = armies([regiment("archers", -10, 0, 0)], [regiment("knights", 5, 28, -90)]);
  const march = { regiment_id: "red-1", kind: "move", x: 60, y: 0, reason: "To the east" };
  const file = await scriptedMatch(t, { map: mapFile(map) }, [once({ orders: [march] }), bobAttacks]);
  const blunder = blunderOf(await reportOf(file));
  assert.match(blunder.text, /^Ada's archers marched with an open flank, let Bob's knights strike it/);
  assert.deepEqual([blunder.order, blunder.reason], ["Ada's archers: move to (60, 0)", "To the east"]);
});

test("silence is a blunder if it loses a regiment, and standing to be beaten is none", async (t) => {
  const map = mapFile(armies([regiment("spearmen", 0, -10)], [regiment("great_weapons", 0, 10, -90)]));
  const silent = await reportOf(await scriptedMatch(t, { map }, [() => ({}), bobHolds]));
  assert.match(blunderOf(silent).text, /^Ada gave no order for \d+ s, so/);

  const beaten = await reportOf(await scriptedMatch(t, { map }, [always(hold("red-1")), bobAttacks]));
  assert.deepEqual(beaten.turning_points.filter(({ blunder }) => blunder), []);
  const decisive = beaten.turning_points.find((point) => point.decisive);
  assert.deepEqual([decisive.seat, decisive.reason], [2, "Go"]);
});

test("an unfinished match with no fighting has no winner, turning point or best regiment", async (t) => {
  const map = mapFile(armies([regiment("knights", 0, -60)], [regiment("spearmen", 0, 60)]));
  const report = await reportOf(await scriptedMatch(t, { map }, [() => ({}), () => ({})], 2));
  assert.equal(report.verdict, "The match is unfinished after 00:20.");
  assert.deepEqual([report.winner_seats, report.turning_points, report.best_regiment], [[], [], null]);
  assert.deepEqual(report.regiments.map(({ fate, taken }) => [fate, taken]), [["standing", {}], ["standing", {}]]);
});

test("HexWar tells of a run of like actions as one, with the first one's reason, and has no regiments", async (t) => {
  const program = await serve(t, { game: "hexwar", seats: "agent,bot:rush", ...turnByTurn });
  const ada = await Agent.pair(plainClient(program.url), program.code(1), "Ada");
  for (let tick = 1; tick <= 25; tick++) {
    const hex = (await ada.call("get_hexwar_state")).legal_targets.expand.at(-1);
    const rests = !hex || (tick >= 7 && tick <= 12);
    const action = rests ? { action: "rally" } : { action: "expand", target_q: hex.q, target_r: hex.r };
    await ada.call("submit_hexwar_action", { ...action, reason: `Move ${tick}` });
  }
  const report = await reportOf(await replayOf(program));
  assert.match(report.verdict, /^Blue \(rush bot\) wins after 25 ticks: the most hexes, \d+ to \d+\.$/);
  assert.deepEqual([report.regiments, report.best_regiment], [[], null]);
  assertPointsAreSound(report);
  const { text, order, reason, play_from_s } = report.turning_points.find(({ decisive }) => decisive);
  assert.match(text, /^Ada only rallied for 6 ticks in a row/);
  assert.deepEqual([order, reason, play_from_s], ["Ada: rally", "Move 7", 18]);
});

test("old replays have reports, and one with no blows says so", async () => {
  for (const name of ["format-1-blows", "format-1-hexwar", "format-2"]) {
    const report = await reportOf(sample(name));
    assert.deepEqual(report.notes, [], name);
    assertPointsAreSound(report);
  }
  const report = await reportOf(sample("format-1"));
  assertPointsAreSound(report);
  assert.match(report.notes.join(), /did not record blows/);
  assert.ok(report.regiments.every(({ dealt, taken }) => dealt === null && taken === null));
  assert.ok(report.regiments.some(({ killed }) => killed > 0));
  assert.equal(report.best_regiment, null);
});

test("a replay that is cut short has a report of what is left", async () => {
  const bytes = readFileSync(sample("format-1-blows"));
  const cut = join(temporaryFolder(), "cut.jsonl.gz");
  writeFileSync(cut, bytes.subarray(0, bytes.length * 0.7));
  const report = await reportOf(cut);
  assert.match(report.verdict, /unfinished/);
  assert.match(report.notes.join(), /cut short/);
  assert.ok(report.regiments.some(({ taken }) => total(taken) > 0));
});
