import assert from "node:assert/strict";
import { test } from "node:test";

import { assertNear, playToEnd, skirmish } from "./skirmish.js";

test("a match is deployed, given all six orders and won by mouse alone", async (t) => {
  const desktop = await skirmish(t);
  const placeOf = (id) => ({ x: desktop.facts[`${id}.x`], y: desktop.facts[`${id}.y`] });
  await desktop.expect("phase", "deployment");

  await desktop.drag(placeOf("red-1"), { x: 30, y: -62 });
  assertNear(placeOf("red-1").x, 30);
  await desktop.drag(placeOf("red-1"), { x: 30, y: 0 });
  assertNear(placeOf("red-1").y, -57.6, 0.1);
  assert.equal(desktop.facts.notice, "", "it snaps into the zone");
  await desktop.click("card.red-3");
  await desktop.drag({ x: -30, y: -58 }, { x: -30, y: -72 }, "right");
  assertNear(placeOf("red-3").x, -31.5);
  assertNear(desktop.facts["red-3.facing"], 0, 3);
  await desktop.click("ready");
  await desktop.expect("turn", 1);

  await desktop.drag({ x: -45, y: -50 }, { x: 45, y: -76 });
  await desktop.expect("selection", "red-1, red-2 and red-3");
  await desktop.click("order.hold");
  for (const id of ["red-1", "red-2", "red-3"]) await desktop.expect(`${id}.order`, /^hold/);
  await desktop.click("banner.red-2", { holding: "shift" });
  await desktop.expect("selection", "red-1 and red-3");

  await desktop.click("banner.red-3");
  await desktop.click({ x: -20, y: -30 }, { button: "right" });
  await desktop.expect("red-3.order", "move to (-20, -30)");
  await desktop.drag({ x: -20, y: -50 }, { x: -20, y: -30 }, "right");
  await desktop.expect("red-3.order", /^move to \(-1[89], -40\) facing -?1(79|80)/);
  await desktop.click("order.retreat");
  await desktop.expect("red-3.order", /^retreat/);
  await desktop.click("order.defend");
  await desktop.click({ x: -40, y: -40 });
  await desktop.expect("red-3.order", "defend 18 m round (-40, -40)");

  await desktop.click("card.red-2");
  await desktop.click("spell.fireball");
  await desktop.click("banner.red-1");
  await desktop.expect("notice", /fireball.* enem/i);
  await desktop.click("spell.fireball");
  await desktop.click("banner.blue-1");
  await desktop.expect("red-2.order", /^cast fireball .*blue-1/);

  await desktop.click("card.red-1");
  await desktop.click("banner.blue-1", { button: "right" });
  await desktop.expect("red-1.order", "attack blue-1");
  assert.match(await playToEnd(desktop, () => desktop.click("end_turn")), /^Red .* wins/);

  await desktop.click("rematch");
  await desktop.until(({ facts }) => facts.match === 2 && facts.phase === "deployment");
});

test("no click is lost, however short, and however many come in one frame", async (t) => {
  const desktop = await skirmish(t);
  await desktop.expect("phase", "deployment");
  const burst = [];
  // Each Shift-click turns a regiment's selection on or off, so a lost one would show.
  const cards = ["red-1", "red-2", "red-3", "red-2", "red-1", "red-1", "red-3", "red-2", "red-2", "red-3"];
  for (const id of cards)
    burst.push("mousemove", ...(await desktop.pixelOf(`card.${id}`)), "mousedown", 1, "mouseup", 1);

  desktop.program.child.kill("SIGSTOP");
  await desktop.xdotool("keydown", "shift", ...burst, "keyup", "shift", "mousemove", 640, 200);
  desktop.program.child.kill("SIGCONT");

  const { facts } = await desktop.until((frame) => frame.facts.inputs === cards.length);
  assert.equal(facts.selection, "red-1 and red-3");
});
