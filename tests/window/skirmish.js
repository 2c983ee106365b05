// A small match on open ground, in lockstep, so that nothing moves while a test gives its input.

import assert from "node:assert/strict";

import { mapFile } from "../support/program.js";
import { Desktop } from "./desktop.js";

/** A scenario's file. Each army is a list of a unit type, or of `[type, x, y, facing]`. */
export function scenario(armies, terrain = []) {
  const regiment = ([unit_type, x, y, facing]) => ({ unit_type, x, y, facing });
  return mapFile({ terrain, armies: armies.map((army) => ({ regiments: army.map((one) => regiment([one].flat())) })) });
}

export function play(t, seats, map, { turnSeconds = 10, ...options } = {}) {
  const clock = ["--clock", "lockstep", "--speed", "max", "--turn-seconds", String(turnSeconds)];
  return Desktop.open(t, ["play", "--seats", seats, "--map", map, "--seed", "1", ...clock], options);
}

/** A human's knights, mage and spearmen, still to deploy, against archers who stand idle in sight. */
export function skirmish(t) {
  return play(t, "human,bot:idle", scenario([["knights", "mage", "spearmen"], [["archers", 10, -10, -90]]]));
}

/** Ends turns with `endTurn` until the match is over, and returns its result. */
export async function playToEnd(desktop, endTurn) {
  while (desktop.facts.phase === "battle") {
    const { turn } = desktop.facts;
    await endTurn();
    await desktop.until(({ facts }) => facts.turn > turn || facts.phase === "finished");
  }
  return desktop.facts.result;
}

export function assertNear(actual, wanted, tolerance = 1) {
  assert.ok(Math.abs(actual - wanted) <= tolerance, `${actual} is not within ${tolerance} of ${wanted}`);
}
