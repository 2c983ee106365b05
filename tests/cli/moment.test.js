// `--from` with `--map`, `--rules` or `--seed`: a new match that starts as a moment of a replay stands.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { seatAgents } from "../support/agent.js";
import { mapFile, root, run, serve, temporaryFolder } from "../support/program.js";
import { regiment } from "../support/scenarios.js";

const sample = (name) => join(root, `tests/samples/${name}.jsonl.gz`);
const quickly = ["--speed", "max", "--exit-when-done", "--json", "--port", "0"];
const move = (x, y) => ({ kind: "move", x, y });
const hidden = { last_seen: [{ by: "red", x: 30, y: 30, seconds_ago: 5 }] };

/** Red's mage wards red-1 at 3 s. Blue-1 rides out of sight, and nobody sees blue-3, which arrives at 2 s. */
const skirmish = {
  name: "Skirmish",
  time_limit_s: 30,
  rules: { units: { pikemen: { like: "spearmen" } } },
  goals: [{ kind: "survive", seat: 1, seconds: 25 }],
  armies: [
    {
      regiments: [
        { ...regiment("pikemen", 0, -30), spells: [{ spell: "haste", seconds_left: 14 }] },
        {
          ...regiment("mage", 10, -30),
          order: { kind: "cast", spell: "ward", target_regiment_id: "red-1" },
          queued: [{ kind: "cast", spell: "mend", target_regiment_id: "red-1", not_before_s: 20 }],
        },
        { ...regiment("swordsmen", -70, -70), order: { kind: "attack", target_regiment_id: "blue-4" } },
      ],
    },
    {
      stance: "keep_orders",
      regiments: [
        { ...regiment("light_cavalry", 0, 25), order: move(0, 75) },
        regiment("archers", -40, 15),
        { ...regiment("knights", 70, 70), arrives_at_s: 2 },
        { unit_type: "archers", health: 0, ...hidden },
      ],
    },
  ],
};

async function play(...args) {
  const { code, stdout, stderr } = await run(["serve", ...args, ...quickly, "--data-dir", temporaryFolder()]);
  assert.equal(code, 0, stderr);
  const finished = stdout.trimEnd().split("\n").map(JSON.parse).filter(({ event }) => event === "finished");
  return { ...finished[0], finished, stderr };
}

async function read(file, ...args) {
  const { code, stdout, stderr } = await run(["replay", file, ...args]);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

const stateOf = (file, at, seat = 1) => read(file, "--state", "--at", String(at), "--view", String(seat));
const headerOf = (file) => JSON.parse(gunzipSync(readFileSync(file)).toString().split("\n", 1)[0]);
const idle = ["--seats", "bot:idle,bot:idle"];
const recorded = play("--map", mapFile(skirmish), "--seed", "4", ...idle);
const fromTheMoment = async (...args) => play("--from", (await recorded).replay, "--at", "10", ...args);

test("each army is told at the start what it was told at the moment, on a clock that starts at 0", async () => {
  const { replay } = await recorded;
  const again = await fromTheMoment("--seed", "4");
  assert.match(again.stderr, /as the replay stands at 10 s\. Its clock starts at 0\./);
  assert.deepEqual([again.reason, again.seconds], ["goal_reached", 15]);
  assert.equal((await read(again.replay, "--verify")).state_hash, again.state_hash);

  const [then, now] = await Promise.all([stateOf(replay, 10), stateOf(again.replay, 0)]);
  const [enemy] = then.enemies;
  assert.deepEqual(enemy.last_known.map(({ regiment_id }) => regiment_id), ["blue-1", "blue-4"]);
  const last_known = enemy.last_known.map((last) => ({ ...last, seen_at_s: +(last.seen_at_s - 10).toFixed(1) }));
  assert.deepEqual(now.enemies, [{ ...enemy, last_known }]);
  // Red does not know that blue-4 is lost, and marches on.
  assert.equal(now.my_army.regiments[2].order.target_regiment_id, "blue-4");

  const { format, setup } = headerOf(again.replay);
  assert.deepEqual([format, setup.map.time_limit_s, setup.map.armies[1].stance], [3, 20, "keep_orders"]);
  assert.deepEqual(setup.map.armies[0].regiments[0].spells, [
    { spell: "haste", seconds_left: 4 },
    { spell: "ward", seconds_left: 33 },
  ]);
});

test("on another map a regiment leaves the river, and an enemy that woods now hide is remembered", async () => {
  const river = { kind: "river", width: 6, points: [{ x: -80, y: -30 }, { x: 4, y: -30 }] };
  const map = mapFile({ name: "Wet", terrain: [river, { kind: "woods", x: -30, y: 5, radius: 14 }] });
  const { replay, stderr } = await fromTheMoment("--map", map);
  assert.match(stderr, /red-1 at \(0, -30\) is in the river on the new map, so it starts at \(0, -3[45]\)/);
  assert.doesNotMatch(stderr, /rules/);
  const { enemies: [enemy] } = await stateOf(replay, 0);
  assert.deepEqual(enemy.last_known[1], { regiment_id: "blue-2", unit_type: "archers", x: -40, y: 15, seen_at_s: 0 });
  const { seed, setup } = headerOf(replay);
  assert.deepEqual([String(seed), setup.map.name, setup.map.goals[0].seconds], ["4", "Wet at 00:10", 15]);
});

test("a map's own goals replace the replay's, less the time played", async () => {
  const map = mapFile({ goals: [{ kind: "survive", seat: 2, seconds: 12 }] });
  const { winner_seats, seconds } = await fromTheMoment("--map", map);
  assert.deepEqual([winner_seats, seconds], [[2], 2]);
});

test("other rules apply, keep a type that they lack, and drop what they do not allow", async () => {
  const units = { light_cavalry: { speed: 1 }, mage: { spells: ["ward"] } };
  const rules = { units, spells: { haste: { duration_s: 0 } } };
  const { replay, stderr } = await fromTheMoment("--rules", mapFile(rules));
  assert.match(stderr, /light_cavalry\.speed from [\d.]+ to 1\b/);
  for (const words of [/lack pikemen/, /red-2 loses its order to cast mend/, /red-1 loses its haste/]) {
    assert.match(stderr, words);
  }
  const [start, later] = await Promise.all([0, 5].map((at) => stateOf(replay, at, 2)));
  const ridden = later.my_army.regiments[0].y - start.my_army.regiments[0].y;
  assert.ok(Math.abs(ridden - 5) < 0.5, `it rode ${ridden} m`);
});

test("rooms play the moment with one seed after another, and a replay of an earlier version serves", async () => {
  const moment = ["--from", sample("replay-format-1"), "--at", "20", "--seats", "bot:rush,bot:rush,bot:rush"];
  const { finished } = await play(...moment, "--seed", "8", "--rooms", "2");
  assert.deepEqual(finished.map(({ seed }) => seed).sort(), [8, 9]);
  assert.notEqual(finished[0].state_hash, finished[1].state_hash);
  const [first, second] = finished.map(({ replay }) => headerOf(replay).setup.map);
  assert.deepEqual(first, second);
  // The ward was cast at 3 s, and lasts 40.
  assert.deepEqual(first.armies[0].regiments[0].spells, [{ spell: "ward", seconds_left: 23 }]);
});

test("a defending bot gets back the regiments to which it had given orders without end", async () => {
  const toldToHold = { ...regiment("spearmen", 20, 70), order: { kind: "hold" } };
  const guard = { stance: "defend", regiments: [regiment("archers", 0, 70), toldToHold] };
  const map = mapFile({ time_limit_s: 5, armies: [{ regiments: [regiment("mage", 0, -70)] }, guard] });
  const { replay } = await play("--map", map, "--seats", "bot:idle,bot");
  const { setup } = headerOf((await play("--from", replay, "--at", "3", "--seed", "1")).replay);
  assert.deepEqual(setup.map.armies[1].regiments.map(({ order }) => order?.kind), [undefined, "hold"]);
});

test("from a replay that ends in deployment, the players deploy what they had not", async (t) => {
  const first = await serve(t, { seats: "agent,bot", map: "kings-hill" });
  const [red] = await seatAgents(first);
  await red.call("deploy_unit", { regiment_id: "red-1" });
  await first.stop();
  const from = join(first.dataDir, "replays", readdirSync(join(first.dataDir, "replays"))[0]);
  const [again] = await seatAgents(await serve(t, { from, map: "blackwood" }));
  const { regiments } = await again.call("get_my_army");
  assert.deepEqual(regiments.slice(0, 2).map(({ deployed }) => deployed), [true, false]);
});

test("a moment that cannot be used is refused with the cause", async () => {
  const { replay } = await recorded;
  const rocks = mapFile({ terrain: [{ kind: "rocks", x: 0, y: -30, radius: 50 }] });
  const goal = mapFile({ goals: [{ kind: "survive", seat: 3, seconds: 20 }] });
  const cases = [
    [[replay, "--map", "blackwood"], /The match is over by then/],
    [[replay, "--at", "10", "--map", "nowhere"], /There is no map 'nowhere'/],
    [[replay, "--at", "10", "--map", rocks], /red-1 at \(0, -30\) is in the rocks .* no free ground within 40 m/],
    [[replay, "--at", "10", "--map", goal], /does not suit the new map.*goals\[0\]\.seat/],
    [[replay, "--at", "10", "--seed", "1", "--seats", "bot,bot,bot"], /has 2 seats, not 3/],
    [[sample("replay-format-1-hexwar"), "--at", "5", "--map", "blackwood"], /the game has no map/],
  ];
  for (const [args, words] of cases) {
    const { code, stderr } = await run(["serve", "--from", ...args, ...quickly, "--data-dir", temporaryFolder()]);
    assert.notEqual(code, 0);
    assert.match(stderr, words);
  }
});

test("the sample replay of format 3 plays, with a sighting from before its start", async () => {
  const { enemies: [enemy] } = await stateOf(sample("replay-format-3"), 6);
  const [sighting] = enemy.last_known;
  assert.deepEqual(sighting, { regiment_id: "blue-1", unit_type: "spearmen", x: -20, y: 30, seen_at_s: -8.5 });
});
