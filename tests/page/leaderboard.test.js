// `rate --html`: the standings, and the pages of matches beside them.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { arena, linesOf, resultsFile } from "../support/arena.js";
import { arenaModel, price } from "../support/models/runs.js";
import { modelServer } from "../support/models/server.js";
import { run, temporaryFolder } from "../support/program.js";
import { assertFitsTheScreen, openPage, sample, screens, succeed, unpackedText } from "./browser.js";

const linksOf = (page) => page.$$eval("a", (links) => links.map(({ href }) => href));

function saved(results) {
  const path = resultsFile();
  writeFileSync(path, results.map((result) => `${JSON.stringify(result)}\n`).join(""));
  return path;
}

test("it has the standings of `rate`, and links that work after it is moved, a model's first", async (t) => {
  const server = await modelServer(t, "messages");
  const modelResults = resultsFile();
  const { code, stderr, home } = await arenaModel(server, { profile: { price }, flags: { out: modelResults } });
  assert.equal(code, 0, stderr);
  const bots = await arena(["--game", "hexwar", "--entrants", "rush,random,idle", "--games", "30"]);
  const [first, moved] = [temporaryFolder(), join(temporaryFolder(), "moved")];
  const args = ["rate", bots.out, modelResults, "--json", "--html", join(first, "top #1?.html")];
  const standings = JSON.parse(await succeed(args));
  renameSync(first, moved);
  const file = join(moved, "top #1?.html");
  assert.ok(!unpackedText(file).includes(home));
  assert.equal(readdirSync(join(moved, "top #1?-matches")).length, 24);

  for (const screen of Object.keys(screens)) {
    const page = await openPage(t, file, { screen });
    await assertFitsTheScreen(page);
    assert.deepEqual(await page.locator(".entrant b").allTextContents(), standings.entrants.map(({ name }) => name));
    const bars = await page.$$eval(".interval", (all) => all.map((bar) => bar.getBoundingClientRect().toJSON()));
    const spans = standings.entrants.map(({ low, high }) => high - low);
    for (const [index, { rating }] of standings.entrants.entries()) {
      assert.ok(Math.abs(Number(await page.locator(".points b").nth(index).textContent()) - rating) <= 0.6);
      assert.ok(Math.abs(bars[index].width - (bars[0].width * spans[index]) / spans[0]) < 1.5);
    }
    const cost = linesOf(modelResults)[0].agents[0].cost_usd;
    assert.ok((await page.textContent("#usage")).includes(`$${cost.toFixed(4)}`));
    assert.match(await page.textContent("#match-note"), /^24 of 31 can be watched\. At most 24/);

    await page.click("#more");
    assert.equal(await page.locator("#matches li").count(), 31);
    const links = await linksOf(page);
    assert.deepEqual([new Set(links).size, links.every((link) => existsSync(fileURLToPath(link)))], [24, true]);
    await page.getByRole("link").first().click();
    await page.waitForSelector("#verdict");
    assert.match(await page.title(), /mine/i);
  }
});

test("an entrant's name stays text and names no file, and a match with no replay has no link", async (t) => {
  const name = `../<script>alert(1)</script><!--"`;
  const { out } = await arena(["--entrants", "rush,idle", "--games", "4"]);
  const [whole, renamed, missing, mistaken] = linesOf(out);
  const results = [
    whole,
    { ...renamed, seats: [name, "bot:idle"] },
    { ...missing, replay: join(temporaryFolder(), "deleted.jsonl.gz") },
    { ...mistaken, replay: sample("replay-format-1-hexwar.jsonl.gz") },
  ];
  const folder = temporaryFolder();
  const { code, stderr } = await run(["rate", saved(results), "--html", join(folder, "index.html")]);
  assert.equal(code, 0, stderr);
  assert.match(stderr, /3 matches could not be replayed/);
  assert.deepEqual(readdirSync(folder).sort(), ["index-matches", "index.html"]);
  assert.deepEqual(readdirSync(join(folder, "index-matches")), [`${whole.match_id}.html`]);

  const page = await openPage(t, join(folder, "index.html"), { screen: "phone" });
  for (const place of ["#ratings", "#head-to-head", "#matches"]) {
    assert.ok((await page.textContent(place)).includes(name), place);
  }
  await assertFitsTheScreen(page);
  assert.equal((await linksOf(page)).length, 1);
  await page.selectOption("#entrant", name);
  assert.deepEqual([await page.locator("#matches li").count(), await linksOf(page)], [1, []]);
});

test("a leaderboard that cannot be written leaves no pages, and never replaces the results", async () => {
  const { out } = await arena(["--game", "hexwar", "--entrants", "rush,idle", "--games", "2"]);
  const [folder, before] = [temporaryFolder(), readFileSync(out)];
  mkdirSync(join(folder, "taken.html"));
  for (const [to, cause] of [[join(folder, "taken.html"), /taken\.html/], [out, /would replace the results/]]) {
    const { code, stderr } = await run(["rate", out, "--html", to]);
    assert.notEqual(code, 0);
    assert.match(stderr, cause);
  }
  assert.deepEqual([readdirSync(folder), readFileSync(out)], [["taken.html"], before]);
});
