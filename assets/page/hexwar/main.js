import { showMatch } from "../match/page.js";
import { HexScene } from "./scene.js";

await showMatch((match) => new HexScene(match));
