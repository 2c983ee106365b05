import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { run, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { assertNear, scenario } from "./skirmish.js";

const mapIn = (desktop) => JSON.parse(desktop.facts["editor.map"]);

async function clickAll(desktop, ...targets) {
  for (const target of targets) await desktop.click(Array.isArray(target) ? { x: target[0], y: target[1] } : target);
}

/** Types into the field that has the focus, whose widget is `name`, and ends with `key`. */
async function type(desktop, name, text, key = "Return") {
  await desktop.xdotool("type", text);
  await desktop.expect(name, text);
  desktop.recount();
  await desktop.press(key);
}

async function fill(desktop, name, text, key) {
  await desktop.click(name);
  await type(desktop, name, text, key);
}

test("a scenario with allies, a longbow and a goal is built, saved, played and edited from there", async (t) => {
  const file = join(temporaryFolder(), "mud.json");
  const desktop = await Desktop.open(t, ["edit", file], { size: [1024, 640] });
  await clickAll(desktop, "seats.3", "tool.marsh", "shape.polygon", [-30, -10], [30, -10], [0, 20], [-30, -10]);

  await clickAll(desktop, "map.units", "unit.type.archers", "unit.add");
  await fill(desktop, "unit.name", "Longbowmen");
  await fill(desktop, "unit.bow/range", "far");
  await desktop.expect("scenario.message", "'far' is not a number.");
  await fill(desktop, "unit.bow/range", "55", "Tab");
  await type(desktop, "unit.bow/damage", "2.5");
  await clickAll(desktop, "unit.trait.armour_piercing", "scenario.page.armies");
  await clickAll(desktop, "army.red.team.1", "army.blue.team.1", "army.gold.bot.rush", "army.gold.team.1");
  await desktop.expect("scenario.message", /at least two teams/);
  await desktop.press("ctrl+b");
  await fill(desktop, "scenario.briefing", "Hold %s on.");
  await desktop.press("Escape", "u");

  await clickAll(desktop, [-20, -50], "recruit.blue", [20, -50], "recruit.gold", "recruit.type.knights", [0, 60]);
  await fill(desktop, "piece.arrives", "90");
  assert.deepEqual([desktop.facts["points.red"], desktop.facts["points.team.1"]], [100, 200]);
  await clickAll(desktop, "recruit.red", "tool.goal", [0, -30]);
  await fill(desktop, "piece.seconds", "700");
  await desktop.expect("warning.0", /survive for 700 s cannot be reached/);
  await fill(desktop, "piece.seconds", "200");
  await desktop.press("ctrl+s");

  const saved = JSON.parse(readFileSync(file, "utf8"));
  const longbow = { like: "archers", name: "Longbowmen", bow: { range: 55, damage: 2.5 } };
  assert.deepEqual(saved.rules, { units: { longbowmen: { ...longbow, traits: ["bows", "armour_piercing"] } } });
  assert.deepEqual(saved.goals, [{ kind: "survive", seat: 1, seconds: 200 }]);
  assert.equal(saved.terrain[0].points.length, 3);
  assert.match((await run(["check", file])).stdout, /a good scenario for 3 armies/);

  await desktop.click("editor.play");
  await desktop.expect("briefing", "Hold %s on.");
  await desktop.click("briefing.ok");
  await desktop.press("ctrl+shift+e");
  const { armies, rules, goals } = mapIn(desktop);
  assert.deepEqual(
    armies.map(({ team, bot, regiments }) => [team, bot, regiments[0].unit_type]),
    [[1, undefined, "longbowmen"], [1, undefined, "longbowmen"], [2, "rush", "knights"]],
  );
  assert.deepEqual([rules.units.longbowmen.bow, goals[0].kind], [longbow.bow, "survive"]);
  assertNear(200 - goals[0].seconds, 90 - armies[2].regiments[0].arrives_at_s, 0.01);
});

test("regiments in a box are copied to the system's clipboard, and pasted into another map", async (t) => {
  const armies = [[["knights", -10, -40], ["archers", 10, -40], ["mage", 50, -40]], [["archers", 0, 60]]];
  const desktop = await Desktop.open(t, ["edit", scenario(armies)]);
  await desktop.drag({ x: -30, y: -20 }, { x: 30, y: -55 });
  await desktop.expect("piece", "2 objects");
  await desktop.press("ctrl+c");
  assert.equal(JSON.parse(await desktop.clipboard()).armies[0].regiments.length, 2);

  await desktop.press("ctrl+n");
  await desktop.hover({ x: 30, y: 0 });
  await desktop.press("ctrl+v");
  const [knights, archers] = mapIn(desktop).armies[0].regiments;
  assert.deepEqual([knights.unit_type, archers.x - knights.x], ["knights", 20]);
  assertNear(knights.x, 20);

  await desktop.click("map.name");
  await desktop.press("ctrl+a", "ctrl+c", "Escape", "ctrl+v");
  await desktop.expect("prompt", /^Nothing was pasted\. The clipboard holds no part of a map/);
});
