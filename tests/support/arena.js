import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Program, root, temporaryFolder } from "./program.js";

export const exampleAgent = `'${process.execPath}' '${join(root, "docs/examples/agent.mjs")}'`;

/** A path that has no file yet. */
export function resultsFile() {
  return join(temporaryFolder(), "results.jsonl");
}

export function linesOf(path) {
  return readFileSync(path, "utf8").trim().split("\n").map((line) => JSON.parse(line));
}

/** Runs an arena to its end, and requires exit code 0. `games` are the JSON lines that it printed. */
export async function arena(args, { out = resultsFile(), ...options } = {}) {
  const program = new Program(["arena", ...args, "--out", out, "--json"], options);
  const { code, stderr } = await program.ended();
  assert.equal(code, 0, stderr);
  return { games: program.lines, out, stderr };
}
