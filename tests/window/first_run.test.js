// A new user's first run, from start to end.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { sessionClient } from "../support/official_clients.js";
import { root, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

/** A copy of the project like a fresh clone, with nothing built or installed. */
function freshCopy() {
  const copy = temporaryFolder();
  const isMade = (path) => /^(\.git|build|build-[^/]*|tests\/node_modules)$/.test(relative(root, path));
  cpSync(root, copy, { recursive: true, filter: (path) => !isMade(path) });
  return copy;
}

test("./run opens the window, and a human, an agent and a bot fight to a winner", async (t) => {
  // Uses the user's own caches, or the libraries would be fetched and the whole program compiled again.
  const env = { XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache") };
  const desktop = await Desktop.open(t, [], { command: join(freshCopy(), "run"), env });
  await desktop.until(({ facts, widgets }) => facts.time > 0 && "banner.violet-1" in widgets);

  await desktop.click("new_match");
  await desktop.expect("phase", "waiting_for_players");
  for (const choice of ["map.kings-hill", "seats.3", "seat.1.human", "seat.2.agent", "seat.3.bot"]) {
    await desktop.click(choice);
  }
  await desktop.click("seat.2.generate_code");
  await desktop.click("copy.prompt");
  const prompt = await desktop.clipboard();
  const [code] = prompt.match(/WH(-\w{4}){4}/);
  const [url] = prompt.match(/http:[^)]+/);
  assert.equal(code, desktop.facts.pairing_code);

  const agent = await Agent.pair(await sessionClient(t, url), code, "scripted");
  assert.equal(agent.connection.seat, 2);
  await desktop.expect("status.blue", "ready");
  await desktop.click("start");
  await desktop.expect("phase", "deployment");
  const agentsEnd = agent.playToTheEnd();

  await desktop.drag("banner.red-7", { x: 28, y: -54 });
  await desktop.until(({ facts }) => facts["red-7.x"] > 25);
  await desktop.expect("status.blue", "deployed");
  assert.equal(desktop.facts.phase, "deployment", "the battle waits for the human's Ready");
  await desktop.click("ready");
  await desktop.expect("phase", "battle");
  assert.equal(desktop.facts.view, "red");

  await desktop.press("ctrl+a");
  await desktop.click("order.engage");
  await desktop.click({ x: 0, y: -30 });
  await desktop.expect("red-1.order", /^move/);
  await desktop.until(({ facts }) => facts["red-1.y"] > -50);
  await desktop.press("bracketright", "bracketright", "bracketright", "bracketright");

  const finished = await desktop.program.until(() =>
    desktop.program.lines.findLast((line) => line.event === "finished"),
  );
  assert.equal(finished.winner_seats.length, 1);
  const winner = ["Red", "Blue", "Gold"][finished.winner_seats[0] - 1];
  await desktop.expect("result", new RegExp(`^${winner} .* wins`));
  await desktop.until(({ widgets }) => "rematch" in widgets);

  assert.match((await agentsEnd).status, /^(finished|eliminated)$/);
  assert.ok(
    agent.replies.some(({ text }) => text.includes('"eta_s"')),
    "the agent gave orders of its own",
  );
  assert.deepEqual((await agent.call("get_match_status")).result.winner_seats, finished.winner_seats);
});
