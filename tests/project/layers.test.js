// Checks every #include against the architecture: the layers, the split between shared code and games, the places
// for libraries and system headers, and the absence of include cycles.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { root } from "../support/program.js";

const core = ["sim/core"];
const os = [...core, "sim/os"];
const match = [...os, "sim/match"];
const replay = [...match, "sim/replay"];
const battleModel = [...core, "sim/battle/model"];
const battleContent = [...os, ...battleModel, "sim/battle/content"];
const battle = [...battleContent, "sim/battle/bots", "sim/battle/playtest", "sim/battle/game/battle_match.hpp"];
const hexModel = [...core, "sim/hex/model"];
const hex = [...hexModel, "sim/hex/bots", "sim/hex/game/hex_match.hpp"];
const tools = [...match, "mcp/tools/common"];
const protocol = [...tools, "mcp/prompts", "mcp/tools", "mcp/protocol"];
const storyValues = ["app/story/headline.hpp", "app/story/win_chances.hpp"];
const session = [...replay, ...protocol, ...storyValues, "mcp/http", "mcp/script", "app/players", "app/session"];
const page = [...session, "sim/arena", "app/arena", "app/story", "app/page"];
const scene = [...core, "app/input", "app/scene"];
const render = [...os, ...scene, "app/platform", "app/render"];
const shell = [...page, ...render, "app/audio", "app/client", "app/ui", "app/shell"];
const presentationOf = (game) => ["audio", "scene", "render"].map((folder) => `app/games/${game}/${folder}`);

/**
 * What each layer may include, besides itself. A file belongs to the longest key that contains it. An entry names a
 * layer or a single header. Only a game's `game` and `playtest` folders see the private state of a real match.
 */
const mayInclude = {
  "sim/core": [],
  "sim/os": core,
  "sim/os/posix": os,
  "sim/os/windows": os,
  "sim/match": os,
  "sim/replay": match,
  "sim/arena": replay,

  "sim/battle/model": core,
  "sim/battle/rules": battleModel,
  "sim/battle/bots": battleModel,
  // The marshal plays the rules on battles that it makes up from its view. It is never given the real one.
  "sim/battle/bots/marshal": [...battleModel, "sim/battle/rules", "sim/battle/bots"],
  "sim/battle/bots/bot_factory.cpp": [...battleModel, "sim/battle/bots", "sim/battle/bots/marshal/marshal.hpp"],
  "sim/battle/content": [...os, ...battleModel],
  "sim/battle/codec": [...replay, ...battleContent],
  "sim/battle/game": [...replay, ...battleContent, "sim/battle/rules", "sim/battle/bots", "sim/battle/codec"],
  "sim/battle/playtest": [...replay, ...battleContent, "sim/arena", "sim/battle/rules", "sim/battle/game"],

  "sim/hex/model": core,
  "sim/hex/rules": hexModel,
  // HexWar's rules have no hidden state, so its bots may look ahead with them.
  "sim/hex/bots": [...hexModel, "sim/hex/rules"],
  "sim/hex/game": [...replay, ...hexModel, "sim/hex/rules", "sim/hex/bots"],

  "mcp/tools/common": match,
  "mcp/tools/battle": [...tools, ...battleContent],
  "mcp/tools/hex": [...tools, ...hexModel],
  "mcp/script": tools,
  "mcp/prompts": tools,
  "mcp/tools": [...tools, "mcp/script", "mcp/tools/battle", "mcp/tools/hex"],
  "mcp/protocol": [...tools, "mcp/prompts", "mcp/tools"],
  "mcp/http": protocol,
  "mcp/stdio": [...protocol, "mcp/http"],

  "app/input": core,
  "app/scene": [...core, "app/input"],
  "app/audio": scene,
  "app/platform": [...os, "app/input"],
  "app/render": [...os, ...scene, "app/platform"],
  "app/ui": [...os, ...scene, "app/platform"],
  "app/players": protocol,
  "app/session": session,
  "app/story": session,
  "app/page": page,
  "app/arena": [...session, "sim/arena"],
  "app/client": [...replay, "app/session"],
  "app/shell": shell,
  "app/games/battle": [...shell, ...battle, "mcp/tools/battle", ...presentationOf("battle")],
  "app/games/battle/scene": [...scene, ...battleModel, "app/session/match_stats.hpp", "app/story/win_chances.hpp"],
  "app/games/battle/audio": [...scene, ...battleModel, "app/audio", "app/games/battle/scene"],
  "app/games/battle/render": [...render, ...battleModel, "app/games/battle/scene"],
  "app/games/hex": [...shell, ...hex, "mcp/tools/hex", ...presentationOf("hex")],
  "app/games/hex/scene": [...scene, ...hexModel],
  "app/games/hex/audio": [...scene, ...hexModel, "app/audio", "app/games/hex/scene"],
  "app/games/hex/render": [...render, ...hexModel, "app/games/hex/scene"],
  "app/games": [...shell, "app/games/battle", "app/games/hex"],
  "app/cli": [...shell, ...battle, "mcp/stdio", "app/games", "app/games/battle"],
  "app/main.cpp": ["app/cli"],
};

/** The layers that hold only registries. Each of their subfolders needs a key of its own. */
const registryLayers = ["mcp/tools", "app/games"];

/** The folders of the games. */
const games = ["battle", "hex"].flatMap((game) => [`sim/${game}`, `mcp/tools/${game}`, `app/games/${game}`]);

/** The only files outside `games` that may include a game, apart from the commands in `gameCommands`. */
const registries = ["mcp/tools/game_registry.cpp", "app/games/registry.cpp"];

/** The commands. Some serve a single game, such as the one that opens the map editor. */
const gameCommands = ["app/cli"];

/** The window's code, and the headers through which it could read every army's view. It must use a RoomConnection. */
const windowCode = ["app/client", "app/shell", "app/games"];
const hostHeaders = ["host", "room_thread", "room", "seat_handle", "credentials"].map(
  (name) => `sim/match/${name}.hpp`,
);

/** The only code that includes system headers. The one file decodes text with Windows' own calls, for lack of iconv. */
const systemCode = ["sim/os/posix", "sim/os/windows", "sim/core/text_encoding.cpp"];

const standardHeaders = new Set(
  `algorithm any array atomic barrier bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits cmath
  compare concepts condition_variable csetjmp cstddef cstdint cstdio cstdlib cstring ctime deque exception expected
  filesystem forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream iterator latch
  limits list map memory memory_resource mutex new numbers numeric optional ostream queue random ranges ratio regex
  semaphore set shared_mutex source_location span sstream stack stdexcept stop_token streambuf string string_view
  system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility variant
  vector`.split(/\s+/),
);

/** Every library, and the only places that may include it. */
const libraries = [
  [/^(fmt|nlohmann)\//, ["sim", "mcp", "app"]],
  [/^iconv\.h$/, ["sim/core/text_encoding.cpp"]],
  [/^zlib\.h$/, ["sim/replay/gzip.cpp"]],
  [/^httplib\.h$/, ["mcp/http"]],
  [/^lua\.hpp$/, ["mcp/script"]],
  [/^curl\//, ["app/players/http_client.cpp"]],
  [/^glm\//, ["app"]],
  [/^SDL/, ["app/platform"]],
  [/^X11\//, ["app/platform/x11_layout_watch.cpp"]],
  [/^glad\//, ["app/platform/gl.hpp"]],
  [/^imgui/, ["app/platform", "app/ui"]],
  [/^(freetype\/|fontconfig\/|hb(-ft)?\.h$)/, ["app/platform/fonts"]],
  [/^png\.h$/, ["app/render"]],
  [/^CLI\//, ["app/cli"]],
];

/** These take seconds to compile, so no header may include them. */
const heavyHeaders = ["httplib.h", "nlohmann/json.hpp"];

/** @typedef {Map<string, {project: string[], external: string[]}>} Includes The includes of each file, by its path. */

const isIn = (path, place) => path === place || path.startsWith(`${place}/`);
const isInAny = (path, places) => places.some((place) => isIn(path, place));
const libraryOf = (header) => libraries.find(([pattern]) => pattern.test(header));
const isSystemHeader = (header) => !standardHeaders.has(header) && !libraryOf(header);
const moduleOf = (path) => path.replace(/\.[ch]pp$/, "");

function layerOf(path) {
  const [layer] = Object.keys(mayInclude)
    .filter((key) => isIn(path, key))
    .sort((a, b) => b.length - a.length);
  return registryLayers.includes(layer) && dirname(path) !== layer ? undefined : layer;
}

/** The path and text of each source file in and below a folder. */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.[ch]pp$/.test(path) ? [[path, readFileSync(join(root, path), "utf8")]] : [];
  });
}

/** @returns {Includes} */
function includesOf(sources) {
  const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, header]) => header);
  return new Map(
    sources.map(([path, text]) => [
      path,
      {
        project: matches(text, /^\s*#\s*include\s*"(.+?)"/gm),
        external: matches(text, /^\s*#\s*include\s*<(.+?)>/gm),
      },
    ]),
  );
}

/** The shortest chain of one step or more from `start` to a node that `isGoal` accepts, if there is one. */
function findChain(start, neighboursOf, isGoal) {
  const chains = new Map([[start, [start]]]);
  for (const [node, chain] of chains) {
    for (const next of neighboursOf(node)) {
      if (isGoal(next)) return [...chain, next];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
}

/** For each file that `isChecked` accepts, a chain of includes to a header that `isForbidden` accepts. */
function forbiddenChains(includes, isChecked, isForbidden) {
  const headersOf = (path) => includes.get(path)?.project ?? [];
  return [...includes.keys()]
    .filter(isChecked)
    .map((path) => findChain(path, headersOf, isForbidden)?.join(" -> "))
    .filter(Boolean);
}

/** The include cycles through the nodes that `isChecked` accepts, where `nodeOf` gives each file's node. */
function cycles(includes, nodeOf, isChecked) {
  const graph = new Map();
  for (const [path, { project }] of includes) {
    const node = nodeOf(path);
    graph.set(node, [...(graph.get(node) ?? []), ...project.map(nodeOf).filter((other) => other !== node)]);
  }
  const found = [];
  for (const node of [...graph.keys()].filter(isChecked)) {
    if (found.some((cycle) => cycle.includes(node))) continue;
    const cycle = findChain(node, (from) => graph.get(from) ?? [], (to) => to === node);
    if (cycle) found.push(cycle);
  }
  return found.map((cycle) => cycle.join(" -> "));
}

function layerFaults(includes) {
  return [...includes].flatMap(([path, { project, external }]) => {
    const layer = layerOf(path);
    if (!layer) return [`${path} is in no known layer`];
    const allowed = [layer, ...mayInclude[layer]];
    const isMisplaced = (header) => libraryOf(header) && !isInAny(path, libraryOf(header)[1]);
    const isTooHeavy = (header) => path.endsWith(".hpp") && heavyHeaders.includes(header);
    return [
      ...project.filter((header) => !allowed.includes(layerOf(header)) && !allowed.includes(header)),
      ...external.filter((header) => isMisplaced(header) || isTooHeavy(header)),
    ].map((header) => `${path} includes ${header}`);
  });
}

function gameFaults(includes) {
  const isShared = (path) => !isInAny(path, [...games, ...registries, ...gameCommands]);
  return forbiddenChains(includes, isShared, (header) => isInAny(header, games));
}

function hostFaults(includes) {
  return forbiddenChains(includes, (path) => isInAny(path, windowCode), (header) => hostHeaders.includes(header));
}

function systemHeaderFaults(includes) {
  const isPortable = (path) => !isInAny(path, systemCode);
  const systemHeadersOf = (path) => includes.get(path)?.external.filter(isSystemHeader) ?? [];
  return [
    ...[...includes.keys()].filter(isPortable).flatMap((path) => systemHeadersOf(path).map((h) => `${path} -> <${h}>`)),
    ...forbiddenChains(includes, isPortable, (header) => systemHeadersOf(header).length > 0),
  ];
}

/** A header and the source file of the same name are one module. */
function rulesCycles(includes) {
  return cycles(includes, moduleOf, (module) => isIn(module, "sim/battle/rules"));
}

/**
 * Beside its subfolders, a folder holds both the files that they build on and the files that put them together. So
 * each module of such a folder is a node of its own, and every other folder is a single node.
 */
function folderCycles(includes) {
  const folders = new Set([...includes.keys()].map(dirname));
  const hasSubfolders = (folder) => [...folders].some((other) => other.startsWith(`${folder}/`));
  const leaves = new Set([...folders].filter((folder) => !hasSubfolders(folder)));
  const nodeOf = (path) => (leaves.has(dirname(path)) ? dirname(path) : moduleOf(path));
  const byLeaf = cycles(includes, nodeOf, (node) => leaves.has(node));
  return [...new Set([...byLeaf, ...cycles(includes, layerOf, Boolean)])];
}

const project = includesOf(["sim", "mcp", "app"].flatMap(sourcesIn));

/** The includes of made-up files, given as `{path: text}`. */
const example = (sources) => includesOf(Object.entries(sources));

test("no include runs against the layers", () => {
  assert.ok(project.size > 100);
  assert.deepEqual(layerFaults(project), []);
});

test("the tables name only files and folders that exist", () => {
  const places = [...Object.entries(mayInclude).flat(2), ...games, ...registries, ...windowCode, ...hostHeaders];
  places.push(...systemCode, ...libraries.flatMap(([, at]) => at));
  const isMissing = (place) => ![...project.keys()].some((path) => isIn(path, place));
  assert.deepEqual([...new Set(places)].filter(isMissing), []);
});

test("no shared file includes a game", () => assert.deepEqual(gameFaults(project), []));

test("the window never includes the host", () => assert.deepEqual(hostFaults(project), []));

test("only the code of each system includes system headers", () => assert.deepEqual(systemHeaderFaults(project), []));

test("the modules of the battle's rules form no include cycle", () => assert.deepEqual(rulesCycles(project), []));

test("no folders form an include cycle", () => assert.deepEqual(folderCycles(project), []));

test("an include that runs against the layers is caught", () => {
  for (const [path, line] of [
    ["sim/battle/bots/peek.cpp", '#include "sim/battle/rules/battle_state.hpp"'],
    ["sim/hex/bots/peek.cpp", '#include "sim/hex/game/hex_game.hpp"'],
    ["app/render/peek.cpp", '#include "sim/match/host.hpp"'],
    ["sim/match/branch.cpp", '#include "sim/battle/model/view.hpp"'],
    ["sim/core/draw.cpp", "#include <SDL.h>"],
    ["mcp/tools/heavy.hpp", "#include <nlohmann/json.hpp>"],
    ["sim/elsewhere/new.cpp", ""],
    ["mcp/tools/chess/new.cpp", ""],
    ["app/games/chess/new.cpp", ""],
    ["mcp/tools/common/up.cpp", '#include "mcp/protocol/endpoint.hpp"'],
    ["mcp/tools/hex/across.cpp", '#include "mcp/tools/battle/battle_json.hpp"'],
    ["app/client/up.cpp", '#include "app/shell/settings.hpp"'],
    ["app/shell/panels/up.cpp", '#include "app/games/registry.hpp"'],
    ["app/games/hex/hud/across.cpp", '#include "app/games/battle/scene/battle_scene.hpp"'],
    ["app/games/battle/hud/peek.cpp", '#include "sim/battle/game/battle_game.hpp"'],
    ["sim/match/quoted.cpp", '#include "unistd.h"'],
  ]) {
    assert.equal(layerFaults(example({ [path]: line })).length, 1, path);
  }
});

test("a shared file that includes a game is caught, also through another header", () => {
  const view = '#include "sim/battle/model/view.hpp"';
  for (const folder of [
    ...["core", "os", "match", "replay", "arena"].map((name) => `sim/${name}`),
    ...["tools", "tools/common", "script", "prompts", "protocol", "http", "stdio"].map((name) => `mcp/${name}`),
    ...["platform", "ui", "render", "input", "scene", "client", "shell", "session"].map((name) => `app/${name}`),
  ]) {
    assert.equal(gameFaults(example({ [`${folder}/peek.cpp`]: view })).length, 1, folder);
  }
  const indirect = example({ "app/shell/a.cpp": '#include "app/cli/b.hpp"', "app/cli/b.hpp": view });
  assert.deepEqual(gameFaults(indirect), ["app/shell/a.cpp -> app/cli/b.hpp -> sim/battle/model/view.hpp"]);

  assert.deepEqual(gameFaults(example({ "app/games/registry.cpp": view })), []);
  assert.equal(gameFaults(example({ "app/games/registry.hpp": view })).length, 1);
});

test("window code that includes the host is caught, also through another header", () => {
  const includes = example({
    "app/shell/a.cpp": '#include "app/session/b.hpp"',
    "app/session/b.hpp": '#include "sim/match/host.hpp"',
  });
  assert.deepEqual(hostFaults(includes), ["app/shell/a.cpp -> app/session/b.hpp -> sim/match/host.hpp"]);
});

test("a system header in portable code is caught, also through a header of sim/os", () => {
  for (const line of ["#include <unistd.h>", "#include <sys/file.h>", "#  include <windows.h>", "#include <new_os>"]) {
    assert.equal(systemHeaderFaults(example({ "mcp/http/a.cpp": line })).length, 1, line);
    assert.equal(systemHeaderFaults(example({ "sim/os/a.cpp": line })).length, 1, line);
    assert.deepEqual(systemHeaderFaults(example({ "sim/os/posix/a.cpp": line })), []);
  }
  const indirect = example({
    "app/cli/a.cpp": '#include "sim/os/posix/b.hpp"',
    "sim/os/posix/b.hpp": "#include <unistd.h>",
  });
  assert.deepEqual(systemHeaderFaults(indirect), ["app/cli/a.cpp -> sim/os/posix/b.hpp"]);
});

test("a cycle of modules in the rules is caught", () => {
  const chain = {
    "sim/battle/rules/a.cpp": '#include "sim/battle/rules/a.hpp"\n#include "sim/battle/rules/b.hpp"',
    "sim/battle/rules/b.hpp": '#include "sim/battle/rules/c.hpp"',
  };
  assert.deepEqual(rulesCycles(example(chain)), []);
  assert.deepEqual(rulesCycles(example({ ...chain, "sim/battle/rules/c.cpp": '#include "sim/battle/rules/a.hpp"' })), [
    "sim/battle/rules/a -> sim/battle/rules/b -> sim/battle/rules/c -> sim/battle/rules/a",
  ]);
});

test("a cycle of folders is caught", () => {
  const siblings = {
    "app/shell/lobby/a.cpp": '#include "app/shell/panels/b.hpp"',
    "app/shell/panels/c.cpp": '#include "app/shell/lobby/d.hpp"',
  };
  assert.deepEqual(folderCycles(example(siblings)), ["app/shell/lobby -> app/shell/panels -> app/shell/lobby"]);

  const parent = {
    "app/shell/a.cpp": '#include "app/shell/panels/b.hpp"',
    "app/shell/panels/c.cpp": '#include "app/shell/base.hpp"',
  };
  assert.deepEqual(folderCycles(example(parent)), []);
  assert.deepEqual(folderCycles(example({ ...parent, "app/shell/base.cpp": '#include "app/shell/panels/b.hpp"' })), [
    "app/shell/panels -> app/shell/base -> app/shell/panels",
  ]);
});
