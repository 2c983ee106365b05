import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, temporaryFolder } from "../support/program.js";
import { battleSample, fakeFfmpeg, frameCount, isRunning, startVideo } from "../support/videos.js";

/** A video from an earlier export, alone in its folder. */
function olderVideo() {
  const folder = temporaryFolder();
  const file = join(folder, "out.mp4");
  writeFileSync(file, "older");
  const assertKept = () => {
    assert.deepEqual(readdirSync(folder), ["out.mp4"]);
    assert.equal(readFileSync(file, "utf8"), "older");
  };
  return { file, assertKept };
}

test("a bad name or range is refused with its cause, before ffmpeg starts", async () => {
  const cwd = temporaryFolder();
  const replay = join(cwd, "replay.mp4");
  copyFileSync(battleSample, replay);
  mkdirSync(join(cwd, "folder.mp4"));
  symlinkSync("replay.mp4", join(cwd, "link.mp4"));
  const before = readdirSync(cwd);
  const env = fakeFfmpeg(`touch '${cwd}/started'`);
  for (const [out, flags, cause] of [
    ["out.avi", "", /must end in .mp4, .webm or .gif/],
    ["out.mp4", "--at 5 --until 5", /--until must be after 5/],
    ["out.mp4", "--at 45", /--at must be before 45/],
    ["missing/out.mp4", "", /there is no folder .*missing/],
    ["folder.mp4", "", /it is a folder/],
    ["link.mp4", "", /would replace the replay/],
    [`${"x".repeat(300)}.mp4`, "", /too long/],
  ]) {
    const { code, stderr } = await startVideo(replay, out, flags, { cwd, env }).ended();
    assert.notEqual(code, 0);
    assert.match(stderr, cause);
  }
  assert.deepEqual(readdirSync(cwd), before);
});

test("without ffmpeg it says how to get it", async () => {
  const { file, assertKept } = olderVideo();
  const { code, stderr } = await startVideo(battleSample, file, "", { env: { PATH: temporaryFolder() } }).ended();
  assert.equal(code, 1);
  assert.match(stderr, /needs ffmpeg.*apt install ffmpeg/);
  assertKept();
});

for (const [failure, script, cause] of [
  ["dies at once", "echo 'Unknown encoder {}' >&2; exit 3", /status 3.*Unknown encoder \{\}/],
  ["stops reading", "exit 0", /ended before the last frame/],
  ["writes nothing", "cat > /dev/null", /wrote no video/],
  ["runs out of room", `case "$*" in *faststart*) ulimit -f 1;; esac; real_ffmpeg "$@"`, /File too large/],
]) {
  test(`if ffmpeg ${failure}, the export says so and keeps the older video`, async () => {
    const { file, assertKept } = olderVideo();
    const env = fakeFfmpeg(script);
    const { code, stderr } = await startVideo(battleSample, file, "--until 1 --fps 2", { env }).ended();
    assert.equal(code, 1);
    assert.match(stderr, cause);
    assertKept();
  });
}

for (const [signal, moment, script] of [
  ["SIGINT", "while ffmpeg takes no frames", ""],
  ["SIGTERM", "while ffmpeg finishes the file", `case "$*" in *pipe:0*) real_ffmpeg "$@";; esac; echo half > video`],
]) {
  test(`${signal} ${moment} leaves no file and no ffmpeg`, async () => {
    const { file, assertKept } = olderVideo();
    const pidFile = join(temporaryFolder(), "pid");
    const env = fakeFfmpeg(`${script}\necho $$ > '${pidFile}'; exec sleep 600`);
    const program = startVideo(battleSample, file, "--until 1 --fps 2", { env });
    const pid = await eventually(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")));
    program.child.kill(signal);
    const { code, stderr } = await program.ended();
    assert.equal(code, 1);
    assert.match(stderr, /interrupted/);
    assert.ok(!isRunning(pid));
    assertKept();
  });
}

test("a finished export replaces the older video, through a link to it", async () => {
  const { file } = olderVideo();
  const link = join(temporaryFolder(), "link.mp4");
  symlinkSync(file, link);
  assert.equal((await startVideo(battleSample, link, "--until 1 --fps 2").ended()).code, 0);
  assert.equal(await frameCount(file), 2);
});
