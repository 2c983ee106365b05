// Where the program looks for servers on their usual ports, it must find only those that the test started.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";

const marker = "SANDTABLE_TEST_NAMESPACE";

// A user's PATH often lacks the folder of `ip`.
const setUp = 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"';

/**
 * Runs this script again in a new network namespace that has only loopback, and exits with its status. It returns only
 * in that second run, so await it before any test is declared.
 * @returns {Promise<void>}
 */
export async function enterNetworkNamespace() {
  if (process.env[marker]) {
    delete process.env[marker];
    assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "The network namespace must have only loopback");
    return;
  }
  const unshare = process.getuid() === 0 ? ["--net"] : ["--net", "--user", "--map-root-user"];
  const script = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const needs = "It needs unshare (util-linux), ip (iproute2), and either root or leave to make user namespaces.";
  const runInside = async (command) => {
    const env = { ...process.env, [marker]: "1" };
    const child = spawn("unshare", [...unshare, "sh", "-c", setUp, "sh", ...command], { env, stdio: "inherit" });
    process.on("exit", () => child.kill());
    const [code] = await once(child, "exit");
    return code ?? 1;
  };
  // A trial tells a namespace that cannot be made from a test that fails.
  assert.equal(await runInside(["true"]).catch(() => 1), 0, `No network namespace could be made. ${needs}`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  process.exit(await runInside(script));
}
