import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { send, stateless } from "../support/http.js";
import { binary, temporaryFolder } from "../support/program.js";
import { regiment } from "../support/scenarios.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";

test("changed rules and maps come into the next match, and a bad edit keeps the last good one", async (t) => {
  const [rules, map] = ["rules.json", "map.json"].map((name) => join(temporaryFolder(), name));
  const writeRules = (attack) =>
    writeFileSync(rules, JSON.stringify({ units: { ogres: { like: "great_weapons", attack } } }));
  const writeMap = (x) => {
    const armies = [[regiment("ogres", x, -20)], [regiment("mage", 0, 20)]].map((regiments) => ({ regiments }));
    writeFileSync(map, JSON.stringify({ description: "Mind the ogres.", armies }));
  };
  writeRules(9);
  writeMap(5);
  const files = ["--rules", rules, "--map", map];
  const desktop = await Desktop.open(t, ["play", "--seats", "agent,bot:idle", "--clock", "lockstep", ...files]);
  const [red] = await seatAgents(desktop.program);
  const dev = await AttachedAgent.join(desktop.program, "dev");
  const ogres = async () => {
    const [{ stats }] = (await red.call("get_my_army")).regiments;
    return [stats.attack, (await red.call("get_battle_state")).my_army.regiments[0].x];
  };
  await desktop.expect("briefing", "Mind the ogres.");

  writeRules(12);
  await desktop.expect("reload", "rules.json has changed. The next match uses it.");
  writeMap(33);
  await desktop.expect("reload", /^map.json has changed/);
  assert.deepEqual(await ogres(), [9, 5]);
  writeRules(99);
  await desktop.expect("reload", /units.ogres.attack: must be a number from 0 to 20, not 99. The last good version/);
  writeFileSync(map, '{\n"terrain": [}');
  await desktop.expect("reload", /map.json: .*line 2.*The last good version stays in use/);

  await dev.api("match.end");
  await desktop.click("rematch");
  await desktop.expect("red-1.x", 33);
  assert.deepEqual(await ogres(), [12, 33]);
  const { resources } = (await send(desktop.program.url, stateless("resources/list"))).json.result;
  const uri = resources.find((resource) => /units/.test(resource.uri)).uri;
  const [{ text }] = (await send(desktop.program.url, stateless("resources/read", { uri }))).json.result.contents;
  assert.match(text, /ogres.*\| 12 \//);
});

test("a changed shader is used at once, and a bad one shows its error and changes nothing", async (t) => {
  const folder = temporaryFolder();
  cpSync(binary(), join(folder, "sandtable"));
  for (const name of ["assets", "shaders", "regular.font", "bold.font"]) {
    cpSync(join(dirname(binary()), "share", name), join(folder, "share", name), { recursive: true, dereference: true });
  }
  const desktop = await Desktop.open(t, ["edit"], { command: join(folder, "sandtable") });
  const middle = async () => [...(await desktop.pixels()).subarray((400 * 1280 + 640) * 3).subarray(0, 3)];
  const shader = join(folder, "share", "shaders", "ground.frag");
  const magenta = readFileSync(shader, "utf8").replace(/}\s*$/, "    pixel = vec4(1.0, 0.0, 1.0, 1.0);\n}\n");
  writeFileSync(shader, magenta);
  await desktop.expect("reload", /shaders have changed/);
  assert.deepEqual(await middle(), [255, 0, 255]);
  writeFileSync(shader, `${magenta}oops`);
  await desktop.expect("reload", /ground.frag does not compile: .*The last good version stays in use/);
  assert.deepEqual(await middle(), [255, 0, 255]);
});
