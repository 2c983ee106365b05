import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { play } from "./skirmish.js";

const awkward = "%s%n {0} a##b\nÉowyn 🐎\u001b[2J";

/** Opens a window in which an agent called `name` has given an order with `reason`. */
async function windowWith(t, name, reason) {
  const desktop = await play(t, "agent,bot:idle", mapFile(riverbank));
  const agent = await Agent.pair(plainClient(desktop.program.url), desktop.program.code(1), name);
  await agent.call("issue_order", { regiment_id: "red-1", kind: "hold", reason });
  await desktop.expect("feed.0", /hold/);
  await desktop.settle();
  return desktop;
}

test("an awkward or very long name or reason is shown as text, and stays inside its panel", async (t) => {
  const plain = await windowWith(t, "plain", "plain");
  const odd = await windowWith(t, awkward + "W".repeat(5000), awkward + "W".repeat(50000));
  const { facts, widgets } = odd.frame;
  const quoted = facts["feed.0"].match(/%s%n \{0\} a##b Éowyn 🐎/gu);
  assert.equal(quoted.length, 2, "once for the name and once for the reason");
  assert.ok(facts["feed.0"].length < 200 && !facts["feed.0"].includes("\u001b"));

  // The chat box is below the feed, so it moves when the feed grows.
  const fixed = (all) => Object.entries(all).filter(([name]) => !/^(feed|chat|address)/.test(name));
  assert.deepEqual(fixed(widgets), fixed(plain.frame.widgets));

  const [before, after] = [await plain.pixels(), await odd.pixels()];
  // The two windows also differ in their port, and in the countdown over the field.
  const countdown = [440, widgets.armies[1], 800, widgets.armies[1] + 32];
  const holders = [widgets.armies, widgets.feed, widgets.chat, widgets.top_bar, countdown];
  let changed = 0;
  for (let pixel = 0; pixel < 1280 * 720; ++pixel) {
    if (before.readUIntBE(pixel * 3, 3) === after.readUIntBE(pixel * 3, 3)) continue;
    const [x, y] = [pixel % 1280, Math.floor(pixel / 1280)];
    assert.ok(
      holders.some(([left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom),
      `${x}, ${y}`,
    );
    ++changed;
  }
  assert.ok(changed > 500);
});

test("a line of text is drawn without the emoji that the font lacks", async (t) => {
  const desktop = await play(t, "human,bot:idle", mapFile(riverbank));
  const dev = await AttachedAgent.join(desktop.program, "dev");
  const pixelsOf = async (label) => {
    await dev.api("ui.button", { id: "go", label });
    await desktop.expect("button.0", label);
    const [left, top, right, bottom] = desktop.frame.widgets["button.0"].map(Math.round);
    const pixels = await desktop.pixels();
    const row = (y) => pixels.subarray((y * 1280 + left) * 3, (y * 1280 + right) * 3);
    return Buffer.concat(Array.from({ length: bottom - top }, (_, index) => row(top + index)));
  };
  const plain = await pixelsOf("Ride on");
  assert.ok(plain.equals(await pixelsOf("🐎 Ride ⚔️ on 👍🏽")));
  assert.ok(!plain.equals(await pixelsOf("Ride in")));
  assert.ok((await pixelsOf("👍")).equals(await pixelsOf("[emoji]")));
});

test("text is still drawn after the window has grown enough to enlarge the panels", async (t) => {
  const desktop = await Desktop.open(t, ["edit"], { size: [1920, 1080] });
  await desktop.click("map.name");
  const [left, top, right, bottom] = desktop.frame.widgets["map.name"].map(Math.round);
  const pixels = await desktop.pixels();
  let bright = 0;
  for (let y = top; y < bottom; ++y) {
    for (let x = left; x < right; ++x) bright += Number(pixels[(y * 1920 + x) * 3 + 2] > 150);
  }
  assert.ok(bright > 100, `${bright} pixels of text`);
});
