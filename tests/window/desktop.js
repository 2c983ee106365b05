// Drives the real window on a display of its own, with real input. Widgets are found by name in the test dump.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { cleanUp, eventually, Process, start, temporaryFolder } from "../support/program.js";
import { setDpi } from "./x11_events.js";

const exec = promisify(execFile);
const buttons = { left: 1, middle: 2, right: 3 };

const kept = ["DISPLAY", "HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "ASAN_OPTIONS", "UBSAN_OPTIONS"];
/** As `env`, removes every variable that the window does not need, so that it finds no real key or client. */
export const emptyEnvironment = Object.fromEntries(
  Object.keys(process.env).flatMap((name) => (kept.includes(name) ? [] : [[name, undefined]])),
);

/** Starts Xvfb. Returns the server, and the environment variables that connect to it. */
export async function openDisplay([width, height] = [1280, 720], options = []) {
  const screen = `${width}x${height}x24`;
  // The display's number is the server's process id. Left to choose, an Xvfb in another network namespace could take
  // the same number, and replace the socket's file.
  const start = 'exec Xvfb ":$$" -displayfd 1 -noreset "$@"';
  const server = new Process("sh", ["-c", start, "sh", "-screen", "0", screen, ...options]);
  const [, number] = await server.until(() => server.stdout.match(/^(\d+)\n/));
  const reach = {
    DISPLAY: `:${number}`,
    WAYLAND_DISPLAY: undefined,
    SDL_VIDEODRIVER: undefined,
    // No such driver exists, so the tests make no noise.
    SDL_AUDIODRIVER: "none",
  };
  // Mesa and D-Bus leak a little, and are unloaded before a suppression could name them.
  return { server, env: { ...reach, ASAN_OPTIONS: "detect_leaks=0" } };
}

/** Starts a window manager on that display, and waits until it has taken charge. */
async function startWindowManager(env, hasFrames) {
  const [command, ...args] = hasFrames ? ["openbox", "--sm-disable"] : ["evilwm", "-fn", "fixed", "-bw", "0"];
  const manager = new Process(command, args, { env: { ...env, HOME: temporaryFolder(), XDG_CONFIG_HOME: undefined } });
  const hasDesktops = () => exec("xdotool", ["get_num_desktops"], { env }).then(Boolean, () => false);
  while (!(await hasDesktops())) assert.ok(!manager.ending, `${command} has ended: ${manager.stderr}`);
  return manager;
}

export class Desktop {
  #inputs = 0;

  /**
   * Starts the program with `args` on a display that its window fills.
   * @param {{size?: number[], env?: object, dataDir?: string, command?: string, managed?: boolean | "framed",
   *   fills?: boolean, dpi?: number, layout?: string}} choices
   *   `managed` adds a window manager, which full screen needs, and "framed" one with title bars. Without `fills`, the
   *   window keeps the size that it chose. `dpi` is the desktop's scale, where 96 is 100%.
   *   `layout` is the keyboard's, such as "fr".
   */
  static async open(t, args, choices = {}) {
    const { size = [1280, 720], env = {}, managed = false, fills = true, dpi, layout, ...options } = choices;
    const desktop = new Desktop();
    const display = await openDisplay(size);
    desktop.server = display.server;
    desktop.size = size;
    desktop.env = { ...process.env, ...display.env };
    desktop.dumpFile = join(temporaryFolder(), "probe.json");
    if (dpi) await setDpi(desktop, dpi);
    if (layout) await desktop.setLayout(layout);
    const manager = managed && (await startWindowManager(desktop.env, managed === "framed"));
    try {
      const programEnv = { ...display.env, SANDTABLE_UI_PROBE: desktop.dumpFile, ...env };
      desktop.program = await start(t, args, { ...options, env: programEnv });
    } finally {
      // Registered after the program's own hook, since the program needs its display until it exits.
      if (manager) cleanUp(t, () => manager.stop());
      cleanUp(t, () => display.server.stop());
    }
    await eventually(() => desktop.program.ending ?? existsSync(desktop.dumpFile));
    desktop.id = (await desktop.xdotool("search", "--name", "^Sandtable$")).trim();
    if (!fills) return desktop;
    await desktop.xdotool("windowmove", desktop.id, 0, 0, "windowsize", desktop.id, ...size);
    await desktop.until(({ widgets }) => Math.abs((widgets.top_bar?.[2] ?? size[0]) - size[0]) < 1);
    return desktop;
  }

  /** What the last frame showed: `widgets`, `facts` and `world_to_clip`. */
  get frame() {
    assert.ok(!this.program.ending, `The program has ended: ${this.program.stderr}`);
    return JSON.parse(readFileSync(this.dumpFile, "utf8"));
  }

  get facts() {
    return this.frame.facts;
  }

  /** Waits for a frame that satisfies `wanted`, and returns it. */
  async until(wanted, seconds = Number(process.env.SANDTABLE_TEST_PATIENCE_S ?? 120)) {
    let frame;
    try {
      return await eventually(() => wanted((frame = this.frame)) && frame, seconds);
    } catch (error) {
      throw new Error(`No frame had ${wanted}\nThe last: ${JSON.stringify(frame?.facts)}`, { cause: error });
    }
  }

  /** Waits until a fact equals `wanted`, or matches it if that is a pattern. */
  async expect(name, wanted) {
    const holds = (value) => (wanted instanceof RegExp ? wanted.test(String(value ?? "")) : value === wanted);
    const check = Object.assign(({ facts }) => holds(facts[name]), { toString: () => `${name} = ${wanted}` });
    return (await this.until(check)).facts[name];
  }

  async xdotool(...args) {
    return (await exec("xdotool", args.map(String), { env: this.env })).stdout;
  }

  /** Sends input with `count` key strokes and button releases, and waits until the window shows its effect. */
  async send(count, ...args) {
    await this.count(count, () => this.xdotool(...args));
  }

  /** The same, for input that `sendInput` sends. */
  async count(count, sendInput) {
    await sendInput();
    this.#inputs += count;
    await this.until(({ facts }) => facts.inputs >= this.#inputs && facts.frame > facts.input_frame);
  }

  /** Changes the keyboard's layout, with any further arguments for setxkbmap. */
  async setLayout(...args) {
    await exec("setxkbmap", args, { env: this.env });
  }

  /** Resets the input count. Call it once uncounted input, such as typed text, has had its effect. */
  recount() {
    this.#inputs = this.facts.inputs;
  }

  /** The pixel of a widget, given its name, or of a place on level ground, given as `{x, y}`. */
  async pixelOf(target) {
    if (Array.isArray(target)) return target;
    if (typeof target === "string") {
      const check = Object.assign(({ widgets }) => target in widgets, { toString: () => `the widget ${target}` });
      const [left, top, right, bottom] = (await this.until(check)).widgets[target];
      return [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
    }
    const matrix = this.frame.world_to_clip;
    const [x, y, , w] = [0, 1, 2, 3].map(
      (row) => matrix[row] * target.x + matrix[4 + row] * target.y + matrix[12 + row],
    );
    return [Math.round(((x / w + 1) / 2) * this.size[0]), Math.round(((1 - y / w) / 2) * this.size[1])];
  }

  async hover(target) {
    const pixel = await this.pixelOf(target);
    // An unbound key, so that there is an input to count.
    await this.send(1, "mousemove", ...pixel, "key", "ctrl+semicolon");
  }

  /** Presses and releases with no pause, so the click is far shorter than a frame. */
  async click(target, { button = "left", holding } = {}) {
    const click = [
      "mousemove",
      ...(await this.pixelOf(target)),
      "mousedown",
      buttons[button],
      "mouseup",
      buttons[button],
    ];
    await this.send(1, ...(holding ? ["keydown", holding, ...click, "keyup", holding] : click));
  }

  async doubleClick(target) {
    await this.send(2, "mousemove", ...(await this.pixelOf(target)), "click", "--repeat", 2, "--delay", 1, 1);
  }

  async drag(from, to, button = "left") {
    const press = ["mousemove", ...(await this.pixelOf(from)), "mousedown", buttons[button]];
    await this.send(1, ...press, "mousemove", ...(await this.pixelOf(to)), "mouseup", buttons[button]);
  }

  /** Presses each key, given by its xdotool name, such as `ctrl+Return`. */
  async press(...keys) {
    await this.send(keys.length, "key", ...keys);
  }

  /** Moves the camera to a place with the minimap, and then zooms in by `steps` steps. */
  async lookAt({ x, y }, steps) {
    const [left, top, right, bottom] = this.frame.widgets["minimap.field"];
    await this.click(
      [left + ((x + 80) / 160) * (right - left), top + ((80 - y) / 160) * (bottom - top)].map(Math.round),
    );
    if (steps > 0) await this.press(...Array(steps).fill("equal"));
  }

  async clipboard() {
    return (await exec("xclip", ["-selection", "clipboard", "-out"], { env: this.env })).stdout;
  }

  /** Copies the text as another program would. */
  async setClipboard(t, text) {
    const owner = new Process("xclip", ["-selection", "clipboard", "-in", "-quiet"], { env: this.env, stdin: "pipe" });
    cleanUp(t, () => owner.crash());
    owner.child.stdin.end(text);
    await eventually(async () => (await this.clipboard().catch(() => "")) === text);
    // SDL 3 asks each new owner for its formats, and a paste before the answer gets the old text. After an unbound key
    // SDL has asked, after a later request the owner has answered, and after a second key SDL has read the answer.
    await this.press("ctrl+semicolon");
    await this.clipboard();
    await this.press("ctrl+semicolon");
  }

  /** Waits until nothing is moving. A frame's facts are written once it is on the screen. */
  async settle() {
    await this.until(({ facts }) => facts.at_rest !== 0);
  }

  async screenshot(path) {
    await exec("import", ["-window", "root", "-strip", "-define", "png:compression-level=9", path], { env: this.env });
  }

  /** Three bytes for each pixel of the window. */
  async pixels() {
    const options = { env: this.env, encoding: "buffer", maxBuffer: 1 << 26 };
    return (await exec("import", ["-window", "root", "-depth", "8", "rgb:-"], options)).stdout;
  }

  /** The same, with the endpoint's address blacked out, since its port varies. */
  async pixelsWithoutAddress() {
    const pixels = await this.pixels();
    const [, top, right, bottom] = this.frame.widgets.address;
    const at = (x, y) => (y * this.size[0] + x) * 3;
    for (let y = top; y < bottom; ++y) pixels.fill(0, at(right - 180, y), at(right, y));
    return pixels;
  }
}
