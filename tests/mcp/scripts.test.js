// run_script: the language, the host's functions in it, and its limits.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { attach } from "../support/agent.js";
import { openSocket, postText, toolCall } from "../support/http.js";
import { eventually, root, run, serve } from "../support/program.js";
import { battleOn, riverbank } from "../support/scenarios.js";

/** A dev in a real-time battle where nothing happens by itself. */
async function devInQuietBattle(t) {
  const { program } = await battleOn(t, riverbank, { seats: "bot:idle,bot:idle", clock: "realtime", speed: 1 });
  const dev = await attach(program, "dev");
  const resultOf = async (code) => (await dev.call("run_script", { code, timeout_s: 25 })).result;
  const failureOf = (code, timeout_s = 25) => dev.refusal("run_script", { code, timeout_s });
  return { program, dev, resultOf, failureOf };
}

const manual = readFileSync(join(root, "docs/scripts.md"), "utf8");

test("the manual's example runs, and its match verifies", async (t) => {
  const program = await serve(t, { seats: "bot:idle,bot:idle" });
  const dev = await attach(program, "dev");
  const [, code] = manual.match(/```lua\n(.*?)```/s);
  const { result, output } = await dev.call("run_script", { code, timeout_s: 25 });
  assert.ok(result.knights < 100 && result.spearmen < 100, output);
  assert.match(output, /^([\d.]+\t\{"knights":\d+,"spearmen":\d+\}\n){4}$/);
  const ending = await dev.call("run_script", {
    code: "print('match.end')\nif false then match.end() end match.end{winner_seat = 1}",
  });
  assert.equal(ending.output, "match.end\n");
  assert.equal((await run(["replay", (await program.line("finished")).replay, "--verify"])).code, 0);
});

test("a script has every method, the tools that read, and nothing that reaches outside", async (t) => {
  const { dev, resultOf } = await devInQuietBattle(t);
  const names = await resultOf(`local names = {}
    for name, value in pairs(_G) do
      if type(value) ~= "table" then names[#names + 1] = name
      elseif value ~= _G then for field in pairs(value) do names[#names + 1] = name .. "." .. field end end
    end
    return names`);
  const methods = (await dev.call("search_api")).methods.map(({ name }) => name);
  const tools = manual.match(/Tools that read.*\n.*/)[0].match(/(?<=`)\w+(?=`)/g);
  const basics = `_VERSION assert error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset select
    setmetatable tonumber tostring type xpcall`.split(/\s+/);
  const others = names.filter((name) => !/^(string|table|math|utf8|coroutine)\./.test(name));
  assert.deepEqual(others.sort(), [...methods, ...tools, ...basics].sort());
  assert.ok(!names.includes("string.dump"));

  await resultOf("match.pause(); leftover = 1");
  const enemies = await dev.call("list_units", { seat: 1, owner: "enemy" });
  assert.deepEqual(await resultOf("list_units{seat = 1, owner = 'enemy'}, leftover"), [enemies, null]);
  assert.deepEqual(await resultOf("#list_units{seat = 1}.units, #list_units().units"), [4, 5]);
  assert.equal(await resultOf("math.random(1 << 40)"), await resultOf("math.random(1 << 40)"));
});

test("values become JSON, and print is kept within bounds", async (t) => {
  const { dev, resultOf, failureOf } = await devInQuietBattle(t);
  for (const [code, result] of [
    ["1 + 1", 2],
    ["local a = 1", null],
    ["return 1.5, 'é', nil, false", [1.5, "é", null, false]],
    ["{1, {a = {}}, {[2] = 'x', [true] = 1}, {1, nil, 3}}", [1, { a: [] }, { 2: "x", true: 1 }, { 1: 1, 3: 3 }]],
    ["{0/0, 1/0, -1/0, print}", ["nan", "inf", "-inf", "<function>"]],
    ["{['\\xff'] = 'a\\xffb\\0'}", { "\ufffd": "a\ufffdb\0" }],
    ["local shared = {1}; return {shared, shared}", [[1], [1]]],
  ]) {
    assert.deepEqual(await resultOf(code), result, code);
  }
  for (const [code, cause] of [
    ["local t = {}; t.again = {t}; return t", /holds itself/],
    ["local t = {}; for i = 1, 9999 do t = {t} end; return t", /nested over 24/],
    ["local t = {}; for i = 1, 20 do t = {t, t, t, t, t} end; return t", /over 200000/],
    ["('x'):rep(200000)", /over 200000/],
    ["local t = {}; t.x = t; hold(t)", /^Line 1: hold was refused.*holds itself/],
  ]) {
    assert.match((await failureOf(code)).message, cause);
  }
  const printed = (code) => dev.call("run_script", { code }).then(({ output }) => output);
  assert.equal(await printed("print(nil, 'a\\xff', {b = 1, a = {2}}) print()"), 'nil\ta\ufffd\t{"a":[2],"b":1}\n\n');
  assert.equal(await printed("print(setmetatable({}, {__tostring = function() return 'mine' end}))"), "mine\n");
  assert.match(await printed("for i = 1, 999 do print(('x'):rep(999)) end"), /^[x\n]{20000}\n\[The output is cut.*\n$/);
});

test("a reply past the limit is cut between characters, and says so", async (t) => {
  const { dev } = await devInQuietBattle(t);
  const reply = await dev.call("run_script", { code: "print(('x'):rep(19000)) return ('é'):rep(95000)" });
  assert.match(reply.shortened, /the limit is 200000/);
  assert.match(reply.result, /^é{45000,94999}$/);
  assert.equal(reply.output.length, 19001);
  assert.ok(Buffer.byteLength(dev.replies.at(-1).text) <= 200_000);
});

test("an error is a refusal with its line and the output so far", async (t) => {
  const { resultOf, failureOf } = await devInQuietBattle(t);
  for (const [line, error, cause] of [
    ["wrold.spawn{}", "script_error", /nil value \(global 'wrold'\)/],
    ["error({why = 'mine'})", "script_error", /\{"why":"mine"\}/],
    ["error('100%s', 0)", "script_error", /100%s/],
    ["coroutine.yield()", "script_error", /outside a coroutine/],
    ["local function f() return 1 + f() end f()", "script_error", /stack overflow|not enough memory/],
    ["local function f() ('x'):gsub('.', f) end f()", "script_error", /stack overflow/],
    ["local s = ('x'):rep(1 << 30)", "script_error", /not enough memory.*64 MB/],
    ["local t = {} while true do t[#t + 1] = ('x'):rep(9999) end", "script_error", /not enough memory/],
    ["setmetatable({}, {__gc = function() while true do end end})", "script_error", /cannot use __gc/],
    ["return hold{regiment_id = 'red-9'}", "unknown_regiment", /hold was refused.*red-1 to red-3/],
    ["world.spawn{seat = 1, unit_type = 'mage', x = 0/0, y = 0}", "bad_argument", /x must be a number/],
    ["match.step(5)", "bad_argument", /one table of named arguments/],
  ]) {
    const refusal = await failureOf(`\n  print("so far")\n${line}`);
    assert.equal(refusal.error, error, line);
    assert.match(refusal.message, /^Line 3: (?!script:).*\nOutput so far:\nso far\n$/, line);
    assert.match(refusal.message, cause);
  }
  assert.match((await failureOf("local a = 1\nlocal b = = 2")).message, /^Line 2: unexpected symbol/);
  assert.match((await failureOf("coroutine.wrap(function()\nerror('deep') end)()")).message, /^Line 2: deep$/);
  assert.match((await failureOf("\x1bLuaT")).message, /binary chunk/);
  assert.match((await resultOf("pcall(hold, {regiment_id = 'red-9'})")).join(), /^false,.*unknown_regiment/);

  await failureOf("match.pause() local _ <close> = setmetatable({}, {__close = function() match.resume() end}) x()");
  const before = await resultOf("get_battle_state().time_s");
  await eventually(async () => (await resultOf("get_battle_state().time_s")) > before);
});

test("nothing outlasts the time limit", async (t) => {
  const { failureOf, resultOf } = await devInQuietBattle(t);
  const forever = "function() while true do end end";
  const vast = "setmetatable({}, {__len = function() return 1 << 60 end})";
  for (const line of [
    "while true do end",
    "local function f() return f() end f()",
    `while true do pcall(${forever}) end`,
    `while true do xpcall(error, ${forever}) end`,
    `while true do coroutine.resume(coroutine.create(${forever})) end`,
    `local _ <close> = setmetatable({}, {__close = ${forever}}); while true do end`,
    `local _ <close> = setmetatable({}, {__close = ${forever}}); error()`,
    "while true do get_overview() end",
    "string.find(('a'):rep(99), ('a*'):rep(30) .. 'b')",
    "for _ in ('a'):rep(99):gmatch(('a?'):rep(60) .. 'b') do end",
    "string.gsub(('('):rep(1 << 20), '%b()', '')",
    "string.find(('a'):rep(1 << 23), ('a'):rep(1 << 22) .. 'b', 1, true)",
    "table.move({}, 1, 1 << 60, 2)",
    `table.insert(${vast}, 1, 0)`,
    `table.remove(${vast}, 1)`,
    "local t, s = {}, ('a'):rep(1 << 22) for i = 1, 1 << 14 do t[i] = s end table.sort(t)",
  ]) {
    assert.match((await failureOf(line, 0.1)).message, /^Line 1: .*out of time after 0.1 s/, line);
  }
  assert.match((await failureOf("print(1)\nwhile true do end", 1)).message, /^Line 2: .*\nOutput so far:\n1\n$/);
  assert.equal(await resultOf("(''):rep(1 << 60, '')"), "");
});

test("the library's replaced functions work as Lua's manual says", async (t) => {
  const { resultOf, failureOf } = await devInQuietBattle(t);
  for (const [code, result] of [
    ["('red-12'):match('^(%a+)%-(%d+)$')", ["red", "12"]],
    ["('  a b '):match('^%s*(.-)%s*$'), ('ab'):match('^b'), ('ab'):match('()b()')", ["a b", null, 2, 3]],
    ["('a.b.c'):find('.', -3, true), ('ab'):find('', 4), ('a]-'):find('([]%-]+)')", [4, null, 2, 3, "]-"]],
    ["('f(a(b))c'):match('%b()'), ('THE (quick) fox'):match('%f[%l][^A-Z)]+')", ["(a(b))", "quick"]],
    ["([[say 'it\"s' so]]):match([[(['\"])(.-)%1]])", ["'", 'it"s']],
    ["('hello world'):gsub('(%w+) (%w+)', '%2 %1 %0%%')", ["world hello hello world%", 1]],
    ["('abc d'):gsub('%w*', '-'), ('aaa'):gsub('^a', 'b'), ('aaa'):gsub('a?', 'b', 2)", ["- -", "baa", "bba", 2]],
    ["('$a $b'):gsub('%$(%w)', {a = 1}), (('ab'):gsub('.', string.upper))", ["1 $b", "AB"]],
    ["local t = {} for k, v in ('a=1, b='):gmatch('(%w+)=(%w*)') do t[k] = v end return t", { a: "1", b: "" }],
    ["local t = {3, 1} table.insert(t, 2) table.insert(t, 1, 4) return table.remove(t, 2), t", [3, [4, 1, 2]]],
    ["local t = {3, 1, 2} table.sort(t) return table.remove(t), table.remove({}), t", [3, null, [1, 2]]],
    ["table.move({1, 2, 3}, 1, 3, 2), table.move({1, 2, 3}, 2, 3, 1, {})", [[1, 1, 2, 3], [2, 3]]],
  ]) {
    assert.deepEqual(await resultOf(code), result, code);
  }
  for (const pattern of ["%", "[a", "(a", "a)", "%1", "%b", "%fa"]) {
    assert.match((await failureOf(`string.match("a", "${pattern}")`)).message, /pattern|capture/, pattern);
  }
});

test("four scripts run at once while the host keeps time, and each ends with its client or the host", async (t) => {
  const { program, dev } = await devInQuietBattle(t);
  const isChat = ({ kind }) => kind === "chat";
  const spinning = async () => (await dev.call("get_visible_events")).events.filter(isChat).length;
  const spin = async () => {
    const [socket, before] = [await openSocket(t, program.url), await spinning()];
    const code = "chat.send{text = 'spinning'} while true do end";
    socket.write(postText(toolCall("run_script", { agent_token: dev.token, code, timeout_s: 25 })));
    await eventually(async () => (await spinning()) > before);
    return socket;
  };
  const sockets = [await spin(), await spin(), await spin(), await spin()];
  assert.equal((await dev.refusal("run_script", { code: "1" })).error, "rate_limited");
  const { time_s: before } = await dev.call("get_overview");
  await eventually(async () => (await dev.call("get_overview")).time_s > before + 0.2);

  sockets[0].destroy();
  await eventually(async () => !(await dev.attempt("run_script", { code: "1" })).isError);
  await dev.api("match.end");
  const { replay } = await program.line("finished");
  await program.stop();
  const stopped = gunzipSync(readFileSync(replay)).toString().match(/"reply":[^\n]*?Line 1: the script was stopped/g);
  assert.equal(stopped.length, 4);
});

test("a script is handed no token or code, so none gets into the replay in any form", async (t) => {
  const { program, dev, resultOf } = await devInQuietBattle(t);
  const code = program.ready.rooms[0].observer_code;
  assert.deepEqual(await resultOf(`("${dev.token}"):reverse(), ("${code}"):reverse()`), ["***", "***"]);
  assert.equal((await dev.call("get_match_status")).next.arguments.agent_token, dev.token);
  assert.equal(await resultOf("get_match_status().next.arguments.agent_token:reverse()"), "***");
  await dev.refusal("run_script", {
    code: `local token = "${dev.token.slice(0, 9)}" .. "${dev.token.slice(9)}"
      chat.send{text = token} hold{regiment_id = "red-1", reason = token} print(token) error(token)`,
  });
  await dev.api("match.end");
  const { replay } = await program.line("finished");
  await program.stop();
  assert.doesNotMatch(gunzipSync(readFileSync(replay)).toString(), /st_[0-9a-z]{16}|WH-/);
});
