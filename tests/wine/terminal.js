// The program in a terminal.

import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Agent } from "../support/agent.js";
import { statelessClient } from "../support/official_clients.js";
import { run, serve } from "../support/program.js";
import { batch, interrupt, linuxPath, linuxProgram, newFolder, test, userFolder, windowsPath } from "./wine.js";

test("cmd finds the program by its bare name, waits for it, and gets its output and exit codes", async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, "broken.json"), "{");
  const lines = ["--version", "check broken.json", "--no-such-flag"].flatMap((args) => [
    `sandtable ${args}`,
    "echo status %errorlevel%",
  ]);
  const { stdout, stderr } = await batch(lines, { cwd });
  const version = (await run(["--version"], { command: linuxProgram })).stdout;
  assert.equal(stdout, `${version}status 0\nstatus 1\nstatus 2\n`);
  assert.match(stderr, /broken\.json[^]*--no-such-flag/);
});

test("a file's name keeps its alphabets from the command line to a message", async () => {
  const missing = windowsPath(join(newFolder(), "carte № 1.json"));
  const { code, stderr } = await run(["check", missing]);
  assert.equal(code, 1);
  assert.ok(stderr.includes(missing), stderr);
});

test("replays go to the user's application data unless a folder is named", async () => {
  const { code, stdout, stderr } = await run(
    "serve --seats bot,bot --speed max --exit-when-done --port 0 --json".split(" "),
  );
  assert.equal(code, 0, stderr);
  const replay = linuxPath(JSON.parse(stdout.trim().split("\n").at(-1)).replay);
  assert.ok(replay.startsWith(join(userFolder, "AppData")) && existsSync(replay), replay);
});

test("Ctrl-C ends a match with 0, saves its replay and removes the bridge's key", async (t) => {
  const dataDir = newFolder();
  const program = await serve(t, {}, { dataDir: windowsPath(dataDir) });
  const agent = await Agent.pair(await statelessClient(t, program.url), program.code(1));
  await agent.call("deploy_army");
  const key = join(userFolder, ".sandtable", `port-${program.port}.key`);
  assert.ok(existsSync(key));
  await interrupt(program);
  assert.ok(!existsSync(key));
  assert.match(readdirSync(join(dataDir, "replays")).join(), /^[^,]+\.jsonl\.gz$/);
});

test("a port that a game holds is refused to a second one", async (t) => {
  const first = await serve(t);
  const { code, stderr } = await run(["serve", "--port", String(first.port)]);
  assert.equal(code, 1);
  assert.match(stderr, new RegExp(`${first.port}`));
  await interrupt(first);
});
