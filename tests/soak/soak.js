// ./run soak [MINUTES]: 8 rooms play match after match with 32 misbehaving clients, on loopback. It fails on a crash,
// on an acknowledged order that is in no replay, or if the program's memory keeps growing.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

import { Program, temporaryFolder } from "../support/program.js";
import { MisbehavingClient } from "./misbehaving_client.js";

const minutes = Number(process.argv[2] ?? 15);
assert.ok(minutes >= 0.5 && minutes <= 600, "Usage: ./run soak [MINUTES], from 0.5 to 600");
const samples = 15;
/** The limit on memory growth from the middle third of the run to the last third. */
const maxGrowth = 1.1;

function megabytesOf(program) {
  return Number(readFileSync(`/proc/${program.child.pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]) / 1024;
}

/** Counts how often each order's reason appears in the replays. Every replay must be complete. */
function ordersIn(folder) {
  const counts = new Map();
  for (const name of readdirSync(folder)) {
    const lines = gunzipSync(readFileSync(join(folder, name))).toString().split("\n");
    assert.ok(lines.includes('{"type":"end"}'), `${name} has no end`);
    for (const line of lines.filter((text) => text.startsWith('{"type":"input"'))) {
      const { reason } = JSON.parse(line);
      counts.set(reason, (counts.get(reason) ?? 0) + 1);
    }
  }
  return counts;
}

const dataDir = temporaryFolder();
const flags = "--rooms 8 --seats agent,agent,agent,agent --map random --speed 8 --repeat --port 0 --json".split(" ");
const program = new Program(["serve", ...flags, "--data-dir", dataDir]);
const { url, rooms } = await program.line("ready");
const codes = rooms.flatMap(({ seats }) => seats.map((seat) => seat.pairing_code));
const clients = codes.map((code, index) => new MisbehavingClient(url, code, index));
const playing = Promise.all(clients.map((client) => client.play()));

const memory = [];
const finished = () => program.lines.filter(({ event }) => event === "finished").length;
while (memory.length < samples) {
  await Promise.race([sleep((minutes * 60_000) / samples), playing]);
  assert.ok(!program.ending, `The program has ended: ${program.stderr}`);
  memory.push(megabytesOf(program));
  const elapsed = (memory.length * minutes) / samples;
  console.log(`${elapsed.toFixed(1)} min: ${memory.at(-1).toFixed(0)} MB, ${finished()} matches`);
}
for (const client of clients) client.stop();
await playing;
const asked = Date.now();
const { stderr } = await program.stop("SIGINT");
const stoppedInMs = Date.now() - asked;

const recorded = ordersIn(join(dataDir, "replays"));
const acknowledged = clients.flatMap((client) => client.acknowledged);
const misbehaviours = {};
for (const name of clients.flatMap((client) => client.misbehaviours)) {
  misbehaviours[name] = (misbehaviours[name] ?? 0) + 1;
}
const meanOf = (third) => memory.slice(third * 5, third * 5 + 5).reduce((sum, each) => sum + each) / 5;
const lost = acknowledged.filter((reason) => recorded.get(reason) !== 1);
console.log({ matches: finished(), orders: acknowledged.length, lost: lost.length, misbehaviours, stoppedInMs });
assert.deepEqual(lost.slice(0, 10), [], "These orders are not in the replays exactly once");
assert.ok(acknowledged.length > 0 && (minutes < 5 || finished() >= 8 * 2), "Too little was played");
assert.ok(minutes < 5 || meanOf(2) < meanOf(1) * maxGrowth, "Its memory went on growing");
assert.ok(clients.every(({ token }) => !(stderr + program.stdout).includes(token)), "A token was printed");
console.log("The soak passed.");
process.exit(0);
