import { showMatch } from "../match/page.js";
import { BattleScene } from "./scene.js";

await showMatch((match) => new BattleScene(match));
