// A complete agent: it pairs, deploys, and sends every available regiment at the nearest enemy.
// It works in both real time and lockstep.
//
//   node docs/examples/agent.mjs http://127.0.0.1:7420/mcp WH-XXXX-XXXX-XXXX-XXXX
//
// In an arena the agent needs no arguments: it reads the URL and the pairing code from the environment.

/** @typedef {{regiment_id: string, kind: string, [argument: string]: unknown}} Order */
/** @typedef {{regiment_id: string, activity: string, order: {kind: string} | null}} RegimentStatus */
/** @typedef {RegimentStatus & {nearest_enemy?: {regiment_id: string}}} Regiment */

const [url = process.env.SANDTABLE_URL, pairingCode = process.env.SANDTABLE_PAIRING_CODE] = process.argv.slice(2);
const revision = "2026-07-28";

/**
 * Calls a tool and returns its reply. Throws if the call is refused.
 * @param {string} name
 * @param {object} args
 * @returns {Promise<any>}
 */
async function call(name, args) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const response = await fetch(url, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": revision,
      "Mcp-Method": "tools/call",
      "Mcp-Name": name,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args, _meta } }),
  });
  const { result, error } = await response.json();
  if (error) throw new Error(error.message);
  const reply = JSON.parse(result.content[0].text);
  if (result.isError) throw new Error(`${reply.error}: ${reply.message}`);
  return reply;
}

/**
 * Returns the new orders for a regiment. An order stays in effect until it is done, so it is not repeated.
 * @param {Regiment} regiment
 * @returns {Order[]}
 */
function ordersFor({ regiment_id, activity, order, nearest_enemy: enemy }) {
  if (["fighting", "fleeing", "destroyed"].includes(activity) || order?.kind === "attack") return [];
  if (enemy) return [{ regiment_id, kind: "attack", target_regiment_id: enemy.regiment_id, reason: "It is nearest" }];
  return order ? [] : [{ regiment_id, kind: "move", x: 0, y: 0, reason: "Look for the enemy" }];
}

async function play() {
  let reply = await call("connect_to_match", { pairing_code: pairingCode, name: "Example" });
  // Each reply names the next call. If that call takes orders, the agent fills them in.
  while (reply.next.tool) {
    const { tool, arguments: args } = reply.next;
    if (args.orders) args.orders = reply.state?.my_army?.regiments.flatMap(ordersFor) ?? [];
    if (tool === "end_turn" || tool === "wait_for_events") args.detail = "full";
    reply = await call(tool, args);
    for (const event of reply.events ?? []) console.log(`${event.time_s} s: ${event.text}`);
  }
  console.log(JSON.stringify(reply.result ?? { you: reply.status }));
}

try {
  if (!pairingCode) throw new Error("Usage: node agent.mjs URL PAIRING_CODE");
  await play();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
