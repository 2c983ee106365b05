// Runs under Wine. Plays a match through the program in BRIDGE, against the game on PORT.

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

import { Agent } from "../support/agent.js";

const args = ["bridge", "--port", process.env.PORT, "--role", "player"];
const client = new Client({ name: "sandtable-tests", version: "1" });
const transport = new StdioClientTransport({ command: process.env.BRIDGE, args });
await client.connect(transport);
console.log(`winner: ${(await new Agent(client).playToTheEnd()).result.winner_seats}`);

// Closing the client would kill a bridge that stayed, and hide the fault.
transport._process.on("exit", (code) => console.log(code === 0 ? "the bridge ended with its input" : `status ${code}`));
transport._process.stdin.end();
