import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { mapFile, temporaryFolder } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { play } from "./skirmish.js";

const awkward = "%s%n {0} a##b\nÉowyn 🐎\u001b[2J";

/** Opens a window in which an agent called `name` has given an order with `reason`. */
async function windowWith(t, name, reason) {
  const desktop = await play(t, "agent,bot:idle", mapFile(riverbank));
  const agent = await Agent.pair(plainClient(desktop.program.url), desktop.program.code(1), name);
  await agent.call("issue_order", { regiment_id: "red-1", kind: "hold", reason });
  await desktop.expect("feed.0", /hold/);
  await desktop.settle();
  return desktop;
}

test("an awkward or very long name or reason is shown as text, and stays inside its panel", async (t) => {
  const plain = await windowWith(t, "plain", "plain");
  const odd = await windowWith(t, awkward + "W".repeat(5000), awkward + "W".repeat(50000));
  const { facts, widgets } = odd.frame;
  const quoted = facts["feed.0"].match(/%s%n \{0\} a##b Éowyn 🐎/gu);
  assert.equal(quoted.length, 2, "once for the name and once for the reason");
  assert.ok(facts["feed.0"].length < 200 && !facts["feed.0"].includes("\u001b"));

  // The chat box is below the feed, so it moves when the feed grows.
  const fixed = (all) => Object.entries(all).filter(([name]) => !/^(feed|chat|address)/.test(name));
  assert.deepEqual(fixed(widgets), fixed(plain.frame.widgets));

  const [before, after] = [await plain.pixels(), await odd.pixels()];
  // The two windows also differ in their port, and in the countdown over the field.
  const countdown = [440, widgets.armies[1], 800, widgets.armies[1] + 32];
  const holders = [widgets.armies, widgets.feed, widgets.chat, widgets.top_bar, countdown];
  let changed = 0;
  for (let pixel = 0; pixel < 1280 * 720; ++pixel) {
    if (before.readUIntBE(pixel * 3, 3) === after.readUIntBE(pixel * 3, 3)) continue;
    const [x, y] = [pixel % 1280, Math.floor(pixel / 1280)];
    assert.ok(
      holders.some(([left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom),
      `${x}, ${y}`,
    );
    ++changed;
  }
  assert.ok(changed > 500);
});

/** Opens a window, and returns it with a function that draws a label on a button and gives that button's picture. */
async function labelWindow(t, env) {
  const desktop = await play(t, "human,bot:idle", mapFile(riverbank), { env });
  const dev = await AttachedAgent.join(desktop.program, "dev");
  const pictureOf = async (label) => {
    await dev.api("ui.button", { id: "go", label });
    const { widgets } = await desktop.until(({ facts }) => facts["button.0"] === label);
    const [left, top, right, bottom] = widgets["button.0"].map(Math.round);
    const pixels = await desktop.pixels();
    const row = (y) => pixels.subarray((y * 1280 + left) * 3, (y * 1280 + right) * 3);
    return Buffer.concat(Array.from({ length: bottom - top }, (_, index) => row(top + index))).toString("hex");
  };
  return { desktop, dev, pictureOf };
}

/** Unicode has assigned neither, so no font has them. */
const [unknown, otherUnknown] = ["\u0378", "\u{50000}"];

test("characters that our font lacks", async (t) => {
  const { desktop, dev, pictureOf } = await labelWindow(t);
  const [question, box] = [await pictureOf("?"), await pictureOf(unknown)];

  await t.test("Chinese, Japanese, Korean, signs and emoji are neither question marks nor boxes", async () => {
    const seen = [question, box, await pictureOf("=>")];
    for (const sign of ["丘", "の", "한", "⇒", "∑", "🐎", "👍", "👍🏿"]) {
      const picture = await pictureOf(sign);
      assert.ok(!seen.includes(picture), sign);
      seen.push(picture);
    }
    const isGreen = (pixel) => pixel[1] > pixel[0] + 40 && pixel[1] > pixel[2] + 40;
    const pixels = (await pictureOf("🟢")).match(/.{6}/g).map((pixel) => Buffer.from(pixel, "hex"));
    assert.ok(pixels.filter(isGreen).length > 30);
  });

  await t.test("one that no font has is a box", async () => {
    assert.notEqual(box, question);
    assert.equal(await pictureOf(otherUnknown), box);
    assert.equal(await pictureOf("\uFFFD"), box);
  });

  await t.test("joiners, variation selectors and stray skin tones leave no mark", async () => {
    assert.equal(await pictureOf("🐎🏽\u200D 丘\u{E0100} \u200B🟢\uFE0F"), await pictureOf("🐎 丘 🟢"));
  });

  await t.test("Chinese wraps inside its panel", async () => {
    await dev.call("show_toast", { text: "Hold", seconds: 120 });
    const heightOf = ([, top, , bottom]) => bottom - top;
    const oneLine = heightOf((await desktop.until(({ widgets }) => "toast.0" in widgets)).widgets["toast.0"]);
    await dev.call("show_toast", { text: "先占领山丘，再守住渡口。".repeat(8), seconds: 120 });
    const { widgets } = await desktop.until((frame) => "toast.1" in frame.widgets);
    assert.ok(heightOf(widgets["toast.1"]) > oneLine + 10);
    assert.ok(widgets["toast.1"][0] >= 0 && widgets["toast.1"][2] <= 1280);
  });

  await t.test("in a text field, the caret passes a whole emoji, and a click counts the real widths", async () => {
    await desktop.setClipboard(t, "👨‍👩‍👧🇯🇵丘丘丘丘丘丘");
    await desktop.press("y");
    await desktop.press("ctrl+v", "Home", "Right", "a", "Right", "b");
    assert.equal(desktop.facts["chat.draft"], "👨‍👩‍👧a🇯🇵b丘丘丘丘丘丘");
    await desktop.press("shift+Home", "BackSpace");
    // The text begins 10 pixels in, and an ideograph is 14 wide.
    const [left, top, , bottom] = desktop.frame.widgets["chat.draft"];
    await desktop.click([left + 10 + 4 * 14, (top + bottom) / 2].map(Math.round));
    await desktop.press("c");
    assert.equal(desktop.facts["chat.draft"], "丘丘丘丘c丘丘");
    await desktop.press("space");
    await desktop.doubleClick([left + 10 + 14, (top + bottom) / 2].map(Math.round));
    await desktop.press("d");
    assert.equal(desktop.facts["chat.draft"], "d 丘丘");
  });
});

test("with only damaged fonts on the system, the window draws boxes and goes on", async (t) => {
  const folder = temporaryFolder();
  const emoji = readFileSync(execFileSync("fc-match", ["--format=%{file}", "emoji"], { encoding: "utf8" }));
  // The tables that list the emoji stay whole, and the pictures are overwritten.
  const entry = emoji.indexOf("CBDT");
  const [start, length] = [emoji.readUInt32BE(entry + 8), emoji.readUInt32BE(entry + 12)];
  writeFileSync(join(folder, "cut.ttf"), emoji.subarray(0, 5000));
  writeFileSync(join(folder, "scribbled.ttf"), emoji.fill("\x00\x01scribble", start + 4, start + length));
  const config = join(folder, "fonts.conf");
  writeFileSync(config, `<fontconfig><dir>${folder}</dir><cachedir>${temporaryFolder()}</cachedir></fontconfig>`);

  const { pictureOf } = await labelWindow(t, { FONTCONFIG_FILE: config });
  const box = await pictureOf(unknown);
  assert.equal(await pictureOf("丘"), box);
  // This box keeps the emoji's width.
  const coloursOf = (picture) => new Set(picture.match(/.{6}/g));
  assert.deepEqual(coloursOf(await pictureOf("🐎")), coloursOf(box));
});

test("text is still drawn after the window has grown enough to enlarge the panels", async (t) => {
  const desktop = await Desktop.open(t, ["edit"], { size: [1920, 1080] });
  await desktop.click("map.name");
  const [left, top, right, bottom] = desktop.frame.widgets["map.name"].map(Math.round);
  const pixels = await desktop.pixels();
  let bright = 0;
  for (let y = top; y < bottom; ++y) {
    for (let x = left; x < right; ++x) bright += Number(pixels[(y * 1920 + x) * 3 + 2] > 150);
  }
  assert.ok(bright > 100, `${bright} pixels of text`);
});
