import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { playToEnd } from "./skirmish.js";

async function challenges(t, dataDir) {
  const desktop = await Desktop.open(t, ["--clock", "lockstep", "--speed", "max", "--seed", "1"], { dataDir });
  await desktop.press("ctrl+h");
  await desktop.expect("challenge.chosen", /./);
  return desktop;
}

/** Reads the briefing of the first lesson, and holds still until the end. */
async function brace(desktop) {
  await desktop.expect("briefing", /./);
  await desktop.press("Return");
  if (desktop.facts.phase === "deployment") await desktop.click("ready");
  await desktop.expect("turn", 1);
  await desktop.click("card.red-1");
  await desktop.press("h");
  await playToEnd(desktop, () => desktop.press("ctrl+Return"));
}

test("a challenge is played with one click, its win is kept, and the next one follows", async (t) => {
  const dataDir = temporaryFolder();
  const first = await challenges(t, dataDir);
  assert.deepEqual([first.facts["challenge.chosen"], first.facts["challenge.brace"]], ["brace", ""]);
  await first.click("challenge.brace.play");
  await brace(first);
  const [, figures] = (await first.expect("result.challenge", /first win/)).split(": ");
  await first.click("next_challenge");
  await first.until(({ facts }) => facts.phase !== "finished" && facts.briefing);
  await first.press("Return", "ctrl+h", "Return");
  const next = await first.expect("challenge.chosen", /./);
  assert.notEqual(next, "brace");
  await first.program.stop();

  const second = await challenges(t, dataDir);
  assert.deepEqual([second.facts["challenge.chosen"], second.facts["challenge.brace"]], [next, `Won in ${figures}`]);
  await second.press("Escape");
  await second.click("lobby.challenges");
  await second.expect("challenge.chosen", next);
});

test("all twelve are listed, and the one for two allies takes a bot or a second human", async (t) => {
  const desktop = await challenges(t);
  const playable = Object.keys(desktop.frame.widgets).filter((name) => /^challenge\..+\.play$/.test(name));
  assert.deepEqual([playable.length, "ally.human" in desktop.frame.widgets], [12, false]);
  await desktop.click("challenge.two-camps");
  for (const ally of ["bot", "human"]) {
    for (const widget of [`ally.${ally}`, "challenge.play", "briefing.ok"]) await desktop.click(widget);
    assert.equal("command.blue" in desktop.frame.widgets, ally === "human");
    await desktop.press("ctrl+h", "Return");
  }
});

test("damaged results are reported and moved to a backup, and a playtest does not count", async (t) => {
  const dataDir = temporaryFolder();
  const file = join(dataDir, "challenges.json");
  writeFileSync(file, '{"format": 1, "challenges": {');
  const desktop = await challenges(t, dataDir);
  await desktop.expect("challenges.warning", /cannot be read.*challenges\.json/);

  await desktop.press("Return");
  await desktop.click("briefing.ok");
  for (const widget of ["settings", "playtest", "close"]) await desktop.click(widget);
  await desktop.press("ctrl+b");
  await brace(desktop);
  await desktop.expect("result.challenge", /playtest does not count/);
  assert.equal(readFileSync(file, "utf8"), '{"format": 1, "challenges": {');

  await desktop.click("rematch");
  await brace(desktop);
  await desktop.expect("result.challenge", /now in challenges\.json\.backup-1/);
  assert.equal(readFileSync(`${file}.backup-1`, "utf8"), '{"format": 1, "challenges": {');
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(file, "utf8")).challenges), ["brace"]);
});
