// Runs the program with one model, `model:mine`, that a scripted server plays.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { Program, temporaryFolder } from "../program.js";
import { asksForNotes } from "./player.js";
import { dummyKey } from "./server.js";

/** @typedef {import("./server.js").ModelServer} ModelServer */
/**
 * `lines` are the JSON lines that it printed, and `home` holds all that it wrote.
 * @typedef {import("../program.js").Ending & {lines: object[], home: string}} Run
 */
/**
 * @typedef {object} Setup
 * @property {object} [profile] Fields to add to the profile.
 * @property {Record<string, string | number | true | undefined>} [flags] By name. Undefined removes a default.
 * @property {Record<string, string>} [keys] The environment's keys, in place of the right one in MY_KEY.
 */

const sanitizerOptions = ["ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"];

export const price = { input: 0.2, cached_input: 0.02, output: 0.6 };

/** The dollars for a server's `usage` at `price`. */
export function costOf({ input, cached, output }) {
  return ((input - cached) * price.input + cached * price.cached_input + output * price.output) / 1e6;
}

export function modelsFile(content) {
  const path = join(temporaryFolder(), "models.json");
  writeFileSync(path, JSON.stringify(content));
  return path;
}

/**
 * Runs the program to its end with an empty environment, so that it can find no real key, login or proxy.
 * @returns {Promise<Run>}
 */
export async function runAlone(args, keys = { MY_KEY: dummyKey }) {
  const home = temporaryFolder();
  const inherited = [...Object.keys(process.env), "XDG_CACHE_HOME"].filter((name) => !sanitizerOptions.includes(name));
  const removed = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const program = new Program(args, { env: { ...removed, HOME: home, XDG_DATA_HOME: join(home, "data"), ...keys } });
  const ending = await program.ended();
  return { ...ending, home, lines: args.includes("--json") ? program.lines : [] };
}

function runAgainst({ api, url, model, key }, command, defaults, { profile, flags, keys } = {}) {
  const mine = { api, url, model, key_env: key ? "MY_KEY" : undefined, ...profile };
  const models = modelsFile({ format: 1, models: { mine } });
  const args = Object.entries({ models, port: 0, seed: 1, json: true, ...defaults, ...flags })
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]));
  return runAlone([command, ...args], keys);
}

/**
 * `serve`, for one lockstep match against a bot.
 * @param {ModelServer} server
 * @param {Setup} [setup]
 */
export function serveModel(server, setup) {
  const defaults = { seats: "model:mine,bot", clock: "lockstep", speed: "max", "exit-when-done": true };
  return runAgainst(server, "serve", defaults, setup);
}

/**
 * `arena`, for one game of HexWar against a bot.
 * @param {ModelServer} server
 * @param {Setup} [setup]
 */
export function arenaModel(server, setup) {
  return runAgainst(server, "arena", { entrants: "model:mine,bot:idle", game: "hexwar", games: 1, jobs: 1 }, setup);
}

/** The `finished` line. Fails unless the program ended well and the server refused nothing. */
export function finishedLine({ code, stderr, lines }, server) {
  assert.deepEqual(server.refusals, []);
  assert.equal(code, 0, stderr);
  const finished = lines.find(({ event }) => event === "finished");
  assert.ok(finished, `No match finished\n${stderr}`);
  return finished;
}

/** Fails unless an entry of `agents` has the tokens of a server's `usage`. */
export function assertTokens(agent, { input, cached, output }) {
  assert.deepEqual([agent.input_tokens, agent.cached_tokens, agent.output_tokens], [input, cached, output]);
}

/** Fails unless each request repeats the one before and only adds to it, or starts afresh after notes. */
export function assertOnlyAppends({ paid }) {
  for (const [index, { prefixes }] of paid.slice(1).entries()) {
    const before = paid[index];
    const kept = asksForNotes(before.conversation) ? before.prefixes.slice(0, 2) : before.prefixes;
    const changed = kept.findIndex((prefix, part) => prefix !== prefixes[part]);
    const what = ["the tools", "the system text"][changed] ?? `message ${changed - 2}`;
    assert.equal(changed, -1, `Request ${index + 2} changed ${what}`);
  }
}

/** The text of every file that a run wrote, by its path in the home folder. Replays are unpacked. */
export function filesOf({ home }) {
  const names = readdirSync(home, { recursive: true }).filter((name) => statSync(join(home, name)).isFile());
  const read = (path) => String(path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path));
  return Object.fromEntries(names.map((name) => [name, read(join(home, name))]));
}
