// The bridge, between programs that all run under Wine, so that its pipes are those of Windows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root, serve } from "../support/program.js";
import { batch, interrupt, newFolder, test, unpacked, windowsPath } from "./wine.js";

for (const name of ["sandtable.exe", "sandtable.com"]) {
  test(`an official client starts ${name} as its bridge, and plays a match with no pairing code`, async (t) => {
    const program = await serve(t, { seats: "agent,bot:idle", clock: "lockstep" });
    const cwd = newFolder();
    const env = { BRIDGE: windowsPath(join(unpacked, name)), PORT: program.port };
    await batch([`node "${windowsPath(join(root, "tests/wine/bridge_client.js"))}" >out.txt 2>&1`], { cwd, env });
    assert.equal(readFileSync(join(cwd, "out.txt"), "utf8"), "winner: 1\nthe bridge ended with its input\n");
    await interrupt(program);
  });
}
