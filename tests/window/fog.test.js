import assert from "node:assert/strict";
import { test } from "node:test";

import { mapFile } from "../support/program.js";
import { regiment } from "../support/scenarios.js";
import { play, scenario } from "./skirmish.js";

const woods = [{ kind: "woods", x: -30, y: -20, radius: 12 }];
const red = [
  ["spearmen", -30, -45, 90],
  ["archers", -15, -50, 90],
];
const inSight = ["knights", 10, -10, -90];

/** Red's window after 20 s against these regiments, without the endpoint's address, whose port varies. */
function pictureWith(t, blue, gold, options) {
  return pictureOf(t, scenario([red, blue, gold], woods), options);
}

async function pictureOf(t, map, { quality } = {}) {
  // The timeline samples the first view of each 5 s, and only a turn's last view is sure to reach the window.
  const desktop = await play(t, "human,bot:idle,bot:idle", map, { turnSeconds: 5 });
  if (quality) for (const widget of ["settings", `quality.${quality}`, "close"]) await desktop.click(widget);
  for (const turn of [1, 2, 3, 4]) {
    await desktop.expect("turn", turn);
    await desktop.press("ctrl+Return");
  }
  await desktop.expect("turn", 5);
  await desktop.click("card.red-2");
  // Where a hidden regiment stands in one of the matches.
  await desktop.hover({ x: -30, y: 5 });
  await desktop.settle();

  const pixels = await desktop.pixelsWithoutAddress();
  await desktop.program.stop();
  return pixels;
}

function differingPixels(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at += 3) count += a.readUIntBE(at, 3) === b.readUIntBE(at, 3) ? 0 : 1;
  return count;
}

// In the first match one hides behind the woods. In the second the hidden two are of other types, and fight.
const apart = [[inSight, ["mage", -30, 5, 0]], [["swordsmen", -60, 60, 0]]];
const fighting = [[inSight, ["archers", 50, 60, -90]], [["knights", 50, 56, 90]]];

for (const quality of ["light", "full"]) {
  test(`what an army cannot see changes no pixel of its window, in the ${quality} picture`, async (t) => {
    const first = await pictureWith(t, ...apart, { quality });
    assert.equal(differingPixels(first, await pictureWith(t, ...fighting, { quality })), 0);
  });
}

test("a hidden enemy reinforcement, and the hidden regiment of a goal, change no pixel", async (t) => {
  // Gold is Red's ally, and Red is to destroy blue-2.
  const battle = (target, reinforcements) =>
    mapFile({
      format: 2,
      terrain: woods,
      armies: [
        { team: 1, regiments: red.map((one) => regiment(...one)) },
        { team: 2, regiments: [regiment(...inSight), target, ...reinforcements] },
        { team: 1, regiments: [regiment("spearmen", 50, -60)] },
      ],
      goals: [{ kind: "destroy", seat: 1, regiment_id: "blue-2" }],
    });
  const without = await pictureOf(t, battle({ ...regiment("mage", -30, 5), name: "Merlin" }, []));
  // One arrives out of sight, and the other is still to come at a place in sight.
  const reinforcements = [
    { ...regiment("knights", 50, 60), arrives_at_s: 5 },
    { ...regiment("knights", 0, -30), arrives_at_s: 60 },
  ];
  assert.equal(differingPixels(without, await pictureOf(t, battle(regiment("archers", -60, 60), reinforcements))), 0);
});

test("what an army can see does change it", async (t) => {
  const moved = [["knights", 12, -10, -90], apart[0][1]];
  assert.ok(differingPixels(await pictureWith(t, ...apart), await pictureWith(t, moved, apart[1])) > 100);
});

test("a seated human cannot turn to another army's view", async (t) => {
  const desktop = await play(t, "human,bot:idle,bot:idle", scenario([red, ...apart], woods));
  await desktop.expect("turn", 1);
  await desktop.press("w");
  const { facts, widgets } = desktop.frame;
  assert.equal(facts.view, "red");
  const shown = Object.keys(widgets).filter((name) => /^(view|banner|ghost)\./.test(name));
  assert.deepEqual(shown, ["banner.blue-1", "banner.red-1", "banner.red-2"]);
});
