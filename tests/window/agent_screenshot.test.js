import assert from "node:assert/strict";
import { test } from "node:test";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";
import { cleanUp, offscreen, Program, start } from "../support/program.js";
import { AttachedAgent, overlaysIn, sizeOf } from "./attached_agent.js";
import { play, scenario } from "./skirmish.js";

const woods = [{ kind: "woods", x: -30, y: -20, radius: 12 }];
const red = [["spearmen", -30, -45, 90]];
const inSight = ["knights", 10, -10, -90];
// In the first match one hides behind the woods. In the second the hidden two are of other types, and fight.
const apart = [[inSight, ["mage", -30, 5, 0]], [["swordsmen", -60, 60, 0]]];
const fighting = [[inSight, ["archers", 50, 60, -90]], [["knights", 50, 56, 90]]];

async function afterOneTurn(t, enemies, options) {
  const desktop = await play(t, "agent,agent,bot:idle", scenario([red, ...enemies], woods), options);
  const [player, enemy, dev] = [
    await AttachedAgent.join(desktop.program, 1),
    await AttachedAgent.join(desktop.program, 2),
    await AttachedAgent.join(desktop.program, "dev"),
  ];
  await Promise.all([player, enemy].map((agent) => agent.call("end_turn", { turn: 1 })));
  await desktop.expect("turn", 2);
  assert.equal(desktop.facts.view, "all");
  return { desktop, player, enemy, dev };
}

test("what an army cannot see changes no byte of its screenshot, while the window shows everything", async (t) => {
  // Nor does the display's scale change a byte.
  const first = await afterOneTurn(t, apart, { size: [1440, 810], dpi: 108 });
  await first.player.showEverything("Привет", "red-1");
  const picture = await first.player.takeScreenshot();
  const everything = await first.dev.takeScreenshot();
  await first.desktop.program.stop();

  const { desktop, player, enemy, dev } = await afterOneTurn(t, fighting);
  assert.ok(!(await dev.takeScreenshot()).equals(everything));
  await enemy.showEverything("Ελληνικά", "blue-2");
  await dev.showEverything("вет-При", "red-1");
  await dev.takeScreenshot({ scale: 0.1 });
  await desktop.press("equal", "period");
  await player.showEverything("Привет", "red-1");
  assert.ok((await player.takeScreenshot()).equals(picture));

  await t.test("an enemy's bubble in sight does change it, and so does its own question", async () => {
    await enemy.call("say", { regiment_id: "blue-1", text: "Come on!", seconds: 120 });
    const taunted = await player.takeScreenshot({ scale: 1 });
    assert.ok(!taunted.equals(picture));
    const answer = player.call("ask_player", { question: "Well?", options: ["yes", "no"], timeout_s: 120 });
    await desktop.expect("question", "Well?");
    assert.ok(!(await player.takeScreenshot()).equals(taunted));
    await desktop.click("question.card.0");
    await answer;
  });

  await t.test("a screenshot leaves the window as it was, and works while it is unmapped", async () => {
    await desktop.settle();
    const before = desktop.frame;
    const shown = await player.takeScreenshot({ scale: 0.25 });
    await desktop.press("Delete");
    const after = desktop.frame;
    assert.deepEqual(after.world_to_clip, before.world_to_clip);
    assert.deepEqual(Object.keys(after.widgets), Object.keys(before.widgets));
    assert.deepEqual(overlaysIn(after.facts), overlaysIn(before.facts));
    await desktop.xdotool("windowunmap", "--sync", desktop.id);
    assert.ok((await player.takeScreenshot({ scale: 0.25 })).equals(shown));
  });
});

test("with no display, each agent gets a picture of its own room, at the scale that it asks for", async (t) => {
  const args = ["serve", "--seats", "agent,bot", "--rooms", "2", "--clock", "lockstep"];
  const program = await start(t, args, { env: offscreen });
  const [near, far] = [
    await AttachedAgent.join(program, "observer"),
    await AttachedAgent.join(program, "observer", "far", 2),
  ];
  const [nearBefore, farBefore] = [await near.takeScreenshot({ scale: 0.1 }), await far.takeScreenshot()];
  assert.deepEqual([sizeOf(nearBefore), sizeOf(farBefore)], [[128, 72], [1280, 720]]);
  await (await AttachedAgent.join(program, "dev", "dev", 2)).showEverything("look");
  assert.ok(!(await far.takeScreenshot()).equals(farBefore));
  assert.ok((await near.takeScreenshot({ scale: 0.1 })).equals(nearBefore));
});

test("with no OpenGL, a screenshot is refused with the packages to install, and the host goes on", async (t) => {
  const env = {
    ...offscreen,
    SDL_VIDEO_EGL_DRIVER: "/nowhere.so",
    SDL_EGL_LIBRARY: "/nowhere.so",
    __EGL_VENDOR_LIBRARY_FILENAMES: "/nowhere.json",
  };
  const observer = await AttachedAgent.join(await start(t, ["serve", "--seats", "agent,bot"], { env }), "observer");
  assert.match((await observer.refusal("take_screenshot")).message, /install libegl1/);
  await observer.call("get_overview");
});

test("serve prints an observer's and a dev's code, and makes another when it is typed", async (t) => {
  const program = new Program(["serve", "--seats", "agent,bot", "--port", "0"], { stdin: "pipe" });
  cleanUp(t, () => program.stop());
  const opening = /endpoint is (\S+)[^]*observer's code is (\S+) and a dev's is (\S+)\./;
  const [, url, ...codes] = await program.until(() => program.stdout.match(opening));
  const roleOf = async (code) => (await Agent.pair(plainClient(url), code)).connection.role;
  assert.deepEqual([await roleOf(codes[0]), await roleOf(codes[1])], ["observer", "dev"]);
  program.child.stdin.write("code dev\n");
  const [, typed] = await program.until(() => program.stdout.match(/The dev of room-1 has the pairing code (\S+)\./));
  assert.equal(await roleOf(typed), "dev");
});
