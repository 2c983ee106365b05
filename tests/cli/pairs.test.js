// Which entrants `rate` tells apart, and the scores in results that its margins come from.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { arena, linesOf, resultsFile } from "../support/arena.js";
import { root, run } from "../support/program.js";

const hexwar = ["--game", "hexwar", "--entrants", "rush,random", "--jobs", "1"];
const rate = async (...files) => JSON.parse((await run(["rate", ...files, "--json"])).stdout);
const sample = (name) => join(root, "tests/samples", name);
const marginOf = ({ seats, scores }, name) => scores[seats.indexOf(name)] - scores[1 - seats.indexOf(name)];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("the margin is the mean lead in hexes, and the arena ends with the verdict that rate gives", async () => {
  const out = resultsFile();
  const { stdout } = await run(["arena", ...hexwar, "--games", "40", "--out", out]);
  assert.equal(stdout, (await run(["rate", out])).stdout);
  assert.match(stdout, /Margin, hexes[^]*1 leads on both[^]*Told apart: 1 of 1 pair\./);
  const { pairs: [pair], margin_unit } = await rate(out);
  assert.deepEqual([margin_unit, pair.apart, pair.games, pair.margin.seeds], ["hexes", true, 40, 20]);
  assert.ok(Math.abs(pair.margin.lead - mean(linesOf(out).map((game) => marginOf(game, pair.first)))) < 1e-4);
});

test("a run from before scores is resumed and pooled, and only its newer seeds have margins", async () => {
  const { games, out } = await arena([...hexwar, "--games", "7"]);
  const old = games.map((game) => JSON.stringify({ ...game, format: 1, scores: undefined, score_unit: undefined }));
  writeFileSync(out, `${old.join("\n")}\n`);
  assert.equal((await arena([...hexwar, "--games", "12"], { out })).games.length, 5);
  const { pairs: [{ wins, margin }], games_without_scores } = await rate(out);
  assert.deepEqual([wins.seeds, margin.seeds, games_without_scores], [6, 2, 7]);
  assert.match((await run(["rate", out])).stdout, /The margins leave out 7 games/);
});

test("older samples say that they have no margins, and a newer one has them", async () => {
  for (const name of ["results-format-1.jsonl", "results-format-1-hexwar.jsonl", "results-format-2.jsonl"]) {
    assert.match((await run(["rate", sample(name)])).stdout, /These results have no margins/);
    assert.ok((await rate(sample(name))).pairs.every(({ margin, apart }) => margin === null && !apart));
  }
  const file = sample("results-format-1-scores.jsonl");
  const [pair] = (await rate(file)).pairs;
  assert.equal(pair.verdict, "too_few_seeds");
  assert.ok(Math.abs(pair.margin.lead - mean(linesOf(file).map((game) => marginOf(game, pair.first)))) < 1e-4);
});

test("scores that do not fit the seats are refused with their line", async () => {
  const [game] = linesOf(sample("results-format-1-scores.jsonl"));
  for (const scores of [[1], [1, -1], [1, "many"]]) {
    const file = resultsFile();
    writeFileSync(file, `${JSON.stringify({ ...game, scores })}\n`);
    assert.match((await run(["rate", file])).stderr, /line 1 .*scores/);
  }
});
