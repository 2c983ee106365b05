// OpenAI's Responses API. The server stores nothing, so each request must carry every item.

import { error, openai } from "./openai.js";
import { eventFrame, newId, pieces, sign, textOf } from "./wire.js";

const { invalid } = openai.errors;

const itemsOf = ({ input = [] }) => (typeof input === "string" ? [{ role: "user", content: input }] : input);
const isSystem = ({ role }) => role === "system" || role === "developer";
const isAnswer = (item) => item?.type === "function_call" || item?.role === "assistant";

function checkReasoning({ id, summary, encrypted_content: sealed }, following) {
  if (!summary) throw invalid("Missing required parameter: 'summary'.", "input");
  if (!sealed) {
    const message = `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`;
    throw error(404, message, { param: "input" });
  }
  if (sealed !== sign(id)) {
    const message = `The encrypted content for item ${id} could not be verified.`;
    throw error(400, message, { code: "invalid_encrypted_content" });
  }
  if (!isAnswer(following)) {
    throw invalid(`Item '${id}' of type 'reasoning' was provided without its required following item.`, "input");
  }
}

function checkItems(items, thoughtBefore) {
  const open = new Set();
  for (const [index, item] of items.entries()) {
    if (item.type === "reasoning") checkReasoning(item, items[index + 1]);
    const thought = thoughtBefore.get(item.id);
    if (thought && items[index - 1]?.id !== thought) {
      const lack = `was provided without its required 'reasoning' item: '${thought}'.`;
      throw invalid(`Item '${item.id}' of type '${item.type}' ${lack}`, "input");
    }
    if (item.type === "function_call") open.add(item.call_id);
    if (item.type === "function_call_output" && !open.delete(item.call_id)) {
      throw invalid(`No tool call found for function call output with call_id ${item.call_id}.`, "input");
    }
  }
  if (open.size > 0) throw invalid(`No tool output found for function call ${[...open][0]}.`, "input");
}

function turnOf(item) {
  if (item.type === "function_call_output") return { role: "tool", text: textOf(item.output) };
  return { role: isAnswer(item) ? "assistant" : "user", text: textOf(item.content) };
}

// Each kind of output gives the item as it is announced, the events that fill it, and the finished item.

function reasoningOutput(text) {
  const id = newId("rs_");
  const part = { type: "summary_text", text };
  const events = [
    { type: "response.reasoning_summary_part.added", part: { ...part, text: "" } },
    ...pieces(text).map((delta) => ({ type: "response.reasoning_summary_text.delta", delta })),
    { type: "response.reasoning_summary_text.done", text },
    { type: "response.reasoning_summary_part.done", part },
  ];
  return {
    // Only the encrypted content of the finished item is valid.
    added: { id, type: "reasoning", summary: [], encrypted_content: sign(id, "unfinished") },
    events: text ? events.map((event) => ({ ...event, summary_index: 0 })) : [],
    done: { id, type: "reasoning", summary: text ? [part] : [], encrypted_content: sign(id) },
  };
}

function messageOutput(text, status) {
  const item = { id: newId("msg_"), type: "message", role: "assistant" };
  const part = { type: "output_text", annotations: [], text };
  const events = [
    { type: "response.content_part.added", part: { ...part, text: "" } },
    ...pieces(text).map((delta) => ({ type: "response.output_text.delta", delta })),
    { type: "response.output_text.done", text },
    { type: "response.content_part.done", part },
  ];
  return {
    added: { ...item, status: "in_progress", content: [] },
    events: events.map((event) => ({ ...event, content_index: 0 })),
    done: { ...item, status, content: [part] },
  };
}

function callOutput(call, status) {
  const item = { id: newId("fc_"), type: "function_call", call_id: newId("call_"), ...call };
  return {
    added: { ...item, status: "in_progress", arguments: "" },
    events: [
      ...pieces(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
      { type: "response.function_call_arguments.done", ...call },
    ],
    done: { ...item, status },
  };
}

/** @type {import("./wire.js").Dialect} */
export const responses = {
  ...openai,
  api: "responses",
  path: "/v1/responses",
  errors: {
    ...openai.errors,
    overflow: () =>
      error(400, "Your input exceeds the context window of this model. Please adjust your input and try again.", {
        param: "input",
        code: "context_length_exceeded",
      }),
  },
  parts: (body) => [body.tools, body.instructions, ...itemsOf(body)],
  errorFrame: (message) =>
    eventFrame({
      type: "response.failed",
      response: { object: "response", status: "failed", output: [], error: { code: "server_error", message } },
    }),

  read({ body, thoughtBefore }) {
    const { instructions = "", tools = [] } = body;
    const items = itemsOf(body);
    if (items.length === 0) throw invalid("Missing required parameter: 'input'.", "input");
    const nested = tools.findIndex(({ name }) => !name);
    if (nested >= 0) throw invalid(`Missing required parameter: 'tools[${nested}].name'.`, `tools[${nested}].name`);
    checkItems(items, thoughtBefore);
    return {
      system: [instructions, ...items.filter(isSystem).map(({ content }) => textOf(content))].join("\n"),
      tools: tools.map(({ name, parameters }) => ({ name, schema: parameters })),
      turns: items.filter((item) => item.type !== "reasoning" && !isSystem(item)).map(turnOf),
    };
  },

  stream({ body, thoughtBefore }, reply, tokens) {
    const status = reply.cutOff ? "incomplete" : "completed";
    const thought = reasoningOutput(body.reasoning?.summary ? reply.thinking : "");
    const answer = reply.call ? callOutput(reply.call, status) : messageOutput(reply.text, status);
    thoughtBefore.set(answer.done.id, thought.done.id);

    const head = { id: newId("resp_"), object: "response", created_at: 1, model: body.model, error: null };
    const begun = { ...head, status: "in_progress", output: [], usage: null };
    const ended = {
      ...head,
      status,
      incomplete_details: reply.cutOff ? { reason: "max_output_tokens" } : null,
      output: [thought.done, answer.done],
      usage: {
        input_tokens: tokens.input,
        input_tokens_details: { cached_tokens: tokens.cached },
        output_tokens: tokens.output,
        output_tokens_details: { reasoning_tokens: tokens.thinking },
        total_tokens: tokens.input + tokens.output,
      },
    };
    const events = [
      { type: "response.created", response: begun },
      { type: "response.in_progress", response: begun },
      ...[thought, answer].flatMap(({ added, events: filling, done }, output_index) => [
        { type: "response.output_item.added", output_index, item: added },
        ...filling.map((event) => ({ ...event, output_index, item_id: done.id })),
        { type: "response.output_item.done", output_index, item: done },
      ]),
      { type: `response.${status}`, response: ended },
    ];
    return { frames: events.map((event, sequence_number) => eventFrame({ ...event, sequence_number })), usage: tokens };
  },
};
