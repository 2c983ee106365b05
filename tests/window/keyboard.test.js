import assert from "node:assert/strict";
import { test } from "node:test";

import { assertNear, playToEnd, skirmish } from "./skirmish.js";

test("a match is deployed, given all six orders and won by keyboard alone", async (t) => {
  const desktop = await skirmish(t);
  await desktop.expect("phase", "deployment");
  await desktop.press("F1");
  await desktop.until(({ widgets }) => "keys" in widgets);
  await desktop.press("Escape");

  const before = desktop.facts["red-1.x"];
  await desktop.press("Tab", "shift+Left", "shift+Left", "Left", "Down", "q", "q", "Return");
  assertNear(desktop.facts["red-1.x"], before - 22, 0.1);
  assertNear(desktop.facts["red-1.facing"], 120, 0.1);
  await desktop.press("ctrl+Return");
  await desktop.expect("turn", 1);

  await desktop.press("shift+Tab");
  await desktop.expect("selection", "red-3");
  await desktop.press("h");
  await desktop.expect("red-3.order", /^hold/);
  await desktop.press("m", "shift+Up", "Return");
  await desktop.expect("red-3.order", /^move to/);
  await desktop.press("r");
  await desktop.expect("red-3.order", /^retreat/);
  await desktop.press("d", "Return");
  await desktop.expect("red-3.order", /^defend/);
  await desktop.press("z");
  await desktop.expect("notice", /Select a mage/);

  await desktop.press("shift+Tab", "c", "Tab", "Return");
  await desktop.expect("red-2.order", /^cast ward .*red-3/);
  await desktop.press("shift+Tab", "ctrl+1", "Escape");
  await desktop.expect("selection", "");
  await desktop.press("1", "a", "Return");
  await desktop.expect("red-1.order", "attack blue-1");

  await desktop.press("n");
  await desktop.until(({ facts }) => facts.turn > 1 && facts["status.red"] === "thinking" && !facts.skipping);
  assert.match(await playToEnd(desktop, () => desktop.press("ctrl+Return")), /^Red .* wins/);

  await desktop.until(({ widgets }) => "rematch" in widgets);
  await desktop.press("ctrl+n");
  await desktop.expect("phase", "waiting_for_players");
  await desktop.press("Return");
  await desktop.expect("phase", "deployment");
});
