// Many connections, idle or waiting, and the shutdown that must end them all.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { deployAgents, seatAgents } from "../support/agent.js";
import { message, openSocket, postText, send } from "../support/http.js";
import { cleanUp, eventually, serve } from "../support/program.js";

const ping = message("ping");
const longWait = { timeout_s: 25 };

async function pingOver(socket) {
  socket.write(postText(ping));
  let text = "";
  const collect = (piece) => (text += piece);
  socket.on("data", collect);
  while (!text.endsWith('"result":{}}')) await once(socket, "data");
  socket.off("data", collect);
  return text;
}

/** A connection that sends its request too slowly ever to finish. */
async function slowSocket(t, url) {
  const socket = (await openSocket(t, url)).on("error", () => {}).resume();
  socket.write(postText(" ".repeat(100_000)).slice(0, 200));
  const drip = setInterval(() => socket.write(" "), 50);
  cleanUp(t, () => clearInterval(drip));
  return socket;
}

/** Starts `count` waiting calls for each agent, and returns them once `refusals` of them have been refused. */
async function startWaitingCalls(agents, count, refusals) {
  const refused = [];
  const calls = agents.flatMap((agent) =>
    Array.from({ length: count }, async () => {
      const reply = await agent.attempt("wait_for_events", longWait);
      if (reply.isError) refused.push(JSON.parse(reply.text));
      return reply;
    }),
  );
  await eventually(() => refused.length >= refusals);
  return { calls, refused };
}

test("one connection carries any number of requests, and is kept for minutes", async (t) => {
  const socket = await openSocket(t, (await serve(t)).url);
  for (let n = 0; n < 150; ++n) assert.match(await pingOver(socket), /Keep-Alive: timeout=300\r\n/);
});

test("idle or stuck connections past the limit lock nobody out: those idle longest are closed", async (t) => {
  const { url } = await serve(t);
  const sockets = [await slowSocket(t, url)];
  for (let n = 0; n < 520; ++n) sockets.push((await openSocket(t, url)).resume());

  assert.deepEqual((await send(url, { body: ping })).json.result, {});
  await eventually(() => sockets[0].destroyed && sockets[1].destroyed);
  assert.match(await pingOver(sockets[20]), /^HTTP\/1\.1 200/);
});

test("an agent with too many calls waiting is refused, and another agent is not", async (t) => {
  const [red, blue] = await deployAgents(await serve(t, { seats: "agent,agent", clock: "lockstep", speed: "max" }));
  const ended = red.call("end_turn", { turn: 1 });
  await eventually(async () => (await blue.call("get_match_status")).participants[0].status === "turn_ended");

  const { calls, refused } = await startWaitingCalls([red], 10, 7);
  assert.deepEqual([refused[0].error, refused[0].retry_after_s], ["rate_limited", 1]);

  assert.equal((await blue.call("end_turn", { turn: 1 })).turn, 2);
  assert.equal((await ended).turn, 2);
  assert.equal((await Promise.all(calls)).filter(({ isError }) => !isError).length, 3);
});

test("with every waiting slot taken, other calls are answered, and a shutdown answers those that wait", async (t) => {
  const program = await serve(t, { seats: "agent,agent,agent,agent", rooms: 27 });
  const agents = [];
  for (const [index, room] of program.ready.rooms.entries()) {
    // With a seat left empty, the room goes on waiting.
    room.seats.pop();
    agents.push(...(await seatAgents(program, index + 1)));
  }

  const { calls, refused } = await startWaitingCalls(agents, 4, agents.length * 4 - 320);
  assert.match(refused[0].message, /on this host/);
  assert.equal((await agents[0].call("get_match_status")).phase, "agent_connection");

  await program.stop();
  const answered = (await Promise.all(calls)).filter(({ isError }) => !isError);
  assert.equal(answered.length, 320);
  assert.equal(JSON.parse(answered[0].text).status, "waiting");
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  // An idle connection is kept for 300 s, and the slow one for ever, so a shutdown that waited would time out.
  test(`${signal} ends the program although connections are idle or stuck`, { timeout: 120_000 }, async (t) => {
    const program = await serve(t);
    await slowSocket(t, program.url);
    (await openSocket(t, program.url)).resume();
    await pingOver(await openSocket(t, program.url));

    assert.equal((await program.stop(signal)).code, 0);
  });
}

test("clients that never read their replies lock nobody out, and do not hold up a shutdown", async (t) => {
  const program = await serve(t);
  const batch = postText(Array(32).fill(message("tools/list")));
  // Each reply is several megabytes, more than a socket's buffer holds.
  for (let count = 0; count < 3; ++count) (await openSocket(t, program.url)).on("error", () => {}).write(batch);
  assert.equal((await send(program.url, { body: ping })).status, 200);
  await program.stop("SIGINT");
});
