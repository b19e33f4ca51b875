// The areas that a scene's items and clips cover, as paths of straight lines in the scene's pixels.

import { scaling } from "../../common/matrix.js";
import { TWIPS } from "../geom/twips.js";
import { cutIntoBands, flatten, outlineStroke, pathOf } from "../paths.js";
import { cornersOf, outlinesOf } from "./outlines.js";
import { stretchOf } from "./scene.js";

/** @import { Stroke } from "../display/drawing.js" */
/** @import { Clip, Item } from "./scene.js" */
/** @typedef {{ path: Float64Array, nonZero: boolean }} Region */

/** How far, in pixels, a drawn curve may stray. */
export const DRAWING_TOLERANCE = 0.02;

/**
 * A stroke as it is drawn: never under a pixel wide.
 * @param {Stroke} stroke
 * @param {number} twipSize In the scene's pixels.
 * @returns {Stroke}
 */
export function drawnStroke(stroke, twipSize) {
  const width = stroke.scales ? stroke.width : stroke.width / (TWIPS * twipSize);
  return { ...stroke, width: Math.max(width, 1 / twipSize) };
}

/** Finds regions to one tolerance, and remembers those of clips, which many items share. */
export class Regions {
  /** @type {Map<Clip, Float64Array>} */
  #clips = new Map();

  /**
   * @param {number} tolerance In the scene's pixels.
   * @param {(stroke: Stroke, twipSize: number) => Stroke} restyle Gives the stroke to outline.
   */
  constructor(tolerance, restyle) {
    this.tolerance = tolerance;
    this.restyle = restyle;
  }

  /**
   * Before its clip. A picture's is its whole rectangle.
   * @param {Item} item
   * @returns {Region}
   */
  ofItem(item) {
    const { matrix } = item;
    if ("surface" in item) {
      const { width, height } = item.surface;
      return {
        path: flatten(pathOf([[0, 0, width, 0, width, height, 0, height]]), matrix, 1),
        nonZero: true,
      };
    }
    const { style, path } = item.layer;
    if ("nonZero" in style) return { path: flatten(path, matrix, this.tolerance), nonZero: style.nonZero };
    // Half of the tolerance goes to the centre line, and half to round caps and joins.
    const twipSize = stretchOf(matrix);
    const tolerance = this.tolerance / 2 / twipSize;
    const outline = outlineStroke(
      flatten(path, scaling(1, 1), tolerance),
      this.restyle(style, twipSize),
      tolerance,
    );
    return { path: flatten(outline, matrix, 1), nonZero: true };
  }

  /**
   * Trapezoids that tile the union of some items, each within its own clip.
   * @param {Item[]} items
   * @param {Clip | null} clip Applied to the union.
   * @param {(item: Item) => Region} regionOf
   * @returns {Float64Array}
   */
  unite(items, clip, regionOf = (item) => this.ofItem(item)) {
    // Cutting each item first leaves outlines that all wind the same way, so a non-zero fill is their union.
    const pieces = items.flatMap((item) => {
      const { path, nonZero } = regionOf(item);
      return cornersOf(cutIntoBands(path, nonZero, this.ofClip(item.clip)));
    });
    return cutIntoBands(pathOf(pieces), true, this.ofClip(clip));
  }

  /**
   * @param {Clip | null} clip
   * @returns {Float64Array | null} Lines, to be filled non-zero.
   */
  ofClip(clip) {
    if (!clip) return null;
    const lines = this.#clips.get(clip) ?? pathOf(outlinesOf(this.unite(clip.items, clip.outer)));
    this.#clips.set(clip, lines);
    return lines;
  }
}
