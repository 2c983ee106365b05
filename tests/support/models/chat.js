// Chat Completions, as OpenAI and the local servers speak it. Gemini and OpenRouter build on these pieces.

import { openai } from "./openai.js";
import { dataFrame, newId, pieces, textOf } from "./wire.js";

const isSystem = ({ role }) => role === "system" || role === "developer";

export const doneFrame = "data: [DONE]\n\n";

function checkCalls(messages, invalid) {
  let open = [];
  // The extra message finds a call that is still open at the end.
  for (const [index, message] of [...messages, { role: "user" }].entries()) {
    const place = `messages.[${index}].role`;
    if (message.role === "tool") {
      if (!open.includes(message.tool_call_id)) {
        throw invalid("Messages with role 'tool' must be a response to a preceding message with 'tool_calls'.", place);
      }
      open = open.filter((id) => id !== message.tool_call_id);
    } else if (open.length > 0) {
      throw invalid(
        "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. " +
          `The following tool_call_ids did not have response messages: ${open.join(", ")}`,
        place,
      );
    } else {
      open = (message.tool_calls ?? []).map(({ id }) => id);
    }
  }
}

function checkShape({ content, tool_calls: calls }, place, invalid) {
  if (calls?.length === 0) throw invalid(`Invalid '${place}.tool_calls': empty array.`, `${place}.tool_calls`);
  if (!calls && typeof content !== "string" && !Array.isArray(content)) {
    throw invalid("Invalid value for 'content': expected a string, got null.", `${place}.content`);
  }
  for (const [index, call] of (calls ?? []).entries()) {
    const at = `${place}.tool_calls[${index}]`;
    if (call.type !== "function") throw invalid(`Missing required parameter: '${at}.type'.`, `${at}.type`);
    if (typeof call.function?.arguments !== "string") {
      throw invalid(`Invalid type for '${at}.function.arguments': expected a string.`, `${at}.function.arguments`);
    }
  }
}

/** The conversation in a list of chat messages. Ollama's have the same form. */
export function conversationOf({ messages, tools = [] }) {
  return {
    system: messages.filter(isSystem).map(({ content }) => textOf(content)).join("\n"),
    tools: tools.map((tool) => ({ name: tool.function.name, schema: tool.function.parameters })),
    turns: messages.filter((each) => !isSystem(each)).map(({ role, content }) => ({ role, text: textOf(content) })),
  };
}

/** Checks what every provider checks, and refuses with the provider's own `invalid`. */
export function readChat(body, invalid) {
  if (!body.messages?.length) throw invalid("Missing required parameter: 'messages'.", "messages");
  const flat = (body.tools ?? []).findIndex((tool) => !tool.function?.name);
  if (flat >= 0) throw invalid(`Missing required parameter: 'tools[${flat}].function'.`, `tools[${flat}].function`);
  body.messages.forEach((message, index) => checkShape(message, `messages[${index}]`, invalid));
  checkCalls(body.messages, invalid);
  return conversationOf(body);
}

/** The makers of one reply's frames: `delta` for a choice, and `chunk` for any other fields. */
export function framesFor({ model }) {
  const head = { id: newId("chatcmpl-"), object: "chat.completion.chunk", created: 1, model };
  const chunk = (fields) => dataFrame({ ...head, ...fields });
  const delta = (change, finish_reason = null, more = {}) =>
    chunk({ choices: [{ index: 0, delta: change, finish_reason }], ...more });
  return { chunk, delta };
}

/** The deltas of a reply's text and call. */
export function answerDeltas({ text, call }, id) {
  const deltas = pieces(text).map((content) => ({ content }));
  if (!call) return deltas;
  const opening = { id, type: "function", function: { name: call.name, arguments: "" } };
  const parts = [opening, ...pieces(call.arguments).map((piece) => ({ function: { arguments: piece } }))];
  return [...deltas, ...parts.map((part) => ({ tool_calls: [{ index: 0, ...part }] }))];
}

export function finishReason({ call, cutOff }) {
  if (cutOff) return "length";
  return call ? "tool_calls" : "stop";
}

export function usageJson({ input, cached, output, thinking }) {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cached },
    completion_tokens_details: { reasoning_tokens: thinking },
  };
}

/** @type {import("./wire.js").Dialect} */
export const chat = {
  ...openai,
  api: "chat",
  path: "/v1/chat/completions",
  parts: ({ tools, messages = [] }) => [tools, messages.filter(isSystem), ...messages.filter((one) => !isSystem(one))],
  read: ({ body }) => readChat(body, openai.errors.invalid),
  errorFrame: (message) => dataFrame({ error: { message, type: "server_error", param: null, code: null } }),

  stream({ body }, reply, tokens) {
    const { chunk, delta } = framesFor(body);
    const usage = body.stream_options?.include_usage ? tokens : undefined;
    const deltas = [
      { role: "assistant", content: null },
      ...pieces(reply.thinking).map((piece) => ({ reasoning_content: piece })),
      ...answerDeltas(reply, newId("call_")),
    ];
    const frames = [
      ...deltas.map((change) => delta(change, null, usage && { usage: null })),
      delta({}, finishReason(reply)),
      ...(usage ? [chunk({ choices: [], usage: usageJson(usage) })] : []),
      doneFrame,
    ];
    return { frames, usage };
  },
};
