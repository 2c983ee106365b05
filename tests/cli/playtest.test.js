import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, linesOf, resultsFile } from "../support/arena.js";
import { eventually, mapFile, Program, run } from "../support/program.js";

async function playtest(...args) {
  const { code, stdout, stderr } = await run(["playtest", ...args.map(String), "--json"]);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

const army = (unit_type, y) => ({ regiments: [{ unit_type, x: 0, y, facing: y < 0 ? 90 : -90 }] });
const duel = { armies: [army("swordsmen", -8), army("swordsmen", 8)] };
const river = (width) => ({
  terrain: [{ kind: "river", width: 6, points: [{ x: -80, y: 0 }, { x: 80, y: 0 }], fords: [{ x: 10, y: 0, width }] }],
});

test("the seats keep their places, and the games are those that an arena plays", async () => {
  const map = mapFile({ armies: [army("mage", -8), army("knights", 8)] });
  const report = await playtest(map, "--games", 12, "--seed", 5, "--seats", "bot:rush,bot:rush");
  assert.deepEqual(report.seats.map(({ seat, share, low, high }) => [seat, share, low, high]), [
    [1, 0, 0, 0.2425],
    [2, 1, 0.7575, 1],
  ]);
  assert.match(report.verdict, /^Uneven: blue wins 100%/);
  assert.deepEqual([report.games, report.endings], [12, { last_army_standing: 12 }]);
  const [mage, knights] = report.units;
  assert.deepEqual([mage.unit_type, mage.losses, mage.damage_taken], ["mage", 1, knights.damage_dealt]);
  assert.ok(Math.abs(knights.worth - mage.points / knights.points) < 0.001);

  const { games } = await arena(["--entrants", "rush", "--games", "12", "--seed", "5", "--map", map]);
  const lengths = games.map((game) => game.seconds);
  assert.deepEqual([report.length_s.shortest, report.length_s.longest], [Math.min(...lengths), Math.max(...lengths)]);
});

test("a narrow ford is named in the verdict, and widening it is a difference", async () => {
  const { verdict, against, difference } = await playtest(mapFile(river(160)), "--against", mapFile(river(5)),
    "--games", 10);
  assert.match(against.verdict, /jam at ford-1 \(10, 0\), which is 5 m wide/);
  assert.doesNotMatch(verdict, /jam/);
  assert.ok(difference.jam_s.high < -200);
  assert.match(difference.verdict, /jammed for \d+ s less/);
});

test("a hill nearer one side is named in the verdict", async () => {
  const map = mapFile({ terrain: [{ kind: "hill", x: 0, y: -20, radius: 12, height: 5 }] });
  assert.match((await playtest(map, "--games", 10)).verdict, /hill at \(0, -20\) is used mostly by red/);
});

test("a map against itself differs by exactly zero, and against other rules it does not", async () => {
  const map = mapFile({ armies: [army("swordsmen", -8), army("spearmen", 8)] });
  const copy = mapFile({ ...JSON.parse(readFileSync(map, "utf8")), name: "Its copy" });
  const { difference } = await playtest(map, "--against", copy, "--games", 8);
  for (const { share, mean, low, high } of [...difference.seats, difference.length_s, difference.jam_s])
    assert.deepEqual([share ?? mean, low, high], [0, 0, 0]);

  const rules = mapFile({ units: { spearmen: { damage: 20 } } });
  const changed = (await playtest(map, "--against", rules, "--games", 8)).difference;
  assert.deepEqual([changed.games, changed.changed_winners, changed.seats[0].share], [8, 8, 1]);
  assert.match(changed.verdict, /helps red/);
});

test("a sweep buys each army again at each price", async () => {
  const { sweep } = await playtest(mapFile({ time_limit_s: 10 }), "--seats", "bot@knights,bot", "--games", 1,
    "--sweep", "knights.points=300:100:100");
  assert.deepEqual(sweep.points.map(({ value, units }) => [value, units[0].regiments]), [[100, 9], [200, 5], [300, 3]]);
});

test("a sweep of a map's value finds where the duel is even", async () => {
  const { sweep } = await playtest(mapFile({ armies: [duel.armies[0], { regiments: [{ ...duel.armies[1].regiments[0],
    health: 60 }] }] }), "--games", 20, "--sweep", "armies[0].regiments[0].health=30:90:30");
  assert.ok(sweep.fair_value.low <= 60 && sweep.fair_value.high >= 60, sweep.verdict);
  assert.deepEqual([sweep.points[0].seats[0].share, sweep.points[2].seats[0].share], [0, 1]);
});

test("shards that are joined give the figures of one run, and a line that a crash cut is played again", async () => {
  const map = mapFile(duel);
  const [first, second] = [resultsFile(), resultsFile()];
  assert.equal((await playtest(map, "--games", 9, "--shard", "1/2", "--out", first)).games, 5);
  await playtest(map, "--games", 9, "--shard", "2/2", "--out", second);
  appendFileSync(first, readFileSync(second, "utf8").slice(0, -20));
  const { stdout, stderr } = await run(["playtest", map, "--games", "9", "--out", first, "--json"]);
  assert.match(stderr, /has 8 of these games already/);
  assert.deepEqual(JSON.parse(stdout), await playtest(map, "--games", 9));
  assert.equal(linesOf(first).length, 9);

  await playtest(mapFile({ ...duel, time_limit_s: 20 }), "--games", 2, "--out", first);
  assert.equal(linesOf(first).length, 11, "the games of another map are not mistaken for these");
});

test("a run that is stopped reports and keeps the games that it has", async () => {
  const out = resultsFile();
  const program = new Program(["playtest", "two-fords", "--games", "1000000", "--out", out, "--json"]);
  await eventually(() => existsSync(out) && readFileSync(out, "utf8").includes("\n"));
  assert.match((await run(["playtest", "two-fords", "--out", out])).stderr, /being written by another run/);
  program.child.kill("SIGINT");
  const { code, stdout, stderr } = await program.ended();
  const { games, complete } = JSON.parse(stdout);
  assert.deepEqual([code, complete, games], [1, false, linesOf(out).length]);
  assert.match(stderr, /Stopped with \d+ of 1000000 games to go/);
});

test("a flaw that check would find is given as a warning", async () => {
  const map = mapFile({ time_limit_s: 10, terrain: [{ ...river(5).terrain[0], fords: [] }] });
  assert.match((await run(["playtest", map, "--games", "1"])).stderr, /warning: .*ford/);
});

test("bad input is refused with its cause, and no file is changed", async () => {
  const map = mapFile(duel);
  const notes = join(map, "..", "notes.txt");
  writeFileSync(notes, "my notes");
  for (const [args, message] of [
    [[], /needs a map/],
    [[map, "--seats", "agent,bot"], /only bots/],
    [[map, "--seats", "bot,bot,bot"], /needs 2 seats, not 3/],
    [[map, "--against", "two-camps"], /other seats or teams/],
    [[map, "--against", "missing.json"], /--against 'missing.json': .*no such file/],
    [[map, "--sweep", "knights.points=1:2"], /KEY=FROM:TO:STEP/],
    [[map, "--sweep", "knights.points=1:1000:1"], /50 values at most/],
    [[map, "--sweep", "knights.pionts=1:2:1"], /Did you mean 'points'/],
    [[map, "--sweep", "knights.name=1:2:1"], /not a number/],
    [[map, "--sweep", "knights.points=0:2:1"], /to 0: .*from 1 to 1000/],
    [[map, "--sweep", "armies[2].x=1:2:1"], /list of 2 items/],
    [[map, "--picture", "heat.jpg"], /ends in \.png/],
    [[map, "--out", notes], /line 1 is not a playtest's game/],
  ]) {
    const { code, stderr } = await run(["playtest", ...args]);
    assert.notEqual(code, 0, args.join(" "));
    assert.match(stderr, message);
  }
  assert.equal(readFileSync(notes, "utf8"), "my notes");
});
