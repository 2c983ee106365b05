// Keyboard layouts. Keys are pressed by their place on the keyboard, as a finger would press them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { scenario, play } from "./skirmish.js";
import { pressKeycodes } from "./x11_events.js";

const rows = { 10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: "\\zxcvbnm,./" };
const named = { esc: 9, tab: 23, enter: 36, ctrl: 37, shift: 50, caps: 66, f1: 67, altgr: 108 };

/** X11's code of a key, given by what it is on a US keyboard. */
function keycodeOf(place) {
  if (place in named) return named[place];
  const [first, row] = Object.entries(rows).find(([, keys]) => keys.includes(place));
  return Number(first) + row.indexOf(place);
}

const chordsOf = (places) => places.map((chord) => chord.split("+").map(keycodeOf));

/** Presses chords such as "ctrl+q", and waits for their effect. */
function press(desktop, ...places) {
  return desktop.count(places.length, () => pressKeycodes(desktop, chordsOf(places)));
}

/** Where each layout has the keys that differ, what the help calls them, and a text with the keys that type it. */
const layouts = {
  fr: {
    places: { a: "q", m: ";", z: "w", out: "-", right: ",", left: "m", less: "'", more: "\\" },
    help: ["M, G, A", "Ù, *", "² (left of 1)", "Ctrl+N"],
    typing: ["aé[", "q", "2", "altgr+5"],
  },
  de: {
    places: { z: "y", in: "]", out: "/", less: ";", more: "'" },
    help: ["M, G, A", "Ö, Ä", "Left of 1", "Ctrl+N"],
    typing: ["zö[", "y", ";", "altgr+8"],
  },
  ru: { places: {}, help: ["Ь, П, Ф", "Х, Ъ", "Ё", "Ctrl+Т"], typing: ["фх", "a", "["] },
  us: { places: {}, help: ["M, G, A", "[, ]", "` (backquote)", "Ctrl+N"], typing: ["a[", "a", "["] },
};
const usPlaces = { a: "a", m: "m", z: "z", in: "=", out: "-", left: ",", right: ".", less: "[", more: "]" };

const helpLines = ["Move, engage on the way, attack", "Slower and faster", "The Lua console"];
async function expectHelp(desktop, names) {
  for (const [index, line] of helpLines.entries()) await desktop.expect(`help.${line}`, names[index]);
  const [, newMatch] = Object.entries(desktop.facts).find(([name]) => name.startsWith("help.New match"));
  assert.equal(newMatch, names[3]);
}

/** How far apart the window shows two places, and in which direction. */
async function viewOf(desktop) {
  const [[x, y], [toX, toY]] = [await desktop.pixelOf({ x: -20, y: 0 }), await desktop.pixelOf({ x: 20, y: 0 })];
  return { length: Math.hypot(toX - x, toY - y), slope: Math.sign(toY - y) };
}

async function checkBattle(desktop, at) {
  await press(desktop, `ctrl+${at.a}`, "ctrl+1", "esc", "1", "h");
  await desktop.expect("red-1.order", /^hold/);
  await press(desktop, at.a, "enter", at.less);
  await desktop.expect("red-1.order", "attack blue-1");
  const { speed } = desktop.facts;
  await press(desktop, at.less, at.more, at.less);
  assert.equal(desktop.facts.speed, speed / 2);
  await press(desktop, at.more, at.more);

  const before = await viewOf(desktop);
  await press(desktop, at.in, at.left);
  const turned = await viewOf(desktop);
  assert.ok(turned.length > before.length && turned.slope !== 0);
  await press(desktop, at.out, at.right);
  assert.deepEqual(await viewOf(desktop), before);
}

async function checkConsole(desktop, at, [text, ...typing]) {
  await press(desktop, "`", ...typing);
  await desktop.expect("console.input", text);
  await press(desktop, `ctrl+${at.a}`, "ctrl+x");
  await desktop.expect("console.input", "");
  await press(desktop, "ctrl+v", "ctrl+v");
  await desktop.expect("console.input", text + text);
  await press(desktop, `ctrl+${at.z}`);
  await desktop.expect("console.input", text);
  await press(desktop, "esc", "esc");
  await desktop.expect("console.input", undefined);
}

async function checkEditor(desktop, at) {
  const radius = () => JSON.parse(desktop.facts["editor.map"]).terrain[0].radius;
  await press(desktop, "ctrl+e");
  await press(desktop, "v", "esc", "tab", at.more, at.more, at.less);
  assert.equal(radius(), 11);
  await press(desktop, "esc", ...Array(3).fill(`ctrl+${at.z}`));
  assert.equal(radius(), 10);
  await press(desktop, "ctrl+e");
}

test("shortcuts work and are named on each layout, as it changes while the program runs", async (t) => {
  const armies = [[["knights", 0, -40, 90]], [["archers", 10, -10, -90]]];
  const map = scenario(armies, [{ kind: "hill", x: -50, y: 0, radius: 10, height: 3 }]);
  const desktop = await play(t, "human,bot:idle", map, { layout: "fr" });
  await desktop.expect("phase", "battle");
  await desktop.click("speed.4");
  for (const widget of ["settings", "playtest", "close"]) await desktop.click(widget);

  for (const [layout, { places, help, typing }] of Object.entries(layouts)) {
    await t.test(layout, async () => {
      const at = { ...usPlaces, ...places };
      await press(desktop, "f1");
      // The program has started on the French layout.
      if (layout !== "fr") await desktop.setLayout(layout);
      await expectHelp(desktop, help);
      await press(desktop, "esc");
      await checkBattle(desktop, at);
      await checkConsole(desktop, at, typing);
      await checkEditor(desktop, at);
    });
  }

  await t.test("a desktop's key switches between two layouts", async () => {
    await desktop.setLayout("us,fr", "-option", "grp:caps_toggle");
    await press(desktop, "f1");
    await pressKeycodes(desktop, chordsOf(["caps"]));
    await expectHelp(desktop, layouts.fr.help);
    await pressKeycodes(desktop, chordsOf(["caps"]));
    await expectHelp(desktop, layouts.us.help);
  });
});
