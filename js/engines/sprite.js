// What the engine adapters share: the cached mask of what a sprite shows, and where its pixels lie.

import { frameMask } from "../common/frame.js";
import { mask } from "../index.js";

/** @import { Bounds, Drawable, Mask, Matrix, Pixels } from "../index.js" */
/** @import { Frame, Turn } from "../common/frame.js" */

/**
 * @typedef {object} Drawing How an engine draws a sprite: it stretches `region` of an image over `quad`.
 * @property {Bounds} region In the image's pixels.
 * @property {Turn} turn
 * @property {Bounds} quad In the engine's units, from the top left corner of the untrimmed frame.
 * @property {number} width Of the untrimmed frame, in the engine's units.
 * @property {number} height
 */

/**
 * @typedef {object} FrameCache What has been made of one frame of an image.
 * @property {{ key: unknown[], shape: Mask }[]} masks
 * @property {any[]} looks The engine's own records of how sprites have shown the frame.
 * @property {{ stale: boolean }} image `stale` once the image has been drawn on.
 */

// A crop or an origin that changes every frame must not fill memory, so each cache keeps only its latest entries.
const CACHE_LENGTH = 16;

/** @type {WeakMap<object, { frames: WeakMap<object, FrameCache>, stale: boolean }>} */
const images = new WeakMap();

/** @type {WeakMap<Mask, { x: number, y: number, shape: Mask }[]>} Copies of a mask, by their anchor. */
const anchoredCopies = new WeakMap();

/**
 * @param {object} frame The engine's object for the frame. The cache is freed with it.
 * @param {object} source Likewise for the image.
 * @returns {FrameCache}
 */
export function cacheOf(frame, source) {
  let image = images.get(source);
  if (!image) {
    image = { frames: new WeakMap(), stale: false };
    images.set(source, image);
  }
  let cache = image.frames.get(frame);
  if (!cache) {
    cache = { masks: [], looks: [], image };
    image.frames.set(frame, cache);
  }
  return cache;
}

/** @param {object} source */
export function forgetImage(source) {
  const image = images.get(source);
  if (image) image.stale = true;
  images.delete(source);
}

/**
 * Adds an entry to a cache, and drops the oldest if it is full.
 * @template T
 * @param {T[]} entries
 * @param {T} entry
 */
export function remember(entries, entry) {
  if (entries.unshift(entry) > CACHE_LENGTH) entries.pop();
  return entry;
}

/**
 * The mask is the untrimmed, upright frame at the image's resolution. So it lies still while an animation
 * plays, and an unturned sprite stays on the fast path.
 * @param {Drawing} drawing
 * @returns {{ frame: Frame, matrix: Matrix }} The matrix takes the mask's pixels to where `quad` is.
 */
export function layOut({ region, turn, quad, width, height }) {
  const [columns, rows] = turn.swap ? [region.height, region.width] : [region.width, region.height];
  const [unitX, unitY] = [quad.width / columns || 1, quad.height / rows || 1];
  const trim = { x: Math.max(0, Math.round(quad.x / unitX)), y: Math.max(0, Math.round(quad.y / unitY)) };
  return {
    frame: {
      region,
      turn,
      trim,
      width: Math.max(trim.x + columns, Math.round(width / unitX)),
      height: Math.max(trim.y + rows, Math.round(height / unitY)),
    },
    matrix: { a: unitX, b: 0, c: 0, d: unitY, tx: quad.x - trim.x * unitX, ty: quad.y - trim.y * unitY },
  };
}

/**
 * @param {FrameCache} cache
 * @param {() => Pixels | Drawable} pixels
 * @param {Drawing} drawing
 * @param {number} [threshold]
 */
export function cachedMask({ masks }, pixels, drawing, threshold) {
  const { frame } = layOut(drawing);
  const { region, trim, width, height } = frame;
  const { swap, fromRight, fromBottom } = drawing.turn;
  const turn = 4 * Number(swap) + 2 * Number(fromRight) + Number(fromBottom);
  const key = [
    threshold,
    region.x,
    region.y,
    region.width,
    region.height,
    turn,
    trim.x,
    trim.y,
    width,
    height,
  ];
  const found = masks.find((entry) => entry.key.every((value, index) => value === key[index]));
  if (found) return found.shape;

  const copy = mask(pixels(), { region, threshold });
  try {
    const shape = frameMask(copy, { ...frame, region: { ...region, x: 0, y: 0 } }, threshold);
    return remember(masks, { key, shape }).shape;
  } finally {
    copy.dispose();
  }
}

/**
 * The same pixels in a mask whose origin is the sprite's own, so that a body lies at the sprite's position however
 * the sprite turns or flips.
 * @param {Mask} shape Not anchored.
 * @param {Matrix} matrix From the mask to the sprite's coordinates, without rotation.
 * @returns {{ shape: Mask, scaleX: number, scaleY: number }}
 */
export function aboutOrigin(shape, { a, d, tx, ty }) {
  const { width, height } = shape;
  const x = width && -tx / a / width;
  const y = height && -ty / d / height;
  const copies = anchoredCopies.get(shape) ?? [];
  anchoredCopies.set(shape, copies);
  const whole = { region: { x: 0, y: 0, width, height }, trim: { x: 0, y: 0 }, width, height };
  const copy =
    copies.find((copy) => copy.x === x && copy.y === y) ??
    remember(copies, { x, y, shape: frameMask(shape, { ...whole, anchor: { x, y } }) });
  return { shape: copy.shape, scaleX: a, scaleY: d };
}
