// Provokes every kind of reply that the endpoint and the bridge give.

import { seatAgents } from "./agent.js";
import { Bridge } from "./bridge.js";
import { message, openSession, send, stateless, statelessRevision, toolCall } from "./http.js";
import { offscreen, serve } from "./program.js";

/** Each row: the schema's name for the result, or null for an error; the method; its params. */
function requestsOf(agent_token) {
  const tool = (name, args) => ["tools/call", { name, arguments: { agent_token, ...args } }];
  return [
    ["ListToolsResult", "tools/list"],
    ["ListResourcesResult", "resources/list"],
    ["ListResourceTemplatesResult", "resources/templates/list"],
    ["ListPromptsResult", "prompts/list"],
    ["ReadResourceResult", "resources/read", { uri: "sandtable://rules" }],
    ["GetPromptResult", "prompts/get", { name: "play" }],
    ["CallToolResult", ...tool("get_match_status")],
    ["CallToolResult", ...tool("issue_order")],
    ["CallToolResult", ...tool("take_screenshot", { scale: 0.1 })],
    [null, ...tool("no_such_tool")],
    [null, "resources/read", { uri: "sandtable://nothing" }],
    [null, "prompts/get", { name: "nothing" }],
    [null, "no/such/method"],
  ];
}

/** Requests that are refused before their method runs, as options for `send`. */
function brokenRequests(headers) {
  const ping = message("ping");
  const stale = { ...headers, "mcp-session-id": "stale" };
  const badPings = [{ id: null }, { id: 1.5 }, { jsonrpc: "1" }, { params: 1 }].map((fault) => ({ ...ping, ...fault }));
  return [
    ...["{", "[]", "7", [ping], ...badPings].map((body) => ({ headers, body })),
    { headers: stale, body: { jsonrpc: "2.0", method: "notifications/initialized" } },
    { headers: stale, body: ping },
    { headers: stale, method: "DELETE" },
    { headers, method: "GET" },
    { headers: { ...headers, origin: "https://elsewhere.example" }, body: ping },
    { headers: { ...headers, "content-encoding": "gzip" }, body: ping },
    { headers, body: " ".repeat(1_100_000), agent: false },
  ];
}

async function bridgeReplies(t, program) {
  const bridge = new Bridge(t, program, "--role", "observer");
  bridge.write("{\n", `${" ".repeat(1_100_000)}1\n`);
  await bridge.until(() => bridge.lines.length === 2);
  const errors = bridge.lines;
  // A game that is stopped answers nothing, so the bridge runs out of places for calls.
  program.child.kill("SIGSTOP");
  try {
    for (let id = 1; id <= 33; ++id) bridge.write(toolCall("get_match_status", {}, id));
    return [...errors, await bridge.reply(33)];
  } finally {
    program.child.kill("SIGCONT");
  }
}

/** @returns {Promise<{revision: string, resultType: string | null, reply: object}[]>} */
export async function everyReply(t) {
  const program = await serve(t, {}, { env: offscreen });
  const [{ token }] = await seatAgents(program);
  const replies = [];
  const add = async (revision, resultType, options, url = program.url) =>
    replies.push({ revision, resultType, reply: (await send(url, options)).json });

  for (const revision of ["2025-06-18", "2025-11-25", statelessRevision]) {
    const isStateless = revision === statelessRevision;
    const headers = isStateless ? { "mcp-protocol-version": revision } : await openSession(program.url, revision);
    const request = (method, params) =>
      isStateless ? stateless(method, params) : { headers, body: message(method, params) };
    if (isStateless) {
      await add(revision, "DiscoverResult", request("server/discover"));
      await add(revision, null, { ...request("tools/list"), headers });
      const future = JSON.stringify(request("tools/list")).replaceAll(revision, "2099-01-01");
      await add(revision, null, JSON.parse(future));
    } else {
      const hello = { protocolVersion: revision, capabilities: {}, clientInfo: { name: "test", version: "1" } };
      await add(revision, "InitializeResult", { body: message("initialize", hello) });
      await add(revision, "EmptyResult", request("ping"));
    }
    for (const [resultType, ...call] of requestsOf(token)) await add(revision, resultType, request(...call));
    for (const options of brokenRequests(headers)) await add(revision, null, options);
    await add(revision, null, request("tools/list"), `${program.url}/nowhere`);
  }
  for (const reply of await bridgeReplies(t, program)) {
    replies.push({ revision: statelessRevision, resultType: null, reply });
  }
  return replies;
}
