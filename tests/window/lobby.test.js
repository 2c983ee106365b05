import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

async function lobby(t, options) {
  const desktop = await Desktop.open(t, [], options);
  await desktop.click("new_match");
  await desktop.expect("phase", "waiting_for_players");
  return desktop;
}

test("an army is built from 1,000 points, and its agent gets just that army", async (t) => {
  const desktop = await lobby(t);
  for (const widget of ["seat.2.agent", "seat.2.generate_code", "army.2.add.knights"]) await desktop.click(widget);
  assert.equal(desktop.facts["army.2.points"], 1000);
  const agent = await Agent.pair(plainClient(desktop.program.url), desktop.facts.pairing_code);

  for (let click = 0; click < 8; ++click) await desktop.click("army.2.dismiss.1");
  for (let click = 0; click < 5; ++click) await desktop.click("army.2.add.knights");
  assert.deepEqual([desktop.facts["army.1.points"], desktop.facts["army.2.points"]], [1000, 925]);
  await desktop.click("start");
  const { regiments } = await agent.call("get_my_army");
  assert.deepEqual(
    regiments.map(({ unit_type }) => unit_type),
    ["mage", "knights", "knights", "knights", "knights", "knights"],
  );
});

test("the buttons copy each client's set-up, and one command that a shell parses correctly", async (t) => {
  const desktop = await lobby(t);
  const { url } = desktop.program;
  const copied = async (name) => {
    await desktop.click(`copy.${name}`);
    return desktop.clipboard();
  };
  for (const widget of ["seat.1.agent", "seat.1.generate_code"]) await desktop.click(widget);
  assert.equal(await copied("claudecode"), `claude mcp add --transport http sandtable ${url}`);
  assert.equal(JSON.parse(await copied("cursor")).mcpServers.sandtable.url, url);
  const { args } = JSON.parse(await copied("claudedesktop")).mcpServers.sandtable;
  assert.deepEqual(args, ["bridge", "--no-key", "--port", new URL(url).port]);

  const script = `claude() { printf '%s\\n' "$@"; }; ${await copied("command")}`;
  const words = execFileSync("bash", ["-c", script], { encoding: "utf8" }).trimEnd().split("\n");
  const server = JSON.stringify({ mcpServers: { sandtable: { type: "http", url } } });
  assert.deepEqual(words, [await copied("prompt"), "--mcp-config", server, "--allowedTools", "mcp__sandtable"]);
});

test("a broken map says what is wrong, and the lobby keeps working", async (t) => {
  const dataDir = temporaryFolder();
  mkdirSync(join(dataDir, "maps"));
  writeFileSync(join(dataDir, "maps", "mine.json"), '{"terrain": [{"kind": "swamp"}]}');
  const desktop = await lobby(t, { dataDir });
  for (const widget of ["map.more", "map.mine"]) await desktop.click(widget);
  await desktop.expect("notice", /mine\.json.*swamp/);
  await desktop.click("start");
  await desktop.expect("phase", "deployment");
});

test("a match with a human in it is not abandoned without asking", async (t) => {
  const desktop = await Desktop.open(t, ["play"]);
  for (const widget of ["new_match", "abandon.no"]) await desktop.click(widget);
  assert.equal(desktop.facts.phase, "deployment");
  for (const widget of ["new_match", "abandon.yes"]) await desktop.click(widget);
  assert.equal(desktop.facts.phase, "waiting_for_players");
});

test("settings and the last match's choices are kept between runs", async (t) => {
  const dataDir = temporaryFolder();
  const first = await lobby(t, { dataDir });
  for (const widget of ["settings", "banners.off", "close", "seats.3", "seat.3.agent", "start"])
    await first.click(widget);
  await first.program.stop();

  const second = await Desktop.open(t, [], { dataDir });
  assert.ok(!("banner.red-1" in second.frame.widgets));
  await second.click("new_match");
  assert.ok("seat.3.generate_code" in second.frame.widgets);
});

test("a settings file that cannot be read is reported and left alone", async (t) => {
  const dataDir = temporaryFolder();
  const file = join(dataDir, "settings.json");
  writeFileSync(file, '{"format": 3}');
  const desktop = await Desktop.open(t, [], { dataDir });
  for (const widget of ["settings", "banners.off"]) await desktop.click(widget);
  await desktop.expect("notice", /not saved.*settings\.json.*format/);
  assert.match(desktop.program.stderr, /default settings.*settings\.json/);
  assert.equal(readFileSync(file, "utf8"), '{"format": 3}');
});
