// Agent programs as entrants of an arena.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, exampleAgent, linesOf, resultsFile } from "../support/arena.js";
import { eventually, Program, root, run, temporaryFolder } from "../support/program.js";

const silent = `'${process.execPath}' '${join(root, "tests/support/entrant.js")}'`;
const againstRush = (command, ...args) => ["--entrant", `cmd:it=${command}`, "--entrants", "rush", ...args];
/** The program has seat 1, because the list of bots comes first and this is the second game. */
const oneGame = ["--games", "2", "--shard", "2/2"];

function isRunning(id) {
  return existsSync(`/proc/${id}`) && !/\) Z/.test(readFileSync(`/proc/${id}/stat`, "utf8"));
}

test("the example agent plays both seats, and leaves replays that verify and figures that rate shows", async () => {
  const { games, out } = await arena(againstRush(exampleAgent));
  assert.deepEqual(games.map(({ agents }) => agents[0].seat).sort(), [1, 2]);
  for (const { agents: [report], seats, replay, ...game } of games) {
    assert.equal(seats[report.seat - 1], "cmd:it");
    assert.deepEqual([game.void, report.exit_status, report.stopped, report.missed_turns], [false, 0, false, 0]);
    assert.ok(report.calls > game.seconds / 10 && report.think_s > 0 && game.regiment_updates > 0);
    assert.match(readFileSync(report.log, "utf8"), /winner_seats/);
    assert.equal(JSON.parse((await run(["replay", replay, "--verify"])).stdout).state_hash, game.state_hash);
  }
  assert.match((await run(["rate", out])).stdout, /Calls a game.*Void\n\d cmd:it +\d+\.\d +\d/);
});

test("it plays against itself under two names, from a path in the folder where the arena began", async () => {
  const command = `'${process.execPath}' "$SANDTABLE_START_DIR/docs/examples/agent.mjs"`;
  const { games } = await arena(["--entrants", `cmd:a=${command},cmd:b=${command}`, "--games", "1"], { cwd: root });
  assert.deepEqual(games.map(({ agents }) => agents.map((report) => report.exit_status)), [[0, 0]]);
});

test("a crash makes the match void, once more, and no rating; --retry-void plays it afterwards", async () => {
  const mended = join(temporaryFolder(), "mended");
  const outage = `test -e '${mended}' || { echo "Error: no credit, {}"; pwd; ls; exit 3; }`;
  const args = againstRush(`${outage}; ${exampleAgent}`, ...oneGame);
  const { games, out, stderr } = await arena(args);
  assert.deepEqual(games.map((game) => [game.void, game.attempt, game.winner_seats, game.agents[0].exit_status]), [
    [true, 1, [], 3],
    [true, 2, [], 3],
  ]);
  assert.match(stderr, /cmd:it exited with status 3 before the end, so the match is void.*"Error: no credit, {}"/);
  const [first, second] = games.map(({ agents }) => readFileSync(agents[0].log, "utf8").trim().split("\n").slice(1));
  assert.deepEqual([first.slice(1), first[0] === second[0], existsSync(first[0])], [["mcp.json"], false, false]);
  const ratings = JSON.parse((await run(["rate", out, "--json"])).stdout);
  assert.deepEqual([ratings.games, ratings.entrants.map(({ rating }) => rating)], [0, [null, null]]);

  writeFileSync(mended, "");
  assert.deepEqual((await arena(args, { out })).games, []);
  const [third] = (await arena([...args, "--retry-void"], { out })).games;
  assert.deepEqual([third.void, third.attempt, third.match_id], [false, 3, games[0].match_id]);
  const { entrants } = JSON.parse((await run(["rate", out, "--json"])).stdout);
  assert.deepEqual(entrants.filter(({ name }) => name === "cmd:it").map((it) => [it.games, it.void_matches]), [[1, 2]]);
});

test("two missed turns in a row are counted, with the seconds under the 45 s rule, and three are void", async () => {
  const patience = ["--turn-timeout", "2", ...oneGame];
  const [late, absent] = await Promise.all([
    arena(againstRush(`${silent} 1 2 4`, ...patience)),
    arena(againstRush(`${silent} 2 3 4 5 6 7 8 9`, ...patience)),
  ]);
  const [{ agents: [report], ...game }] = late.games;
  assert.deepEqual([game.void, report.missed_turns, report.refusals], [false, 3, 1]);
  assert.ok(report.auto_advance_s > 60 && report.auto_advance_s <= game.seconds - 44.9, JSON.stringify(late.games));

  assert.equal(absent.games.length, 2);
  for (const { agents: [{ fault, stopped, exit_status }], replay } of absent.games) {
    assert.deepEqual([fault, stopped, exit_status], ["missed 3 turns in a row", true, 143]);
    assert.equal(JSON.parse((await run(["replay", replay, "--info"])).stdout).finished, false);
  }
});

test("whatever a program started ends with it, even if it ignores a signal or the arena is killed", async () => {
  for (const signal of [undefined, "SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
    const ids = join(temporaryFolder(), "ids");
    const lingerer = `timeout 500 sh -c 'trap "" TERM; echo $PPID $$ $1 >> "$0"; exec sleep 500' '${ids}' $$`;
    const ending = signal ? "wait" : "exit 1";
    const command = `trap '' TERM; ${lingerer} & until test -s '${ids}'; do sleep 0.1; done; ${ending}`;
    const out = resultsFile();
    const env = { TMPDIR: temporaryFolder() };
    const program = new Program(["arena", ...againstRush(command, ...oneGame), "--out", out], { env });
    await eventually(() => existsSync(ids) && readFileSync(ids, "utf8").endsWith("\n"));
    if (signal) program.child.kill(signal);
    await program.ended();
    await eventually(() => !readFileSync(ids, "utf8").trim().split(/\s+/).some(isRunning), 20);
    await eventually(() => readdirSync(env.TMPDIR).length === 0, 20);
    // Being interrupted is not the program's fault.
    assert.equal(signal ? readFileSync(out, "utf8").length : linesOf(out).length, signal ? 0 : 2);
  }
});

test("a code that a program prints reaches neither its log nor the arena's", async () => {
  const { games, stderr } = await arena(againstRush('echo "Error: $SANDTABLE_PAIRING_CODE failed"', ...oneGame));
  assert.equal(readFileSync(games[0].agents[0].log, "utf8"), "Error: *** failed\n");
  assert.match(stderr, /"Error: \*\*\* failed"/);
});

test("a program is asked to exit before it is killed, however the arena ends", async () => {
  for (const signal of ["SIGINT", "SIGKILL"]) {
    const note = join(temporaryFolder(), "note");
    const command = `trap 'sleep 0.2; echo asked > ${note}; exit' TERM; echo running > ${note}; sleep 500 & wait`;
    const program = new Program(["arena", ...againstRush(command, ...oneGame)]);
    await eventually(() => existsSync(note));
    program.child.kill(signal);
    await eventually(() => readFileSync(note, "utf8") === "asked\n", 20);
    await program.ended();
  }
});

test("of a long output, the log keeps the beginning and the end, without secrets", async () => {
  const command = 'echo first; yes | head -c 50000000; echo "Error: last $SANDTABLE_PAIRING_CODE"';
  const { games, stderr } = await arena(againstRush(command, ...oneGame));
  const log = readFileSync(games[0].agents[0].log, "utf8");
  assert.ok(log.startsWith("first\ny\n") && log.endsWith("y\nError: last ***\n") && log.length < 8.4e6);
  assert.ok(log.includes(`\n[${50_000_041 - 8 * 2 ** 20} bytes of output are left out here]\n`));
  assert.match(stderr, /"Error: last \*\*\*"/);
});

test("another user may read the config, whatever the umask, but not the working folder", async () => {
  const command = 'stat -c %a "$SANDTABLE_MCP_CONFIG" "$(dirname "$SANDTABLE_MCP_CONFIG")" .';
  const umask = process.umask(0o077);
  const { games } = await arena(againstRush(command, ...oneGame)).finally(() => process.umask(umask));
  assert.equal(readFileSync(games[0].agents[0].log, "utf8"), "644\n711\n700\n");
});
