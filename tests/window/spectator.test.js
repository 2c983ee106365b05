import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent, seatAgents } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { eventually, mapFile } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { play, scenario } from "./skirmish.js";

const feedOf = ({ facts }) =>
  Object.entries(facts)
    .filter(([name]) => name.startsWith("feed."))
    .join("\n");
const advance = { regiment_id: "red-1", kind: "move", x: 20, y: -30, reason: "towards the ford" };

async function watch(t, seats = "agent,bot:idle") {
  const desktop = await play(t, seats, mapFile(riverbank));
  const code = await desktop.expect("pairing_code", /^WH-/);
  const [agent] = await seatAgents(desktop.program);
  await desktop.expect("turn", 1);
  return { desktop, agent, code };
}

test("the feed has an agent's orders, reasons and refusals, and a click goes to the spot", async (t) => {
  const { desktop, agent } = await watch(t);
  await agent.call("issue_orders", {
    orders: [
      { ...advance, regiment_id: "red-2" },
      { regiment_id: "red-9", kind: "hold" },
    ],
  });
  
  const frame = await desktop.until((shown) => /towards the ford/.test(feedOf(shown)) && /Refused/.test(feedOf(shown)));
  assert.match(feedOf(frame), /Refused: .*your own regiments/);
  assert.match(feedOf(frame), / ordered the light cavalry to move east“towards the ford”/);

  const [entry] = Object.entries(frame.facts).find(([, text]) => /towards the ford/.test(text));
  const offCentre = async () => Math.abs((await desktop.pixelOf({ x: -30, y: -30 }))[0] - 620);
  assert.ok((await offCentre()) > 25);
  await desktop.click(entry);
  assert.ok((await offCentre()) < 3, "red-2 is midway between the columns of panels");
  await desktop.click("army.red");
  await desktop.expect("seat.about", /^2 calls, 1 refused/);
});

test("each army's view, the feed and the agents' panels follow the chosen view", async (t) => {
  const { desktop, agent } = await watch(t);
  await agent.call("issue_order", advance);
  await desktop.until((frame) => "banner.blue-2" in frame.widgets && /towards the ford/.test(feedOf(frame)));
  await desktop.click("view.red");
  assert.ok(!("banner.blue-2" in desktop.frame.widgets) && "activity.red" in desktop.facts);
  await desktop.click("view.blue");
  assert.ok("banner.blue-2" in desktop.frame.widgets && !("activity.red" in desktop.facts));
  assert.doesNotMatch(feedOf(desktop.frame), /ford|move/);
  const { draw_calls: inOnePane } = desktop.facts;
  await desktop.click("view.split");
  assert.ok(desktop.facts.draw_calls > inOnePane * 1.5);
});

test("a rear charge makes a headline and moves the chances, and the field shows who wavers and why", async (t) => {
  const armies = [[["great_weapons", 0, -12, 90]], [["spearmen", 0, 0, 90]]];
  const desktop = await play(t, "agent,agent", scenario(armies));
  const agents = await seatAgents(desktop.program);
  await desktop.expect("chances", "CHANCE OF WINNING");
  const before = desktop.facts["chance.red"];
  await desktop.lookAt({ x: 0, y: 0 }, 6);
  await agents[0].call("issue_order", { regiment_id: "red-1", kind: "attack", target_regiment_id: "blue-1" });
  const playTurn = async (turn) => {
    await Promise.all(agents.map((agent) => agent.call("end_turn", { turn })));
    await desktop.expect("turn", turn + 1);
  };
  await playTurn(1);
  await desktop.expect("headline", /^First blood: .* great weapons hit the spearmen in the rear$/);
  for (let turn = 2; !("wavering.blue-1" in desktop.facts); ++turn) await playTurn(turn);
  const { facts } = desktop;
  assert.equal(facts["wavering.blue-1"], "hit in the rear");
  assert.ok(facts["melee.red-1"] > 0.7 && facts["chance.red"] > before);

  await desktop.click("view.red");
  assert.equal(desktop.facts.chances, "ESTIMATED CHANCE OF WINNING");
  assert.ok("melee.red-1" in desktop.facts && !("wavering.blue-1" in desktop.facts), "an enemy's ledger is hidden");
});

test("the director goes to the fighting, and gives the camera back when the user moves it", async (t) => {
  const desktop = await play(t, "agent,agent", scenario([[["knights", 50, 47, 90]], [["knights", 50, 52, -90]]]));
  const agents = await seatAgents(desktop.program);
  await Promise.all(agents.map((agent) => agent.call("end_turn", { turn: 1 })));
  await desktop.expect("red-1.activity", "fighting");
  await desktop.click("director");
  await eventually(async () => Math.abs((await desktop.pixelOf({ x: 50, y: 50 }))[0] - 640) < 20);
  await desktop.press("Home");
  await desktop.settle();
  assert.ok((await desktop.pixelOf({ x: 50, y: 50 }))[0] > 800);
});

test("the inspector shows the exact reply, with the token and the code blanked in any spelling", async (t) => {
  const { desktop, agent, code } = await watch(t);
  const respelt = agent.token.toUpperCase().replace("_", " - ");
  const { text } = await agent.attempt("wait_for_events", { agent_token: respelt, timeout_s: 0 });
  assert.ok(text.includes(agent.token));
  await desktop.click("army.red");
  await desktop.expect("call.reply", text.replaceAll(agent.token, "***"));
  assert.equal(desktop.facts["call.arguments"], '{"agent_token":"***","timeout_s":0}');
  await desktop.click("call.1");
  assert.match(desktop.facts["call.arguments"], /"pairing_code":"\*\*\*"/);
  assert.ok(![code, agent.token].some((secret) => JSON.stringify(desktop.facts).includes(secret)));
});

test("a seated human reads an enemy agent's calls and reasons only in playtest mode, which is recorded", async (t) => {
  const { desktop, agent } = await watch(t, "agent,human");
  await agent.call("issue_order", advance);
  await desktop.click("army.red");
  assert.doesNotMatch(JSON.stringify(desktop.frame), /towards the ford|issue_order|take_over|directive|activity\.red/);
  for (const widget of ["close", "settings", "playtest", "close", "view.all"]) await desktop.click(widget);
  assert.match(feedOf(desktop.frame), /towards the ford/);
  assert.equal((await agent.call("get_match_status")).playtest, true);
});

test("the host directs an agent, takes its seat over and hands it back", async (t) => {
  const { desktop, agent } = await watch(t);
  await desktop.click("army.red");
  await desktop.press(..."hold".split(""), "x", "BackSpace", "Return");
  const { events } = await agent.call("wait_for_events");
  assert.equal(events.find(({ kind }) => kind === "directive").text, "The host tells red: hold");

  await desktop.click("take_over");
  await desktop.press("Tab", "r");
  await desktop.expect("red-1.order", /^retreat/);
  assert.equal((await agent.refusal("issue_order", advance)).error, "forbidden");
  assert.equal((await agent.refusal("end_turn", { turn: 1 })).error, "forbidden");
  const waiting = agent.call("wait_for_events", { timeout_s: 25 });
  await desktop.click("end_turn");
  await desktop.expect("turn", 2);
  for (const widget of ["army.red", "hand_back"]) await desktop.click(widget);

  let reply = await waiting;
  while (reply.status === "waiting") reply = await agent.follow(reply);
  assert.deepEqual([reply.status, reply.next.tool, reply.turn], ["your_turn", "end_turn", 2]);
  await agent.call("issue_order", advance);
  await desktop.expect("red-1.order", "move to (20, -30)");
});

test("a click is not lost, however soon it follows the Enter that empties a text field", async (t) => {
  const { desktop } = await watch(t);
  await desktop.click("army.red");
  const button = await desktop.pixelOf("take_over");
  await desktop.press("x");
  await desktop.send(2, "mousemove", ...button, "key", "--delay", 0, "Return", "mousedown", 1, "mouseup", 1);
  await desktop.settle();
  assert.ok(!("take_over" in desktop.frame.widgets));
});

test("a new code in mid-match revokes the old token, and seats another agent", async (t) => {
  const { desktop, agent } = await watch(t);
  for (const widget of ["army.red", "new_code"]) await desktop.click(widget);
  await agent.call("get_match_status");
  await desktop.click("new_code");
  assert.equal((await agent.refusal("get_match_status")).error, "not_connected");
  const relief = await Agent.pair(plainClient(desktop.program.url), desktop.facts.pairing_code);
  await relief.call("end_turn", { turn: 1 });
  await desktop.expect("turn", 2);
});
