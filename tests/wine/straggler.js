// Runs under Wine. Starts a detached copy of itself, which holds a connection to the given port while it lives.

import { spawn } from "node:child_process";
import { connect } from "node:net";

const [, script, port, isCopy] = process.argv;
if (isCopy) {
  connect(Number(port), "127.0.0.1");
} else {
  spawn(process.execPath, [script, port, "copy"], { detached: true, stdio: "ignore" }).unref();
}
