// `sandtable script`: a Lua file against a fresh paused match.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { mapFile, Program, root, run, temporaryFolder } from "../support/program.js";
import { regiment, riverbank } from "../support/scenarios.js";

const sample = (name) => join(root, "tests/samples", name);

function saved(content, name = "check.lua", folder = temporaryFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const script = (code, ...args) => run(["script", saved(code), ...args]);

async function resultOf(code, ...args) {
  const ending = await script(code, "--json", ...args);
  assert.equal(ending.code, 0, ending.stderr);
  return JSON.parse(ending.stdout).result;
}

test("it prints the output and the result, from a paused match, and leaves no file", async () => {
  const [home, dataDir] = [temporaryFolder(), temporaryFolder()];
  const file = saved(`local before = get_overview()
    print(before.phase, before.paused, before.time_s)
    return {time = match.step{seconds = 2}.time_s}`);
  const ending = await run(["script", file, "--data-dir", dataDir], { home, env: { DISPLAY: undefined } });
  assert.deepEqual([ending.code, ending.stdout, ending.stderr], [0, 'battle\ttrue\t0\n{"time":2}\n', ""]);
  assert.deepEqual([readdirSync(home), readdirSync(dataDir), readdirSync(dirname(file))], [[], [], ["check.lua"]]);
});

test("every kind of failure exits with 1, and names the file and the line", async () => {
  for (const [code, message] of [
    ["\nassert(1 + 1 == 3)", "2: assertion failed! assert(1 + 1 == 3)"],
    ["\n\nassert(false, '100% {wrong}')", "3: 100% {wrong}"],
    ["local function check(x)\n  assert(x, 'no')\nend\ncheck(true)\ncheck(false)", "2: no (called from line 5)"],
    ["\nerror({why = 1})", '2: {"why":1}'],
    ["\nif then", "2: unexpected symbol near 'then'"],
    ["\r\n", " it is empty."],
    ["\nmatch.step{seconds = -1}", "2: match.step was refused (bad_argument)"],
    ["\nmatch.resume()", "2: match.resume was refused (forbidden): A check's clock moves only with match.step"],
  ]) {
    const ending = await script(code);
    assert.equal(ending.code, 1, code);
    assert.ok(ending.stderr.includes(`check.lua:${message}`), ending.stderr);
  }
  const ending = await script("print('so far')\nassert(nil, 'no')", "--json");
  const { file, ...rest } = JSON.parse(ending.stdout);
  assert.deepEqual(rest, { ok: false, line: 2, error: "script_error", message: "no", output: "so far\n" });
  assert.deepEqual([ending.code, ending.stderr], [1, `sandtable: ${file}:2: no\n`]);
});

test("wrong usage exits with 2, and runs nothing", async () => {
  for (const [code, args, message] of [
    ["", ["--seats", "bot,model:mock/x"], /model or a client/],
    ["", ["--rooms", "2"], /one match/],
    ["", ["--sealed"], /--sealed/],
    ["", ["--timeout", "soon"], /--timeout/],
    ["\n-- sandtable: --port 1", [], /check\.lua:2: a script may set .*--map.*not '--port'/],
    ["-- sandtable: --seed", [], /check\.lua:1: --seed needs a value/],
  ]) {
    const ending = await script(`${code}\nprint('ran')`, ...args);
    assert.deepEqual([ending.code, ending.stdout], [2, ""], ending.stderr);
    assert.match(ending.stderr, message);
  }
});

test("a whole battle goes the same way each time, and another way with another seed", async () => {
  const army = (y) => ({ regiments: [regiment("knights", 0, y, y < 0 ? 90 : -90)] });
  const code = `match.step{seconds = 600}
    local keys = {}
    for key in pairs(get_overview()) do keys[#keys + 1] = key end
    return {keys = keys, phase = get_overview().phase, time = get_overview().time_s, units = list_units()}`;
  const flags = ["--seats", "bot:rush,bot:rush", "--map", mapFile({ terrain: [], armies: [army(-15), army(15)] })];
  const first = await resultOf(code, ...flags);
  assert.equal(first.phase, "finished");
  assert.deepEqual(first.keys, [...first.keys].sort());
  assert.deepEqual(await resultOf(code, ...flags, "--clock", "lockstep", "--speed", "2", "--port", "0"), first);
  assert.notDeepEqual(await resultOf(code, ...flags, "--seed", "2"), first);
});

test("pairs goes in the order of the keys, and skips what has been removed", async () => {
  const code = `local t, seen = {b = 1, a = 1, c = 1, [10] = 1, [2] = 1, [2.5] = 1, [true] = 1}, {}
    for key in pairs(t) do seen[#seen + 1] = key; t.b = nil end
    for key in pairs(setmetatable({}, {__pairs = function() return ipairs{"own"} end})) do seen[#seen + 1] = key end
    return seen`;
  assert.deepEqual(await resultOf(code), [true, 2, 2.5, 10, "a", "c", 1]);
});

test("the seats: idle unless given, an agent's is the script's, and a replay keeps its bots", async () => {
  const names = "local t = {} for i, p in ipairs(get_overview().participants) do t[i] = p.name end return t";
  assert.deepEqual(await resultOf(names, "--teams", "1,1,2"), ["idle", "idle", "idle"]);
  assert.deepEqual(await resultOf(names, "--game", "hexwar", "--seats", "human,bot:rush"), ["idle", "rush"]);
  const own = "match.step{seconds = 1} return list_units{owner = 'me'}.units[1].regiment_id";
  assert.equal(await resultOf(own, "--seats", "bot,agent"), "blue-1");
  const from = ["--from", sample("replay-format-2.jsonl.gz"), "--at", "5"];
  assert.notDeepEqual(await resultOf(names, ...from), ["idle", "idle", "idle"]);
});

test("a script names its own options, with paths from its folder, and the command line overrides them", async () => {
  const folder = temporaryFolder();
  saved(JSON.stringify({ ...riverbank, name: "Mine" }), "my map.json", folder);
  const file = saved("-- sandtable: --map my map.json --seed=3\nget_overview().map", "check.lua", folder);
  assert.equal((await run(["script", file])).stdout, '"Mine"\n');
  assert.match((await run(["script", file, "--map", "two-fords"])).stdout, /two.fords/i);
});

test("a file reads the same however it was saved", async () => {
  const code = "#!/bin/sandtable script\n-- sandtable: --game hexwar\nprint('é', get_overview().game)\nerror('x')";
  const windows = `\ufeff${code.replaceAll("\n", "\r\n")}`;
  for (const bytes of [code, windows, Buffer.from(windows, "utf16le"), Buffer.from(code, "latin1")]) {
    const ending = await script(bytes);
    assert.equal(ending.stdout, "é\thexwar\n");
    assert.match(ending.stderr, /check\.lua:4: x\n$/);
  }
});

test("an endless loop and Ctrl-C both end it with 1 and the line", async () => {
  const looped = await script("\nwhile true do pcall(string.rep, 'x', 9) end", "--timeout", "0.3");
  assert.equal(looped.code, 1);
  assert.match(looped.stderr, /check\.lua:2: the script ran for 0\.3 s without stepping the match/);

  const program = new Program(["script", saved("print('begun') while true do end"), "--timeout", "600"]);
  await program.until(() => program.stdout === "begun\n");
  program.child.kill("SIGINT");
  const ending = await program.ended();
  assert.equal(ending.code, 1);
  assert.match(ending.stderr, /check\.lua:1: the script was interrupted/);
});

test("the manual's check passes, and fails with the rules that the manual gives", async () => {
  const file = join(root, "docs/examples/braced-spears.lua");
  const manual = readFileSync(join(root, "docs/scripts.md"), "utf8");
  assert.ok(manual.includes(readFileSync(file, "utf8")));
  const passed = await run(["script", file]);
  assert.equal(passed.code, 0, passed.stderr);
  const rules = saved(manual.match(/echo '(.*)' > heavy\.json/)[1], "heavy.json");
  const failed = await run(["script", file, "--rules", rules]);
  assert.equal(failed.code, 1);
  assert.ok(manual.includes(failed.stderr.replace(root, "")), failed.stderr);
});
