// Replays that cross between the systems, and exports.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { cleanUp, root, run } from "../support/program.js";
import { battleSample } from "../support/videos.js";
import { openDisplay } from "../window/desktop.js";
import { linuxPath, linuxProgram, newFolder, test, windowsPath } from "./wine.js";

async function output(args, options) {
  const { code, stdout, stderr } = await run(args, options);
  assert.equal(code, 0, stderr);
  return stdout;
}

const onLinux = { command: linuxProgram };
const lastLine = (text) => JSON.parse(text.trim().split("\n").at(-1));

for (const [game, match] of [
  ["a battle", "--seats bot:marshal,bot:tactician,bot:sergeant,bot:random --map random"],
  ["HexWar", "--seats bot:tactician,bot:random --game hexwar"],
]) {
  test(`${game} ends alike on both systems, and each verifies the other's replay`, async () => {
    const args = `serve ${match} --seed 5 --speed max --exit-when-done --port 0 --json --data-dir`.split(" ");
    const windows = lastLine(await output([...args, windowsPath(newFolder())]));
    const linux = lastLine(await output([...args, newFolder()], onLinux));
    const verified = [
      await output(["replay", windowsPath(linux.replay), "--verify"]),
      await output(["replay", linuxPath(windows.replay), "--verify"], onLinux),
    ];
    assert.match(linux.state_hash, /^[0-9a-f]{16}$/);
    for (const { state_hash } of [windows, ...verified.map(lastLine)]) assert.equal(state_hash, linux.state_hash);
  });
}

test("the stored samples of replays give the same facts and reports as on Linux", async () => {
  const samples = readdirSync(join(root, "tests/samples")).filter((name) => name.startsWith("replay-"));
  assert.ok(samples.length > 0);
  for (const file of samples.map((name) => join(root, "tests/samples", name))) {
    for (const flag of ["--info", "--report"]) {
      assert.equal(await output(["replay", windowsPath(file), flag]), await output(["replay", file, flag], onLinux));
    }
  }
});

/** A page without its random nonce, and with its data unpacked, since gzip's header names the system. */
function contentOf(file) {
  const page = readFileSync(file, "utf8");
  const [, nonce] = page.match(/nonce="(\w+)"/);
  const [, data] = page.match(/id="data"[^>]*>([^<]+)/);
  return page.replaceAll(nonce, "").replace(data, () => gunzipSync(Buffer.from(data, "base64")));
}

test("a replay is exported as the same page as on Linux", async () => {
  const [windows, linux] = [newFolder(), newFolder()].map((folder) => join(folder, "page.html"));
  await output(["replay", windowsPath(battleSample), "--html", windowsPath(windows)]);
  await output(["replay", battleSample, "--html", linux], onLinux);
  assert.ok(contentOf(windows) === contentOf(linux), "The pages differ");
});

test("a replay is exported as nearly the same picture as on Linux", async (t) => {
  const { server, env } = await openDisplay();
  cleanUp(t, () => server.stop());
  const [windows, linux] = [newFolder(), newFolder()].map((folder) => join(folder, "picture.png"));
  await output(["replay", windowsPath(battleSample), "--at", "20", "--screenshot", windowsPath(windows)], { env });
  await output(["replay", battleSample, "--at", "20", "--screenshot", linux], { ...onLinux, env });
  // The fonts may differ, so the pictures are compared at a size where text is a blur.
  const shrink = (file) => execFileSync("convert", [file, "-resize", "64x36!", "-depth", "8", "rgb:-"]);
  const [one, other] = [windows, linux].map(shrink);
  const difference = one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length;
  assert.ok(difference < 3, `A colour differs by ${difference} of 255 on average`);
});
