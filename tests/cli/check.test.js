import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { root, run, serve, temporaryFolder } from "../support/program.js";

function saved(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

const ogreRules = { units: { cave_ogres: { like: "great_weapons", models: 6, front: 3, model_health: 60 } } };
const ogreMap = { armies: [{ regiments: [{ unit_type: "cave_ogres", x: 0, y: 0 }] }, { regiments: [] }] };

test("every shipped file passes, with no warning", async () => {
  const inFolder = (folder) => readdirSync(join(root, folder)).map((name) => join(root, folder, name));
  const files = [
    join(root, "assets/rules.json"),
    ...["maps", "lessons", "challenges"].flatMap((folder) => inFolder(`assets/${folder}`)),
  ];
  const { code, stdout, stderr } = await run(["check", ...files]);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.deepEqual(stdout.match(/: (a )?good /g).length, files.length);
  assert.doesNotMatch(stdout, /warning/);
});

test("each error is reported with its file, place and cause, and the other files are still checked", async () => {
  const faults = [
    ['{\n"terrain": [\n{"kind" "hill"}]}', /line 3/],
    [{ terrain: [{ kind: "hill", raduis: 5 }] }, /terrain\[0\]: unknown key 'raduis'. Did you mean 'radius'/],
    [{ weather: {} }, /unknown key 'weather'. The keys here are/],
    [{ terrain: [{ kind: "hill", name: "Round Top" }] }, /unknown key 'name'. The keys here are/],
    [{ nmae: "Hills" }, /Did you mean 'name'/],
    ['{"_note": {"a": 1}, "terrain": [{"x": 1, "x": 2}]}', /'x' is given twice/],
    [{ unit: {} }, /unknown key 'unit'. Did you mean 'units'/],
    [{ units: { knihgts: { speed: 3 } } }, /units.knihgts: .*Did you mean 'knights'/],
    [{ units: { ogres: { like: "trolls" } } }, /units.ogres.like: must be spearmen, /],
    [{ seed: -1 }, /seed: must be a whole number/],
    [{ armies: [0, 1].map(() => ({ regiments: Array(100).fill({ unit_type: "knights" }) })) }, /armies: .*too little/],
    [" ".repeat(1_100_000), /larger than the limit of 1 MB/],
  ];
  const notes = '{"_note": {"a": 1, "a": [{"b": 1, "b": 2}]}, "$id": 1, "$id": 2}';
  const files = faults.map(([content], index) => saved(`bad-${index}.json`, content));
  const { code, stdout, stderr } = await run(["check", ...files, saved("fine.json", notes)]);
  assert.equal(code, 1);
  for (const [index, [, cause]] of faults.entries()) {
    assert.match(stderr.split("\n").find((line) => line.includes(`${files[index]}: `)), cause);
  }
  assert.match(stdout, /fine.json: a good map/);
  assert.equal((await run(["check"])).code, 2);
});

test("a map as Notepad saves it passes, and a warning is not an error", async () => {
  const text =
    '\ufeff// Été\r\n{"Name": "Été", "terrain": [{"kind": "RIVER", "width": "6",\r\n' +
    '"points": [{"x": -80, "y": 0}, {"x": 80, "y": 0},]},]}';
  const { code, stdout } = await run(["check", saved("été.json", Buffer.from(text, "utf16le"))]);
  assert.equal(code, 0);
  assert.match(stdout, /été.json: a good map, 'Été', with 1 feature\.\n/);
  assert.match(stdout, /warning, with 2 armies: Red's zone is cut off/);
});

test("a rules file adds a unit type, which a map can field", async (t) => {
  const [rules, map] = [saved("rules.json", ogreRules), saved("map.json", ogreMap)];
  assert.match((await run(["check", map])).stderr, /unit_type: must be spearmen/);
  for (const args of [[map, rules], ["--rules", rules, map]]) assert.equal((await run(["check", ...args])).code, 0);

  const [red, blue] = await seatAgents(await serve(t, { seats: "agent,agent", rules, map }));
  const [{ unit_type, models, stats }] = (await red.call("get_my_army")).regiments;
  assert.deepEqual([unit_type, models, stats.attack], ["cave_ogres", 6, 7]);
  assert.equal((await blue.call("get_my_army")).regiments.length, 8);
});

test("a random map follows from the seed, room by room, and a scenario's own seed yields to --seed", async (t) => {
  const terrains = async (flags) => {
    const program = await serve(t, { seats: "agent,bot", map: "random", ...flags });
    const rooms = await Promise.all(program.ready.rooms.map((_, room) => seatAgents(program, room + 1)));
    return Promise.all(rooms.map(async ([agent]) => (await agent.call("get_my_army")).battlefield.terrain));
  };
  const [[seventh, eighth], [again]] = [await terrains({ seed: 7, rooms: 2 }), await terrains({ seed: 8 })];
  assert.notDeepEqual(seventh, eighth);
  assert.deepEqual(again, eighth);

  const map = saved("seeded.json", { seed: "42" });
  for (const [seed, played] of [[undefined, 42], [5, 5]]) {
    const program = await serve(t, { seats: "bot,bot:idle", map, seed, speed: "max" });
    assert.equal((await program.line("finished")).seed, played);
  }
});
