import assert from "node:assert/strict";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { Agent, attackTheNearest } from "../support/agent.js";
import { openSession, plainClient, postText, send, toolCall } from "../support/http.js";
import { flood } from "../support/large_battles.js";
import { Random } from "../support/random.js";

/** Plays match after match at one seat, and misbehaves between moves. Its valid calls must always be answered. */
export class MisbehavingClient {
  /** The unique reason of each order that the server acknowledged. @type {string[]} */
  acknowledged = [];
  /** @type {string[]} */
  misbehaviours = [];
  #stopped = false;
  #ordersGiven = 0;

  constructor(url, code, number) {
    Object.assign(this, { url, code, number, random: new Random(number) });
  }

  stop() {
    this.#stopped = true;
  }

  async play() {
    this.agent = await Agent.pair(plainClient(this.url), this.code, `client ${this.number}`);
    this.token = this.agent.token;
    const misbehaviours = Object.entries(this.#misbehaviours());
    while (!this.#stopped) {
      await this.#move();
      this.agent.replies.length = 0;
      if (this.random.fraction() > 0.25) continue;
      const [name, misbehave] = this.random.pick(misbehaviours);
      this.misbehaviours.push(name);
      await misbehave();
    }
  }

  async #move() {
    const { phase, status } = await this.agent.call("wait_for_events", { timeout_s: 1 });
    await sleep(200);
    if (status !== "your_turn") return;
    if (phase === "deployment") return void (await this.agent.attempt("deploy_army"));
    const orders = (await attackTheNearest(this.agent)).slice(0, 4);
    for (const order of orders) order.reason = `order ${this.number}.${++this.#ordersGiven}`;
    if (orders.length === 0) return;
    const { results = [] } = JSON.parse((await this.agent.attempt("issue_orders", { orders })).text);
    this.acknowledged.push(...orders.filter((_, at) => results[at] && !results[at].error).map(({ reason }) => reason));
  }

  /** Opens a new connection, writes to it, reads nothing, and drops it after a while. */
  #abandon(bytes, milliseconds) {
    const { hostname, port } = new URL(this.url);
    const socket = net.connect(Number(port), hostname).on("error", () => {});
    socket.write(bytes);
    setTimeout(() => socket.destroy(), milliseconds);
  }

  #misbehaviours() {
    const { url, agent } = this;
    const call = (name, args) => toolCall(name, { agent_token: this.token, ...args });
    const post = (body) => send(url, { body, agent: false });
    const refuses = (status, body) => async () => assert.equal((await post(body)).status, status);
    const wrongCode = { pairing_code: "WH-AAAA-AAAA-AAAA-AAAA" };
    return {
      reconnect: async () => {
        agent.client = plainClient(url, await openSession(url));
        await agent.call("connect_to_match");
      },
      stall: () => this.#abandon(postText(call("get_battle_state")).slice(0, -20), 8000),
      "hang up": () => this.#abandon(postText(call("wait_for_events", { timeout_s: 25 })), 50),
      "never read": () => this.#abandon(postText(Array(32).fill(call("get_battle_state"))), 3000),
      "fall silent": () => sleep(6000),
      flood: () => Promise.all(Array.from({ length: 50 }, () => post(call("get_battle_state")))),
      "costly orders and chat": () => flood(agent, this.random, agent.connection.seat, 8),
      "broken HTTP": () => this.#abandon(`POST /mcp HTTP/1.1\r\nHost: ${"x".repeat(100_000)}`, 500),
      "huge body": () => this.#abandon(postText(" ".repeat(3_000_000)), 500),
      "deep JSON": refuses(400, "[".repeat(100_000)),
      "bad UTF-8": refuses(400, Buffer.from('{"a":"\xff\xfe"}', "latin1")),
      "1e999": refuses(400, '{"jsonrpc":"2.0","id":1e999,"method":"ping"}'),
      "bad order": () => agent.refusal("issue_order", { regiment_id: "\u001b[2J", kind: "fly", x: "far" }),
      "wrong code": () => new Agent(agent.client).refusal("connect_to_match", wrongCode),
    };
  }
}
