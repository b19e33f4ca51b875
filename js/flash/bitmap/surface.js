// The pixels of a BitmapData, and the core masks that are kept in step with them.

import { mask } from "../../index.js";
import { OPAQUE, premultiply, unmultiply } from "./color.js";

/** @import { Mask, Pixels } from "../../index.js" */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area Whole pixels, less the right and bottom edges. */

/** Games use one or two thresholds. The cap keeps a sweep through all 256 from holding a mask for each. */
const KEPT_MASKS = 8;

export class Surface {
  /** Goes up with every edit. */
  revision = 0;
  /** @type {({ threshold: number, mask: Mask } & Area)[]} Latest used first, each with the area that is out of date. */
  #masks = [];

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} transparent
   */
  constructor(width, height, transparent) {
    this.width = width;
    this.height = height;
    this.transparent = transparent;
    /** Premultiplied 0xAARRGGBB, row by row. */
    this.pixels = new Uint32Array(width * height);
  }

  get disposed() {
    return this.width === 0;
  }

  dispose() {
    for (const kept of this.#masks.splice(0)) kept.mask.dispose();
    this.width = this.height = 0;
    this.pixels = new Uint32Array(0);
  }

  /** @param {number} color 0xAARRGGBB as a game gives it. */
  encode(color) {
    return this.transparent ? premultiply(color) : (color | OPAQUE) >>> 0;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  has(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /**
   * The part of an area that lies on the surface, which may be empty.
   * @param {Area} area
   */
  clip(area) {
    return intersect(area, { left: 0, top: 0, right: this.width, bottom: this.height });
  }

  /** @param {Area} area On the surface. */
  edited({ left, top, right, bottom }) {
    if (left >= right || top >= bottom) return;
    this.revision++;
    for (const stale of this.#masks) {
      stale.left = Math.min(stale.left, left);
      stale.top = Math.min(stale.top, top);
      stale.right = Math.max(stale.right, right);
      stale.bottom = Math.max(stale.bottom, bottom);
    }
  }

  /**
   * The pixels of alpha >= threshold. It belongs to the surface.
   * @param {number} threshold
   */
  maskAt(threshold) {
    const masks = this.#masks;
    let index = 0;
    while (index < masks.length && masks[index].threshold !== threshold) index++;
    if (index === masks.length) {
      const made = mask(this.alphaSource(), { threshold });
      if (index === KEPT_MASKS) masks[--index].mask.dispose();
      masks[index] = { threshold, mask: made, ...this.#nowhere() };
    }
    const kept = masks[index];
    for (; index > 0; index--) masks[index] = masks[index - 1];
    masks[0] = kept;
    if (kept.left < kept.right) {
      const region = {
        x: kept.left,
        y: kept.top,
        width: kept.right - kept.left,
        height: kept.bottom - kept.top,
      };
      kept.mask.update(this.alphaSource(), { threshold, region });
      Object.assign(kept, this.#nowhere());
    }
    return kept.mask;
  }

  /** @returns {Pixels} A view for the core. Its bytes are BGRA, which has alpha where RGBA has it. */
  alphaSource() {
    return { width: this.width, height: this.height, data: new Uint8Array(this.pixels.buffer) };
  }

  /** @param {Pixels["data"]} data Four bytes for every pixel, not premultiplied. */
  setRgba(data) {
    for (let i = 0; i < data.length; i += 4) {
      this.pixels[i / 4] = this.encode(
        (data[i + 3] << 24) | (data[i] << 16) | (data[i + 1] << 8) | data[i + 2],
      );
    }
  }

  /** @returns {Uint8ClampedArray<ArrayBuffer>} Not premultiplied, as a canvas takes it. */
  toRgba() {
    const data = new Uint8ClampedArray(this.pixels.length * 4);
    const view = new DataView(data.buffer);
    this.pixels.forEach((pixel, i) => {
      const color = unmultiply(pixel);
      view.setUint32(i * 4, (color << 8) | (color >>> 24));
    });
    return data;
  }

  /** @returns {Area} */
  #nowhere() {
    return { left: this.width, top: this.height, right: 0, bottom: 0 };
  }
}

/**
 * @param {Area} a
 * @param {Area} b
 * @returns {Area} Its width and height are never negative.
 */
export function intersect(a, b) {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.max(left, Math.min(a.right, b.right));
  return { left, top, right, bottom: Math.max(top, Math.min(a.bottom, b.bottom)) };
}

/**
 * @param {Area} area
 * @param {number} dx
 * @param {number} dy
 * @returns {Area}
 */
export function shift({ left, top, right, bottom }, dx, dy) {
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy };
}
