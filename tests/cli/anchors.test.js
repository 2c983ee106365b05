// Ratings on the fixed scale of the bots' ladder, through `arena --anchor` and `rate --anchor`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, linesOf, resultsFile } from "../support/arena.js";
import { mapFile, root, run } from "../support/program.js";

const rate = async (...args) => JSON.parse((await run(["rate", ...args, "--json"])).stdout);
const entrantOf = ({ entrants }, name) => entrants.find((entrant) => entrant.name === name);

async function assertRefused(args, words) {
  const { code, stderr } = await run(args);
  assert.notEqual(code, 0);
  assert.match(stderr, words);
}

test("arena --anchor plays an entrant against the ladder, and ends with what rate --anchor prints", async () => {
  const out = resultsFile();
  const hexwar = ["--game", "hexwar", "--entrants", "random", "--games", "20", "--jobs", "1"];
  const { stdout } = await run(["arena", ...hexwar, "--anchor", "--out", out]);
  assert.match(stdout, /bot:tactician +1500 +anchor/);
  assert.equal(stdout, (await run(["rate", out, "--anchor"])).stdout);
  assert.ok(linesOf(out).every(({ seats }) => seats.includes("bot:random")));

  const anchored = await rate(out, "--anchor");
  const [random, rush] = ["bot:random", "bot:rush"].map((name) => entrantOf(anchored, name));
  assert.deepEqual([anchored.anchored, random.anchor, rush.anchor, rush.low], [true, false, true, rush.high]);
  assert.ok(random.low < random.rating && random.rating < rush.rating);
  assert.doesNotMatch(JSON.stringify(await rate(out)), /anchor/);
});

test("a battle's anchors hold under today's rules, and only the ladder's bots that are named play", async () => {
  const { out, games } = await arena(["--entrants", "rush,rush@knights", "--anchor", "--games", "2", "--jobs", "1"]);
  assert.deepEqual([...new Set(games.flatMap(({ seats }) => seats))].sort(), ["bot:rush", "bot:rush@knights"]);
  assert.match((await run(["rate", out, "--anchor"])).stdout, /changed army is no anchor: bot:rush@knights/);
});

test("what cannot be anchored is refused, and an arena says so before it plays", async () => {
  await assertRefused(["rate", join(root, "tests/samples/results-format-2.jsonl"), "--anchor"], /0\.1\.0, whose bots/);
  const { out } = await arena(["--game", "hexwar", "--entrants", "idle,random", "--games", "2"]);
  await assertRefused(["rate", out, "--anchor"], /No bot of the ladder \(bot:rush/);

  const unplayed = ["arena", "--anchor", "--out", resultsFile()];
  await assertRefused([...unplayed, "--entrants", "rush,bot"], /needs an entrant to place/);
  const rules = JSON.parse(readFileSync(join(root, "assets/rules.json")));
  rules.units.knights.points += 5;
  await assertRefused([...unplayed, "--entrants", "random", "--rules", mapFile(rules)], /the standard rules/);
});
