// With the test dump on, the field's resolution follows SANDTABLE_UI_FRAME_MS and not the machine's speed.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { eventually } from "../support/program.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { scenario } from "./skirmish.js";

/** The bytes of the pixels in a box. */
function crop(pixels, box) {
  const [left, top, right, bottom] = box.map(Math.round);
  const row = (y) => pixels.subarray((y * 1280 + left) * 3, (y * 1280 + right) * 3);
  return Buffer.concat(Array.from({ length: bottom - top }, (_, index) => row(top + index)));
}

function meanDifference(a, b) {
  return a.reduce((sum, byte, index) => sum + Math.abs(byte - b[index]), 0) / a.length;
}

test("slow frames soften only the field, until the match is paused or the setting is off", async (t) => {
  const map = scenario([[["spearmen", -50, -60, 90]], [["spearmen", 50, 60, -90]]]);
  const env = { ...emptyEnvironment, SANDTABLE_UI_FRAME_MS: "100" };
  const desktop = await Desktop.open(t, ["play", "--seats", "bot:idle,bot:idle", "--map", map], { env });
  await desktop.expect("phase", "battle");
  await desktop.expect("field_percent", 60);
  await desktop.click("pause");
  await desktop.expect("field_percent", 100);
  const sharp = await desktop.pixels();

  // The table's near edge, where a picture that is out of place would differ most.
  const [x, y] = await desktop.pixelOf({ x: 60, y: -80 });
  const edge = [x - 60, y - 30, x + 90, y + 30];
  await desktop.click("pause");
  await desktop.expect("field_percent", 60);
  const soft = await eventually(async () => {
    const pixels = await desktop.pixels();
    return !crop(pixels, edge).equals(crop(sharp, edge)) && pixels;
  });
  const difference = meanDifference(crop(soft, edge), crop(sharp, edge));
  assert.ok(difference < 6, `the field differs by ${difference}`);
  const button = desktop.frame.widgets.settings;
  assert.ok(crop(soft, button).equals(crop(sharp, button)), "text is as sharp as before");

  for (const widget of ["settings", "dynamic_resolution.off", "close"]) await desktop.click(widget);
  const { time } = desktop.facts;
  const { facts } = await desktop.until((frame) => frame.facts.time > time + 1);
  assert.equal(facts.field_percent, 100);
  assert.ok(crop(await desktop.pixels(), edge).equals(crop(sharp, edge)));
});
