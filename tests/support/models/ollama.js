// Ollama's own API. It checks little: it takes any order of calls and results, and a prompt of any length.

import { chat, conversationOf } from "./chat.js";
import { bearerKey, newId, pieces, Refusal, retryAfter } from "./wire.js";

const error = (status, message, headers) => new Refusal(status, { error: message }, headers);
const line = (data) => `${JSON.stringify(data)}\n`;
const isNamed = (asked, name) => [name, `${name}:latest`].includes(asked);
const details = { format: "gguf", family: "scripted", parameter_size: "1B", quantization_level: "Q4_K_M" };

/** A call comes whole, with its arguments as an object. One that does not parse is left as text. */
function callMessages({ name, arguments: json }) {
  try {
    return [{ tool_calls: [{ id: newId("call_"), function: { index: 0, name, arguments: JSON.parse(json) } }] }];
  } catch {
    return pieces(`{"name": "${name}", "arguments": ${json}`).map((content) => ({ content }));
  }
}

/** @type {import("./wire.js").Dialect} */
export const ollama = {
  api: "ollama",
  base: "",
  path: "/api/chat",
  contentType: "application/x-ndjson",
  keyIn: bearerKey,
  isNamed,
  free: {
    "GET /api/tags": ({ name }) => ({
      models: [{ name: `${name}:latest`, model: `${name}:latest`, size: 1e9, digest: "0".repeat(64), details }],
    }),
    "POST /api/show": ({ name, tools, contextTokens = 131_072 }, body) => {
      if (!isNamed(body?.model, name)) throw ollama.errors.unknown_model(body?.model);
      return {
        details,
        model_info: { "general.architecture": "scripted", "scripted.context_length": contextTokens },
        capabilities: ["completion", ...(tools ? ["tools"] : []), "thinking"],
      };
    },
  },
  errors: {
    invalid: (message) => error(400, message),
    missing_key: () => error(401, "unauthorized"),
    wrong_key: () => error(401, "unauthorized"),
    unknown_model: (name) => error(404, `model '${name}' not found`),
    rate_limit: () => error(429, "too many requests", retryAfter),
    overloaded: () => error(503, "server busy, please try again.  maximum pending requests exceeded"),
    server_error: () => error(500, "model runner has unexpectedly stopped"),
    no_credit: () => error(402, "payment required"),
    no_tools: (name) => error(400, `registry.ollama.ai/library/${name}:latest does not support tools`),
  },
  errorFrame: (message) => line({ error: message }),
  parts: chat.parts,
  cachePoints: () => [],
  silentLimit: (body) => body.options?.num_ctx ?? 4096,

  read({ body }) {
    const calls = body.messages.flatMap((message) => message.tool_calls ?? []);
    if (calls.some((call) => typeof call.function.arguments === "string")) {
      throw error(400, "json: cannot unmarshal string into Go struct field .messages.tool_calls.function.arguments");
    }
    if (body.messages.some(({ content }) => Array.isArray(content))) {
      throw error(400, "json: cannot unmarshal array into Go struct field ChatRequest.messages.content of type string");
    }
    return conversationOf(body);
  },

  stream({ body }, { thinking, text, call, cutOff }, tokens) {
    const frame = (message, more = { done: false }) =>
      line({
        model: body.model,
        created_at: "2026-01-01T00:00:00Z",
        message: { role: "assistant", content: "", ...message },
        ...more,
      });
    const messages = [
      ...pieces(body.think === false ? "" : thinking).map((piece) => ({ thinking: piece })),
      ...pieces(text).map((content) => ({ content })),
      ...(call && !cutOff ? callMessages(call) : []),
    ];
    const counts = { prompt_eval_count: tokens.input, eval_count: tokens.output };
    const last = frame({}, { done: true, done_reason: cutOff ? "length" : "stop", ...counts });
    return { frames: [...messages.map((message) => frame(message)), last], usage: tokens };
  },
};
