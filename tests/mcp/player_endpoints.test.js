// What /mcp/battle and /mcp/hexwar list, and that it is enough to play from.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { openSession, plainClient, send, stateless } from "../support/http.js";
import { sessionClient, statelessClient } from "../support/official_clients.js";
import { pairPlayer, playerOn } from "../support/player_endpoint.js";
import { serve } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";

const listed = {
  battle: ["connect_to_match", "get_my_army", "deploy_army", "wait_for_events", "end_turn"],
  hexwar: ["connect_to_match", "get_hexwar_state", "submit_hexwar_action", "wait_for_events"],
};

/** The tools of the full endpoint that `texts` mention, and that the game's endpoint does not list. */
async function unlistedIn(program, game, texts) {
  const { tools } = (await send(program.url, stateless("tools/list"))).json.result;
  const words = new Set(texts.join(" ").match(/[a-z]+(_[a-z]+)+/g));
  return tools.map(({ name }) => name).filter((name) => words.has(name) && !listed[game].includes(name));
}

for (const game of Object.keys(listed)) {
  test(`/mcp/${game} lists a player's tools in under 9 KB, and its texts name no other`, async (t) => {
    const program = await serve(t);
    const list = await send(`${program.url}/${game}`, stateless("tools/list"));
    const { instructions } = (await send(`${program.url}/${game}`, stateless("server/discover"))).json.result;
    t.diagnostic(`tools/list ${list.text.length} bytes, instructions ${instructions.length}`);
    assert.deepEqual(list.json.result.tools.map(({ name }) => name), listed[game]);
    assert.ok(list.text.length < 9000 && instructions.length < 2000);
    assert.deepEqual(await unlistedIn(program, game, [list.text, instructions]), []);
  });
}

test("/mcp/battle offers every option of an order but max_speed and watch_regiment_id", async (t) => {
  const program = await serve(t);
  const fieldsAt = async (url) => {
    const { tools } = (await send(url, stateless("tools/list"))).json.result;
    return Object.keys(tools.find(({ name }) => name === "end_turn").inputSchema.properties.orders.items.properties);
  };
  const [all, listed] = await Promise.all([program.url, `${program.url}/battle`].map(fieldsAt));
  assert.deepEqual(all.filter((name) => !listed.includes(name)), ["watch_regiment_id", "max_speed"]);
});

for (const [clock, connect] of [["lockstep", sessionClient], ["realtime", statelessClient]]) {
  test(`following next on /mcp/battle finishes a ${clock} battle with the listed tools`, async (t) => {
    const program = await serve(t, { clock, speed: clock === "realtime" ? 100 : undefined });
    const red = await Agent.pair(await connect(t, `${program.url}/battle`), program.code(1));
    let reply = red.connection;
    while (reply.next.tool) reply = await red.follow(reply);
    assert.equal(reply.status, "finished");
    assert.deepEqual(await unlistedIn(program, "battle", red.replies.map(({ text }) => text)), []);
  });
}

test("two agents finish HexWar on /mcp/hexwar with the listed tools, and have targets for every move", async (t) => {
  const program = await serve(t, { game: "hexwar", seats: "agent,agent", clock: "lockstep" });
  const play = async (seat) => {
    const agent = await pairPlayer(program, seat, "hexwar");
    let [reply, moves] = [agent.connection, 0];
    while (reply.next.tool) {
      const acts = reply.next.tool === "submit_hexwar_action";
      const [target] = acts ? (reply.state ?? reply).legal_targets.expand : [];
      reply = await agent.follow(reply, target ? { action: "expand", target_q: target.q, target_r: target.r } : {});
      if (acts) ++moves;
    }
    assert.deepEqual([reply.status, moves], ["finished", 25]);
    assert.deepEqual(await unlistedIn(program, "hexwar", agent.replies.map(({ text }) => text)), []);
  };
  await Promise.all([1, 2].map(play));
});

test("unlisted tools and arguments still work, and the token holds on /mcp with its own defaults", async (t) => {
  const { program, red } = await playerOn(t, riverbank);
  assert.equal((await red.call("get_battle_state")).my_army.regiments.length, 3);
  assert.ok((await red.call("wait_for_events", { since_event_id: 0 })).events.length > 0);
  assert.deepEqual((await red.call("wait_for_events")).state, { time_s: 0 });
  const full = new Agent(plainClient(program.url), red.token);
  assert.equal((await full.call("wait_for_events")).state.mine.length, 3);
  const brief = await full.call("wait_for_events", { detail: "brief" });
  assert.deepEqual([brief.state, brief.next.arguments.detail], [{ time_s: 0 }, "brief"]);
});

test("an MCP session stays signed in, and next leaves out a token that the Bearer header carries", async (t) => {
  const program = await serve(t);
  const url = `${program.url}/battle`;
  const client = plainClient(url, await openSession(url));
  const { token } = await Agent.pair(client, program.code(1));
  assert.equal((await new Agent(client).call("get_my_army")).next.arguments.agent_token, token);
  const byHeader = new Agent(plainClient(url, { authorization: `Bearer ${token}` }));
  assert.deepEqual((await byHeader.call("get_my_army")).next.arguments, { placements: [] });
});

test("get_my_army is compact, and keeps the regiments, the spells and the terrain", async (t) => {
  const { red } = await playerOn(t, riverbank);
  const army = await red.call("get_my_army");
  assert.equal(army.regiments[0], "red-1 spearmen at (0, -20)");
  assert.match(army.spells.join(), /fireball, on an enemy: takes \d+ to \d+% health.*ward, on your own.*Range \d+ m/);
  assert.deepEqual(Object.keys(army.unit_types), ["spearmen", "light_cavalry", "mage"]);
  assert.deepEqual(army.terrain, [
    "woods (-30, -30) radius 8",
    "river 4 wide through (-80, 0) (80, 0)",
    "ford-1 (30, 0) 14 wide",
  ]);
});

test("an agent on another game's endpoint is sent to the right one, and an adviser to /mcp", async (t) => {
  const program = await serve(t, { game: "hexwar" });
  const lost = await pairPlayer(program, 1, "battle");
  assert.equal(lost.connection.next.tool, null);
  assert.match(lost.connection.guidance, /\/mcp\/hexwar/);
  const client = plainClient(`${program.url}/hexwar`);
  assert.equal((await new Agent(client, lost.token).call("connect_to_match")).next.tool, "get_hexwar_state");
  const observer = await Agent.pair(client, program.ready.rooms[0].observer_code);
  assert.match(observer.connection.guidance, /\/mcp lists yours/);
});
