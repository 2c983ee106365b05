import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, temporaryFolder } from "../support/program.js";
import { battleSample, fakeFfmpeg, isRunning } from "../support/videos.js";
import { Desktop } from "./desktop.js";

test("the export dialog shows a failure, cancels, and saves a file that it names", async (t) => {
  const folder = temporaryFolder();
  const [mode, pidFile] = ["mode", "pid"].map((name) => join(folder, name));
  const env = fakeFfmpeg(`
    [ "$(cat '${mode}')" = fail ] && { echo 'No space left' >&2; exit 1; }
    echo $$ > '${pidFile}'; exec sleep 600`);
  const desktop = await Desktop.open(t, ["replay", battleSample, "--at", "40"], { env });
  const exports = join(desktop.program.dataDir, "exports");
  const startedFfmpeg = async () => {
    const pid = await eventually(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")));
    rmSync(pidFile);
    return pid;
  };

  writeFileSync(mode, "fail");
  for (const widget of ["export", "export.from_here", "export.gif", "export.start"]) await desktop.click(widget);
  await desktop.expect("export.message", /ffmpeg failed.*No space left/);

  writeFileSync(mode, "hang");
  await desktop.press("Return");
  const cancelled = await startedFfmpeg();
  await desktop.press("Escape");
  for (const widget of ["export", "export.cancel"]) await desktop.click(widget);
  await desktop.expect("export.state", "cancelled");
  assert.ok(!isRunning(cancelled));
  assert.deepEqual(readdirSync(exports), []);

  for (const widget of ["export.html", "export.start"]) await desktop.click(widget);
  await desktop.expect("export.message", `Saved as ${join(exports, "replay-format-2.html")}`);

  for (const widget of ["export.mp4", "export.start"]) await desktop.click(widget);
  const abandoned = await startedFfmpeg();
  await desktop.program.stop();
  assert.ok(!isRunning(abandoned));
  assert.deepEqual(readdirSync(exports), ["replay-format-2.html"]);
});
