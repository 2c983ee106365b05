// With --repeat, models and clients play each new match afresh, and one budget bounds them all.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { fakeClients, limitOf } from "../support/models/fake_clients.js";
import { assertTokens, costOf, finishedLine, price, runAlone, serveModel } from "../support/models/runs.js";
import { modelServer, usageOf } from "../support/models/server.js";

const endsOf = ({ lines }) => lines.filter(({ event }) => ["finished", "stopped"].includes(event));

// Together, since each waits for the pause between two matches.
describe("--repeat", { concurrency: true }, () => {
  test("a model starts a new conversation in each match, and --budget bounds the run", async (t) => {
    const flags = { game: "hexwar", seats: "model:mine,bot:idle" };
    const sample = await modelServer(t, "chat");
    finishedLine(await serveModel(sample, { flags }), sample);
    const budget = Number((1.5 * costOf(sample.usage)).toPrecision(3));

    const server = await modelServer(t, "chat");
    const repeating = { ...flags, budget, repeat: true, "exit-when-done": undefined };
    const run = await serveModel(server, { profile: { price }, flags: repeating });
    finishedLine(run, server);
    const [first, second, ...others] = endsOf(run);
    assert.deepEqual([second.reason, others], ["budget", []]);
    const rematch = server.paid.slice(sample.paid.length);
    assert.equal(rematch[0].conversation.turns.length, 1);
    assertTokens(first.agents[0], usageOf(server.paid.slice(0, sample.paid.length)));
    assertTokens(second.agents[0], usageOf(rematch));
    assert.ok(costOf(server.usage) < 1.02 * budget, `It spent ${costOf(server.usage)} of ${budget}`);
  });

  const repeat = "serve --game hexwar --clock lockstep --port 0 --json --repeat --seats".split(" ");

  test("a client is run again for each match, with what is left of --budget", async () => {
    const { env, runs } = fakeClients("quits_in_second_run");
    const run = await runAlone([...repeat, "client:claude,bot:idle", "--budget", "0.5"], env);
    assert.equal(run.code, 0, run.stderr);
    const ends = endsOf(run).map(({ event, agents }) => [event, agents[0].cost_usd]);
    assert.deepEqual(ends, [["finished", 0.25], ["stopped", 0.25]]);
    assert.deepEqual(runs().map(limitOf), [0.5, 0.25]);
  });

  test("a client that reports only as it exits is not run again beyond --token-budget", async () => {
    const { env, runs } = fakeClients();
    const run = await runAlone([...repeat, "client:codex,bot:idle", "--token-budget", "5000"], env);
    assert.deepEqual([run.code, runs().length], [0, 1], run.stderr);
    assert.match(run.stderr, /11,000 of 5,000 tokens/);
    assert.deepEqual(endsOf(run).map(({ agents }) => agents[0].input_tokens), [10_000, 0]);
  });
});
