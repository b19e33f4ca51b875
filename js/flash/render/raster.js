// Draws a scene on a BitmapData's pixels without a canvas: the core gives coverage, and this file colours it.

import { fade, mixColors, OPAQUE, over, tint, unmultiply } from "../bitmap/color.js";
import { copy } from "../bitmap/operations.js";
import { intersect } from "../bitmap/surface.js";
import { Matrix } from "../geom/matrix.js";
import { union } from "../geom/twips.js";
import { coverage, pathBox } from "../paths.js";
import { DRAWING_TOLERANCE, drawnStroke, Regions } from "./regions.js";

/** @import { Blend } from "../bitmap/color.js" */
/** @import { Area, Surface } from "../bitmap/surface.js" */
/** @import { ColorTransform } from "../geom/color-transform.js" */
/** @import { Region } from "./regions.js" */
/** @import { Item, PictureItem } from "./scene.js" */
/** @typedef {(x: number, y: number) => number} Shader The premultiplied colour of a pixel. */
/** @typedef {{ area: Area, region: Region, clip: Float64Array | null, shade: Shader }} Coat */

/** Pixels drawn at a time. It bounds the module memory in use, which never shrinks. */
const BAND_PIXELS = 1 << 18;

/**
 * The scene is put together first and then blended as one, a band of rows at a time.
 * @param {Surface} target
 * @param {Area} limit On the target.
 * @param {Item[]} scene
 * @param {ColorTransform | null} transform
 * @param {Blend} blend
 */
export function rasterize(target, limit, scene, transform, blend) {
  const [first] = scene;
  if (scene.length === 1 && !transform && blend === over && isPlainCopy(first)) {
    copy(target, limit, { surface: first.surface, dx: first.matrix.tx, dy: first.matrix.ty }, null, true);
    return;
  }
  const regions = new Regions(DRAWING_TOLERANCE, drawnStroke);
  /** @type {Coat[]} */
  const coats = [];
  for (const item of scene) {
    const region = regions.ofItem(item);
    const area = intersect(limit, wholePixels(pathBox(region.path)));
    if (area.left === area.right || area.top === area.bottom) continue;
    coats.push({ area, region, clip: regions.ofClip(item.clip), shade: shader(item, transform, target) });
  }
  if (coats.length === 0) return;
  const whole = coats.map(({ area }) => area).reduce(union);
  target.edited(whole);
  const rows = Math.ceil(BAND_PIXELS / (whole.right - whole.left));
  for (let top = whole.top; top < whole.bottom; top += rows) {
    const band = { ...whole, top, bottom: Math.min(top + rows, whole.bottom) };
    const colors = new Uint32Array((band.right - band.left) * (band.bottom - top));
    for (const coat of coats) apply(coat, band, colors);
    blendBand(target, band, colors, blend);
  }
}

/**
 * @param {Item} item
 * @returns {item is PictureItem} Whether it is a picture that is only moved, by whole pixels.
 */
function isPlainCopy(item) {
  const { a, b, c, d, tx, ty } = item.matrix;
  const moved = a === 1 && b === 0 && c === 0 && d === 1 && Number.isInteger(tx) && Number.isInteger(ty);
  return moved && "surface" in item && item.alpha === 1 && !item.clip;
}

/** @param {Area} box */
function wholePixels({ left, top, right, bottom }) {
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

/**
 * @param {Coat} coat
 * @param {Area} band
 * @param {Uint32Array} colors The band's.
 */
function apply({ area, region, clip, shade }, band, colors) {
  const part = intersect(area, band);
  if (part.top === part.bottom) return;
  const covered = coverage(region.path, region.nonZero, clip, part);
  let i = 0;
  for (let y = part.top; y < part.bottom; y++) {
    const row = (y - band.top) * (band.right - band.left) - band.left;
    for (let x = part.left; x < part.right; x++) {
      const share = covered[i++];
      if (share > 0)
        colors[row + x] = over(share === 255 ? shade(x, y) : fade(shade(x, y), share), colors[row + x]);
    }
  }
}

/**
 * @param {Surface} target
 * @param {Area} band
 * @param {Uint32Array} colors
 * @param {Blend} blend
 */
function blendBand({ pixels, width, transparent }, band, colors, blend) {
  const forced = transparent ? 0 : OPAQUE;
  // Drawings are mostly runs of one colour over one colour, so the last blend usually serves again.
  let source = 0;
  let below = 0;
  let blended = 0;
  let i = 0;
  for (let y = band.top; y < band.bottom; y++) {
    for (let at = y * width + band.left; at < y * width + band.right; at++) {
      const color = colors[i++];
      if (color === 0) continue;
      if (color !== source || pixels[at] !== below) {
        source = color;
        below = pixels[at];
        blended = blend(source, below) | forced;
      }
      pixels[at] = blended;
    }
  }
}

/**
 * @param {Item} item
 * @param {ColorTransform | null} transform
 * @param {Surface} target
 * @returns {Shader}
 */
function shader(item, transform, target) {
  if ("layer" in item) {
    const color = tint(item.layer.style.color ?? 0, item.alpha, transform);
    return () => color;
  }
  const sample = sampler(item, target);
  if (!transform && item.alpha === 1) return sample;
  // A clear pixel stays clear whatever the alpha offset.
  return (x, y) => {
    const color = sample(x, y);
    return color === 0 ? 0 : tint(unmultiply(color), item.alpha, transform);
  };
}

/**
 * Reads a picture under each pixel's centre. Its edge pixels reach outwards, since coverage cuts the edge.
 * @param {PictureItem} item
 * @param {Surface} target
 * @returns {Shader}
 */
function sampler({ surface, matrix, smoothing }, target) {
  const { width, height } = surface;
  const pixels = surface === target ? surface.pixels.slice() : surface.pixels;
  const inverse = new Matrix();
  inverse.copyFrom(matrix);
  inverse.invert();
  const { a, b, c, d, tx, ty } = inverse;
  /** @type {Shader} */
  const read = (u, v) =>
    pixels[Math.min(Math.max(v, 0), height - 1) * width + Math.min(Math.max(u, 0), width - 1)];
  return (x, y) => {
    const u = a * (x + 0.5) + c * (y + 0.5) + tx;
    const v = b * (x + 0.5) + d * (y + 0.5) + ty;
    if (!smoothing) return read(Math.floor(u), Math.floor(v));
    const left = Math.floor(u - 0.5);
    const top = Math.floor(v - 0.5);
    const upper = mixColors(read(left, top), read(left + 1, top), u - 0.5 - left);
    const lower = mixColors(read(left, top + 1), read(left + 1, top + 1), u - 0.5 - left);
    return mixColors(upper, lower, v - 0.5 - top);
  };
}
