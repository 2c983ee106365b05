import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, attach, seatAgents } from "../support/agent.js";
import { sessionClient, statelessClient } from "../support/official_clients.js";
import { eventually, offscreen, run, serve } from "../support/program.js";
import { Random } from "../support/random.js";

const hexwar = (t, flags, options) => serve(t, { game: "hexwar", ...flags }, options);
const submit = (agent, action, target, more) =>
  agent.call("submit_hexwar_action", { action, target_q: target?.q, target_r: target?.r, ...more });

/** Every legal move in a state, as arguments. */
function movesIn({ legal_targets: targets }) {
  const aimed = Object.entries(targets).flatMap(([action, hexes]) =>
    hexes.map(({ q, r }) => ({ action, target_q: q, target_r: r })),
  );
  return [...aimed, { action: "rally" }];
}

/** Follows `next`, and expands whenever possible. Returns the last reply, and the ticks in which the agent acted. */
async function playByNext(agent) {
  const ticks = [];
  let reply = await agent.call("wait_for_events", { timeout_s: 0 });
  while (reply.next.tool) {
    const moves = reply.next.tool === "submit_hexwar_action";
    reply = await agent.follow(reply, moves ? movesIn(reply.state)[0] : {});
    if (moves) ticks.push(reply.tick);
  }
  return { reply, ticks };
}

test("four official clients play 25 ticks to the end, while a battle runs in another room", async (t) => {
  const seats = "agent,agent,agent,agent";
  const program = await hexwar(t, { seats, "add-room": "battle=bot,bot", clock: "lockstep", speed: 1 });
  const agents = [];
  for (const [index, client] of [sessionClient, statelessClient, sessionClient, statelessClient].entries()) {
    agents.push(await Agent.pair(await client(t, program.url), program.code(index + 1), `player ${index + 1}`));
  }
  assert.equal(agents[0].connection.game, "hexwar");
  const games = await Promise.all(agents.map(playByNext));
  const finished = await program.line("finished", "room-1");
  for (const { reply, ticks } of games) {
    assert.deepEqual(ticks, Array.from({ length: 25 }, (_, index) => index + 1));
    assert.equal(reply.status, "finished");
    assert.deepEqual(reply.result.winner_seats, finished.winner_seats);
  }
  const { rooms } = await agents[0].call("list_rooms");
  assert.deepEqual(rooms.map(({ room_id, game, phase }) => [room_id, game, phase]), [
    ["room-1", "hexwar", "finished"],
    ["room-2", "battle", "battle"],
  ]);
  const watcher = await Agent.pair(agents[1].client, program.ready.rooms[1].observer_code);
  await eventually(async () => (await watcher.call("get_battle_state")).time_s > 0);

  const live = await agents[1].call("get_hexwar_state");
  const { stdout, code } = await run(["replay", finished.replay, "--info", "--verify", "--state", "--view", "2"]);
  const [info, verified, state] = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([code, info.game, info.complete, verified.state_hash], [0, "hexwar", true, finished.state_hash]);
  assert.deepEqual({ ...state, room_id: "room-1", next: live.next }, live);
});

test("the state has the board, the players, the last actions and the legal targets", async (t) => {
  const [red, blue] = await seatAgents(await hexwar(t, { seats: "agent,agent" }));
  const first = await red.call("razz_get_hexwar_state", { room_id: "room-1" });
  assert.deepEqual([first.phase, first.tick, first.ticks_remaining, first.hexes.length], ["battle", 1, 25, 37]);
  assert.deepEqual(first.hexes.filter(({ owner }) => owner > 0), [
    { q: -3, r: 0, owner: 2, power: 2 },
    { q: 3, r: 0, owner: 1, power: 2 },
  ]);
  const expand = [{ q: 2, r: 0 }, { q: 2, r: 1 }, { q: 3, r: -1 }];
  assert.deepEqual(first.legal_targets, { expand, attack: [], fortify: [{ q: 3, r: 0 }] });

  const receipt = await red.call("razz_submit_hexwar_action", { action: "expand", target_q: 2, target_r: 0 });
  assert.deepEqual([receipt.status, receipt.tick, receipt.action], ["submitted", 1, "expand"]);
  assert.deepEqual((await blue.call("get_hexwar_state")).players.map(({ submitted }) => submitted), [true, false]);
  const { status, turn } = await blue.call("end_turn", { turn: 1 });
  assert.deepEqual([status, turn], ["your_turn", 2]);
  const second = await red.call("get_hexwar_state");
  assert.deepEqual(second.players.map(({ hexes, energy }) => [hexes, energy]), [[2, 2], [1, 4]]);
  assert.deepEqual(second.last_actions.map(({ outcome }) => outcome), ["expanded", "rallied"]);
  assert.equal((await red.call("get_overview")).tick, 2);
  assert.match((await red.call("get_match_status")).guidance, /tick 2 of 25/);
});

test("against a bot, each tick takes one call", async (t) => {
  const [red] = await seatAgents(await hexwar(t, { seats: "agent,bot:idle" }));
  const { reply } = await playByNext(red);
  assert.deepEqual(reply.result, { winner_seats: [1], reason: "most_hexes", you: "won" });
  assert.equal(red.replies.filter(({ tool }) => tool === "wait_for_events").length, 2);
  assert.equal(JSON.parse(red.replies[2].text).state.last_actions[0].outcome, "expanded");
});

test("end_turn keeps an action that was submitted", async (t) => {
  const [red, blue] = await seatAgents(await hexwar(t, { seats: "agent,agent" }));
  await submit(red, "fortify", { q: 3, r: 0 });
  const [reply] = await Promise.all([red, blue].map((agent) => agent.call("end_turn", { turn: 1 })));
  assert.equal(reply.state.players[0].power, 3);
});

test("bad input is refused with its cause and the legal targets, and costs nothing", async (t) => {
  const [red] = await seatAgents(await hexwar(t, { rooms: 2 }));
  const expandable = /You can expand at \(2, 0\), \(2, 1\) or \(3, -1\)/;
  for (const [args, ...expected] of [
    [{ action: "expand" }, /missing/, expandable],
    [{ action: "expand", target_q: 2 }, /missing/, expandable],
    [{ action: "expand", target_q: 9, target_r: 0 }, /off the board/, expandable],
    [{ action: "expand", target_q: 0, target_r: 0 }, /not adjacent/, expandable],
    [{ action: "attack", target_q: 3, target_r: 0 }, /is yours/, expandable],
    [{ action: "fortify", target_q: -3, target_r: 0 }, /is blue's/, /fortify at \(3, 0\)/],
    [{ action: "retreat" }, /expand, attack, fortify or rally/],
    [{ action: "rally", room_id: "room-2" }, /You are in room-1, not 'room-2'/],
    [{ action: "rally", turn: 2 }, /It is turn 1/],
  ]) {
    const { message } = await red.refusal("submit_hexwar_action", args);
    for (const pattern of expected) assert.match(message, pattern);
  }
  assert.equal((await red.refusal("get_hexwar_state", { room_id: "room-2" })).error, "forbidden");
  const { tick, players } = await red.call("get_hexwar_state");
  assert.deepEqual([tick, players[0].energy, players[0].submitted], [1, 3, false]);
});

test("a tool of the other game names the right one", async (t) => {
  const program = await hexwar(t, { "add-room": "battle=agent,bot" });
  const [[hexer], [general]] = [await seatAgents(program, 1), await seatAgents(program, 2)];
  const hold = { regiment_id: "red-1", kind: "hold" };
  for (const [agent, tool, args, right] of [
    [hexer, "get_battle_state", {}, "get_hexwar_state"],
    [hexer, "deploy_army", {}, "submit_hexwar_action"],
    [hexer, "issue_order", hold, "submit_hexwar_action"],
    [hexer, "end_turn", { turn: 1, orders: [hold] }, "submit_hexwar_action"],
    [hexer, "call_api", { method: "terrain.at", args: { x: 0, y: 0 } }, "get_hexwar_state"],
    [general, "get_hexwar_state", {}, "get_battle_state"],
    [general, "submit_hexwar_action", { action: "rally" }, "issue_order"],
  ]) {
    const { error, message } = await agent.refusal(tool, args);
    assert.equal(error, "wrong_game", tool);
    assert.ok(message.includes(right), message);
  }
});

test("a dev submits for any seat, and can end the game", async (t) => {
  const program = await hexwar(t, { seats: "agent,agent" });
  const [red] = await seatAgents(program);
  const dev = await attach(program, "dev");
  for (const seat of [1, 2]) await submit(dev, "rally", null, { seat });
  assert.equal((await red.call("get_hexwar_state")).tick, 2);
  await dev.api("match.end", { winner_seat: 2 });
  const { winner_seats, reason, playtest } = await program.line("finished");
  assert.deepEqual([winner_seats, reason, playtest], [[2], "ended_by_host", true]);
});

test("no reply or screenshot shows what another player has submitted", async (t) => {
  const flags = { seats: "agent,agent,agent", clock: "lockstep" };
  const twins = await Promise.all([1, 2].map(async () => seatAgents(await hexwar(t, flags, { env: offscreen }))));
  const random = new Random(5);
  const masked = ({ text }, { token }) => text.replaceAll(token, "TOKEN").replace(/"turn_left_s":\d+/, "COUNTDOWN");
  async function allThatRedCanRead([red], withPicture) {
    const replies = [];
    for (const tool of ["get_hexwar_state", "get_match_status", "get_overview", "list_rooms", "connect_to_match"]) {
      replies.push(await red.attempt(tool));
    }
    replies.push(await red.attempt("get_visible_events", { include_noisy: true }));
    replies.push(await red.attempt("wait_for_events", { timeout_s: 0, detail: "full" }));
    replies.push(await red.attempt("get_hexwar_state", { seat: 2 }));
    replies.push(await red.attempt("submit_hexwar_action", { action: "attack", target_q: 0, target_r: 9 }));
    return [replies.map((reply) => masked(reply, red)), withPicture && (await red.picture({ scale: 0.4 }))];
  }

  let differed = 0;
  for (let tick = 1; tick <= 25; ++tick) {
    const moves = await Promise.all(twins[0].map(async (agent) => movesIn(await agent.call("get_hexwar_state"))));
    const drafts = twins.map(() => [1, 2].map((seat) => random.pick(moves[seat])));
    differed += JSON.stringify(drafts[0]) !== JSON.stringify(drafts[1]);
    for (const [twin, agents] of twins.entries()) {
      for (const seat of [1, 2]) {
        await agents[seat].call("submit_hexwar_action", { ...drafts[twin][seat - 1], reason: `plan ${twin}` });
      }
    }
    const [one, other] = await Promise.all(twins.map((agents) => allThatRedCanRead(agents, tick % 8 === 0)));
    assert.deepEqual(one, other, `tick ${tick}`);
    // Both then play the same moves, so that the boards stay alike. Red's ends the tick.
    for (const seat of [2, 1, 0]) {
      const move = random.pick(moves[seat]);
      for (const [twin, agents] of twins.entries()) {
        await agents[seat].call("submit_hexwar_action", { ...move, reason: seat > 0 ? `plan ${twin}` : "" });
      }
    }
  }
  assert.ok(differed > 15);
});
