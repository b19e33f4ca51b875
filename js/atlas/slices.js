// Reads Aseprite's slices: named rectangles, each with keys that change it from frame to frame.

import { quote } from "../loaders/fields.js";
import { readPoint } from "./json.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds, Vec } from "../index.js" */
/** @typedef {{ frame: number, bounds: Fields, pivot?: Vec }} Key It holds from its frame until the next key. */
/** @typedef {{ name: string, place: Fields, keys: Key[] }} Slice */

/**
 * @param {Fields} meta
 * @returns {Slice[]}
 */
export function readSlices(meta) {
  return meta.children("slices", []).map((entry) => {
    const name = entry.string("name", "");
    const place = entry.called(`slice ${quote(name)}`);
    const keys = place.children("keys", []).map((key) => ({
      frame: key.integer("frame"),
      bounds: key.child("bounds"),
      pivot: key.has("pivot") ? readPoint(key.child("pivot")) : undefined,
    }));
    return { name, place, keys: keys.sort((a, b) => a.frame - b.frame) };
  });
}

/**
 * The key in force at a frame, by binary search. There is none before the first.
 * @template {{ frame: number }} K
 * @param {K[]} keys
 * @param {number} frame
 * @returns {K | undefined}
 */
function keyAt(keys, frame) {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle].frame <= frame) low = middle + 1;
    else high = middle;
  }
  return keys[low - 1];
}

/**
 * Aseprite removes a slice from some frames by a key without a size.
 * @param {Key} key
 */
const isRemoved = ({ bounds }) => ["w", "h"].some((side) => bounds.number(side, { fallback: 1 }) <= 0);

/**
 * A slice's rectangle in one frame of the sprite, if it is there.
 * @param {Slice} slice
 * @param {number} frame
 * @returns {Bounds | undefined}
 */
export function boundsAt({ keys }, frame) {
  const key = keyAt(keys, frame);
  if (!key || isRemoved(key)) return undefined;
  return { ...readPoint(key.bounds), width: key.bounds.number("w"), height: key.bounds.number("h") };
}

/**
 * Where a slice's pivot lies in each frame of the sprite, in pixels. Every frame needs an origin, so the first
 * key reaches back, and a key without a pivot keeps the last one's place in the slice, else its top left corner.
 * @param {Slice} slice
 * @returns {(frame: number) => Vec}
 */
export function pivotsOf(slice) {
  if (slice.keys.length === 0) throw slice.place.error('"keys" is empty');
  const shown = slice.keys.filter((key) => key.pivot || !isRemoved(key));
  let offset = shown.find((key) => key.pivot)?.pivot ?? { x: 0, y: 0 };
  const pivots = (shown.length > 0 ? shown : slice.keys).map(({ frame, bounds, pivot }) => {
    offset = pivot ?? offset;
    const corner = readPoint(bounds);
    return { frame, x: corner.x + offset.x, y: corner.y + offset.y };
  });
  return (frame) => keyAt(pivots, frame) ?? pivots[0];
}
