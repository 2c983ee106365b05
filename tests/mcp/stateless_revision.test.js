// Revision 2026-07-28, which has no handshake and no sessions.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as mcp from "../support/http.js";
import { serve } from "../support/program.js";

const { message, send, stateless, statelessRevision } = mcp;
const allRevisions = [statelessRevision, ...mcp.sessionRevisions];

const statusAndCode = ({ status, json }) => [status, json.error?.code];

test("server/discover gives the revisions, capabilities and instructions, and opens no session", async (t) => {
  const reply = await send((await serve(t)).url, stateless("server/discover"));
  assert.equal(reply.json.id, "a-1");
  assert.deepEqual(reply.json.result.supportedVersions, allRevisions);
  assert.deepEqual(reply.json.result.capabilities, { tools: {}, resources: {}, prompts: {} });
  assert.match(reply.json.result.instructions, /agent_token/);
  assert.equal(reply.headers["mcp-session-id"], undefined);
});

test("every result is complete and names the server, and those that may be cached say for how long", async (t) => {
  const { url } = await serve(t);
  const lists = ["server/discover", "tools/list", "prompts/list", "resources/list", "resources/templates/list"];
  const cached = [...lists.map((list) => stateless(list)), stateless("resources/read", { uri: "sandtable://units" })];
  const fresh = [stateless("tools/call", { name: "get_my_army" }), stateless("prompts/get", { name: "play" })];
  for (const request of [...cached, ...fresh]) {
    const { result } = (await send(url, request)).json;
    assert.equal(result.resultType, "complete");
    assert.equal(result._meta["io.modelcontextprotocol/serverInfo"].name, "sandtable");
    assert.equal(result.ttlMs > 0 && result.cacheScope === "public", cached.includes(request), request.body.method);
  }
});

test("a request with every fault is told of them in the set order", async (t) => {
  const { url } = await serve(t);
  const headers = { "mcp-protocol-version": "2027-01-01", "mcp-method": "tools/list", "mcp-name": "other" };
  const meta = {};
  const body = message("tools/call", { name: "no_such_tool", _meta: meta });
  const expect = async (status, code, words) => {
    const reply = await send(url, { headers, body });
    assert.deepEqual(statusAndCode(reply), [status, code]);
    assert.match(reply.json.error.message, words);
    assert.equal(reply.json.id, 1);
    return reply.json.error;
  };

  await expect(400, -32602, /_meta/);
  meta[mcp.versionKey] = "2028-01-01";
  await expect(400, -32602, /_meta/);
  meta[mcp.capabilitiesKey] = {};
  await expect(400, -32020, /MCP-Protocol-Version/);
  meta[mcp.versionKey] = "2027-01-01";
  const { data } = await expect(400, -32022, /Unsupported/);
  assert.deepEqual(data, { supported: allRevisions, requested: "2027-01-01" });
  meta[mcp.versionKey] = headers["mcp-protocol-version"] = statelessRevision;
  await expect(400, -32020, /Mcp-Method/);
  headers["mcp-method"] = "tools/call";
  await expect(400, -32020, /Mcp-Name/);
  headers["mcp-name"] = "no_such_tool";
  await expect(200, -32602, /Unknown tool/);
  body.method = "tools/burn";
  await expect(400, -32020, /Mcp-Method/);
  headers["mcp-method"] = "tools/burn";
  await expect(404, -32601, /tools\/burn/);
});

test("the era is told by _meta, by server/discover, or by a header of no session revision", async (t) => {
  const { url } = await serve(t);
  const old = { "mcp-protocol-version": "2025-11-25" };
  assert.deepEqual(statusAndCode(await send(url, { ...stateless("tools/list"), headers: old })), [400, -32020]);
  assert.deepEqual(statusAndCode(await send(url, { headers: old, body: message("server/discover") })), [400, -32602]);
  assert.deepEqual(statusAndCode(await send(url, { ...stateless("ping"), body: message("ping") })), [400, -32602]);
  const progress = message("ping", { _meta: { progressToken: 1 } });
  assert.deepEqual((await send(url, { headers: old, body: progress })).json.result, {});
});

test("there is no initialize or ping, and an unknown resource is an invalid parameter", async (t) => {
  const { url } = await serve(t);
  for (const method of ["initialize", "ping"]) {
    assert.deepEqual(statusAndCode(await send(url, stateless(method))), [404, -32601]);
  }
  assert.deepEqual(statusAndCode(await send(url, stateless("resources/read", { uri: "x://y" }))), [200, -32602]);
});

test("Mcp-Name is compared after decoding, on each method that has one", async (t) => {
  const { url } = await serve(t);
  const encoded = (text) => `=?base64?${Buffer.from(text).toString("base64")}?=`;
  const requests = [
    stateless("tools/call", { name: "get_match_status" }),
    stateless("prompts/get", { name: "play" }),
    stateless("resources/read", { uri: "sandtable://rules" }),
  ];
  for (const { headers, body } of requests) {
    const named = async (name) => statusAndCode(await send(url, { headers: { ...headers, "mcp-name": name }, body }));
    assert.deepEqual(await named(encoded(headers["mcp-name"])), [200, undefined]);
    for (const wrong of [encoded("other"), "=?base64?!!!!?=", "=?base64?cGxheQ?=", "=?base64?=", undefined]) {
      assert.deepEqual(await named(wrong), [400, -32020], wrong);
    }
  }
});

test("other keys of _meta and a stray session id are ignored", async (t) => {
  const { headers, body } = stateless("tools/list");
  Object.assign(body.params._meta, { "com.example/trace": [1], "io.modelcontextprotocol/clientInfo": { name: "x" } });
  const reply = await send((await serve(t)).url, { headers: { ...headers, "mcp-session-id": "gone" }, body });
  assert.ok(reply.json.result.tools);
});

test("pairing signs nothing in and changes no list, and each reply asks for the token", async (t) => {
  const program = await serve(t);
  const call = async (name, args) => {
    const { result } = (await send(program.url, stateless("tools/call", { name, arguments: args }))).json;
    return JSON.parse(result.content[0].text);
  };
  const list = async () => (await send(program.url, stateless("tools/list"))).text;
  const before = await list();

  const { guidance, agent_token } = await call("connect_to_match", { pairing_code: program.code(1) });
  assert.match(guidance, /agent_token on every call/);
  const refusal = await call("get_match_status");
  assert.equal(refusal.error, "not_connected");
  assert.match(refusal.message, /agent_token on every call/);
  assert.equal((await call("get_match_status", { agent_token })).seat, 1);
  assert.equal(await list(), before);
});
