// A low-level MCP client, for tests that need to choose every header and byte.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import net from "node:net";

import { cleanUp } from "./program.js";

export const statelessRevision = "2026-07-28";
export const sessionRevisions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
export const versionKey = "io.modelcontextprotocol/protocolVersion";
export const capabilitiesKey = "io.modelcontextprotocol/clientCapabilities";

const keptAlive = new http.Agent({ keepAlive: true });

/**
 * One HTTP exchange. A body that is neither a string nor a Buffer goes as JSON; an undefined header is left out.
 * @returns {Promise<{status: number, headers: object, text: string, json: any}>}
 */
export async function send(url, { method = "POST", headers = {}, body, signal, agent = keptAlive } = {}) {
  const wanted = { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers };
  const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
  const request = http.request(url, { method, headers: given, signal, agent });
  request.end(body === undefined || typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  const [response] = await once(request, "response");
  // A refused body may still be in transit when the server closes the connection.
  if (response.statusCode === 413) for (const sender of [request, request.socket]) sender.on("error", () => {});
  let text = "";
  for await (const piece of response.setEncoding("utf8")) text += piece;
  const isJson = text !== "" && response.headers["content-type"] === "application/json";
  return { status: response.statusCode, headers: response.headers, text, json: isJson ? JSON.parse(text) : undefined };
}

export function message(method, params, id = 1) {
  return { jsonrpc: "2.0", id, method, params };
}

export function toolCall(name, args, id = 1) {
  return message("tools/call", { name, arguments: args }, id);
}

/** A request of the stateless revision, as options for `send`. */
export function stateless(method, params = {}) {
  return {
    headers: { "mcp-protocol-version": statelessRevision, "mcp-method": method, "mcp-name": params.name ?? params.uri },
    body: message(method, { ...params, _meta: { [versionKey]: statelessRevision, [capabilitiesKey]: {} } }, "a-1"),
  };
}

/** Opens an MCP session, and returns the headers that its requests must carry. */
export async function openSession(url, protocolVersion = sessionRevisions[0]) {
  const clientInfo = { name: "test", version: "1" };
  const reply = await send(url, { body: message("initialize", { protocolVersion, capabilities: {}, clientInfo }) });
  assert.equal(reply.json.result.protocolVersion, protocolVersion);
  return { "mcp-session-id": reply.headers["mcp-session-id"], "mcp-protocol-version": protocolVersion };
}

/** A client with the official clients' `callTool`. It sends its arguments unchanged. */
export function plainClient(url, headers = {}) {
  return {
    async callTool(params) {
      const reply = await send(url, { headers, body: message("tools/call", params) });
      assert.ok(reply.json?.result, `HTTP ${reply.status}: ${reply.text}`);
      return reply.json.result;
    },
  };
}

/** An open TCP connection to the server at `url`, closed when the test ends. */
export async function openSocket(t, url) {
  const { hostname, port } = new URL(url);
  const socket = net.connect(Number(port), hostname);
  cleanUp(t, () => socket.destroy());
  await once(socket, "connect");
  return socket;
}

/** The raw text of a POST request, to write to a socket. */
export function postText(body, headers = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const all = { Host: "127.0.0.1", "Content-Type": "application/json", ...headers };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `POST /mcp HTTP/1.1\r\n${lines.join("")}Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
}

/** Everything that a socket receives until the server closes it. */
export async function readToEnd(socket) {
  let text = "";
  for await (const piece of socket.setEncoding("utf8")) text += piece;
  return text;
}
