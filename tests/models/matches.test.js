// Whole matches of the built-in model player, against a scripted server for each API.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { resultsFile } from "../support/arena.js";
import { asksForNotes, notes, reason } from "../support/models/player.js";
import {
  arenaModel,
  assertOnlyAppends,
  assertTokens,
  costOf,
  filesOf,
  finishedLine,
  price,
  runAlone,
  serveModel,
} from "../support/models/runs.js";
import { apis, kinds, modelServer, usageOf } from "../support/models/server.js";
import { root } from "../support/program.js";

const callsTo = (server, tool) => server.paid.filter(({ reply }) => reply?.call?.name === tool).length;

function assertDollars(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-4, `It counted $${actual}, and the server $${expected}`);
}

for (const kind of kinds) {
  test(`${kind}: a battle is played to its end, and counted as the server reported it`, async (t) => {
    const server = await modelServer(t, kind, { attackEvery: 3 });
    const run = await serveModel(server);
    const [agent, ...others] = finishedLine(run, server).agents;
    assert.deepEqual([agent.seat, others], [1, []]);
    assert.match(agent.model, /mine|scripted/);
    assertTokens(agent, server.usage);
    if (kind === "openrouter") assertDollars(agent.cost_usd, server.usage.cost);
    else assert.equal(agent.cost_usd, null);

    assert.deepEqual([callsTo(server, "deploy_army"), callsTo(server, "end_turn") > 3], [1, true]);
    assert.ok(Object.values(filesOf(run)).join().includes(reason), "The replay has no order with its reason whole");
    assertOnlyAppends(server);
    if (kind === "ollama") assert.ok(server.paid.every(({ truncated }) => !truncated), "num_ctx was too small");
    else assert.ok(server.usage.cached > server.usage.input / 2, "Most of the input should come from the cache");
  });
}

for (const api of apis) {
  test(`${api}: a game of HexWar takes one action a tick`, async (t) => {
    const server = await modelServer(t, api);
    const run = await serveModel(server, { flags: { game: "hexwar", seats: "bot:idle,model:mine" } });
    const [agent] = finishedLine(run, server).agents;
    assert.deepEqual([agent.seat, callsTo(server, "submit_hexwar_action")], [2, 25]);
    assertTokens(agent, server.usage);
    assertOnlyAppends(server);
  });

  test(`${api}: with a context of 8192 tokens a battle goes on from the model's notes`, async (t) => {
    const server = await modelServer(t, api, { contextTokens: 8192 });
    const [agent] = finishedLine(await serveModel(server, { profile: { context_tokens: 8192 } }), server).agents;
    const largest = Math.max(...server.paid.map(({ bytes }) => bytes));
    assert.ok(largest <= 24_000, `A request had ${largest} bytes`);
    assert.ok(server.paid.every(({ truncated }) => !truncated), "num_ctx was too small");

    const fresh = server.paid.slice(1).filter((request, index) => asksForNotes(server.paid[index].conversation));
    assert.ok(fresh.length > 0, "It never started afresh");
    for (const { conversation } of fresh) assert.ok(conversation.turns[0].text.includes(notes));
    assertOnlyAppends(server);
    assertTokens(agent, server.usage);
  });
}

test("a model is told of its allies and goals, and can write to its allies only if it has some", async (t) => {
  const server = await modelServer(t, "chat");
  const map = join(root, "tests/samples/scenario-format-2.json");
  const run = await serveModel(server, { flags: { map, seats: "model:mine,bot:idle,bot:idle" } });
  assert.equal(finishedLine(run, server).reason, "goal_reached");
  const told = JSON.stringify(server.paid[0].conversation);
  for (const words of ["red and blue against gold", "for you: hold the ground", "Keep the king alive", "to_allies"]) {
    assert.ok(told.includes(words), words);
  }

  const alone = await modelServer(t, "chat");
  finishedLine(await serveModel(alone, { flags: { map: "brace" } }), alone);
  assert.doesNotMatch(JSON.stringify(alone.paid[0].conversation), /to_allies/);
});

for (const game of ["battle", "hexwar"]) {
  test(`${game} is played on the real-time clock`, async (t) => {
    const server = await modelServer(t, "chat", { attackEvery: 3 });
    const run = await serveModel(server, { flags: { game, clock: "realtime", speed: 100 } });
    const [agent] = finishedLine(run, server).agents;
    assert.ok(callsTo(server, game === "battle" ? "wait_for_events" : "submit_hexwar_action") > 0);
    // The match may end during the last reply.
    assert.ok([server.usage.input, usageOf(server.paid.slice(0, -1)).input].includes(agent.input_tokens));
    assertOnlyAppends(server);
  });
}

test("the model is asked for neither a token nor a turn, and never sees its token", async (t) => {
  const server = await modelServer(t, "chat");
  finishedLine(await serveModel(server), server);
  const { tools } = server.paid[0].conversation;
  const names = tools.map(({ name }) => name);
  assert.deepEqual(["get_my_army", "deploy_army", "end_turn"].filter((name) => !names.includes(name)), []);
  assert.deepEqual(tools.filter(({ schema }) => schema.properties?.agent_token ?? schema.properties?.turn), []);
  assert.doesNotMatch(JSON.stringify(server.paid.at(-1).body), /agent_token/);
});

test("two seats of one model are counted apart", async (t) => {
  const server = await modelServer(t, "messages");
  const run = await serveModel(server, { flags: { game: "hexwar", seats: "model:mine,model:mine" } });
  const [red, blue] = finishedLine(run, server).agents;
  assert.deepEqual([red.seat, blue.seat, red.input_tokens + blue.input_tokens], [1, 2, server.usage.input]);
});

test("an arena's results have each match's tokens, cost and fingerprint", async (t) => {
  const server = await modelServer(t, "responses");
  const { code, stderr, lines: games } = await arenaModel(server, { profile: { price }, flags: { games: 2 } });
  assert.deepEqual([code, server.refusals], [0, []], stderr);
  const agents = games.flatMap((game) => game.agents);
  assert.deepEqual(agents.map(({ seat }) => seat), [1, 2]);
  const sum = (field) => agents[0][field] + agents[1][field];
  const { input, cached, output } = server.usage;
  assert.deepEqual(["input_tokens", "cached_tokens", "output_tokens"].map(sum), [input, cached, output]);
  assertDollars(sum("cost_usd"), costOf(server.usage));
  assert.match(agents[0].prompt_fingerprint, /^\w+$/);
  assert.equal(agents[0].prompt_fingerprint, agents[1].prompt_fingerprint);
});

/** The bytes of every request up to the 36th end_turn. A battle that ends sooner counts as if it had gone on alike. */
function bytesOf36Turns({ paid }) {
  const first = paid.findIndex(({ reply }) => reply.call.name === "end_turn");
  const sizes = paid.slice(0, first + 36).map(({ bytes }) => bytes);
  const growth = (sizes.at(-1) - sizes[first]) / (sizes.length - 1 - first);
  while (sizes.length < first + 36) sizes.push(sizes.at(-1) + growth);
  return Math.round(sizes.reduce((sum, bytes) => sum + bytes));
}

for (const [orders, style] of [
  ["no orders", {}],
  ["two orders a turn", { ordersPerTurn: 2 }],
  ["an order for every regiment each third turn", { attackEvery: 3 }],
]) {
  test(`36 turns of a fight with ${orders} send under 1 MB in all`, async (t) => {
    const server = await modelServer(t, "chat", style);
    finishedLine(await serveModel(server), server);
    t.diagnostic(`${bytesOf36Turns(server)} bytes, of which the first request has ${server.paid[0].bytes}`);
    assert.match(JSON.stringify(server.paid.at(-1).body), /fighting blue-\d/);
    assert.ok(bytesOf36Turns(server) < 1_000_000);
  });
}

test("a model is offered orders once, in its clock's tool, and each result keeps what a program follows", async (t) => {
  for (const [clock, tool] of [["lockstep", "end_turn"], ["realtime", "wait_for_events"]]) {
    const server = await modelServer(t, "chat", { ordersPerTurn: 2 });
    finishedLine(await serveModel(server, { flags: { clock, speed: clock === "realtime" ? 100 : "max" } }), server);
    const { tools, turns } = server.paid.at(-1).conversation;
    assert.deepEqual(tools.filter(({ schema }) => schema.properties.orders).map(({ name }) => name), [tool]);
    assert.deepEqual(tools.filter(({ schema }) => schema.properties.detail), []);
    const results = turns.filter(({ role }) => role === "tool").slice(2).map(({ text }) => JSON.parse(text));
    assert.ok(results.length > 0);
    for (const { status, state, next, turn } of results) {
      assert.ok(status && state.time_s >= 0 && next.tool === tool && (clock === "realtime" || turn > 1));
    }
    assert.doesNotMatch(turns.map(({ text }) => text).join(), /with turn \d/);
  }
});

test("rate shows what a game costs", async (t) => {
  const server = await modelServer(t, "chat");
  const out = resultsFile();
  await arenaModel(server, { profile: { price }, flags: { games: 2, out } });
  const perGame = costOf(server.usage) / 2;
  const tokens = Math.floor(server.usage.input / 2).toLocaleString("en-US");
  const row = new RegExp(`model:mine +${tokens} .* \\$${perGame.toFixed(4)}`);
  assert.match((await runAlone(["rate", out])).stdout, row);
  const [{ entrants }] = (await runAlone(["rate", out, "--json"])).lines;
  assertDollars(entrants.find(({ name }) => name === "model:mine").cost_per_match_usd, perGame);
});
