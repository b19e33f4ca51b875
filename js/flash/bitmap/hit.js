// The three forms of `BitmapData.hitTest`, in the first surface's whole-pixel coordinates. None allocates.

import { box, overlaps } from "../../index.js";

/** @import { Shape } from "../../index.js" */
/** @import { Surface } from "./surface.js" */

const origin = { x: 0, y: 0 };
const offset = { x: 0, y: 0 };
const stretch = { x: 0, y: 0, scaleX: 1, scaleY: 1 };
/** @type {Shape | undefined} Made on first use, so that importing this module compiles nothing. */
let unitBox;

/**
 * @param {Surface} surface
 * @param {number} threshold 0 acts as 1 here.
 * @param {number} x
 * @param {number} y
 */
export function hitsPoint(surface, threshold, x, y) {
  return surface.has(x, y) && surface.pixels[y * surface.width + x] >>> 24 >= Math.max(threshold, 1);
}

/**
 * @param {Surface} surface
 * @param {number} threshold
 * @param {number} x
 * @param {number} y
 * @param {number} width A negative size reaches the other way.
 * @param {number} height
 */
export function hitsRectangle(surface, threshold, x, y, width, height) {
  stretch.x = Math.max(Math.min(x, x + width), 0);
  stretch.y = Math.max(Math.min(y, y + height), 0);
  stretch.scaleX = Math.min(Math.max(x, x + width), surface.width) - stretch.x;
  stretch.scaleY = Math.min(Math.max(y, y + height), surface.height) - stretch.y;
  if (stretch.scaleX <= 0 || stretch.scaleY <= 0) return false;
  unitBox ??= box(1, 1);
  return overlaps(surface.maskAt(threshold), origin, unitBox, stretch);
}

/**
 * @param {Surface} surface
 * @param {number} threshold
 * @param {Surface} other
 * @param {number} otherThreshold
 * @param {number} x
 * @param {number} y
 */
export function hitsSurface(surface, threshold, other, otherThreshold, x, y) {
  if (x >= surface.width || y >= surface.height || -x >= other.width || -y >= other.height) return false;
  offset.x = x;
  offset.y = y;
  return overlaps(surface.maskAt(threshold), origin, other.maskAt(otherThreshold), offset);
}
