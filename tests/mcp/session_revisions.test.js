// The four revisions that open with `initialize`, and JSON-RPC itself.

import assert from "node:assert/strict";
import { test } from "node:test";

import { message, openSession, send, sessionRevisions, toolCall } from "../support/http.js";
import { serve } from "../support/program.js";

const initialized = { jsonrpc: "2.0", method: "notifications/initialized" };

const statusAndCode = ({ status, json }) => [status, json.error?.code];

for (const revision of sessionRevisions) {
  test(`${revision} is echoed, and served in a session of its own`, async (t) => {
    const { url } = await serve(t);
    const headers = await openSession(url, revision);
    assert.match(headers["mcp-session-id"], /^[\x21-\x7e]{16,}$/);
    assert.notEqual((await openSession(url, revision))["mcp-session-id"], headers["mcp-session-id"]);

    const accepted = await send(url, { headers, body: initialized });
    assert.deepEqual([accepted.status, accepted.text], [202, ""]);
    assert.deepEqual((await send(url, { headers, body: message("ping") })).json, { jsonrpc: "2.0", id: 1, result: {} });
    const listed = await send(url, { headers, body: message("tools/list") });
    assert.equal(listed.headers["content-type"], "application/json");
    assert.deepEqual(Object.keys(listed.json.result), ["tools"]);
  });
}

test("initialize offers the newest session revision for one that it lacks, whatever the header says", async (t) => {
  const { url } = await serve(t);
  for (const protocolVersion of ["1999-01-01", "2026-07-28", 7, undefined]) {
    const headers = { "mcp-protocol-version": "2026-07-28" };
    const { result } = (await send(url, { headers, body: message("initialize", { protocolVersion }) })).json;
    assert.equal(result.protocolVersion, "2025-11-25");
    assert.equal(result.serverInfo.name, "sandtable");
    assert.deepEqual(result.capabilities, { tools: {}, resources: {}, prompts: {} });
  }
});

test("a client may use the id 0, try a GET, and send no version header", async (t) => {
  const { url } = await serve(t);
  const opened = await send(url, { body: message("initialize", { protocolVersion: "2025-11-25" }, 0) });
  assert.equal(opened.json.id, 0);
  const headers = { "mcp-session-id": opened.headers["mcp-session-id"] };
  assert.equal((await send(url, { method: "GET", headers })).status, 405);
  for (const id of [0, "0", "", -7, 2 ** 53 - 1]) {
    const { json } = await send(url, { headers, body: message("tools/list", undefined, id) });
    assert.equal(json.id, id);
    assert.ok(json.result.tools);
  }
});

test("DELETE ends a session, and an unknown session gets 404", async (t) => {
  const { url } = await serve(t);
  const headers = await openSession(url);
  assert.equal((await send(url, { method: "DELETE", headers })).status, 200);
  for (const request of [{ body: message("ping") }, { body: initialized }, { body: [] }, { method: "DELETE" }]) {
    const reply = await send(url, { headers, ...request });
    assert.equal(reply.status, 404);
    assert.match(reply.json.error.message, /initialize again/);
  }
  assert.equal((await send(url, { method: "DELETE" })).status, 405);
});

test("past 1,024 sessions the one idle longest is dropped, and one in use is kept", async (t) => {
  const { url } = await serve(t);
  const [used, idle] = [await openSession(url), await openSession(url)];
  const ping = async (headers) => (await send(url, { headers, body: message("ping") })).status;
  await ping(used);
  for (let open = 2; open <= 1024; ++open) await openSession(url);
  assert.deepEqual([await ping(used), await ping(idle)], [200, 404]);
});

test("an unknown method, tool, prompt or resource is an error with HTTP 200", async (t) => {
  const { url } = await serve(t);
  const headers = await openSession(url);
  const ask = (body) => send(url, { headers, body });
  assert.deepEqual(statusAndCode(await ask(message("tools/burn"))), [200, -32601]);
  assert.deepEqual(statusAndCode(await ask(message("prompts/get", { name: "rest" }))), [200, -32602]);
  assert.deepEqual(statusAndCode(await ask(message("tools/call"))), [200, -32602]);

  const tool = await ask(toolCall("get_state"));
  assert.deepEqual(statusAndCode(tool), [200, -32602]);
  assert.match(tool.json.error.message, /Did you mean get_\w+\?/);
  const resource = await ask(message("resources/read", { uri: "sandtable://lore" }));
  assert.deepEqual(statusAndCode(resource), [200, -32002]);
  assert.equal(resource.json.error.data.uri, "sandtable://lore");
});

test("what is not a JSON-RPC request gets 400", async (t) => {
  const { url } = await serve(t);
  const bodies = [
    ["", -32700],
    ["{", -32700],
    ['{"jsonrpc":"2.0","id":1,"method":"ping"} x', -32700],
    ['{"jsonrpc":"2.0","id":1e999,"method":"ping"}', -32700],
    ["7", -32600],
    ["null", -32600],
    [{ id: 1, method: "ping" }, -32600],
    [{ jsonrpc: "2.0", id: 1, method: 7 }, -32600],
    [message("ping", {}, null), -32600],
    [message("ping", {}, {}), -32600],
    [message("ping", [1]), -32602],
  ];
  for (const [body, code] of bodies) {
    assert.deepEqual(statusAndCode(await send(url, { body })), [400, code], JSON.stringify(body));
  }
});

test("any notification, and a client's response, gets 202 and no body", async (t) => {
  const { url } = await serve(t);
  const cancelled = (params) => ({ jsonrpc: "2.0", method: "notifications/cancelled", params });
  const bodies = [cancelled({ requestId: 9 }), cancelled(7), cancelled(), { jsonrpc: "2.0", id: 1, result: {} }];
  for (const headers of [{}, await openSession(url), { "mcp-protocol-version": "2026-07-28" }]) {
    for (const body of bodies) {
      const { status, text } = await send(url, { headers, body });
      assert.deepEqual([status, text], [202, ""]);
    }
  }
});

test("2025-03-26 answers each request of a batch, in order", async (t) => {
  const { url } = await serve(t);
  const headers = await openSession(url, "2025-03-26");
  const body = [message("ping", {}, "a"), initialized, message("tools/burn", {}, "b"), 7, message("ping", {}, "c")];
  const { status, json } = await send(url, { headers, body });
  assert.equal(status, 200);
  const outcomes = json.map(({ id, error }) => [id, error?.code]);
  assert.deepEqual(outcomes, [["a", undefined], ["b", -32601], [undefined, -32600], ["c", undefined]]);

  assert.equal((await send(url, { headers, body: [initialized, initialized] })).status, 202);
  for (const length of [0, 33]) {
    const batch = Array(length).fill(message("ping"));
    assert.deepEqual(statusAndCode(await send(url, { headers, body: batch })), [400, -32600]);
  }
});

test("no other revision takes a batch, whether the header or the session names it", async (t) => {
  const { url } = await serve(t);
  const refused = async (headers) =>
    assert.deepEqual(statusAndCode(await send(url, { headers, body: [message("ping")] })), [400, -32600]);
  await refused({ "mcp-protocol-version": "2026-07-28" });
  for (const revision of sessionRevisions.filter((revision) => revision !== "2025-03-26")) {
    const headers = await openSession(url, revision);
    await refused(headers);
    await refused({ ...headers, "mcp-protocol-version": undefined });
  }
});
