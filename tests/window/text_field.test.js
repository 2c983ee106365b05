import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { Desktop } from "./desktop.js";
import { play } from "./skirmish.js";

const longestName = 60;
const mapIn = (desktop) => JSON.parse(desktop.facts["editor.map"]);

/**
 * Sends the keys so quickly that several arrive in one frame. With no pause at all, SDL would take a release of Ctrl
 * and its next press within 2 ms for a key that is held.
 */
const pressAtOnce = (desktop, ...keys) => desktop.send(keys.length, "key", "--delay", 6, ...keys);

test("the editor's name field", async (t) => {
  const desktop = await Desktop.open(t, ["edit"]);
  const expectName = (text) => assert.equal(desktop.facts["map.name"], text);
  const paste = async (text) => {
    await desktop.setClipboard(t, text);
    await desktop.press("ctrl+v");
  };
  await desktop.click("map.name");

  await t.test("Home, End, the arrows, Delete and Backspace work in the order in which they are typed", async () => {
    expectName("My map");
    await pressAtOnce(desktop, "Home", "a", "Right", "Right", "b", "End", "Left", "Left", "c", "Delete", "End", "d");
    expectName("aMyb mcpd");
    await pressAtOnce(desktop, "BackSpace", "BackSpace", "x", "BackSpace", "BackSpace");
    expectName("aMyb m");
  });

  await t.test("a selection is replaced, copied, cut and pasted, and that can be undone", async () => {
    await pressAtOnce(desktop, "ctrl+a", "f", "o", "r", "d", "shift+Left", "shift+Left", "ctrl+x", "Home", "ctrl+v");
    expectName("rdfo");
    assert.equal(await desktop.clipboard(), "rd");
    await desktop.press("ctrl+z");
    expectName("fo");
  });

  await t.test("the mouse places the caret and selects", async () => {
    const [left, top, right, bottom] = desktop.frame.widgets["map.name"];
    const y = Math.round((top + bottom) / 2);
    await desktop.click([left + 8, y]);
    await desktop.press("a");
    expectName("afo");
    await desktop.drag([right - 20, y], [left + 8, y]);
    await desktop.press("b");
    expectName("b");
  });

  await t.test("no shortcut fires", async () => {
    await desktop.press("ctrl+o", "ctrl+s", "ctrl+e", "F1", "w");
    expectName("bw");
    const { facts, widgets } = desktop.frame;
    assert.deepEqual([facts.screen, facts["editor.file"], widgets.close], ["editor", "No file yet", undefined]);
    assert.match(facts.prompt, /pick a tool/);
  });

  await t.test("a paste brings in no control character", async () => {
    await desktop.press("ctrl+a");
    await paste("a\x1B\x7F\u009B\u2028z");
    expectName("a    z");
  });

  await t.test("the limit counts whole characters, and the field says what did not fit", async () => {
    const start = "x".repeat(longestName - 5);
    await desktop.press("ctrl+a");
    await paste(`${start}é\n🐎`);
    assert.equal(desktop.facts["map.name.limit"], "");
    await paste("abcd");
    expectName(`${start}é 🐎ab`);
    assert.equal(desktop.facts["map.name.limit"], "2 characters did not fit. The limit is 60");
    await desktop.press("BackSpace", "b");
    assert.equal(desktop.facts["map.name.limit"], "Full. The limit is 60 characters");
    await desktop.press("Home", "q");
    assert.equal(desktop.facts["map.name.limit"], "1 character did not fit. The limit is 60");
    await desktop.press("Delete", "q", "shift+Right", "r");
    expectName(`qr${start.slice(2)}é 🐎ab`);
    await desktop.press("End", "BackSpace", "BackSpace", "BackSpace");
    expectName(`qr${start.slice(2)}é `);
  });

  await t.test("format strings, ## and emoji stay text, Enter applies the text and Esc discards it", async () => {
    const name = "%s%n {0} a##b 🐎";
    await desktop.press("ctrl+a");
    await paste(name);
    await desktop.press("Return");
    assert.equal(mapIn(desktop).name, name);
    await desktop.click("map.name");
    await desktop.press("End", "s", "ctrl+a", "ctrl+c");
    assert.equal(await desktop.clipboard(), `${name}s`);
    await desktop.press("Escape");
    expectName(name);
    assert.equal(mapIn(desktop).name, name);
  });
});

test("the chat box and the directive", async (t) => {
  const desktop = await play(t, "agent,bot:idle", mapFile(riverbank));
  const agent = await Agent.pair(plainClient(desktop.program.url), desktop.program.code(1), "listener");
  await desktop.expect("phase", "battle");

  await t.test("keys typed together with the key that opens the chat box arrive once each", async () => {
    await pressAtOnce(desktop, "y", "shift+h", "e", "y", "shift+1", "Return", "y", "y", "o");
    assert.equal(desktop.facts["chat.draft"], "yo");
    await desktop.expect("feed.0", /says: Hey!$/);
  });

  await t.test("the chat box keeps the keyboard and its caret after a click on the field", async () => {
    await desktop.press("Left");
    await desktop.click({ x: 0, y: 0 });
    await desktop.press("a");
    assert.equal(desktop.facts["chat.draft"], "yao");
  });

  await t.test("undo cannot bring back a draft that was closed", async () => {
    await desktop.press("ctrl+a", "BackSpace", "Escape", "y", "ctrl+z");
    assert.equal(desktop.facts["chat.draft"], "");
    await desktop.press("Escape");
  });

  await t.test("a directive is edited with no shortcut firing, and the field is ready for the next", async () => {
    await desktop.click("army.red");
    await pressAtOnce(desktop, "o", "ctrl+o", "F1", "Home", "g", "Return", "n");
    assert.equal(desktop.facts["directive.text"], "n");
    const { events } = await agent.call("wait_for_events");
    assert.equal(events.find(({ kind }) => kind === "directive").text, "The host tells red: go");
    await desktop.press("Escape");
    assert.equal(desktop.frame.widgets.seat, undefined);
  });
});
