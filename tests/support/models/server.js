// A scripted model behind one provider's API, on loopback. It records what it is asked, and fails where a test says.

import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";

import { cleanUp } from "../program.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { messages } from "./messages.js";
import { ollama } from "./ollama.js";
import { openrouter } from "./openrouter.js";
import { play, weaknesses } from "./player.js";
import { measure, PromptCache, tokensIn } from "./prompt.js";
import { responses } from "./responses.js";
import { Refusal } from "./wire.js";

const dialects = { chat, gemini, openrouter, responses, messages, ollama };

/** Every kind of server, and one kind for each API. */
export const kinds = Object.keys(dialects);
export const apis = ["chat", "responses", "messages", "ollama"];

export const dummyKey = "dummy-key-5f0c1b7e9a3d4c62";

/**
 * The first five are error statuses. `cut` drops the connection in mid-reply, and `short` ends the body properly at
 * the same place. `stall` sends nothing, and `stall_midway` half a reply. The last three are weak replies.
 * @typedef {"rate_limit" | "overloaded" | "server_error" | "no_credit" | "no_tools" | "cut" | "short" | "error_in_200"
 *   | "stall" | "stall_midway" | "prose" | "broken_arguments" | "cut_off" | Refusal} Fault
 */
/**
 * @typedef {object} Options
 * @property {string} [model] The only model's name.
 * @property {string | null} [key] The key that it requires. Ollama has none unless one is given.
 * @property {number} [port] A free one if none is given. Give one only inside a network namespace.
 * @property {{key: string | Buffer, cert: string | Buffer}} [tls] Makes it an https server.
 * @property {import("./wire.js").Dialect["free"]} [routes] More routes that cost nothing, such as `GET /props`.
 * @property {boolean} [tools] False for a model without tools.
 * @property {number} [contextTokens] A longer prompt is refused.
 * @property {number} [attackEvery] See `play`.
 * @property {number} [ordersPerTurn] See `play`.
 * @property {typeof play} [player] Writes the replies in place of `play`.
 * @property {boolean} [echoKey] Puts the request's key into every error's message, as a careless proxy does.
 * @property {Record<number, Fault> | ((number: number) => Fault | undefined)} [faults] By the number of the request
 *   for a reply, from 1. Retries count, and free requests do not.
 */
/**
 * @typedef {object} Received
 * @property {string} route Such as `GET /v1/models`.
 * @property {number} bytes
 * @property {object} headers
 * @property {object} [body]
 * @property {string[]} [prefixes] Hashes of the prompt up to the tools, the system text and each message.
 * @property {import("./player.js").Conversation} [conversation]
 * @property {import("./player.js").Reply} [reply]
 * @property {Fault} [fault]
 * @property {{status: number, body: object}} [refusal] An error that the request earned, unlike a fault.
 * @property {boolean} [truncated] Ollama would have dropped old messages.
 * @property {import("./wire.js").Stream["usage"]} [usage] Only of a reply that was sent whole.
 */

const breaks = {
  cut: (response) => response.socket?.end(),
  short: (response) => response.end(),
  error_in_200: (response, errorFrame) => response.end(errorFrame),
  stall_midway: () => {},
};

function sendJson(response, status, text, headers) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(text);
}

/** Each frame goes in two chunks, which part inside its first character of several bytes if it has one. */
async function sendFrames(response, frames) {
  for (const bytes of frames.map((frame) => Buffer.from(frame))) {
    const middle = bytes.findIndex((byte) => byte > 127) + 1 || bytes.length >> 1;
    for (const chunk of [bytes.subarray(0, middle), bytes.subarray(middle)]) {
      response.write(chunk);
      await nextTurn();
    }
  }
}

export class ModelServer {
  /** Every request, in order. @type {Received[]} */
  requests = [];
  #dialect;
  #options;
  #model;
  #cache = new PromptCache();
  #thoughtBefore = new Map();
  #http;

  /** @param {Options} options */
  constructor(kind, { model = "scripted", key = kind === "ollama" ? null : dummyKey, tools = true, ...options }) {
    this.#dialect = { ...dialects[kind], free: { ...dialects[kind].free, ...options.routes } };
    const settings = { noDelay: true, keepAliveTimeout: 0, ...options.tls };
    this.#http = (options.tls ? createSecureServer : createServer)(settings, this.#serve.bind(this));
    this.#options = options;
    this.#model = { name: model, tools, contextTokens: options.contextTokens };
    Object.assign(this, { api: this.#dialect.api, model, key, faults: options.faults ?? {} });
  }

  async listen() {
    const { port = 0, tls } = this.#options;
    await once(this.#http.listen(port, "127.0.0.1"), "listening");
    /** The base, as the official SDK takes it. */
    this.url = `${tls ? "https" : "http"}://127.0.0.1:${this.#http.address().port}${this.#dialect.base}`;
  }

  close() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /** The requests for a reply, which a provider would bill. */
  get paid() {
    return this.requests.filter(({ route }) => route === `POST ${this.#dialect.path}`);
  }

  get refusals() {
    return this.requests.flatMap(({ refusal }) => refusal ?? []);
  }

  /** The sums of what it reported. `input` includes `cached` and `written`. */
  get usage() {
    return usageOf(this.paid);
  }

  async #serve(request, response) {
    const raw = await buffer(request).catch(() => undefined);
    if (!raw) return;
    const route = `${request.method} ${request.url.split("?")[0]}`;
    const received = { route, bytes: raw.length, headers: request.headers };
    this.requests.push(received);
    try {
      this.#admit(received, raw);
      const free = this.#dialect.free[route];
      if (free) sendJson(response, 200, JSON.stringify(free(this.#model, received.body)));
      else await this.#reply(received, response);
    } catch (thrown) {
      // A body of a shape that no check foresaw is the client's mistake too.
      const { status, body, headers } = thrown instanceof Refusal ? thrown : this.#dialect.errors.invalid(thrown.stack);
      if (!received.fault || !(thrown instanceof Refusal)) received.refusal = { status, body };
      const echo = (key, value) =>
        ["message", "error"].includes(key) && typeof value === "string" ? this.#echo(value, received) : value;
      sendJson(response, status, JSON.stringify(body, echo), headers);
    }
  }

  #echo(message, { headers }) {
    return this.#options.echoKey ? `${message} (key ${this.#dialect.keyIn(headers)})` : message;
  }

  #admit(received, raw) {
    const { errors, free, path, open = [], keyIn, checkHeaders } = this.#dialect;
    const { route, headers } = received;
    if (!free[route] && route !== `POST ${path}`) throw new Refusal(404, errors.invalid(`Invalid URL (${route})`).body);
    try {
      if (raw.length > 0) received.body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(raw));
    } catch {
      throw errors.invalid("The request body is not valid JSON.");
    }
    if (this.key && !open.includes(route)) {
      if (!keyIn(headers)) throw errors.missing_key();
      if (keyIn(headers) !== this.key) throw errors.wrong_key(keyIn(headers));
    }
    checkHeaders?.(headers);
  }

  /** Refuses a request for a reply, or else reads it. */
  #read(received) {
    const { errors, isNamed = Object.is, parts, read, silentLimit } = this.#dialect;
    const { name, tools, contextTokens = Infinity } = this.#model;
    const { body } = received;
    if (!isNamed(body.model, name)) throw errors.unknown_model(body.model);
    if (!tools && body.tools?.length) throw errors.no_tools(name);
    if (!(body.stream ?? this.api === "ollama")) throw errors.invalid("A scripted server only streams.");
    const prompt = measure(parts(body));
    const request = { body, prefixes: prompt.prefixes, thoughtBefore: this.#thoughtBefore };
    Object.assign(received, { prefixes: prompt.prefixes, conversation: read(request) });
    const input = prompt.tokens.at(-1);
    if (silentLimit) received.truncated = input > Math.min(silentLimit(body), contextTokens);
    else if (input > contextTokens) throw errors.overflow(input, contextTokens);
    return { request, prompt, input };
  }

  async #reply(received, response) {
    const { errors, cachePoints, stream, contentType, errorFrame } = this.#dialect;
    const { request, prompt, input } = this.#read(received);
    const number = this.paid.length;
    const fault = typeof this.faults === "function" ? this.faults(number) : this.faults[number];
    received.fault = fault;
    if (fault instanceof Refusal) throw fault;
    if (errors[fault]) throw errors[fault](this.model);
    if (fault === "stall") return;
    if (fault && !weaknesses[fault] && !breaks[fault]) throw new Error(`There is no fault called ${fault}`);

    const good = (this.#options.player ?? play)(received.conversation, this.#options);
    const reply = (received.reply = weaknesses[fault]?.(good) ?? good);
    const thinking = tokensIn(reply.thinking);
    const output = thinking + tokensIn(reply.text) + tokensIn(reply.call?.arguments);
    const cache = this.#cache.use(prompt, cachePoints?.(request.body) ?? [1, prompt.prefixes.length - 1]);
    const { frames, usage } = stream(request, reply, { input, ...cache, output, thinking });

    response.writeHead(200, { "content-type": contentType }).flushHeaders();
    if (breaks[fault]) {
      await sendFrames(response, frames.slice(0, frames.length >> 1));
      breaks[fault](response, errorFrame(this.#echo("The provider failed in mid-reply.", received)));
    } else {
      received.usage = usage;
      await sendFrames(response, frames);
      response.end();
    }
  }
}

/** @param {Received[]} requests */
export function usageOf(requests) {
  const sum = (field) => requests.reduce((total, { usage }) => total + (usage?.[field] ?? 0), 0);
  return Object.fromEntries(["input", "cached", "written", "output", "cost"].map((field) => [field, sum(field)]));
}

/**
 * Starts a server that listens until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {keyof typeof dialects} kind
 * @param {Options} options
 */
export async function modelServer(t, kind, options = {}) {
  const server = new ModelServer(kind, options);
  await server.listen();
  cleanUp(t, () => server.close());
  return server;
}
