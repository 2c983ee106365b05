// The Lua console, and the Debug bar's Save check.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { mapFile, root, run, temporaryFolder } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { Desktop } from "./desktop.js";
import { play } from "./skirmish.js";

/** Pastes the code, which takes far fewer frames than typing it, and presses Enter. */
async function enter(t, desktop, code) {
  await desktop.setClipboard(t, code);
  await desktop.press("ctrl+v", "Return");
}

async function expectEnd(desktop, pattern) {
  await desktop.until(({ facts }) => facts["console.state"] === "ready" && pattern.test(facts["console.log"]));
}

test("a player's console and checks", async (t) => {
  const map = mapFile({ ...riverbank, name: "It's \"mine\"]] $(x)" });
  const dataDir = join(temporaryFolder(), "it's $HOME");
  const desktop = await play(t, "human,bot:rush", map, { dataDir });
  const checks = join(dataDir, "checks");
  await desktop.expect("phase", "battle");

  await t.test("both wait for a playtest", async () => {
    for (const widget of ["debug", "debug.save_check"]) await desktop.click(widget);
    await desktop.expect("notice", /fog/);
    assert.ok(!existsSync(checks));
    await desktop.click("debug.console");
    await desktop.expect("console.blocked", /playtest/);
    assert.ok(!("console.input" in desktop.frame.widgets));
    await desktop.click("console.playtest");
    await desktop.expect("console.state", "ready");
  });

  await t.test("it keeps variables and history, waits for a statement's end, and names an error's line", async () => {
    await enter(t, desktop, "id = world.spawn{seat = 1, unit_type = 'archers', x = 40, y = -40}.regiment_id");
    await expectEnd(desktop, /regiment_id\n$/);
    await enter(t, desktop, "for i = 1, 2 do -- twice\n  print({id, i})");
    await enter(t, desktop, "end error('no')");
    await expectEnd(desktop, /\["red-4",1\]\n\["red-4",2\]\nLine 3: no\n$/);
    await desktop.press("Up");
    await desktop.expect("console.input", "end error('no')");
    await desktop.press("Down");
  });

  await t.test("the window answers during an endless loop, which Esc stops", async () => {
    await enter(t, desktop, "while true do end");
    await desktop.expect("console.state", "running");
    await desktop.press("Escape");
    await expectEnd(desktop, /Line 1: the script was stopped\.\n.*cleared/);
  });

  await t.test("the clean view hides it, and its key closes it", async () => {
    await desktop.press("F10");
    await desktop.until(({ widgets }) => !("console" in widgets));
    await desktop.press("F10");
    await desktop.expect("console.state", "ready");
    await desktop.press("grave");
    await desktop.until(({ widgets }) => !("console" in widgets));
  });

  await t.test("a saved check passes by the copied command, and has what was done in the pause", async () => {
    await desktop.click("debug.save_check");
    const file = await desktop.expect("check.file", /it-s-mine-x-0m00s\.lua$/);
    await desktop.click("check.copy_command");
    const env = { HOME: temporaryFolder(), ASAN_OPTIONS: process.env.ASAN_OPTIONS };
    assert.equal((await promisify(execFile)("/bin/sh", ["-c", await desktop.clipboard()], { env })).stdout, "ok\n");
    assert.match(readFileSync(file, "utf8"), /--seats bot:idle,bot:rush\n.*assert\(models\[1\] >= /s);
    const replay = file.replace(/lua$/, "jsonl.gz");
    assert.match((await run(["replay", replay, "--state"])).stdout, /"red-4"/);
  });
});

test("a replay's moment is saved as a check that can be moved, and that fails on other rules", async (t) => {
  const desktop = await Desktop.open(t, ["replay", join(root, "tests/samples/replay-format-2.jsonl.gz"), "--at", "20"]);
  await desktop.press("grave");
  await desktop.expect("console.blocked", /replay.*Play from here/);
  await desktop.press("grave");

  await desktop.click({ x: 0, y: 0.5 });
  for (const widget of ["debug", "debug.save_check"]) await desktop.click(widget);
  const first = await desktop.expect("check.file", /0m20s\.lua$/);
  await desktop.press("Escape");
  await desktop.click("debug.save_check");
  await desktop.expect("check.file", /0m20s-2\.lua$/);

  const [checks, moved] = [join(desktop.program.dataDir, "checks"), temporaryFolder()];
  assert.equal(readdirSync(checks).length, 4);
  for (const name of readdirSync(checks)) renameSync(join(checks, name), join(moved, name));
  const file = join(moved, basename(first));
  assert.match(readFileSync(file, "utf8"), /assert\(units\["gold-1"\]/);
  const ending = await run(["script", file]);
  assert.equal(ending.code, 0, ending.stderr);
  const failed = await run(["script", file, "--rules", mapFile({ units: { swordsmen: { damage: 20 } } })]);
  assert.equal(failed.code, 1);
  assert.match(failed.stderr, /0m20s\.lua:\d+: gold is down to \d+ models/);
});
