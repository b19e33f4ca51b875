// What the engine adapters share: the cached mask of what a sprite shows, and where its pixels lie.

import { mask } from "../index.js";
import { frameMask } from "./frame.js";

/** @import { Body, Bounds, Drawable, Mask, Matrix, Pixels } from "../index.js" */
/** @import { Frame, Turn } from "./frame.js" */

/**
 * @typedef {object} Drawing How an engine draws a sprite: it stretches `region` of an image over `quad`.
 * @property {Bounds} region In the image's pixels.
 * @property {Turn} turn
 * @property {Bounds} quad In the engine's units, from the top left corner of the untrimmed frame.
 * @property {number} width Of the untrimmed frame, in the engine's units.
 * @property {number} height
 */

// A crop that changes every frame must not fill memory, so each frame keeps only its latest masks.
const MASKS_PER_FRAME = 16;

/** @type {WeakMap<object, WeakMap<object, { key: unknown[], shape: Mask }[]>>} By image, then by frame. */
const masks = new WeakMap();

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
 * @param {object} owner The engine's object for the frame. Its masks are freed with it.
 * @param {object} image Likewise for the image.
 * @param {() => Pixels | Drawable} pixels
 * @param {Drawing} drawing
 * @param {number} [threshold]
 */
export function cachedMask(owner, image, pixels, drawing, threshold) {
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
  if (!masks.has(image)) masks.set(image, new WeakMap());
  const entries = masks.get(image)?.get(owner) ?? [];
  const found = entries.find((entry) => entry.key.every((value, index) => value === key[index]));
  if (found) return found.shape;

  const copy = mask(pixels(), { region, threshold });
  try {
    const shape = frameMask(copy, { ...frame, region: { ...region, x: 0, y: 0 } }, threshold);
    masks.get(image)?.set(owner, [{ key, shape }, ...entries.slice(0, MASKS_PER_FRAME - 1)]);
    return shape;
  } finally {
    copy.dispose();
  }
}

/** @param {object} image */
export function forgetImage(image) {
  masks.delete(image);
}

/**
 * The sprite's parents, innermost first.
 * @template {object} T
 * @param {T} sprite
 * @param {(child: T) => T | null | undefined} parentOf
 * @param {object} [relativeTo] Stop before this one.
 */
export function parentsOf(sprite, parentOf, relativeTo) {
  const parents = [];
  for (let parent = parentOf(sprite); parent; parent = parentOf(parent)) {
    if (parent === relativeTo) return parents;
    parents.push(parent);
  }
  if (relativeTo) throw new RangeError("options.relativeTo must be a container that holds the sprite");
  return parents;
}

/**
 * @param {Body<unknown>} body
 * @param {Mask} shape
 * @param {Matrix} pose
 */
export function moveBody(body, shape, pose) {
  if (typeof body?.setPose !== "function") throw new TypeError("body must be a body from world.add");
  // The shape goes first: the old one may be a circle, which would refuse a stretched pose.
  if (body.shape !== shape) body.shape = shape;
  body.setPose(pose);
}
