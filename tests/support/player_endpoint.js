// Agents that play through a game's own endpoint, such as /mcp/battle.

import { Agent } from "./agent.js";
import { plainClient } from "./http.js";
import { mapFile, serve } from "./program.js";

/** Pairs an agent with a seat of the first room, through that game's endpoint. */
export function pairPlayer(program, seat, game = "battle") {
  return Agent.pair(plainClient(`${program.url}/${game}`), program.code(seat));
}

/** Serves `map` in lockstep, an agent against an idle bot unless `flags` say otherwise, and pairs red. */
export async function playerOn(t, map, flags = {}, options = {}) {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(map), clock: "lockstep", ...flags }, options);
  return { program, red: await pairPlayer(program, 1) };
}

export const kindsIn = ({ events }) => events.map(({ kind }) => kind);
