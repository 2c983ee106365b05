// What a profile puts into a request, and the mistakes that are found before a match starts.

import assert from "node:assert/strict";
import { test } from "node:test";

import { arenaModel, finishedLine, modelsFile, price, runAlone, serveModel } from "../support/models/runs.js";
import { apis, dummyKey, modelServer } from "../support/models/server.js";

const flags = { game: "hexwar", seats: "model:mine,bot:idle" };

const effortIn = {
  chat: (body) => body.reasoning_effort,
  responses: (body) => body.reasoning.effort,
  messages: (body) => body.output_config.effort,
  // Most of Ollama's models take only true or false.
  ollama: (body) => (body.think === true ? "low" : body.think),
};

for (const api of apis) {
  test(`${api}: instructions, effort and extra fields are sent, but no temperature or forced tool`, async (t) => {
    const server = await modelServer(t, api);
    const profile = { instructions: "Be bold.", reasoning_effort: "low", extra: { top_k: 5 } };
    finishedLine(await serveModel(server, { profile, flags }), server);
    const [{ body, conversation }] = server.paid;
    assert.ok(conversation.system.includes("Be bold."));
    assert.deepEqual([effortIn[api](body), body.top_k], ["low", 5]);
    assert.deepEqual([body.temperature, body.tool_choice], [undefined, undefined]);
    assert.equal(body.store, api === "responses" ? false : undefined);
  });
}

test("the prompt's fingerprint changes with the instructions, and not with the seed", async (t) => {
  const fingerprint = async (instructions, seed) => {
    const server = await modelServer(t, "chat");
    const run = await serveModel(server, { profile: { instructions }, flags: { ...flags, seed } });
    return finishedLine(run, server).agents[0].prompt_fingerprint;
  };
  const bold = await fingerprint("Be bold.", 1);
  assert.equal(await fingerprint("Be bold.", 2), bold);
  assert.notEqual(await fingerprint("Be careful.", 1), bold);
});

test("a profile with no key_env sends no key", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const keys = { MY_KEY: dummyKey, OPENAI_API_KEY: dummyKey };
  finishedLine(await serveModel(server, { flags, keys }), server);
  assert.deepEqual(server.requests.filter(({ headers }) => JSON.stringify(headers).includes(dummyKey)), []);
});

const wrongKey = "dummy-wrong-8e41d07c55aa";
for (const { what, on, options, setup, down, message } of [
  { what: "a missing key", on: ["chat", "messages"], setup: { keys: {} }, message: /MY_KEY/ },
  {
    what: "a wrong key",
    on: ["chat", "gemini", "responses", "messages"],
    options: { echoKey: true },
    setup: { keys: { MY_KEY: wrongKey } },
    message: /key/i,
  },
  { what: "an unknown model", on: apis, setup: { profile: { model: "absent" } }, message: /absent/ },
  { what: "a server that is down", on: ["chat", "ollama"], down: true, message: /127\.0\.0\.1/ },
  { what: "a model without tools", on: ["ollama"], options: { tools: false }, message: /tools/ },
  { what: "too small a context", on: ["chat"], setup: { profile: { context_tokens: 4096 } }, message: /8,?192/ },
]) {
  for (const kind of on) {
    test(`${kind}: ${what} stops serve and arena before a match, at no cost`, async (t) => {
      const server = await modelServer(t, kind, options);
      if (down) server.close();
      for (const command of [serveModel, arenaModel]) {
        const { code, stdout, stderr } = await command(server, setup);
        assert.ok(code > 0, stderr);
        assert.match(stderr, message);
        assert.ok(!stderr.includes(wrongKey));
        assert.deepEqual([stdout, server.usage.input], ["", 0]);
      }
    });
  }
}

// `check` makes no request, and a name under .invalid leads nowhere.
const good = { api: "chat", url: "https://models.invalid/v1", model: "scripted", key_env: "MY_KEY" };
const fileWith = (changes) => ({ format: 1, models: { mine: { ...good, ...changes } } });
const check = (content) => runAlone(["check", modelsFile(content)]);

test("check passes a file with every field, and asks no server", async (t) => {
  const server = await modelServer(t, "chat");
  const tuning = { context_tokens: 8192, instructions: "Be bold.", reasoning_effort: "low", extra: { top_k: 5 } };
  for (const changes of [
    { url: server.url, price, timeout_s: 1, ...tuning },
    { url: "http://models.invalid/v1", key_env: undefined },
    ...apis.map((api) => ({ api })),
  ]) {
    const { code, stderr } = await check(fileWith(changes));
    assert.deepEqual([code, stderr], [0, ""]);
  }
  assert.deepEqual(server.requests, []);
});

for (const [what, content, message] of [
  ["an unknown key", fileWith({ modle: "scripted" }), /models\.mine.*modle/],
  ["an unknown key in a price", fileWith({ price: { ...price, ouptut: 1 } }), /models\.mine\.price.*ouptut/],
  ["an unknown api", fileWith({ api: "telegraph" }), /models\.mine\.api/],
  ["a negative price", fileWith({ price: { ...price, input: -1 } }), /models\.mine\.price\.input/],
  ["a newer format", { ...fileWith({}), format: 2 }, /format/],
  ["a key that would travel without TLS", fileWith({ url: "http://models.invalid/v1" }), /models\.mine.*(https|TLS)/],
]) {
  test(`check names the place of ${what}`, async () => {
    const { code, stderr } = await check(content);
    assert.equal(code, 1, stderr);
    assert.match(stderr, message);
  });
}
