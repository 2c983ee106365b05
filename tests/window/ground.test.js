import assert from "node:assert/strict";
import { test } from "node:test";

import { Desktop } from "./desktop.js";
import { play, scenario } from "./skirmish.js";

/** A polygon in the shape of an L. Its bend is at (x, y), and the notch is centred 14 m east and north of that. */
function elbow(kind, x, y) {
  const corners = [[-6, -6], [22, -6], [22, 6], [6, 6], [6, 22], [-6, 22]];
  return { kind, points: corners.map(([east, north]) => ({ x: x + east, y: y + north })) };
}

/** The mean colour of the 6 m square round a place. */
async function colourAt(desktop, pixels, { x, y }) {
  const [left, top] = await desktop.pixelOf({ x: x - 3, y: y + 3 });
  const [right, bottom] = await desktop.pixelOf({ x: x + 3, y: y - 3 });
  const sum = [0, 0, 0];
  for (let row = top; row < bottom; ++row) {
    for (let at = (row * 1280 + left) * 3; at < (row * 1280 + right) * 3; ++at) sum[at % 3] += pixels[at];
  }
  return sum.map((total) => total / ((right - left) * (bottom - top)));
}

function groundOf([red, green, blue]) {
  if (green < 98) return red > green * 0.8 ? "marsh" : "woods";
  if (blue > green * 0.8) return "rocks";
  return red > green * 1.05 ? "stakes" : "grass";
}

test("each kind of ground fills its polygon and leaves its notch bare, in both qualities", async (t) => {
  const bends = { woods: [-50, 15], marsh: [15, 15], rocks: [-50, -40], stakes: [15, -40] };
  const terrain = Object.entries(bends).map(([kind, bend]) => elbow(kind, ...bend));
  const map = scenario([[["mage", 65, -65, 90]], [["mage", 65, 65, -90]]], terrain);
  const desktop = await Desktop.open(t, ["play", "--seats", "bot:idle,bot:idle", "--map", map, "--speed", "0.01"]);
  await desktop.press("t");
  for (const quality of ["light", "full"]) {
    for (const widget of ["settings", `quality.${quality}`, "close"]) await desktop.click(widget);
    await desktop.settle();
    const pixels = await desktop.pixels();
    for (const [kind, [x, y]] of Object.entries(bends)) {
      for (const [east, north, wanted] of [[0, 0, kind], [16, 0, kind], [0, 16, kind], [16, 16, "grass"]]) {
        const colour = await colourAt(desktop, pixels, { x: x + east, y: y + north });
        assert.equal(groundOf(colour), wanted, `${quality} ${kind} at ${east}, ${north}: ${colour}`);
      }
    }
  }
});

test("rocks hide an enemy, cast fog behind them, and are named by the sight probe", async (t) => {
  const eye = { x: 0, y: -30 };
  const blue = [["knights", 0, 20, -90], ["knights", 40, 0, -90]];
  const map = scenario([[["mage", eye.x, eye.y, 90]], blue], [{ kind: "rocks", x: 0, y: -10, radius: 7 }]);
  const desktop = await play(t, "human,bot:idle", map);
  await desktop.expect("turn", 1);
  await desktop.press("t");
  await desktop.settle();
  const shown = Object.keys(desktop.frame.widgets).filter((name) => /^(banner|ghost)\.blue/.test(name));
  assert.deepEqual(shown, ["banner.blue-2"]);

  const pixels = await desktop.pixels();
  const behind = await colourAt(desktop, pixels, { x: 0, y: 20 });
  assert.ok(Math.max(...behind) < 75, `The hidden knights' place is not plain fog: ${behind}`);
  assert.equal(groundOf(await colourAt(desktop, pixels, { x: -35, y: 10 })), "grass");

  await desktop.press("F8");
  await desktop.drag({ x: 0, y: -24 }, { x: 0, y: 20 });
  await desktop.expect("probe", "Blocked by the rocks at (0, -10).");
});
