import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { eventually, mapFile, offscreen, run, serve, temporaryFolder } from "../support/program.js";
import { riverbank, turnByTurn } from "../support/scenarios.js";
import { Desktop } from "./desktop.js";
import { dropFile } from "./x11_events.js";
import { assertNear, play, scenario } from "./skirmish.js";

const duel = () => scenario([[["knights", 0, -30, 90]], [["archers", 0, 10, -90]]]);

/** The pixel at `share` of the way along the timeline, from 0 to 1. */
function along(desktop, share) {
  const [left, top, right, bottom] = desktop.frame.widgets["timeline.track"];
  return [left + (right - left) * share, (top + bottom) / 2].map(Math.round);
}

function replaysOf({ dataDir }) {
  const folder = join(dataDir, "replays");
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

/** An agent's two turns against idle bots, in a match that is then abandoned. */
async function twoTurns(t, map, seats) {
  const program = await serve(t, { seats, map, ...turnByTurn });
  const [agent] = await seatAgents(program);
  for (const turn of [1, 2]) await agent.call("end_turn", { turn });
  await program.stop();
  return replaysOf(program)[0];
}

test("the end screen's replay scrubs both ways, steps, shows any fog, and plays on with a human", async (t) => {
  // With a file in the folder's place nothing can be saved, and the replay comes from memory.
  const dataDir = temporaryFolder();
  writeFileSync(join(dataDir, "replays"), "");
  const desktop = await play(t, "bot:rush,bot:idle", duel(), { dataDir });
  await desktop.expect("phase", "finished");
  await desktop.expect("warning", /replay/);
  const end = desktop.facts.time;
  await desktop.click("watch_replay");
  await desktop.expect("source", "replay");
  await desktop.click("warning.ok");
  assert.ok(!("warning" in desktop.facts));
  await desktop.until(({ facts }) => facts.time > 0);
  await eventually(async () => (await desktop.click("to_end"), desktop.facts.time === end));
  await desktop.click("play_from_here");
  assert.ok(!("branch" in desktop.frame.widgets), "a match that is over cannot go on");

  await desktop.drag(along(desktop, 0.9), along(desktop, 0.1));
  assertNear(desktop.facts.time, end * 0.1, 0.2);
  const early = desktop.facts;
  await desktop.drag(along(desktop, 0.1), along(desktop, 0.8));
  assertNear(desktop.facts.time, end * 0.8, 0.2);
  assert.ok(desktop.facts["red-1.y"] > early["red-1.y"] + 10);
  await desktop.click(along(desktop, 0.1));
  assert.equal(desktop.facts["red-1.y"], early["red-1.y"]);
  await desktop.click("step_on");
  assertNear(desktop.facts.time, early.time + 0.1, 0.01);
  await desktop.press("j", "j");
  assertNear(desktop.facts.time, early.time - 0.1, 0.01);
  await desktop.click("view.blue");
  assert.ok(desktop.facts.view === "blue" && !("red-1.order" in desktop.facts) && "red-1.order" in early);

  const { time } = desktop.facts;
  for (const widget of ["play_from_here", "branch.1.human", "branch.realtime", "branch.start"])
    await desktop.click(widget);
  await desktop.expect("curves_from", 0);
  const { source, view, prompt } = desktop.facts;
  assert.deepEqual([source, view, desktop.facts.time, prompt], ["live", "red", time, "Paused. Press Space to resume"]);
  await desktop.press("Tab", "r");
  await desktop.expect("red-1.order", /^retreat/);
});

test("a spectator rewinds a live match, reads the replies of that time, and jumps to the present", async (t) => {
  const desktop = await play(t, "agent,bot:idle", mapFile(riverbank));
  const [agent] = await seatAgents(desktop.program);
  const { text } = await agent.attempt("get_battle_state");
  for (const turn of [1, 2]) await agent.call("end_turn", { turn });
  await desktop.expect("time", 20);
  await eventually(async () => (await desktop.click(along(desktop, 0.008)), desktop.facts.time < 6));
  assert.equal(desktop.facts.source, "rewound");

  await desktop.click("army.red");
  await desktop.press("End", "Up");
  assert.equal(desktop.facts["call.reply"], text);
  assert.ok(!["take_over", "new_code", "directive.send", "call.4"].some((name) => name in desktop.frame.widgets));
  await desktop.press("Escape");
  await agent.call("end_turn", { turn: 3 });
  await desktop.press("p");
  assert.match(desktop.facts["branch.remarks"], /This ends it/);
  await desktop.press("Escape");
  await desktop.click("go_live");
  assert.deepEqual([desktop.facts.source, desktop.facts.time], ["live", 30]);
});

test("a seated human opens past matches from the browser or by a drop, but not the running one", async (t) => {
  const old = await twoTurns(t, mapFile({ ...riverbank, name: "Riverbank" }), "agent,bot:idle");
  const dataDir = temporaryFolder();
  const folder = join(dataDir, "replays");
  mkdirSync(folder);
  writeFileSync(join(folder, "1999.jsonl.gz"), "");
  for (let copy = 100; copy < 300; ++copy) copyFileSync(old, join(folder, `2000-${copy}.jsonl.gz`));
  const desktop = await play(t, "human,bot:idle", duel(), { dataDir });
  const running = await eventually(() => replaysOf({ dataDir }).find((path) => !/\/(1999|2000-\d+)\./.test(path)));

  await eventually(async () => (await desktop.press("ctrl+o"), /human.*Running/.test(desktop.facts["replay.0"])));
  assert.equal(desktop.facts.replays, 202);
  await desktop.click("replay.0");
  assert.match(desktop.facts["browser.refusal"], /human seated/);
  await desktop.press("End");
  assert.match(desktop.facts["replay.201"], /^1999.*empty/);
  assert.match(desktop.facts["replay.200"], /^Riverbank, .*idle bot, 00:20, Left unfinished/);
  await desktop.press("Up", "Return");
  assert.deepEqual([desktop.facts["replay.title"], desktop.facts.view], ["Riverbank", "all"]);
  await desktop.press("Escape");

  await dropFile(desktop, running);
  await desktop.expect("refusal", /human seated/);
  await desktop.press("Escape", "j");
  assert.deepEqual([desktop.facts.source, desktop.facts.view], ["live", "red"]);
  assert.ok(!("timeline.track" in desktop.frame.widgets));
  await dropFile(desktop, old);
  await desktop.expect("replay.title", "Riverbank");
});

test("the browser shows the folder's size, and deletes one, the old or all replays but a running one", async (t) => {
  const dataDir = temporaryFolder();
  mkdirSync(join(dataDir, "replays"));
  for (const days of [1, 2, 3, 40, 50]) {
    const path = join(dataDir, "replays", `${days}.jsonl.gz`);
    const written = new Date(Date.now() - days * 86_400_000);
    writeFileSync(path, "x".repeat(1_000_000));
    utimesSync(path, written, written);
  }
  const desktop = await play(t, "human,bot:idle", duel(), { dataDir });
  await eventually(async () => (await desktop.press("ctrl+o"), /Running/.test(desktop.facts["replay.0"])));
  const kept = () => readdirSync(join(dataDir, "replays")).filter((name) => name.length < 12).map(parseFloat);
  assert.equal(desktop.facts["browser.size"], "6 replays, 5.0 MB");

  await desktop.click("browser.delete_old");
  await desktop.expect("browser.question", /^Delete 2 replays, 2.0 MB\?/);
  await desktop.press("Escape");
  assert.deepEqual([desktop.facts.replays, kept().length], [6, 5]);
  for (const widget of ["browser.delete_old", "browser.delete.yes", "replay.2.delete", "browser.delete.yes"]) {
    await desktop.click(widget);
  }
  await desktop.expect("replays", 3);
  assert.deepEqual(kept(), [1, 3]);
  await desktop.press("Delete", "Return");
  assert.deepEqual(kept(), [1]);
  await desktop.click("browser.delete_all");
  await desktop.press("Return");
  await desktop.expect("browser.refusal", /not deleted: its match is still being played/);
  assert.deepEqual([kept(), replaysOf({ dataDir }).length], [[], 1]);
});

test("a match that was killed opens as cut short, and is resumed from its end", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(riverbank), ...turnByTurn });
  const [agent] = await seatAgents(program);
  await agent.call("end_turn", { turn: 1 });
  // What a crash would leave.
  const cut = join(temporaryFolder(), "cut.jsonl.gz");
  await eventually(async () => {
    for (const file of replaysOf(program)) copyFileSync(file, cut);
    return /"seconds":10\b/.test((await run(["replay", cut, "--info"])).stdout);
  });

  const desktop = await Desktop.open(t, ["replay", cut]);
  await desktop.expect("replay.note", /cut short/);
  await desktop.click("resume");
  await desktop.press("Return");
  await desktop.expect("pairing_code", /^WH-/);
  assert.deepEqual([desktop.facts.source, desktop.facts.time], ["live", 10]);
});

test("--screenshot needs no display, and what a seat cannot see changes none of its picture", async (t) => {
  const red = [["spearmen", -30, -45, 90]];
  const picture = async (replay, ...view) => {
    const png = join(temporaryFolder(), "picture.png");
    const args = ["replay", replay, "--screenshot", png, "--at", "15", ...view];
    const { code, stderr } = await run(args, { env: offscreen });
    assert.equal(code, 0, stderr);
    return readFileSync(png);
  };
  const record = (blue, gold) => twoTurns(t, scenario([red, [blue], [gold]]), "agent,bot:idle,bot:idle");
  const apart = await record(["mage", 60, 60, 0], ["swordsmen", -60, 60, 0]);
  const fighting = await record(["archers", 50, 60, -90], ["knights", 50, 56, 90]);

  const [first, second, everything] = await Promise.all([
    picture(apart, "--view", "red"),
    picture(fighting, "--view", "red"),
    picture(fighting),
  ]);
  assert.equal(first.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([first.readUInt32BE(16), first.readUInt32BE(20)], [1280, 720]);
  assert.ok(first.equals(second));
  assert.ok(!everything.equals(second));
});
