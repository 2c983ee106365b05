import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { Desktop } from "./desktop.js";

test("the lobby's prompts bring in a coach, an observer and a dev, who stay for the match", async (t) => {
  const desktop = await Desktop.open(t, ["--seed", "1"]);
  await desktop.click("new_match");
  await desktop.click("lobby.invite");
  await desktop.click("invite.generate_code");
  const agents = [];
  for (const post of ["red", "observer", "dev"]) {
    await desktop.click(`invite.${post}`);
    await desktop.click("copy.prompt");
    const [, url, code] = (await desktop.clipboard()).match(/\((http:\S+)\).* pairing code (\S+) and/);
    assert.match(desktop.facts["invite.bridge"], new RegExp(`^sandtable bridge .*--port ${new URL(url).port} `));
    agents.push(await Agent.pair(plainClient(url), code, `the ${post}`));
    await desktop.expect("pairing_code", undefined);
  }
  assert.deepEqual(agents.map(({ connection }) => connection.role), ["player", "observer", "dev"]);
  await desktop.click("close");
  await desktop.click("start");
  await desktop.expect("phase", "deployment");
  assert.deepEqual(
    [0, 1, 2].map((row) => desktop.facts[`attached.${row}`]),
    ["the red, co-commander of red", "the observer, observer", "the dev, dev"],
  );
});

test("a sealed host offers only a coach, and says why; the lobby of a hot seat offers none", async (t) => {
  const desktop = await Desktop.open(t, ["play", "--sealed", "--seats", "human,bot"]);
  const offers = () => Object.keys(desktop.frame.widgets).filter((name) => name.startsWith("invite."));
  await desktop.click("invite");
  assert.deepEqual(offers(), ["invite.red"]);
  assert.match(desktop.facts["invite.missing"], /--sealed/);
  assert.equal(desktop.facts["invite.bridge"], undefined);

  for (const widget of ["close", "new_match", "abandon.yes", "seat.2.human"]) await desktop.click(widget);
  await desktop.click("lobby.invite");
  assert.deepEqual([offers(), desktop.facts.pairing_code], [[], undefined]);
  assert.match(desktop.facts["invite.missing"], /hot seat/);
});
