import { byId, element } from "../common/dom.js";
import { seatMark } from "../common/seats.js";
import { Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";

/** @import { Point } from "../common/maths.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Details, FeedLine, Scene } from "./types.js" */

const pickReachPixels = 22;
/** In game seconds. */
const cameraLag = 2.5;

/** The canvas, with its camera and the details of what is picked. It draws only after a change. */
export class Stage {
  #canvas = /** @type {HTMLCanvasElement} */ (byId("field"));
  #scene;
  #playhead;
  #orders;
  #camera;
  #follows = true;
  /** @type {number | null} */
  #selected = null;
  /** @type {Point | null} */
  #pointer = null;
  #lastDrawnTime = NaN;
  #isDrawRequested = false;

  /**
   * @param {Scene} scene
   * @param {Playhead} playhead
   * @param {FeedLine[]} orders
   */
  constructor(scene, playhead, orders) {
    this.#scene = scene;
    this.#playhead = playhead;
    this.#orders = orders;
    this.#camera = new Camera(scene.bounds);
    watchGestures(this.#canvas, {
      hover: (pixel) => {
        this.#pointer = pixel;
        this.#requestDraw();
      },
      tap: (pixel) => {
        this.#selected = this.#pick(pixel);
        this.#requestDraw();
      },
      drag: (from, to, zoom) => this.#drag(from, to, zoom),
      takesScrolling: () => !this.#follows,
    });
    byId("zoom-in").addEventListener("click", () => this.zoom(1.5));
    byId("zoom-out").addEventListener("click", () => this.zoom(1 / 1.5));
    byId("follow").addEventListener("click", () => this.toggleFollowing());
    new ResizeObserver(() => this.#draw()).observe(this.#canvas);
    playhead.subscribe(() => this.#requestDraw());
  }

  /** @param {number} factor */
  zoom(factor) {
    const centre = { x: this.#camera.width / 2, y: this.#camera.height / 2 };
    this.#drag(centre, centre, factor);
  }

  /** When it stops following, the camera shows the whole field. */
  toggleFollowing() {
    this.#follows = !this.#follows;
    this.#camera.approach(this.#follows ? this.#scene.focus(this.#playhead) : this.#scene.bounds, 1);
    this.#requestDraw();
  }

  /** @type {(from: Point, to: Point, zoom: number) => void} */
  #drag(from, to, zoom) {
    this.#follows = false;
    this.#camera.drag(from, to, zoom);
    this.#requestDraw();
  }

  /** @param {Point} pixel */
  #pick(pixel) {
    return this.#scene.pick(this.#camera.toField(pixel), pickReachPixels / this.#camera.scale, this.#playhead);
  }

  #requestDraw() {
    if (this.#isDrawRequested) return;
    this.#isDrawRequested = true;
    requestAnimationFrame(() => {
      this.#isDrawRequested = false;
      this.#draw();
    });
  }

  #draw() {
    const context = this.#canvas.getContext("2d");
    if (!context || this.#canvas.clientWidth === 0) return;
    this.#fitCanvas();
    this.#moveCamera();
    const picked = (this.#pointer && this.#pick(this.#pointer)) ?? this.#selected;
    this.#camera.usePixels(context);
    context.clearRect(0, 0, this.#camera.width, this.#camera.height);
    this.#scene.draw(context, this.#camera, this.#playhead, picked);
    this.#showDetails(picked === null ? null : this.#scene.details(picked, this.#playhead));
    byId("stage").classList.toggle("manual", !this.#follows);
    byId("follow").setAttribute("aria-pressed", String(this.#follows));
  }

  #fitCanvas() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const pixelRatio = Math.min(devicePixelRatio, 2);
    Object.assign(this.#camera, { width, height, pixelRatio });
    const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (size.width !== this.#canvas.width || size.height !== this.#canvas.height) Object.assign(this.#canvas, size);
  }

  /** The camera glides during play, and jumps with the playhead. */
  #moveCamera() {
    const { time, speed, isPlaying } = this.#playhead;
    const step = time - this.#lastDrawnTime;
    const isContinuous = isPlaying && step >= 0 && step <= speed / 2;
    const share = isContinuous ? 1 - Math.exp(-step / cameraLag) : 1;
    if (this.#follows) this.#camera.approach(this.#scene.focus(this.#playhead), share);
    else this.#camera.keepInBounds();
    this.#lastDrawnTime = time;
  }

  /** @param {Details | null} details */
  #showDetails(details) {
    const card = byId("details");
    card.hidden = !details;
    if (!details) return;
    const { seat, title, facts, unit } = details;
    const rows = facts.map(([name, value]) => element("div", "", element("span", "muted", name), value));
    card.replaceChildren(element("b", "", seatMark(seat), title), ...rows);
    const now = this.#playhead.time;
    const order = unit && this.#orders.findLast(({ time, units }) => time <= now && units.includes(unit));
    if (order && order.reason) card.append(element("q", "", order.reason));
  }
}
