// The real Claude Code, Codex and Gemini CLI each play as a `client:` seat against a scripted model. `./run clients`
// installs them, names their folder in CLIENTS, and starts this in a network namespace that has only loopback.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { assertTokens, filesOf, runAlone } from "../support/models/runs.js";
import { dummyKey } from "../support/models/server.js";
import { temporaryFolder } from "../support/program.js";
import { scriptedModel, thinking, tokens } from "./model.js";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Start this with ./run clients");

function write(home, path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text, { mode: 0o700 });
}

/** An MCP server of the user's own, which leaves a mark if a client starts it. */
const usersServer = (home) => ({ command: "touch", args: [join(home, "started")] });

/** `logIn` fills the client's home and returns its environment. `allowed` are the tools that may be on offer. */
const clients = {
  claude: {
    seat: "client:claude/claude-sonnet-4-5",
    allowed: /^mcp__sandtable__/,
    logIn(home, url) {
      write(home, ".claude.json", JSON.stringify({ mcpServers: { other: usersServer(home) } }));
      return { ANTHROPIC_API_KEY: dummyKey, ANTHROPIC_BASE_URL: url };
    },
  },
  codex: {
    seat: "client:codex",
    allowed: /^(mcp__sandtable|clock|goals)__|^(exec|wait|sleep|apply_patch)$|_user_|_mcp_resource|_goal$/,
    logIn(home, url) {
      write(home, ".codex/config.toml", `[mcp_servers.other]\ncommand = "touch"\nargs = ["${home}/started"]\n`);
      // Only a setting can name another provider, and the program has Codex ignore the file of settings.
      const provider = `model_providers.scripted={name="scripted",base_url="${url}",env_key="CODEX_API_KEY"}`;
      const command = `exec '${process.env.CLIENTS}/codex' "$@" -c model_provider=scripted -c '${provider}'`;
      write(home, "bin/codex", `#!/bin/sh\n${command}\n`);
      return { CODEX_API_KEY: dummyKey };
    },
  },
  gemini: {
    seat: "client:gemini/scripted",
    allowed: /^mcp_sandtable_/,
    logIn(home, url) {
      const security = { auth: { selectedType: "gemini-api-key" } };
      write(home, ".gemini/settings.json", JSON.stringify({ security, mcpServers: { other: usersServer(home) } }));
      return { GEMINI_API_KEY: dummyKey, GOOGLE_GEMINI_BASE_URL: url };
    },
  },
};

function serveClient(seat, home, login, flags) {
  const PATH = [join(home, "bin"), process.env.CLIENTS, dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const args = ["serve", "--seats", `${seat},bot`, "--clock", "lockstep", "--port", "0", "--seed", "1", "--json"];
  return runAlone([...args, "--exit-when-done", ...flags], { PATH, HOME: home, TMPDIR: temporaryFolder(), ...login });
}

const hexwar = ["--game", "hexwar"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(clients);

for (const name of chosen) {
  assert.ok(clients[name], `There is no client ${name}`);
  const { seat, allowed, logIn } = clients[name];

  for (const [game, move] of [["hexwar", "submit_hexwar_action"], ["battle", "end_turn"]]) {
    test(`${seat} finishes a match of ${game}, with no shell or file tool on offer`, async (t) => {
      const [model, home] = [await scriptedModel(t, name), temporaryFolder()];
      const run = await serveClient(seat, home, logIn(home, model.url), ["--game", game]);
      const finished = run.lines.find(({ event }) => event === "finished");
      assert.ok(run.code === 0 && finished, `${run.stderr}\n${model.calls}`);
      t.diagnostic(`${model.calls.length} requests; ${JSON.stringify(finished.agents)}; tools: ${[...model.tools]}`);

      const callsTo = (tool) => model.calls.filter((each) => each === tool).length;
      assert.deepEqual([callsTo("connect_to_match"), callsTo(move) > 1], [1, true], model.calls.join());
      assert.deepEqual([...model.tools].filter((tool) => !allowed.test(tool)), []);
      assert.ok(model.tools.size > 0 && !existsSync(join(home, "started")), "It started the user's own MCP server");
      const sum = (field) => tokens[field] * model.calls.length;
      assertTokens(finished.agents[0], { input: sum("input"), cached: sum("cached"), output: sum("output") });
      assert.equal(finished.agents[0].cost_usd > 0, name === "claude");
      assert.ok(Object.values(filesOf(run)).join().includes(thinking), "The replay has none of its thinking");
    });
  }
}

if (chosen.includes("claude")) {
  test("Claude Code stops at --budget", async (t) => {
    const [model, home] = [await scriptedModel(t, "claude"), temporaryFolder()];
    const { seat, logIn } = clients.claude;
    const run = await serveClient(seat, home, logIn(home, model.url), [...hexwar, "--budget", "0.01"]);
    assert.match(run.stderr, /budget is reached/);
    const { cost_usd } = run.lines.find(({ event }) => event === "stopped").agents[0];
    assert.ok(cost_usd >= 0.01 && cost_usd < 0.015, `It spent $${cost_usd} in ${model.calls.length} requests`);
  });
}

if (chosen.includes("codex")) {
  test("Codex's apply_patch writes no file", async (t) => {
    const home = temporaryFolder();
    const patch = JSON.stringify(`*** Begin Patch\n*** Add File: ${home}/written\n+text\n*** End Patch\n`);
    const model = await scriptedModel(t, "codex", `try { await tools.apply_patch(${patch}); } catch (e) { text(e); }`);
    const { code, stderr } = await serveClient("client:codex", home, clients.codex.logIn(home, model.url), hexwar);
    assert.deepEqual([code, existsSync(join(home, "written"))], [0, false], stderr);
    assert.match(model.results[0], /read-only/);
  });
}

// Codex only learns from its provider that it is not logged in.
for (const name of chosen.filter((each) => each !== "codex")) {
  test(`client:${name} says that it is not logged in`, async () => {
    const { code, stderr } = await serveClient(`client:${name}`, temporaryFolder(), {}, []);
    assert.ok(code > 0, stderr);
    assert.match(stderr, /The last time: .*(Not logged in|Auth method)/);
  });
}
