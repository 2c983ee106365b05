// Chat Completions with Gemini's habits.

import { chat, doneFrame, framesFor, readChat } from "./chat.js";
import { dataFrame, newId, pieces, Refusal, retryAfter, sign } from "./wire.js";

function error(code, status, message, details, headers) {
  return new Refusal(code, [{ error: { code, message, status, details } }], headers);
}

const invalid = (message) => error(400, "INVALID_ARGUMENT", message);

/** A limit for the minute and a limit for the day differ only in the quota's id. */
function quota(period, headers) {
  const violations = [{ quotaId: `GenerateRequestsPer${period}PerProjectPerModel-FreeTier` }];
  const details = [
    { "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations },
    { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "1s" },
  ];
  const message = "You exceeded your current quota, please check your plan and billing details.";
  return error(429, "RESOURCE_EXHAUSTED", message, details, headers);
}

/** @type {import("./wire.js").Dialect} */
export const gemini = {
  ...chat,
  isNamed: (asked, name) => [name, `models/${name}`].includes(asked),
  free: {
    "GET /v1/models": ({ name }) => ({
      object: "list",
      data: [{ id: `models/${name}`, object: "model", owned_by: "google", display_name: name }],
    }),
  },
  errors: {
    invalid,
    missing_key: () => invalid("Missing or invalid Authorization header."),
    wrong_key: () => invalid("API key not valid. Please pass a valid API key."),
    unknown_model: (name) => error(404, "NOT_FOUND", `models/${name} is not found for API version v1main.`),
    overflow: (tokens, limit) =>
      invalid(`The input token count (${tokens}) exceeds the maximum number of tokens allowed (${limit}).`),
    rate_limit: () => quota("Minute", retryAfter),
    overloaded: () => error(503, "UNAVAILABLE", "The model is overloaded. Please try again later."),
    server_error: () => error(500, "INTERNAL", "An internal error has occurred."),
    no_credit: () => quota("Day"),
    no_tools: (name) => invalid(`Function calling is not enabled for models/${name}`),
  },
  errorFrame: (message) => dataFrame({ error: { code: 500, message, status: "INTERNAL" } }),

  read({ body }) {
    const conversation = readChat(body, invalid);
    for (const call of body.messages.flatMap((message) => message.tool_calls?.slice(0, 1) ?? [])) {
      const signature = call.extra_content?.google?.thought_signature;
      if (!signature) throw invalid("Function call is missing a thought_signature in functionCall parts.");
      if (signature !== sign(call.id)) throw invalid("Corrupted thought signature.");
    }
    return conversation;
  },

  stream({ body }, { text, call, cutOff }, tokens) {
    const { delta } = framesFor(body);
    const id = newId("function-call-");
    const deltas = pieces(text).map((content) => ({ content }));
    // A call comes whole and with no index, or not at all.
    if (call && !cutOff) {
      const extra_content = { google: { thought_signature: sign(id) } };
      deltas.push({ tool_calls: [{ id, type: "function", function: call, extra_content }] });
    }
    const usage = body.stream_options?.include_usage ? tokens : undefined;
    // Thinking is billed as output, but only the total counts it.
    const counts = {
      prompt_tokens: tokens.input,
      completion_tokens: tokens.output - tokens.thinking,
      total_tokens: tokens.input + tokens.output,
      prompt_tokens_details: { cached_tokens: tokens.cached },
    };
    const frames = [
      ...deltas.map((change) => delta({ role: "assistant", ...change })),
      delta({ role: "assistant" }, cutOff ? "length" : "stop", usage && { usage: counts }),
      doneFrame,
    ];
    return { frames, usage };
  },
};
