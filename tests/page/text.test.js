// What agents and maps wrote stays text in a page, and nothing private goes with it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { play } from "../support/models/player.js";
import { finishedLine, price, serveModel } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { mapFile, root, serve } from "../support/program.js";
import { regiment, turnByTurn } from "../support/scenarios.js";
import { assertFitsTheScreen, exportPage, goTo, openPage, screens, unpackedText } from "./browser.js";

const name = `</title>"><script>f()</script>`;
const mapName = `<!--<script>'{data}'{{title}}`;
const markup = `</script><script>alert(1)</script><!-- "' {nonce} {{data}} $& <img src=x onerror=alert(2)> &lt;\u2028.`;
const map = {
  name: mapName,
  time_limit_s: 40,
  armies: [
    { regiments: [{ ...regiment("knights", 0, -15), name }] },
    { regiments: [regiment("archers", 0, 15, 90)] },
  ],
};

/** The program may turn a line separator into a space. */
const assertHas = (text, part) => assert.ok(text.replace("\u2028", " ").includes(part.replace("\u2028", " ")), text);

function assertHoldsNone(file, secrets) {
  const text = unpackedText(file);
  assert.deepEqual(secrets.filter((secret) => text.includes(secret)), []);
}

async function assertNoNewElements(page) {
  assert.deepEqual([await page.locator("script").count(), await page.locator("img").count()], [2, 0]);
  await assertFitsTheScreen(page);
}

test("markup in a name, a map's name, a plan and a reason is shown as it was written", async (t) => {
  const program = await serve(t, { seats: "agent,bot:idle", map: mapFile(map), ...turnByTurn });
  const red = await Agent.pair(plainClient(program.url), program.code(1), name);
  const orders = [{ regiment_id: "red-1", kind: "attack", target_regiment_id: "blue-1", reason: markup }];
  await red.call("end_turn", { turn: 1, orders, plan: markup });
  await red.playToTheEnd(() => []);
  const file = await exportPage((await program.line("finished")).replay);
  assertHoldsNone(file, [program.code(1), red.token, program.dataDir, root]);

  for (const screen of Object.keys(screens)) {
    const page = await openPage(t, file, { screen, hash: "#t=1" });
    assert.equal(await page.title(), `${name} vs Blue (idle)`);
    assertHas(await page.getAttribute("[property='og:description']", "content"), name);
    for (const place of ["#title", "#score", "#verdict", "#regiments", ".agent"]) {
      assertHas(await page.textContent(place), name);
    }
    assertHas(await page.textContent("#subtitle"), mapName);
    for (const place of [".plan", "#feed", "#turning-points"]) assertHas(await page.textContent(place), markup);
    await assertNoNewElements(page);

    await goTo(page, "#t=1&view=2");
    assert.ok(await page.isHidden(".plan"));
    assert.doesNotMatch(await page.textContent("#feed"), /alert/);
  }
});

test("a model's thinking is text, keeps step with the playhead, and loses its paths and keys", async (t) => {
  const secrets = ["/home/ann/notes.txt", "~/keys", "sk-dummy0123456789abcdef", "WH-AAAA-BBBB-CCCC-DDDD"];
  const harmless = "and/or https://example.org/a/b 3/4";
  const player = (conversation) => ({
    ...play(conversation),
    thinking: `Thought ${conversation.turns.length}: ${markup} ${secrets.join(" ")} ${harmless}`,
  });
  const server = await modelServer(t, "messages", { player });
  const flags = { seats: "model:mine,bot:idle", map: mapFile(map) };
  const run = await serveModel(server, { profile: { price }, flags });
  const file = await exportPage(finishedLine(run, server).replay);
  assertHoldsNone(file, [...secrets, dummyKey, server.url, run.home]);

  const page = await openPage(t, file);
  const thoughtAt = async (time) => {
    await goTo(page, `#t=${time}`);
    const text = await page.textContent(".thinking");
    assertHas(text, `${markup} *** *** *** *** ${harmless}`);
    return Number(text.match(/^Thought (\d+)/)[1]);
  };
  const [late, early, sameTurn] = [await thoughtAt(21), await thoughtAt(11), await thoughtAt(19)];
  assert.ok(early < late && early === sameTurn, `${[early, sameTurn, late]}`);
  assert.match(await page.textContent(".agent .member"), /\d tokens · \$0\.\d+/);
  await assertNoNewElements(page);
  const policy = await page.getAttribute("[http-equiv='Content-Security-Policy']", "content");
  assert.match(policy, /^default-src 'none'; script-src 'nonce-\w+';.* require-trusted-types-for 'script'$/);
});
