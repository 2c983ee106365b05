import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { arena, exampleAgent } from "../support/arena.js";
import { root, run, serve, temporaryFolder } from "../support/program.js";

const json = async (...args) => {
  const { code, stdout, stderr } = await run([...args, "--json"]);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
};

test("in an arena each entrant plays a whole team, from both sides, and is rated as one player", async (t) => {
  const { games, out } = await arena(["--entrants", "idle,rush", "--teams", "1,2,2,1", "--games", "2", "--jobs", "1"]);
  assert.deepEqual(games.map(({ seats }) => seats.join().replaceAll("bot:", "")), [
    "idle,rush,rush,idle",
    "rush,idle,idle,rush",
  ]);
  assert.deepEqual(games.map(({ winner_seats }) => winner_seats), [[2, 3], [1, 4]]);
  assert.deepEqual([games[0].format, games[0].teams], [2, [1, 2, 2, 1]]);
  const { entrants, seat_wins } = await json("rate", out);
  const scores = entrants.map(({ name, wins, draws }) => [name, wins, draws]);
  assert.deepEqual(scores, [["bot:rush", 2, 0], ["bot:idle", 0, 0]]);
  assert.deepEqual(seat_wins, [1, 1, 1, 1]);

  const flags = { seats: games[0].seats, teams: "1,2,2,1", map: "random", speed: "max" };
  assert.equal((await (await serve(t, flags)).line("finished")).state_hash, games[0].state_hash);
});

test("results of format 2 are read whole, and are not pooled with those of other teams", async () => {
  const sample = join(root, "tests/samples/results-format-2.jsonl");
  const { stdout } = await run(["rate", sample]);
  assert.match(stdout, /^4 games of battle for 3 in teams 1,1,2 with even points on random maps, for the centre\./);
  assert.match(stdout, /Wins by team, of 4 decided: red and blue \d+\.0%; gold \d+\.0%/);
  const { out } = await arena(["--entrants", "idle,rush", "--players", "3", "--games", "1"]);
  assert.match((await run(["rate", sample, out])).stderr, /unlike settings.*the players 3 in teams 1,1,2/);
});

test("challenge scores a bot on every challenge, with an interval", async () => {
  const { score, low, high, games, wins, challenges } = await json("challenge", "bot:tactician", "--seeds", "1");
  assert.deepEqual([challenges.length, games], [12, 12]);
  assert.equal(wins, challenges.reduce((sum, challenge) => sum + challenge.wins, 0));
  assert.ok(low < score && score < high && Math.abs(score - wins / 12) < 1e-4);

  const { stdout } = await run(["challenge", "rush", "--only", "brace,FORD"]);
  assert.match(stdout, /^brace +0 of 10 +-$/m);
  assert.match(stdout, /bot:rush has a score of 0%, with a 95% interval of 0% to 16%\. It won 0 of 20 games\./);
});

test("challenge runs a program, and with --out it skips the games that it has", async () => {
  const flags = ["--only", "brace", "--out", temporaryFolder()];
  const first = await json("challenge", `cmd:mine=${exampleAgent}`, ...flags, "--seeds", "2");
  assert.deepEqual([first.entrant, first.games, first.void_games], ["cmd:mine", 2, 0]);
  assert.deepEqual(await json("challenge", "cmd:mine=false", ...flags, "--seeds", "2"), first);
  const more = await json("challenge", "cmd:mine=false", ...flags, "--seeds", "3");
  assert.deepEqual([more.games, more.void_games], [2, 2]);
});

test("challenge names what is wrong with its arguments", async () => {
  const faults = [
    [[], /entrant is required/],
    [["genius"], /'genius' is no entrant/],
    [["rush@knights"], /without @/],
    [["rush", "--only", "waterloo"], /--only must be .*brace/],
    [["rush", "--seeds", "0"], /--seeds/],
  ];
  for (const [args, cause] of faults) {
    const { code, stderr } = await run(["challenge", ...args]);
    assert.equal(code, 2, stderr);
    assert.match(stderr, cause);
  }
});
