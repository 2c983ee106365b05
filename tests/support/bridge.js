// A low-level driver of `sandtable bridge`, for tests that need to choose every byte.

import { once } from "node:events";
import net from "node:net";
import { join } from "node:path";

import { message } from "./http.js";
import { cleanUp, Program, temporaryFolder } from "./program.js";

/** @typedef {{port: number, home: string}} Place Where a bridge finds a game. `serve` also returns a Place. */

/** @returns {Promise<Place>} A port and a home where no game runs yet. */
export async function vacantPlace() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return { port, home: temporaryFolder() };
}

/** @param {Place} place */
export function keyPath({ port, home }) {
  return join(home, ".sandtable", `port-${port}.key`);
}

export class Bridge extends Program {
  #sent = 0;

  /**
   * When the test ends, the bridge is stopped, and must exit with 0.
   * @param {Place} place
   */
  constructor(t, { port, home }, ...args) {
    super(["bridge", "--port", String(port), ...args], { home, stdin: "pipe" });
    cleanUp(t, () => this.stop());
  }

  /** Sends strings and Buffers unchanged, and anything else as a line of JSON. */
  write(...pieces) {
    for (const piece of pieces) {
      const isRaw = typeof piece === "string" || Buffer.isBuffer(piece);
      this.child.stdin.write(isRaw ? piece : `${JSON.stringify(piece)}\n`);
    }
  }

  /** Waits for the reply with that id. */
  reply(id) {
    return this.until(() => this.lines.find((line) => line.id === id));
  }

  request(method, params) {
    const id = `request-${++this.#sent}`;
    this.write(message(method, params, id));
    return this.reply(id);
  }

  /** The same interface as the official clients' `callTool`. */
  async callTool(params) {
    return (await this.request("tools/call", params)).result;
  }
}
