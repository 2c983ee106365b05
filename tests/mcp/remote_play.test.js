// --bind and --public-url. Every address here is one of loopback's.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import net from "node:net";
import { delimiter, join } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { message, plainClient, send } from "../support/http.js";
import { sessionClient, statelessClient } from "../support/official_clients.js";
import { cleanUp, eventually, Process, Program, root, serve, temporaryFolder } from "../support/program.js";
import { turnByTurn } from "../support/scenarios.js";

const ping = message("ping");
const publicUrl = "https://games.example.org/sandtable/mcp";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs nginx with the manual's `location` block in front of `program`, and gives the proxy's URL. */
async function behindNginx(t, program) {
  const manual = readFileSync(join(root, "docs/agents.md"), "utf8");
  const location = manual.match(/```nginx\n(.*?)```/s)[1].replace("http://127.0.0.1:7420/mcp", program.url);
  const [folder, port] = [temporaryFolder(), await freePort()];
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const nginx = new Process("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
  cleanUp(t, () => nginx.stop());
  const url = `http://127.0.0.1:${port}/sandtable/mcp`;
  await eventually(() => {
    assert.ok(!nginx.ending, nginx.stderr);
    return send(url, { body: ping }).catch(() => false);
  });
  return url;
}

test("--bind listens on that address alone, and localhost means 127.0.0.1", async (t) => {
  const program = await serve(t, { bind: "127.0.0.2" });
  assert.match(program.url, /^http:\/\/127\.0\.0\.2:\d+\/mcp$/);
  assert.equal((await Agent.pair(plainClient(program.url), program.code(1))).connection.seat, 1);
  assert.equal(program.stderr, "");
  // The port could not be taken again if the program held it on every address.
  const neighbour = net.createServer().listen(Number(new URL(program.url).port), "127.0.0.3");
  await once(neighbour, "listening");
  neighbour.close();

  assert.match((await serve(t, { bind: "localhost" })).url, /^http:\/\/127\.0\.0\.1:/);
});

test("an address that is not plainly loopback brings a warning", async (t) => {
  // The system reads this as 127.0.0.1, so the test opens no port to other machines.
  const program = await serve(t, { bind: "127.1" });
  await program.until(() => /warning: .*reverse proxy.*--public-url/.test(program.stderr));
});

test("the host of --public-url is welcome in Host and Origin, and no other is", async (t) => {
  const { url, ready } = await serve(t, { "public-url": "https://Games.Example.org/" });
  assert.equal(ready.public_url, "https://Games.Example.org/mcp");
  const status = async (headers) => (await send(url, { headers, body: ping })).status;
  assert.equal(await status({ host: "games.example.org", origin: "https://games.example.org" }), 200);
  assert.equal(await status({}), 200);
  for (const host of ["example.org", "games.example.org.example.net"]) assert.equal(await status({ host }), 403);
});

test("the prompt and the set-up commands give --public-url", async (t) => {
  const program = new Program(["serve", "--port", "0", "--public-url", publicUrl]);
  cleanUp(t, () => program.stop());
  await program.until(() => program.stdout.includes("tell me the result"));
  assert.deepEqual(new Set(program.stdout.match(/https?:[^\s")]+/g)), new Set([publicUrl]));
});

test("behind nginx, the public name is served and both official clients play a match to its end", async (t) => {
  const program = await serve(t, { seats: "agent,agent", "public-url": publicUrl, ...turnByTurn, "turn-seconds": 30 });
  const url = await behindNginx(t, program);
  const named = await send(url, { headers: { host: "games.example.org" }, body: ping });
  assert.deepEqual([named.status, named.headers.server.split("/")[0]], [200, "nginx"]);
  assert.equal((await send(url, { headers: { host: "example.net" }, body: ping })).status, 403);

  const red = await Agent.pair(await sessionClient(t, url), program.code(1));
  const blue = await Agent.pair(await statelessClient(t, url), program.code(2));
  const endings = await Promise.all([red.playToTheEnd(), blue.playToTheEnd()]);
  const { winner_seats } = await program.line("finished");
  for (const { result } of endings) assert.deepEqual(result.winner_seats, winner_seats);
});
