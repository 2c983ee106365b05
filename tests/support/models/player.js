// The model behind every scripted server. It knows no wire format, and remembers nothing between requests.

/** @typedef {{role: "user" | "assistant" | "tool", text: string}} Turn */
/** @typedef {{system: string, tools: {name: string, schema: object}[], turns: Turn[]}} Conversation */
/** @typedef {{thinking: string, text?: string, call?: {name: string, arguments: string}, cutOff?: boolean}} Reply */

// Characters of two, three and four bytes, for the stream to split.
export const thinking = "Voilà — the field is quiet 🐎, so I follow the next step.";
export const reason = "À l'attaque ⚔";
export const notes = "My notes: tenir le gué, and keep to the plan.";

/** The JSON that is the whole text or its last line. */
function jsonIn(text) {
  for (const candidate of [text, text.trimEnd().split("\n").at(-1)]) {
    try {
      return JSON.parse(candidate);
    } catch {
      // Reminders are prose.
    }
  }
}

/** Sends each of its regiments at the last enemy that was named. Its own army is the first that it hears of. */
function attackOrders(heard) {
  const named = heard.flatMap(({ text }) => text.match(/\b(red|blue|gold|violet)-\d+/g) ?? []);
  const mine = [...new Set(named)].filter((id) => id.startsWith(named[0].split("-")[0]));
  const target_regiment_id = named.findLast((id) => !mine.includes(id));
  if (!target_regiment_id) return [];
  return mine.map((regiment_id) => ({ regiment_id, kind: "attack", target_regiment_id, reason }));
}

/** The ids in the lines of the conversation that match. */
const idsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, id]) => id);

/**
 * Orders for the next `count` of its regiments in turn, so that each is ordered again and again. A regiment attacks
 * the enemy of its own number, or else the next that it knows of, and marches on the centre if it knows of none.
 */
function ordersInRotation(heard, replies, count) {
  const text = heard.map((turn) => turn.text).join("\n");
  const lost = heard.flatMap((turn) => jsonIn(turn.text)?.state?.newly_destroyed ?? []);
  const isSteady = (id) => {
    const last = (word) => [...text.matchAll(new RegExp(`(?:"|; )${id} [^;"]*${word}`, "g"))].at(-1)?.index ?? -1;
    return !lost.includes(id) && last("fleeing") <= last("rallied");
  };
  const named = [...new Set(idsIn(text, /\b((?:red|blue)-\d+)/g))];
  const [mine, enemies] = ["red", "blue"].map((army) => named.filter((id) => id.startsWith(army) && isSteady(id)));
  const chosen = new Set(Array.from({ length: count }, (_, n) => mine[(replies * count + n) % mine.length]));
  return [...chosen].filter(Boolean).map((regiment_id) => {
    const number = Number(regiment_id.split("-")[1]);
    const target_regiment_id = [...enemies].sort()[number % enemies.length];
    if (target_regiment_id) return { regiment_id, kind: "attack", target_regiment_id, reason };
    return { regiment_id, kind: "move", x: number * 10 - 45, y: 0, reason };
  });
}

/** @param {Conversation} conversation */
export function asksForNotes({ turns }) {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  return lastReply >= 0 && turns.slice(lastReply + 1).some(({ text }) => text.includes("Write your notes"));
}

/**
 * Makes the call that the latest `next` names.
 * @param {Conversation} conversation
 * @param {{attackEvery?: number, ordersPerTurn?: number}} style With `attackEvery`, one reply in so many attacks the
 *   enemies in sight. With `ordersPerTurn`, every reply gives red that many orders.
 * @returns {Reply}
 */
export function play(conversation, { attackEvery, ordersPerTurn } = {}) {
  if (asksForNotes(conversation)) return { thinking, text: notes };
  const heard = conversation.turns.filter(({ role }) => role !== "assistant");
  const latest = jsonIn(heard.findLast(({ text }) => jsonIn(text)?.next)?.text ?? "");
  if (!latest?.next.tool) return { thinking, text: "I see no call to make." };

  const args = { ...latest.next.arguments };
  delete args.agent_token;
  delete args.turn;
  if (latest.next.tool === "submit_hexwar_action") Object.assign(args, { action: "rally", reason });
  const replies = conversation.turns.length - heard.length;
  const takesOrders = ["end_turn", "wait_for_events"].includes(latest.next.tool);
  const orders = attackEvery && takesOrders && replies % attackEvery === 0 ? attackOrders(heard) : [];
  if (ordersPerTurn && takesOrders) orders.push(...ordersInRotation(heard, replies, ordersPerTurn));
  if (orders.length > 0) args.orders = orders;
  return { thinking, call: { name: latest.next.tool, arguments: JSON.stringify(args) } };
}

function withHalfTheArguments(reply) {
  if (!reply.call) return reply;
  const half = reply.call.arguments.slice(0, Math.ceil(reply.call.arguments.length / 2));
  return { ...reply, call: { ...reply.call, arguments: half } };
}

/** What a weak model makes of a good reply. @type {Record<string, (reply: Reply) => Reply>} */
export const weaknesses = {
  prose: () => ({ thinking, text: "I shall advance on the left, and then end my turn." }),
  broken_arguments: withHalfTheArguments,
  cut_off: (reply) => ({ ...withHalfTheArguments(reply), cutOff: true }),
};
