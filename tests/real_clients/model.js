// A scripted model for the real coding clients. Each names the game's tools in its own way, and Gemini CLI speaks
// Google's own API.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

import { messages } from "../support/models/messages.js";
import { dataFrame, eventFrame, newId, textOf } from "../support/models/wire.js";
import { cleanUp } from "../support/program.js";

/** What each reply is said to use. */
export const tokens = { input: 1000, cached: 600, written: 100, output: 50, thinking: 20 };

export const thinking = "The scripted model follows the next step.";

/** The call that follows the results so far. Clients put text of their own around a result's JSON. */
function nextCall(results) {
  if (results.length === 0) return { name: "connect_to_match", arguments: "{}" };
  const { next } = JSON.parse(results.at(-1).match(/\{".*\}/)?.[0] ?? "{}");
  if (!next?.tool) return undefined;
  const move = next.tool === "submit_hexwar_action" ? { action: "rally" } : {};
  return { name: next.tool, arguments: JSON.stringify({ ...next.arguments, ...move }) };
}

const claude = {
  path: /\/v1\/messages$/,
  tools: (body) => (body.tools ?? []).map(({ name }) => name),
  results: (body) => body.messages
    .flatMap(({ content }) => content)
    .filter(({ type }) => type === "tool_result")
    .map(({ content }) => textOf(content)),
  frames(body, call) {
    const answer = call ? { call: { ...call, name: `mcp__sandtable__${call.name}` } } : { text: "It is over." };
    return messages.stream({ body, prefixes: [], thoughtBefore: new Map() }, { thinking, ...answer }, tokens).frames;
  },
};

const namesIn = (list) => list.flatMap((tool) => (tool.tools ? namesIn(tool.tools) : [tool.name ?? tool.type]));

/** Codex's default model calls tools from JavaScript. A request names only some, so the first script lists all. */
const codex = {
  path: /\/responses$/,
  tools: (body) => [
    ...namesIn([...(body.tools ?? []), ...body.input.filter(({ tools }) => tools)]),
    ...(codex.results(body)[0]?.match(/All tools: (\S+)/)[1].split(",") ?? []),
  ],
  results: (body) => body.input
    .filter(({ type }) => type === "custom_tool_call_output")
    .map(({ output }) => textOf(output)),
  frames(body, call, firstScript) {
    const list = "text(`All tools: ${ALL_TOOLS.map(({ name }) => name)} `);";
    const start = call?.name === "connect_to_match" ? list + firstScript : "";
    const result = call && `await tools.mcp__sandtable__${call.name}(${call.arguments})`;
    const input = `${start}text((${result}).content[0].text);`;
    const content = [{ type: "output_text", text: "It is over." }];
    const items = [
      { type: "reasoning", id: newId("rs_"), summary: [{ type: "summary_text", text: thinking }] },
      call
        ? { type: "custom_tool_call", id: newId("ctc_"), call_id: newId("call_"), name: "exec", input }
        : { type: "message", id: newId("msg_"), role: "assistant", content },
    ];
    const usage = {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: tokens.cached },
      output_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
    };
    const id = newId("resp_");
    return [
      { type: "response.created", response: { id } },
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id, usage } },
    ].map(eventFrame);
  },
};

const gemini = {
  path: /:streamGenerateContent$/,
  tools: (body) => (body.tools ?? [])
    .flatMap((tool) => tool.functionDeclarations?.map(({ name }) => name) ?? Object.keys(tool)),
  results: (body) => body.contents
    .flatMap(({ parts }) => parts)
    .flatMap((part) => Object.values(part.functionResponse?.response ?? {})),
  frames(body, call) {
    const parts = [{ text: thinking }];
    if (call) parts.push({ functionCall: { name: `mcp_sandtable_${call.name}`, args: JSON.parse(call.arguments) } });
    const usageMetadata = {
      promptTokenCount: tokens.input,
      cachedContentTokenCount: tokens.cached,
      candidatesTokenCount: tokens.output - tokens.thinking,
      thoughtsTokenCount: tokens.thinking,
      totalTokenCount: tokens.input + tokens.output,
    };
    return [dataFrame({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }], usageMetadata })];
  },
};

/**
 * Serves one client until the test ends. `calls` has the tool that each reply called, and `tools` all on offer.
 * @param {"claude" | "codex" | "gemini"} client
 * @param {string} firstScript JavaScript for Codex to run before its first call.
 */
export async function scriptedModel(t, client, firstScript = "") {
  const api = { claude, codex, gemini }[client];
  const model = { calls: [], results: [], tools: new Set() };
  const server = createServer(async (request, response) => {
    const raw = await text(request).catch(() => "");
    if (!raw || !api.path.test(request.url.split("?")[0])) return response.writeHead(404).end();
    const body = JSON.parse(raw);
    for (const name of api.tools(body)) model.tools.add(name);
    model.results = api.results(body);
    const call = nextCall(model.results);
    model.calls.push(call?.name);
    response.writeHead(200, { "content-type": "text/event-stream" });
    return response.end(api.frames(body, call, firstScript).join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanUp(t, () => {
    server.close();
    server.closeAllConnections();
  });
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}
