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

/** Sends each regiment of the opening state at the last enemy that was named. */
function attackOrders(heard) {
  const mine = (jsonIn(heard[0].text)?.state?.mine ?? []).map((line) => line.match(/^\w+-\d+/)[0]);
  const named = heard.flatMap(({ text }) => text.match(/\b(red|blue|green|yellow)-\d+/g) ?? []);
  const target_regiment_id = named.findLast((id) => !mine.includes(id));
  if (!target_regiment_id) return [];
  return mine.map((regiment_id) => ({ regiment_id, kind: "attack", target_regiment_id, reason }));
}

/** @param {Conversation} conversation */
export function asksForNotes({ turns }) {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  return lastReply >= 0 && turns.slice(lastReply + 1).some(({ text }) => text.includes("Write your notes"));
}

/**
 * Makes the call that the latest `next` names.
 * @param {Conversation} conversation
 * @param {{attackEvery?: number}} style With `attackEvery`, one reply in so many attacks the enemies in sight.
 * @returns {Reply}
 */
export function play(conversation, { attackEvery } = {}) {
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
