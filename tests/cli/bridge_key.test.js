// The bridge's key file, and `--sealed`.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { Agent, deployAgents } from "../support/agent.js";
import { Bridge, keyPath, vacantPlace } from "../support/bridge.js";
import { plainClient, send } from "../support/http.js";
import { Program, run, serve, temporaryFolder } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";

const modeOf = (path) => fs.lstatSync(path).mode & 0o777;
const keyOf = (place) => fs.readFileSync(keyPath(place), "utf8").split("\n")[1];
const devAt = (t, place) => new Agent(new Bridge(t, place));

function replaysOf({ dataDir }) {
  const folder = join(dataDir, "replays");
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** The port and home of a game that was killed, with its key file still there. */
async function crashedGame() {
  const program = new Program(["serve", "--json", "--port", "0"]);
  const { url } = await program.line("ready");
  program.child.kill("SIGKILL");
  await program.ended();
  return { port: Number(new URL(url).port), home: program.home };
}

test("the key is in the home folder, for the user alone, in no output or replay, and gone at exit", async (t) => {
  const home = temporaryFolder();
  fs.mkdirSync(join(home, ".sandtable"), { mode: 0o755 });
  const program = await serve(t, turnByTurn, { home });
  assert.deepEqual([modeOf(dirname(keyPath(program))), modeOf(keyPath(program))], [0o700, 0o600]);
  const key = keyOf(program);
  await deployAgents(program);
  await devAt(t, program).call("issue_order", { regiment_id: "red-1", kind: "hold", reason: `the key is ${key}` });

  const { stdout, stderr } = await program.stop();
  assert.deepEqual(fs.readdirSync(join(home, ".sandtable")), []);
  const replay = gunzipSync(fs.readFileSync(replaysOf(program)[0])).toString();
  assert.match(replay, /the key is \*\*\*/);
  assert.ok(![stdout, stderr, replay].join().includes(key));
});

test("the key leads to a game on another address, whose file outlives the game that it replaced", async (t) => {
  const first = await serve(t);
  const place = { port: first.port, home: first.home };
  await serve(t, { bind: "127.0.0.2", seats: "bot,bot,bot" }, place);
  await first.stop();
  assert.equal((await devAt(t, place).call("get_match_status")).participants.length, 3);
});

test("a bridge with no key, a wrong one, or one that others can read, is told to pair", async (t) => {
  const program = await serve(t);
  const dev = devAt(t, program);
  const path = keyPath(program);
  const text = fs.readFileSync(path, "utf8");
  assert.match((await devAt(t, { ...program, home: temporaryFolder() }).refusal("get_overview")).message, /pairing/);
  fs.writeFileSync(path, `${program.url}\nguess\n`);
  assert.match((await dev.refusal("get_overview")).message, /pairing/);
  fs.writeFileSync(path, text);
  fs.chmodSync(path, 0o644);
  assert.match((await dev.refusal("get_overview")).message, /pairing/);
  fs.chmodSync(path, 0o600);
  await dev.call("get_overview");
  assert.equal((await send(program.url, { method: "DELETE", headers: { authorization: "Bearer x" } })).status, 405);
});

test("a link in the key's place is not followed, and a game that cannot write its key warns and goes on", async (t) => {
  const [place, elsewhere] = [await vacantPlace(), temporaryFolder()];
  fs.mkdirSync(dirname(keyPath(place)));
  for (const link of [keyPath(place), join(place.home, ".sandtable/draft.key")]) {
    fs.symlinkSync(join(elsewhere, "bait"), link);
  }
  await serve(t, {}, place);
  await devAt(t, place).call("get_overview");

  const home = temporaryFolder();
  fs.symlinkSync(elsewhere, join(home, ".sandtable"));
  const program = await serve(t, {}, { home });
  await program.until(() => /warning: .*cannot write its key in .*\.sandtable: it is a link/.test(program.stderr));
  await deployAgents(program);
  assert.deepEqual(fs.readdirSync(elsewhere), []);
});

test("the key of a killed game is not shown to the port's next owner, and the next game replaces it", async (t) => {
  const place = await crashedGame();
  const key = keyOf(place);
  const dev = devAt(t, place);
  assert.match((await dev.refusal("get_overview")).message, /No game is running/);

  const shown = [];
  const stranger = http.createServer(({ headers }, response) => {
    shown.push(JSON.parse(Buffer.from(headers.authorization.replace("Bearer bridge.", ""), "base64")).key);
    response.end();
  });
  await once(stranger.listen(place.port, "127.0.0.1"), "listening");
  assert.match((await dev.refusal("get_overview")).message, /another program/);
  await new Promise((closed) => stranger.close(closed));
  assert.deepEqual(shown, ["none"]);

  await serve(t, {}, place);
  assert.notEqual(keyOf(place), key);
  await dev.call("get_overview");
});

test("--sealed has no key and no observer or dev, and a seat's code still works through the bridge", async (t) => {
  const place = await crashedGame();
  const program = await serve(t, { sealed: true }, place);
  assert.deepEqual(fs.readdirSync(dirname(keyPath(place))), []);
  assert.deepEqual(Object.keys(program.ready.rooms[0]), ["room_id", "game", "seats"]);
  const agent = devAt(t, place);
  assert.match((await agent.refusal("get_overview")).message, /--sealed/);
  await agent.call("connect_to_match", { pairing_code: program.code(1) });
  assert.equal((await agent.call("get_match_status")).role, "player");
});

test("--sealed writes a replay only when its match ends, or the program does", async (t) => {
  const program = await serve(t, { sealed: true, rooms: 2, seats: "agent,bot:rush", ...turnByTurn });
  const [first, second] = await Promise.all(
    [1, 2].map((room) => Agent.pair(plainClient(program.url), program.code(1, room))),
  );
  for (const agent of [first, second]) {
    await agent.call("deploy_army");
    for (const turn of [1, 2]) await agent.call("end_turn", { turn });
  }
  assert.deepEqual(replaysOf(program), []);
  await first.playToTheEnd(() => []);
  const { replay } = await program.line("finished");
  assert.deepEqual(replaysOf(program), [replay]);

  await program.stop();
  const seconds = [];
  for (const file of [replay, replaysOf(program).find((other) => other !== replay)]) {
    const { code, stdout, stderr } = await run(["replay", file, "--info", "--verify"]);
    assert.equal(code, 0, stderr);
    seconds.push(JSON.parse(stdout.split("\n")[0]).seconds);
  }
  assert.deepEqual(seconds, [(await program.line("finished")).seconds, 20]);
});
