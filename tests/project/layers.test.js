// Includes run one way. This reads every one of them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { root } from "../support/program.js";

const core = ["sim/core"];
const model = [...core, "sim/battle/model"];
const hexModel = [...core, "sim/hex/model"];
const models = [...model, ...hexModel];
const served = [...models, "sim/content", "sim/match"];
const replays = [...core, "sim/content", "sim/match", "sim/replay"];
const scene = [...models, "app/input", "app/scene"];
const table = [...served, ...replays, ...scene, "sim/arena", "app/table"];
const panels = [...table, "app/editor", "app/platform", "app/ui", "app/panels", "mcp/guide"];
const bots = ["sim/battle/bots", "sim/hex/bots"];
const matches = ["sim/battle/game/battle_match.hpp", "sim/hex/game/hex_match.hpp"];
const screens = [...panels, ...bots, "app/render", "app/session", "app/arena", "app/screens"];

/** What each folder may include, besides itself. Only a game's `game` folder ever sees its rules' private state. */
const mayInclude = {
  "sim/core": [],
  "sim/battle/model": core,
  "sim/battle/rules": model,
  "sim/battle/bots": model,
  "sim/battle/record": [...model, ...replays],
  "sim/battle/game": [...model, ...replays, "sim/battle/rules", "sim/battle/bots", "sim/battle/record"],
  "sim/hex/model": core,
  "sim/hex/rules": hexModel,
  // HexWar's rules have no hidden state, so its bots may look ahead with them.
  "sim/hex/bots": [...hexModel, "sim/hex/rules"],
  "sim/hex/game": [...hexModel, ...replays, "sim/hex/rules", "sim/hex/bots"],
  "sim/replay": replays,
  "sim/arena": replays,
  "sim/content": model,
  "sim/match": core,
  mcp: served,
  "app/input": models,
  "app/scene": scene,
  "app/table": table,
  "app/editor": table,
  "app/platform": [...core, "app/input"],
  "app/render": [...scene, "app/platform"],
  "app/ui": [...scene, "app/platform"],
  "app/panels": panels,
  "app/session": [...served, ...replays, ...matches, ...bots, "mcp"],
  "app/arena": [...served, ...replays, "sim/arena", "mcp", "app/session"],
  "app/screens": screens,
  "app/cli": [...screens, ...matches, "mcp"],
  "app/main.cpp": ["app/cli"],
};

/** The only places that may include each library. */
const libraries = [
  [/^SDL/, ["app/platform"]],
  [/^glad\//, ["app/platform/gl.hpp"]],
  [/^imgui/, ["app/platform", "app/ui"]],
  [/^httplib/, ["mcp/http"]],
  [/^lua/, ["mcp/script"]],
  [/^zlib/, ["sim/replay/gzip.cpp"]],
  [/^glm\//, ["app"]],
];

const isIn = (path, place) => path === place || path.startsWith(`${place}/`);

function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.[ch]pp$/.test(path) ? [path] : [];
  });
}

function faultsOf(path, text) {
  const layer = Object.keys(mayInclude).find((place) => isIn(path, place));
  if (!layer) return [`${path} is in no known layer`];
  const isAllowed = (quote, name) => {
    if (quote === '"') return [layer, ...mayInclude[layer]].some((place) => isIn(name, place));
    // These two take seconds to compile.
    if (path.endsWith(".hpp") && /^(httplib\.h|nlohmann\/json\.hpp)$/.test(name)) return false;
    const [, places] = libraries.find(([pattern]) => pattern.test(name)) ?? [];
    return !places || places.some((place) => isIn(path, place));
  };
  const includes = [...text.matchAll(/^#include (["<])(.+)[">]/gm)];
  return includes.filter(([, quote, name]) => !isAllowed(quote, name)).map(([, , name]) => `${path} includes ${name}`);
}

test("no include runs against the layers", () => {
  const sources = ["sim", "mcp", "app"].flatMap(sourcesIn);
  assert.ok(sources.length > 100);
  assert.deepEqual(
    sources.flatMap((path) => faultsOf(path, readFileSync(join(root, path), "utf8"))),
    [],
  );
});

test("an include that does is caught", () => {
  for (const [path, line] of [
    ["sim/battle/bots/peek.cpp", '#include "sim/battle/rules/battle_state.hpp"'],
    ["sim/hex/bots/peek.cpp", '#include "sim/hex/game/hex_game.hpp"'],
    ["app/render/peek.cpp", '#include "sim/match/host.hpp"'],
    ["sim/match/branch.cpp", '#include "sim/battle/model/view.hpp"'],
    ["sim/core/draw.cpp", "#include <SDL.h>"],
    ["mcp/tools/heavy.hpp", "#include <nlohmann/json.hpp>"],
    ["sim/elsewhere/new.cpp", ""],
  ]) {
    assert.equal(faultsOf(path, line).length, 1, path);
  }
});
