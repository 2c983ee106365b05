// An arena entrant that deploys and then gives no orders. It lets its time run out in the turns that its arguments
// name, such as "2" and "3".

import { readFileSync } from "node:fs";

import { Agent } from "./agent.js";
import { plainClient } from "./http.js";

const missed = process.argv.slice(2).map(Number);
const { url } = JSON.parse(readFileSync(process.env.SANDTABLE_MCP_CONFIG, "utf8")).mcpServers.sandtable;
const agent = await Agent.pair(plainClient(url), process.env.SANDTABLE_PROMPT.match(/WH(-\w{4}){4}/)[0]);
await agent.refusal("issue_order", { regiment_id: "red-99", kind: "hold" });
await agent.call("deploy_army");
for (;;) {
  const { phase, turn } = await agent.call("get_match_status");
  if (phase === "finished") break;
  if (turn && !missed.includes(turn)) await agent.call("end_turn", { turn });
  else await new Promise((wake) => setTimeout(wake, 20));
}
process.exit(0);
