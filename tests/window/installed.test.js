// Tests the installed program, away from the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { sessionClient } from "../support/official_clients.js";
import { binary, root, run, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

const build = dirname(binary());
const shell = (command, ...args) => execFileSync(command, args, { encoding: "utf8" });

function assertSelfContained(prefix) {
  const program = join(prefix, "bin/sandtable");
  const targets = shell("find", prefix, "-type", "l", "-printf", "%l\n");
  assert.doesNotMatch(targets, /^\//m, "A link leads out of the installation");
  for (const [, library] of shell("ldd", program).matchAll(/=> (.+?)(?: \(0x\w+\))?$/gm)) {
    assert.ok(library.startsWith(prefix) || /^\/(usr\/)?lib/.test(library), library);
  }
  const entry = readFileSync(join(prefix, "share/applications/sandtable.desktop"), "utf8");
  assert.ok(existsSync(join(prefix, `share/icons/hicolor/scalable/apps/${entry.match(/^Icon=(.*)/m)[1]}.svg`)));
  assert.ok(existsSync(join(prefix, "bin", entry.match(/^Exec=(.*)/m)[1])));
}

/** Checks the texts for the font, the libraries that are compiled in, and some of those that are copied. */
function assertCarriesLicences(prefix) {
  const manual = join(prefix, "share/doc/sandtable");
  assert.match(readFileSync(join(manual, "copyright"), "utf8"), /"licences"/);
  const folders = readdirSync(join(manual, "licences"));
  const copied = existsSync(join(prefix, "lib/sandtable")) ? ["sdl3", "libcurl", "openssl", "lua", "libstdcxx"] : [];
  for (const name of ["font", "imgui", "glad", "glm", "nlohmann", "cli11", ...copied]) {
    const folder = folders.find((each) => each.includes(name));
    assert.ok(folder, `No licence of ${name} is among ${folders}`);
    assert.match(shell("grep", "-rhi", "copyright", join(manual, "licences", folder)), /\w/);
  }
}

/** Libraries from conda have their environment's path built in. This breaks the path, as if it were removed. */
function cutOffFromConda(prefix) {
  const environment = dirname(dirname(process.env.CMAKE));
  for (const library of shell("find", prefix, "-type", "f", "-name", "*.so*").split("\n").filter(Boolean)) {
    const bytes = readFileSync(library, "latin1");
    writeFileSync(library, bytes.replaceAll(environment, `${environment.slice(0, -1)}?`), "latin1");
  }
}

test("installed, moved and started through a link, it opens its window and plays with an MCP client", async (t) => {
  const [first, elsewhere] = [join(temporaryFolder(), "first"), temporaryFolder()];
  shell(process.env.CMAKE, "--install", build, "--prefix", first);
  const prefix = join(elsewhere, "my games");
  renameSync(first, prefix);
  assertSelfContained(prefix);
  cutOffFromConda(prefix);
  const command = join(elsewhere, "link");
  symlinkSync(join(prefix, "bin/sandtable"), command);

  const args = ["play", "--seats", "agent,bot", "--map", "blackwood", "--speed", "max"];
  const desktop = await Desktop.open(t, args, { command, cwd: "/" });
  const { program } = desktop;
  const mapped = readFileSync(`/proc/${program.child.pid}/maps`, "utf8").split("\n");
  // The tests keep Mesa's shader cache in the build folder.
  assert.deepEqual(mapped.filter((line) => line.includes(root) && !line.includes("mesa_shader_cache")), []);
  const agent = await Agent.pair(await sessionClient(t, program.url), program.code(1));
  await agent.call("deploy_army");
  await program.line("finished");
  await desktop.expect("phase", "finished");
});

test("the .deb and the .tar.gz each hold a program that runs where it is unpacked", async () => {
  const out = temporaryFolder();
  shell(process.env.CPACK, "--config", join(build, "CPackConfig.cmake"), "-B", out);
  const named = (ending) => join(out, readdirSync(out).find((name) => name.endsWith(ending)));
  const [fromDeb, fromTar] = [temporaryFolder(), temporaryFolder()];
  shell("dpkg-deb", "--extract", named(".deb"), fromDeb);
  shell("tar", "-xf", named(".tar.gz"), "-C", fromTar, "--strip-components", "1");
  const version = shell("dpkg-deb", "--field", named(".deb"), "Version");
  const depends = shell("dpkg-deb", "--field", named(".deb"), "Depends");
  assert.match(depends, /libgl1/);
  const newestSymbol = shell("objdump", "-p", join(fromDeb, "usr/bin/sandtable"))
    .match(/(?<=GLIBC_2\.)\d+/g)
    .reduce((newest, minor) => Math.max(newest, minor), 0);
  assert.ok(depends.match(/libc6 \(>= 2\.(\d+)/)[1] >= newestSymbol, depends);
  for (const prefix of [join(fromDeb, "usr"), fromTar]) {
    assertSelfContained(prefix);
    assertCarriesLicences(prefix);
    const options = { command: join(prefix, "bin/sandtable") };
    assert.equal((await run(["--version"], options)).stdout, `sandtable ${version}`);
    assert.equal((await run(["check", join(prefix, "share/sandtable/assets/maps/two-fords.json")], options)).code, 0);
  }
});
