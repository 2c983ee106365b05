// What the zip holds, and the installer.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { cleanUp, eventually, Process, serve } from "../support/program.js";
import { openDisplay } from "../window/desktop.js";
import {
  closeWindow, commandFor, interrupt, linuxPath, packageFile, test, unpacked, userFolder, windowsPath, wine,
} from "./wine.js";

const startMenu = join(userFolder, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs");
const uninstallKey = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Sandtable";

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const shortcuts = () => readdirSync(startMenu).filter((name) => name.startsWith("Sandtable")).sort();
const isRegistered = async () => (await wine(["reg", "query", uninstallKey])).code === 0;

/** With no pipes, which Wine's desktop would inherit and hold for as long as a game runs. */
function statusOf(args, env) {
  return spawnSync("wine", args, { stdio: "ignore", env: { ...process.env, ...env } }).status;
}

const install = (args = [], env = {}) => statusOf([packageFile("-setup.exe"), "/S", ...args], env);

/** The uninstaller hands over to a copy of itself, which removes the registry's key last. */
async function uninstall(folder, env) {
  statusOf([join(folder, "uninstall.exe"), "/S"], env);
  await eventually(async () => !(await isRegistered()));
}

/** The titles of the visible windows. It finds none if a window closes during the search. */
function titlesOn(env) {
  const search = ["search", "--onlyvisible", "--name", "", "getwindowname", "%@"];
  return String(spawnSync("xdotool", search, { env: { ...process.env, ...env } }).stdout).split("\n").filter(Boolean);
}

test("the programs need only libraries that come with Windows", () => {
  const ofWindows = `advapi32 bcrypt crypt32 gdi32 imm32 kernel32 normaliz ntdll ole32 oleaut32 psapi setupapi shell32
    user32 version winmm ws2_32`.split(/\s+/);
  for (const name of ["sandtable.exe", "sandtable.com"]) {
    const headers = execFileSync("objdump", ["-p", join(unpacked, name)], { encoding: "utf8", maxBuffer: 1 << 28 });
    const needed = [...headers.toLowerCase().matchAll(/dll name: (.+)\.dll/g)].map(([, library]) => library);
    assert.ok(needed.includes("kernel32"));
    assert.deepEqual(needed.filter((library) => !ofWindows.includes(library) && !/^api-ms-win-/.test(library)), []);
  }
});

test("the zip has the manual, and exactly the licence texts that its list names", () => {
  assert.ok(existsSync(join(unpacked, "README.md")) && existsSync(join(unpacked, "docs/windows.md")));
  const read = (name) => readFileSync(join(unpacked, "licences", name), "utf8");
  const listed = read("README.md").match(/[\w.-]+\.txt/g).sort();
  assert.deepEqual(filesIn(join(unpacked, "licences")).filter((name) => name !== "README.md"), listed);
  for (const name of listed) assert.match(read(name), /permission|redistribut/i, name);
});

test("the installer leaves the zip's files, and a Start menu entry that opens the window and no console", async (t) => {
  const { server, env } = await openDisplay();
  cleanUp(t, () => server.stop());
  // Wine's shortcuts lose the letters that its code page lacks, as in the user's name.
  const installed = linuxPath("C:\\Installé");
  assert.equal(install([`/D=${windowsPath(installed)}`], env), 0);
  assert.deepEqual(filesIn(installed), [...filesIn(unpacked), "uninstall.exe"].sort());
  assert.deepEqual(shortcuts(), ["Sandtable terminal.lnk", "Sandtable.lnk"]);
  assert.ok(await isRegistered());

  const shell = new Process("wine", ["start", "/wait", windowsPath(join(startMenu, "Sandtable.lnk"))], { env });
  const titles = await eventually(() => {
    assert.equal(shell.ending, undefined);
    const found = titlesOn(env);
    return found.includes("Sandtable") && found;
  });
  assert.deepEqual(titles, ["Sandtable"]);
  await closeWindow(env);
  assert.equal((await shell.ended()).code, 0);

  await uninstall(installed, env);
  assert.deepEqual([existsSync(installed), shortcuts()], [false, []]);
});

test("a running game stops the installer, and an upgrade and the uninstaller leave the user's files", async (t) => {
  const installed = join(userFolder, "AppData/Local/Programs/Sandtable");
  assert.equal(install(), 0);
  writeFileSync(join(installed, "share/assets/maps/mine.txt"), "mine");
  const before = filesIn(installed);
  const program = await serve(t, {}, { command: commandFor(join(installed, "sandtable.com")) });
  assert.equal(install(), 2);
  assert.deepEqual(filesIn(installed), before);
  await interrupt(program);

  assert.equal(install(), 0);
  assert.deepEqual(filesIn(installed), before);
  await uninstall(installed);
  assert.deepEqual(filesIn(installed), ["share", "share/assets", "share/assets/maps", "share/assets/maps/mine.txt"]);
});
