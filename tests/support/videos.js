// Makes small videos with the real program, and reads them back with ffprobe and ffmpeg.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { offscreen, Program, root, temporaryFolder } from "./program.js";

const exec = promisify(execFile);

/** Of 45 s, with a result. */
export const battleSample = join(root, "tests/samples/replay-format-2.jsonl.gz");
/** Of 75 s, with a result. */
export const hexSample = join(root, "tests/samples/replay-format-1-hexwar.jsonl.gz");

/** Starts an export at the smallest size, with no display. `flags` are parted by spaces. */
export function startVideo(replay, out, flags, { env, ...options } = {}) {
  const args = ["replay", replay, `--video=${out}`, "--size", "160x90", ...flags.split(" ").filter(Boolean)];
  return new Program(args, { ...options, env: { ...offscreen, ...env } });
}

/** Exports to a new file of that name, and returns its path. */
export async function video(replay, name, flags) {
  const file = join(temporaryFolder(), name);
  const { code, stderr } = await startVideo(replay, file, flags).ended();
  assert.equal(code, 0, stderr);
  return file;
}

/** The file's `format`, and its `video` and `audio` streams, as ffprobe gives them. */
export async function probe(file) {
  const shown = ["-count_packets", "-show_streams", "-show_format"];
  const { stdout } = await exec("ffprobe", ["-v", "error", "-of", "json", ...shown, `file:${file}`]);
  const { streams, format } = JSON.parse(stdout);
  return { format, ...Object.fromEntries(streams.map((stream) => [stream.codec_type, stream])) };
}

export async function frameCount(file) {
  return Number((await probe(file)).video.nb_read_packets);
}

async function decoded(file, ...output) {
  const options = { encoding: "buffer", maxBuffer: 1 << 28 };
  return (await exec("ffmpeg", ["-v", "error", "-i", `file:${file}`, ...output, "-"], options)).stdout;
}

/** Each frame of a video of 160 × 90, as a byte of brightness for each pixel. */
export async function greyFrames(file) {
  const bytes = await decoded(file, "-f", "rawvideo", "-pix_fmt", "gray");
  const size = 160 * 90;
  return Array.from({ length: bytes.length / size }, (_, index) => bytes.subarray(index * size, (index + 1) * size));
}

/** The largest sample, from 0 to 1. */
export async function loudness(file) {
  const bytes = await decoded(file, "-f", "s16le");
  let peak = 0;
  for (let at = 0; at < bytes.length; at += 2) peak = Math.max(peak, Math.abs(bytes.readInt16LE(at)));
  return peak / 32768;
}

/** An environment in which `ffmpeg` is this shell script. The script can run the real one as `real_ffmpeg`. */
export function fakeFfmpeg(script) {
  const folder = temporaryFolder();
  const head = `#!/bin/sh\nPATH='${process.env.PATH}'\nreal_ffmpeg() { exec ffmpeg "$@"; }\n`;
  writeFileSync(join(folder, "ffmpeg"), `${head}${script}\n`, { mode: 0o755 });
  return { PATH: folder };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
