import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { assertNear, play, playToEnd, scenario } from "./skirmish.js";

const armies = () => scenario([["spearmen", "spearmen", "knights"], [["archers", 10, -10, -90]]]);

/** Waits for a few more frames, in which a camera that scrolled would have moved. */
async function assertCameraRests(desktop) {
  await desktop.press("ctrl+semicolon");
  const before = desktop.frame.world_to_clip;
  for (let round = 0; round < 8; ++round) await desktop.press("ctrl+semicolon");
  assert.deepEqual(desktop.frame.world_to_clip, before);
}

test("a battle is won with a line, a queue and options, and its replay shows the plan", async (t) => {
  const desktop = await play(t, "human,bot:idle", armies());
  await desktop.click("ready");
  await desktop.expect("turn", 1);

  await desktop.doubleClick("banner.red-1");
  await desktop.expect("selection", "red-1 and red-2");
  await desktop.press("ctrl+2");
  await desktop.expect("card.red-2.groups", "2");
  const [left, right] = [await desktop.pixelOf({ x: -10, y: -40 }), await desktop.pixelOf({ x: 30, y: -40 })];
  await desktop.xdotool("mousemove", ...left, "mousedown", 3, "mousemove", ...right);
  await desktop.until(({ widgets }) => widgets["preview.red-2"]?.[0] > widgets["preview.red-1"]?.[0] + 80);
  await desktop.send(1, "mouseup", 3);
  await desktop.expect("red-1.order", /^move to \(-[67], -4[12]\) facing 90/);
  await desktop.click("banner.blue-1", { button: "right", holding: "shift" });
  await desktop.expect("red-2.queued", "attack blue-1");

  await desktop.click("card.red-3");
  await desktop.click({ x: -25, y: -20 }, { button: "right" });
  for (const widget of ["order_options.fold", "option_side", "option_side", "option_wait"]) await desktop.click(widget);
  await desktop.click("banner.blue-1", { button: "right", holding: "shift" });
  const tag = "+1 attack rear once blue-1 is engaged";
  await desktop.expect("plan.red-3.1", tag);
  await desktop.expect("option_side", "Any side");

  await desktop.doubleClick("card.red-3");
  const [x] = await desktop.pixelOf({ x: desktop.facts["red-3.x"], y: desktop.facts["red-3.y"] });
  assertNear(x, 620, 2);

  assert.match(await playToEnd(desktop, () => desktop.click("end_turn")), /^Red .* wins/);
  await desktop.press("ctrl+w");
  await desktop.expect("source", "replay");
  await desktop.press("ctrl+Home", "shift+l");
  await desktop.expect("plan.red-3.1", tag);
});

test("a regiment's panel says who shoots at it, and how its melee stands", async (t) => {
  const map = scenario([[["spearmen", 0, -30, 90]], [["archers", 0, -10, -90]]]);
  const desktop = await play(t, "human,bot:idle", map);
  await desktop.click("card.red-1");
  await desktop.click("banner.blue-1", { button: "right" });
  await desktop.click("end_turn");
  await desktop.expect("turn", 2);
  await desktop.expect("regiment.lines", /^Shot at by blue-1\nMorale lost: casualties \d+\nAttack blue-1\n$/);
  await desktop.click("end_turn");
  await desktop.expect("regiment.lines", /^Winning against blue-1\n/);
});

test("keys are rebound and kept, and WASD and the edges pan", async (t) => {
  const dataDir = temporaryFolder();
  const desktop = await play(t, "human,bot:idle", armies(), { dataDir });
  await desktop.click("ready");
  await desktop.expect("turn", 1);
  for (const widget of ["settings", "edge_scrolling.on", "preset.wasd", "change_keys", "bind.hold"])
    await desktop.click(widget);
  await desktop.press("ctrl+o");
  await desktop.expect("keys.message", /^Ctrl\+O lists the replays, and cannot be rebound/);
  await desktop.press("r");
  await desktop.expect("keys.message", /^R is the key of Retreat \(Battle orders\)\. Press R again/);
  await desktop.press("r");
  await desktop.expect("bind.retreat", "No key");
  await desktop.press("Escape", "Escape", "F1");
  await desktop.expect("help.Hold, defend, retreat", "R, T, none");
  await desktop.press("Escape", "Tab", "r");
  await desktop.expect("red-1.order", "hold");
  const saved = JSON.parse(readFileSync(join(dataDir, "settings.json")));
  assert.deepEqual([saved.key_preset, saved.keys], ["wasd", { hold: "R", retreat: "No key" }]);

  const middle = async () => (await desktop.pixelOf({ x: 0, y: 0 }))[0];
  const centreX = ({ world_to_clip: matrix }) => ((matrix[12] / matrix[15] + 1) / 2) * 1280;
  const start = await middle();
  await desktop.xdotool("keydown", "d");
  await desktop.until((frame) => centreX(frame) < start - 200);
  await desktop.xdotool("keyup", "d");

  await desktop.xdotool("mousemove", 3, 400);
  await desktop.until((frame) => centreX(frame) > start);
  // Only now has the window certainly counted every repeat of the held key.
  desktop.recount();
  // The top bar is a panel, and beyond a narrower window lies the desktop.
  await desktop.hover([1270, 20]);
  await assertCameraRests(desktop);
  await desktop.xdotool("windowsize", desktop.id, 1200, 675, "windowfocus", desktop.id);
  await desktop.until(({ widgets }) => Math.abs(widgets.top_bar[2] - 1200) < 1);
  const resting = centreX(desktop.frame);
  await desktop.xdotool("mousemove", 1196, 400, "mousemove", 1198, 400);
  await desktop.until((frame) => centreX(frame) < resting - 10);
  await desktop.xdotool("mousemove", 1250, 400);
  await assertCameraRests(desktop);
});
