// What one player, or a host that stalls, must not be able to do to another player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { attach, seatAgents } from "../support/agent.js";
import { largeArmies } from "../support/large_battles.js";
import { eventually, mapFile, serve } from "../support/program.js";
import { battleOn, regiment, riverbank, turnByTurn } from "../support/scenarios.js";

const duel = { seats: "agent,agent" };
const river = (y) => ({ kind: "river", width: 4, points: [{ x: -90, y }, { x: 90, y }] });

test("each of 100 orders to ground that is cut off is refused with its cause, and uses up no order", async (t) => {
  const armies = [{ regiments: [regiment("spearmen", 0, -20)] }, { regiments: [regiment("archers", 0, 70)] }];
  const { red } = await battleOn(t, { terrain: [river(30), river(52)], armies });
  const orders = Array.from({ length: 100 }, (_, at) => ({ regiment_id: "red-1", kind: "move", x: at - 50, y: 52 }));
  const { results } = await red.call("issue_orders", { orders });
  assert.equal(results.filter(({ message }) => /cannot reach .* no ford/.test(message)).length, 100);
  assert.equal((await red.call("issue_order", { ...orders[50], y: 30 })).y < 30, true);
});

test("one call cannot have refused lines planned without end", async (t) => {
  const { red } = await battleOn(t, { terrain: [river(0)], armies: largeArmies(14, 40) });
  const regiment_ids = Array.from({ length: 14 }, (_, at) => `red-${at + 1}`);
  const orders = Array(4).fill({ regiment_ids, kind: "move", x: 0, y: 60 });
  const { results } = await red.call("issue_orders", { orders });
  assert.deepEqual(results.map(({ error }) => error), ["bad_argument", "bad_argument", "rate_limited", "rate_limited"]);
});

test("the time for which the host was stopped is not taken from the turn", async (t) => {
  const { program, red } = await battleOn(t, riverbank, { "turn-timeout": 6 });
  program.child.kill("SIGSTOP");
  await delay(6500);
  program.child.kill("SIGCONT");
  const orders = [{ regiment_id: "red-1", kind: "hold" }];
  const { results, events, turn } = await red.call("end_turn", { turn: 1, orders });
  assert.deepEqual([results[0].error, turn, events.filter(({ kind }) => kind === "timeout")], [undefined, 2, []]);
});

for (const detail of ["summary", "full", "brief"]) {
  test(`an enemy's chat delays no clash in a ${detail} reply, and all of it arrives, once and in order`, async (t) => {
    const armies = [{ regiments: [regiment("spearmen", 0, -10)] }, { regiments: [regiment("knights", 0, 12, -90)] }];
    const { program, red, blue } = await battleOn(t, { armies }, duel);
    // Each agent may send 8 messages at once.
    const talkers = [blue, await attach(program, "dev")];
    const texts = Array.from({ length: 16 }, (_, at) => `${at} ${"語".repeat(190)}`);
    for (const [at, text] of texts.entries()) await talkers[at % 2].api("chat.send", { text });
    const attack = { regiment_id: "blue-1", kind: "attack", target_regiment_id: "red-1" };
    const [first] = await Promise.all([
      red.call("end_turn", { turn: 1, detail }),
      blue.call("end_turn", { turn: 1, orders: [attack] }),
    ]);
    assert.ok(first.has_more && first.events.some(({ kind }) => kind === "clash"), JSON.stringify(first));
    assert.ok(Buffer.byteLength(red.replies.at(-1).text) < 8000);

    const events = [...first.events];
    for (let reply = first; reply.has_more; events.push(...reply.events)) {
      const { since_event_id, last_reply } = reply.next.arguments;
      const again = () => red.call("wait_for_events", { since_event_id, last_reply, detail, timeout_s: 0 });
      // The same call again means that its reply was lost.
      const lost = last_reply && (await again());
      reply = await again();
      if (lost) assert.deepEqual(reply.events, lost.events);
    }
    const heard = events.filter(({ kind }) => kind === "chat").map(({ text }) => text.split("says: ")[1]);
    assert.deepEqual(heard, texts);
  });

  test(`with 100 regiments a side, each flight and destruction is in its own turn's ${detail} reply`, async (t) => {
    const { red } = await battleOn(t, { armies: largeArmies(100, 16) }, { seats: "agent,bot:rush" });
    const matters = ({ kind }) => ["flee", "destroyed"].includes(kind);
    let [reply, logged, told] = [await red.call("wait_for_events"), 0, 0];
    while (reply.next.tool && reply.turn <= 14) {
      reply = await red.follow(reply, { detail });
      const text = red.replies.at(-1).text;
      assert.ok(text.length < 8000 || text.indexOf('"next":') < text.indexOf('"state":'));
      for (let page = { has_more: true }; page.has_more; logged = page.latest_event_id) {
        page = await red.call("get_visible_events", { since_event_id: logged });
        for (const { kind, regiment_id } of page.events.filter(matters)) {
          const names = new RegExp(`(^|; )${regiment_id} `);
          const isTold = reply.events.some((event) => event.kind === kind && names.test(event.text));
          assert.ok(isTold, `Turn ${reply.turn} lacks the ${kind} event of ${regiment_id}`);
          ++told;
        }
      }
      assert.ok(!reply.has_more, `Turn ${reply.turn} left events for later`);
    }
    assert.ok(told > 20, `Only ${told} fled or fell`);
  });
}

test("with --repeat, an agent that was thinking at the end hears the result, and its orders are void", async (t) => {
  const flags = { seats: "agent,agent,agent", repeat: true };
  const armies = [-60, 0, 60].map((x) => ({ regiments: [regiment("spearmen", x, 0)] }));
  const program = await serve(t, { map: mapFile({ armies }), ...turnByTurn, ...flags });
  const [red, blue, gold] = await seatAgents(program);
  const dev = await attach(program, "dev");
  await dev.api("match.end", { winner_seat: 2 });
  await eventually(async () => (await dev.call("get_match_status")).phase === "battle");

  const retreat = (regiment_id) => ({ regiment_id, kind: "retreat" });
  const late = await red.call("end_turn", { turn: 1, orders: [retreat("red-1")] });
  assert.deepEqual([late.status, late.result.winner_seats, late.results[0].error], ["finished", [2], "wrong_phase"]);
  assert.match(late.next.note, /Blue .* wins.* another match/);
  assert.match((await blue.refusal("issue_order", retreat("blue-1"))).message, /Nothing was done.* Blue .* wins/);
  const read = await gold.call("get_battle_state");
  assert.deepEqual([read.phase, read.result, read.previous_result], ["battle", undefined, late.result]);

  for (const agent of [red, blue]) {
    const { phase, turn, participants, seat } = await agent.call("get_match_status");
    assert.deepEqual([phase, turn, participants[seat - 1].status], ["battle", 1, "thinking"]);
    assert.ok(!(await agent.call("get_battle_state")).my_army.regiments[0].order);
  }
  await red.call("issue_order", retreat("red-1"));
});
