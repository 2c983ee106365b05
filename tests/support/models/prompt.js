// Counts a prompt's tokens, and finds how much of it an earlier request left in the cache.

import { sign } from "./wire.js";

/** JSON that is full of numbers takes about three bytes a token. */
export const tokensIn = (text = "") => Math.ceil(Buffer.byteLength(text) / 3);

/** Neither the order of keys nor a moved cache mark makes a different prompt. */
function canonical(part) {
  return JSON.stringify(part ?? null, (key, value) => {
    if (key === "cache_control") return undefined;
    if (!value || typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * For each part, a hash and the tokens of the prompt up to its end.
 * @param {unknown[]} parts
 * @returns {{prefixes: string[], tokens: number[]}}
 */
export function measure(parts) {
  const [prefixes, tokens] = [[], []];
  for (const text of parts.map(canonical)) {
    prefixes.push(sign(prefixes.at(-1), text));
    tokens.push((tokens.at(-1) ?? 0) + tokensIn(text));
  }
  return { prefixes, tokens };
}

export class PromptCache {
  #kept = new Set();

  /** Keeps the prompt up to each of the parts in `points`, and returns the tokens that were read and written. */
  use({ prefixes, tokens }, points) {
    const last = Math.max(-1, ...points);
    const cached = tokens[prefixes.findLastIndex((prefix, index) => index <= last && this.#kept.has(prefix))] ?? 0;
    for (const point of points) this.#kept.add(prefixes[point]);
    return { cached, written: (tokens[last] ?? 0) - cached };
  }
}
