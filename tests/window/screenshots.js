// Makes the pictures in docs/images again: ./run screenshots
// With a folder as its argument, it puts those and several more there, for judging the window by eye.
// ONLY=PATTERN makes only the scenes whose command lines match.
// SIZE=1920x1080 sets the window's size, and LIGHT=1 uses the light graphics quality.

import assert from "node:assert/strict";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Agent, attackTheNearest } from "../support/agent.js";
import { arena, exampleAgent } from "../support/arena.js";
import { plainClient } from "../support/http.js";
import { play } from "../support/models/player.js";
import { modelsFile } from "../support/models/runs.js";
import { ModelServer, modelServer } from "../support/models/server.js";
import { enterNetworkNamespace } from "../support/network_namespace.js";
import { mapFile, offscreen, Program, root, temporaryFolder } from "../support/program.js";
import { regiment } from "../support/scenarios.js";
import { AttachedAgent } from "./attached_agent.js";
import { Desktop, emptyEnvironment } from "./desktop.js";
import { highlightedIn } from "./hexwar.js";

// The list of models looks for servers.
await enterNetworkNamespace();

const inTheManual = [
  ...["battle", "lobby", "models", "fog", "split", "inspector", "charge", "plan", "result", "replay", "coach"],
  ...["hexwar", "rooms", "editor", "debug", "ratings", "challenges", "editor-playtest"],
];
const folder = process.argv[2] ?? join(root, "docs", "images");
const size = (process.env.SIZE ?? "1280x720").split("x").map(Number);
mkdirSync(folder, { recursive: true });

async function scene(args, steps) {
  if (!new RegExp(process.env.ONLY ?? "").test(args.join(" "))) return;
  const hooks = [];
  try {
    const dataDir = temporaryFolder();
    if (!process.env.LIGHT) writeFileSync(join(dataDir, "settings.json"), JSON.stringify({ quality: "full" }));
    const context = { after: (hook) => hooks.push(hook) };
    const desktop = await Desktop.open(context, args, { size, dataDir, env: emptyEnvironment });
    const shoot = async (name, pointer = [110, 20]) => {
      await desktop.hover(pointer);
      if (desktop.facts.prompt?.startsWith("Paused") || desktop.facts.phase !== "battle") await desktop.settle();
      if (process.argv[2] || inTheManual.includes(name)) await desktop.screenshot(join(folder, `${name}.png`));
    };
    const pair = (seat, name) => Agent.pair(plainClient(desktop.program.url), desktop.program.code(seat), name);
    const clickAll = async (...widgets) => {
      for (const widget of widgets) await desktop.click(widget);
    };
    await steps({ desktop, shoot, pair, clickAll, dataDir, context });
  } finally {
    for (const hook of hooks) await hook();
  }
}

const placeOf = (desktop, id) => ({ x: desktop.facts[`${id}.x`], y: desktop.facts[`${id}.y`] });

const fightersIn = ({ facts }) =>
  Object.keys(facts).flatMap((name) => (facts[name] === "fighting" ? name.split(".")[0] : []));

/** Made-up reasons, of the kind that a model gives. */
const reasons = ["pin it while the horse go round", "it is nearest, and alone", "keep the line together"];

async function withReasons(agent) {
  const orders = await attackTheNearest(agent);
  const mage = `${agent.connection.army}-8`;
  const state = JSON.parse(agent.replies.at(-1).text);
  const target_regiment_id = state.my_army.regiments.at(-1).nearest_enemy?.regiment_id;
  const cast = {
    regiment_id: mage,
    kind: "cast",
    spell: "fireball",
    target_regiment_id,
    reason: "soften it before the clash",
  };
  return [
    ...orders
      .filter(({ regiment_id }) => regiment_id !== mage)
      .map((order, index) => ({ ...order, reason: reasons[(agent.replies.length + index) % reasons.length] })),
    ...(target_regiment_id ? [cast] : []),
  ];
}

async function succeed(args) {
  const program = new Program(args, { env: { ...emptyEnvironment, ...offscreen, PATH: process.env.PATH } });
  const { code, stderr } = await program.ended();
  assert.equal(code, 0, stderr);
  return program;
}

/** Films the README's moving picture: a flank charge in a match between those seats. */
async function saveTrailer(seats) {
  if (!new RegExp(process.env.ONLY ?? "").test("trailer")) return;
  const match = ["--seed", "2", "--clock", "lockstep", "--exit-when-done", "--json", "--port", "0"];
  const { replay } = (await succeed(["serve", ...seats, ...match, "--data-dir", temporaryFolder()])).lines.at(-1);
  const { time_s } = (await succeed(["replay", replay, "--report"])).lines[0].headlines.find(
    ({ title }) => title === "Flank charge",
  );
  const file = join(folder, "trailer.gif");
  await succeed(["replay", replay, "--video", file, `--at=${time_s - 2}`, `--until=${time_s + 3}`, "--fps=10"]);
  assert.ok(statSync(file).size < 4e6, "The README's picture must stay under 4 MB");
}

await scene(["--seed", "1"], async ({ desktop, shoot, clickAll }) => {
  await shoot("opening");
  await clickAll("speed.4");
  await desktop.until(({ facts }) => facts.time > 22);
  await clickAll("pause", "view.split");
  await shoot("split");
  await clickAll("view.all");
  await desktop.press("space", "bracketright", "bracketright");
  await desktop.until(({ facts }) => facts.phase === "finished", 600);
  await shoot("result");
  await clickAll("watch_replay");
  await desktop.press("ctrl+Home", ...Array(4).fill("shift+l"));
  await shoot("replay");
  await clickAll("play_from_here", "branch.1.human", "branch.2.agent");
  await shoot("branch");
  await clickAll("close", "replays");
  await shoot("browser");
  await clickAll("close", "go_live", "new_match", "seats.3", "seat.2.agent", "seat.2.generate_code");
  await shoot("lobby");
  await clickAll("lobby.invite", "invite.generate_code");
  await shoot("invite");
  await clickAll("close", "seat.2.human", "start");
  await shoot("curtain");
  await clickAll("lift_curtain", "card.red-7");
  await shoot("deployment");
  await desktop.press("F1");
  await shoot("keys");
  await clickAll("close", "settings");
  await shoot("settings");
});

await scene(["play", "--seats", "agent,bot", "--seed", "2", "--clock", "lockstep", "--speed", "8"], async (tools) => {
  const { desktop, shoot, pair, clickAll } = tools;
  const agent = await pair(1, "scripted agent");
  await agent.call("deploy_army");
  let turn = 1;
  const playUntil = async (done) => {
    for (; !done(); ++turn) {
      await agent.call("end_turn", { turn, orders: await withReasons(agent) });
      await desktop.expect("turn", turn + 1);
    }
    await desktop.settle();
  };
  await playUntil(() => fightersIn(desktop).length >= 4);
  await clickAll("army.red");
  await shoot("inspector");
});

{
  const thinking =
    "The lines have met, so their foot cannot turn. Their archers stand behind it with nobody to guard them. If my " +
    "infantry holds for one more turn, whatever comes free can reach them. Their knights are the danger on my right. " +
    "I will keep the attacks as they are, and look again when a flank is open.";
  const plan = "Pin their line, then go round it for the archers.";
  const player = (conversation, style) => {
    const { call } = play(conversation, style);
    const args = JSON.parse(call.arguments);
    for (const [index, order] of (args.orders ?? []).entries()) order.reason = reasons[index % reasons.length];
    if (call.name === "end_turn") args.plan = plan;
    return { thinking, call: { ...call, arguments: JSON.stringify(args) } };
  };
  const server = new ModelServer("chat", { key: null, player, ordersPerTurn: 8 });
  await server.listen();
  const price = { input: 3, cached_input: 0.3, output: 15 };
  const profile = { api: server.api, url: server.url, model: server.model, price };
  const models = modelsFile({ format: 1, models: { "scripted-model": profile } });
  const seats = ["--seats", "model:scripted-model,bot", "--models", models];
  await scene(["play", ...seats, "--seed", "2", "--clock", "lockstep", "--speed", "8"], async ({ desktop, shoot }) => {
    // A reply that stops halfway holds the battle still, with the model thinking.
    server.faults = () => (fightersIn(desktop).length >= 7 ? "stall_midway" : undefined);
    await desktop.until(() => server.paid.at(-1)?.fault);
    await desktop.settle();
    const places = fightersIn(desktop).map((id) => placeOf(desktop, id));
    const middle = (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    await desktop.lookAt({ x: middle("x"), y: middle("y") }, 0);
    await desktop.settle();
    await shoot("battle");
  });
  server.faults = () => undefined;
  await saveTrailer(seats);
  server.close();
}

await scene(["play", "--map", "blackwood", "--seed", "1", "--speed", "4"], async ({ desktop, shoot, clickAll }) => {
  await clickAll("ready");
  await desktop.press("ctrl+a", "m", "shift+Up", "shift+Up", "Return", "Escape");
  await desktop.until(({ facts }) => facts.time > 36);
  await clickAll("pause");
  // The army falls back until it loses sight of an enemy. In steps, since that enemy may soon be seen again.
  await desktop.press("ctrl+a", "r");
  await clickAll("card.red-5");
  while (!Object.keys(desktop.frame.widgets).some((name) => name.startsWith("ghost."))) {
    assert.equal(desktop.facts.phase, "battle", "No enemy went out of sight");
    await desktop.press(...Array(20).fill("l"));
    await desktop.settle();
  }
  await shoot("fog");
});

await scene(["play", "--seed", "1", "--clock", "lockstep", "--speed", "max"], async ({ desktop, shoot, clickAll }) => {
  const coach = await AttachedAgent.join(desktop.program, 1, "scripted coach");
  await desktop.expect("attached.0", /coach/);
  await clickAll("ready");
  await desktop.expect("turn", 1);
  await desktop.press("ctrl+a", "m", "shift+Up", "shift+Up", "Return", "Escape");
  for (const turn of [2, 3]) {
    await clickAll("end_turn");
    await desktop.expect("turn", turn);
  }
  const horse = placeOf(desktop, "red-7");
  const points = [{ x: horse.x + 5, y: horse.y + 2 }, { x: 44, y: -22 }, { x: 30, y: -2 }];
  await coach.api("canvas.path", { points, text: "Knights go round", color: "cyan" });
  await coach.api("canvas.circle", { x: -44, y: -34, radius: 11, text: "Hide the archers", filled: true });
  for (const label of ["What now?", "Where is their mage?"]) await coach.api("ui.button", { label });
  await coach.api("chat.send", { text: "Spears first, and keep the archers behind them.", to: "army" });
  await coach.call("say", { regiment_id: "red-6", text: "Horse on the far bank, sire!", seconds: 120 });
  const options = ["Hold the west ford", "Cross in the east", "Wait on the hill"];
  const answer = coach.call("ask_player", { question: "Where do we meet them?", options, timeout_s: 45 });
  await desktop.expect("question.from", "scripted coach");
  await shoot("coach");
  await clickAll("question.card.1");
  await answer;
});

await scene(["play", "--seed", "5", "--clock", "lockstep"], async ({ desktop, shoot, clickAll }) => {
  await clickAll("ready");
  await desktop.expect("turn", 1);
  await clickAll("card.red-7");
  await desktop.click({ x: 52, y: -30 }, { button: "right" });
  for (const place of [{ x: 44, y: 26 }, { x: -6, y: 30 }])
    await desktop.click(place, { button: "right", holding: "shift" });
  await desktop.press("ctrl+2");
  await desktop.drag({ x: -21, y: -52 }, { x: 14, y: -72 });
  await desktop.press("ctrl+1");
  await clickAll("order_options.fold");
  await desktop.xdotool("mousemove", ...(await desktop.pixelOf({ x: -29, y: -21 })), "mousedown", 3);
  await shoot("plan", { x: 9, y: -25 });
});

await scene(["edit", "random", "--seed", "3"], async ({ desktop, shoot, clickAll }) => {
  await shoot("editor-start");
  await desktop.press("m", "u");
  await clickAll("recruit.type.knights", { x: 20, y: -58 }, "recruit.type.archers", { x: -12, y: -62 });
  await shoot("editor-regiments");
  await desktop.press("v");
  await desktop.click({ x: 50, y: 50 }, { button: "right" });
  await clickAll({ x: 0, y: 0 }, "debug.ruler", { x: -10, y: -45 }, { x: 25, y: 42 });
  await shoot("editor");
  await desktop.press("F8", "F3", "F2");
  await clickAll({ x: -30, y: -30 }, { x: 30, y: 20 });
  await shoot("editor-sight", { x: 50, y: -30 });
  await desktop.press("F3", "F2", "F4", "r");
  await clickAll({ x: -78, y: -45 }, { x: 0, y: -50 }, { x: 78, y: -40 });
  await desktop.press("Return", "v");
  await shoot("editor-graph", { x: 10, y: 20 });
  await desktop.press("ctrl+o");
  await shoot("editor-open");
  await desktop.press("Return");
  await shoot("editor-unsaved");
  await desktop.press("Escape", "F1");
  await shoot("editor-keys");
  await desktop.press("Escape", "ctrl+z", "ctrl+Return", "space");
  await shoot("editor-trial");
  await desktop.press("ctrl+n", "Return");
  await clickAll("map.random", "seats.4");
  await shoot("lobby-random");
});

const ferry = join(root, "docs", "examples", "ferry.json");
await scene(["edit", ferry], async ({ desktop, shoot, clickAll }) => {
  await clickAll("editor.playtest");
  await desktop.expect("playtest.progress", "200 games");
  await desktop.press("5");
  await desktop.click({ x: 0, y: 6 });
  await shoot("editor-playtest");
  await succeed(["playtest", ferry, "--picture", join(folder, "playtest.png")]);
});

await scene(["--seed", "15"], async ({ desktop, shoot, clickAll }) => {
  await clickAll("challenges", "challenge.agincourt");
  await shoot("challenges");
  await clickAll("challenge.play");
  await desktop.expect("briefing", /./);
  await shoot("briefing");
});

await scene(["play", "--seats", "bot,bot", "--seed", "4", "--speed", "0.01"], async ({ desktop, shoot, clickAll }) => {
  await desktop.expect("phase", "battle");
  await desktop.press("F5", "F7", "shift+l", "shift+l");
  await desktop.settle();
  await clickAll("banner.red-2");
  await shoot("debug-routes");
  await desktop.press("F7", "F6", "i", ...Array(6).fill("shift+l"));
  while (fightersIn(desktop).length < 4) await desktop.press("shift+l");
  const [fighter] = fightersIn(desktop);
  await desktop.settle();
  await clickAll(`banner.${fighter}`);
  await desktop.lookAt(placeOf(desktop, fighter), 0);
  await shoot("debug");
  await desktop.press("F1");
  await shoot("debug-keys");
});

const otherRooms = ["--add-room", "battle=agent,bot", "--add-room", "battle=bot,bot,bot"];
const hexwar = ["play", "--game", "hexwar", "--seats", "human,bot,bot:rush,bot", "--clock", "lockstep", "--seed", "3"];
await scene([...hexwar, ...otherRooms], async ({ desktop, shoot, clickAll }) => {
  const playUntil = async (tick) => {
    while (!desktop.facts.result && desktop.facts.turn < tick) {
      const { turn } = desktop.facts;
      const [place] = Object.entries(highlightedIn(desktop.facts)).find(([, action]) => action === "expand") ?? [];
      await clickAll(place ? `hex.${place}` : "action.rally");
      await desktop.until(({ facts }) => facts.result || facts.turn > turn);
    }
    await desktop.settle();
  };
  await shoot("hexwar-start");
  await playUntil(19);
  await shoot("hexwar");
  await clickAll("rooms");
  await shoot("rooms");
  await clickAll("close");
  await playUntil(Infinity);
  await shoot("hexwar-result");
  await clickAll("watch_replay");
  await desktop.press("ctrl+Home", "shift+l", "shift+l", "shift+l");
  await shoot("hexwar-replay");
  await clickAll("go_live", "new_match");
  await shoot("hexwar-lobby");
});

{
  const spells = ["fireball", "terror", "ward", "haste", "mend"];
  const column = (index) => index * 14 - 28;
  const red = spells.flatMap((_, index) => [
    regiment("mage", column(index), -16),
    regiment("swordsmen", column(index), -7),
  ]);
  const blue = [
    regiment("spearmen", -28, 8, -90),
    regiment("great_weapons", -14, 8, -90),
    regiment("spearmen", 50, 10, 180),
  ];
  const map = mapFile({
    armies: [{ regiments: [...red, regiment("knights", 50, -24), regiment("archers", 34, -8)] }, { regiments: blue }],
  });
  await scene(
    ["play", "--seats", "agent,bot:idle", "--map", map, "--clock", "lockstep", "--turn-seconds", "0.5", "--speed", "4"],
    async (tools) => {
      const { desktop, shoot, pair } = tools;
      const agent = await pair(1, "scripted agent");
      const casts = spells.map((spell, index) => {
        const target_regiment_id = index < 2 ? `blue-${index + 1}` : `red-${index * 2 + 2}`;
        return { regiment_id: `red-${index * 2 + 1}`, kind: "cast", spell, target_regiment_id };
      });
      await agent.call("issue_orders", {
        orders: [...casts, { regiment_id: "red-11", kind: "attack", target_regiment_id: "blue-3" }],
      });
      await desktop.expect("turn", 1);
      await desktop.lookAt({ x: 0, y: -4 }, 0);
      for (let turn = 1; turn <= 18; ++turn) {
        await agent.call("end_turn", { turn });
        if (![7, 9, 18].includes(turn)) continue;
        await desktop.expect("turn", turn + 1);
        await desktop.settle();
        if (turn === 18) {
          await desktop.lookAt(placeOf(desktop, "red-11"), 6);
          await desktop.press(...Array(4).fill("period"));
        }
        await desktop.settle();
        await shoot({ 7: "spells-cast", 9: "spells", 18: "charge" }[turn]);
      }
    },
  );
}

await scene(["play", "--seats", "bot,bot", "--map", "kings-hill", "--seed", "4"], async (tools) => {
  const { desktop, shoot, clickAll, dataDir } = tools;
  await desktop.press("ctrl+t");
  await shoot("ratings-none");
  const results = (name) => ({ out: join(dataDir, "arena", `${name}.jsonl`) });
  await arena(["--entrants", "tactician,rush,random", "--players", "4", "--games", "12"], results("four-armies"));
  const bots = "tactician,tactician@knights,tactician@swordsmen+archers,rush,random";
  await arena(["--entrants", bots, "--entrant", `cmd:example=${exampleAgent}`, "--games", "180"], results("cup"));
  await desktop.press("Escape", "ctrl+t");
  await shoot("ratings");
  for (const page of ["headtohead", "agents", "matches"]) {
    await clickAll(`page.${page}`);
    await shoot(`ratings-${page}`);
  }
  await clickAll("results.1");
  await shoot("ratings-four");
  await clickAll("match.0");
  await shoot("ratings-replay");
});

await scene(["--seed", "16"], async ({ desktop, shoot, clickAll, context }) => {
  await modelServer(context, "ollama", { port: 11434, model: "scripted-small", attackEvery: 3 });
  await modelServer(context, "chat", { port: 1234, model: "scripted-large", key: null, attackEvery: 3 });
  for (const seat of [1, 2]) {
    await clickAll(...(seat === 1 ? ["new_match"] : []), `seat.${seat}.model`);
    await desktop.expect("picker.searching", 0);
    await shoot("models");
    await clickAll("picker.2");
    await shoot("models-key");
    await clickAll(`picker.${seat - 1}`);
    await desktop.until(({ facts }) => facts["picker.rows"] === undefined);
  }
  await shoot("models-lobby");
  await clickAll("start");
  await desktop.expect("phase", "battle");
  await shoot("models-battle");
});
