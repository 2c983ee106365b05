// What the wire formats share.

import { createHash, randomBytes } from "node:crypto";

/** @typedef {{input: number, cached: number, written: number, output: number, thinking: number}} Tokens */

/**
 * One API, as one provider speaks it.
 * @typedef {object} Dialect
 * @property {"chat" | "responses" | "messages" | "ollama"} api
 * @property {string} base The part of the path that belongs to an SDK's base URL.
 * @property {string} path Where replies are asked for.
 * @property {string} contentType
 * @property {(headers: object) => string | undefined} keyIn
 * @property {string[]} [open] The routes that need no key.
 * @property {(headers: object) => void} [checkHeaders]
 * @property {Record<string, (model: Model, body: object) => object>} free The routes that cost nothing.
 * @property {Record<string, (...details: any[]) => Refusal>} errors
 * @property {(asked: string, name: string) => boolean} [isNamed] Whether a request's `model` means this model.
 * @property {(body: object) => unknown[]} parts The tools, the system text and then each message.
 * @property {(body: object) => number[]} [cachePoints] The parts after which the prompt is cached, if not the usual.
 * @property {(body: object) => number} [silentLimit] The tokens beyond which old messages are dropped with no error.
 * @property {(request: Request) => import("./player.js").Conversation} read Throws the refusals.
 * @property {(request: Request, reply: import("./player.js").Reply, tokens: Tokens) => Stream} stream
 * @property {(message: string) => string} errorFrame An error inside a 200.
 */
/** @typedef {{name: string, tools: boolean, contextTokens?: number}} Model */
/**
 * `prefixes[i]` identifies the prompt up to and with part i. `thoughtBefore` has the ids of the calls that came after
 * thinking, each with the id of that thinking.
 * @typedef {{body: object, prefixes: string[], thoughtBefore: Map<string, string>}} Request
 */
/** @typedef {{frames: string[], usage?: Tokens & {cost?: number}}} Stream `usage` is what the frames report. */

export class Refusal extends Error {
  constructor(status, body, headers = {}) {
    super(JSON.stringify(body));
    Object.assign(this, { status, body, headers });
  }
}

export const retryAfter = { "retry-after": "1" };

export const newId = (prefix) => prefix + randomBytes(12).toString("hex");

export const bearerKey = (headers) => headers.authorization?.match(/^Bearer (.+)/)?.[1];

/** Stands in for a provider's signature: it fits these values and no others. */
export function sign(...values) {
  return createHash("sha256").update(JSON.stringify(values)).digest("base64");
}

/** Five characters at a time, so that no piece of JSON parses alone. */
export const pieces = (text = "") => text.match(/.{1,5}/gsu) ?? [];

/** The text of a content that is a string or a list of parts. */
export function textOf(content) {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}

export const dataFrame = (data) => `data: ${JSON.stringify(data)}\n\n`;

export const eventFrame = (data) => `event: ${data.type}\n${dataFrame(data)}`;
