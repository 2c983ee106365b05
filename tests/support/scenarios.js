// Small battles for tests of the tools. None depends on how the rules are tuned.

import { seatAgents } from "./agent.js";
import { mapFile, serve } from "./program.js";

export const turnByTurn = { clock: "lockstep", speed: "max" };

export function regiment(unit_type, x, y, facing = 90) {
  return { unit_type, x, y, facing };
}

/**
 * Red sees blue-1 across a river with one ford, and does not see blue-2. Every regiment is placed, so the battle
 * begins as soon as the agents have paired.
 */
export const riverbank = {
  terrain: [
    { kind: "river", width: 4, points: [{ x: -80, y: 0 }, { x: 80, y: 0 }], fords: [{ x: 30, y: 0, width: 14 }] },
    { kind: "woods", x: -30, y: -30, radius: 8 },
  ],
  armies: [
    { regiments: [regiment("spearmen", 0, -20), regiment("light_cavalry", -30, -30), regiment("mage", 15, -20)] },
    { regiments: [regiment("swordsmen", 0, 20, 90), regiment("knights", -60, 70, -90)] },
  ],
};

/** Serves `map` in lockstep, an agent against an idle bot unless `flags` say otherwise, and pairs the agents. */
export async function battleOn(t, map, flags = {}, options = {}) {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(map), ...turnByTurn, ...flags }, options);
  const [red, blue] = await seatAgents(program);
  return { program, red, blue };
}
