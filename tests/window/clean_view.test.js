// The clean view: what it shows, and what is never on air in it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { modelsFile } from "../support/models/runs.js";
import { modelServer } from "../support/models/server.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { play, scenario } from "./skirmish.js";

const inSight = () => scenario([[["spearmen", 0, -20, 90]], [["archers", 0, 10, -90]]]);
const sendPlan = (agent, plan) => agent.call("wait_for_events", { plan, timeout_s: 0 });

async function stillPicture(desktop) {
  await desktop.expect("clean_view.hint", "");
  await desktop.settle();
  return desktop.pixels();
}

test("while agents pair, two programs with their own ports and codes show the same picture", async (t) => {
  const desktops = [await play(t, "agent,agent", inSight()), await play(t, "agent,agent", inSight())];
  assert.ok(!(await desktops[0].pixels()).equals(await desktops[1].pixels()));
  for (const desktop of desktops) {
    await desktop.press("F10");
    await desktop.expect("clean_view.hint", /Esc to leave/);
    await desktop.press("ctrl+i", "ctrl+l", "y");
  }
  assert.ok((await stillPicture(desktops[0])).equals(await stillPicture(desktops[1])));

  const [desktop] = desktops;
  assert.match(desktop.facts.on_air, /^Waiting for the players$/m);
  await desktop.press("Escape");
  assert.ok("pairing" in desktop.frame.widgets && "address" in desktop.frame.widgets);
});

test("the clean view fills the screen, and leaves a window that F11 has made full as it was", async (t) => {
  const desktop = await play(t, "human,bot:idle", inSight(), { managed: true });
  const pressUntil = async (key, isFull, isClean) => {
    await desktop.xdotool("key", key);
    await desktop.until(({ facts, widgets }) => facts.full_screen === isFull && "top_bar" in widgets !== isClean);
  };
  await pressUntil("F10", 1, true);
  await pressUntil("Escape", 0, false);
  await pressUntil("F11", 1, false);
  await pressUntil("F10", 1, true);
  await pressUntil("F10", 1, false);
});

test("a secret is masked in a name, a plan, a reason, a chat line, a toast, a bubble and a drawing", async (t) => {
  const desktop = await play(t, "agent,bot:idle", inSight());
  const { url, dataDir } = desktop.program;
  const [, port] = url.match(/:(\d+)/);
  const red = await AttachedAgent.join(desktop.program, 1, "me@10.1.2.3");
  const dev = await AttachedAgent.join(desktop.program, "dev", "Commentator");
  await desktop.expect("turn", 1);
  await desktop.press("F10");

  await sendPlan(red, `Plan ${url} ${red.token}`);
  await red.call("issue_order", { regiment_id: "red-1", kind: "move", x: 20, y: 0, reason: `Reason ${dataDir}` });
  await dev.api("chat.send", { text: `Chat on port ${port}` });
  for (const words of [/Plan \*\*\* \*\*\*/, /Reason \*\*\*/, /Commentator \(dev\) says: Chat on port \*\*\*/])
    await desktop.expect("on_air", words);
  const before = desktop.facts.on_air;
  await dev.showEverything("Mine sk-abc123", "red-1");
  const after = await desktop.expect("on_air", /^Commentator: Mine \*\*\*$/m);
  await desktop.expect("on_air", /^red-1 · Commentator$/m);
  for (const secret of ["10.1.2.3", "127.0.0.1", port, dataDir, "sk-", red.token])
    assert.ok(!(before + after + desktop.facts.on_air).includes(secret), secret);
});

test("the question about a model's budget waits behind the clean view, with only a hint of it", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const mine = { api: server.api, url: server.url, model: server.model, price: { input: 150, output: 150 } };
  const flags = ["--models", modelsFile({ format: 1, models: { mine } })];
  const args = ["play", "--seats", "model:mine,agent", "--clock", "lockstep", "--speed", "max", ...flags];
  const desktop = await Desktop.open(t, args, { env: emptyEnvironment });
  await desktop.press("F10");
  const blue = await AttachedAgent.join(desktop.program, 2);
  blue.playToTheEnd(() => []).catch(() => {});
  await desktop.expect("clean_view.hint", /message is waiting/);
  assert.equal(desktop.facts.interruption, undefined);
  assert.match(desktop.facts.on_air, /the field is quiet/);
  await desktop.press("Escape");
  await desktop.expect("interruption", /The match is paused/);
});

test("a human's clean view keeps the fog and the enemy's plan, and a hot seat keeps its curtain", async (t) => {
  const map = scenario([[["knights", 0, -60, 90]], [["knights", 70, 70, -90]], [["archers", 0, -30, -90]]]);
  const desktop = await play(t, "human,human,agent", map);
  const enemy = await AttachedAgent.join(desktop.program, 3);
  await desktop.expect("turn", 1);
  await sendPlan(enemy, "An ambush");
  await enemy.call("issue_order", { regiment_id: "gold-1", kind: "move", x: 30, y: -30, reason: "An ambush" });
  await desktop.press("F10");
  assert.deepEqual(Object.keys(desktop.frame.widgets), ["curtain", "lift_curtain"]);

  await desktop.press("Return");
  const { widgets, facts } = await desktop.until((frame) => "banner.gold-1" in frame.widgets);
  assert.ok(!("banner.blue-1" in widgets) && !("top_bar" in widgets));
  assert.doesNotMatch(facts.on_air, /ambush/);
  assert.equal(facts.shot, "");
  await desktop.press("ctrl+Return");
  await desktop.until((frame) => "lift_curtain" in frame.widgets && !("banner.red-1" in frame.widgets));
});

test("HexWar's clean view has a card for each of four agents, side by side", async (t) => {
  const desktop = await Desktop.open(t, ["play", "--game", "hexwar", "--seats", "agent,agent,agent,agent"]);
  const agents = [];
  for (const seat of [1, 2, 3, 4]) agents.push(await AttachedAgent.join(desktop.program, seat));
  await desktop.expect("phase", "battle");
  for (const agent of agents) await sendPlan(agent, "Take the middle and hold it. ".repeat(10));
  await desktop.press("F10");
  const { widgets } = await desktop.until((frame) => "stream_card.3" in frame.widgets);
  const cards = [0, 1, 2, 3].map((index) => widgets[`stream_card.${index}`]);
  assert.ok(cards.every(([left, top], index) => top > 540 && left > (cards[index - 1]?.[2] ?? 0)));
  assert.ok(cards[3][2] < 1280);
});
