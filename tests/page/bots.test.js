// The bots' plans in a match's page, and their fixed ratings in a leaderboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { arena } from "../support/arena.js";
import { temporaryFolder } from "../support/program.js";
import { exportPage, goTo, openPage, recordBattle, succeed } from "./browser.js";

test("a bot's plan follows the playhead, and is hidden in its enemy's view", async (t) => {
  const army = (y) => ({ regiments: [{ unit_type: "knights", x: 0, y, facing: y < 0 ? 90 : -90 }] });
  const replay = await recordBattle(t, { terrain: [], armies: [army(-60), army(60)] }, "bot:recruit,bot:idle");
  const lines = gunzipSync(readFileSync(replay)).toString().trim().split("\n").map((line) => JSON.parse(line));
  const plans = lines.filter(({ type, seat, plan }) => type === "thought" && seat === 1 && plan);
  assert.ok(plans.length > 1);
  const page = await openPage(t, await exportPage(replay));
  for (const { tick, plan } of [plans.at(-1), plans[0]]) {
    await goTo(page, `#t=${tick / 10}`);
    assert.equal(await page.textContent(".bot-plan > :last-child"), plan);
  }
  assert.ok(await page.isVisible(".bot-plan"));
  await goTo(page, "#t=1&view=2");
  assert.ok(await page.isHidden(".bot-plan"));
});

test("an anchored leaderboard marks the fixed ratings", async (t) => {
  const { out } = await arena(["--game", "hexwar", "--entrants", "random,tactician", "--games", "2"]);
  const file = join(temporaryFolder(), "board.html");
  await succeed(["rate", out, "--anchor", "--html", file]);
  const page = await openPage(t, file);
  assert.equal(await page.textContent("#ratings .points"), "1500 fixed");
  assert.match(await page.textContent("#summary"), /Anchored to the fixed rating of bot:tactician/);
});
