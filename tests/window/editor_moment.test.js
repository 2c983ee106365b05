// What Edit from here carries into the editor, on into the test match, and back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { mapFile } from "../support/program.js";
import { regiment } from "../support/scenarios.js";
import { assertNear, play } from "./skirmish.js";

const mapIn = (desktop) => JSON.parse(desktop.facts["editor.map"]);

/** The pixels from one place to another. They depend on the camera, and not on where the panels leave room. */
async function span(desktop) {
  const [from, to] = [await desktop.pixelOf({ x: -10, y: -30 }), await desktop.pixelOf({ x: 20, y: 10 })];
  return [to[0] - from[0], to[1] - from[1]];
}

async function assertSpan(desktop, wanted) {
  (await span(desktop)).forEach((pixels, axis) => assertNear(pixels, wanted[axis], 2));
}

test("a moment keeps its camera, overlays, spells and sightings in the editor, its file and its match", async (t) => {
  const ward = { kind: "cast", spell: "ward", target_regiment_id: "red-1" };
  const red = [regiment("spearmen", 0, -30), { ...regiment("mage", 10, -30), order: ward }];
  const blue = [{ ...regiment("light_cavalry", 0, 25), order: { kind: "move", x: 0, y: 75 } }];
  const armies = [{ regiments: red }, { regiments: blue, stance: "keep_orders" }];
  const desktop = await play(t, "human,bot:rush", mapFile({ name: "Warded", armies }));
  await desktop.click("end_turn");
  await desktop.expect("turn", 2);
  for (const widget of ["settings", "playtest", "close"]) await desktop.click(widget);
  const whole = await span(desktop);
  await desktop.press("F5", "equal", "equal");
  const close = await span(desktop);
  assert.ok(close[0] > whole[0] + 10);

  await desktop.press("ctrl+shift+e");
  const moment = mapIn(desktop);
  await assertSpan(desktop, close);
  assert.ok(desktop.facts["route.blue-1"]);
  assert.deepEqual(moment.armies[0].regiments[0].spells, [{ spell: "ward", seconds_left: 33 }]);
  assert.equal(moment.armies[1].stance, "keep_orders");
  const [sighting] = moment.armies[1].regiments[0].last_seen;
  assert.equal(sighting.by, "red");
  assertNear(sighting.y, 35, 3);

  await desktop.click({ x: 0, y: -30 });
  await desktop.expect("piece.spell.ward", "Ward, 33 s left");
  await desktop.click("piece.spell.ward.remove");
  await desktop.expect("piece.spell.ward", undefined);
  await desktop.press("ctrl+z", "ctrl+s");
  const file = join(desktop.program.dataDir, "maps", await desktop.expect("editor.file", /\.json$/));
  assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), moment);

  await desktop.press("ctrl+Return");
  await desktop.until(({ widgets }) => "ghost.blue-1" in widgets && "debug.routes" in widgets);
  await assertSpan(desktop, close);
  assert.ok(!("banner.blue-1" in desktop.frame.widgets));
  await desktop.press("F5", "minus");
  const further = await span(desktop);
  await desktop.press("ctrl+e");
  await desktop.expect("editor.map", /Warded/);
  await assertSpan(desktop, further);
  assert.equal(desktop.facts["route.blue-1"], undefined);
});
