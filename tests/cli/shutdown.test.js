// Signals, and a standard output that is closed, full or never read.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, constants, existsSync, openSync, readdirSync, writeSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { binary, cleanUp, eventually, mapFile, Program, run, serve, temporaryFolder } from "../support/program.js";
import { riverbank, turnByTurn } from "../support/scenarios.js";

const replaysIn = (dataDir) => (existsSync(join(dataDir, "replays")) ? readdirSync(join(dataDir, "replays")) : []);
/** Runs the program from a shell line, in which "$@" stands for the program and `args`. */
const inShell = (line, args) => new Program(["-c", line, "sh", binary(), ...args], { command: "sh" });
const quickMatch = ["serve", "--game", "hexwar", "--seats", "bot,bot", "--speed", "max", "--port", "0"];

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  for (const sealed of [true, undefined]) {
    test(`after ${signal} the replay is whole${sealed ? ", though sealed" : ""}`, async (t) => {
      const program = await serve(t, { seats: "agent,bot", map: mapFile(riverbank), ...turnByTurn, sealed });
      const [red] = await seatAgents(program);
      await red.call("end_turn", { turn: 1 });
      await program.stop(signal);
      const replay = join(program.dataDir, "replays", replaysIn(program.dataDir)[0]);
      const { complete, seconds } = JSON.parse((await run(["replay", replay, "--info"])).stdout);
      assert.deepEqual([complete, seconds], [true, 10]);
    });
  }
}

test("under nohup, it outlives its terminal", async (t) => {
  const program = inShell('exec nohup "$@"', ["serve", "--json", "--port", "0"]);
  cleanUp(t, () => program.stop());
  const ready = await program.line("ready");
  program.child.kill("SIGHUP");
  const [red] = await seatAgents({ ready, url: ready.url });
  await red.call("deploy_army");
  await red.call("wait_for_events", { timeout_s: 1, wake_on: ["flee"] });
  assert.equal((await red.call("get_match_status")).phase, "battle");
});

test("output that nobody reads stops neither --repeat nor SIGTERM", async (t) => {
  const dataDir = temporaryFolder();
  const fifo = join(dataDir, "fifo");
  execFileSync("mkfifo", [fifo]);
  const pipe = openSync(fifo, constants.O_RDWR | constants.O_NONBLOCK);
  cleanUp(t, () => closeSync(pipe));
  assert.throws(() => {
    for (;;) writeSync(pipe, "x".repeat(4096));
  }, /EAGAIN/);
  const program = inShell(`exec "$@" >'${fifo}' 2>&1`, [...quickMatch, "--repeat", "--data-dir", dataDir]);
  await eventually(() => replaysIn(dataDir).length === 2);
  await program.stop();
});

test("output that cannot be written is reported, with exit code 1", async () => {
  const arena = ["arena", "--entrants", "idle,rush", "--games", "2", "--json"];
  for (const args of [[...quickMatch, "--exit-when-done", "--json"], arena, ["tools"], ["--help"]]) {
    for (const [redirection, cause] of [[">/dev/full", "No space left"], [">&-", "Bad file descriptor"]]) {
      const { code, stderr } = await inShell(`exec "$@" ${redirection}`, args).ended();
      assert.deepEqual([code, stderr.includes(`standard output cannot be written: ${cause}`)], [1, true], stderr);
    }
  }
});

test("--no-replay saves none, and the finished line says so", async (t) => {
  const program = await serve(t, { game: "hexwar", seats: "bot,bot", speed: "max", "no-replay": true });
  assert.equal((await program.line("finished")).replay, null);
  await program.stop();
  assert.deepEqual(replaysIn(program.dataDir), []);
});

test("an empty or relative XDG_DATA_HOME counts as unset", async () => {
  for (const XDG_DATA_HOME of ["", "data"]) {
    const [home, cwd] = [temporaryFolder(), temporaryFolder()];
    assert.equal((await run([...quickMatch, "--exit-when-done"], { home, cwd, env: { XDG_DATA_HOME } })).code, 0);
    assert.deepEqual([replaysIn(join(home, ".local/share/sandtable")).length, readdirSync(cwd)], [1, []]);
  }
});
