// `sandtable bridge`, as the official clients start it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { vacantPlace } from "../support/bridge.js";
import { plainClient } from "../support/http.js";
import { sessionBridge, statelessBridge } from "../support/official_clients.js";
import { mapFile, serve, temporaryFolder } from "../support/program.js";
import { regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const standstill = { seats: "agent,agent", map: mapFile(riverbank), ...turnByTurn };
const duel = { armies: [{ regiments: [regiment("archers", 0, -10)] }, { regiments: [regiment("knights", 0, 10)] }] };

const agentAt = async (t, place, ...flags) => new Agent(await sessionBridge(t, place, ...flags));
const toolsOf = async (client) => (await client.listTools()).tools;

async function assignmentOf(agent, args) {
  const { role, seat, room_id } = await agent.call("get_match_status", args);
  return [role, seat, room_id];
}

async function watchJoinsAndLeaves(program) {
  const observer = await Agent.pair(plainClient(program.url), program.ready.rooms[0].observer_code, "watcher");
  return async () => {
    const { events } = await observer.call("get_visible_events", { since_event_id: 0, include_noisy: true });
    return events.filter(({ kind }) => /^(at|de)tached$/.test(kind)).map(({ text }) => text).slice(1);
  };
}

for (const [name, connect] of Object.entries({ "sdk 1.x": sessionBridge, "client 2.x": statelessBridge })) {
  test(`${name} is served with no game, then by a game, then by the next one`, async (t) => {
    const place = await vacantPlace();
    const client = await connect(t, place);
    const dev = new Agent(client);
    const units = async () => (await client.readResource({ uri: "sandtable://units" })).contents[0].text;
    assert.match(client.getInstructions(), /no pairing code[^]*You are a dev/);
    assert.ok((await toolsOf(client)).some((tool) => tool.name === "get_overview"));
    assert.ok((await client.listResources()).resources.length > 0);
    assert.equal((await client.listPrompts()).prompts[0].name, "play");
    assert.doesNotMatch(await units(), /\b5\.7\b/);
    const refusal = await dev.refusal("get_overview");
    assert.equal(refusal.error, "not_connected");
    assert.ok(refusal.message.includes(`\`sandtable play --port ${place.port}\``), refusal.message);

    const rules = join(temporaryFolder(), "rules.json");
    writeFileSync(rules, JSON.stringify({ units: { knights: { speed: 5.7 } } }));
    const first = await serve(t, { ...standstill, rules }, place);
    const news = await watchJoinsAndLeaves(first);
    const { agent_token } = await dev.call("connect_to_match");
    assert.deepEqual(await news(), ["sandtable-tests joins as dev"]);
    assert.match(await units(), /\b5\.7\b/);

    await first.stop();
    const second = await serve(t, { seats: "bot,bot,bot" }, place);
    assert.equal((await dev.call("get_match_status", { agent_token })).participants.length, 3);
    await second.stop();
    assert.equal((await dev.refusal("get_overview")).error, "not_connected");
  });

  test(`${name} takes an agent's seat with --role player, and its next bridge plays to the end`, async (t) => {
    const program = await serve(t, { seats: "bot:idle,agent", map: mapFile(duel), ...turnByTurn });
    const earlier = new Agent(await connect(t, program, "--role", "player"));
    assert.deepEqual(await assignmentOf(earlier), ["player", 2, "room-1"]);
    await earlier.client.close();
    const blue = new Agent(await connect(t, program, "--role", "player"));
    const last = await blue.playToTheEnd();
    assert.deepEqual(last.result.winner_seats, (await program.line("finished")).winner_seats);
    assert.ok(blue.replies.some(({ text }) => text.includes('"kind":"attack"')));
    assert.ok(blue.replies.every(({ text }) => !text.includes("agent_token")));
  });
}

test("each role lists exactly the tools that the game does not forbid it, with no agent_token", async (t) => {
  const program = await serve(t, { seats: "bot,bot", speed: "max" });
  await program.line("finished");
  const declared = await toolsOf(await sessionBridge(t, program, "--no-key"));
  const counts = {};
  for (const role of ["observer", "player", "dev"]) {
    const agent = await agentAt(t, program, "--role", role, "--player", "1");
    const open = [];
    for (const { name } of declared) {
      // The role is checked before the arguments, and bad arguments keep the tool from running.
      const { error } = await agent.refusal(name, { no_such_argument: 1 });
      if (error !== "forbidden") open.push(name);
      assert.match(error, /^(forbidden|wrong_game|bad_argument)$/);
    }
    const listed = await toolsOf(agent.client);
    assert.deepEqual(listed.map(({ name }) => name), open, role);
    assert.doesNotMatch(JSON.stringify(listed), /agent_token/);
    assert.match(agent.client.getInstructions(), new RegExp(`You are an? ${role}`));
    counts[role] = open.length;
  }
  assert.ok(counts.observer < counts.player && counts.dev === declared.length);
});

test("bridges side by side have their own role, seat and room, and leave separately", async (t) => {
  const program = await serve(t, { ...standstill, rooms: 2 });
  const news = await watchJoinsAndLeaves(program);
  const [observer, dev] = [await agentAt(t, program, "--role", "observer"), await agentAt(t, program)];
  const blue = await agentAt(t, program, "--role", "player", "--player", "2", "--room", "room-2");
  assert.deepEqual(await assignmentOf(observer), ["observer", null, "room-1"]);
  assert.deepEqual(await assignmentOf(dev), ["dev", null, "room-1"]);
  assert.deepEqual(await assignmentOf(blue), ["player", 2, "room-2"]);
  assert.equal((await blue.refusal("get_battle_state", { seat: 1 })).error, "forbidden");
  assert.match((await (await agentAt(t, program, "--room", "room-3")).refusal("get_overview")).message, /--room/);

  await observer.client.close();
  await dev.call("get_overview");
  const joins = ["sandtable-tests joins as observer", "sandtable-tests joins as dev"];
  assert.deepEqual(await news(), [...joins, "sandtable-tests (observer) leaves"]);
});

test("a pairing code signs the bridge in, until its token is void or the game restarts", async (t) => {
  const first = await serve(t, standstill, { stdin: "pipe" });
  const news = await watchJoinsAndLeaves(first);
  const agent = await agentAt(t, first);
  assert.equal((await agent.refusal("connect_to_match", { pairing_code: "WH-AAAA" })).error, "bad_pairing_code");
  assert.deepEqual(await assignmentOf(agent), ["dev", null, "room-1"]);

  await agent.call("connect_to_match", { pairing_code: first.code(2) });
  assert.deepEqual(await news(), ["sandtable-tests joins as dev", "sandtable-tests (dev) leaves"]);
  assert.equal((await agent.refusal("get_overview", { agent_token: "mistyped" })).error, "not_connected");
  assert.deepEqual(await assignmentOf(agent), ["player", 2, "room-1"]);

  first.child.stdin.write("code 2\n");
  const { pairing_code } = await first.line("pairing_code");
  assert.equal((await agent.refusal("get_overview")).error, "not_connected");
  assert.deepEqual(await assignmentOf(agent), ["dev", null, "room-1"]);

  await agent.call("connect_to_match", { pairing_code });
  await first.stop();
  await serve(t, standstill, { port: first.port, home: first.home });
  assert.deepEqual(await assignmentOf(agent), ["dev", null, "room-1"]);
});

test("with --no-key it needs a pairing code, and the token signs the next bridge in", async (t) => {
  const program = await serve(t, standstill);
  const agent = await agentAt(t, program, "--no-key");
  assert.match(agent.client.getInstructions(), /connect_to_match with your pairing code/);
  assert.match((await agent.refusal("get_overview")).message, /pairing code/);
  const { agent_token } = await agent.call("connect_to_match", { pairing_code: program.code(1) });
  assert.deepEqual(await assignmentOf(agent), ["player", 1, "room-1"]);
  await agent.client.close();

  const next = new Agent(await statelessBridge(t, program, "--no-key"));
  await next.call("connect_to_match", { agent_token });
  assert.deepEqual(await assignmentOf(next), ["player", 1, "room-1"]);
});
