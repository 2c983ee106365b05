// The leaderboard's list of which entrants are truly apart.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { assertFitsTheScreen, openPage, sample, succeed } from "./browser.js";

test("the page has each figure of the pair that rate prints, and fits a phone", async (t) => {
  const file = join(temporaryFolder(), "board.html");
  const lines = (await succeed(["rate", sample("results-format-1-scores.jsonl"), "--html", file])).split("\n");
  const page = await openPage(t, file, { screen: "phone" });
  await assertFitsTheScreen(page);
  assert.equal(await page.textContent("#pairs-summary"), lines.find((line) => line.startsWith("Told apart")));
  const shown = await page.textContent("#pair-list li");
  const cells = lines[lines.findIndex((line) => line.startsWith("Pair ")) + 1].split(/ {2,}/);
  assert.equal(cells.length, 6);
  for (const cell of cells) assert.ok(shown.includes(cell), cell);
});
