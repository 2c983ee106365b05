import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Process, root, serve } from "../support/program.js";

const runExample = (...args) => new Process(process.execPath, [join(root, "docs/examples/agent.mjs"), ...args]).ended();

for (const [clock, speed] of [["lockstep", "max"], ["realtime", 100]]) {
  test(`the example agent plays a ${clock} match to its end`, async (t) => {
    const program = await serve(t, { seats: "agent,bot:rush", clock, speed });
    const { code, stdout, stderr } = await runExample(program.url, program.code(1));
    assert.equal(code, 0, stderr);
    const result = JSON.parse(stdout.trim().split("\n").at(-1));
    assert.deepEqual(result.winner_seats, (await program.line("finished")).winner_seats);
    // In real time, the number of orders that the agent gives depends on the machine's speed.
    if (clock === "lockstep") assert.match(stdout, /s: red-\d \w+ charges blue-\d/);
  });
}

test("the example agent reports a refusal", async (t) => {
  const { code, stderr } = await runExample((await serve(t)).url, "WH-0");
  assert.equal(code, 1);
  assert.match(stderr, /^bad_pairing_code: /m);
});
