// The official conformance suite and the inspector. Both need Node 22.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Process, root, serve, temporaryFolder } from "../support/program.js";

const inBothEras = [
  "tools-list",
  "resources-list",
  "prompts-list",
  "dns-rebinding-protection",
  "server-sse-multiple-streams",
];
/** Every scenario that needs none of the suite's own fixture tools. */
const scenarios = {
  "2025-11-25": [...inBothEras, "server-initialize", "server-session-lifecycle", "ping"],
  "2026-07-28": [...inBothEras, "caching", "http-header-validation", "sep-2164-resource-not-found", "server-stateless"],
};

function runTool(name, args) {
  const script = join(root, "tests/node_modules/.bin", name);
  return new Process(process.execPath, [script, ...args], { env: { HOME: temporaryFolder() } }).ended();
}

for (const [revision, names] of Object.entries(scenarios)) {
  for (const scenario of names) {
    test(`conformance: ${scenario} in ${revision}`, async (t) => {
      const { url } = await serve(t);
      const results = temporaryFolder();
      const { code, stdout, stderr } = await runTool("conformance", [
        ...["server", "--url", url, "--spec-version", revision, "--scenario", scenario, "--output-dir", results],
        ...["--expected-failures", join(root, "tests/clients/expected_failures.yml")],
      ]);
      assert.equal(code, 0, stdout + stderr);
      // The suite also exits with 0 from a scenario that it has skipped.
      const checks = JSON.parse(readFileSync(join(results, readdirSync(results)[0], "checks.json"), "utf8"));
      assert.ok(checks.some(({ status }) => status === "SUCCESS"), stdout);
    });
  }
}

test("the inspector's strict check finds nothing in the tools", async (t) => {
  const { url } = await serve(t);
  const args = ["--cli", url, "--transport", "http", "--method", "tools/list", "--strict"];
  const { code, stdout, stderr } = await runTool("mcp-inspector", args);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.ok(JSON.parse(stdout).tools.some(({ name }) => name === "end_turn"));
});
