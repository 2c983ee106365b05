// The official SDKs accept the scripted model servers, so what passes against those servers speaks the real formats.

import assert from "node:assert/strict";
import { request } from "node:http";
import { test } from "node:test";

import { Ollama } from "ollama";

import { notes, reason, thinking } from "../support/models/player.js";
import { sdkFor } from "../support/models/sdks.js";
import { dummyKey, kinds, modelServer } from "../support/models/server.js";
import { eventually } from "../support/program.js";

const user = (content) => ({ role: "user", content });
const state = { mine: ["red-1 spearmen (0, -20); nearest blue-2 40 m (my front, its rear)"] };
const turn = (number) =>
  JSON.stringify({ state, next: { tool: "end_turn", arguments: { turn: number, since_event_id: number } } });
const opening = user(`The battle begins.\n${turn(1)}`);

/** A server, its SDK, and a history of one call and its answer. */
async function afterOneStep(t, kind, options) {
  const server = await modelServer(t, kind, options);
  const sdk = sdkFor(server);
  const first = await sdk.ask([opening]);
  const history = structuredClone([opening, ...first.items, sdk.result(first.call, turn(2))]);
  return { server, sdk, first, history };
}

function refused(promise, status, words = /./) {
  return assert.rejects(promise, (error) => {
    assert.equal(error.status ?? error.status_code, status, error.stack);
    assert.match(error.message + JSON.stringify(error.error), words);
    return true;
  });
}

for (const kind of kinds) {
  test(`${kind}: two calls and then notes arrive whole, with thinking and usage`, async (t) => {
    const { server, sdk, first, history } = await afterOneStep(t, kind, { attackEvery: 2 });
    const second = await sdk.ask(history);
    const last = await sdk.ask([...history, ...second.items, sdk.result(second.call, "{}"), user("Write your notes.")]);

    const orders = [{ regiment_id: "red-1", kind: "attack", target_regiment_id: "blue-2", reason }];
    assert.deepEqual([first.call.name, JSON.parse(first.call.arguments)], ["end_turn", { since_event_id: 1, orders }]);
    assert.deepEqual(JSON.parse(second.call.arguments), { since_event_id: 2 });
    assert.deepEqual([last.text, last.call], [notes, undefined]);
    assert.equal(first.thinking, kind === "gemini" ? "" : thinking);
    const reported = server.paid.map(({ usage }) => [usage.input, usage.cached, usage.output]);
    assert.deepEqual([first.usage, second.usage, last.usage], reported);
    assert.equal(second.usage[1], kind === "ollama" ? 0 : first.usage[0]);
    assert.equal(server.usage.cost > 0, kind === "openrouter");
    assert.match((await sdk.models()).join(), /^(models\/)?scripted(:latest)?$/);
    assert.deepEqual(server.refusals, []);
  });

  test(`${kind}: a missing or wrong key, an unknown model and tools for a model without are refused`, async (t) => {
    const server = await modelServer(t, kind, { key: dummyKey, tools: false, echoKey: true });
    const keyStatus = kind === "gemini" ? 400 : 401;
    await refused(sdkFor(server, { apiKey: "dummy-wrong" }).ask([opening]), keyStatus, /dummy-wrong/);
    const keyless = await fetch(new URL(server.paid[0].route.split(" ")[1], server.url), { method: "POST" });
    assert.deepEqual([keyless.status, Array.isArray(await keyless.json())], [keyStatus, kind === "gemini"]);
    await refused(sdkFor(server, { model: "other" }).ask([opening]), kind === "openrouter" ? 400 : 404, /other/);
    await refused(sdkFor(server).ask([opening]), kind === "openrouter" ? 404 : 400, /tool|Function calling/);
    assert.equal(server.refusals.length, 4);
  });

  test(`${kind}: each fault reaches the SDK as a failure, and the next request succeeds`, async (t) => {
    const statuses = {
      rate_limit: 429,
      overloaded: ["gemini", "ollama"].includes(kind) ? 503 : 529,
      server_error: 500,
      no_credit: ["chat", "responses", "gemini"].includes(kind) ? 429 : 402,
    };
    const faults = [...Object.keys(statuses), "error_in_200", "cut", "short"];
    const server = await modelServer(t, kind, { faults: (number) => faults[number - 1] });
    const ask = () => sdkFor(server).ask([opening]);
    for (const status of Object.values(statuses)) await refused(ask(), status);
    await assert.rejects(ask(), /failed in mid-reply/);
    await assert.rejects(ask(), /terminated|Connection error/);
    await assert.rejects(ask(), /ended|finish_reason|Did not receive done/);
    const { usage } = await ask();
    assert.deepEqual([server.usage.input, server.refusals], [usage[0], []]);
  });

  test(`${kind}: weak replies are well-formed streams with no usable call`, async (t) => {
    const server = await modelServer(t, kind, { faults: { 1: "prose", 2: "broken_arguments", 3: "cut_off" } });
    const ask = () => sdkFor(server).ask([opening]);
    const [prose, broken, cutOff] = [await ask(), await ask(), await ask()];
    assert.deepEqual([prose.call, prose.text.length > 0], [undefined, true]);
    assert.throws(() => JSON.parse(broken.call?.arguments ?? broken.text), SyntaxError);
    assert.deepEqual([prose.cutOff, broken.cutOff, cutOff.cutOff], [false, false, true]);
  });
}

for (const kind of kinds.filter((each) => each !== "ollama")) {
  test(`${kind}: a call with no answer, an answer with no call and too long a prompt are refused`, async (t) => {
    const { sdk, history } = await afterOneStep(t, kind, { contextTokens: 2000 });
    await refused(sdk.ask([...history.slice(0, -1), user("Go on.")]), 400, /did not have resp|No tool output|without/);
    await refused(sdk.ask([opening, history.at(-1)]), 400, /must be a response|No tool call|unexpected/);
    await refused(sdk.ask([user("long ".repeat(2000))]), 400, /context|too long|exceeds the maximum/);
  });
}

const google = (history) => history[1].tool_calls[0].extra_content.google;
for (const [kind, what, change, status, words] of [
  ["gemini", "a lost signature", (history) => delete google(history).thought_signature, 400, /missing a thought_sig/],
  ["gemini", "an altered signature", (history) => (google(history).thought_signature += "A"), 400, /Corrupted/],
  ["openrouter", "lost details", (history) => delete history[1].reasoning_details, 400, /preserved/],
  ["openrouter", "altered details", (history) => history[1].reasoning_details.shift(), 400, /Corrupted/],
  ["responses", "lost encrypted content", (history) => delete history[1].encrypted_content, 404, /not persisted/],
  ["responses", "altered encrypted content", (history) => (history[1].encrypted_content += "A"), 400, /verified/],
  ["responses", "a lost reasoning item", (history) => history.splice(1, 1), 400, /required 'reasoning' item/],
  ["responses", "reasoning with no answer", (history) => history.splice(2), 400, /required following item/],
  ["messages", "changed history", (history) => (history[0].content += " "), 400, /different conversation/],
  ["messages", "a lost signature", (history) => delete history[1].content[0].signature, 400, /Field required/],
  ["messages", "altered thinking", (history) => (history[1].content[0].thinking += "!"), 400, /Invalid `signature`/],
  ["messages", "a lost thinking block", (history) => history[1].content.shift(), 400, /Expected `thinking`/],
  ["messages", "empty content", (history) => history.push(user([])), 400, /non-empty content/],
  ["messages", "empty text", (history) => history.push(user([{ type: "text", text: "" }])), 400, /must be non-empty/],
  ["ollama", "arguments as text", (history) => (history[1].tool_calls[0].function.arguments = "{}"), 400, /unmarshal/],
]) {
  test(`${kind} refuses ${what}`, async (t) => {
    const { sdk, history } = await afterOneStep(t, kind);
    change(history);
    await refused(sdk.ask(history), status, words);
  });
}

test("messages needs max_tokens and a version, ties thinking to the system text, and caches on request", async (t) => {
  const { server, sdk, history } = await afterOneStep(t, "messages");
  await refused(sdk.ask(history, { max_tokens: undefined }), 400, /max_tokens/);
  await refused(sdkFor(server, { defaultHeaders: { "anthropic-version": null } }).ask(history), 400, /version/);
  await refused(sdk.ask(history, { system: "Play to lose." }), 400, /different conversation/);
  assert.equal((await sdk.ask(history, { cache_control: undefined })).usage[1], 0);
  history.at(-1).content[0].cache_control = { type: "ephemeral" };
  assert.ok((await sdk.ask(history, { cache_control: undefined })).usage[1] > 0);
});

test("chat reports usage only on request", async (t) => {
  const server = await modelServer(t, "chat");
  const { usage } = await sdkFor(server).ask([opening], { stream_options: undefined });
  assert.deepEqual([usage, server.usage.input], [undefined, 0]);
});

test("ollama shows whether a model has tools, and takes too long a prompt in silence", async (t) => {
  for (const tools of [true, false]) {
    const { url, model } = await modelServer(t, "ollama", { tools });
    assert.equal((await new Ollama({ host: url }).show({ model })).capabilities.includes("tools"), tools);
  }
  const server = await modelServer(t, "ollama");
  for (const options of [{}, { num_ctx: 16384 }]) await sdkFor(server).ask([user("long ".repeat(5000))], { options });
  assert.deepEqual(server.paid.map(({ truncated }) => truncated), [true, false]);
});

test("a rate limit says when to retry, and a stalled server never answers", async (t) => {
  const server = await modelServer(t, "chat", { faults: { 1: "rate_limit", 2: "stall" } });
  await assert.rejects(sdkFor(server).ask([opening]), (error) => error.headers.get("retry-after") === "1");
  const stalled = assert.rejects(sdkFor(server).ask([opening]), /Connection error/);
  await eventually(() => server.paid[1]?.fault);
  server.close();
  await stalled;
});

test("the chunks of a stream part inside characters", async (t) => {
  const { url, model } = await modelServer(t, "ollama");
  const chunks = await new Promise((resolve, reject) => {
    const found = [];
    const read = (response) => response.on("data", (chunk) => found.push(chunk)).on("end", () => resolve(found));
    const body = JSON.stringify({ model, messages: [opening] });
    request(`${url}/api/chat`, { method: "POST" }, read).on("error", reject).end(body);
  });
  assert.match(chunks.join(""), /\ufffd/);
  assert.doesNotMatch(Buffer.concat(chunks).toString(), /\ufffd/);
});
