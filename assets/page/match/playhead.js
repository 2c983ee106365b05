import { clamp } from "../common/maths.js";

/** @import { Viewer } from "./types.js" */

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The moment that the page shows, and whose view of it. Every part of the page follows this. */
export class Playhead {
  time = 0;
  /** @type {Viewer} */
  viewer = null;
  speed = 1;
  isPlaying = false;
  /** @type {(() => void)[]} */
  #listeners = [];
  #frameRequest = 0;

  /** @param {number} duration */
  constructor(duration) {
    this.duration = duration;
  }

  /** @param {() => void} listener Called now, and after each change. */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.duration);
    this.#notify();
  }

  /** @param {Viewer} viewer */
  setViewer(viewer) {
    this.viewer = viewer;
    this.#notify();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#notify();
  }

  play() {
    if (this.isPlaying) return;
    this.isPlaying = true;
    this.seek(this.time < this.duration ? this.time : 0);
    this.#requestFrame(performance.now());
  }

  pause() {
    cancelAnimationFrame(this.#frameRequest);
    this.isPlaying = false;
    this.#notify();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** @param {number} lastFrame */
  #requestFrame(lastFrame) {
    this.#frameRequest = requestAnimationFrame((now) => {
      this.#requestFrame(now);
      // A hidden tab gets no frames, and should not jump ahead when it is shown again.
      this.seek(this.time + clamp((now - lastFrame) / 1000, 0, 0.25) * this.speed);
      if (this.time === this.duration) this.pause();
    });
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
