// Coding clients as seats and entrants, played by fake programs. `./run clients` runs the real ones.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { clientNames, fakeClients, limitOf } from "../support/models/fake_clients.js";
import { assertTokens, filesOf, finishedLine, modelsFile, price, runAlone } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { eventually, serve, temporaryFolder } from "../support/program.js";

const noServer = { refusals: [] };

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

for (const name of clientNames) {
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

test("clients that run at once share --budget, in one match or in an arena's", async () => {
  const arena = "arena --entrants client:claude/a,client:claude/b --game hexwar --games 2 --jobs 2 --port 0".split(" ");
  for (const [play, atOnce] of [
    [(env) => serveSeats("client:claude,client:claude,client:claude", env, "--budget", "3"), 3],
    [(env) => runAlone([...arena, "--budget", "3"], env), 4],
  ]) {
    const { env, runs } = fakeClients("spends_all");
    const { code, stderr } = await play(env);
    assert.equal(code, 0, stderr);
    assert.match(stderr, /budget/);
    assert.deepEqual(runs().map(limitOf), Array(atOnce).fill(3 / atOnce));
  }
});

test("a client leaves a priced model its share of --budget", async (t) => {
  const { api, url, model } = await modelServer(t, "chat", { key: null });
  const models = modelsFile({ format: 1, models: { mine: { api, url, model, price } } });
  const { env, runs } = fakeClients();
  finishedLine(await serveSeats("client:claude,model:mine", env, "--models", models, "--budget", "1"), noServer);
  assert.deepEqual(runs().map(({ args }) => limitOf({ args }).toFixed(2)), ["0.50"]);
});

test("the share of a client that dies without reporting its cost is not spent again", async () => {
  const { env, runs } = fakeClients("dies");
  const { code, stderr } = await serveSeats("client:claude,bot:idle", env, "--budget", "1");
  assert.deepEqual([code, runs().length], [0, 1], stderr);
  assert.match(stderr, /\$0\.00 of \$1\.00, and up to \$1\.00 that coding clients have not reported/);
});

for (const game of ["battle", "hexwar"]) {
  test(`${game}: a client plays on the real-time clock, and is given up if it only connects`, async () => {
    const flags = ["--game", game, "--clock", "realtime", "--port", "0", "--seed", "1", "--json", "--exit-when-done"];
    const play = (env, speed) => runAlone(["serve", "--seats", "client:claude,bot", "--speed", speed, ...flags], env);
    const { env, runs } = fakeClients();
    const [agent] = finishedLine(await play(env, "300"), noServer).agents;
    assert.deepEqual([agent.cost_usd, runs().length], [0.25, 1]);

    const quitter = fakeClients("connects_after_first_run");
    const { code, stderr } = await play(quitter.env, "10");
    assert.deepEqual([code, quitter.runs().length], [1, 4], stderr);
    assert.match(stderr, /3 times in a row without playing/);
  });
}

test("--budget alone is refused for a client that reports no cost", async () => {
  const { env, runs } = fakeClients();
  const { code, stderr } = await serveSeats("client:gemini,bot", env, "--budget", "1");
  assert.deepEqual([code > 0, runs()], [true, []]);
  assert.match(stderr, /--token-budget/);
});
