// What the zip holds, and the installer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { cleanUp, eventually, serve } from "../support/program.js";
import { openDisplay } from "../window/desktop.js";
import {
  closeWindow, commandFor, interrupt, packageFile, test, unpacked, userFolder, windowsPath, wine,
} from "./wine.js";

const installed = join(userFolder, "AppData/Local/Programs/Sandtable");
const startMenu = join(userFolder, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs");
const uninstallKey = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Sandtable";

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const shortcuts = () => readdirSync(startMenu).filter((name) => name.startsWith("Sandtable")).sort();
const isRegistered = async () => (await wine(["reg", "query", uninstallKey])).code === 0;
const install = async (options) => (await wine([packageFile("-setup.exe"), "/S"], options)).code;

/** The uninstaller hands over to a copy of itself, which removes the registry's key last. */
async function uninstall(options) {
  await wine([join(installed, "uninstall.exe"), "/S"], options);
  await eventually(async () => !(await isRegistered()));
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
  assert.equal(await install({ env }), 0);
  assert.deepEqual(filesIn(installed), [...filesIn(unpacked), "uninstall.exe"].sort());
  assert.deepEqual(shortcuts(), ["Sandtable terminal.lnk", "Sandtable.lnk"]);
  assert.ok(await isRegistered());

  const xdotool = (...args) => execFileSync("xdotool", args, { env: { ...process.env, ...env }, encoding: "utf8" });
  const titles = () =>
    xdotool("search", "--onlyvisible", "--name", "", "getwindowname", "%@").split("\n").filter(Boolean);
  const ended = wine(["start", "/wait", windowsPath(join(startMenu, "Sandtable.lnk"))], { env });
  await eventually(() => titles().includes("Sandtable"));
  assert.deepEqual(titles(), ["Sandtable"]);
  await closeWindow(env);
  assert.equal((await ended).code, 0);

  await uninstall({ env });
  assert.deepEqual([existsSync(installed), shortcuts()], [false, []]);
});

test("a running game stops the installer, and an upgrade and the uninstaller leave the user's files", async (t) => {
  assert.equal(await install(), 0);
  writeFileSync(join(installed, "share/assets/maps/mine.txt"), "mine");
  const before = filesIn(installed);
  const program = await serve(t, {}, { command: commandFor(join(installed, "sandtable.com")) });
  assert.equal(await install(), 2);
  assert.deepEqual(filesIn(installed), before);
  await interrupt(program);

  assert.equal(await install(), 0);
  assert.deepEqual(filesIn(installed), before);
  await uninstall();
  assert.deepEqual(filesIn(installed), ["share", "share/assets", "share/assets/maps", "share/assets/maps/mine.txt"]);
});
