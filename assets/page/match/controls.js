import { button, byId, element, setText } from "../common/dom.js";
import { clamp } from "../common/maths.js";
import { seatColourNames, seatMark } from "../common/seats.js";
import { clockText } from "../common/text.js";
import { speeds } from "./playhead.js";

/** @import { Seat } from "../common/seats.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Playhead} playhead */
export function setUpTransport(playhead) {
  const [play, start] = [byId("play"), byId("start")];
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  speed.append(...speeds.map((value) => new Option(`${value}×`, String(value))));
  speed.addEventListener("change", () => playhead.setSpeed(Number(speed.value)));
  for (const each of [play, start]) each.addEventListener("click", () => playhead.toggle());
  playhead.subscribe(() => {
    play.classList.toggle("playing", playhead.isPlaying);
    play.setAttribute("aria-label", playhead.isPlaying ? "Pause" : "Play");
    start.hidden ||= playhead.isPlaying || playhead.time > 0 || playhead.viewer !== null;
    if (Number(speed.value) !== playhead.speed) speed.value = String(playhead.speed);
    setText(byId("clock"), `${clockText(playhead.time)} / ${clockText(playhead.duration)}`);
  });
}

/**
 * @param {Playhead} playhead
 * @param {Seat[]} armies Those that have a fog of their own.
 */
export function setUpViews(playhead, armies) {
  byId("views").hidden = byId("view-keys").hidden = armies.length === 0;
  for (const viewer of [null, ...armies.keys()]) {
    const name = viewer === null ? "All" : seatColourNames[viewer];
    const label = viewer === null ? [name] : [seatMark(viewer), element("span", "army-name", name)];
    const choice = button("", () => playhead.setViewer(viewer), ...label);
    choice.setAttribute("aria-label", name);
    choice.title = viewer === null ? "See everything" : `See only what ${armies[viewer].name} saw`;
    byId("views").append(choice);
    playhead.subscribe(() => choice.setAttribute("aria-pressed", String(playhead.viewer === viewer)));
  }
}

/**
 * @param {Playhead} playhead
 * @param {Stage} stage
 * @param {Seat[]} armies
 */
export function setUpKeys(playhead, stage, armies) {
  /** @param {number} steps */
  const changeSpeed = (steps) =>
    playhead.setSpeed(speeds[clamp(speeds.indexOf(playhead.speed) + steps, 0, speeds.length - 1)]);
  /** @type {Map<string, () => void>} */
  const actions = new Map(Object.entries({
    " ": () => playhead.toggle(),
    ArrowLeft: () => playhead.seek(playhead.time - 5),
    ArrowRight: () => playhead.seek(playhead.time + 5),
    "[": () => changeSpeed(-1),
    "]": () => changeSpeed(1),
    "+": () => stage.zoom(1.5),
    "=": () => stage.zoom(1.5),
    "-": () => stage.zoom(1 / 1.5),
    a: () => stage.toggleFollowing(),
    0: () => playhead.setViewer(null),
  }));
  for (const seat of armies.keys()) actions.set(String(seat + 1), () => playhead.setViewer(seat));

  // Space presses a control that the keyboard has reached. After a click, it plays and pauses.
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const action = actions.get(event.key);
    if (!action || event.ctrlKey || event.metaKey || event.altKey || (event.key === " " && isTabbing)) return;
    event.preventDefault();
    action();
  });
}

/**
 * Keeps the playhead and an address such as `#t=83&view=2` in step.
 * @param {Playhead} playhead
 * @param {Seat[]} armies
 */
export function followAddress(playhead, armies) {
  const read = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const seat = Number(fields.get("view")) - 1;
    playhead.seek((fields.get("t") ?? "").split(":").reduce((sum, part) => sum * 60 + parseFloat(part), 0) || 0);
    playhead.setViewer(seat in armies ? seat : null);
  };
  const write = () => {
    const { time, viewer } = playhead;
    const hash = `#t=${Number(time.toFixed(1))}${viewer === null ? "" : `&view=${viewer + 1}`}`;
    if (hash !== (location.hash || "#t=0")) history.replaceState(null, "", hash);
  };
  read();
  addEventListener("hashchange", read);
  // Browsers limit how often a page may change its address.
  let timer = 0;
  playhead.subscribe(() => {
    clearTimeout(timer);
    if (!playhead.isPlaying) timer = setTimeout(write, 400);
  });
}
