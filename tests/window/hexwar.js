// HexWar in the window. Each hex is a widget, such as `hex.2,-1`.

import { Desktop } from "./desktop.js";

/** Starts HexWar in lockstep, so that no human has a time limit. */
export function playHexWar(t, seats, ...more) {
  return Desktop.open(t, ["play", "--game", "hexwar", "--seats", seats, "--clock", "lockstep", "--seed", "1", ...more]);
}

/** The action that each highlighted hex offers, by its "q,r". */
export function highlightedIn(facts) {
  const lit = Object.entries(facts).filter(([name]) => name.startsWith("lit."));
  return Object.fromEntries(lit.map(([name, action]) => [name.slice("lit.".length), action]));
}
