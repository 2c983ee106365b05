// Coding clients as seats and entrants, played by fake programs. `./run clients` runs the real ones.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertTokens, filesOf, finishedLine, modelsFile, runAlone } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { eventually, root, serve, temporaryFolder } from "../support/program.js";

const names = ["claude", "codex", "gemini"];
const noServer = { refusals: [] };

/** An environment whose PATH has only the fake clients, and `runs`, which reads what each of their runs was given. */
function fakeClients(mode = "plays") {
  const folder = temporaryFolder();
  for (const name of names) {
    const command = `exec '${process.execPath}' '${join(root, "tests/support/models/fake_client.js")}' ${name} "$@"`;
    writeFileSync(join(folder, name), `#!/bin/sh\n${command}\n`, { mode: 0o700 });
  }
  const log = join(folder, "runs.jsonl");
  const lines = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []);
  const runs = () => lines().map((line) => JSON.parse(line));
  return { env: { PATH: folder, TMPDIR: temporaryFolder(), FAKE_LOG: log, FAKE_MODE: mode }, runs };
}

function serveSeats(seats, env, ...more) {
  const flags = ["--game", "hexwar", "--clock", "lockstep", "--port", "0", "--seed", "1", "--json", "--exit-when-done"];
  return runAlone(["serve", "--seats", seats, ...flags, ...more], env);
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

for (const name of names) {
  test(`client:${name} finishes a match, and its tokens and thinking are kept`, async () => {
    const { env, runs } = fakeClients();
    const run = await serveSeats(`client:${name},bot:idle`, env);
    const [agent] = finishedLine(run, noServer).agents;
    assertTokens(agent, { input: 10_000, cached: 6000, output: 1000 });
    assert.equal(agent.cost_usd, name === "claude" ? 0.25 : null);
    assert.ok(Object.values(filesOf(run)).join().includes("The fake client thinks."));
    const [{ args, url, token, folder }, ...others] = runs();
    assert.match(url, /\/mcp\/hexwar$/);
    assert.deepEqual([args.join().includes(token), existsSync(folder), others], [false, false, []]);
  });

  test(`client:${name} is given up after three failures, with its own message and no secret`, async () => {
    const { env, runs } = fakeClients("logged_out");
    env.ANTHROPIC_API_KEY = dummyKey;
    const { code, stdout, stderr } = await serveSeats(`client:${name},bot:idle`, env);
    assert.ok(code > 0, stderr);
    assert.match(stderr, /Not logged in/);
    assert.equal(runs().length, 3);
    for (const secret of [dummyKey, runs()[0].token]) assert.ok(!(stdout + stderr).includes(secret), stderr);
  });
}

test("a client is an arena's entrant, and one that cannot start voids its match", async () => {
  const args = "arena --entrants client:codex/small,bot:idle --game hexwar --games 1 --port 0 --json".split(" ");
  const [played] = (await runAlone(args, fakeClients().env)).lines;
  assert.deepEqual([played.reason === "void", played.agents[0].model], [false, "small"]);
  const [voided] = (await runAlone(args, fakeClients("crashes").env)).lines;
  assert.equal(voided.reason, "void");
  assert.match(voided.agents[0].fault, /No such option$/);
});

test("a client that stops early is started again with its token, and both runs are counted", async () => {
  const { env, runs } = fakeClients("quits_once");
  const [agent] = finishedLine(await serveSeats("client:claude,bot:idle", env), noServer).agents;
  assert.deepEqual(runs().map(({ token }) => token), [runs()[0].token, runs()[0].token]);
  assert.deepEqual([agent.input_tokens, agent.cost_usd], [20_000, 0.5]);
});

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`a client ends with the program, on ${signal}`, async (t) => {
    const { env, runs } = fakeClients("hangs");
    const inherited = Object.keys(process.env).filter((name) => !name.endsWith("SAN_OPTIONS"));
    const nothing = Object.fromEntries(inherited.map((name) => [name, undefined]));
    const alone = { ...nothing, ...env, HOME: temporaryFolder() };
    const program = await serve(t, { seats: "client:gemini,bot:idle" }, { env: alone });
    const { pid } = await eventually(() => runs()[0]);
    assert.ok(isRunning(pid));
    await (signal === "SIGKILL" ? program.crash() : program.stop());
    await eventually(() => !isRunning(pid));
  });
}

test("a model's name stays text", async () => {
  const { env, runs } = fakeClients();
  const mark = join(temporaryFolder(), "mark");
  const model = `-x'; : >${mark}; '$(: >${mark})" \`: >${mark}\``;
  finishedLine(await serveSeats(`client:claude/${model},bot:idle`, env), noServer);
  assert.deepEqual([runs()[0].args.at(-1), existsSync(mark)], [`--model=${model}`, false]);
});

test("a client that is missing or unknown is refused with the remedy", async () => {
  for (const [seat, message] of [
    ["client:codex", /npm install -g @openai\/codex/],
    ["client:cursor", /claude, codex or gemini/],
  ]) {
    const { code, stdout, stderr } = await serveSeats(`${seat},bot`, { PATH: temporaryFolder() });
    assert.deepEqual([code > 0, stdout], [true, ""]);
    assert.match(stderr, message);
  }
});

test("a client gets its own key, and no model's", async (t) => {
  const { api, url, model } = await modelServer(t, "chat");
  const models = modelsFile({ format: 1, models: { mine: { api, url, model, key_env: "MY_KEY" } } });
  const { env, runs } = fakeClients();
  const keys = { MY_KEY: dummyKey, ANTHROPIC_API_KEY: "dummy-own", OPENAI_API_KEY: "dummy-other" };
  finishedLine(await serveSeats("client:claude,model:mine", { ...env, ...keys }, "--models", models), noServer);
  assert.deepEqual(Object.keys(keys).filter((name) => name in runs()[0].env), ["ANTHROPIC_API_KEY"]);
});

test("a client is stopped at the budget, even if it ignores the request", async () => {
  const { env, runs } = fakeClients("hangs");
  const { code, stderr } = await serveSeats("client:claude,bot:idle", env, "--token-budget", "50", "--budget", "1.5");
  assert.deepEqual([code, runs().length], [0, 1], stderr);
  assert.match(stderr, /110 of 50 tokens/);
  assert.ok(runs()[0].args.includes("--max-budget-usd=1.5"));
});

test("--budget alone is refused for a client that reports no cost", async () => {
  const { env, runs } = fakeClients();
  const { code, stderr } = await serveSeats("client:gemini,bot", env, "--budget", "1");
  assert.deepEqual([code > 0, runs()], [true, []]);
  assert.match(stderr, /--token-budget/);
});
