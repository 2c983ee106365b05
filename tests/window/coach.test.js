import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/program.js";
import { AttachedAgent, overlaysIn } from "./attached_agent.js";
import { Desktop } from "./desktop.js";
import { assertNear, play, scenario } from "./skirmish.js";

// Red and blue see each other's first regiment. Blue's second is out of red's sight.
const map = () => scenario([[["spearmen", 0, -20, 90]], [["archers", 0, 10, -90], ["knights", -70, 72, -90]]]);
const options = ["Hold the ford", "Go round by the woods", "Fall back"];
const ask = (agent, question, more) => agent.call("ask_player", { question, options, timeout_s: 120, ...more });
const everything = (words) => ["button", "sketch", "toast"].map((kind) => `${kind}: ${words}`);

async function expectOverlays(desktop, wanted) {
  const sorted = JSON.stringify([...wanted].sort());
  const check = ({ facts }) => JSON.stringify(overlaysIn(facts)) === sorted;
  await desktop.until(Object.assign(check, { toString: () => sorted }));
}

async function eventOf(agent, kind) {
  return eventually(async () => {
    const { events } = await agent.call("wait_for_events", { timeout_s: 0 });
    return events.find((event) => event.kind === kind);
  });
}

test("a human and their coach", async (t) => {
  const desktop = await play(t, "human,bot:idle", map());
  await desktop.expect("turn", 1);
  assert.deepEqual([desktop.frame.widgets.attached, desktop.frame.widgets.chat], [undefined, undefined]);
  const coach = await AttachedAgent.join(desktop.program, 1, "coach");
  const dev = await AttachedAgent.join(desktop.program, "dev", "tester");

  await t.test("a click on the second of three cards is the answer, and the battle is playable meanwhile", async () => {
    const answer = ask(coach, "Which way?");
    await desktop.expect("question.from", "coach");
    await desktop.click("card.red-1");
    await desktop.press("h");
    await desktop.expect("red-1.order", /hold/);
    const cards = [0, 1, 2].map((index) => desktop.frame.widgets[`question.card.${index}`]);
    assert.equal(new Set(cards.map(([, top]) => top)).size, 1);
    assertNear((cards[0][0] + cards[2][2]) / 2, 640);
    await desktop.click("question.card.1");
    const { picked, option } = await answer;
    assert.deepEqual({ picked, option }, { picked: 1, option: options[1] });
    await desktop.expect("question", undefined);
    assert.equal(desktop.facts.selection, "red-1", "a click on the field would have dropped the selection");
  });

  await t.test("the oldest question comes first, and the keys answer or dismiss it", async () => {
    const first = ask(dev, "First?");
    await desktop.expect("question", "First?");
    const second = ask(coach, "Second?");
    await desktop.expect("question.waiting", 1);
    await desktop.press("alt+4");
    assert.equal(desktop.facts.question, "First?");
    await desktop.press("alt+3");
    assert.equal((await first).picked, 2);
    await desktop.expect("question", "Second?");
    await desktop.press("alt+0");
    assert.match((await second).note, /closed unanswered/);
  });

  await t.test("with no input, a question runs out of time and a toast fades away", async () => {
    await coach.call("show_toast", { text: "brief", seconds: 4 });
    const answer = ask(coach, "Quick?", { timeout_s: 4 });
    await desktop.until(({ facts }) => facts.question === "Quick?" && facts["toast.0"] === "coach: brief");
    assert.equal((await answer).picked, null);
    await desktop.until(({ facts }) => !facts.question && !facts["toast.0"]);
  });

  await t.test("a button's click reaches its owner, and not the field", async () => {
    await desktop.click("card.red-1");
    await coach.api("ui.button", { id: "help", label: "What now?" });
    await desktop.click("button.0");
    assert.equal((await eventOf(coach, "ui_click")).button_id, "help");
    assert.equal(desktop.facts.selection, "red-1");
    await coach.api("ui.remove");
    await expectOverlays(desktop, []);
  });

  await t.test("what an agent shows while the mouse button is down does not swallow the click", async () => {
    await desktop.press("Escape");
    await desktop.send(1, "mousemove", ...(await desktop.pixelOf("card.red-1")), "mousedown", 1, "key", "Delete");
    const answer = ask(coach, "Busy?");
    await desktop.expect("question", "Busy?");
    await desktop.send(1, "mouseup", 1);
    assert.equal(desktop.facts.selection, "red-1");
    await desktop.press("alt+0");
    await answer;
  });

  await t.test("their words stay text", async () => {
    const words = "%s%n {0} a##b";
    await coach.showEverything(words, "red-1");
    const answer = coach.call("ask_player", { question: words, options: ["##same", "##same"], timeout_s: 120 });
    await expectOverlays(desktop, [...everything(words), `bubble: ${words}`]);
    await desktop.click("question.card.1");
    assert.equal((await answer).picked, 1);
  });

  await t.test("a typed line goes to the coach, with no key taken for an order and no token in it", async () => {
    await desktop.press("y");
    await desktop.xdotool("type", `retreat? ${dev.token}`);
    await desktop.expect("chat.draft", `retreat? ${dev.token}`);
    await desktop.xdotool("key", "Return");
    await desktop.expect("feed.0", "The player (red) says to red's side: retreat? ***");
    assert.match((await eventOf(coach, "chat")).text, /retreat\? \*\*\*$/);
    assert.match(desktop.facts["red-1.order"], /hold/);
    desktop.recount();
  });

  await t.test("the human reads the coach's calls but not the dev's, and can detach either", async () => {
    assert.equal(desktop.facts["attached.0"], "coach, co-commander of red");
    assert.equal(desktop.facts["attached.1"], "tester, dev");
    await desktop.click("attached.1");
    assert.match(desktop.facts["guest.about"], /hidden/);
    assert.equal(desktop.facts["call.reply"], undefined);
    await desktop.click("close");
    await desktop.click("attached.0");
    assert.match(desktop.facts["call.reply"], /retreat\?/);
    await desktop.click("detach");
    await expectOverlays(desktop, []);
    assert.match((await coach.refusal("get_overview")).message, /token/);
  });

  await t.test("a dev's change to the world leaves the human in command, and shows", async () => {
    await dev.api("world.spawn", { seat: 1, unit_type: "knights", x: 20, y: -20 });
    await desktop.click("card.red-2");
    assert.deepEqual([desktop.facts.view, desktop.facts.selection], ["red", "red-2"]);
    await dev.api("world.remove", { regiment_id: "red-2" });
    await desktop.until(({ facts, widgets }) => facts.selection === "" && !widgets["banner.red-2"]);
  });
});

test("a human sees a dev's items and the bubbles in sight, and nothing else of an enemy's", async (t) => {
  const desktop = await play(t, "human,agent", map());
  const blue = await AttachedAgent.join(desktop.program, 2);
  const dev = await AttachedAgent.join(desktop.program, "dev");
  await blue.showEverything("hidden", "blue-2");
  await blue.call("say", { regiment_id: "blue-1", text: "taunt", seconds: 120 });
  await dev.showEverything("dev", "blue-2");
  await expectOverlays(desktop, [...everything("dev"), "bubble: taunt"]);
});

test("a spectator", async (t) => {
  const desktop = await Desktop.open(t, ["play", "--seats", "agent,agent", "--map", map(), "--seed", "1"]);
  const red = await AttachedAgent.join(desktop.program, 1, "one");
  const blue = await AttachedAgent.join(desktop.program, 2, "two");
  const dev = await AttachedAgent.join(desktop.program, "dev", "tester");
  await desktop.expect("feed.0", "tester joins as dev");
  await desktop.until(({ facts }) => facts.time > 0.5);
  const shown = [...everything("red"), ...everything("blue"), "bubble: blue"];

  await t.test("sees every army's items, but in one army's view only its own, and gets every question", async () => {
    await red.showEverything("red");
    await blue.showEverything("blue", "blue-2");
    await expectOverlays(desktop, shown);
    await desktop.click("view.red");
    await expectOverlays(desktop, everything("red"));
    const answer = ask(blue, "Blue asks");
    await desktop.click("question.card.0");
    assert.equal((await answer).picked, 0);
    await desktop.click("view.all");
  });

  await t.test("sees none of it while rewound", async () => {
    await desktop.press("ctrl+Home");
    await desktop.expect("source", "rewound");
    assert.deepEqual(overlaysIn(desktop.facts), []);
    await desktop.press("Escape");
    await expectOverlays(desktop, shown);
  });

  await t.test("has the battle paused for a dev's question until it is dismissed", async () => {
    const answer = ask(dev, "Go on?", { pause: true });
    await desktop.expect("prompt", /^Paused/);
    await desktop.click("question.dismiss");
    assert.equal((await answer).picked, null);
    await desktop.expect("prompt", "");
  });

  await t.test("makes the match a playtest by talking to its agents", async () => {
    await desktop.click("chat.open");
    await desktop.xdotool("type", "look west");
    await desktop.expect("chat.draft", "look west");
    desktop.recount();
    assert.ok(!(await red.call("get_match_status")).playtest);
    await desktop.click("chat.send");
    assert.equal((await eventOf(red, "chat")).text, "A spectator says: look west");
    assert.equal((await red.call("get_match_status")).playtest, true);
  });

  await t.test("finds who was attached, their calls, and all but the buttons in the replay", async () => {
    await dev.api("match.end");
    await desktop.click("watch_replay");
    await desktop.press("End");
    await expectOverlays(desktop, shown.filter((item) => !item.startsWith("button")));
    await desktop.click("attached.0");
    assert.match(desktop.facts["guest.about"], /\d calls/);
    assert.ok(desktop.facts["call.arguments"] && !desktop.frame.widgets.detach);
  });
});

test("in a hot seat, a coach's items and code are only for its own human", async (t) => {
  const desktop = await play(t, "human,human", map());
  const [redCode, blueCode] = desktop.program.ready.rooms[0].seats.map((seat) => seat.co_commander_code);
  const coach = await AttachedAgent.join(desktop.program, 2, "coach");
  await coach.showEverything("blue");
  const answer = ask(coach, "For blue");
  await desktop.press("ctrl+i");
  assert.deepEqual([overlaysIn(desktop.facts), desktop.facts.pairing_code], [[], undefined]);

  await desktop.click("lift_curtain");
  await desktop.press("alt+1", "ctrl+i");
  assert.deepEqual([overlaysIn(desktop.facts), desktop.facts.question], [[], undefined]);
  assert.equal(desktop.facts.pairing_code, redCode);
  assert.ok(!desktop.frame.widgets["invite.blue"]);
  await desktop.click("close");
  await desktop.click("attached.0");
  assert.ok(/hidden/.test(desktop.facts["guest.about"]) && !desktop.frame.widgets.detach);
  await desktop.press("Escape", "ctrl+Return");

  await desktop.click("lift_curtain");
  await expectOverlays(desktop, everything("blue"));
  await desktop.click("question.card.2");
  assert.equal((await answer).picked, 2);
  await desktop.click("invite");
  await desktop.click("invite.generate_code");
  assert.ok(![redCode, blueCode].includes(await desktop.expect("pairing_code", /^WH-/)));
});
