// Models in the window: picking them, giving a key, the budget, a coach, and an arena that is watched.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { linesOf, resultsFile } from "../support/arena.js";
import { fakeClients, limitOf } from "../support/models/fake_clients.js";
import { modelsFile, price } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { enterNetworkNamespace } from "../support/network_namespace.js";
import { eventually, temporaryFolder } from "../support/program.js";
import { Desktop, emptyEnvironment } from "./desktop.js";

await enterNetworkNamespace();

const open = (t, args, options) => Desktop.open(t, args, { env: emptyEnvironment, ...options });

function profileFlags({ api, url, model, key }, more) {
  const mine = { api, url, model, key_env: key ? "MY_KEY" : undefined, ...more };
  return ["--models", modelsFile({ format: 1, models: { mine } })];
}

/** A text field takes two frames to get the keyboard, and cancels a click that comes within them. */
async function clickInPicker(desktop, widget) {
  await desktop.hover(widget);
  await desktop.hover(widget);
  await desktop.click(widget);
}

async function pickFirstModel(desktop, button, name) {
  await desktop.click(button);
  await desktop.expect("picker.0", name);
  await clickInPicker(desktop, "picker.0");
  await desktop.until(({ facts }) => facts["picker.rows"] === undefined);
}

async function giveKey(desktop, key, button) {
  await desktop.until(({ facts }) => facts["picker.0"] === "model:mine" && facts["picker.searching"] === 0);
  await clickInPicker(desktop, "picker.0");
  await desktop.xdotool("type", key);
  await desktop.expect("picker.key", "*".repeat(key.length));
  assert.ok(!JSON.stringify(desktop.frame).includes(key));
  desktop.recount();
  await desktop.click(button);
}

test("two local models are fighting after six clicks, and nothing is asked or spent too early", async (t) => {
  const server = await modelServer(t, "ollama", { port: 11434 });
  const desktop = await open(t, []);
  await desktop.click("new_match");
  assert.deepEqual(server.requests, []);
  for (const seat of [1, 2]) await pickFirstModel(desktop, `seat.${seat}.model`, /^model:ollama\/scripted/);
  assert.deepEqual(server.paid, []);
  await desktop.click("start");
  await desktop.expect("phase", "battle");
  assert.equal(server.paid.filter(({ reply }) => reply?.call?.name === "deploy_army").length, 2);
});

test("the lobby recalls the last run's model, and asks its server nothing before Start", async (t) => {
  const server = await modelServer(t, "chat");
  const dataDir = temporaryFolder();
  const settings = join(dataDir, "settings.json");
  const seats = ["model:mine", "bot"];
  writeFileSync(settings, JSON.stringify({ format: 1, last_match: { game: "hexwar", clock: "lockstep", seats } }));
  const desktop = await open(t, profileFlags(server), { dataDir });
  await desktop.click("new_match");
  await desktop.expect("seat.1.model", "model:mine");
  await desktop.click("seats.3");
  assert.deepEqual(server.requests, []);

  // Its key was not saved, so Start opens the list.
  await desktop.click("start");
  await desktop.expect("picker.message", /model:mine.*MY_KEY/);
  await giveKey(desktop, dummyKey, "picker.key.use");
  await desktop.until(({ widgets }) => "picker.0.test" in widgets);
  await desktop.press("Escape");
  await desktop.click("start");
  await eventually(() => server.paid.length > 0);
  const saved = await eventually(() => readFileSync(settings, "utf8").match(/.*"quality".*/s)?.[0]);
  assert.deepEqual([JSON.parse(saved).last_match.seats, saved.includes(dummyKey)], [[...seats, "bot"], false]);
});

test("a model and a client play a rematch, and play on from its replay in another run", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const { env, runs } = fakeClients("lingers");
  const options = { env: { ...emptyEnvironment, ...env } };
  const flags = [...profileFlags(server, { price }), "--budget", "10"];
  const play = "play --game hexwar --seats model:mine,client:claude --clock lockstep --speed max".split(" ");
  const first = await open(t, [...play, ...flags], options);
  await first.click("rematch");
  await first.until(({ facts }) => facts.match === 2 && facts.phase === "finished");
  // The rematch stopped the first run, which then reported $0.25.
  assert.deepEqual(runs().map((run) => limitOf(run).toFixed(1)), ["5.0", "4.9"]);
  assert.equal(server.paid.filter(({ conversation }) => conversation.turns.length === 1).length, 2);
  await first.program.stop();

  const folder = join(first.program.dataDir, "replays");
  const requests = server.requests.length;
  const second = await open(t, ["replay", join(folder, readdirSync(folder)[0]), ...flags], options);
  await second.click("play_from_here");
  await second.expect("branch.2.model", "client:claude");
  await second.press("2", "2", "2", "2");
  assert.deepEqual([second.facts["branch.1.model"], second.facts["branch.2.model"]], ["model:mine", "client:claude"]);
  assert.equal(server.requests.length, requests);
  await pickFirstModel(second, "branch.2.model", "model:mine");
  await second.click("branch.start");
  await second.expect("thoughts.red", "mine");
  await second.expect("thoughts.blue", "mine");
});

test("a key is typed unseen, tested, and saved only on request", async (t) => {
  const server = await modelServer(t, "chat");
  const desktop = await open(t, profileFlags(server));
  for (const widget of ["new_match", "seat.2.model"]) await desktop.click(widget);
  const saved = join(desktop.program.dataDir, "keys", "MY_KEY");
  await giveKey(desktop, "wrong-key", "picker.key.use");
  assert.throws(() => statSync(saved), { code: "ENOENT" });
  await giveKey(desktop, dummyKey, "picker.key.save");
  assert.deepEqual([readFileSync(saved, "utf8"), statSync(saved).mode & 0o777], [dummyKey, 0o600]);

  await clickInPicker(desktop, "picker.0.test");
  await desktop.expect("picker.message", /mine works/);
  assert.equal(server.paid.length, 1);
  await desktop.xdotool("type", "lm stu");
  await desktop.until(({ facts }) => facts["picker.rows"] === 1 && facts["picker.0"] === "model:lmstudio/");
});

test("at the default bound the match pauses, and goes on only when the user agrees", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const flags = profileFlags(server, { price: { input: 150, output: 150 } });
  const play = ["play", "--seats", "model:mine,bot", "--clock", "lockstep", "--speed", "max"];
  const desktop = await open(t, [...play, ...flags]);
  const dollars = () => ((server.usage.input + server.usage.output) * 150) / 1e6;
  await desktop.expect("interruption", /\d\d,\d{3} of 3,000,000 tokens and \$1\.\d\d of \$2\.00\. The match is paused/);
  assert.ok(dollars() > 1 && dollars() < 2.2, `It spent $${dollars()}`);
  await desktop.click("interruption.resume");
  await desktop.expect("interruption", /of \$4\.00\./);
  assert.ok(dollars() > 3 && dollars() < 4.2, `It spent $${dollars()}`);
});

test("a model that is invited as a coach gets a coach's tools", async (t) => {
  const server = await modelServer(t, "chat", { key: null });
  const desktop = await open(t, ["play", ...profileFlags(server)]);
  await desktop.press("ctrl+i");
  await pickFirstModel(desktop, "adviser.model", "model:mine");
  const { system, tools } = (await eventually(() => server.paid[0])).conversation;
  const names = tools.map(({ name }) => name);
  assert.match(system, /You are my coach/);
  assert.deepEqual([names.includes("show_toast"), names.includes("run_script")], [true, false]);
});

test("an arena's window goes from match to match with the standings, and cannot change a match", async (t) => {
  // The second match's first request is never answered, so the window stays on it.
  const server = await modelServer(t, "chat", { key: null, faults: { 26: "stall" } });
  const out = resultsFile();
  const arena = ["arena", "--window", "--entrants", "model:mine,bot:idle", "--game", "hexwar", "--out", out];
  const desktop = await open(t, [...arena, "--speed", "max", ...profileFlags(server)], { hasReadyLine: false });
  await desktop.expect("arena.progress", "1 OF 2 PLAYED");
  await desktop.expect("arena.model:mine", /^\d – \d – \d$/);
  await desktop.expect("phase", "battle");
  await desktop.press("space");
  await desktop.expect("notice", /only be watched/);
  const offered = (names) => names.filter((name) => name in desktop.frame.widgets);
  assert.deepEqual(offered(["pause", "speed.2", "new_match", "invite", "chat.open", "rooms"]), ["rooms"]);
  await desktop.click("army.red");
  assert.deepEqual(offered(["seat", "take_over", "new_code", "directive.send"]), ["seat"]);
  await desktop.press("Escape", "ctrl+n", "ctrl+Home");
  assert.deepEqual(offered(["go_live", "play_from_here"]), ["go_live"]);
  await desktop.program.crash();
  assert.equal(linesOf(out).length, 1);
});
