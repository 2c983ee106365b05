// Each limit of docs/limits.md that no other file tests, and the worst input under a cap on memory.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import { Agent, deployAgents, seatAgents } from "../support/agent.js";
import { message, openSession, openSocket, plainClient, postText, send, toolCall } from "../support/http.js";
import { binary, Program, root, serve, start, temporaryFolder } from "../support/program.js";

/** Sends `opening` and then 100 MB of `filler`, stopping early if the server answers. Returns the answer. */
async function answerToAFlood(t, url, opening, filler) {
  const socket = (await openSocket(t, url)).on("error", () => {}).setEncoding("utf8");
  let answer = "";
  socket.on("data", (text) => (answer += text));
  const closed = new Promise((resolve) => socket.once("end", resolve).once("close", resolve));
  socket.write(opening);
  for (let sent = 0; sent < 100 && !answer && !socket.destroyed; ++sent) {
    await new Promise((written) => socket.write(filler, written));
  }
  await closed;
  return answer;
}

/** Also starts with macOS's limit on open files. The sanitizers set aside terabytes, so their builds run uncapped. */
function capped(args) {
  const cap = /__[at]san_init/.test(readFileSync(binary(), "latin1")) ? "unlimited" : 2 << 20;
  return [["-c", `ulimit -v ${cap} && ulimit -S -n 256 && exec "$0" "$@"`, binary(), ...args], { command: "sh" }];
}

test("under a cap of 2 GB, the worst requests are refused with their cause, and the match goes on", async (t) => {
  const program = await start(t, ...capped(["serve", "--seats", "agent,bot"]));
  const { url } = program;
  const [agent] = await deployAgents(program);
  for (let idle = 0; idle < 400; ++idle) await openSocket(t, url);

  const megabyte = "x".repeat(1 << 20);
  const head = "POST /mcp HTTP/1.1\r\nHost: 127.0.0.1\r\n";
  const chunked = `${head}Transfer-Encoding: chunked\r\n\r\n`;
  for (const [opening, filler, answer] of [
    [`${head}Content-Length: ${100 << 20}\r\n\r\n`, megabyte, / 413 [^]*limit of 1 MB/],
    [chunked, `100000\r\n${megabyte}\r\n`, / 413 [^]*limit of 1 MB/],
    [`${chunked}1;`, megabyte, / (413|400) [^]*(limit of 1 MB|cut short|8 KB)/],
    [`${head}X-Long: `, megabyte, / (431|400) [^]*8 KB/],
    [head, "X-Many: 1\r\n".repeat(100_000), / (431|400) [^]*8 KB/],
  ]) {
    assert.match(await answerToAFlood(t, url, opening, filler), answer, opening);
  }
  for (const [body, cause] of [
    ["[".repeat(100_000) + "]".repeat(100_000), /nested more than 32/],
    [Buffer.from('{"jsonrpc":"2.0","id":1,"method":"\xff\xfe"}', "latin1"), /UTF-8/],
    [JSON.stringify(toolCall("wait_for_events", { timeout_s: 7 })).replace(":7", ":1e999"), /overflow.*1e999/],
  ]) {
    const { status, json } = await send(url, { body });
    assert.deepEqual([status, cause.test(json.error.message)], [400, true], json.error.message);
  }
  const { time_s: then } = await agent.call("get_battle_state");
  assert.ok((await agent.call("wait_for_events", { timeout_s: 1 })).state.time_s >= then);
  await agent.call("issue_order", { regiment_id: "red-1", kind: "hold" });
});

test("under that cap, a replay that inflates to gigabytes is refused, even behind damage", async () => {
  const sample = gunzipSync(readFileSync(join(root, "tests/samples/replay-format-1.jsonl.gz"))).toString();
  const header = gzipSync(sample.slice(0, sample.indexOf("\n") + 1));
  const damaged = gzipSync("{}\n".repeat(50)).fill(0xff, 10, 11);
  const bomb = join(temporaryFolder(), "bomb.jsonl.gz");
  for (const [filler, cause] of [
    [" ", /unzips to more than the limit of 32 MB in one line/],
    ["\n", /more than the limit of 1000000 lines/],
    [`${" ".repeat(5000)}\n`, /unzips to more than the limit of 256 MB/],
  ]) {
    const filling = Array(256).fill(gzipSync(Buffer.alloc(16 << 20, filler)));
    for (const opening of [[header], [header, damaged]]) {
      writeFileSync(bomb, Buffer.concat([...opening, ...filling]));
      const { code, stderr } = await new Program(...capped(["replay", bomb, "--info"])).ended();
      assert.deepEqual([code, cause.test(stderr)], [1, true], stderr);
    }
  }
});

test("past 30 wrong pairing codes in a minute the refusal says to stop, and a right one still works", async (t) => {
  const program = await serve(t);
  const guesser = new Agent(plainClient(program.url));
  const guess = () => guesser.refusal("connect_to_match", { pairing_code: "WH-AAAA-AAAA-AAAA-AAAA" });
  for (let count = 0; count < 30; ++count) assert.equal((await guess()).error, "bad_pairing_code");
  const { error, retry_after_s: wait } = await guess();
  assert.ok(error === "rate_limited" && wait > 0 && wait <= 60);
  assert.equal((await seatAgents(program))[0].connection.seat, 1);
});

test("a flood of handshakes drops no session that has signed in, and a dropped one's token still works", async (t) => {
  const program = await serve(t);
  const { url } = program;
  const first = await openSession(url);
  const agent = await Agent.pair(plainClient(url, first), program.code(1));
  const status = async () => (await send(url, { headers: first, body: message("ping") })).status;
  for (let count = 0; count < 1100; ++count) await openSession(url);
  assert.equal(await status(), 200);

  for (let count = 0; count < 16; ++count) {
    agent.client = plainClient(url, await openSession(url));
    await agent.call("connect_to_match");
  }
  assert.equal(await status(), 404);
  assert.equal((await agent.call("get_match_status")).phase, "deployment");
});

test("texts, changes of name and commands on a stopped clock each have a limit", async (t) => {
  const program = await serve(t, { clock: "lockstep", speed: "max" });
  const [agent] = await deployAgents(program);
  const hold = { regiment_id: "red-1", kind: "hold" };
  const long = await agent.refusal("issue_order", { ...hold, reason: "x".repeat(100_001) });
  assert.equal(long.message, "reason is longer than the limit of 100000 bytes.");

  for (let count = 0; count < 20; ++count) await agent.call("connect_to_match", { name: `name ${count}` });
  await agent.call("connect_to_match", { name: "name 19" });
  assert.match((await agent.refusal("connect_to_match", { name: "one more" })).message, /changed 20 times/);

  for (let count = 0; count < 500; ++count) await agent.attempt("issue_order", hold);
  assert.match((await agent.refusal("issue_order", hold)).message, /limit is 500 commands/);
  await agent.call("end_turn", { turn: 1 });
  await agent.call("issue_order", hold);
});

test("one agent's flood of calls is cut at 32 at once, and another's orders all go through", async (t) => {
  const program = await serve(t, { seats: "agent,agent" });
  const [flooder, other] = await deployAgents(program);
  const orders = Array(100).fill({ regiment_id: "red-1", kind: "move", x: 70, y: 70 });
  const request = postText(toolCall("issue_orders", { agent_token: flooder.token, orders }));
  let flooding = true;
  let refusals = 0;
  const floods = Array.from({ length: 100 }, async () => {
    const socket = (await openSocket(t, program.url)).setEncoding("utf8");
    let answer = "";
    socket.on("data", (text) => (answer += text));
    for (; flooding; answer = "") {
      socket.write(request);
      while (!answer.endsWith("}}")) await once(socket, "data");
      if (answer.includes("32 of your calls are in progress")) ++refusals;
    }
  });
  for (let number = 1; number <= 8 || refusals === 0; ++number) {
    if (number <= 8) await other.call("issue_order", { regiment_id: `blue-${number}`, kind: "hold" });
    else await other.call("get_overview");
  }
  flooding = false;
  await Promise.all(floods);
  const { my_army } = await other.call("get_battle_state");
  assert.deepEqual(my_army.regiments.map(({ order }) => order.kind), Array(8).fill("hold"));
});
