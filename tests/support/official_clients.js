// The two official MCP clients. Each is connected when it is returned, and closed when the test ends.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";

import { statelessRevision } from "./http.js";
import { binary, cleanUp } from "./program.js";

// Node 18 has no global `crypto`, which the clients need.
globalThis.crypto ??= webcrypto;

const clientInfo = { name: "sandtable-tests", version: "1" };

async function connected(t, client, transport) {
  await client.connect(transport);
  cleanUp(t, () => client.close());
  return client;
}

/** The client starts the bridge itself, with a minimal environment. The bridge must log nothing. */
async function connectThroughBridge(t, client, Transport, { port, home }, flags) {
  const args = ["bridge", "--port", String(port), ...flags];
  const transport = new Transport({ command: binary(), args, env: { HOME: home }, stderr: "pipe" });
  let logged = "";
  transport.stderr.on("data", (text) => (logged += text));
  await connected(t, client, transport);
  cleanUp(t, () => assert.equal(logged, ""));
  return client;
}

/** `@modelcontextprotocol/sdk` 1.x, which opens with `initialize` and keeps an MCP session. */
export async function sessionClient(t, url) {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  return connected(t, new Client(clientInfo), new StreamableHTTPClientTransport(new URL(url)));
}

/** `@modelcontextprotocol/client` 2.x, pinned to the stateless revision. */
export async function statelessClient(t, url) {
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const client = new Client(clientInfo, { versionNegotiation: { mode: { pin: statelessRevision } } });
  return connected(t, client, new StreamableHTTPClientTransport(new URL(url)));
}

/**
 * `@modelcontextprotocol/sdk` 1.x over stdio, through `sandtable bridge` with those flags.
 * @param {import("./bridge.js").Place} place
 */
export async function sessionBridge(t, place, ...flags) {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  return connectThroughBridge(t, new Client(clientInfo), StdioClientTransport, place, flags);
}

/**
 * Like `sessionBridge`, with `@modelcontextprotocol/client` 2.x pinned to the stateless revision.
 * @param {import("./bridge.js").Place} place
 */
export async function statelessBridge(t, place, ...flags) {
  const { Client } = await import("@modelcontextprotocol/client");
  const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");
  const client = new Client(clientInfo, { versionNegotiation: { mode: { pin: statelessRevision } } });
  return connectThroughBridge(t, client, StdioClientTransport, place, flags);
}
