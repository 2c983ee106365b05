import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "../support/program.js";

test("bench mcp makes every call of its load, and reports on them in one line of JSON", async () => {
  const { code, stdout, stderr } = await run(["bench", "mcp", "--rooms", "1", "--seconds", "1", "--json"]);
  assert.deepEqual([code, stderr], [0, ""]);
  const report = JSON.parse(stdout);
  assert.deepEqual([report.rooms, report.agents, report.calls], [1, 4, 40]);
  assert.ok(report.p50_ms > 0 && report.p99_ms >= report.loaded_p50_ms && report.late_ticks >= 0, stdout);
});

test("bench sim plays whole battles, and one with 80 regiments an army", async () => {
  const { code, stdout, stderr } = await run(["bench", "sim", "--seconds", "1", "--json"]);
  assert.deepEqual([code, stderr], [0, ""]);
  const report = JSON.parse(stdout);
  assert.equal(report.large_army_regiments, 80);
  // A game second is ten ticks of at most 32 regiments.
  const regiments = report.regiment_updates_per_s / report.times_real_time / 10;
  assert.ok(regiments > 8 && regiments < 32 && report.large_times_real_time > 0, stdout);
});
