import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { root, temporaryFolder } from "../program.js";

export const clientNames = ["claude", "codex", "gemini"];

/** An environment whose PATH has only the fake clients, and `runs`, which reads what each of their runs was given. */
export function fakeClients(mode = "plays") {
  const folder = temporaryFolder();
  for (const name of clientNames) {
    const command = `exec '${process.execPath}' '${join(root, "tests/support/models/fake_client.js")}' ${name} "$@"`;
    writeFileSync(join(folder, name), `#!/bin/sh\n${command}\n`, { mode: 0o700 });
  }
  const log = join(folder, "runs.jsonl");
  const lines = () => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1) : []);
  const runs = () => lines().map((line) => JSON.parse(line));
  return { env: { PATH: folder, TMPDIR: temporaryFolder(), FAKE_LOG: log, FAKE_MODE: mode }, runs };
}

/** The dollars that a run of Claude Code was allowed. */
export const limitOf = ({ args }) => Number(args.join(" ").match(/--max-budget-usd=(\S+)/)[1]);
