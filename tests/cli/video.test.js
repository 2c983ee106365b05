import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { battleOn, regiment } from "../support/scenarios.js";
import {
  battleSample,
  fakeFfmpeg,
  frameCount,
  greyFrames,
  hexSample,
  loudness,
  probe,
  startVideo,
  video,
} from "../support/videos.js";

const brightness = (frame) => frame.reduce((sum, pixel) => sum + pixel) / frame.length;

/** Three turns of 1 s. Both agents give `plans`, and `hidden` joins Blue's army far from Red. */
async function threeShortTurns(t, { redPlan, bluePlan, hidden }) {
  const armies = [{ regiments: [regiment("spearmen", 0, -60)] }, { regiments: [regiment(hidden, 0, 70, -90)] }];
  const flags = { seats: "agent,agent", "turn-seconds": 1 };
  const { program, red, blue } = await battleOn(t, { terrain: [], armies }, flags);
  for (const turn of [1, 2, 3]) {
    const end = (agent, plan) => agent.call("end_turn", { turn, plan: `${turn} ${plan}` });
    await Promise.all([end(red, redPlan), end(blue, bluePlan)]);
  }
  await program.stop();
  const folder = join(program.dataDir, "replays");
  return join(folder, readdirSync(folder)[0]);
}

test("an MP4 is H.264 and AAC with its index first, and moves and sounds for the time that was asked", async () => {
  const file = await video(battleSample, "clip.MP4", "--at 12 --until 14 --fps 7");
  const { video: picture, audio } = await probe(file);
  assert.deepEqual([picture.codec_name, picture.pix_fmt, picture.width, picture.height], ["h264", "yuv420p", 160, 90]);
  assert.equal(audio.codec_name, "aac");
  assert.ok(Math.abs(audio.duration - 2) < 0.05, audio.duration);
  const bytes = readFileSync(file);
  assert.ok(bytes.indexOf("moov") < bytes.indexOf("mdat"));
  const frames = await greyFrames(file);
  assert.equal(frames.length, 14);
  assert.notDeepEqual(frames[0], frames[13]);
  assert.ok((await loudness(file)) > 0.01);
});

test("HexWar becomes a WebM, which ends on a dimmed card if it reaches the result", async () => {
  const file = await video(hexSample, "end.webm", "--at 73 --until 9999 --fps 1");
  const { video: picture, audio } = await probe(file);
  assert.deepEqual([picture.codec_name, audio.codec_name], ["vp9", "opus"]);
  const frames = await greyFrames(file);
  assert.equal(frames.length, 2 + 3 + 6);
  assert.ok(brightness(frames.at(-1)) < 0.8 * brightness(frames[0]));
});

test("the highlights of a longer match take a minute, and a GIF has no sound", async () => {
  const { video: picture, audio } = await probe(await video(hexSample, "best.gif", "--highlights --fps 1"));
  assert.deepEqual([picture.codec_name, audio], ["gif", undefined]);
  assert.ok(Math.abs(picture.nb_read_packets - 60) <= 5, picture.nb_read_packets);
});

test("a video waits for a plan to be read, but a seat's video is the same whatever its enemy hides", async (t) => {
  const redPlan = "Hold.";
  const [quiet, talkative] = await Promise.all([
    threeShortTurns(t, { redPlan, bluePlan: "Wait.", hidden: "archers" }),
    threeShortTurns(t, { redPlan, bluePlan: "Wait for them. ".repeat(5), hidden: "knights" }),
  ]);
  // The first two plans are replaced, and each needs 3 s, of which its turn gives 1 s.
  assert.equal(await frameCount(await video(talkative, "all.mp4", "--until 3 --fps 2")), 2 * (3 + 2 + 2));
  const [one, other] = await Promise.all(
    [quiet, talkative].map((replay) => video(replay, "red.mp4", "--until 3 --fps 2 --view 1")),
  );
  assert.equal(await frameCount(one), 6);
  assert.ok(readFileSync(one).equals(readFileSync(other)));
});

test("the video's name is only a file's name, and ffmpeg's command has neither it nor an agent's text", async (t) => {
  const replay = await threeShortTurns(t, { redPlan: "$(touch PLAN) %s -i PLAN", bluePlan: "", hidden: "mage" });
  const log = join(temporaryFolder(), "commands");
  const env = fakeFfmpeg(`echo "$@" >> '${log}'; real_ffmpeg "$@"`);
  const cwd = temporaryFolder();
  const names = ["-x 'a';b.mp4", "pipe:%d.gif"];
  for (const name of names) {
    const { code, stderr } = await startVideo(replay, name, "--until 1 --fps 1", { cwd, env }).ended();
    assert.equal(code, 0, stderr);
    assert.equal(await frameCount(join(cwd, name)), 1);
  }
  assert.deepEqual(readdirSync(cwd).sort(), names);
  assert.match(readFileSync(log, "utf8"), /libx264/);
  assert.doesNotMatch(readFileSync(log, "utf8"), /PLAN|%d|'a'/);
});
