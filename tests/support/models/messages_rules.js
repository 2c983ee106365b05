// What Anthropic's Messages API refuses in a request's body.

import { Refusal, sign } from "./wire.js";

export function error(status, type, message, headers) {
  return new Refusal(status, { type: "error", error: { type, message }, request_id: "req_scripted" }, headers);
}

export const invalid = (message) => error(400, "invalid_request_error", message);

/** A string is short for one block of text. */
export function blocksOf(content = []) {
  if (typeof content !== "string") return content;
  return content ? [{ type: "text", text: content }] : [];
}

export const cacheMarksIn = (value) => JSON.stringify(value ?? null).split('"cache_control":{').length - 1;

/** Ties a thinking block to its own text, and to all that came before it. */
export const signatureOf = (thinking, prefix) => sign(thinking) + sign(prefix);

function checkBlock(block, place, prefix) {
  if (block.type === "text" && !block.text?.trim()) throw invalid("messages: text content blocks must be non-empty");
  if (block.type === "tool_use" && block.input?.constructor !== Object) {
    throw invalid(`${place}.tool_use.input: Input should be a valid dictionary`);
  }
  if (block.type !== "thinking") return;
  if (block.signature === undefined) throw invalid(`${place}.thinking.signature: Field required`);
  if (block.cache_control) throw invalid(`${place}.thinking.cache_control: Extra inputs are not permitted`);
  const message = `${place}: Invalid \`signature\` in \`thinking\` block`;
  if (!block.signature.startsWith(sign(block.thinking))) throw invalid(message);
  if (block.signature !== signatureOf(block.thinking, prefix)) {
    throw invalid(`${message}. The block is bound to a different conversation.`);
  }
}

function checkCalls(contents) {
  // The extra message finds a call that is still open at the end.
  for (const [index, blocks] of [...contents, []].entries()) {
    const calls = (contents[index - 1] ?? []).filter(({ type }) => type === "tool_use").map(({ id }) => id);
    const stray = blocks.find((block) => block.type === "tool_result" && !calls.includes(block.tool_use_id));
    if (stray) {
      const surplus = "unexpected `tool_use_id` found in `tool_result` blocks";
      throw invalid(`messages.${index}: ${surplus}: ${stray.tool_use_id}.`);
    }
    // The results must come before any text.
    const open = calls.filter((id) => !blocks.slice(0, calls.length).some((block) => block.tool_use_id === id));
    if (open.length > 0) {
      const lack = "`tool_use` ids were found without `tool_result` blocks immediately after";
      throw invalid(`messages.${index - 1}: ${lack}: ${open.join(", ")}.`);
    }
  }
}

/** @param {import("./wire.js").Request} request */
export function checkRequest({ body, prefixes, thoughtBefore }) {
  if (!Number.isInteger(body.max_tokens)) throw invalid("max_tokens: Field required");
  if (!body.messages?.length) throw invalid("messages: at least one message is required");
  if (body.thinking?.type === "enabled" && !(body.thinking.budget_tokens < body.max_tokens)) {
    throw invalid("`max_tokens` must be greater than `thinking.budget_tokens`.");
  }
  const marks = cacheMarksIn(body);
  if (marks > 4) throw invalid(`A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`);
  const bare = (body.tools ?? []).findIndex((tool) => !tool.input_schema);
  if (bare >= 0) throw invalid(`tools.${bare}.custom.input_schema: Field required`);

  const contents = body.messages.map(({ content }) => blocksOf(content));
  for (const [index, blocks] of contents.entries()) {
    const [place, { role }] = [`messages.${index}`, body.messages[index]];
    if (!["user", "assistant"].includes(role)) throw invalid(`messages: Unexpected role "${role}".`);
    if (blocks.length === 0) throw invalid(`${place}: all messages must have non-empty content`);
    // The tools and the system text are the first two parts of the prompt.
    blocks.forEach((block, at) => checkBlock(block, `${place}.content.${at}`, prefixes[index + 1]));
    if (blocks.some(({ id }) => thoughtBefore.has(id)) && blocks[0].type !== "thinking") {
      const expected = "Expected `thinking` or `redacted_thinking`";
      throw invalid(`${place}.content.0.type: ${expected}, but found \`${blocks[0].type}\`.`);
    }
  }
  checkCalls(contents);
}
