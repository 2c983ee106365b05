import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { run, temporaryFolder } from "../support/program.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { assertNear } from "./skirmish.js";

const army = (y, facing) => ({ bot: "rush", regiments: [{ unit_type: "swordsmen", x: 30, y, facing }] });
const duel = { format: 2, name: "Duel", time_limit_s: 20, terrain: [], armies: [army(-14, 90), army(14, 270)] };

test("a playtest gives the command's figures, opens a game from its heat, and compares an edit", async (t) => {
  const file = join(temporaryFolder(), "duel.json");
  writeFileSync(file, JSON.stringify(duel));
  const desktop = await Desktop.open(t, ["edit", file], { env: emptyEnvironment });
  await desktop.click("editor.playtest");
  await desktop.expect("playtest.progress", "200 games");
  const { seats } = JSON.parse((await run(["playtest", file, "--games", "200", "--json"])).stdout);
  assertNear(desktop.facts["playtest.share.red"], seats[0].share, 0.001);

  await desktop.click({ x: 30, y: 0 });
  await desktop.expect("spot", /^Fighting at /);
  const moment = desktop.facts["spot.0.time"];
  await desktop.click("spot.0");
  await desktop.expect("screen", "room");
  assertNear(desktop.facts.time, moment - 3, 0.01);
  const [x] = await desktop.pixelOf({ x: 30, y: 0 });
  assertNear(x, 640, 90);
  await desktop.click("back_to_editor");
  await desktop.expect("playtest.progress", "200 games");

  await desktop.click("playtest.games.50");
  await desktop.click("playtest.close");
  await desktop.click("tool.hill");
  await desktop.click({ x: 30, y: -10 });
  await desktop.expect("playtest.strip", "Fighting in 200 games of an older version");
  await desktop.press("ctrl+p");
  await desktop.expect("playtest.progress", "50 games each way");
  assert.match(desktop.facts["playtest.difference"], /red/i);
  await desktop.click("heat.before");
  await desktop.expect("prompt", /^Before/);
});
