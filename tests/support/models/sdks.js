// The official SDKs behind one face, so that one test can hold the same conversation with every server.

import Anthropic from "@anthropic-ai/sdk";
import { Ollama } from "ollama";
import OpenAI from "openai";

/**
 * @typedef {object} Answer
 * @property {object[]} items What goes back into the history.
 * @property {string} thinking
 * @property {string} text
 * @property {{id: string, name: string, arguments: string}} [call]
 * @property {boolean} cutOff
 * @property {number[]} usage The input tokens with the cached ones, the cached ones, and the output tokens.
 */
/**
 * @typedef {object} Sdk
 * @property {() => Promise<string[]>} models
 * @property {(history: object[], more?: object) => Promise<Answer>} ask `more` replaces fields of the request.
 * @property {(call: {id: string}, text: string) => object} result A call's answer, for the history.
 */

const system = "Play to win.";
const tool = { name: "end_turn", description: "Ends the turn." };
const schema = { type: "object", properties: { orders: { type: "array", items: { type: "object" } } } };
const chatTools = [{ type: "function", function: { ...tool, parameters: schema } }];

async function all(stream) {
  const items = [];
  for await (const item of await stream) items.push(item);
  return items;
}

const joined = (parts, field) => parts.map((part) => part[field] ?? "").join("");
const idsIn = async (list) => (await all(list)).map(({ id }) => id);

/** The SDK finds no message in an error that is an array, as Gemini's are. */
async function fetchUnwrapped(...request) {
  const response = await fetch(...request);
  return response.ok ? response : new Response(JSON.stringify([await response.json()].flat()[0]), response);
}

function chat({ model, ...options }) {
  const client = new OpenAI({ ...options, fetch: fetchUnwrapped });
  return {
    models: () => idsIn(client.models.list()),
    result: ({ id }, content) => ({ role: "tool", tool_call_id: id, content }),
    async ask(history, more) {
      const messages = [{ role: "system", content: system }, ...history];
      const request = { model, messages, tools: chatTools, stream_options: { include_usage: true }, ...more };
      const stream = client.chat.completions.stream(request);
      const deltas = [];
      stream.on("chunk", ({ choices }) => deltas.push(structuredClone(choices[0]?.delta ?? {})));
      const { choices: [{ message, finish_reason }], usage } = await stream.finalChatCompletion();
      // The SDK loses a call that has no index, and keeps only the last piece of a field that it does not know.
      const whole = deltas.flatMap((delta) => delta.tool_calls ?? []).filter(({ index }) => index === undefined);
      const [call] = whole.length > 0 ? whole : (message.tool_calls ?? []);
      const details = deltas.flatMap((delta) => delta.reasoning_details ?? []);
      const item = { role: "assistant", content: message.content, tool_calls: call && [call] };
      return {
        items: [details.length > 0 ? { ...item, reasoning_details: details } : item],
        thinking: joined(deltas, "reasoning_content") + joined(deltas, "reasoning"),
        text: message.content ?? "",
        call: call && { id: call.id, name: call.function.name, arguments: call.function.arguments },
        cutOff: finish_reason === "length",
        usage: usage && [
          usage.prompt_tokens,
          usage.prompt_tokens_details.cached_tokens,
          usage.total_tokens - usage.prompt_tokens,
        ],
      };
    },
  };
}

function responses({ model, ...options }) {
  const client = new OpenAI(options);
  const tools = [{ type: "function", ...tool, parameters: schema, strict: false }];
  return {
    models: () => idsIn(client.models.list()),
    result: ({ id }, output) => ({ type: "function_call_output", call_id: id, output }),
    async ask(input, more) {
      const request = { model, instructions: system, input, tools, store: false, reasoning: { summary: "auto" } };
      const events = await all(client.responses.stream({ ...request, ...more }));
      const deltas = (type) => joined(events.filter((event) => event.type === `response.${type}.delta`), "delta");
      const { response } = events.at(-1);
      // The SDK leaves a failure, or a stream with no end, to its caller.
      if (!response?.usage) throw new Error(response?.error.message ?? "The stream ended early");
      const { output, usage, status } = response;
      const call = output.find(({ type }) => type === "function_call");
      return {
        items: output,
        thinking: deltas("reasoning_summary_text"),
        text: deltas("output_text"),
        call: call && { id: call.call_id, name: call.name, arguments: deltas("function_call_arguments") },
        cutOff: status === "incomplete",
        usage: [usage.input_tokens, usage.input_tokens_details.cached_tokens, usage.output_tokens],
      };
    },
  };
}

function messages({ model, ...options }) {
  const client = new Anthropic({ ...options, authToken: null });
  const request = {
    model,
    system,
    max_tokens: 1000,
    tools: [{ ...tool, input_schema: schema }],
    thinking: { type: "adaptive", display: "summarized" },
    cache_control: { type: "ephemeral" },
  };
  return {
    models: () => idsIn(client.models.list()),
    result: ({ id }, content) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] }),
    async ask(history, more) {
      const stream = client.messages.stream({ ...request, messages: history, ...more });
      const deltas = [];
      stream.on("streamEvent", ({ delta }) => deltas.push(delta ?? {}));
      const { content, usage, stop_reason } = await stream.finalMessage();
      const call = content.find(({ type }) => type === "tool_use");
      const cached = usage.cache_read_input_tokens;
      return {
        items: [{ role: "assistant", content }],
        thinking: joined(content, "thinking"),
        text: joined(content, "text"),
        call: call && { id: call.id, name: call.name, arguments: joined(deltas, "partial_json") },
        cutOff: stop_reason === "max_tokens",
        usage: [usage.input_tokens + usage.cache_creation_input_tokens + cached, cached, usage.output_tokens],
      };
    },
  };
}

function ollama({ model, baseURL, apiKey }) {
  const client = new Ollama({ host: baseURL, headers: { Authorization: `Bearer ${apiKey}` } });
  return {
    models: async () => (await client.list()).models.map(({ name }) => name),
    result: (call, content) => ({ role: "tool", tool_name: tool.name, content }),
    async ask(history, more) {
      const request = { model, messages: [{ role: "system", content: system }, ...history], tools: chatTools };
      const lines = await all(client.chat({ ...request, stream: true, ...more }));
      const parts = lines.map(({ message }) => message);
      const calls = parts.flatMap((part) => part.tool_calls ?? []);
      const [thinking, text, [call]] = [joined(parts, "thinking"), joined(parts, "content"), calls];
      const { done_reason, prompt_eval_count, eval_count } = lines.at(-1);
      return {
        items: [{ role: "assistant", content: text, thinking, tool_calls: calls }],
        thinking,
        text,
        call: call && { id: call.id, name: call.function.name, arguments: JSON.stringify(call.function.arguments) },
        cutOff: done_reason === "length",
        usage: [prompt_eval_count, 0, eval_count],
      };
    },
  };
}

/**
 * The SDK for a server's API. It never retries, and takes neither its address nor its key from the environment.
 * @param {import("./server.js").ModelServer} server
 * @returns {Sdk}
 */
export function sdkFor({ api, url, model, key }, options = {}) {
  const make = { chat, responses, messages, ollama }[api];
  return make({ baseURL: url, apiKey: key ?? "unused", model, maxRetries: 0, ...options });
}
