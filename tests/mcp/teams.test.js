// What agents read and can do in matches with teams, goals and reinforcements.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Agent, deployAgents, seatAgents } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile, root, run, serve } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";

const causeway = join(root, "tests/samples/scenario-format-2.json");
const threeAgents = { seats: "agent,agent,agent", ...turnByTurn };
const endTurn = (agents, turn, args = []) =>
  Promise.all(agents.map((agent, seat) => agent.call("end_turn", { turn, ...args[seat] })));
const chatIn = ({ events }) => events.filter(({ kind }) => kind === "chat").map(({ text }) => text);

test("with --teams an ally is in allies and not in enemies, and deploys beside the agent", async (t) => {
  const [red, blue, gold] = await deployAgents(await serve(t, { ...threeAgents, teams: "1,2,1" }));
  const state = await red.call("get_battle_state");
  assert.deepEqual(state.allies.map(({ seat, team, regiments }) => [seat, team, regiments.length]), [[3, 1, 8]]);
  assert.deepEqual(state.enemies.map(({ seat, team }) => [seat, team]), [[2, 2]]);
  assert.ok(state.allies[0].regiments.every(({ x, y }) => x > 0 && y < -55));
  assert.deepEqual((await blue.call("get_battle_state")).allies, []);
  assert.match(gold.connection.scenario, /The teams are red and gold against blue\. Allies share sight/);
  assert.deepEqual((await red.call("get_match_status")).participants.map(({ team }) => team), [1, 2, 1]);
  assert.deepEqual((await red.call("get_my_army")).enemy_armies.map(({ army }) => army), ["blue"]);
  assert.equal((await red.call("list_units", { owner: "ally" })).total, 8);
  assert.equal((await red.call("list_units", { owner: "enemy" })).total, 0);
  assert.equal((await red.call("get_overview")).enemies_never_seen, 8);

  const order = { regiment_id: "red-8", target_regiment_id: "gold-1" };
  assert.match((await red.refusal("issue_order", { ...order, kind: "attack" })).message, /gold-1 is an ally's/);
  await red.call("issue_order", { ...order, kind: "cast", spell: "ward" });
  const seen = (await gold.call("get_battle_state")).allies[0].regiments.at(-1);
  assert.equal(seen.order.spell, "ward");
});

test("a match with none of it asked for tells of none", async (t) => {
  const [red] = await deployAgents(await serve(t, turnByTurn));
  for (const tool of ["get_battle_state", "get_match_status", "get_my_army", "get_overview"]) await red.call(tool);
  await red.call("end_turn", { turn: 1 });
  assert.doesNotMatch(red.replies.map(({ text }) => text).join(), /"(allies|team|goals|scenario|briefing)"/);
});

test("allies chat in private, also on a player's endpoint", async (t) => {
  const program = await serve(t, { ...threeAgents, map: causeway });
  const pair = (seat) => Agent.pair(plainClient(`${program.url}/battle`), program.code(seat));
  const agents = [await pair(1), await Agent.pair(plainClient(program.url), program.code(2)), await pair(3)];
  await agents[1].api("chat.send", { text: "I come from the south", to: "team" });
  const [red, blue, gold] = await endTurn(agents, 1, [{ to_allies: "Take their {flank} %s" }]);
  assert.match(chatIn(red).join(), /to red and blue: I come from the south/);
  assert.match(chatIn(blue).join(), /to red and blue: Take their \{flank\} %s/);
  assert.deepEqual(chatIn(gold), []);
  assert.doesNotMatch(agents[2].replies.map(({ text }) => text).join(), /flank\}|from the south/);
});

test("a scenario's briefing, names, rules, goals and reinforcements are told, and its goal ends it", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle,bot:idle", map: causeway, ...turnByTurn });
  const [red] = await seatAgents(program);
  assert.equal(red.connection.briefing, "Keep the king alive, and hold the causeway.");
  assert.match(red.connection.scenario, /for you: hold the ground within 12 m of \(0, -10\) for 50 s.*for gold/);
  const { name, regiments } = await red.call("get_my_army");
  assert.deepEqual([name, regiments[0].name, regiments[1].stats.range], ["The king's men", "King Ælfred", 55]);
  const line = await red.api("terrain.line_of_sight", { regiment_id: "red-2", to_x: 0, to_y: 0 });
  assert.equal(line.bow_range, 55);
  assert.match(red.connection.scenario, /Marsh: speed x 0\.4.* Rocks: .* Stakes: /);
  assert.match((await red.api("match.rules")).units, /longbowmen .* \(55 m, 2.2 damage every 8 s\)/);

  const first = await red.call("end_turn", { turn: 1 });
  assert.match(first.state.goals[0], /^you: hold .*; holding, 40 s to go$/);
  assert.deepEqual(first.state.to_arrive, ["blue-1 knights arrives at 12 s near (10, -40)"]);
  assert.equal(first.state.destroyed, undefined);
  const { goals } = await red.call("get_battle_state");
  const hold = { kind: "hold", seat: 1, x: 0, y: -10, radius: 12, seconds: 50 };
  assert.deepEqual(goals[0], { ...hold, yours: true, state: "holding", held_s: 10, left_s: 40 });
  assert.deepEqual(goals.map(({ yours }) => yours), [true, true, false, false, false]);

  const second = await red.follow(first, { detail: "brief" });
  assert.match(second.state.placed[0], /^blue-1 knights \(10, -40\)/);
  assert.ok(second.events.some(({ kind }) => kind === "reinforcement"));
  assert.equal(second.state.newly_destroyed, undefined);

  const { result } = await red.playToTheEnd(() => []);
  assert.deepEqual(result, { winner_seats: [1, 2], reason: "goal_reached", you: "won" });
  const finished = await program.line("finished");
  assert.deepEqual([finished.winner_seats, finished.seconds], [[1, 2], 45]);
});

test("an enemy's hidden reinforcements and private chat change no reply to either ally", async (t) => {
  const play = async (reinforcements, words) => {
    const map = JSON.parse(readFileSync(causeway, "utf8"));
    map.armies[2].regiments.splice(1, 1, ...reinforcements);
    const agents = await seatAgents(await serve(t, { ...threeAgents, map: mapFile(map) }));
    for (let turn = 1; turn <= 3; ++turn) {
      for (const ally of agents.slice(0, 2)) {
        for (const tool of ["get_match_status", "get_my_army", "get_battle_state", "get_overview", "list_units"]) {
          await ally.call(tool);
        }
        for (const id of ["gold-2", "gold-3", "gold-9"]) {
          await ally.refusal("get_unit_details", { regiment_id: id });
          await ally.refusal("issue_order", { regiment_id: "red-1", kind: "attack", target_regiment_id: id });
        }
      }
      await endTurn(agents, turn, [{ detail: "brief" }, {}, { to_allies: words }]);
    }
    const masked = ({ replies, token }) =>
      replies.slice(1).map(({ text }) => text.replaceAll(token, "").replace(/"turn_left_s":\d+/, ""));
    return agents.map(masked);
  };
  const late = (unit_type, x, arrives_at_s) => ({ unit_type, name: `Of ${x}`, x, y: 70, arrives_at_s });
  const one = await play([], "Wait");
  const other = await play([late("knights", 60, 5), late("mage", -60, 25)], "Now");
  assert.deepEqual(other.slice(0, 2), one.slice(0, 2));
  assert.notDeepEqual(other[2], one[2]);
});

test("with two against two at blows for the central ground, every reply is under 8 KB", async (t) => {
  const flags = { seats: "agent,bot:rush,bot:rush,bot:rush", teams: "1,1,2,2", "central-goal": true, ...turnByTurn };
  const [red] = await deployAgents(await serve(t, { ...flags, map: "kings-hill" }));
  await red.call("get_my_army");
  await red.playToTheEnd(undefined, { detail: "full" });
  const largest = Math.max(...red.replies.map(({ text }) => Buffer.byteLength(text)));
  t.diagnostic(`${largest} bytes`);
  assert.ok(red.replies.some(({ text }) => text.includes('"contested"')));
  assert.ok(largest < 8000);
});

test("teams that cannot be played are refused, with the cause", async () => {
  const faults = [
    [["--seats", "bot,bot,bot", "--teams", "1,1,1"], /--teams: All the seats are on one team/],
    [["--seats", "bot,bot,bot", "--teams", "1,2"], /3 seats, but teams are given for 2/],
    [["--teams", "1,x"], /'x' is no team/],
    [["--game", "hexwar", "--teams", "1,1,2"], /HexWar has no --teams/],
    [["--map", causeway, "--teams", "1,2,1"], /do not suit the scenario: .*must be an enemy/],
  ];
  for (const [flags, cause] of faults) {
    const { code, stderr } = await run(["serve", "--port", "0", ...flags]);
    assert.equal(code, 2, stderr);
    assert.match(stderr, cause);
  }
});
