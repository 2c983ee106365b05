// Model players, coding clients and an arena's entrants.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

import { assertTokens, finishedLine, modelsFile } from "../support/models/runs.js";
import { dummyKey, modelServer } from "../support/models/server.js";
import { cleanUp, eventually, Program, root } from "../support/program.js";
import { linuxPath, newFolder, test, windowsPath, wine } from "./wine.js";

async function serveMatch(seat, env, ...more) {
  const flags = "--game hexwar --clock lockstep --port 0 --seed 1 --json --exit-when-done".split(" ");
  const program = new Program(["serve", "--seats", `${seat},bot:idle`, ...flags, ...more], { env });
  return { ...(await program.ended()), lines: program.lines };
}

function playModel({ api, url, model }, env) {
  const models = modelsFile({ format: 1, models: { mine: { api, url, model, key_env: "MY_KEY" } } });
  return serveMatch("model:mine", { MY_KEY: dummyKey, ...env }, "--models", windowsPath(models));
}

/** An https server whose certificate is its own issuer. With SSL_CERT_FILE, libcurl matches names, not addresses. */
async function secureServer(t, host) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(newFolder(), name));
  const kind = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${host} -addext subjectAltName=DNS:${host}`;
  execFileSync("openssl", [...kind.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  const server = await modelServer(t, "responses", { tls: { key: readFileSync(key), cert: readFileSync(cert) } });
  server.url = server.url.replace("127.0.0.1", "localhost");
  return { server, cert };
}

function assertRefused({ code, stderr }, server) {
  assert.equal(code, 1, stderr);
  assert.match(stderr, /certificate .* cannot be verified/);
  assert.deepEqual(server.requests, []);
}

test("a model finishes a match", async (t) => {
  const server = await modelServer(t, "messages");
  assertTokens(finishedLine(await playModel(server), server).agents[0], server.usage);
});

// Wine's TLS accepts any certificate, so Windows's own authorities cannot be tested. libcurl checks those of a file.
test("over TLS, a model's server is sent nothing until SSL_CERT_FILE has its authority", async (t) => {
  const { server, cert } = await secureServer(t, "localhost");
  const stranger = await secureServer(t, "localhost");
  assertRefused(await playModel(server, { SSL_CERT_FILE: windowsPath(stranger.cert) }), server);
  const run = await playModel(server, { SSL_CERT_FILE: windowsPath(cert) });
  assertTokens(finishedLine(run, server).agents[0], server.usage);
});

test("a trusted certificate for another host is refused", async (t) => {
  const { server, cert } = await secureServer(t, "other.invalid");
  assertRefused(await playModel(server, { SSL_CERT_FILE: windowsPath(cert) }), server);
});

for (const name of ["claude", "codex", "gemini"]) {
  test(`client:${name} is started through a .cmd file, as npm installs it, and finishes a match`, async () => {
    const folder = newFolder();
    const script = windowsPath(join(root, "tests/support/models/fake_client.js"));
    writeFileSync(join(folder, `${name}.cmd`), `@node "${script}" ${name} %*\r\n`);
    const env = { WINEPATH: windowsPath(folder), FAKE_LOG: windowsPath(join(folder, "log")), FAKE_MODE: "plays" };
    const [agent] = finishedLine(await serveMatch(`client:${name}`, env), { refusals: [] }).agents;
    assertTokens(agent, { input: 10_000, cached: 6000, output: 1000 });
  });
}

/** Starts an arena of one game, whose entrant leaves a detached process behind. `open` counts those that live. */
async function arenaWithStraggler(t, afterwards) {
  const stragglers = { seen: 0, open: 0 };
  const listener = createServer((socket) => {
    ++stragglers.seen;
    ++stragglers.open;
    socket.on("error", () => {}).on("close", () => --stragglers.open).resume();
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  cleanUp(t, () => listener.close());

  const cwd = newFolder();
  copyFileSync(join(root, "tests/wine/straggler.js"), join(cwd, "straggler.mjs"));
  const command = `node "%SANDTABLE_START_DIR%\\straggler.mjs" ${listener.address().port} && ${afterwards}`;
  const args = ["--entrant", `cmd:it=${command}`, "--entrants", "rush", "--games", "1", "--out", "résultats.jsonl"];
  return { program: new Program(["arena", ...args, "--json"], { cwd }), stragglers, cwd };
}

test("an arena runs a cmd: entrant, and ends what that left running", async (t) => {
  // Not the example agent, because Node's fetch cannot connect under Wine.
  const entrant = windowsPath(join(root, "tests/support/entrant.js"));
  const { program, stragglers, cwd } = await arenaWithStraggler(t, `node "${entrant}"`);
  const { code, stderr } = await program.ended();
  assert.equal(code, 0, stderr);
  const [{ agents: [report], ...game }] = program.lines;
  assert.deepEqual([game.void, report.exit_status, report.missed_turns], [false, 0, 0], stderr);
  assert.ok(report.calls > 3 && existsSync(linuxPath(report.log)));
  assert.equal(JSON.parse(readFileSync(join(cwd, "résultats.jsonl"), "utf8")).state_hash, game.state_hash);
  assert.equal(stragglers.seen, 1);
  await eventually(() => stragglers.open === 0, 20);
});

test("an entrant's whole tree ends when the arena is killed", async (t) => {
  const { program, stragglers } = await arenaWithStraggler(t, 'node -e "setTimeout(Object, 600000)"');
  await eventually(() => stragglers.open === 1);
  assert.equal((await wine(["taskkill", "/f", "/im", "sandtable.com"])).code, 0);
  await program.ended();
  await eventually(() => stragglers.open === 0, 20);
});
