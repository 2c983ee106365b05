// The window of sandtable.exe, with real input.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Agent } from "../support/agent.js";
import { sessionClient } from "../support/official_clients.js";
import { eventually, temporaryFolder } from "../support/program.js";
import { battleSample } from "../support/videos.js";
import { Desktop } from "../window/desktop.js";
import { play, playToEnd, scenario } from "../window/skirmish.js";
import {
  batch, buildFolder, closeWindow, commandFor, linuxPath, newFolder, test, unpacked, windowsPath,
} from "./wine.js";

const command = commandFor(join(unpacked, "sandtable.exe"));
const options = (env) => ({ command, dataDir: windowsPath(newFolder()), env });

async function close({ env, program }) {
  await closeWindow(env);
  assert.equal((await program.ended()).code, 0);
}

test("real clicks play a match against an official MCP client, which also takes a screenshot", async (t) => {
  const map = scenario([["knights", "swordsmen"], [["archers", 10, -10, -90]]]);
  const desktop = await play(t, "human,agent", windowsPath(map), options());
  const agent = await Agent.pair(await sessionClient(t, desktop.program.url), desktop.program.code(2), "Zoë");
  const played = agent.playToTheEnd();
  await desktop.expect("phase", "deployment");
  await desktop.click("ready");
  await desktop.expect("turn", 1);
  await desktop.click("card.red-2");
  await desktop.press("h");
  await desktop.expect("red-2.order", /^hold/);
  await desktop.click("card.red-1");
  await desktop.click("banner.blue-1", { button: "right" });
  await desktop.expect("red-1.order", "attack blue-1");
  await desktop.screenshot(join(buildFolder, "window.png"));
  assert.equal((await agent.picture()).toString("latin1", 1, 4), "PNG");

  assert.match(await playToEnd(desktop, () => desktop.click("end_turn")), /^Red .* wins/);
  assert.deepEqual((await played).result.winner_seats, [1]);
  await close(desktop);
});

test("the window plays the sound of a melee", async (t) => {
  // Under Wine, SDL cuts short a variable that is not ASCII.
  const file = join(temporaryFolder(), "sound.raw");
  const map = windowsPath(scenario([[["swordsmen", 0, -2, 90]], [["spearmen", 0, 2, -90]]]));
  const env = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: windowsPath(file) };
  const desktop = await Desktop.open(t, ["play", "--seats", "bot:rush,bot:rush", "--map", map], options(env));
  await desktop.expect("sound", "playing");
  await eventually(() => {
    const bytes = new Uint8Array(existsSync(file) ? readFileSync(file) : []);
    return new Float32Array(bytes.buffer, 0, bytes.length >> 2).some((sample) => sample > 0.02);
  });
  await close(desktop);
});

test("the lobby copies a bridge's path for Windows, and a command that reaches a client word for word", async (t) => {
  const desktop = await Desktop.open(t, [], options());
  for (const widget of ["new_match", "seat.1.agent", "seat.1.generate_code"]) await desktop.click(widget);
  // Wine hands the clipboard to X a moment after the click.
  const copied = async (name, start) => {
    await desktop.click(`copy.${name}`);
    return eventually(() => desktop.clipboard().then((text) => text.startsWith(start) && text, () => false));
  };
  const { mcpServers } = JSON.parse(await copied("claudedesktop", "{"));
  assert.equal(mcpServers.sandtable.command, windowsPath(join(unpacked, "sandtable.exe")));
  // PowerShell passes on everything after --% unchanged.
  const line = (await copied("command", "cmd --% /c ")).replace("cmd --% /c ", "");
  await close(desktop);

  const cwd = newFolder();
  writeFileSync(join(cwd, "claude.cmd"), '@node -p "JSON.stringify(process.argv.slice(1))" -- %* >words.json\r\n');
  await batch([line], { cwd });
  const [prompt, ...flags] = JSON.parse(readFileSync(join(cwd, "words.json"), "utf8"));
  assert.match(prompt, /WH(-\w{4}){4}/);
  const server = JSON.stringify({ mcpServers: { sandtable: { type: "http", url: desktop.program.url } } });
  assert.deepEqual(flags, ["--mcp-config", server, "--allowedTools", "mcp__sandtable"]);
});

test("the export dialog saves a page", async (t) => {
  const desktop = await Desktop.open(t, ["replay", windowsPath(battleSample)], options());
  for (const widget of ["export", "export.html", "export.start"]) await desktop.click(widget);
  const message = await desktop.expect("export.message", /^Saved as /);
  assert.match(readFileSync(linuxPath(message.replace("Saved as ", "")), "utf8"), /<\/html>\s*$/);
  await close(desktop);
});
