import assert from "node:assert/strict";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, linesOf, resultsFile } from "../support/arena.js";
import { mapFile, Program, run, serve, temporaryFolder } from "../support/program.js";

const bots = ["--entrants", "bot:rush,bot:tactician"];
const sorted = (path) => readFileSync(path, "utf8").trim().split("\n").sort();

test("each seed is played from both seats, and each result is printed and saved with audit data", async () => {
  const { games, out } = await arena([...bots, "--games", "4", "--seed", "7", "--jobs", "1"]);
  assert.deepEqual(games, linesOf(out));
  assert.deepEqual(games.map(({ seed, seats }) => `${seed} ${seats}`), [
    "7 bot:rush,bot:tactician",
    "7 bot:tactician,bot:rush",
    "8 bot:rush,bot:tactician",
    "8 bot:tactician,bot:rush",
  ]);
  const [first, second, third] = games;
  assert.deepEqual([first.format, first.clock, first.map, first.replay], [1, "lockstep", "random", null]);
  assert.equal(`${first.program}\n`, (await run(["--version"])).stdout);
  assert.equal(new Set(games.map((game) => game.match_id)).size, 4);
  assert.equal(first.map_fingerprint, second.map_fingerprint);
  assert.notEqual(first.map_fingerprint, third.map_fingerprint);
});

test("a regiment update is one living regiment through one tick", async () => {
  const corner = (x) => ({ regiments: [{ unit_type: "mage", x, y: x }, { unit_type: "knights", x, y: -x }] });
  const map = mapFile({ armies: [corner(-70), corner(70)] });
  const { games } = await arena(["--entrants", "idle", "--games", "1", "--map", map]);
  assert.deepEqual([games[0].reason, games[0].regiment_updates], ["time_limit", 4 * 6000]);
});

for (const [game, entrants] of [["battle", "bot:tactician@knights+archers,bot:random"], ["hexwar", "rush,tactician"]]) {
  test(`a match of ${game} between bots plays again from its seed`, async (t) => {
    const [result] = (await arena(["--game", game, "--entrants", entrants, "--games", "1", "--players", "3"])).games;
    const flags = { game, seats: result.seats.join(), seed: result.seed, map: result.map ?? undefined, speed: "max" };
    const finished = await (await serve(t, flags)).line("finished");
    assert.deepEqual([finished.state_hash, finished.winner_seats], [result.state_hash, result.winner_seats]);
  });
}

test("two shards together equal the whole run, and give the same ratings", async () => {
  const args = ["--entrants", "rush,random,tactician", "--games", "12"];
  const outs = [];
  for (const shard of ["1/1", "1/2", "2/2"]) outs.push((await arena([...args, "--shard", shard])).out);
  const [whole, ...shards] = outs;
  assert.deepEqual(shards.map((shard) => sorted(shard).length), [6, 6]);
  assert.deepEqual(shards.flatMap(sorted).sort(), sorted(whole));
  assert.equal((await run(["rate", ...shards])).stdout, (await run(["rate", whole])).stdout);
});

test("a run that is interrupted, or killed in mid-line, resumes where it stopped", async () => {
  const args = [...bots, "--games", "30", "--jobs", "1"];
  const out = resultsFile();
  const first = new Program(["arena", ...bots, "--games", "3000", "--jobs", "1", "--out", out, "--json"]);
  await first.line("game");
  const second = await run(["arena", ...args, "--out", out]);
  assert.deepEqual([second.code, /being written by another arena/.test(second.stderr)], [1, true]);
  first.child.kill("SIGINT");
  assert.match((await first.ended()).stderr, /Stopped with \d+ of 3000 games to go. The same command with --out /);

  const kept = readFileSync(out, "utf8").split("\n").slice(0, -1).slice(0, 10);
  writeFileSync(out, `${kept.join("\n")}\n{"event":"game","seed":6,"sea`);
  const { games } = await arena(args, { out });
  assert.equal(games.length, 30 - kept.length);
  assert.deepEqual(sorted(out), sorted((await arena(args)).out));
  assert.deepEqual((await arena(args, { out })).games, []);
});

test("a file with other content, or with other settings, is left unchanged", async () => {
  const { out } = await arena([...bots, "--games", "2"]);
  const notes = resultsFile();
  writeFileSync(notes, "my notes");
  for (const [file, cause] of [
    [out, /line 1 has the map random, and this run has two-fords/],
    [notes, /line 1 is not/],
  ]) {
    const before = readFileSync(file, "utf8");
    const { code, stderr } = await run(["arena", ...bots, "--map", "two-fords", "--out", file]);
    assert.match(stderr, cause);
    assert.deepEqual([code, readFileSync(file, "utf8")], [1, before]);
  }
});

test("with no --out the results go to the data folder, and the ratings are printed", async () => {
  const data = temporaryFolder();
  const { stdout, stderr } = await run(["arena", "--entrants", "idle,rush", "--games", "2", "--data-dir", data]);
  const out = stderr.match(/the results are in (.*)/)[1];
  assert.ok(out.startsWith(join(data, "arena")));
  assert.match(stdout, /^1 bot:rush +\d+ +\d+ to \d+ +2 +2 +0 +0$/m);
  assert.equal((await run(["rate", out])).stdout, stdout);
});

test("wrong usage is named before anything is played", async () => {
  for (const [args, cause] of [
    [[], /needs --entrants/],
    [["--entrants", "bot:rsuh"], /'bot:rsuh' is no entrant.* rush, recruit, sergeant, tactician and marshal/],
    [["--entrants", "cmd:a=echo x,y"], /'y' is no entrant.*goes in --entrant/],
    [["--entrant", "cmd:../a=true"], /NAME in cmd:NAME=COMMAND/],
    [["--entrant", "cmd:a"], /has no command/],
    [["--entrants", "cmd:a=true,cmd:a=false"], /Two commands are entered as cmd:a/],
    [["--entrants", "bot@dragons"], /'dragons' is no unit type/],
    [["--entrants", "bot@mage", "--map", "brace"], /scenario has its own armies/],
    [[...bots, "--shard", "0/2"], /--shard must be I\/N/],
    [[...bots, "--players", "5"], /--players must be a whole number from 2 to 4/],
    [[...bots, "--games", "0"], /--games must be/],
  ]) {
    const out = resultsFile();
    const { code, stderr } = await run(["arena", ...args, "--out", out]);
    assert.match(stderr, cause);
    assert.deepEqual([code, existsSync(out)], [2, false]);
  }
});

test("rate refuses duplicates and different settings, and says where they are", async () => {
  const { out } = await arena([...bots, "--games", "2"]);
  assert.match((await run(["rate", out, out])).stderr, /line 1 is a duplicate of .* line 1/);
  const rules = mapFile({ bows: { range: 50 } });
  for (const [term, args] of [
    ["map", ["--map", "blackwood"]],
    ["rules", ["--rules", rules]],
    ["players", ["--players", "4"]],
    ["clock", ["--turn-seconds", "5"]],
  ]) {
    const other = (await arena([...bots, "--games", "2", ...args])).out;
    const { code, stderr } = await run(["rate", out, other]);
    assert.deepEqual([code, new RegExp(`unlike settings.* has the ${term} .*--mix ${term}`).test(stderr)], [1, true]);
    assert.match((await run(["rate", out, other, "--mix", term])).stdout, /^4 games under mixed settings/);
  }
});

test("rate reads results as a shell or an editor saves them, and prints no control character", async () => {
  const { out } = await arena([...bots, "--games", "2"]);
  const expected = (await run(["rate", out, "--json"])).stdout;
  const text = readFileSync(out, "utf8");
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}`;
  for (const bytes of [windows, Buffer.from(windows, "utf16le"), text.trim(), `${text}{"event":"ga`]) {
    writeFileSync(out, bytes);
    assert.equal((await run(["rate", out, "--json"])).stdout, expected);
  }
  writeFileSync(out, text.replaceAll("bot:rush", String.raw`\u001b[2J{}%s`));
  const { stdout } = await run(["rate", out]);
  assert.deepEqual([stdout.includes("\u001b"), stdout.includes("[2J{}%s")], [false, true]);
  appendFileSync(out, text.replace('"format":1', '"format":3'));
  assert.match((await run(["rate", out])).stderr, /line 3 .*newer/);
  writeFileSync(out, text.replace('"event":"game"', '"event":"gmae"'));
  assert.match((await run(["rate", out])).stderr, /line 1 .*event.*game/);
});

test("HexWar's length is given in its ticks", async () => {
  const { out } = await arena(["--game", "hexwar", "--entrants", "rush,tactician", "--games", "2"]);
  assert.match((await run(["rate", out])).stdout, /The median took [1-9]\d ticks/);
});

test("skill decides: the tactician beats rush, and rush beats random", async () => {
  const { out } = await arena(["--entrants", "random,rush,tactician", "--games", "72"]);
  const { entrants } = JSON.parse((await run(["rate", out, "--json"])).stdout);
  assert.deepEqual(entrants.map(({ name }) => name), ["bot:tactician", "bot:rush", "bot:random"]);
  assert.ok(entrants[0].against["bot:rush"].wins >= 19 && entrants[1].against["bot:random"].wins >= 19);
  assert.ok(entrants[0].low > entrants[1].rating && entrants[1].low > entrants[2].high);
});
