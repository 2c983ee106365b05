import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";

import { seatAgents } from "../support/agent.js";
import { cleanUp, eventually, mapFile, run } from "../support/program.js";
import { riverbank } from "../support/scenarios.js";
import { Desktop, openDisplay } from "./desktop.js";
import { play, scenario } from "./skirmish.js";

test("without OpenGL 3.3 the program says so and points to serve", async (t) => {
  const { server, env } = await openDisplay();
  cleanUp(t, () => server.stop());
  const { code, stderr } = await run(["play", "--port", "0"], { env: { ...env, MESA_GL_VERSION_OVERRIDE: "3.1" } });
  assert.equal(code, 1);
  assert.match(stderr, /needs OpenGL 3\.3.*`sandtable serve`/);
});

for (const [state, hinder, free] of [
  ["stalled", (desktop) => desktop.server.child.kill("SIGSTOP"), (desktop) => desktop.server.child.kill("SIGCONT")],
  [
    "hidden",
    (desktop) => desktop.xdotool("windowunmap", desktop.id),
    (desktop) => desktop.xdotool("windowmap", desktop.id),
  ],
]) {
  test(`the match and the endpoint go on while the window is ${state}`, async (t) => {
    const desktop = await Desktop.open(t, [
      "play",
      "--seats",
      "agent,bot:idle",
      "--map",
      mapFile(riverbank),
      "--speed",
      "4",
    ]);
    const [agent] = await seatAgents(desktop.program);
    const time = async () => (await agent.call("get_battle_state")).time_s;
    await hinder(desktop);
    const later = (await time()) + 8;
    try {
      await eventually(async () => (await time()) > later);
      await agent.call("issue_order", { regiment_id: "red-1", kind: "retreat" });
      if (state === "stalled") assert.ok(desktop.facts.time < later, "the window did stall");
    } finally {
      await free(desktop);
    }
    await desktop.until(({ facts }) => facts.time > later && "red-1.order" in facts);
  });
}

test("a window with nothing new draws nothing", async (t) => {
  const desktop = await Desktop.open(t, ["play"]);
  await eventually(async () => {
    const { frame } = desktop.facts;
    await delay(1500);
    return desktop.facts.frame === frame;
  });
});

test("the number of draw calls does not grow with the number of figures", async (t) => {
  const counts = [];
  for (const regiments of [1, 16]) {
    const line = (y) => Array.from({ length: regiments }, (_, index) => ["spearmen", index * 9 - 70, y, 90]);
    const desktop = await play(t, "agent,agent", scenario([line(-30), line(30)]));
    counts.push(await desktop.expect("draw_calls", /^[1-9]/));
  }
  assert.equal(counts[0], counts[1]);
});

for (const size of [
  [1024, 640],
  [1920, 1080],
  [3840, 2160],
]) {
  test(`at ${size.join(" × ")} the panels fit the window, keep clear of each other and take clicks`, async (t) => {
    const desktop = await Desktop.open(t, ["play", "--seats", "human,bot,bot,bot", "--clock", "lockstep"], { size });
    for (const widget of ["ready", "card.red-8"]) await desktop.click(widget);
    await desktop.expect("selection", "red-8");
    const names = ["top_bar", "armies", "regiment", "minimap", "feed", "turn", "commands", "timeline"];
    const boxes = names.map((name) => desktop.frame.widgets[name]);
    for (const [index, [left, top, right, bottom]] of boxes.entries()) {
      assert.ok(left >= 0 && top >= 0 && right <= size[0] + 0.1 && bottom <= size[1] + 0.1, names[index]);
      const overlapping = boxes.filter(
        (other) => other[0] < right && other[2] > left && other[1] < bottom && other[3] > top,
      );
      assert.equal(overlapping.length, 1, names[index]);
    }
    assert.ok(boxes[0][3] >= size[1] / 25, "the panels grow with the screen");
  });
}

test("bench frame draws a melee, and reports in one line of JSON", async (t) => {
  const { server, env } = await openDisplay();
  cleanUp(t, () => server.stop());
  const { code, stdout, stderr } = await run(["bench", "frame", "--seconds", "1", "--json"], { env });
  assert.deepEqual([code, stderr], [0, ""]);
  const report = JSON.parse(stdout);
  assert.deepEqual([report.quality, report.width, report.height], ["light", 1280, 720]);
  assert.ok(report.fps > 0 && report.figures > 300, stdout);
  assert.ok(report.fps_full_resolution > 0 && report.fps_panning > 0 && report.fps_panning_full_resolution > 0, stdout);
  assert.ok(report.resolution_scale >= 0.6 && report.resolution_scale <= 1, stdout);
});
