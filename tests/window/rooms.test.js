import assert from "node:assert/strict";
import { test } from "node:test";

import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";

test("rooms of both games are listed, entered, started and closed by mouse", async (t) => {
  const desktop = await Desktop.open(t, ["play", "--add-room", "hexwar=agent,bot:idle", "--clock", "lockstep"]);
  const agent = await AttachedAgent.join(desktop.program, 1, "ada", 2);
  await desktop.click("rooms");
  await desktop.expect("room-1", "Battle, human, tactician bot, Waiting for you, ");
  await desktop.expect("room-2", "HexWar, ada, idle bot, Playing, Tick 1");
  await agent.call("submit_hexwar_action", { action: "expand", target_q: 2, target_r: 0 });
  await desktop.expect("room-2", /Tick 2$/);
  await desktop.click("room.1");
  assert.deepEqual([desktop.facts.view, desktop.facts["hex.2,0"]], ["all", "red, power 1"]);

  // A user who spectates one room still has fog in the room where they play.
  for (const widget of ["view.blue", "rooms", "room.0"]) await desktop.click(widget);
  assert.deepEqual([desktop.facts.view, desktop.facts["blue-1.x"]], ["red", undefined]);

  for (const widget of ["rooms", "rooms.new", "game.hexwar", "seats.3", "seat.1.bot"]) await desktop.click(widget);
  await desktop.click("start");
  await desktop.expect("hex.0,-4", "gold, power 2");
  assert.equal(desktop.facts.room, "room-3");
  for (const widget of ["rooms", "room-3.close"]) await desktop.click(widget);
  assert.deepEqual([desktop.facts.rooms, desktop.facts.room], [2, "room-1"]);

  for (const widget of ["room-2.close", "rooms.keep"]) await desktop.click(widget);
  await agent.call("get_match_status");
  for (const widget of ["room-2.close", "rooms.confirm"]) await desktop.click(widget);
  assert.equal(desktop.facts.rooms, 1);
  await agent.refusal("get_match_status");
});

test("the keyboard does the same, a hot seat's curtain falls on leaving, and the last room stays", async (t) => {
  const desktop = await Desktop.open(t, ["play", "--seats", "human,human", "--add-room", "hexwar=bot,bot"]);
  await desktop.press("Return");
  await desktop.expect("view", "red");
  await desktop.press("ctrl+l", "Down", "Return");
  await desktop.expect("game", "hexwar");
  await desktop.press("ctrl+o");
  await desktop.expect("replays", 2);
  const battle = /^HexWar/.test(desktop.facts["replay.0"]) ? "End" : "Home";
  await desktop.press(battle, "Return");
  await desktop.expect("browser.refusal", /still running, with a human seated/);

  await desktop.press("ctrl+l", "Up", "Return");
  assert.deepEqual(Object.keys(desktop.frame.widgets), ["curtain", "lift_curtain"]);
  await desktop.press("ctrl+l", "x", "x", "Escape");
  assert.equal(desktop.facts.rooms, 2);
  await desktop.press("x", "Return");
  assert.deepEqual([desktop.facts.rooms, desktop.facts.room], [1, "room-2"]);
  await desktop.press("x");
  await desktop.expect("rooms.refusal", "The last room cannot be closed.");
  await desktop.press("n");
  assert.deepEqual([desktop.facts.room, desktop.facts.phase], ["room-3", "waiting_for_players"]);
});

test("a battle that is entered late has its curves from the start", async (t) => {
  const args = ["play", "--game", "hexwar", "--add-room", "battle=bot:idle,bot:idle", "--speed", "8"];
  const desktop = await Desktop.open(t, args);
  await desktop.click("rooms");
  await desktop.expect("room-2", /Playing, (00:[1-5]|0[1-9]:)/);
  await desktop.click("room.1");
  await desktop.expect("curves_from", 0);
});
