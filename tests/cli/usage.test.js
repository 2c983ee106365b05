// Wrong input on the command line gets one line that names the cause and what would work.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { seatAgents } from "../support/agent.js";
import { mapFile, root, run, serve, start, temporaryFolder } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";

const serving = (...args) => ["serve", "--json", "--port", "0", ...args];
const bridging = (...args) => ["bridge", "--port", "1", ...args];
const noDisplay = {
  DISPLAY: undefined,
  WAYLAND_DISPLAY: undefined,
  SDL_VIDEODRIVER: undefined,
  XDG_RUNTIME_DIR: temporaryFolder(),
};

async function assertFails(args, exitCode, words, options) {
  const { code, stdout, stderr } = await run(args, options);
  assert.deepEqual([code, stdout], [exitCode, ""], stderr);
  assert.match(stderr, /^sandtable: \P{Cc}+\n$/u);
  assert.match(stderr, words);
}

const wrongUsages = [
  [["srve"], /'srve'. Did you mean serve\?/],
  [serving("--seets", "agent,bot"), /'--seets'. Did you mean --seats\?/],
  [serving("--seets=agent,bot"), /Did you mean --seats\?/],
  [serving("two-fords"), /'two-fords'.*--help/],
  [serving("--seed"), /--seed.*--help/],
  [serving("--seats", "agent"), /two to four seats.*agent,bot/],
  [serving("--seats", "bot,bot,bot,bot,bot"), /two to four/],
  [serving("--seats", "agent,robot"), /human, agent, bot, .*bot:rush.*'robot'/],
  [serving("--seats", "agent,bot:clever"), /bot:idle.*'bot:clever'/],
  [serving("--seats", "human,bot"), /sandtable play/],
  [serving("--game", "chess"), /--game must be battle or hexwar, not 'chess'/],
  [serving("--game", "hexwar", "--map", "two-fords"), /HexWar has no --map/],
  [serving("--game", "hexwar", "--rules", "rules.json"), /HexWar has no --rules/],
  [serving("--add-room", "hexwar"), /--add-room must be .*hexwar=agent,bot/],
  [serving("--add-room", "chess=bot,bot"), /--add-room must be battle or hexwar/],
  [serving("--add-room", "hexwar=bot"), /--add-room's seats must be two to four/],
  [serving("--add-room", "hexwar=human,bot"), /--add-room has a human/],
  [serving("--rooms", "64", "--add-room", "hexwar=bot,bot"), /64 rooms at once/],
  [serving("--clock", "turns"), /realtime or lockstep/],
  [serving("--speed", "0"), /--speed must be max or a number from/],
  [serving("--speed", "nan"), /--speed/],
  [serving("--seed", "-1"), /--seed must be a whole number of 0 or more/],
  [serving("--seed", "18446744073709551616"), /64 bits/],
  [serving("--rooms", "1.5"), /--rooms must be a whole number/],
  [serving("--turn-seconds", "0"), /--turn-seconds must be a number from/],
  [serving("--turn-timeout", "soon"), /--turn-timeout.*'soon'/],
  [["serve", "--port", "70000"], /--port must be a whole number from 0 to 65535/],
  [serving("--public-url", "example.org"), /--public-url.*such as https:/],
  [serving("--public-url", "http://example.org/$(id)"), /--public-url/],
  [serving("--clock", "\u001b[2J\nx"), /--clock/],
  [["bridge", "--port", "0"], /--port must be a whole number from 1 to 65535/],
  [bridging("--role", "admin"), /--role must be player, observer or dev, not 'admin'/],
  [bridging("--player", "5"), /--player must be a whole number from 1 to 4/],
  [bridging("--room", "lobby"), /--room must be .*room-1.*'lobby'/],
  [bridging("--no-key", "--role", "dev"), /--no-key.*Leave out --role/],
  [bridging("--rol", "dev"), /Did you mean --role\?/],
  [["bench"], /mcp/],
  [["bench", "disk"], /mcp/],
];

for (const [args, words] of wrongUsages) {
  test(`wrong usage: ${JSON.stringify(args.join(" "))}`, () => assertFails(args, 2, words));
}

test("a map that cannot be used is named, with the place and the cause", async () => {
  await assertFails(serving("--map", "atlantis"), 1, /no map 'atlantis'.*two-fords/);
  await assertFails(serving("--map", join(temporaryFolder(), "\u001b[2Jgone.json")), 1, /gone\.json.*no such file/);
  await assertFails(serving("--map", mapFile({ terrain: [{ kind: "swamp" }] })), 1, /map\.json.*terrain\[0\].*woods/);
  await assertFails(serving("--map", mapFile(riverbank), "--seats", "bot,bot,bot"), 2, /needs 2 seats, not 3/);
  await assertFails(serving("--data-dir", mapFile({})), 2, /--data-dir must be a folder/);
});

test("a map in the data folder is found by its name", async (t) => {
  const dataDir = temporaryFolder();
  mkdirSync(join(dataDir, "maps"));
  writeFileSync(join(dataDir, "maps/my-field.json"), JSON.stringify({ name: "Mine" }));
  const [red] = await seatAgents(await start(t, ["serve", "--map", "my-field"], { dataDir }));
  assert.equal((await red.call("get_my_army")).battlefield.name, "Mine");
});

test("a port in use is an error, and is free again as soon as its owner has gone", async (t) => {
  const first = await serve(t);
  const { port } = new URL(first.url);
  await assertFails(["serve", "--port", port], 1, new RegExp(`Port ${port} is in use.*--port`));
  await seatAgents(first);
  await first.stop();
  const second = await run(["serve", "--port", port, "--seats", "bot,bot", "--speed", "max", "--exit-when-done"]);
  assert.equal(second.code, 0, second.stderr);
});

test("an address that is not this machine's is an error", () =>
  assertFails(serving("--bind", "203.0.113.1"), 1, /Cannot listen on '203\.0\.113\.1'.*--bind/));

test("with no display, the bare command says so and serves, and play is an error", async (t) => {
  const program = await start(t, [], { env: noDisplay });
  await program.until(() => /no display.*Serving without a window/.test(program.stderr));
  assert.equal((await seatAgents(program)).length, 1);
  await assertFails(["play", "--port", "0"], 1, /no display.*sandtable serve/, { env: noDisplay });
});

test("--version and --help exit with 0, the help names every map, and the manual every option", async () => {
  const version = await run(["--version"]);
  assert.equal(version.code, 0);
  assert.match(version.stdout, /^sandtable \d+\.\d+\.\d+\n$/);

  const help = await run(["serve", "--help"]);
  assert.equal(help.code, 0);
  const manual = readFileSync(join(root, "docs/command-line.md"), "utf8");
  const options = (help.stdout + (await run(["bridge", "--help"])).stdout).match(/--[a-z-]+/g);
  for (const option of options) assert.ok(manual.includes(`\`${option}`), option);
  for (const file of readdirSync(join(root, "assets/maps"))) {
    assert.ok(help.stdout.includes(file.replace(".json", "")), file);
  }
});
