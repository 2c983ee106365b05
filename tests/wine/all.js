// Tests the Windows packages under Wine. `./run wine` builds them and runs this.
//
// The environment names the Windows build folder in WINDOWS_BUILD, Node for Windows in WINDOWS_NODE, and the Linux
// program in SANDTABLE_LINUX.

import { enterNetworkNamespace } from "../support/network_namespace.js";

await enterNetworkNamespace();
for (const subject of ["terminal", "window", "bridge", "players", "replays", "packages", "rules"]) {
  await import(`./${subject}.js`);
}
