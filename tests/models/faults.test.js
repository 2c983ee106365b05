// A provider's hiccup is survived, its outage voids a match, and a weak model only plays badly.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { invalid } from "../support/models/messages_rules.js";
import { asksForNotes } from "../support/models/player.js";
import {
  arenaModel,
  assertOnlyAppends,
  assertTokens,
  filesOf,
  finishedLine,
  serveModel,
} from "../support/models/runs.js";
import { apis, dummyKey, kinds, modelServer } from "../support/models/server.js";
import { Refusal } from "../support/models/wire.js";

const hexwar = { game: "hexwar", seats: "model:mine,bot:idle" };
const hiccups = ["rate_limit", "overloaded", "server_error", "cut", "short", "error_in_200", "stall", "stall_midway"];
const weakReplies = ["prose", "broken_arguments", "cut_off"];

/** The faults at every second request, so that no retry has to back off far. */
const spaced = (faults) => Object.fromEntries(faults.map((fault, index) => [2 * index + 2, fault]));
const fromThird = (fault) => (number) => (number >= 3 ? fault : undefined);

function assertKeyIsSecret(run) {
  const texts = Object.entries({ stdout: run.stdout, stderr: run.stderr, ...filesOf(run) });
  assert.deepEqual(texts.filter(([, text]) => text.includes(dummyKey)).map(([name]) => name), []);
}

// These tests mostly wait, so they run side by side.
describe("a hiccup", { concurrency: true }, () => {
  for (const kind of kinds) {
    test(`${kind}: each is followed by the same request, and the match goes on`, async (t) => {
      const server = await modelServer(t, kind, { key: dummyKey, echoKey: true, faults: spaced(hiccups) });
      const run = await serveModel(server, { profile: { timeout_s: 1 }, flags: hexwar });
      finishedLine(run, server);
      assert.deepEqual(server.paid.flatMap(({ fault }) => fault ?? []), hiccups);
      for (const [index, { fault, body }] of server.paid.entries()) {
        if (fault) assert.deepEqual(server.paid[index + 1].body, body, `The request after ${fault} was no retry`);
      }
      assertOnlyAppends(server);
      assertKeyIsSecret(run);
    });
  }
});

for (const kind of kinds) {
  test(`${kind}: a weak reply gets a reminder in a history that the server accepts`, async (t) => {
    const server = await modelServer(t, kind, { faults: spaced(weakReplies) });
    const [agent] = finishedLine(await serveModel(server, { flags: hexwar }), server).agents;
    assert.deepEqual(server.paid.flatMap(({ fault }) => fault ?? []), weakReplies);
    for (const [index, { fault, conversation }] of server.paid.entries()) {
      if (!fault) continue;
      const { turns } = server.paid[index + 1].conversation;
      assert.ok(turns.length > conversation.turns.length && turns.at(-1).role !== "assistant", `No reminder: ${fault}`);
    }
    assertTokens(agent, server.usage);
    assertOnlyAppends(server);
  });

  test(`${kind}: with no credit left, serve says so and does not retry`, async (t) => {
    const server = await modelServer(t, kind, { key: dummyKey, echoKey: true, faults: fromThird("no_credit") });
    const run = await serveModel(server, { flags: hexwar });
    assert.deepEqual([run.code, server.paid.length], [1, 3], run.stderr);
    assert.match(run.stderr, /credit|quota/i);
    assertKeyIsSecret(run);
  });
}

for (const api of apis) {
  test(`${api}: a model that never makes a good call has three tries a turn, and a result`, async (t) => {
    const server = await modelServer(t, api, { faults: (number) => weakReplies[number % 3] });
    const { code, stderr, lines } = await arenaModel(server);
    assert.deepEqual([code, server.refusals], [0, []], stderr);
    assert.deepEqual(lines.map(({ reason }) => reason === "void"), [false]);
    const tries = server.paid.filter(({ conversation }) => !asksForNotes(conversation));
    assert.equal(tries.length, 3 * 25);
  });

  test(`${api}: tools that are refused during a match stop serve`, async (t) => {
    const server = await modelServer(t, api, { faults: () => "no_tools" });
    const { code, stderr } = await serveModel(server);
    assert.deepEqual([code, server.paid.length], [1, 1], stderr);
    assert.match(stderr, /tools/);
  });
}

test("a model that only talks is deployed by default, and loses its battle", async (t) => {
  const server = await modelServer(t, "chat", { faults: () => "prose" });
  assert.deepEqual(finishedLine(await serveModel(server), server).winner_seats, [2]);
});

test("messages: an empty balance is recognised when it comes as a 400", async (t) => {
  const broke = invalid("Your credit balance is too low to access the Anthropic API.");
  const server = await modelServer(t, "messages", { faults: () => broke });
  const { code, stderr } = await serveModel(server);
  assert.deepEqual([code, server.paid.length], [1, 1], stderr);
  assert.match(stderr, /credit/);
});

const outage = new Refusal(503, { error: { message: "The service is down." } }, { "retry-after": "0" });
for (const [what, fault, requestsAnAttempt] of [
  ["no credit", "no_credit", 1],
  ["a model without tools", "no_tools", 1],
  ["an outage that outlasts six retries", outage, 7],
]) {
  test(`${what} voids an arena's match, and the echoed key is written nowhere`, async (t) => {
    const server = await modelServer(t, "chat", { echoKey: true, faults: () => fault });
    const run = await arenaModel(server);
    assert.deepEqual([...new Set(run.lines.map(({ reason }) => reason))], ["void"], run.stderr);
    assert.equal(server.paid.length, requestsAnAttempt * run.lines.length);
    assert.ok(Object.keys(filesOf(run)).some((name) => name.endsWith(".jsonl")), "There is no results file to search");
    assertKeyIsSecret(run);
  });
}
