// The bridge's stdio transport: bad lines, calls in flight, and shutdown.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { test } from "node:test";

import { Agent, seatAgents } from "../support/agent.js";
import { Bridge, vacantPlace } from "../support/bridge.js";
import { capabilitiesKey, message, plainClient, statelessRevision, toolCall, versionKey } from "../support/http.js";
import { cleanUp, eventually, mapFile, serve, temporaryFolder } from "../support/program.js";
import { riverbank, turnByTurn } from "../support/scenarios.js";

const standstill = { seats: "agent,agent", map: mapFile(riverbank), ...turnByTurn };
const cancel = (requestId) => ({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
const textOf = ({ result }) => JSON.parse(result.content[0].text);

/** A mock game, so that a test can see each request and choose when to answer it. */
async function mockGame(t) {
  const calls = [];
  const server = http.createServer((request, response) => {
    const call = { response, isDropped: false };
    response.on("close", () => (call.isDropped = true));
    request.resume().on("end", () => calls.push(call));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanUp(t, () => {
    server.close();
    server.closeAllConnections();
  });
  const call = (number) => eventually(() => calls[number - 1]);
  return { port: server.address().port, home: temporaryFolder(), calls, call };
}

test("a bad line gets its error, an unusual line is accepted, and the bridge goes on", async (t) => {
  const bridge = new Bridge(t, await vacantPlace());
  const ping = (id) => JSON.stringify(message("ping", {}, id));
  const meta = (version) => ({ _meta: { [versionKey]: version, [capabilitiesKey]: {} } });
  const exchanges = [
    [`\ufeff${ping(0)}\r\n\n \t\r\n`, 0, undefined],
    ["{nonsense\n", undefined, -32700],
    [Buffer.from(`${ping("\xff\xfe")}\n`, "latin1"), undefined, -32700],
    [`${"[".repeat(100_000)}\n`, undefined, -32700],
    [`${ping("x".repeat(5 << 20))}\n`, undefined, -32600],
    ["42\n", undefined, -32600],
    [{ id: 1, method: "ping" }, 1, -32600],
    [message("ping", [], 2), 2, -32602],
    [message("tools/run", {}, 3), 3, -32601],
    [message("tools/list", { _meta: { [versionKey]: statelessRevision } }, 4), 4, -32602],
    [message("server/discover", meta("2031-01-01"), 5), 5, -32022],
    [message("server/discover", meta(statelessRevision), 6), 6, undefined],
    [toolCall("get_overveiw", {}, 7), 7, -32602],
    [message("resources/read", { uri: "sandtable://nothing" }, 8), 8, -32002],
    [ping(9), 9, undefined],
  ];
  bridge.write({ jsonrpc: "2.0", id: 1, result: {} }, cancel(1), cancel(), ...exchanges.map(([line]) => line));
  bridge.child.stdin.end();
  const { code, stderr } = await bridge.ended();
  assert.deepEqual([code, stderr], [0, ""]);
  const wanted = exchanges.map(([, ...reply]) => reply);
  assert.deepEqual(bridge.lines.map(({ id, error }) => [id, error?.code]).sort(), wanted.sort());
});

test("only revision 2025-03-26 has batches", async (t) => {
  const place = await vacantPlace();
  const batchIn = async (protocolVersion) => {
    const bridge = new Bridge(t, place);
    await bridge.request("initialize", { protocolVersion });
    bridge.write([message("ping", {}, 1), toolCall("get_overview", {}, 2)]);
    return bridge.until(() => bridge.lines[1]);
  };
  assert.deepEqual((await batchIn("2025-03-26")).map(({ id }) => id), [1, 2]);
  assert.equal((await batchIn("2025-06-18")).error.code, -32600);
});

test("a script's calls are all answered after its input ends, in the role of its pairing code", async (t) => {
  const program = await serve(t, standstill);
  const bridge = new Bridge(t, program);
  const reads = Array.from({ length: 100 }, (_, id) => toolCall("get_match_status", {}, id));
  bridge.write(toolCall("connect_to_match", { pairing_code: program.code(2) }, "pair"), ...reads);
  bridge.child.stdin.end();
  assert.equal((await bridge.ended()).code, 0);
  assert.deepEqual(bridge.lines.map((line) => textOf(line).seat), Array(101).fill(2));
});

test("a waiting call holds up no other, and a cancelled one gets no reply", async (t) => {
  const program = await serve(t, standstill);
  const bridge = new Bridge(t, program, "--role", "player");
  const red = new Agent(bridge);
  await red.call("get_overview");
  const blue = await Agent.pair(plainClient(program.url), program.code(2));
  const redStatus = async () => (await red.call("get_match_status")).participants[0].status;
  const before = await redStatus();

  bridge.write(toolCall("end_turn", { turn: 1 }, "first"));
  await eventually(async () => (await redStatus()) !== before);
  bridge.write(cancel("first"));
  assert.deepEqual((await bridge.request("ping")).result, {});
  bridge.write(toolCall("end_turn", { turn: 1 }, "second"));
  await blue.call("end_turn", { turn: 1 });
  assert.equal(textOf(await bridge.reply("second")).turn, 2);
  bridge.child.stdin.end();
  assert.doesNotMatch((await bridge.ended()).stdout, /"id":"first"/);
});

test("calls in flight are bounded, and cancelling one drops its connection and makes room", async (t) => {
  const game = await mockGame(t);
  const bridge = new Bridge(t, game);
  bridge.write(toolCall("ask_player", {}, 1));
  const first = await game.call(1);
  for (let id = 2; id <= 33; ++id) bridge.write(toolCall("ask_player", {}, id));
  assert.match((await bridge.reply(33)).error.message, /32 calls are in flight/);
  await game.call(32);

  bridge.write(cancel(1), toolCall("ask_player", {}, 34));
  await eventually(() => first.isDropped);
  await game.call(33);
  assert.equal(game.calls.filter(({ isDropped }) => isDropped).length, 1);
  assert.deepEqual(bridge.lines.map(({ id }) => id), [33]);
});

test("an image passes whole, and a call with no valid answer is not sent again", async (t) => {
  const game = await mockGame(t);
  const bridge = new Bridge(t, game);
  const content = [{ type: "image", data: randomBytes(1 << 21).toString("base64"), mimeType: "image/png" }];
  const answers = [
    (response) => response.destroy(),
    (response) => response.end("<html>"),
    (response) => response.end('{"result":{"content":7},"error":{"message":"x"}}'),
    (response) => response.end(JSON.stringify({ jsonrpc: "2.0", id: 1, result: { content } })),
  ];
  for (const [id, answer] of answers.entries()) {
    bridge.write(toolCall("issue_order", {}, id));
    answer((await game.call(id + 1)).response);
    if (id < 3) assert.match(textOf(await bridge.reply(id)).message, /may have taken effect/);
  }
  assert.deepEqual((await bridge.reply(3)).result, { content });
  assert.equal(game.calls.length, 4);
});

const endings = {
  "its input ends": ({ child }) => child.stdin.end(),
  "it gets SIGTERM": ({ child }) => child.kill("SIGTERM"),
  "nobody reads its output": ({ child }) => child.stdout.destroy(),
};

for (const [cause, bringAbout] of Object.entries(endings)) {
  test(`when ${cause}, it gives up a waiting call and exits with 0`, async (t) => {
    const game = await mockGame(t);
    const bridge = new Bridge(t, game);
    bridge.write(toolCall("ask_player", {}, 1));
    await game.call(1);
    bringAbout(bridge);
    await eventually(() => bridge.ending, 60);
    assert.equal((await bridge.ended()).code, 0);
  });

  test(`when ${cause}, its agent leaves the game`, async (t) => {
    const program = await serve(t, standstill);
    await seatAgents(program);
    const observer = await Agent.pair(plainClient(program.url), program.ready.rooms[0].observer_code);
    const bridge = new Bridge(t, program);
    await new Agent(bridge).call("get_overview");
    bringAbout(bridge);
    await bridge.ended();
    const { events } = await observer.call("get_visible_events", { since_event_id: 0 });
    assert.equal(events.at(-1).text, "agent (dev) leaves");
  });
}

test("SIGTERM ends it while its output is full", async (t) => {
  const bridge = new Bridge(t, await vacantPlace());
  bridge.write(...Array.from({ length: 200 }, (_, id) => message("tools/list", {}, id)));
  await bridge.reply(0);
  bridge.child.stdout.pause();
  await eventually(() => bridge.child.stdout.readableLength > 0);
  bridge.child.kill("SIGTERM");
  assert.deepEqual(await once(bridge.child, "exit"), [0, null]);
});
