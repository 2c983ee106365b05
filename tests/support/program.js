// Runs the real binary, which the environment names in SANDTABLE.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {{code: number | null, signal: string | null, stdout: string, stderr: string}} Ending */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The environment of a program that takes pictures with no window. Mesa leaks a little. */
export const offscreen = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined, ASAN_OPTIONS: "detect_leaks=0" };

const sanitizerReport = /Sanitizer|runtime error:/;

export function binary() {
  assert.ok(process.env.SANDTABLE, "Set SANDTABLE to the path of the program, or run the tests with ./run test");
  return process.env.SANDTABLE;
}

// Node runs no exit handler on a signal, and the children would outlive an interrupted test.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

let scratch;

/** A new empty folder, removed when the test file ends. */
export function temporaryFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "sandtable-test-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, "folder-"));
}

const cleanUps = new WeakMap();

/** Like `t.after`, but a hook that fails does not stop later hooks, which would leave their processes running. */
export function cleanUp(t, hook) {
  if (!cleanUps.has(t)) {
    cleanUps.set(t, []);
    t.after(async () => {
      const failures = [];
      for (const each of cleanUps.get(t)) await Promise.resolve().then(each).catch((error) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    });
  }
  cleanUps.get(t).push(hook);
}

/** Saves a map, and returns the path for `--map`. */
export function mapFile(map) {
  const path = join(temporaryFolder(), "map.json");
  writeFileSync(path, JSON.stringify(map));
  return path;
}

/** A child process whose output is captured. It is killed when the test file ends. */
export class Process {
  stdout = "";
  stderr = "";
  /** @type {Ending | undefined} */
  ending;
  #crashed = false;
  #changes = new EventEmitter().setMaxListeners(0);

  /** `env` is added to the test's environment; an undefined value removes a variable. */
  constructor(command, args, { env = {}, cwd, stdin = "ignore" } = {}) {
    this.child = spawn(command, args, { env: { ...process.env, ...env }, cwd, stdio: [stdin, "pipe", "pipe"] });
    for (const stream of ["stdout", "stderr"]) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        this.#changes.emit("change");
      });
    }
    const kill = () => this.child.kill("SIGKILL");
    process.setMaxListeners(0).on("exit", kill);
    this.child.on("error", (error) => (this.stderr += `${error.message}\n`));
    this.child.on("close", (code, signal) => {
      process.off("exit", kill);
      this.ending = { code, signal, stdout: this.stdout, stderr: this.stderr };
      this.#changes.emit("change");
    });
  }

  /** Calls `probe` after each piece of output, and returns its first truthy result. Fails if the process ends first. */
  async until(probe) {
    for (;;) {
      const found = probe();
      if (found) return found;
      assert.ok(!this.ending, `It ended (${this.ending?.code}) before ${probe}\n${this.stdout}\n${this.stderr}`);
      await once(this.#changes, "change");
    }
  }

  /** @returns {Promise<Ending>} */
  async ended() {
    const ending = await this.until(() => this.ending);
    assert.doesNotMatch(ending.stderr, sanitizerReport);
    return ending;
  }

  /** Kills the process with no chance to clean up, like a power cut. */
  async crash() {
    this.child.kill("SIGKILL");
    await this.ended();
    this.#crashed = true;
  }

  /** Sends the signal if the process is still running, and fails unless it exits with 0. */
  async stop(signal = "SIGTERM") {
    if (this.#crashed) return this.ending;
    if (!this.ending) this.child.kill(signal);
    const ending = await this.ended();
    assert.equal(ending.code, 0, `It ended with ${ending.signal ?? ending.code}\n${ending.stderr}`);
    return ending;
  }
}

/** Sandtable with exactly these arguments, and a home and a data folder that are not the user's. */
export class Program extends Process {
  constructor(args, { env = {}, command = binary(), home = temporaryFolder(), ...options } = {}) {
    // One cache for all tests, or Mesa would compile the shaders again for each window.
    const cache = resolve(dirname(binary()), "test-cache");
    const places = { HOME: home, XDG_DATA_HOME: temporaryFolder(), XDG_CACHE_HOME: cache };
    super(command, args, { env: { ...places, ...env }, ...options });
    this.home = home;
  }

  /** The complete `--json` lines printed so far, parsed. */
  get lines() {
    return this.stdout.split("\n").slice(0, -1).map((line) => JSON.parse(line));
  }

  /** Waits for the first JSON line of that `event`, and of that room if one is named. */
  line(event, roomId) {
    return this.until(() => this.lines.find((line) => line.event === event && (!roomId || line.room_id === roomId)));
  }

  /** The pairing code that the ready line gave for a seat. Seats and rooms count from 1. */
  code(seat, room = 1) {
    return this.ready.rooms[room - 1].seats[seat - 1].pairing_code;
  }
}

/** Runs the program to its end, whatever its exit code. */
export function run(args, options) {
  return new Program(args, options).ended();
}

/**
 * Starts the program with `--json`, a free port and a temporary `--data-dir`, and waits for its ready line. When the
 * test ends the program is stopped, and the test fails unless it exits with 0 and no sanitizer report.
 * @param {TestContext} t
 * @param {string[]} args
 * @returns {Promise<Program & {ready: object, url: string, port: number, dataDir: string}>}
 */
export async function start(t, args, { dataDir = temporaryFolder(), port = 0, hasReadyLine = true, ...options } = {}) {
  const program = new Program([...args, "--json", "--port", String(port), "--data-dir", dataDir], options);
  cleanUp(t, () => program.stop());
  if (!hasReadyLine) return program;
  const ready = await program.line("ready");
  return Object.assign(program, { ready, url: ready.url, port: Number(new URL(ready.url).port), dataDir });
}

/** `sandtable serve` with flags given by name: `{seats: "agent,bot", "exit-when-done": true}`. The seed is 1. */
export function serve(t, flags = {}, options = {}) {
  const args = Object.entries({ seed: 1, ...flags })
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]));
  return start(t, ["serve", ...args], options);
}

/** Polls `probe`, and returns its first truthy result. For state changes that print nothing. */
export async function eventually(probe, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const found = await probe();
    if (found) return found;
    assert.ok(Date.now() < deadline, `Never came true: ${probe}`);
    await new Promise((wake) => setTimeout(wake, 10));
  }
}
