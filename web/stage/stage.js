// A canvas in scene coordinates, sharp at any size and density, with its panel and its clock.
/** @import { Vec } from "hittest" */
import { penOf } from "../art/draw.js";
import { ink } from "../art/palette.js";
import { clamp } from "../art/pixels.js";
import { element } from "../page/dom.js";
import { Panel } from "./panel.js";

/**
 * @typedef {object} Scene
 * @property {(pen: CanvasRenderingContext2D) => void} draw
 * @property {() => void} [update] Called 60 times a second. Without it, the scene is drawn only after input.
 * @property {() => void} [preview] Brings the scene to a moment worth a thumbnail.
 * @property {() => void} [dispose]
 */
/**
 * What follows a press.
 * @typedef {object} Gesture
 * @property {(point: Vec) => void} [move]
 * @property {(lifted: boolean) => void} [end] `lifted` is false if the press was cut short.
 */

const TICK_MS = 1000 / 60;
/** A slow machine plays slower than this rather than falling ever further behind. */
const MAX_TICKS_A_FRAME = 3;
const INPUT_EVENTS = ["input", "click", "keydown", "pointerdown", "pointermove", "pointerup"];

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  panel = new Panel();
  #closing = new AbortController();
  /** Aborted when the visitor leaves the scene. */
  signal = this.#closing.signal;
  #stale = true;
  /** @type {{ pointerId: number, gesture: Gesture } | null} */
  #press = null;

  /** @param {string} label @param {readonly number[]} [size] */
  constructor(label, [width, height] = [720, 480]) {
    this.width = width;
    this.height = height;
    this.canvas = element("canvas", { tabindex: 0, role: "application", "aria-label": label, width, height });
    this.screen = element("div", { class: "screen" }, this.canvas);
    const { readouts, controls } = this.panel;
    this.element = element("div", { class: "stage" }, this.screen, readouts, controls);
    this.element.style.setProperty("--aspect", String(width / height));
    for (const type of INPUT_EVENTS) this.element.addEventListener(type, () => this.redraw());
  }

  /** Scene units to a CSS pixel, for things that must stay large enough to touch. */
  get unit() {
    return this.width / (this.canvas.clientWidth || this.width);
  }

  /** Where a pointer is, in scene coordinates. @param {MouseEvent} event */
  point(event) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - left) / width) * this.width,
      y: ((event.clientY - top) / height) * this.height,
    };
  }

  /** The nearest point that is at least `margin` inside the stage. @param {Vec} point @param {number} margin */
  within({ x, y }, margin) {
    return { x: clamp(x, margin, this.width - margin), y: clamp(y, margin, this.height - margin) };
  }

  /**
   * Follows one finger or the main mouse button at a time, from its press to its release, on or off the canvas.
   * A finger scrolls the page over any stage that does not call this.
   * @param {(point: Vec) => Gesture} begin
   */
  onPress(begin) {
    const { canvas } = this;
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", (event) => {
      if (this.#press || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#press = { pointerId: event.pointerId, gesture: begin(this.point(event)) };
    });
    canvas.addEventListener("pointermove", (event) => {
      if (this.#press?.pointerId === event.pointerId) this.#press.gesture.move?.(this.point(event));
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      canvas.addEventListener(type, (event) => {
        if (this.#press?.pointerId === event.pointerId) this.letGo(type === "pointerup");
      });
    }
  }

  /** Ends the press that is being followed, if any. */
  letGo(lifted = false) {
    const gesture = this.#press?.gesture;
    this.#press = null;
    gesture?.end?.(lifted);
  }

  redraw() {
    this.#stale = true;
  }

  /** Draws one frame, `pixels` device pixels wide. @param {Scene} scene @param {number} pixels */
  paint(scene, pixels) {
    const { canvas } = this;
    const rows = Math.round((pixels * this.height) / this.width);
    if (canvas.width !== pixels || canvas.height !== rows)
      Object.assign(canvas, { width: pixels, height: rows });
    const pen = penOf(canvas);
    pen.save();
    pen.scale(pixels / this.width, rows / this.height);
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = ink.night;
    pen.fillRect(0, 0, this.width, this.height);
    scene.draw(pen);
    pen.restore();
  }

  /** Plays a scene until `close`. @param {Scene} scene */
  run(scene) {
    this.signal.addEventListener("abort", () => scene.dispose?.());
    let clock = performance.now();
    const frame = (/** @type {number} */ now) => {
      if (this.signal.aborted) return;
      // Rounding keeps a 60 Hz screen at one tick a frame despite jitter in its timestamps.
      const due = Math.max(0, Math.round((now - clock) / TICK_MS));
      clock += due * TICK_MS;
      for (let tick = 0; scene.update && tick < Math.min(due, MAX_TICKS_A_FRAME); tick++) {
        scene.update();
        this.#stale = true;
      }
      const pixels = Math.round(this.canvas.getBoundingClientRect().width * devicePixelRatio);
      if (pixels > 0 && (this.#stale || pixels !== this.canvas.width)) this.paint(scene, pixels);
      this.#stale = false;
      requestAnimationFrame(frame);
    };
    frame(clock);
  }

  close() {
    this.#closing.abort();
  }
}
