// The welcome over the opening battle.

import assert from "node:assert/strict";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

const isWelcoming = ({ widgets }) => "welcome.watch" in widgets;

test("the first start welcomes over unequal armies, and the second does not", async (t) => {
  const dataDir = temporaryFolder();
  const first = await Desktop.open(t, [], { dataDir });
  const { facts } = await first.until((frame) => isWelcoming(frame) && frame.facts.time > 0);
  const sizes = ["red", "gold", "violet"].map(
    (army) => Object.keys(facts).filter((name) => name.startsWith(army) && name.endsWith(".x")).length,
  );
  assert.deepEqual(sizes, [8, 9, 7]);
  await first.click("welcome.watch");
  await first.until((frame) => !isWelcoming(frame) && frame.facts.phase === "battle");
  await first.expect("shot", /./);
  await first.program.stop();

  const second = await Desktop.open(t, [], { dataDir });
  assert.ok(!isWelcoming(await second.until(({ facts: { time } }) => time > 0)));
});

const destinations = {
  play: ({ facts }) => facts.phase === "waiting_for_players" && facts["army.2.points"] === 1000,
  challenges: ({ widgets }) => "challenge.play" in widgets,
  editor: ({ facts }) => facts.screen === "editor",
};
for (const [offer, hasArrived] of Object.entries(destinations)) {
  test(`the welcome leads to ${offer}`, async (t) => {
    const desktop = await Desktop.open(t, []);
    await desktop.click(`welcome.${offer}`);
    assert.ok(!isWelcoming(await desktop.until(hasArrived)));
  });
}

test("a match that was asked for has no welcome", async (t) => {
  const desktop = await Desktop.open(t, ["--seed", "1"]);
  assert.ok(!isWelcoming(await desktop.until(({ facts }) => facts.time > 0)));
});
