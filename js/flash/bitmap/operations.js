// The BitmapData calls that work on areas of pixels.

import { blitScale, OPAQUE, over } from "./color.js";
import { intersect, shift } from "./surface.js";

/** @import { Area, Surface } from "./surface.js" */
/** @typedef {{ surface: Surface, dx: number, dy: number }} Placed A surface, and where its corner lies on the target. */

/**
 * @param {Surface} surface
 * @param {Area} area
 * @param {number} color As a game gives it.
 */
export function fill(surface, area, color) {
  const part = surface.clip(area);
  const pixel = surface.encode(color);
  for (let y = part.top; y < part.bottom; y++) {
    surface.pixels.fill(pixel, y * surface.width + part.left, y * surface.width + part.right);
  }
  surface.edited(part);
}

/**
 * @param {Surface} target
 * @param {Area} area On the target.
 * @param {Placed} source
 * @param {Placed | null} alpha Scales the source by its own alpha.
 * @param {boolean} merge Blend over the target instead of replacing it. An opaque target always does.
 */
export function copy(target, area, source, alpha, merge) {
  let part = intersect(target.clip(area), placedArea(source));
  if (alpha) part = intersect(part, placedArea(alpha));
  if (part.left === part.right) return;
  const colors = rowsOf(source, part, target);
  const shares = alpha && rowsOf(alpha, part, target);
  const blends = (merge || !target.transparent) && (source.surface.transparent || alpha);
  const { pixels } = target;
  for (let y = part.top; y < part.bottom; y++) {
    const row = colors[y - part.top];
    const start = y * target.width + part.left;
    if (!shares && !blends) {
      pixels.set(row, start);
      continue;
    }
    for (let i = 0; i < row.length; i++) {
      const share = shares ? shares[y - part.top][i] >>> 24 : 255;
      const color = share === 255 ? row[i] : blitScale(row[i], share);
      pixels[start + i] = blends ? over(color, pixels[start + i]) : color;
    }
  }
  target.edited(part);
}

/** @param {Placed} placed */
function placedArea({ surface, dx, dy }) {
  return shift({ left: 0, top: 0, right: surface.width, bottom: surface.height }, dx, dy);
}

/**
 * The rows that land on `area`: copies if the target is about to overwrite them, views otherwise.
 * @param {Placed} placed
 * @param {Area} area
 * @param {Surface} target
 */
function rowsOf({ surface, dx, dy }, area, target) {
  return Array.from({ length: area.bottom - area.top }, (_, row) => {
    const start = (area.top + row - dy) * surface.width + area.left - dx;
    const view = surface.pixels.subarray(start, start + area.right - area.left);
    return surface === target ? view.slice() : view;
  });
}

/**
 * Flash compared masked pixels with the unmasked colour, both premultiplied.
 * @param {Surface} surface
 * @param {number} mask
 * @param {number} color
 * @param {boolean} wanted Whether to bound the pixels that match, or those that do not.
 * @returns {Area}
 */
export function colorBounds(surface, mask, color, wanted) {
  const { width, height, pixels } = surface;
  const bits = surface.transparent ? mask : mask | OPAQUE;
  const value = surface.encode(color) | 0;
  const found = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (((pixels[y * width + x] & bits) === value) !== wanted) continue;
      found.left = Math.min(found.left, x);
      found.top = Math.min(found.top, y);
      found.right = Math.max(found.right, x + 1);
      found.bottom = y + 1;
    }
  }
  // Flash took a match at (0, 0) alone for no match.
  return found.right > 1 || found.bottom > 1 ? found : { left: 0, top: 0, right: 0, bottom: 0 };
}
