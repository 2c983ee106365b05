// A run stops at its bound in tokens or dollars, and an arena goes on from there.

import assert from "node:assert/strict";
import { test } from "node:test";

import { linesOf, resultsFile } from "../support/arena.js";
import { arenaModel, costOf, finishedLine, price, serveModel } from "../support/models/runs.js";
import { modelServer, usageOf } from "../support/models/server.js";

const hexwar = { game: "hexwar", seats: "model:mine,bot:idle" };

for (const { flag, bound, spent } of [
  { flag: "token-budget", bound: 20_000, spent: ({ input, output }) => input + output },
  { flag: "budget", bound: 0.001, spent: costOf },
]) {
  /** Fails unless it stopped just when one more request like the last would have passed the bound, and said so. */
  const assertStoppedAt = (limit, { code, stderr }, server) => {
    assert.deepEqual([code, server.refusals], [0, []], stderr);
    assert.match(stderr, /budget/);
    const [before, after] = [spent(usageOf(server.paid.slice(0, -1))), spent(server.usage)];
    assert.ok(after < 1.02 * limit, `It spent ${after} of ${limit}`);
    assert.ok(after + (after - before) > limit, `It stopped early, at ${after} of ${limit}`);
  };

  test(`serve stops at --${flag}`, async (t) => {
    const server = await modelServer(t, "chat");
    const run = await serveModel(server, { profile: { price }, flags: { [flag]: bound } });
    assertStoppedAt(bound, run, server);

    const { reason, replay, agents } = run.lines.find(({ event }) => event === "stopped");
    assert.deepEqual([reason, agents[0].input_tokens], ["budget", server.usage.input]);
    const earlier = server.paid.length;
    const resumed = finishedLine(await serveModel(server, { flags: { from: replay, seed: undefined } }), server);
    assert.ok(resumed.resumed_at_s > 0);
    assert.match(server.paid[earlier].conversation.turns[0].text, /"terrain":.*ford/, "It is told the terrain again");
  });

  test(`a match within --${flag} is played to its end`, async (t) => {
    const server = await modelServer(t, "chat");
    const run = await serveModel(server, { profile: { price }, flags: { ...hexwar, [flag]: bound * 10_000 } });
    assert.ok(finishedLine(run, server).agents[0].cost_usd > 0);
  });

  test(`an arena stops at --${flag} with only its finished matches, and resumes without it`, async (t) => {
    const sample = await modelServer(t, "chat");
    await arenaModel(sample);
    const matchAndAHalf = Number((1.5 * spent(sample.usage)).toPrecision(3));

    const server = await modelServer(t, "chat");
    const out = resultsFile();
    const play = (more) => arenaModel(server, { profile: { price }, flags: { games: 2, out, ...more } });
    assertStoppedAt(matchAndAHalf, await play({ [flag]: matchAndAHalf }), server);
    const voids = () => linesOf(out).map(({ reason }) => reason === "void");
    assert.deepEqual(voids(), [false]);

    const { code, stderr, lines } = await play();
    assert.deepEqual([code, lines.length, voids()], [0, 1, [false, false]], stderr);
  });
}

test("--budget is refused for a model with no price, in favour of --token-budget", async (t) => {
  const server = await modelServer(t, "chat");
  for (const command of [serveModel, arenaModel]) {
    const { code, stdout, stderr } = await command(server, { flags: { budget: 1 } });
    assert.ok(code > 0, stderr);
    assert.match(stderr, /--token-budget/);
    assert.deepEqual([stdout, server.paid], ["", []]);
  }
});
