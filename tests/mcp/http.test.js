// What the server does with a request before MCP sees it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { message, openSocket, postText, readToEnd, send, toolCall } from "../support/http.js";
import { serve } from "../support/program.js";

const ping = message("ping");
const megabyte = 1 << 20;

async function assertStillServes(url) {
  assert.deepEqual((await send(url, { body: ping })).json.result, {});
}

test("any method but POST and DELETE gets 405 with Allow", async (t) => {
  const { url } = await serve(t);
  for (const method of ["GET", "HEAD", "PUT", "PATCH", "OPTIONS"]) {
    const { status, headers } = await send(url, { method });
    assert.deepEqual([status, headers.allow], [405, "POST, DELETE"], method);
    assert.equal(headers["access-control-allow-origin"], undefined);
  }
});

test("any other path gets 404 with a JSON body that names the right one", async (t) => {
  const { url } = await serve(t);
  for (const path of ["/", "/sse", "/mcp/x", "/.well-known/oauth-protected-resource", `/${"a".repeat(8000)}`]) {
    for (const request of [{ method: "GET" }, { body: ping }]) {
      const { status, json } = await send(new URL(path, url), request);
      assert.equal(status, 404);
      assert.match(json.error.message, /\/mcp/);
    }
  }
});

test("a Host or an Origin that is not loopback gets 403", async (t) => {
  const { url } = await serve(t);
  const status = async (headers, method = "POST") =>
    (await send(url, { method, headers, body: method === "POST" ? ping : undefined })).status;
  for (const host of ["localhost", "LOCALHOST:9", "127.0.0.1:1", "[::1]:7420"]) {
    assert.deepEqual([await status({ host }), await status({ origin: `http://${host}` })], [200, 200], host);
  }
  for (const host of ["example.org", "127.0.0.1.example.org", "localhost.example.org:80", "127.example.org"]) {
    assert.deepEqual([await status({ host }), await status({ origin: `http://${host}` })], [403, 403], host);
  }
  assert.equal(await status({ origin: "null" }), 403);
  assert.equal(await status({ origin: "http://example.org" }, "GET"), 403);
});

test("a bad Bearer token is a tool's refusal and never a 401", async (t) => {
  const headers = { authorization: "Bearer st_wrong" };
  const reply = await send((await serve(t)).url, { headers, body: toolCall("get_my_army") });
  assert.equal(reply.status, 200);
  assert.equal(reply.headers["www-authenticate"], undefined);
  assert.equal(JSON.parse(reply.json.result.content[0].text).error, "not_connected");
});

test("a body of 1 MB is read, and a larger one gets 413, with a length or in chunks", async (t) => {
  const { url } = await serve(t);
  for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
    const status = async (size) => (await send(url, { headers, body: JSON.stringify(ping).padEnd(size) })).status;
    assert.deepEqual([await status(megabyte), await status(megabyte + 1), await status(8 * megabyte)], [200, 413, 413]);
  }
  await assertStillServes(url);
});

test("a compressed body gets 415, and a reply is never compressed or cut to a range", async (t) => {
  const { url } = await serve(t);
  const body = gzipSync(JSON.stringify(ping));
  assert.equal((await send(url, { headers: { "content-encoding": "gzip" }, body })).status, 415);
  const reply = await send(url, { headers: { "accept-encoding": "gzip, br", range: "bytes=0-3" }, body: ping });
  assert.deepEqual([reply.status, reply.json.result], [200, {}]);
});

test("curl's default content type and no Accept header will do", async (t) => {
  const headers = { "content-type": "application/x-www-form-urlencoded", accept: undefined };
  const reply = await send((await serve(t)).url, { headers, body: JSON.stringify(ping).padEnd(20_000) });
  assert.deepEqual(reply.json.result, {});
});

test("the body of a refused request is never taken for another request", async (t) => {
  const { url } = await serve(t);
  const inner = postText(ping);
  const refusedFor = [{ Origin: "http://example.org" }, { "Content-Type": "multipart/form-data; boundary=b" }];
  for (const headers of refusedFor) {
    const socket = await openSocket(t, url);
    const received = readToEnd(socket);
    // The body is held back until the refusal has come, so that no buffer can swallow it.
    socket.write(postText(inner, headers).slice(0, -inner.length));
    await new Promise((resolve) => socket.once("readable", resolve));
    socket.write(inner);
    assert.deepEqual((await received).match(/HTTP\/1\.1 \d/g), ["HTTP/1.1 4"]);
  }
});

test("broken HTTP gets 400 and a closed connection", async (t) => {
  const { url } = await serve(t);
  const chunked = "POST /mcp HTTP/1.1\r\nHost: 127.0.0.1\r\nTransfer-Encoding: chunked\r\n\r\n";
  for (const text of ["good morning\r\n\r\n", `${chunked}zz\r\n{}\r\n0\r\n\r\n`]) {
    const socket = await openSocket(t, url);
    socket.write(text);
    assert.match(await readToEnd(socket), /^HTTP\/1\.1 400 /);
  }
  await assertStillServes(url);
});

test("JSON nested too deeply or with too many keys is a parse error, also inside a string", async (t) => {
  const { url } = await serve(t);
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  const pingWith = (value) => send(url, { body: `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":${value}}}` });
  assert.equal((await pingWith(nested(30))).status, 200);
  const wide = JSON.stringify(Object.fromEntries(Array.from({ length: 50_000 }, (_, i) => [`k${i}`, 0])));
  for (const value of [nested(31), nested(400_000), wide]) {
    const { status, json } = await pingWith(value);
    assert.deepEqual([status, json.error.code], [400, -32700]);
  }
  const { result } = (await send(url, { body: toolCall("issue_orders", { orders: nested(400_000) }) })).json;
  assert.equal(JSON.parse(result.content[0].text).error, "bad_argument");
});

test("invalid UTF-8 in a body or a header gets a reply in valid JSON", async (t) => {
  const { url } = await serve(t);
  for (const bytes of ["\xff\xfe", "\xc3", "\xed\xa0\x80", "\\ud800"]) {
    const reply = await send(url, { body: Buffer.from(JSON.stringify(message("X")).replace("X", bytes), "latin1") });
    assert.deepEqual([reply.status, reply.json.error.code], [400, -32700]);
  }
  const headers = { authorization: "Bearer \xff", "mcp-name": "\xc3" };
  assert.ok((await send(url, { headers, body: toolCall("get_my_army") })).json.result.isError);
  assert.equal((await send(url, { headers: { "mcp-session-id": "\xff" }, body: ping })).status, 404);
});
