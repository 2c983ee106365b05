// The GoogleTest program of the rules, rooms and files, built for Windows. It has the same pinned hashes.

import assert from "node:assert/strict";
import { join } from "node:path";

import { buildFolder, test, wine } from "./wine.js";

test("the tests in tests/sim pass", async (t) => {
  const { code, stdout, stderr } = await wine([join(buildFolder, "tests/sim_tests.exe")]);
  const unusual = stdout.split(/\r?\n/).filter((line) => !/^(\[ RUN +\]|\[ +OK \]|\[-+\]|$)/.test(line));
  assert.equal(code, 0, [...unusual, stdout.slice(-200), stderr].join("\n"));
  assert.match(stdout, /OK \] Determinism\.TheSameSeedAndOrdersGiveThePinnedHash/);
  t.diagnostic(stdout.match(/PASSED +\] (.*)/)[1]);
});
