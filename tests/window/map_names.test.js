// Two maps of one name, wherever the window lists maps.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { mapFile, run, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

test("a user's map with a shipped map's name can be chosen, and its replays say which it was", async (t) => {
  const dataDir = temporaryFolder();
  const mine = join(dataDir, "maps", "two-fords.json");
  mkdirSync(join(dataDir, "maps"));
  writeFileSync(mine, JSON.stringify({ format: 2, name: "Two fords", time_limit_s: 10 }));
  const play = (map) =>
    run(["serve", "--map", map, "--seats", "bot,bot", "--speed", "max", "--exit-when-done", "--port", "0",
      "--data-dir", dataDir]);
  assert.ok((await play("two-fords")).stderr.includes(`For the other, give --map ${mine}`));
  await play(mine);
  await play(mapFile({ format: 2, name: "Two fords", time_limit_s: 11 }));

  const desktop = await Desktop.open(t, ["--no-replay"], { dataDir });
  await desktop.click("new_match");
  await desktop.expect("phase", "waiting_for_players");
  await desktop.expect("lobby.map", "Two fords");
  await desktop.click("map.more");
  await desktop.click(`map.${mine}`);
  await desktop.expect("lobby.map", "two-fords.json");

  await desktop.press("ctrl+o");
  await desktop.expect("replays", 3);
  const notes = [0, 1, 2].map((row) => desktop.facts[`replay.${row}.map_note`]);
  assert.match(notes.sort().join(), /^,two-fords\.json,version [0-9a-f]{4}$/);
});
