import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, root, run, temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { askToClose, dropFile } from "./x11_events.js";
import { assertNear, play, scenario } from "./skirmish.js";

const mapIn = (desktop) => JSON.parse(desktop.facts["editor.map"]);
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

test("a river is drawn with a ford, saved and played, and a regiment crosses at that ford", async (t) => {
  const file = join(temporaryFolder(), "Müller's weir.json");
  const desktop = await Desktop.open(t, ["edit", file]);
  await desktop.click("tool.river");
  for (const x of [-78, 0, 78]) await desktop.click({ x, y: x === 0 ? -10 : 0 });
  await desktop.press("Return");
  await desktop.expect("warning.0", /Red's zone is cut off from blue/);
  await desktop.click("tool.ford");
  await desktop.click({ x: 40, y: -5 });
  await desktop.expect("warning.0", undefined);
  await desktop.click("tool.regiment");
  await desktop.click("recruit.type.knights");
  await desktop.click({ x: -20, y: -40 });
  await desktop.click("tool.select");
  await desktop.click("player.2.orders");
  await desktop.press("ctrl+s");
  await desktop.expect("prompt", `Saved as ${file}`);

  const [{ points, fords }] = read(file).terrain;
  assert.deepEqual([points[0].x, points[2].x, fords.length], [-80, 80, 1]);
  assertNear(fords[0].x, 40);
  const checked = await run(["check", file]);
  assert.match(checked.stdout, /a good scenario for 2 armies, 'Müller's weir', with 1 feature\.\n$/);

  await desktop.click("editor.play");
  await desktop.expect("phase", "battle");
  await desktop.press("space", "Tab");
  await desktop.click({ x: -20, y: 20 }, { button: "right" });
  await desktop.expect("red-1.order", /^move/);
  let wading = null;
  while (desktop.facts["red-1.y"] < 10) {
    const { time } = desktop.facts;
    await desktop.press(...Array(10).fill("l"));
    const { facts } = await desktop.until(({ facts }) => facts.time > time + 0.95);
    if (!wading && facts["red-1.y"] > -7) wading = facts["red-1.x"];
  }
  assertNear(wading, 40, 8);

  await desktop.click("back_to_editor");
  await desktop.expect("editor.file", "Müller's weir.json");
  await desktop.press("ctrl+e", "ctrl+n", "Return", "ctrl+e");
  await desktop.expect("editor.file", "Müller's weir.json");
  await desktop.press("ctrl+z", "ctrl+z");
  assert.deepEqual([mapIn(desktop).terrain[0].fords, mapIn(desktop).armies], [[], undefined]);
});

test("a scenario's regiment is given a queue of orders, which it then carries out", async (t) => {
  const desktop = await Desktop.open(t, ["edit", scenario([[["knights", 0, -40, 90]], [["archers", 0, 60]]])]);
  await desktop.click({ x: 0, y: -40 });
  await desktop.click({ x: 20, y: -40 }, { button: "right" });
  for (const x of [-30, 30]) await desktop.click({ x, y: -20 }, { button: "right", holding: "shift" });
  await desktop.click("piece.order.defend", { holding: "shift" });
  await desktop.expect("piece.queued.3", "defend 18 m round (30, -20)");
  await desktop.click("piece.queued.1.remove");
  await desktop.expect("piece.queued.1", "move to (30, -20)");
  assert.deepEqual(mapIn(desktop).armies[0].regiments[0].queued.map(({ kind }) => kind), ["move", "defend"]);

  await desktop.click("editor.play");
  await desktop.expect("phase", "battle");
  await desktop.click("speed.4");
  await desktop.expect("red-1.order", /^defend/);
  assertNear(desktop.facts["red-1.x"], 30, 2);
});

test("unsaved work survives a crash, and closing the window asks about it", async (t) => {
  const dataDir = temporaryFolder();
  const first = await Desktop.open(t, ["edit"], { dataDir });
  await first.press("w");
  await first.drag({ x: 10, y: 10 }, { x: 30, y: 10 });
  await first.click("map.name");
  await first.press("ctrl+a");
  await first.xdotool("type", "Deep %s wood");
  await first.xdotool("key", "Return");
  await first.expect("editor.map", /Deep %s wood/);
  const drawn = mapIn(first);
  await first.program.crash();

  const second = await Desktop.open(t, ["edit", "two-fords"], { dataDir });
  await second.expect("recovery", /“Deep %s wood”/);
  await second.press("Return");
  assert.deepEqual(mapIn(second), drawn);
  await second.press("ctrl+e");
  await second.expect("screen", "room");
  await askToClose(second);
  await second.click("unsaved.cancel");
  await askToClose(second);
  await second.pixelOf("unsaved.yes");
  await second.xdotool("key", "Return");
  assert.equal((await second.program.ended()).code, 0);
  assert.deepEqual(read(join(dataDir, "maps", "deep-s-wood.json")), drawn);
  assert.deepEqual(readdirSync(join(dataDir, "drafts")), []);
});

test("a moment of a match or of its replay is edited and tried again, but never through the fog", async (t) => {
  const desktop = await play(t, "human,bot:idle", scenario([[["knights", 0, -60]], [["archers", 0, 60]]]));
  await desktop.press("Tab");
  await desktop.click({ x: 0, y: 0 }, { button: "right" });
  await desktop.click("end_turn");
  await desktop.expect("turn", 2);
  await desktop.press("ctrl+shift+e");
  await desktop.expect("notice", /what the fog hides/);
  await desktop.press("ctrl+e");
  assert.deepEqual(Object.keys(mapIn(desktop)), ["format", "name", "terrain"]);

  await desktop.press("ctrl+e");
  for (const widget of ["settings", "playtest", "close", "debug", "edit_from_here"]) await desktop.click(widget);
  const { name, seed, armies } = mapIn(desktop);
  const [knights] = armies[0].regiments;
  assert.deepEqual([name, seed, knights.order.kind], ["map at 00:10", "1", "move"]);
  assertNear(knights.y, -38);
  await desktop.press("w");
  await desktop.drag({ x: 0, y: -20 }, { x: 14, y: -20 });
  await desktop.press("ctrl+Return", "space", "F5");
  await desktop.until(({ facts }) => parseInt(facts["route.red-1"]) > 21);

  await desktop.press("shift+l", "shift+l", "shift+j");
  await desktop.expect("source", "rewound");
  const then = desktop.facts["red-1.y"];
  await desktop.press("ctrl+shift+e");
  await desktop.click("unsaved.no");
  assert.equal(mapIn(desktop).armies[0].regiments[0].y, then);

  const file = join(root, "tests/samples/replay-format-1.jsonl.gz");
  const viewer = await Desktop.open(t, ["replay", file, "--at", "20"]);
  await viewer.press("ctrl+shift+e");
  const moment = mapIn(viewer);
  assert.equal(moment.seed, String(JSON.parse((await run(["replay", file, "--info"])).stdout).seed));
  assert.deepEqual(moment.armies[0].regiments[0].order, { kind: "attack", target_regiment_id: "blue-1" });
});

test("a dropped map opens in the editor, which follows its file unless there is unsaved work", async (t) => {
  const file = join(temporaryFolder(), "mine.json");
  const withWoodsAt = (x) => writeFileSync(file, JSON.stringify({ terrain: [{ kind: "woods", x, y: 0, radius: 9 }] }));
  withWoodsAt(1);
  const desktop = await Desktop.open(t, ["play"]);
  await dropFile(desktop, file);
  await desktop.expect("editor.file", "mine.json");
  withWoodsAt(22);
  await desktop.expect("editor.map", /"x":22/);
  await desktop.press("Tab", "Right");
  withWoodsAt(-33);
  await desktop.expect("prompt", /Another program has changed/);
  await desktop.press("ctrl+s");
  await eventually(() => existsSync(`${file}.bak`));
  assert.deepEqual([read(file).terrain[0].x, read(`${file}.bak`).terrain[0].x], [23, -33]);
});

test("the Open dialog asks about unsaved work, and asks again with the reason if saving fails", async (t) => {
  const file = join(temporaryFolder(), "mine.json");
  const desktop = await Desktop.open(t, ["edit", file]);
  await desktop.press("h");
  await desktop.click({ x: 0, y: 0 });
  const drawn = mapIn(desktop);
  await desktop.press("F1", "ctrl+z", "F1");
  assert.deepEqual([mapIn(desktop), desktop.frame.widgets.close], [drawn, undefined], "a dialog takes every key");

  mkdirSync(join(file, "in the way"), { recursive: true });
  await desktop.press("ctrl+o", "Down", "Return");
  await desktop.expect("unsaved", /has unsaved changes\.$/);
  await desktop.press("Return");
  await desktop.expect("unsaved", /cannot be written/);
  assert.deepEqual(mapIn(desktop), drawn);
  await desktop.press("d");
  assert.notEqual(mapIn(desktop).name, drawn.name);
  assert.deepEqual([desktop.facts.unsaved, desktop.facts["editor.file"]], [undefined, "No file yet"]);
});
