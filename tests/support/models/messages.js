// Anthropic's Messages API.

import { blocksOf, cacheMarksIn, checkRequest, error, invalid, signatureOf } from "./messages_rules.js";
import { bearerKey, eventFrame, newId, pieces, retryAfter, textOf } from "./wire.js";

function modelJson({ name, contextTokens = 200_000 }) {
  const yes = { supported: true };
  return {
    type: "model",
    id: name,
    display_name: name,
    created_at: "2026-01-01T00:00:00Z",
    max_input_tokens: contextTokens,
    max_tokens: 64_000,
    capabilities: {
      effort: { ...yes, low: yes, medium: yes, high: yes, max: yes },
      thinking: { ...yes, types: { adaptive: yes, enabled: yes } },
    },
  };
}

function turnsOf({ role, content }) {
  if (role === "assistant") return [{ role, text: textOf(content) }];
  return blocksOf(content).map((block) =>
    block.type === "tool_result" ? { role: "tool", text: textOf(block.content) } : { role, text: textOf([block]) },
  );
}

/** Each block of a reply, as it starts and with the deltas that fill it. */
function blocksFor({ body, prefixes, thoughtBefore }, { thinking, text, call }) {
  const blocks = [];
  const id = newId("toolu_");
  const { type, display } = body.thinking ?? {};
  if (type === "adaptive" || type === "enabled") {
    // Adaptive thinking is signed but not shown, unless the request asks to see it.
    const shown = (display ? display === "summarized" : type === "enabled") ? thinking : "";
    const signature = signatureOf(shown, prefixes.at(-1));
    thoughtBefore.set(id, signature);
    const deltas = pieces(shown).map((piece) => ({ type: "thinking_delta", thinking: piece }));
    deltas.push({ type: "signature_delta", signature });
    blocks.push({ start: { type: "thinking", thinking: "", signature: "" }, deltas });
  }
  if (text) {
    const deltas = pieces(text).map((piece) => ({ type: "text_delta", text: piece }));
    blocks.push({ start: { type: "text", text: "" }, deltas });
  }
  if (call) {
    // A call with no arguments streams only an empty string.
    const json = ["", ...pieces(call.arguments === "{}" ? "" : call.arguments)];
    const deltas = json.map((partial_json) => ({ type: "input_json_delta", partial_json }));
    blocks.push({ start: { type: "tool_use", id, name: call.name, input: {} }, deltas });
  }
  return blocks;
}

/** @type {import("./wire.js").Dialect} */
export const messages = {
  api: "messages",
  base: "",
  path: "/v1/messages",
  contentType: "text/event-stream; charset=utf-8",
  // The official SDK sends its key as a bearer token.
  keyIn: (headers) => headers["x-api-key"] ?? bearerKey(headers),
  checkHeaders(headers) {
    if (!headers["anthropic-version"]) throw invalid("anthropic-version: header is required");
  },
  free: {
    "GET /v1/models": (model) => ({
      data: [modelJson(model)],
      has_more: false,
      first_id: model.name,
      last_id: model.name,
    }),
  },
  errors: {
    invalid,
    missing_key: () => error(401, "authentication_error", "x-api-key header is required"),
    wrong_key: () => error(401, "authentication_error", "invalid x-api-key"),
    unknown_model: (name) => error(404, "not_found_error", `model: ${name}`),
    overflow: (tokens, limit) => invalid(`prompt is too long: ${tokens} tokens > ${limit} maximum`),
    rate_limit: () => error(429, "rate_limit_error", "This request would exceed your rate limit.", retryAfter),
    overloaded: () => error(529, "overloaded_error", "Overloaded"),
    server_error: () => error(500, "api_error", "Internal server error"),
    no_credit: () => error(402, "billing_error", "Your credit balance is too low to access the API."),
    no_tools: (name) => invalid(`'${name}' does not support tool use.`),
  },
  errorFrame: (message) => eventFrame({ type: "error", error: { type: "overloaded_error", message } }),

  parts: ({ tools, system, messages: history = [] }) => [
    tools,
    blocksOf(system),
    ...history.map(({ role, content }) => ({ role, content: blocksOf(content) })),
  ],

  /** Nothing is cached unless a mark asks for it. A mark on the request itself stands for one at its end. */
  cachePoints(body) {
    const parts = messages.parts(body);
    const marked = [...parts.keys()].filter((index) => cacheMarksIn(parts[index]) > 0);
    return body.cache_control ? [...marked, parts.length - 1] : marked;
  },

  read(request) {
    checkRequest(request);
    const { system, tools = [], messages: history } = request.body;
    return {
      system: textOf(system),
      tools: tools.map(({ name, input_schema }) => ({ name, schema: input_schema })),
      turns: history.flatMap(turnsOf),
    };
  },

  stream(request, reply, tokens) {
    const input = {
      input_tokens: tokens.input - tokens.cached - tokens.written,
      cache_read_input_tokens: tokens.cached,
      cache_creation_input_tokens: tokens.written,
    };
    const message = { id: newId("msg_"), type: "message", role: "assistant", model: request.body.model, content: [] };
    const ending = reply.call ? "tool_use" : "end_turn";
    const events = [
      { type: "message_start", message: { ...message, stop_reason: null, usage: { ...input, output_tokens: 1 } } },
      { type: "ping" },
      ...blocksFor(request, reply).flatMap(({ start, deltas }, index) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      {
        type: "message_delta",
        delta: { stop_reason: reply.cutOff ? "max_tokens" : ending, stop_sequence: null },
        // These counts replace those of message_start, and do not add to them.
        usage: { ...input, output_tokens: tokens.output },
      },
      { type: "message_stop" },
    ];
    return { frames: events.map(eventFrame), usage: tokens };
  },
};
