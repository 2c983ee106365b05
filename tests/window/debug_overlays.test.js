import assert from "node:assert/strict";
import { test } from "node:test";

import { mapFile } from "../support/program.js";
import { Random } from "../support/random.js";
import { regiment } from "../support/scenarios.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { assertNear, play, scenario } from "./skirmish.js";

test("the fog picture and the sight probe agree with the rules on sampled points", async (t) => {
  const eyes = [{ x: -30, y: -30 }, { x: 55, y: -55 }];
  const woods = [{ x: -25, y: -5, radius: 9 }, { x: 45, y: -20, radius: 12 }, { x: -60, y: -40, radius: 6 }];
  const hill = { kind: "hill", ...eyes[1], radius: 6, height: 0.2 };
  const terrain = [...woods.map((wood) => ({ kind: "woods", ...wood })), hill];
  const map = scenario([eyes.map(({ x, y }) => ["mage", x, y]), [["mage", -74, 74]]], terrain);
  const desktop = await play(t, "agent,bot:idle", map);
  const red = await AttachedAgent.join(desktop.program, 1);
  await desktop.expect("turn", 1);
  const sees = async (from, to) =>
    (await red.api("terrain.line_of_sight", { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y })).visible;
  const anySees = async (to) => (await sees(eyes[0], to)) || sees(eyes[1], to);

  await desktop.press("t");
  await desktop.settle();
  const clear = await desktop.pixels();
  await desktop.click("view.red");
  await desktop.settle();
  const fogged = await desktop.pixels();
  const random = new Random(1);
  const counts = { true: 0, false: 0 };
  const places = Array.from({ length: 150 }, () => ({ x: random.between(-68, 68), y: random.between(-66, 64) }));
  for (const place of places) {
    // The fog's edge is soft, and trees and banners stand over the ground.
    const around = [[0, 0], [3, 0], [-3, 0], [0, 3], [0, -3]].map(([x, y]) => ({ x: place.x + x, y: place.y + y }));
    const answers = await Promise.all(around.map(anySees));
    const covers = ({ x, y, radius = 8 }) => Math.hypot(x - place.x, y - place.y) < radius + 4;
    if (new Set(answers).size > 1 || [...woods, ...eyes, { x: -74, y: 74 }].some(covers)) continue;
    const [x, y] = await desktop.pixelOf(place);
    const green = (pixels) => pixels[(y * 1280 + x) * 3 + 1];
    assert.equal(green(fogged) / green(clear) > 0.75, answers[0], JSON.stringify(place));
    ++counts[answers[0]];
  }
  assert.ok(counts.true > 25 && counts.false > 25, JSON.stringify(counts));

  await desktop.press("F8");
  for (const [to, text] of [
    [{ x: 10, y: -10 }, /^In sight at 44\.\d m\.$/],
    [{ x: -21, y: 15 }, /^Blocked by the woods at \(-25, -5\): 1[78]\.\d m of trees/],
    [{ x: 40, y: 20 }, /^Too far: 8[56]\.\d m, and sight from level ground ends at 65 m/],
  ]) {
    await desktop.drag(eyes[0], to);
    await desktop.expect("probe", text);
    assert.equal(await sees(eyes[0], to), desktop.facts.probe.startsWith("In sight"));
  }
});

test("routes, ranges and numbers show in a paused battle that is stepped, and the same in its past", async (t) => {
  const fords = [-30, 50].map((x) => ({ x, y: 0, width: 14 }));
  const river = { kind: "river", width: 6, points: [{ x: -80, y: 0 }, { x: 80, y: 0 }], fords };
  const ordered = (order, ...rest) => ({ ...regiment(...rest), order });
  const armies = [
    [
      ordered({ kind: "move", x: -20, y: 40 }, "swordsmen", -20, -40),
      ordered({ kind: "attack", target_regiment_id: "blue-1" }, "knights", 20, -50),
    ],
    [regiment("spearmen", 20, -30, 0), ordered({ kind: "defend", x: 60, y: 60, radius: 12 }, "archers", 60, 60)],
  ].map((regiments) => ({ regiments }));
  const map = mapFile({ terrain: [river], armies });
  const desktop = await Desktop.open(t, ["play", "--seats", "bot:idle,bot:idle", "--map", map, "--speed", "0.01"]);
  await desktop.press("l");
  const start = desktop.facts.time;
  await desktop.press("l");
  await desktop.until(({ facts }) => Math.abs(facts.time - start - 0.1) < 0.01);
  await desktop.expect("prompt", /^Paused/);

  await desktop.press("F2", "F3", "F4", "F5", "F6", "F7", "i");
  await desktop.click("banner.red-1");
  assertNear(parseInt(await desktop.expect("route.red-1", /s$/)), 72, 2);
  await desktop.expect("not_taken.ford-2", /^by ford-2: 1[34]\d s \(\+[67]\d\)$/);
  assert.deepEqual([desktop.facts["range.blue-2.bows"], desktop.facts["range.blue-2.defends"]], [45, 12]);
  await desktop.hover({ x: -30, y: 0 });
  await desktop.expect("under_pointer", /Ford-1, 0.0 m up · foot × 0.5, horse × 0.5/);

  await desktop.press("shift+l");
  await desktop.settle();
  await desktop.click("banner.red-2");
  const blow = await desktop.expect("numbers.0", /^Strikes blue-1\n5 in front × 3.6: 18\n.*Charge.*On the flank/s);
  const figures = blow.split("\n").slice(1).map((line) => Number(line.match(/[\d.]+$/)[0]));
  assertNear(figures.pop(), figures.reduce((product, figure) => product * figure), 0.0011);

  await desktop.press("shift+l", "shift+j");
  await desktop.expect("source", "rewound");
  await desktop.expect("numbers.0", blow);
  await desktop.click("view.blue");
  await desktop.expect("route.red-1", undefined);
});
