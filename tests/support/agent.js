// A player that calls tools through any client with `callTool`: an official one, or `plainClient`.

import assert from "node:assert/strict";

import { plainClient } from "./http.js";

export class Agent {
  /** Every call so far. @type {{tool: string, text: string, isError: boolean}[]} */
  replies = [];

  /** Without a `token`, calls carry no agent_token. */
  constructor(client, token) {
    this.client = client;
    this.token = token;
  }

  /** Pairs with a code. The agent's `connection` holds the reply. */
  static async pair(client, code, name) {
    const agent = new Agent(client);
    agent.connection = await agent.call("connect_to_match", { pairing_code: code, name });
    agent.token = agent.connection.agent_token;
    return agent;
  }

  /** The raw reply, whether or not it is a refusal. */
  async attempt(tool, args = {}) {
    const result = await this.client.callTool({ name: tool, arguments: { agent_token: this.token, ...args } });
    assert.deepEqual(result.content.map((block) => block.type), ["text"]);
    const reply = { tool, text: result.content[0].text, isError: result.isError === true };
    this.replies.push(reply);
    return reply;
  }

  /** The parsed reply. Fails on a refusal. */
  async call(tool, args) {
    const { text, isError } = await this.attempt(tool, args);
    assert.ok(!isError, `${tool} was refused: ${text}`);
    return JSON.parse(text);
  }

  /** The parsed refusal. Fails if the call succeeds. */
  async refusal(tool, args) {
    const { text, isError } = await this.attempt(tool, args);
    assert.ok(isError, `${tool} was not refused: ${text}`);
    return JSON.parse(text);
  }

  /** Calls an API method. Fails on a refusal. */
  api(method, args) {
    return this.call("call_api", { method, args });
  }

  /** The bytes of a screenshot's PNG. */
  async picture(args) {
    const { content } = await this.client.callTool({
      name: "take_screenshot",
      arguments: { agent_token: this.token, ...args },
    });
    assert.deepEqual(content.map(({ mimeType, text }) => mimeType ?? text), ["image/png"]);
    return Buffer.from(content[0].data, "base64");
  }

  /** Makes the call that a reply names in `next`, with `more` added to its arguments. */
  follow({ next }, more = {}) {
    return this.call(next.tool, { ...next.arguments, ...more });
  }

  /**
   * Deploys on the suggested line if needed, then follows `next` until the agent's match ends. Returns the last reply.
   * @param {(agent: Agent, reply: object) => Promise<object[]> | object[]} decide The orders for each decision.
   */
  async playToTheEnd(decide = attackTheNearest, more = {}) {
    let reply = await this.call("wait_for_events", { timeout_s: 0 });
    while (reply.next.tool) {
      const decides = "orders" in reply.next.arguments;
      reply = await this.follow(reply, decides ? { orders: await decide(this, reply), ...more } : {});
    }
    return reply;
  }
}

/** Pairs a plain client with every agent's seat in a room of a program from `start` or `serve`. */
export async function seatAgents(program, room = 1) {
  const agents = [];
  for (const { pairing_code: code } of program.ready.rooms[room - 1].seats) {
    if (code) agents.push(await Agent.pair(plainClient(program.url), code));
  }
  return agents;
}

/**
 * Pairs a plain client with the first room's code for that role. A co-commander joins the first human.
 * @param {"observer" | "dev" | "co_commander"} role
 */
export function attach(program, role, name) {
  const [room] = program.ready.rooms;
  const code = room[`${role}_code`] ?? room.seats.find(({ kind }) => kind === "human").co_commander_code;
  return Agent.pair(plainClient(program.url), code, name);
}

/** Like `seatAgents`, and also deploys each army on its suggested line. */
export async function deployAgents(program, room = 1) {
  const agents = await seatAgents(program, room);
  for (const agent of agents) await agent.call("deploy_army");
  return agents;
}

/** Orders that send each free regiment at the nearest enemy in sight, or else at the centre. */
export async function attackTheNearest(agent) {
  const state = await agent.call("get_battle_state");
  return state.my_army.regiments
    .filter(({ activity }) => !["destroyed", "fleeing", "fighting"].includes(activity))
    .filter(({ order, nearest_enemy: enemy }) => !order || (enemy && order.kind !== "attack"))
    .map(({ regiment_id, nearest_enemy: enemy }) =>
      enemy
        ? { regiment_id, kind: "attack", target_regiment_id: enemy.regiment_id }
        : { regiment_id, kind: "move", x: 0, y: 0, engage: true },
    );
}
