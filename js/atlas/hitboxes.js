// Makes the shapes of Aseprite's slices for each frame of an atlas.

import { box, compound, polygon } from "../index.js";
import { boundsAt } from "./slices.js";

/** @import { Bounds, Figure } from "../index.js" */
/** @import { Moment } from "./timelines.js" */

/**
 * A box is placed by a fraction of its size. Where that would round, a polygon keeps the corners exact.
 * @param {Bounds} bounds
 */
function rectangle({ x, y, width, height }) {
  const anchor = { x: -x / width, y: -y / height };
  if (anchor.x * width === -x && anchor.y * height === -y) return box(width, height, { anchor });
  return polygon([x, y, x + width, y, x + width, y + height, x, y + height]);
}

/**
 * @param {Moment[]} moments
 * @param {{ x: number, y: number }[]} origins In pixels, for each.
 * @returns {Map<string, Map<string, Figure>>}
 */
export function makeHitboxes(moments, origins) {
  /** @type {Map<string, Figure>} Frames share the shapes that they have in common. */
  const made = new Map();
  /**
   * @param {Bounds[]} rectangles Several where slices share a name.
   * @returns {Figure}
   */
  const shapeOf = (rectangles) => {
    const key = JSON.stringify(rectangles);
    const shape =
      made.get(key) ??
      (rectangles.length > 1
        ? compound(rectangles.map((each) => ({ shape: shapeOf([each]) })))
        : rectangle(rectangles[0]));
    made.set(key, shape);
    return shape;
  };
  /** @param {Moment} moment @param {number} index */
  const hitboxesOf = ({ frame, number, slices }, index) => {
    /** @type {Map<string, Bounds[]>} */
    const byName = new Map();
    for (const slice of slices) {
      const bounds = boundsAt(slice, number);
      if (!bounds) continue;
      if (!byName.has(slice.name)) byName.set(slice.name, []);
      byName
        .get(slice.name)
        ?.push({ ...bounds, x: bounds.x - origins[index].x, y: bounds.y - origins[index].y });
    }
    return new Map(
      Array.from(byName, ([name, rectangles]) => [name, frame.place.blame(() => shapeOf(rectangles))]),
    );
  };
  try {
    return new Map(moments.map((moment, index) => [moment.frame.key, hitboxesOf(moment, index)]));
  } catch (error) {
    for (const shape of made.values()) shape.dispose();
    throw error;
  }
}
