// The replays that the program writes, and how `sandtable replay` reads them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { Agent, attackTheNearest, seatAgents } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { binary, eventually, mapFile, Program, root, run, serve, temporaryFolder } from "../support/program.js";
import { battleOn, regiment, riverbank } from "../support/scenarios.js";

const duel = { armies: [{ regiments: [regiment("knights", 0, -10)] }, { regiments: [regiment("archers", 0, 10)] }] };
const quickly = ["--speed", "max", "--exit-when-done", "--json", "--port", "0"];
const botDuel = ["serve", "--seats", "bot:rush,bot:idle", "--map", mapFile(duel), "--seed", "1", ...quickly];
const sample = join(root, "tests/samples/replay-format-1.jsonl.gz");

/** Runs a match to its end, and returns its finished line and its standard error. */
async function finish(args, options) {
  const program = new Program(args, options);
  const { code, stderr } = await program.ended();
  assert.equal(code, 0, stderr);
  return { ...program.lines.at(-1), stderr };
}

async function replay(file, ...args) {
  const { code, stdout, stderr } = await run(["replay", file, ...args], { env: { DISPLAY: undefined } });
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

function save(name, contents) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, contents);
  return path;
}

const replaysOf = ({ dataDir }) => readdirSync(join(dataDir, "replays")).map((name) => join(dataDir, "replays", name));
const recordsOf = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split("\n").map(JSON.parse);

test("every match leaves a replay of its own, which reports and verifies its result", async () => {
  const dataDir = temporaryFolder();
  const play = () => finish([...botDuel, "--data-dir", dataDir]);
  const [first, second] = await Promise.all([play(), play()]);
  assert.deepEqual(replaysOf({ dataDir }).sort(), [first.replay, second.replay].sort());
  assert.match(first.replay, /\d{4}-\d\d-\d\d-\d{4}-room-1(-2)?\.jsonl\.gz$/);
  const { format, game, seconds, complete, winner_seats } = await replay(first.replay, "--info");
  assert.deepEqual([format, game, seconds, complete, winner_seats], [1, "battle", first.seconds, true, [1]]);
  assert.equal((await replay(second.replay, "--verify")).state_hash, second.state_hash);
});

test("--state prints what each seat was told then, and each call is kept with its reply", async (t) => {
  const { program, red, blue } = await battleOn(t, riverbank, { seats: "agent,agent" });
  const told = [];
  for (let turn = 1; turn <= 4; turn++) {
    told.push(await Promise.all([red, blue].map((agent) => agent.call("get_battle_state"))));
    await Promise.all(
      [red, blue].map(async (agent) => agent.call("end_turn", { turn, orders: await attackTheNearest(agent) })),
    );
  }
  await red.refusal("issue_order", { regiment_id: "red-9", kind: "hold" });
  await program.stop();

  const [file] = replaysOf(program);
  for (const [index, seat] of [[0, 1], [1, 2], [3, 1], [3, 2]]) {
    const state = told[index][seat - 1];
    assert.deepEqual(await replay(file, "--state", "--at", `${state.time_s}`, "--view", `${seat}`), state);
  }
  const whole = await replay(file, "--state", "--at", "0:30");
  assert.deepEqual(whole.armies.map(({ regiments }) => regiments.length), [3, 2]);
  const calls = recordsOf(file).filter(({ type, seat }) => type === "call" && seat === 1);
  assert.deepEqual(
    calls.map(({ tool, reply }) => [tool, reply]),
    red.replies.map(({ tool, text }) => [tool, text.replaceAll(red.token, "***")]),
  );
  const { complete, finished } = await replay(file, "--info");
  assert.deepEqual([complete, finished], [true, false]);
});

test("no token or pairing code is in a replay, wherever an agent puts one", async (t) => {
  const program = await serve(t, { seats: "agent,agent", map: mapFile(riverbank), clock: "lockstep", rooms: 2 });
  const red = await Agent.pair(plainClient(program.url), program.code(1), program.code(1));
  const blue = await Agent.pair(plainClient(program.url), program.code(2));
  const secrets = [red.token, blue.token, program.code(1), program.code(2), program.code(1, 2)];
  for (const secret of secrets.flatMap((one) => [one, one.toUpperCase().replace(/[-_]/g, " ")])) {
    await red.call("connect_to_match", { name: secret, pairing_code: program.code(2) });
    await red.call("issue_order", { regiment_id: "red-1", kind: "hold", reason: `I know ${secret}.` });
    await red.call("issue_orders", { orders: JSON.stringify([{ regiment_id: secret, kind: "hold", reason: secret }]) });
    await red.refusal("get_unit_details", { regiment_id: "red-1", [secret]: secret });
  }
  await program.stop();
  const plain = (text) => text.toLowerCase().replace(/[-_ ]/g, "");
  const text = gunzipSync(readFileSync(replaysOf(program)[0])).toString();
  assert.match(text, /I know \*\*\*\./);
  for (const secret of secrets) assert.ok(!plain(text).includes(plain(secret).slice(2, 14)), secret);
});

test("after kill -9 at most 5 s are lost, and the match goes on from there", async (t) => {
  const dataDir = temporaryFolder();
  const flags = ["--json", "--port", "0", "--data-dir", dataDir];
  const program = new Program(["serve", "--seats", "agent,bot", "--speed", "5", ...flags]);
  program.ready = await program.line("ready");
  const [red] = await seatAgents({ ready: program.ready, url: program.ready.url });
  await red.call("deploy_army");
  const seen = await eventually(async () => {
    const { time_s: time } = (await red.call("get_match_status")).timers;
    return time > 14.5 && time;
  });
  program.child.kill("SIGKILL");
  await program.ended();

  const [file] = replaysOf({ dataDir });
  const { stdout, stderr } = await run(["replay", file, "--info"]);
  const { seconds, complete } = JSON.parse(stdout);
  assert.match(stderr, /incomplete: it is cut short/);
  assert.ok(!complete && seconds >= seen - 5, `${seconds} s of ${seen} s`);

  const resumed = await serve(t, { from: file, seed: undefined, clock: "lockstep", speed: "max" });
  const [again] = await seatAgents(resumed);
  const { turn, ...state } = await again.call("get_battle_state");
  assert.deepEqual(state, await replay(file, "--state", "--view", "red"));
  assert.equal((await again.call("end_turn", { turn })).state.time_s, Math.round(seconds * 10 + 100) / 10);
});

test("a replay that jq has sorted and rewritten still verifies", async () => {
  const { replay: file, state_hash: hash } = await finish(botDuel);
  const input = gunzipSync(readFileSync(file));
  const sorted = execFileSync("jq", ["--sort-keys", "--compact-output", "."], { input });
  assert.equal((await replay(save("sorted.jsonl", sorted), "--verify")).state_hash, hash);
});

test("a match under --rules differs, and plays back, verifies and goes on without that file", async () => {
  const rules = save("mine.json", '{"Units": {"archers": {"model_health": "40", /* tougher */ "armour": 0.5,}}}');
  const usual = await finish(botDuel);
  const changed = await finish([...botDuel, "--rules", rules]);
  assert.ok(changed.seconds > usual.seconds);
  assert.equal((await replay(changed.replay, "--verify")).state_hash, changed.state_hash);
  const branch = await finish(["serve", "--from", changed.replay, "--at", "7.7", ...quickly]);
  assert.deepEqual([branch.state_hash, branch.resumed_at_s], [changed.state_hash, 7.7]);
});

test("a folder that cannot be written, or a disk that fills, gives one warning and the match goes on", async () => {
  const dataDir = temporaryFolder();
  writeFileSync(join(dataDir, "replays"), "");
  const blocked = await finish([...botDuel, "--data-dir", dataDir]);
  assert.deepEqual([blocked.replay, blocked.winner_seats], [null, [1]]);
  assert.match(blocked.stderr, /^sandtable: warning: .*replay is not being saved: cannot write to .*replays.*\n$/);

  const full = await finish(["-c", 'ulimit -f 6; exec "$@"', "bash", binary(), ...botDuel], { command: "bash" });
  assert.equal(full.state_hash, blocked.state_hash);
  assert.match(full.replay_warning, /File too large/);
  assert.equal((await replay(full.replay, "--info")).complete, false);
});

test("bad files and options are refused with their cause", async () => {
  for (const [args, code, cause] of [
    [["replay", save("a.gz", ""), "--info"], 1, /a\.gz: it is empty/],
    [["replay", mapFile(duel), "--verify"], 1, /not a Sandtable replay/],
    [["replay", "no-such.gz", "--state"], 1, /there is no such file/],
    [["replay", sample, "--state", "--view", "4"], 2, /--view must be all, or a seat from 1 to 3/],
    [["replay", sample, "--state", "--at", "soon"], 2, /--at must be a time/],
    [["replay", sample, "--state", "--at", "9999"], 2, /where this replay ends/],
    [["replay", sample], 1, /need no window/],
    [["replay"], 2, /file is required/],
    [["serve", "--from", sample], 1, /match is over by then/],
    [["serve", "--from", sample, "--at", "5", "--seats", "bot,bot"], 2, /has 3 seats, not 2/],
    [["serve", "--from", sample, "--rooms", "2"], 2, /Leave out --rooms/],
    [["serve", "--at", "5"], 2, /--at needs --from/],
    [["serve", "--rules", save("r.json", '{"units": {"knight": {"speed": 3}}}')], 1, /Did you mean 'knights'/],
    [["serve", "--rules", save("r.json", '{"spells": {"ward": {"range": 99}}}')], 1, /r\.json: spells\.ward\.range/],
  ]) {
    const ending = await run(args, { env: { DISPLAY: undefined, WAYLAND_DISPLAY: undefined } });
    assert.match(ending.stderr, cause);
    assert.deepEqual([ending.code, ending.stdout], [code, ""], args.join(" "));
  }
});

test("the manual's jq examples work on the sample", () => {
  const manual = readFileSync(join(root, "docs/replays.md"), "utf8");
  const examples = [...manual.matchAll(/^(zcat FILE \| jq .*)\n# (.*)$/gm)];
  assert.ok(examples.length >= 3);
  for (const [, command, firstLine] of examples) {
    const output = execFileSync("bash", ["-o", "pipefail", "-c", command.replace("FILE", '"$0"'), sample]);
    assert.equal(output.toString().split("\n")[0], firstLine);
  }
});
