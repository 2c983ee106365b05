// Twin matches, played by the real rules, differ only in what one army cannot see. Every reply to that army must be
// the same in both, byte for byte, apart from its random token and the wall clock's countdown.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { Agent, seatAgents } from "../support/agent.js";
import { send, stateless } from "../support/http.js";
import { mapFile, offscreen, serve } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";
import { colours, World } from "./fog_world.js";

const fewestTwins = Number(process.env.FOG_TWINS ?? 8);
const turns = 10;
const matchSeed = 918273645;

/** Asks about every regiment that exists, and about some that do not. */
async function probe(watcher, world) {
  const ids = [...world.cast.map(({ id }) => id), ...colours.map((colour) => `${colour}-14`)];
  const others = ids.filter((id) => !id.startsWith(colours[world.watcher]));
  const [{ id: regiment_id }] = world.withRole("prober");
  for (const tool of ["connect_to_match", "get_match_status", "get_my_army", "get_battle_state", "get_overview"]) {
    await watcher.attempt(tool);
  }
  for (const tool of ["list_rooms", "get_hexwar_state"]) await watcher.attempt(tool);
  await watcher.attempt("submit_hexwar_action", { action: "rally" });
  await watcher.attempt("get_visible_events", { include_noisy: true, new_only: true });
  for (const id of ids) await watcher.attempt("get_unit_details", { regiment_id: id });

  await probeAsACoach(watcher, world, ids);

  const orders = others.flatMap((id) => [
    { regiment_id, kind: "attack", target_regiment_id: id, side: "rear" },
    { regiment_id, kind: "cast", spell: "terror", target_regiment_id: id, queue: true, wait_until: "target_near" },
    { regiment_id: id, kind: "hold" },
  ]);
  for (const { id } of world.withRole("lurker")) {
    orders.push({ regiment_id, kind: "hold", wait_until: "target_engaged", watch_regiment_id: id });
  }
  await watcher.attempt("issue_orders", { orders });
  // A route or an arrival time must not bend round the regiments in the woods.
  for (const [x, y] of [[30, -11], [50, -11], [70, 20], [0, 45]]) {
    await watcher.attempt("issue_order", { regiment_ids: [regiment_id], kind: "move", ...world.turned(x, y) });
  }
  await watcher.attempt("wait_for_events", { timeout_s: 0, detail: "full" });
  await watcher.attempt("issue_order", { regiment_id, kind: "attack", target_regiment_id: others.at(-4) });
}

async function probeAsACoach(watcher, world, ids) {
  const api = (method, args) => watcher.attempt("call_api", { method, args });
  for (const owner of ["me", "enemy", "all"]) await watcher.attempt("list_units", { owner });
  await watcher.attempt("list_units", { types: ["mage", "knights"], limit: 1 });
  await watcher.attempt("search_api");
  await watcher.attempt("show_toast", { text: "Steady", seconds: 120 });
  await watcher.attempt("ask_player", { question: "Now?", options: ["Yes", "No"] });
  await watcher.attempt("run_script", { code: "return list_units()" });
  const from = world.turned(50, -42);
  for (const [x, y] of [[30, -11], [50, -11], [0, 45]]) {
    const to = world.turned(x, y);
    const ends = { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y };
    for (const [method, args] of [["at", to], ["line_of_sight", ends], ["route", ends]]) {
      await watcher.api(`terrain.${method}`, args);
    }
  }
  for (const regiment_id of ids) {
    await watcher.attempt("say", { regiment_id, text: "Here!", seconds: 120 });
    await api("terrain.route", { regiment_id, to_x: 0, to_y: 0 });
    await api("terrain.line_of_sight", { from_x: 0, from_y: 0, target_regiment_id: regiment_id });
  }
}

function watcherOrders(world, turn, state) {
  const idsOf = (role) => world.withRole(role).map(({ id }) => id);
  const hold = (regiment_id) => ({ regiment_id, kind: "hold" });
  const attack = (regiment_id, target_regiment_id) => ({ regiment_id, kind: "attack", target_regiment_id });
  const orders = idsOf("prober").map(hold);
  // An attack must not go on tracking a target that has left the army's sight.
  if (turn === 1) orders.push(attack(idsOf("hunter")[0], idsOf("scout")[0]));
  // Nor may a condition see the scout fight or die out of sight.
  const wait = { ...hold(idsOf("lookout")[0]), wait_until: "target_engaged", watch_regiment_id: idsOf("scout")[0] };
  if (turn === 2) orders.push(wait);
  const foe = state.enemies.flatMap(({ regiments }) => regiments).find((r) => r.regiment_id === idsOf("foe")[0]);
  const foeStands = foe && foe.activity !== "fleeing";
  for (const id of idsOf("fighter")) orders.push(foeStands ? attack(id, foe.regiment_id) : hold(id));
  return orders;
}

async function deploy(world, agents) {
  const watcher = agents[world.watcher];
  for (const seat of world.enemies) await agents[seat].attempt("deploy_army", { placements: world.placementsOf(seat) });
  await probe(watcher, world);
  for (const { id } of world.cast) await watcher.attempt("deploy_unit", { regiment_id: id, ...world.turned(0, 45) });
  const placements = world.withRole("reserve").map(({ id }) => ({ regiment_id: id, ...world.turned(30, -70) }));
  await watcher.call("deploy_army", { placements });
}

/** Returns the watcher's replies and the dead regiments for each turn, for as long as the two halves stay apart. */
async function play(t, world, takesPictures) {
  const flags = { seats: Array(world.seats).fill("agent"), map: mapFile(world.map), seed: matchSeed };
  const options = takesPictures ? { env: offscreen } : {};
  const program = await serve(t, { ...flags, ...turnByTurn, "turn-seconds": 15 }, options);
  const agents = await seatAgents(program);
  const watcher = agents[world.watcher];
  // The test reads each army's state itself, outside the watcher's recorded replies.
  const onlookers = agents.map(({ client, token }) => new Agent(client, token));
  const [{ id: sentry }] = world.withRole("sentry");
  const record = [];

  await deploy(world, agents);
  for (let turn = 1; turn <= turns; ++turn) {
    const states = await Promise.all(onlookers.map((agent) => agent.call("get_battle_state")));
    if (!world.isDivided(turn, states)) break;
    for (const seat of world.enemies) {
      await agents[seat].call("issue_orders", { orders: world.ordersOf(seat, turn, states[seat]) });
    }
    await probe(watcher, world);
    // Pictures are slow to make, so only the first twins take them.
    if (takesPictures && turn % 3 === 0) {
      const text = createHash("sha256").update(await watcher.picture({ scale: 0.5 })).digest("hex");
      watcher.replies.push({ tool: "take_screenshot", text, isError: false });
    }
    const regiments = states.flatMap((state) => state.my_army.regiments);
    record.push({
      replies: watcher.replies.splice(0).map(({ text, ...rest }) => ({ ...rest, text: masked(text, watcher) })),
      regiments,
      dead: regiments.filter(({ activity }) => activity === "destroyed").map(({ regiment_id }) => regiment_id),
    });

    await agents[world.opposite].attempt("issue_order", { regiment_id: sentry, kind: "hold" });
    const orders = watcherOrders(world, turn, states[world.watcher]);
    const watcherCall = { turn, orders, detail: turn % 2 === 0 ? "brief" : "summary" };
    await Promise.all(agents.map((agent) => agent.call("end_turn", agent === watcher ? watcherCall : { turn })));
  }
  return record;
}

function masked(text, agent) {
  return text.replaceAll(agent.token, "TOKEN").replace(/"(turn|deployment)_left_s":\d+/, "COUNTDOWN");
}

test("a change to what an army cannot see changes no reply to that army", async (t) => {
  const compared = [];
  /** The roles of regiments that were dead in one twin and alive in the other. */
  const hiddenDeaths = new Set();
  const hasSeenEnough = () => hiddenDeaths.has("raider") && hiddenDeaths.has("scout");

  let seed = 0;
  while (++seed <= fewestTwins || !hasSeenEnough()) {
    assert.ok(seed <= fewestTwins + 40, `Too few hidden regiments die for this to prove much: ${[...hiddenDeaths]}`);
    await t.test(`seed ${seed}`, async (t) => {
      const worlds = [1000, 2000].map((base) => new World(seed, base + seed));
      const records = await Promise.all(worlds.map((world) => play(t, world, seed <= 2)));
      assert.ok(records.every(({ length }) => length > 0));
      for (let turn = 0; records.every(({ length }) => turn < length); ++turn) {
        const [one, other] = records.map((record) => record[turn]);
        assert.notDeepEqual(one.regiments, other.regiments);
        for (const [index, reply] of one.replies.entries()) assert.deepEqual(other.replies[index], reply);
        compared.push(...one.replies);
        for (const { id, role } of worlds[0].cast) {
          if (one.dead.includes(id) !== other.dead.includes(id)) hiddenDeaths.add(role);
        }
      }
    });
  }

  t.diagnostic(`${compared.length} replies compared in ${seed - 1} twins`);
  const { tools } = (await send((await serve(t)).url, stateless("tools/list"))).json.result;
  assert.deepEqual(new Set(compared.map(({ tool }) => tool)), new Set(tools.map(({ name }) => name)));
  const everything = compared.map(({ text }) => text).join("\n");
  const situation = ["opponents", "melee", "threats", "shot_by", "morale_lost_to", "strength", "known_strength"];
  const plans = ["queued", "watch_regiment_id", "regiment_ids", "side"];
  const quoted = ["clash", "target_lost", "changed", ...situation, ...plans].map((word) => `"${word}"`);
  for (const expected of ["unknown_regiment", "wrong_phase", "seen_at_s", "shot by", ...quoted]) {
    assert.ok(everything.includes(expected), `No reply had ${expected}`);
  }
  assert.ok(!everything.includes(String(matchSeed)), "A reply gave the seed away");
});

test("a regiment never seen is refused exactly as one that does not exist", async (t) => {
  const [red] = await seatAgents(await serve(t, turnByTurn));
  await red.call("deploy_army");
  const refusalsOf = (id) =>
    Promise.all([
      red.refusal("get_unit_details", { regiment_id: id }),
      red.refusal("issue_order", { regiment_id: id, kind: "hold" }),
      red.refusal("issue_order", { regiment_id: "red-1", kind: "attack", target_regiment_id: id }),
      red.refusal("issue_order", { regiment_id: "red-8", kind: "cast", spell: "mend", target_regiment_id: id }),
      red.refusal("issue_order", { regiment_ids: ["red-1", id], kind: "hold" }),
      ...["target_regiment_id", "watch_regiment_id"].map((name) =>
        red.refusal("issue_order", { regiment_id: "red-1", kind: "hold", wait_until: "target_near", [name]: id }),
      ),
    ]);
  const hidden = await refusalsOf("blue-1");
  assert.deepEqual(new Set(hidden.map(({ error }) => error)), new Set(["unknown_regiment"]));
  for (const id of ["blue-9", "gold-1", "dragon"]) assert.deepEqual(await refusalsOf(id), hidden);
});
