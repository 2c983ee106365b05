import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { offscreen, run, start, temporaryFolder } from "../support/program.js";
import { AttachedAgent, sizeOf } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { highlightedIn, playHexWar } from "./hexwar.js";

test("a game is won by mouse alone, with each action, and a refusal says why", async (t) => {
  const desktop = await playHexWar(t, "human,bot:idle");
  const act = async (widget) => {
    const { turn } = desktop.facts;
    await desktop.click(widget);
    await desktop.until(({ facts }) => facts.ticks_played === turn);
  };
  assert.deepEqual(highlightedIn(desktop.facts), {
    "2,0": "expand", "2,1": "expand", "3,-1": "expand", "3,0": "fortify",
  });
  await desktop.click("hex.0,0");
  await desktop.expect("notice", "(0, 0) is not adjacent to any hex of yours.");
  await desktop.click("action.attack");
  await desktop.expect("notice", "No enemy hex is next to one of yours.");
  await desktop.click("action.fortify");
  assert.deepEqual(highlightedIn(desktop.facts), { "3,0": "fortify" });
  await desktop.click("hex.2,0");
  await desktop.expect("notice", /neutral, and fortify needs one of your own/);
  await desktop.click("hex.2,0", { button: "right" });

  for (const q of [2, 1, 0]) await act(`hex.${q},0`);
  await desktop.click("hex.-1,0");
  await desktop.expect("notice", "Too little energy: expand costs 1, and you have 0.");
  for (const widget of ["action.rally", "hex.-1,0", ...Array(3).fill("hex.-2,0"), "action.rally"]) await act(widget);
  assert.equal(desktop.facts["hex.-2,0"], "red, power 3");
  await desktop.hover("hex.-3,0");
  assert.match(desktop.facts.advice, /^Attack \(-3, 0\) for 2 energy: your 3 against their 2, so you take it/);
  await act("hex.-3,0");
  await desktop.expect("result", /^Red .* wins: last player standing/);
  await desktop.click("rematch");
  await desktop.expect("ticks_played", 0);
});

test("the lobby leads to HexWar, and a whole game is played by keyboard alone", async (t) => {
  const dataDir = temporaryFolder();
  const desktop = await Desktop.open(t, [], { dataDir });
  await desktop.press("ctrl+n", "g");
  await desktop.expect("hex.3,0", "red, power 2");
  await desktop.press("Return");
  await desktop.expect("turn", 1);
  for (const [keys, cursor] of [
    [["Return"], "(3, 0)"],
    [["Right", "Left"], "(2, 0)"],
    [["Up", "Up"], "(3, -2)"],
    [["Down", "Down"], "(2, 0)"],
    [["Tab"], "(2, 1)"],
    [["f"], "(3, 0)"],
  ]) {
    await desktop.press(...keys);
    assert.deepEqual([desktop.facts.cursor, desktop.facts.turn], [cursor, 1]);
  }
  await desktop.press("Return");
  await desktop.expect("hex.3,0", "red, power 3");
  await desktop.press("e", "Return");
  await desktop.expect("hex.2,0", "red, power 1");
  await desktop.expect("turn", 3);
  // The keys do not wait for the animations, which would take a minute in all.
  while (!desktop.facts.result) {
    const { turn } = desktop.facts;
    await desktop.press("r");
    await desktop.until(({ facts }) => facts.result || facts.turn > turn);
  }
  assert.match(desktop.facts.result, /^Blue \(rush\) wins/);
  await desktop.pixelOf("rematch");
  assert.equal(JSON.parse(readFileSync(join(dataDir, "settings.json"))).last_match.game, "hexwar");
});

test("a choice is marked and can be changed, while an agent's shows only as made", async (t) => {
  const desktop = await playHexWar(t, "human,agent");
  const agent = await AttachedAgent.join(desktop.program, 2);
  await desktop.expect("turn", 1);
  await desktop.click("hex.2,0");
  await desktop.click("hex.2,1");
  assert.deepEqual([desktop.facts.pending, desktop.facts["status.red"]], ["expand (2, 1)", "submitted"]);
  await agent.call("submit_hexwar_action", { action: "fortify", target_q: -3, target_r: 0, reason: "a secret plan" });
  await desktop.expect("hex.2,1", "red, power 1");
  await desktop.settle();
  assert.match(JSON.stringify(desktop.facts), /2 fortified a hex/);
  assert.doesNotMatch(JSON.stringify(desktop.facts), /secret plan/);
});

test("a replay is scrubbed and stepped by whole ticks, branched, and screenshotted with no display", async (t) => {
  const desktop = await playHexWar(t, "bot:rush,bot:idle", "--speed", "max");
  await desktop.click("watch_replay");
  await desktop.expect("source", "replay");
  await desktop.press("ctrl+Home", "shift+l", "l", "l", "j");
  assert.deepEqual([desktop.facts.ticks_played, desktop.facts.time], [6, 18]);
  const [left, top, , bottom] = desktop.frame.widgets["timeline.track"];
  await desktop.click([left + 2, (top + bottom) / 2].map(Math.round));
  assert.deepEqual([desktop.facts.time, desktop.facts["hex.2,0"]], [0, undefined]);
  await desktop.press("l", "l", "p", "1");
  await desktop.click("branch.2.which_bot");
  await desktop.press("Return");
  await desktop.expect("source", "live");
  assert.deepEqual([desktop.facts.turn, desktop.facts.view, desktop.facts["energy.red"]], [3, "red", 1]);
  await desktop.press("r");
  await desktop.expect("energy.red", 2);

  await desktop.press("ctrl+o", "End");
  assert.match(desktop.facts["replay.1"], /^HexWar, rush bot, idle bot, \d+ ticks, Red won/);
  const file = desktop.program.stdout.match(/"replay":"([^"]+)"/)[1];
  const pictures = [];
  for (const at of ["0", "6"]) {
    const png = join(temporaryFolder(), "board.png");
    const { code, stderr } = await run(["replay", file, "--at", at, "--screenshot", png], { env: offscreen });
    assert.equal(code, 0, stderr);
    pictures.push(readFileSync(png));
  }
  assert.deepEqual(sizeOf(pictures[0]), [1280, 720]);
  assert.ok(!pictures[0].equals(pictures[1]));
});

test("no pixel of a hot seat's screen tells what the other human has chosen", async (t) => {
  async function bluesScreenAfter(choose) {
    const desktop = await playHexWar(t, "human,human");
    await desktop.press("Return");
    await choose(desktop);
    await desktop.pixelOf("lift_curtain");
    assert.match(await desktop.xdotool("getmouselocation"), /^x:640 y:360 /);
    const curtain = await desktop.pixels();
    await desktop.press("Return", "Return");
    assert.deepEqual([desktop.facts.view, desktop.facts["status.red"]], ["blue", "submitted"]);
    await desktop.settle();
    const pixels = Buffer.concat([curtain, await desktop.pixelsWithoutAddress()]);
    await desktop.program.stop();
    return pixels;
  }
  const expanded = await bluesScreenAfter((desktop) => desktop.click("hex.2,1"));
  assert.ok(expanded.equals(await bluesScreenAfter((desktop) => desktop.press("f", "Return"))));
});

test("a screenshot shows an agent its own choice, and nobody else's", async (t) => {
  const args = ["serve", "--game", "hexwar", "--seats", "agent,agent", "--clock", "lockstep"];
  const program = await start(t, args, { env: offscreen });
  const [red, blue, dev] = await Promise.all([1, 2, "dev"].map((who) => AttachedAgent.join(program, who)));
  async function picturesAfter(action) {
    await red.call("submit_hexwar_action", action);
    return [await red.takeScreenshot(), await blue.takeScreenshot(), await dev.takeScreenshot()];
  }
  const expanded = await picturesAfter({ action: "expand", target_q: 2, target_r: 0 });
  const fortified = await picturesAfter({ action: "fortify", target_q: 3, target_r: 0 });
  assert.deepEqual(
    expanded.map((picture, index) => picture.equals(fortified[index])),
    [false, true, true],
  );
  await blue.api("canvas.circle", { x: -2, y: 0 });
  assert.ok(!(await blue.takeScreenshot()).equals(fortified[1]));
});
