// Plays against the real llama-server, which the environment names in LLAMA_SERVER. Started by ./run llama.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runAlone } from "../support/models/runs.js";
import { enterNetworkNamespace } from "../support/network_namespace.js";
import { cleanUp, eventually, Process, temporaryFolder } from "../support/program.js";
import { tinyModel } from "./tiny_model.js";

await enterNetworkNamespace();

const seat = "model:llamacpp/tiny.gguf";
const match = ["--game", "hexwar", "--entrants", `${seat},bot:idle`, "--games", "1", "--jobs", "1", "--json"];

/** Starts the server on its default port, so that the program has to find it. */
async function llamaServer(t, { contextTokens = 16_384, onlyAscii = true } = {}) {
  assert.ok(process.env.LLAMA_SERVER, "Set LLAMA_SERVER to the path of llama-server, or use ./run llama");
  const home = temporaryFolder();
  writeFileSync(join(home, "tiny.gguf"), tinyModel(1, onlyAscii));
  const environment = ["-i", `HOME=${home}`, "OMP_NUM_THREADS=1", "MKL_NUM_THREADS=1"];
  const settings = ["--model", "tiny.gguf", "--ctx-size", String(contextTokens), "--threads", "1", "--parallel", "1"];
  const args = [...environment, process.env.LLAMA_SERVER, ...settings, "--seed", "1", "--metrics"];
  const server = new Process("env", args, { cwd: home });
  cleanUp(t, () => server.crash());
  const [, url] = await server.until(() => (server.stdout + server.stderr).match(/listening on (http:\S+)\s/));
  await eventually(async () => (await fetch(`${url}/health`)).ok);
  return url;
}

/** One of the server's own counters. */
async function counter(url, name) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(metrics.match(new RegExp(`^llamacpp:${name} (\\S+)`, "m"))[1]);
}

/** Fails unless the match has a result. Returns the program's counts and the server's, as uncached input and output. */
async function playMatch(t, url) {
  const { code, stderr, lines } = await runAlone(["arena", ...match], {});
  assert.deepEqual([code, lines.map((game) => game.void)], [0, [false]], stderr);
  const [{ winner_seats: winners, reason, agents: [agent] }] = lines;
  assert.ok(winners.length > 0);
  const counted = [agent.input_tokens - agent.cached_tokens, agent.output_tokens];
  const served = [await counter(url, "prompt_tokens_total"), await counter(url, "tokens_predicted_total")];
  t.diagnostic(JSON.stringify({ reason, cached: agent.cached_tokens, counted, served }));
  return { agent, counted, served };
}

test("a model of random weights is listed, and finishes a match with its tokens counted", async (t) => {
  const url = await llamaServer(t);
  assert.deepEqual((await runAlone(["models", "--json"], {})).lines[0].ready, [seat]);
  const { agent, counted, served } = await playMatch(t, url);
  assert.deepEqual(counted, served);
  assert.ok(agent.output_tokens > 0 && agent.cached_tokens > agent.input_tokens / 2);
});

test("replies that the server cannot parse are a weak model's, and do not void the match", async (t) => {
  await playMatch(t, await llamaServer(t, { onlyAscii: false }));
});

test("a context that is too small is refused before the match, with the remedy", async (t) => {
  const url = await llamaServer(t, { contextTokens: 4096 });
  const { code, stderr, lines } = await runAlone(["arena", ...match], {});
  t.diagnostic(stderr.trim());
  assert.notEqual(code, 0);
  assert.match(stderr, /context is too small \(it has 4096 tokens\)\. Give it at least 8192/);
  assert.deepEqual([lines.filter(({ agents }) => agents), await counter(url, "prompt_tokens_total")], [[], 0]);
});
