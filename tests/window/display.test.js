// The window on its display: its size, the display's scale, the interface's size and the screen saver.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/program.js";
import { Desktop } from "./desktop.js";
import { play, scenario } from "./skirmish.js";
import { maximise, setDpi, waitForScreenSaver } from "./x11_events.js";

const farApart = () => scenario([[["spearmen", -70, -70, 90]], [["archers", 70, 70, -90]]]);
const open = (t, options) => play(t, "human,bot:idle", farApart(), { fills: false, ...options });
const savedSettings = (dataDir) => JSON.parse(readFileSync(join(dataDir, "settings.json"), "utf8"));

/** Waits for a frame of that size and density, and checks that the window is on the screen and its panels fit. */
async function expectWindow(desktop, size, densityPercent) {
  const { widgets } = await desktop.until(
    ({ facts }) => facts.window_size === size.join("x") && facts.density_percent === densityPercent,
  );
  const geometry = await desktop.xdotool("getwindowgeometry", "--shell", desktop.id);
  const [x, y] = ["X", "Y"].map((name) => Number(geometry.match(new RegExp(`^${name}=(.*)`, "m"))[1]));
  assert.ok(x >= 0 && y >= 0 && x + size[0] <= desktop.size[0] && y + size[1] <= desktop.size[1], geometry);

  for (const [name, [left, top, right, bottom]] of Object.entries(widgets))
    assert.ok(left >= 0 && top >= 0 && right <= size[0] + 0.1 && bottom <= size[1] + 0.1, name);
  const panels = ["top_bar", "armies", "minimap", "turn", "commands", "timeline"].map((name) => widgets[name]);
  for (const [left, top, right, bottom] of panels) {
    const overlapping = panels.filter((box) => box[0] < right && box[2] > left && box[1] < bottom && box[3] > top);
    assert.equal(overlapping.length, 1);
  }
}

async function clickInWindow(desktop, widget) {
  await desktop.send(1, "mousemove", "--window", desktop.id, ...(await desktop.pixelOf(widget)), "click", 1);
}

test("the window opens at the display's scale, and follows a new one", async (t) => {
  const desktop = await open(t, { size: [2000, 1200], dpi: 144 });
  await expectWindow(desktop, [1920, 1080], 150);
  await clickInWindow(desktop, "card.red-1");
  await desktop.expect("selection", "red-1");

  await setDpi(desktop, 96);
  await desktop.xdotool("windowunmap", "--sync", desktop.id, "windowmap", "--sync", desktop.id);
  await desktop.xdotool("windowfocus", desktop.id);
  await expectWindow(desktop, [1280, 720], 100);
});

test("the interface's size takes effect at once, as far as the display has room", async (t) => {
  const dataDir = temporaryFolder();
  const desktop = await open(t, { size: [1664, 1000], dataDir });
  await expectWindow(desktop, [1280, 720], 100);
  await clickInWindow(desktop, "settings");
  for (const [percent, size, density] of [
    [125, [1600, 900], 125],
    [200, [1664, 1000], 130],
    [75, [1664, 1000], 75],
  ]) {
    await clickInWindow(desktop, `interface_size.${percent}`);
    await expectWindow(desktop, size, density);
  }
  await desktop.program.stop();
  const { format, interface_size, window } = savedSettings(dataDir);
  assert.deepEqual([format, interface_size, window], [2, 75, { width: 1664, height: 1000, maximised: false }]);
});

test("the window opens as it was left, and keeps its own size while it is maximised", async (t) => {
  const dataDir = temporaryFolder();
  const window = { width: 1152, height: 700 };
  writeFileSync(join(dataDir, "settings.json"), JSON.stringify({ format: 2, window }));
  const options = { size: [1400, 800], managed: "framed", dataDir };
  const first = await open(t, options);
  await first.expect("window_size", "1152x700");
  await maximise(first);
  await first.expect("maximised", 1);
  const maximisedSize = await first.expect("window_size", /^1400x7\d\d$/);
  await first.program.stop();
  assert.deepEqual(savedSettings(dataDir).window, { ...window, maximised: true });

  const second = await open(t, options);
  await second.expect("window_size", maximisedSize);
});

test("a window as large as the screen leaves room for its frame", async (t) => {
  const desktop = await open(t, { size: [1280, 720], managed: "framed" });
  await desktop.expect("window_size", /^127\dx6\d\d$/);
});

test("the window fits a small screen, and keeps it on only while there is something to watch", async (t) => {
  const args = ["play", "--seats", "bot:idle,bot:idle", "--map", farApart()];
  const desktop = await Desktop.open(t, args, { size: [1024, 768], fills: false });
  await desktop.expect("window_size", "1024x720");
  await desktop.xdotool("windowfocus", desktop.id);
  await desktop.expect("keeps_screen_on", 1);
  for (const [key, keepsOn] of [
    ["space", 0],
    ["F10", 1],
    ["Escape", 0],
  ]) {
    await desktop.xdotool("key", key);
    await desktop.expect("keeps_screen_on", keepsOn);
  }
  await waitForScreenSaver(desktop);
});
