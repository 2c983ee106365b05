// Attached agents for tests of what they put on the screen.

import assert from "node:assert/strict";

import { Agent } from "../support/agent.js";
import { plainClient } from "../support/http.js";

export class AttachedAgent extends Agent {
  /**
   * Pairs with a code of the ready line.
   * @param {"dev" | "observer" | number} role A number is a seat: its agent's, or its human's co-commander.
   */
  static async join(program, role, name = String(role), room = 1) {
    const codes = program.ready.rooms[room - 1];
    const seat = codes.seats[role - 1];
    const code = seat ? (seat.pairing_code ?? seat.co_commander_code) : codes[`${role}_code`];
    const { client, token } = await Agent.pair(plainClient(program.url), code, name);
    return new AttachedAgent(client, token);
  }

  api(method, args = {}) {
    return this.call("call_api", { method, args });
  }

  /** Shows one of each kind of overlay item that needs no answer, with `words` on each. */
  async showEverything(words, regiment_id) {
    await this.api("canvas.circle", { id: words, x: 0, y: 0, radius: 10, text: words });
    await this.api("ui.button", { id: words, label: words });
    await this.call("show_toast", { text: words, seconds: 120 });
    if (regiment_id) await this.call("say", { regiment_id, text: words, seconds: 120 });
  }

  /** @returns {Promise<Buffer>} A PNG. */
  async takeScreenshot(args = {}) {
    const result = await this.client.callTool({
      name: "take_screenshot",
      arguments: { agent_token: this.token, ...args },
    });
    const image = result.content.find(({ type }) => type === "image");
    assert.ok(image, JSON.stringify(result));
    return Buffer.from(image.data, "base64");
  }
}

/** The words on the window's sketches, buttons, toasts and bubbles, as "kind: words", in order. */
export function overlaysIn(facts) {
  return Object.entries(facts)
    .filter(([name]) => /^(sketch|button|toast|bubble)\./.test(name))
    .map(([name, words]) => `${name.split(".")[0]}: ${name.startsWith("toast") ? words.split(": ")[1] : words}`)
    .sort();
}

export function sizeOf(png) {
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}
