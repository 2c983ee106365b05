// Models that need no profile, and where their keys may go. The usual ports are the test's own, in its namespace.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";

import { exampleAgent } from "../support/arena.js";
import { assertTokens, filesOf, finishedLine, modelsFile, runAlone } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { enterNetworkNamespace } from "../support/network_namespace.js";
import { cleanUp, temporaryFolder } from "../support/program.js";

await enterNetworkNamespace();

const keys = {
  OPENAI_API_KEY: "dummy-key-for-openai",
  ANTHROPIC_API_KEY: "dummy-key-for-anthropic",
  GEMINI_API_KEY: "dummy-key-for-gemini",
  OPENROUTER_API_KEY: "dummy-key-for-openrouter",
};

function llamaCpp(t, { port = 8080, model = "scripted-llamacpp", contextTokens = 32_768 } = {}) {
  const routes = { "GET /props": () => ({ default_generation_settings: { n_ctx: contextTokens } }) };
  return modelServer(t, "chat", { port, model, contextTokens, routes, key: null });
}

/** A server for each provider whose address a test can hold, and the variables that lead to the paid ones. */
async function providers(t) {
  const servers = {
    openai: await modelServer(t, "responses", { model: "scripted-openai", key: keys.OPENAI_API_KEY }),
    anthropic: await modelServer(t, "messages", { model: "scripted-anthropic", key: keys.ANTHROPIC_API_KEY }),
    ollama: await modelServer(t, "ollama", { model: "scripted-ollama", port: 11434 }),
    lmstudio: await modelServer(t, "chat", { model: "scripted-lmstudio", port: 1234, key: null }),
    llamacpp: await llamaCpp(t),
  };
  const { OPENAI_API_KEY, ANTHROPIC_API_KEY } = keys;
  const addresses = { OPENAI_BASE_URL: servers.openai.url, ANTHROPIC_BASE_URL: servers.anthropic.url };
  return { servers, env: { ...addresses, OPENAI_API_KEY, ANTHROPIC_API_KEY } };
}

function playHexWar(seats, env, ...args) {
  const match = ["--game", "hexwar", "--clock", "lockstep", "--seed", "1", "--seats", seats];
  return runAlone(["serve", ...match, "--port", "0", "--exit-when-done", "--json", ...args], env);
}

const playOpenAi = (env, ...args) => playHexWar("model:openai/scripted,bot:idle", env, ...args);

/** What `models` prints as text, which must hold all that its JSON does. */
async function listModels(env, ...args) {
  const [text, json] = [await runAlone(["models", ...args], env), await runAlone(["models", "--json", ...args], env)];
  assert.deepEqual([text.code, json.code, json.lines.length], [0, 0, 1], text.stderr);
  const [{ ready, missing }] = json.lines;
  const lines = text.stdout.split("\n").map((line) => line.trim().replace(/ +/, " "));
  const expected = [...ready, ...missing.map(({ name, message }) => `${name} ${message}`)];
  assert.deepEqual(expected.filter((line) => !lines.includes(line)), []);
  // Coding clients are listed too, and have tests of their own.
  const models = missing.filter(({ name }) => name.startsWith("model:"));
  return { text: text.stdout, ready, missing: Object.fromEntries(models.map(({ name, message }) => [name, message])) };
}

function assertRefusedBeforeMatch({ code, stderr, lines }, message) {
  assert.match(stderr, message);
  assert.notEqual(code, 0);
  assert.deepEqual(lines.filter(({ event }) => event === "ready"), []);
}

function assertOnlyOwnKeys(servers) {
  for (const [name, server] of Object.entries(servers)) {
    const received = JSON.stringify(server.requests);
    const seen = [...Object.values(keys), dummyKey].filter((key) => received.includes(key));
    assert.deepEqual(seen, server.key && server.requests.length > 0 ? [server.key] : [], `The keys that ${name} saw`);
  }
}

test("with nothing running, `models` says what each provider lacks", async () => {
  const { text, ready, missing } = await listModels({});
  const remedies = {
    "model:openai/": /no key\. Set OPENAI_API_KEY/,
    "model:anthropic/": /no key\. Set ANTHROPIC_API_KEY/,
    "model:gemini/": /no key\. Set GEMINI_API_KEY/,
    "model:openrouter/": /no key\. Set OPENROUTER_API_KEY/,
    "model:ollama/": /Not running at .*127\.0\.0\.1:11434.*ollama serve/,
    "model:lmstudio/": /Not running at .*127\.0\.0\.1:1234\/v1.*lms server start/,
    "model:llamacpp/": /Not running at .*127\.0\.0\.1:8080\/v1.*llama-server/,
  };
  assert.deepEqual([ready, Object.keys(missing)], [[], Object.keys(remedies)]);
  for (const [name, remedy] of Object.entries(remedies)) assert.match(missing[name], remedy);
  assert.match(text, /No model can play yet.*models\.json/s);
});

test("`models` lists the servers' models and the profiles, and pays for nothing", async (t) => {
  const { servers, env } = await providers(t);
  servers.mine = await modelServer(t, "chat");
  const mine = { api: "chat", url: servers.mine.url, model: "scripted", key_env: "MY_KEY" };
  const file = modelsFile({ format: 1, models: { mine, keyless: { ...mine, key_env: "UNSET_KEY" } } });
  const { ready, missing } = await listModels({ ...env, MY_KEY: dummyKey }, "--models", file);
  assert.deepEqual(ready, [
    "model:mine",
    "model:openai/scripted-openai",
    "model:anthropic/scripted-anthropic",
    "model:ollama/scripted-ollama:latest",
    "model:lmstudio/scripted-lmstudio",
    "model:llamacpp/scripted-llamacpp",
  ]);
  assert.deepEqual(Object.keys(missing), ["model:keyless", "model:gemini/", "model:openrouter/"]);
  assert.match(missing["model:keyless"], /Set UNSET_KEY/);
  assert.deepEqual(Object.values(servers).flatMap(({ paid, refusals }) => [...paid, ...refusals]), []);
  assertOnlyOwnKeys(servers);
});

test("llama.cpp is found on its newer port, whatever else has the older one", async (t) => {
  const server = await llamaCpp(t, { port: 9931, model: "newer" });
  assert.deepEqual((await listModels({})).ready, ["model:llamacpp/newer"]);
  const other = await llamaCpp(t);
  finishedLine(await playHexWar("model:llamacpp/newer,bot:idle", {}), server);
  assert.deepEqual([server.paid.length > 0, other.requests], [true, []]);
});

for (const name of ["ollama", "lmstudio", "llamacpp", "openai", "anthropic"]) {
  test(`model:${name}/NAME plays with no profile, and no key goes astray`, async (t) => {
    const { servers, env } = await providers(t);
    const server = servers[name];
    const run = await playHexWar(`model:${name}/${server.model},bot:idle`, { ...keys, ...env });
    const [agent] = finishedLine(run, server).agents;
    assert.deepEqual([agent.model, agent.input_tokens > 0], [server.model, true]);
    assertTokens(agent, server.usage);
    assert.deepEqual(Object.keys(servers).filter((each) => servers[each].requests.length > 0), [name]);
    assertOnlyOwnKeys(servers);
    assert.doesNotMatch([run.stdout, run.stderr, ...Object.values(filesOf(run))].join(), /dummy-key/);
  });
}

test("two providers in one match each get only their own key", async (t) => {
  const { servers, env } = await providers(t);
  const run = await playHexWar("model:openai/scripted-openai,model:anthropic/scripted-anthropic", env);
  const [red, blue] = finishedLine(run, servers.openai).agents;
  assertTokens(red, servers.openai.usage);
  assertTokens(blue, servers.anthropic.usage);
  assertOnlyOwnKeys(servers);
});

test("a llama.cpp server with a context of 4096 tokens is refused before the match", async (t) => {
  const server = await llamaCpp(t, { contextTokens: 4096 });
  const run = await playHexWar(`model:llamacpp/${server.model},bot:idle`, {});
  assertRefusedBeforeMatch(run, /context is too small \(it has 4096 tokens\)\. Give it at least 8192/);
  assert.deepEqual(server.paid, []);
});

/** An https server whose certificate is its own issuer, and the variables that lead to it. */
async function secureServer(t, address) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(temporaryFolder(), name));
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=scripted".split(" ");
  const args = [...kind, "-addext", `subjectAltName=IP:${address}`, "-keyout", key, "-out", cert];
  execFileSync("openssl", args, { stdio: "pipe" });
  const server = await modelServer(t, "responses", { tls: { key: readFileSync(key), cert: readFileSync(cert) } });
  return { server, cert, env: { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: dummyKey } };
}

test("an https server is sent nothing until SSL_CERT_FILE trusts it", async (t) => {
  const { server, cert, env } = await secureServer(t, "127.0.0.1");
  assertRefusedBeforeMatch(await playOpenAi(env), /certificate .* cannot be verified.*SSL_CERT_FILE/);
  assert.deepEqual(server.requests, []);
  const [agent] = finishedLine(await playOpenAi({ ...env, SSL_CERT_FILE: cert }), server).agents;
  assert.ok(agent.input_tokens > 0);
});

test("a trusted certificate for another address is refused", async (t) => {
  const { server, cert, env } = await secureServer(t, "127.0.0.2");
  assertRefusedBeforeMatch(await playOpenAi({ ...env, SSL_CERT_FILE: cert }), /certificate .* cannot be verified/);
  assert.deepEqual(server.requests, []);
});

test("a redirect is not followed", async (t) => {
  const target = await modelServer(t, "messages");
  const redirector = createServer(({ url }, response) => response.writeHead(307, { location: target.url + url }).end());
  await once(redirector.listen(0, "127.0.0.1"), "listening");
  cleanUp(t, () => redirector.close());
  // libcurl would carry this API's key header to any host.
  const env = { ANTHROPIC_BASE_URL: `http://127.0.0.1:${redirector.address().port}`, ANTHROPIC_API_KEY: dummyKey };
  const run = await playHexWar("model:anthropic/scripted,bot:idle", env);
  assert.deepEqual(target.requests, []);
  assertRefusedBeforeMatch(run, /HTTP 307/);
});

test("a program in an arena is not given the key of a model, but keeps the other variables", async (t) => {
  const { servers, env } = await providers(t);
  const seen = join(temporaryFolder(), "environment");
  const program = `cmd:example=/usr/bin/env > '${seen}'; ${exampleAgent}`;
  const entrants = ["--entrants", "model:openai/scripted-openai", "--entrant", program];
  const args = ["arena", ...entrants, "--game", "hexwar", "--games", "1", "--jobs", "1", "--json"];
  const { code, stderr, lines } = await runAlone(args, { ...env, FAVOURITE_UNIT: "pikes" });
  assert.deepEqual([code, lines.map((game) => game.void), servers.openai.refusals], [0, [false], []], stderr);
  const environment = readFileSync(seen, "utf8");
  assert.ok(!environment.includes(keys.OPENAI_API_KEY), "The program saw the model's key");
  assert.match(environment, /^FAVOURITE_UNIT=pikes$/m);
  // No entrant uses this one, so it may be the program's own.
  assert.match(environment, /^ANTHROPIC_API_KEY=dummy/m);
});

/** A data folder with a saved key. */
function dataDirWithKey(folderMode, fileMode) {
  const dataDir = temporaryFolder();
  const file = join(dataDir, "keys", "OPENAI_API_KEY");
  mkdirSync(join(dataDir, "keys"));
  writeFileSync(file, `${dummyKey}\n`);
  chmodSync(join(dataDir, "keys"), folderMode);
  chmodSync(file, fileMode);
  return dataDir;
}

test("a saved key is used", async (t) => {
  const server = await modelServer(t, "responses");
  const run = await playOpenAi({ OPENAI_BASE_URL: server.url }, "--data-dir", dataDirWithKey(0o700, 0o600));
  assert.ok(finishedLine(run, server).agents[0].input_tokens > 0);
});

for (const [what, folderMode, fileMode] of [["file", 0o700, 0o644], ["file and folder", 0o755, 0o644]]) {
  test(`a saved key whose ${what} others can read is not used`, async (t) => {
    const server = await modelServer(t, "responses");
    const run = await playOpenAi({ OPENAI_BASE_URL: server.url }, "--data-dir", dataDirWithKey(folderMode, fileMode));
    assertRefusedBeforeMatch(run, /OPENAI_API_KEY/);
    assert.deepEqual(server.requests, []);
  });
}
