// ./run flood [SECONDS]: times the orders of a quiet room, while four agents flood two other rooms with costly orders
// and chat. Every room has a map at the stated limits. It fails if the quiet room is slow, or if any tick is late.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";

import { Agent, seatAgents } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { flood, mapAtTheLimits } from "../support/large_battles.js";
import { mapFile, Process, Program } from "../support/program.js";
import { Random } from "../support/random.js";

const maxP99Ms = 20;
/** Just within the order limit, so that every order is planned and given. */
const orderIntervalMs = 520;

/** Runs in a process of its own, so that its work does not delay the timed calls in Node. */
async function floodFor(seconds, url, ...tokens) {
  const end = Date.now() + seconds * 1000;
  let calls = 0;
  const floodAs = async (token, index) => {
    const [agent, random] = [new Agent(plainClient(url), token), new Random(index)];
    while (Date.now() < end) {
      await flood(agent, random, (index % 2) + 1, 100);
      calls += agent.replies.splice(0).length;
    }
  };
  await Promise.all(tokens.map(floodAs));
  console.log(calls);
}

async function timeOrders(agent, seat, seconds) {
  const random = new Random(seat);
  const times = [];
  await sleep((seat * orderIntervalMs) / 2);
  for (let number = 0; number < (seconds * 1000) / orderIntervalMs; number++) {
    const regiment_id = `${seat === 1 ? "red" : "blue"}-${(number % 100) + 1}`;
    const goal = { x: random.fraction() * 120 - 60, y: (seat === 1 ? 1 : -1) * random.fraction() * 50 };
    const start = performance.now();
    const { isError } = await agent.attempt("issue_order", { regiment_id, kind: "move", ...goal });
    if (!isError) times.push(performance.now() - start);
    await sleep(orderIntervalMs);
  }
  return times;
}

async function measure(seconds) {
  assert.ok(seconds >= 5 && seconds <= 500, "Usage: ./run flood [SECONDS], from 5 to 500");
  const flags = "--rooms 3 --seats agent,agent --port 0 --json".split(" ");
  const program = new Program(["serve", ...flags, "--map", mapFile(mapAtTheLimits())]);
  const ready = await program.line("ready");
  Object.assign(program, { ready, url: ready.url });
  const [quiet, ...flooded] = await Promise.all([1, 2, 3].map((room) => seatAgents(program, room)));
  const tokens = flooded.flat().map(({ token }) => token);
  const flooder = new Process(process.execPath, [fileURLToPath(import.meta.url), seconds, ready.url, ...tokens]);
  const times = (await Promise.all(quiet.map((agent, at) => timeOrders(agent, at + 1, seconds)))).flat();
  const { code, stdout, stderr } = await flooder.ended();
  assert.equal(code, 0, stderr);

  const lateTicks = [];
  for (const room of ready.rooms) {
    const observer = await Agent.pair(plainClient(ready.url), room.observer_code);
    lateTicks.push((await observer.call("get_match_status")).timers.late_ticks);
  }
  await program.stop();
  times.sort((a, b) => a - b);
  const percentile = (share) => Number(times[Math.ceil(share * times.length) - 1].toFixed(1));
  const [medianMs, p99Ms, worstMs] = [0.5, 0.99, 1].map(percentile);
  console.log({ floodCalls: Number(stdout), quietOrders: times.length, medianMs, p99Ms, worstMs, lateTicks });
  assert.ok(p99Ms <= maxP99Ms, `The quiet room's orders took over ${maxP99Ms} ms at the 99th percentile`);
  assert.deepEqual(lateTicks, [0, 0, 0], "Ticks were late");
}

const [seconds = 60, ...target] = process.argv.slice(2);
await (target.length > 0 ? floodFor(Number(seconds), ...target) : measure(Number(seconds)));
process.exit(0);
