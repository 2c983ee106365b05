// Chat Completions with OpenRouter's habits.

import { answerDeltas, chat, doneFrame, finishReason, framesFor, readChat, usageJson } from "./chat.js";
import { dataFrame, newId, pieces, Refusal, retryAfter, sign } from "./wire.js";

const error = (code, message, more, headers) => new Refusal(code, { error: { message, code, ...more } }, headers);
const invalid = (message) => error(400, message);

/** The cause is not in the message, but in the words of the provider behind. */
const upstream = (code, raw, headers) =>
  error(code, "Provider returned error", { metadata: { raw, provider_name: "Scripted" } }, headers);

const comment = ": OPENROUTER PROCESSING\n\n";
const dollarsPerToken = { prompt: 0.000001, completion: 0.000004 };

/** The pieces of text may come back as they were streamed, or joined. */
function checkReasoning({ tool_calls: calls, reasoning_details: details = [] }) {
  if (!calls) return;
  const sealed = details.find(({ type }) => type === "reasoning.encrypted");
  if (!sealed) throw upstream(400, "This model requires OpenRouter reasoning details to be preserved in each request.");
  const text = details.map((detail) => detail.text ?? "").join("");
  if (sealed.data !== sign(calls[0].id, text)) throw upstream(400, "Corrupted thought signature.");
}

/** @type {import("./wire.js").Dialect} */
export const openrouter = {
  ...chat,
  // The list is public, so only /key can tell a wrong key for free.
  open: ["GET /v1/models"],
  free: {
    "GET /v1/key": () => ({ data: { label: "scripted", limit: null, limit_remaining: null, usage: 0 } }),
    "GET /v1/models": ({ name, tools, contextTokens = 200_000 }) => ({
      data: [
        {
          id: name,
          name,
          context_length: contextTokens,
          pricing: { prompt: String(dollarsPerToken.prompt), completion: String(dollarsPerToken.completion) },
          supported_parameters: ["max_tokens", "reasoning", ...(tools ? ["tools", "tool_choice"] : [])],
        },
      ],
    }),
  },
  errors: {
    invalid,
    missing_key: () => error(401, "No auth credentials found"),
    wrong_key: () => error(401, "User not found."),
    unknown_model: (name) => invalid(`${name} is not a valid model ID`),
    overflow: (tokens, limit) =>
      invalid(`This endpoint's maximum context length is ${limit} tokens. However, you requested about ${tokens}.`),
    rate_limit: () => upstream(429, "The model is temporarily rate-limited upstream.", retryAfter),
    overloaded: () => upstream(529, "Overloaded"),
    server_error: () => error(500, "Internal Server Error"),
    no_credit: () => error(402, "Insufficient credits. Add more in your account's settings."),
    no_tools: () => error(404, "No endpoints found that support tool use."),
  },
  errorFrame: (message) =>
    dataFrame({
      object: "chat.completion.chunk",
      error: { code: 502, message },
      choices: [{ index: 0, delta: { content: "" }, finish_reason: "error" }],
    }),

  read({ body }) {
    const conversation = readChat(body, invalid);
    body.messages.forEach(checkReasoning);
    return conversation;
  },

  stream({ body }, reply, tokens) {
    const { delta } = framesFor(body);
    const id = newId("tool_");
    const detail = (fields) => ({ reasoning_details: [{ ...fields, format: "unknown", index: 0 }] });
    const say = (change) => delta({ role: "assistant", content: "", ...change });
    // With a discount for the cache that the list does not give, so that no price reproduces it.
    const cost =
      (tokens.input - 0.75 * tokens.cached) * dollarsPerToken.prompt + tokens.output * dollarsPerToken.completion;
    const frames = [
      comment,
      ...pieces(reply.thinking).map((text) => say({ reasoning: text, ...detail({ type: "reasoning.text", text }) })),
      comment,
      say(detail({ type: "reasoning.encrypted", id, data: sign(id, reply.thinking) })),
      ...answerDeltas(reply, id).map(say),
      delta({ content: "" }, finishReason(reply)),
      delta({ content: "" }, null, { usage: { ...usageJson(tokens), cost } }),
      doneFrame,
    ];
    return { frames, usage: { ...tokens, cost } };
  },
};
