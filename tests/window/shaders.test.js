// Checks the shaders as the program assembles them, for what Mesa lets through and another driver may not.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Process, root, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";

/** Opens the window, and returns the sources of each program that it links, as Mesa saves them. */
async function linkedPrograms(t) {
  const folder = temporaryFolder();
  const desktop = await Desktop.open(t, ["play"], { env: { MESA_SHADER_CAPTURE_PATH: folder } });
  await desktop.program.stop();
  return readdirSync(folder).map((file) => {
    const parts = readFileSync(join(folder, file), "utf8").split(/^\[(vert|frag)\w+ shader\]\n/m);
    return { [parts[1]]: parts[2], [parts[3]]: parts[4] };
  });
}

/** What glslang finds wrong with a program's `vert` and `frag`, or with how they link. Empty if nothing. */
async function glslangErrors(program) {
  const cwd = temporaryFolder();
  for (const stage of ["vert", "frag"]) writeFileSync(join(cwd, `shader.${stage}`), program[stage]);
  const glslang = new Process("glslangValidator", ["-l", "shader.vert", "shader.frag"], { cwd });
  const { code, stdout, stderr } = await glslang.ended();
  return code === 0 ? "" : stdout + stderr;
}

/** The arguments of the call whose opening bracket `text` follows. */
function argumentsAt(text) {
  const found = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") ++depth;
    if (character === ")" && --depth < 0) break;
    if (character === "," && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found.map((argument) => argument.trim());
}

/** The least value that an expression plainly has: it is a number, `abs(…)` or `max(…, NUMBER)`. Otherwise NaN. */
function leastValue(expression) {
  const [, name, rest] = expression.match(/^(abs|max)\((.*)$/s) ?? [];
  if (!name) return Number(expression);
  const inner = argumentsAt(rest);
  const isOneCall = `${inner})`.replace(/\s/g, "") === rest.replace(/\s/g, "");
  if (!isOneCall) return NaN;
  return name === "abs" ? 0 : Number(inner[1]);
}

const isPositive = ([value]) => leastValue(value) > 0;
const isWithinOne = ([value]) => /^clamp\(.*, -1\.0, 1\.0\)$/s.test(value);

/** The functions that GLSL leaves undefined for some arguments, and how to see that a call has none of those. */
const isDefined = {
  smoothstep: ([low, high]) => Number(low) < Number(high),
  clamp: ([, low, high]) => Number(low) <= Number(high),
  pow: ([base, power]) => leastValue(base) > 0 || (leastValue(base) === 0 && leastValue(power) > 0),
  sqrt: ([value]) => leastValue(value) >= 0,
  inversesqrt: isPositive,
  log: isPositive,
  log2: isPositive,
  asin: isWithinOne,
  acos: isWithinOne,
};

/** The calls whose text does not show that they are defined. glslang does not look at these. */
function doubtfulCalls(source) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  return [...code.matchAll(new RegExp(`\\b(${Object.keys(isDefined).join("|")})\\s*\\(`, "g"))]
    .map((call) => [call[1], argumentsAt(code.slice(call.index + call[0].length))])
    .filter(([name, args]) => !isDefined[name](args))
    .map(([name, args]) => `${name}(${args.join(", ")})`);
}

test("every shader is valid GLSL, and makes no call whose result is undefined", async (t) => {
  const programs = await linkedPrograms(t);
  const sources = programs.flatMap(({ vert, frag }) => [vert, frag]);
  for (const file of readdirSync(join(root, "shaders"))) {
    const text = readFileSync(join(root, "shaders", file), "utf8");
    assert.ok(sources.some((source) => source.includes(text)), `The window did not link ${file}`);
  }
  assert.ok(sources.some((source) => source.includes("sampler2D layer;")), "The compositor's shader is missing");
  assert.deepEqual([...new Set(sources.flatMap(doubtfulCalls))], []);
  for (const program of programs) assert.equal(await glslangErrors(program), "", program.frag.slice(-400));
});

test("glslang refuses what GLSL 3.30 does not have", async () => {
  const program = (value) => ({
    vert: "#version 330 core\nvoid main() { gl_Position = vec4(0.0); }",
    frag: `#version 330 core\nout vec4 pixel;\nvoid main() { pixel = ${value}; }`,
  });
  assert.equal(await glslangErrors(program("vec4(1.0)")), "");
  assert.match(await glslangErrors(program("vec4(fma(1.0, 2.0, 3.0))")), /ERROR.*fma/);
});

test("a call is doubtful unless its text shows that it is defined", () => {
  const doubtful = [
    "smoothstep(0.6, 0.1, inset)",
    "smoothstep(0.5, 0.5, x)",
    "smoothstep(0.0, softness, x)",
    "clamp(mix(a, b, c), 1.0, 0.0)",
    "pow(x, 2.0)",
    "pow(abs(x), y)",
    "sqrt(max(x, 0.0) - abs(y))",
    "inversesqrt(dot(up, up))",
    "log(abs(x))",
    "acos(dot(a, b))",
  ];
  const defined = "smoothstep(-0.2, 0.1, f(a, b)) * pow(max(x, 0.0), 2.0) * sqrt(abs(x)); // smoothstep(1.0, 0.0, x)";
  assert.deepEqual(doubtfulCalls([defined, ...doubtful].join("\n")), doubtful);
});
