// Panning and zooming with no middle button. Xvfb scrolls only by whole notches: input/trackpad_test has the fractions.

import assert from "node:assert/strict";
import { test } from "node:test";

import { playHexWar } from "./hexwar.js";
import { assertNear, skirmish } from "./skirmish.js";

const [up, left] = [4, 6];

/** Sends input with `count` button releases, and checks how it moves and enlarges the middle of the field. */
async function expectView(desktop, [x, y, scale], count, ...input) {
  const measure = async () => {
    await desktop.settle();
    const [middle, side] = [await desktop.pixelOf({ x: 0, y: 0 }), await desktop.pixelOf({ x: 30, y: 0 })];
    return { middle, width: Math.hypot(side[0] - middle[0], side[1] - middle[1]) };
  };
  const before = await measure();
  // An unbound key, so that there is an input to count.
  await desktop.send(count + 1, "mousemove", ...before.middle, ...input, "key", "ctrl+semicolon");
  const after = await measure();
  assertNear(after.middle[0] - before.middle[0], x, 4);
  assertNear(after.middle[1] - before.middle[1], y, 4);
  assertNear(after.width / before.width, scale, 0.05);
}

async function checkPanMode(desktop) {
  await expectView(desktop, [0, 0, 1.38], 0, "keydown", "ctrl", "click", up, "click", up, "keyup", "ctrl");
  await expectView(desktop, [30, 30, 1], 0, "click", up, "click", left);
  const drag = ["mousedown", 1, "mousemove_relative", "--", -30, -30, "mouseup", 1];
  await expectView(desktop, [-30, -30, 1], 1, "keydown", "ctrl", ...drag, "keyup", "ctrl");
}

async function choosePan(desktop) {
  for (const widget of ["settings", "scrolling.pan", "close"]) await desktop.click(widget);
}

test("scrolling zooms until Settings makes it pan, in the battle and in the editor", async (t) => {
  const desktop = await skirmish(t);
  await desktop.expect("phase", "deployment");
  await expectView(desktop, [0, 0, 1.18], 0, "click", up);
  await choosePan(desktop);
  await checkPanMode(desktop);
  await desktop.press("ctrl+e");
  assert.equal(desktop.facts.screen, "editor");
  await checkPanMode(desktop);
});

test("and in HexWar", async (t) => {
  const desktop = await playHexWar(t, "human,bot:idle");
  await choosePan(desktop);
  await checkPanMode(desktop);
});
