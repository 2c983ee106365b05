// Sets up Wine, with the zip unpacked in it. After that, the helpers in tests/support start the Windows program.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test as plainTest } from "node:test";

import { Process, temporaryFolder } from "../support/program.js";

const { WINDOWS_BUILD, WINDOWS_NODE, SANDTABLE_LINUX } = process.env;
assert.ok(WINDOWS_BUILD && WINDOWS_NODE && SANDTABLE_LINUX, "Run these tests with ./run wine");

export const buildFolder = WINDOWS_BUILD;
export const linuxProgram = SANDTABLE_LINUX;

const prefix = join(temporaryFolder(), "wine");
// Wine must end before the temporary folders are removed.
process.prependListener("exit", endWine);

const environment = {
  PATH: "/usr/bin:/bin",
  LANG: "C.UTF-8",
  HOME: dirname(prefix),
  // No single legacy code page has all of these letters.
  USER: "Zoë Пётр",
  WINEPREFIX: prefix,
  WINEDEBUG: "-all",
  // Leaves out Mono, Gecko and the Linux desktop's menus.
  WINEDLLOVERRIDES: "mscoree,mshtml=;winemenubuilder.exe=",
};
// Nothing that the tests start can find a real key, login or proxy.
for (const name of Object.keys(process.env)) if (name !== "SANDTABLE_TEST_PATIENCE_S") delete process.env[name];
Object.assign(process.env, environment);

const driveC = join(prefix, "drive_c");
export const userFolder = join(driveC, "users", environment.USER);

/** A Linux path as Windows programs write it. */
export function windowsPath(path) {
  return (path.startsWith(driveC) ? `C:/${relative(driveC, path)}` : `Z:${path}`).replaceAll("/", "\\");
}

/** A Windows path as Linux programs write it. */
export function linuxPath(path) {
  assert.match(path, /^[CZ]:[\\/]/);
  return join(path.startsWith("C") ? driveC : "/", path.slice(2).replaceAll("\\", "/"));
}

/** A new folder of the Windows user's, with a space and three alphabets in its name. Returns its Linux path. */
export function newFolder() {
  return mkdtempSync(join(userFolder, "été лето 夏-"));
}

/** Ends the programs of this prefix, and no others. */
function endWine() {
  for (const flag of ["--kill", "--wait"]) spawnSync("wineserver", [flag]);
}

/** Wine's services start with its first program, and would hold that program's pipes open. */
function startWine(...args) {
  execFileSync("wineserver", ["--persistent"], { stdio: "ignore" });
  execFileSync("wine", args, { stdio: "ignore" });
}

/** Like Node's `test`, in a fresh session of Wine, because a session keeps the display that it first saw. */
export function test(name, body) {
  plainTest(name, { timeout: 600_000 }, (t) => {
    endWine();
    startWine("cmd", "/c", "exit");
    return body(t);
  });
}

/** Runs a Windows program to its end. */
export function wine(args, options) {
  return new Process("wine", args, options).ended();
}

/** Runs the lines as a batch file, in a new folder that has the program on its PATH. */
export async function batch(lines, { cwd = newFolder(), env } = {}) {
  writeFileSync(join(cwd, "script.bat"), ["@echo off", ...lines, ""].join("\r\n"));
  const ending = await wine(["cmd", "/c", "script.bat"], { cwd, env: { WINEPATH: windowsPath(unpacked), ...env } });
  return { ...ending, stdout: ending.stdout.replaceAll("\r\n", "\n") };
}

/** A Linux command that runs a Windows program, even from an empty environment. */
export function commandFor(program) {
  const settings = Object.entries(environment).map(([name, value]) => `${name}='${value}'`);
  const command = join(temporaryFolder(), "sandtable");
  const script = `#!/bin/sh\nexport ${settings.join(" ")}\nexec wine '${windowsPath(program)}' "$@"\n`;
  writeFileSync(command, script, { mode: 0o700 });
  return command;
}

/** Sends Ctrl-C, which is what Wine makes of SIGINT, and fails unless the program exits with 0. */
export function interrupt(program) {
  return program.stop("SIGINT");
}

/** Asks the window on the display in `env` to close, as its close button does. */
export async function closeWindow(env) {
  assert.equal((await wine(["taskkill", "/im", "sandtable.exe"], { env })).code, 0);
}

/** The path of the newest version's package with that ending. */
export function packageFile(ending) {
  const [name] = readdirSync(join(buildFolder, "staging")).filter((entry) => entry.startsWith("sandtable-"));
  return join(buildFolder, name + ending);
}

mkdirSync(prefix);
startWine("winecfg", "-v", "win10");

const games = join(driveC, "Jeux de société");
execFileSync("unzip", ["-q", packageFile(".zip"), "-d", games]);
/** The folder that came out of the zip. */
export const unpacked = join(games, readdirSync(games)[0]);
process.env.SANDTABLE = commandFor(join(unpacked, "sandtable.com"));

export const node = join(driveC, "windows/node.exe");
copyFileSync(WINDOWS_NODE, node);
