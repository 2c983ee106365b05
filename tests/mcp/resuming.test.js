// Who a call comes from, and what survives a lost connection.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { openSession, openSocket, plainClient, postText, send, toolCall } from "../support/http.js";
import { sessionClient, statelessClient } from "../support/official_clients.js";
import { eventually, serve } from "../support/program.js";
import { battleOn, riverbank } from "../support/scenarios.js";

const ward = { regiment_id: "red-3", kind: "cast", spell: "ward", target_regiment_id: "red-1" };

const kindsIn = ({ events }) => events.map(({ kind }) => kind);

/** Red has read every event, and `startCall` leaves its end_turn waiting for blue. */
async function redWaiting(t, startCall) {
  const { program, red, blue } = await battleOn(t, riverbank, { seats: "agent,agent" });
  await red.call("wait_for_events");
  const call = await startCall(program.url, toolCall("end_turn", { agent_token: red.token, turn: 1, orders: [ward] }));
  await eventually(async () => (await blue.call("get_match_status")).participants[0].status === "turn_ended");
  return { url: program.url, red, blue, call };
}

test("the caller is the argument, else the Bearer header, else the MCP session that connected", async (t) => {
  const program = await serve(t, { seats: "agent,agent,agent" });
  const session = await openSession(program.url);
  await Agent.pair(plainClient(program.url, session), program.code(1));
  const [second, third] = await Promise.all([2, 3].map((n) => Agent.pair(plainClient(program.url), program.code(n))));
  const seatOf = async (headers, token) =>
    JSON.parse((await new Agent(plainClient(program.url, headers), token).attempt("get_match_status")).text).seat;
  const bearer = { ...session, authorization: `bearer ${second.token}` };

  assert.deepEqual([await seatOf(bearer, third.token), await seatOf(bearer), await seatOf(session)], [3, 2, 1]);
  assert.equal(await seatOf(session, "st_wrong"), undefined);
  assert.equal(await seatOf(await openSession(program.url)), undefined);
});

test("a token acts in its own room alone", async (t) => {
  const { program, red } = await battleOn(t, riverbank, { rooms: 2 });
  const other = await Agent.pair(plainClient(program.url), program.code(1, 2));
  await red.call("end_turn", { turn: 1 });
  const { room_id, turn } = await other.call("get_match_status");
  assert.deepEqual([room_id, turn], ["room-2", 1]);
});

test("a restarted client, of either era, resumes its seat and its events with the token", async (t) => {
  const { program, red } = await battleOn(t, riverbank);
  await red.call("wait_for_events");
  const first = await sessionClient(t, program.url);
  await new Agent(first, red.token).call("issue_order", { regiment_id: "red-1", kind: "hold" });
  await first.transport.terminateSession();

  const second = new Agent(await sessionClient(t, program.url));
  const resumed = await second.call("connect_to_match", { agent_token: red.token, pairing_code: program.code(1) });
  assert.deepEqual([resumed.seat, resumed.agent_token, resumed.next.tool], [1, red.token, "end_turn"]);
  assert.deepEqual(kindsIn(await second.call("get_visible_events", { new_only: true })), ["order"]);

  const third = new Agent(await statelessClient(t, program.url), red.token);
  await third.call("connect_to_match", { name: "Second wind" });
  assert.deepEqual(kindsIn(await third.call("end_turn", { turn: 1, orders: [ward] })), ["spell"]);
  assert.equal((await third.call("get_match_status")).participants[0].name, "Second wind");
});

for (const drop of ["destroy", "resetAndDestroy"]) {
  test(`a connection dropped in a waiting call by ${drop} loses no order and no event`, async (t) => {
    const { red, blue, call: socket } = await redWaiting(t, async (url, body) => {
      const opened = await openSocket(t, url);
      opened.write(postText(body));
      return opened;
    });
    await once(socket[drop](), "close");
    await blue.call("end_turn", { turn: 1 });

    const retried = await red.call("end_turn", { turn: 1 });
    assert.deepEqual([retried.turn, kindsIn(retried)], [2, ["order", "spell"]]);
  });
}

test("a waiting call that the client cancels ends, and its events come again", async (t) => {
  let headers;
  const { url, red, blue, call } = await redWaiting(t, async (url, body) => {
    headers = await openSession(url);
    return { reply: send(url, { headers, body }) };
  });
  await send(url, { headers, body: { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } } });
  await Promise.all([blue.call("end_turn", { turn: 1 }), call.reply]);

  const again = new Agent(plainClient(url, headers), red.token);
  assert.deepEqual(kindsIn(await again.call("wait_for_events")), ["order", "spell"]);
  assert.deepEqual(kindsIn(await again.call("wait_for_events")), []);
});

test("a reply that was sent but never read comes again, since next carries the cursor", async (t) => {
  const { red } = await battleOn(t, riverbank);
  const last = await red.call("wait_for_events");
  const unread = await red.follow(last, { orders: [ward] });
  assert.deepEqual(kindsIn(unread), ["spell"]);
  const repeated = await red.follow(last, { orders: [ward] });
  assert.deepEqual([repeated.turn, kindsIn(repeated)], [2, ["order", "spell"]]);
});
