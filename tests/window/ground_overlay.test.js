import assert from "node:assert/strict";
import { test } from "node:test";

import { mapFile } from "../support/program.js";
import { Desktop, emptyEnvironment } from "./desktop.js";

test("the Ground overlay outlines a marsh, and leaves its inside in view", async (t) => {
  const marsh = { kind: "marsh", x: 0, y: 0, radius: 50 };
  const file = mapFile({ format: 2, name: "Fen", terrain: [marsh] });
  const desktop = await Desktop.open(t, ["edit", file], { env: emptyEnvironment });
  await desktop.press("ctrl+semicolon");
  await desktop.settle();
  const before = await desktop.pixels();
  await desktop.press("F3");
  await desktop.settle();
  const after = await desktop.pixels();

  const shareChanged = async (place, reach) => {
    const [middleX, middleY] = await desktop.pixelOf(place);
    let changed = 0;
    for (let y = middleY - reach; y <= middleY + reach; ++y) {
      for (let x = middleX - reach; x <= middleX + reach; ++x) {
        const red = (y * desktop.size[0] + x) * 3;
        if (Math.abs(after[red] - before[red]) > 25) ++changed;
      }
    }
    return changed / (2 * reach + 1) ** 2;
  };
  assert.ok((await shareChanged({ x: 0, y: -50 }, 2)) > 0.25);
  const inside = await shareChanged({ x: 0, y: -24 }, 40);
  assert.ok(inside > 0 && inside < 0.1, `${inside} of the marsh is covered`);
});
