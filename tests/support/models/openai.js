// What OpenAI's two APIs share: the key, the list of models and the errors.

import { bearerKey, Refusal, retryAfter } from "./wire.js";

export function error(status, message, { type = "invalid_request_error", param = null, code = null, headers } = {}) {
  return new Refusal(status, { error: { message, type, param, code } }, headers);
}

export const openai = {
  base: "/v1",
  contentType: "text/event-stream; charset=utf-8",
  keyIn: bearerKey,
  free: {
    "GET /v1/models": ({ name }) => ({
      object: "list",
      data: [{ id: name, object: "model", created: 1, owned_by: "system" }],
    }),
  },
  errors: {
    invalid: (message, param) => error(400, message, { param }),
    missing_key: () => error(401, "You didn't provide an API key."),
    wrong_key: (key) => error(401, `Incorrect API key provided: ${key}.`, { code: "invalid_api_key" }),
    unknown_model: (name) =>
      error(404, `The model \`${name}\` does not exist or you do not have access to it.`, { code: "model_not_found" }),
    overflow: (tokens, limit) =>
      error(
        400,
        `This model's maximum context length is ${limit} tokens. However, your messages resulted in ${tokens} tokens.`,
        { param: "messages", code: "context_length_exceeded" },
      ),
    rate_limit: () =>
      error(429, "Rate limit reached on tokens per min (TPM). Please try again in 1s.", {
        type: "tokens",
        code: "rate_limit_exceeded",
        headers: retryAfter,
      }),
    overloaded: () => error(529, "The server is overloaded. Please try again later.", { type: "server_error" }),
    server_error: () => error(500, "The server had an error while processing your request.", { type: "server_error" }),
    no_credit: () =>
      error(429, "You exceeded your current quota, please check your plan and billing details.", {
        type: "insufficient_quota",
        code: "insufficient_quota",
      }),
    no_tools: () =>
      error(400, "Unsupported parameter: 'tools' is not supported with this model.", {
        param: "tools",
        code: "unsupported_parameter",
      }),
  },
};
