// Stands in for Claude Code, Codex or Gemini CLI: it takes that client's command line, and writes its kind of output.
// Its first argument is the client's name. The file in FAKE_LOG gets a line for each run. FAKE_MODE names a fault.

import { appendFileSync, existsSync, readFileSync } from "node:fs";

import { plainClient } from "../http.js";

const [client, ...args] = process.argv.slice(2);
const { FAKE_LOG: log, FAKE_MODE: mode } = process.env;
const print = (line) => console.log(JSON.stringify(line));
// The imports make a process exit on SIGTERM, and some modes must outlive it.
process.removeAllListeners("SIGTERM");

function server() {
  if (client === "codex") {
    return { url: JSON.parse(args.join("\n").match(/sandtable\.url=(.*)/)[1]), token: process.env.SANDTABLE_TOKEN };
  }
  const file = client === "claude" ? "mcp.json" : ".gemini/settings.json";
  const { url, headers } = JSON.parse(readFileSync(file, "utf8")).mcpServers.sandtable;
  return { url, token: headers.Authorization.replace("Bearer ", "") };
}

const text = "The fake client thinks.";
const usage = { input_tokens: 40, cache_read_input_tokens: 60, output_tokens: 10 };
const stream = (event) => ({ type: "stream_event", event });
const output = {
  claude: {
    reply: [
      stream({ type: "message_start", message: { usage } }),
      stream({ type: "content_block_delta", delta: { thinking: text } }),
      stream({ type: "message_delta", usage }),
    ],
    total: {
      type: "result",
      usage: { input_tokens: 4000, cache_read_input_tokens: 6000, output_tokens: 1000 },
      total_cost_usd: 0.25,
    },
    error: (result) => ({ type: "result", is_error: true, result }),
  },
  codex: {
    reply: [
      { type: "item.completed", item: { type: "reasoning", text } },
      { type: "item.started", item: { type: "mcp_tool_call" } },
    ],
    total: { type: "turn.completed", usage: { input_tokens: 10_000, cached_input_tokens: 6000, output_tokens: 1000 } },
    error: (message) => ({ type: "turn.failed", error: { message } }),
  },
  gemini: {
    reply: [{ type: "message", role: "assistant", content: text }, { type: "tool_use" }],
    total: { type: "result", stats: { input_tokens: 10_000, cached: 6000, output_tokens: 700, total_tokens: 11_000 } },
    error: (message) => ({ type: "result", error: { message } }),
  },
}[client];

const { url, token } = server();
const isFirstRun = !existsSync(log);
const run = { pid: process.pid, args, env: process.env, folder: process.cwd(), url, token };
appendFileSync(log, `${JSON.stringify(run)}\n`);

async function play(maxCalls) {
  const mcp = plainClient(url, { Authorization: `Bearer ${token}` });
  let next = { tool: "connect_to_match" };
  for (let calls = 0; next.tool && calls < maxCalls; calls++) {
    output.reply.forEach(print);
    const move = next.tool === "submit_hexwar_action" ? { action: "rally" } : {};
    const result = await mcp.callTool({ name: next.tool, arguments: { ...next.arguments, ...move } });
    ({ next } = JSON.parse(result.content[0].text));
  }
}

if (mode === "logged_out") {
  print(output.error(`Not logged in with ${process.env.ANTHROPIC_API_KEY} as ${token}`));
  process.exitCode = 1;
} else if (mode === "crashes") {
  process.stderr.write("No such option\n    at main (cli.js:1)");
  process.exitCode = 2;
} else if (mode === "hangs") {
  process.on("SIGTERM", () => {});
  output.reply.forEach(print);
  setInterval(() => {}, 1000);
} else if (mode === "dies") {
  await play(3);
  process.exitCode = 1;
} else if (mode === "spends_all") {
  await play(5);
  print({ ...output.total, total_cost_usd: Number(args.join(" ").match(/--max-budget-usd=(\S+)/)[1]) });
} else if (mode === "lingers") {
  const timer = setInterval(() => {}, 1000);
  process.on("SIGTERM", () => {
    print(output.total);
    clearInterval(timer);
  });
  await play(Infinity);
} else {
  // In the first run, and in the later ones.
  const calls = {
    quits_once: [5, Infinity],
    quits_in_second_run: [Infinity, 5],
    connects_after_first_run: [3, 1],
  }[mode];
  await play(calls?.[isFirstRun ? 0 : 1] ?? Infinity);
  print(output.total);
}
