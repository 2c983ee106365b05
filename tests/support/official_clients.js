// The two official MCP clients. Each is connected when it is returned, and closed when the test ends.

import { webcrypto } from "node:crypto";

import { statelessRevision } from "./http.js";

// Node 18 has no global of this name, and the clients expect one.
globalThis.crypto ??= webcrypto;

const clientInfo = { name: "sandtable-tests", version: "1" };

async function connected(t, client, transport) {
  await client.connect(transport);
  t.after(() => client.close());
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
