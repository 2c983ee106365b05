// What `serve` prints, and when it ends.

import assert from "node:assert/strict";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { Agent, deployAgents } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { binary, cleanUp, eventually, Program, root, run, serve, start } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";

const codeForm = /WH(-[0-9A-Z]{4}){4}/;
const botsAtFullSpeed = ["serve", "--port", "0", "--seats", "bot,bot", "--speed", "max", "--exit-when-done"];

test("the ready line lists each room and seat, with codes that the seed does not decide", async (t) => {
  const flags = { seats: "agent,bot:idle,agent", rooms: 2 };
  const [program, twin] = [await serve(t, flags), await serve(t, flags)];
  assert.match(program.url, /^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  const seatsOf = (room) => [
    { seat: 1, kind: "agent", pairing_code: program.code(1, room) },
    { seat: 2, kind: "bot" },
    { seat: 3, kind: "agent", pairing_code: program.code(3, room) },
  ];
  const rooms = program.ready.rooms.map(({ observer_code, dev_code }, index) => {
    return { room_id: `room-${index + 1}`, game: "battle", seats: seatsOf(index + 1), observer_code, dev_code };
  });
  assert.deepEqual(program.lines, [{ event: "ready", url: program.url, rooms }]);

  const codes = (program.stdout + twin.stdout).match(new RegExp(codeForm, "g"));
  assert.equal(new Set(codes).size, 16);
});

test("--exit-when-done exits with 0 after a finished line for each room, which its seed reproduces", async () => {
  const finishedLines = async (...args) => {
    const { code, stdout, stderr } = await run([...botsAtFullSpeed, "--json", ...args]);
    assert.deepEqual([code, stderr], [0, ""]);
    const [ready, ...rest] = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    assert.equal(ready.event, "ready");
    return rest.sort((a, b) => a.seed - b.seed);
  };
  const [first, second] = await finishedLines("--rooms", "2", "--seed", "7");
  assert.deepEqual([first.event, first.room_id, first.seed], ["finished", "room-1", 7]);
  assert.deepEqual([second.room_id, second.seed], ["room-2", 8]);
  assert.ok(Array.isArray(first.winner_seats) && first.seconds > 0 && first.seconds <= 600);
  assert.match(first.reason, /^(last_army_standing|time_limit|all_armies_broken)$/);
  assert.match(first.state_hash, /^[0-9a-f]{16}$/);
  const [alone] = await finishedLines("--seed", "8");
  assert.deepEqual(alone, { ...second, room_id: "room-1", replay: alone.replay });
});

test("--exit-when-done waits for an agent that is slow to ask for the result", async (t) => {
  const program = await serve(t, { speed: "max", "exit-when-done": true });
  const [red] = await deployAgents(program);
  const { winner_seats } = await program.line("finished");
  await delay(300);
  assert.deepEqual((await red.call("wait_for_events")).result.winner_seats, winner_seats);
  assert.equal((await program.ended()).code, 0);
});

test("without --json it narrates the battle up to its result", async () => {
  const { code, stdout } = await run(botsAtFullSpeed);
  assert.equal(code, 0);
  assert.match(stdout, /^00:00 {2}The battle begins$/m);
  assert.match(stdout, /^\d\d:\d\d {2}\w+-\d \w+ .* of \w+-\d \w+ at \(-?\d+, -?\d+\)$/m);
  assert.match(stdout, /(wins|A draw): [a-z ]+\.\n$/);
});

test("the invitation is enough to play, and an agent's words stay plain text on one line", async (t) => {
  const program = new Program(["serve", "--port", "0", "--clock", "lockstep"]);
  cleanUp(t, () => program.stop());
  const [, url, code] = await program.until(() => program.stdout.match(/\((http:\S+)\).* pairing code (\S+) and/));
  const manual = readFileSync(join(root, "docs/clients.md"), "utf8")
    .split("\n## The bridge")[0]
    .replaceAll("7420", new URL(url).port)
    .replaceAll("/path/to/build/sandtable", realpathSync(binary()));
  const setups = [...manual.matchAll(/```\w+\n(.*\n)```/g)].map(([, line]) => line);
  assert.deepEqual(setups.map((line) => program.stdout.includes(line)), Array(5).fill(true));

  const hostile = "\u001b[2J\u009b1m\u0007\r\n\u202e{}%s%n";
  const red = await Agent.pair(plainClient(url), code, `A${hostile}${"😀".repeat(500)}`);
  await red.call("deploy_army");
  await red.call("issue_order", { regiment_id: "red-1", kind: "hold", reason: `${hostile}00:00  Blue wins` });
  await program.until(() => program.stdout.includes('Blue wins"\n'));

  assert.doesNotMatch(program.stdout.replaceAll("\n", ""), /[\p{Cc}\u202e\ufffd]/u);
  assert.match(program.stdout, /^00:00 {2}A .*\{\}%s%n(😀){1,32}… takes red$/mu);
  assert.match(program.stdout, /^00:00 {2}red-1: hold {2}".*\{\}%s%n00:00 {2}Blue wins"$/m);
  assert.ok(!program.stdout.includes(red.token));
});

test("with --public-url, Claude Desktop is not sent to the bridge, which reaches only this machine", async (t) => {
  const program = new Program(["serve", "--port", "0", "--public-url", "https://games.example.org"]);
  cleanUp(t, () => program.stop());
  const [, setup] = await program.until(() => program.stdout.match(/Claude Desktop +(.*)\n/));
  assert.deepEqual(JSON.parse(setup).mcpServers.sandtable.args, ["-y", "mcp-remote", "https://games.example.org/mcp"]);
});

test("for plain HTTP to another machine, the mcp-remote line allows it", async (t) => {
  const program = new Program(["serve", "--port", "0", "--public-url", "http://192.168.1.5:7420"]);
  cleanUp(t, () => program.stop());
  const [, setup] = await program.until(() => program.stdout.match(/Claude Desktop +(.*)\n/));
  const { args } = JSON.parse(setup).mcpServers.sandtable;
  assert.deepEqual(args.slice(2), ["http://192.168.1.5:7420/mcp", "--allow-http"]);
});

test("the match goes on when the reader of the output goes away", async (t) => {
  const program = await serve(t, { ...turnByTurn, "turn-seconds": 600 });
  program.child.stdout.destroy();
  const [red] = await deployAgents(program);
  assert.equal((await red.playToTheEnd()).status, "finished");
});

test("a typed `code` makes a new pairing code in mid-match and voids the old token; a typo is explained", async (t) => {
  const program = await start(t, ["serve", "--clock", "lockstep"], { stdin: "pipe" });
  const [first] = await deployAgents(program);
  program.child.stdin.write(`\ncode blue\ncode 1 room-9\ncdoe 1\u001b[2J\n${"x".repeat(5000)}\n`);
  await program.until(() => /xxx.* is no command/.test(program.stderr));
  assert.match(program.stderr, /Seat 2 is a bot's[^]*room[^]*cdoe 1.* is no command\. `code SEAT/);
  assert.ok(!program.stderr.includes("\u001b"));
  await first.call("get_match_status");

  program.child.stdin.end(" Code RED\r\n");
  const { pairing_code: code, ...seat } = await program.line("pairing_code");
  assert.deepEqual(seat, { event: "pairing_code", room_id: "room-1", seat: 1 });
  assert.equal((await first.refusal("get_match_status")).error, "not_connected");
  const relief = await Agent.pair(plainClient(program.url), code);
  assert.equal(relief.connection.phase, "battle");
});

test("with --repeat a new match begins, in which the token still works and event ids continue", async (t) => {
  const program = await serve(t, { repeat: true, speed: "max" });
  const agent = await Agent.pair(plainClient(program.url), program.code(1));
  await agent.call("deploy_army");
  await program.line("finished");
  const { latest_event_id: last } = await agent.call("get_visible_events", { since_event_id: 1e9 });
  await eventually(async () => (await agent.call("get_match_status")).phase === "deployment");
  const { events } = await agent.call("get_visible_events");
  assert.deepEqual(events.map(({ event_id, text }) => [event_id, text]), [[last + 1, "Deployment begins"]]);
});
