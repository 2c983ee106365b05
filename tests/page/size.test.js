// A page stays under 3 MB.

import assert from "node:assert/strict";
import { createCipheriv } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { temporaryFolder } from "../support/program.js";
import { regiment } from "../support/scenarios.js";
import { exportPage, goTo, openPage, recordBattle, unpackedText } from "./browser.js";

/** Four armies that stand out of each other's reach, so that the battle lasts its 10 minutes. */
const armies = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([east, north]) => ({
  regiments: Array.from({ length: 6 }, (_, index) => regiment("spearmen", east * 65, north * (40 + index * 6))),
}));

/** Makes every seat an agent that thinks at this interval, in text that does not compress. */
function withThoughts(replay, { ticks, bytes }) {
  const noise = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
  const lines = String(gunzipSync(readFileSync(replay))).replaceAll(`"owner":"bot"`, `"owner":"agent"`).split("\n");
  const thoughts = Array.from({ length: (4 * 6000) / ticks }, (_, index) => {
    const [seat, tick] = [(index % 4) + 1, Math.floor(index / 4) * ticks];
    const thinking = `${noise.update(Buffer.alloc(bytes * 0.75)).toString("base64url")} So ends tick ${tick}.`;
    return JSON.stringify({ type: "thought", tick, seat, thinking });
  });
  const path = join(temporaryFolder(), "thinkers.jsonl");
  writeFileSync(path, [lines[0], ...thoughts, ...lines.slice(1)].join("\n"));
  return path;
}

test("ten minutes of four models that think a lot fit, and the page says what was cut", async (t) => {
  const replay = await recordBattle(t, { armies }, "bot:idle,bot:idle,bot:idle,bot:idle");
  const thinkers = [{ ticks: 100, bytes: 15_900 }, { ticks: 4, bytes: 600 }].map((pace) => withThoughts(replay, pace));
  const [file, frequent] = await Promise.all(thinkers.map(exportPage));
  for (const path of [file, frequent]) assert.ok(statSync(path).size < 3_000_000, `${statSync(path).size} bytes`);
  assert.ok(unpackedText(frequent).includes("One in 2 of the thoughts and orders is kept."));

  const page = await openPage(t, file, { screen: "phone" });
  assert.equal(await page.textContent("#clock"), "00:00 / 10:00");
  assert.equal(await page.textContent("#notes"), "Long thoughts are cut to their last 8000 bytes.");
  await goTo(page, "#t=315");
  const thoughts = await page.locator(".thinking").allTextContents();
  assert.deepEqual(thoughts.map((text) => text.slice(-18)), Array(4).fill("So ends tick 3100."));
});
