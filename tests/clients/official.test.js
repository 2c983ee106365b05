import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { sessionClient, statelessClient } from "../support/official_clients.js";
import { serve } from "../support/program.js";

const clients = { "sdk 1.x": sessionClient, "client 2.x": statelessClient };

for (const [name, connect] of Object.entries(clients)) {
  test(`${name} pairs, deploys and fights a lockstep match to its end`, async (t) => {
    const program = await serve(t, { seats: "agent,bot:rush", clock: "lockstep", speed: "max" });
    const agent = await Agent.pair(await connect(t, program.url), program.code(1), name);

    const { regiments } = await agent.call("get_my_army");
    const { x, y } = regiments[0].suggested_position;
    const deployed = await agent.call("deploy_army", { placements: [{ regiment_id: "red-1", x, y: y - 1 }] });
    assert.equal(deployed.regiments[0].y, y - 1);
    const last = await agent.playToTheEnd();

    const finished = await program.line("finished");
    assert.equal(last.status, "finished");
    assert.deepEqual(last.result.winner_seats, finished.winner_seats);
    assert.equal(last.result.reason, finished.reason);
    const turns = agent.replies.filter(({ tool }) => tool === "end_turn").map(({ text }) => JSON.parse(text));
    assert.ok(turns.some(({ results }) => results.some(({ kind }) => kind === "attack")));
    assert.ok(turns.some(({ events }) => events.some(({ kind }) => kind === "clash")));
  });

  test(`${name} reads the instructions, the tools, the resources and the prompt`, async (t) => {
    const client = await connect(t, (await serve(t)).url);
    assert.match(client.getInstructions(), /connect_to_match/);
    assert.ok((await client.listTools()).tools.some((tool) => tool.name === "end_turn"));
    const [{ uri }] = (await client.listResources()).resources;
    assert.match((await client.readResource({ uri })).contents[0].text, /^# The rules/);
    const prompt = await client.getPrompt({ name: "play", arguments: { pairing_code: "WH-AAAA" } });
    assert.match(prompt.messages[0].content.text, /WH-AAAA/);
  });
}

test("the two clients fight each other in real time", async (t) => {
  const program = await serve(t, { seats: "agent,agent", speed: 200 });
  const red = await Agent.pair(await sessionClient(t, program.url), program.code(1));
  const blue = await Agent.pair(await statelessClient(t, program.url), program.code(2));

  const endings = await Promise.all([red.playToTheEnd(), blue.playToTheEnd()]);

  const finished = await program.line("finished");
  for (const { status, result } of endings) {
    assert.equal(status, "finished");
    assert.deepEqual(result.winner_seats, finished.winner_seats);
  }
});
