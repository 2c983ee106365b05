import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, exampleAgent } from "../support/arena.js";
import { run, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { dropFile } from "./x11_events.js";

test("the window shows what rate prints, and opens a match from its replay or from its seed", async (t) => {
  const dataDir = temporaryFolder();
  const out = join(dataDir, "arena", "cup.jsonl");
  await arena(["--entrants", "idle,rush", "--entrant", `cmd:example=${exampleAgent}`, "--jobs", "1"], { out });
  const printed = (await run(["rate", out])).stdout.split("\n").map((line) => line.split(/ {2,}/).join(" | "));

  const desktop = await Desktop.open(t, ["play", "--seats", "bot,bot"], { dataDir });
  for (const widget of ["replays", "browser.ratings"]) await desktop.click(widget);
  await desktop.expect("ratings.summary", printed[0]);
  assert.deepEqual([0, 1, 2].map((row) => desktop.facts[`rating.${row}`]), printed.slice(4, 7));
  await desktop.click("page.pairs");
  await desktop.expect("pair.2", printed[19]);
  assert.equal(desktop.facts["pairs.summary"], printed[21]);
  await desktop.click("page.agents");
  await desktop.expect("agents.0", printed[14]);
  await desktop.click("page.headtohead");
  await desktop.expect("score.2", printed[11]);

  const rush = printed.slice(4, 7).findIndex((row) => row.includes("bot:rush"));
  await desktop.click(`score.2.${rush}`);
  await desktop.expect("match.1", "1 | bot:rush | bot:idle | Red wins");
  assert.equal(desktop.facts["match.2"], undefined);
  await desktop.click("match.1");
  await desktop.expect("replay.title", /\w+ \w+/);
  await desktop.expect("ratings.summary", undefined);

  await desktop.press("ctrl+t", "Left", "Right", "End");
  await desktop.expect("match.5", /cmd:example/);
  await desktop.press("Return");
  await desktop.expect("ratings.summary", undefined);
  await desktop.click("army.red");
  await desktop.until(({ widgets }) => Object.keys(widgets).some((name) => name.startsWith("call.")));

  const other = (await arena(["--entrants", "idle,rush", "--games", "2", "--map", "blackwood"])).out;
  await dropFile(desktop, other);
  await desktop.expect("ratings.summary", /^2 games of battle for 2 on blackwood/);
  await desktop.click("results.1", { holding: "shift" });
  await desktop.expect("ratings.refusal", /unlike settings/);
});

test("rate --window takes --port, and draws while it reads a long file with seeds written as 1.0", async (t) => {
  const dataDir = temporaryFolder();
  const { games: [game], out } = await arena(["--entrants", "idle,rush", "--games", "2"]);
  const line = (seed) => `${JSON.stringify(game).replace(/"seed":1/, `"seed":${seed}.0`)}\n`;
  const long = join(dataDir, "long.jsonl");
  writeFileSync(long, Array.from({ length: 30_000 }, (_, seed) => line(seed)).join(""));
  const desktop = await Desktop.open(t, ["rate", out, "--window"], { dataDir });
  await desktop.expect("ratings.summary", /^2 games/);
  await dropFile(desktop, long);
  await desktop.expect("ratings.reading", 1);
  await desktop.expect("ratings.summary", /^30,?000 games/);
});
