// Takes a display object to a core shape and pose, so that a ported game can move up to exact and swept tests.

import { number } from "../core/checks.js";
import { known, optional } from "../core/options.js";
import { compound, limits, mask, polygon } from "../index.js";
import { BitmapData, surfaceOf } from "./bitmap/bitmap-data.js";
import { nodeOf } from "./display/node.js";
import { Matrix } from "./geom/matrix.js";
import { toMatrix } from "./geom/twips.js";
import { flatten, pathOf } from "./paths.js";
import { cornersOf, outlinesOf } from "./render/outlines.js";
import { Regions } from "./render/regions.js";
import { sceneOf } from "./render/scene.js";

/** @import { Pose, Shape } from "../index.js" */
/** @import { DisplayObject } from "./display/display-object.js" */
/** @import { Stroke } from "./display/drawing.js" */
/** @import { Region } from "./render/regions.js" */
/** @import { PictureItem } from "./render/scene.js" */

/** Finer than this, a drawing's own rounding to 0.05 px is all that is left to see. */
const LEAST_TOLERANCE = 1e-4;

/** How far separate trapezoids reach into each other, so that no ray slips between them. */
const SEAM_OVERLAP = 1e-6;

/**
 * What the `shapeFlag` test sees of an object and its children, in the object's own coordinates, except that a
 * bitmap counts by its solid pixels. It is a snapshot, and takes any pose.
 * @param {DisplayObject | BitmapData} object
 * @param {object} [options]
 * @param {number} [options.tolerance] How far, in the object's pixels, an outline may be from a curve. Default 0.05.
 * @param {number} [options.threshold] A bitmap's pixel is solid when alpha >= threshold. Default 128.
 * @returns {Shape}
 */
export function shapeOf(object, options) {
  const { tolerance = 0.05, threshold = 128 } = optional(options, known("tolerance", "threshold"));
  number(tolerance, "tolerance", LEAST_TOLERANCE, limits.coordinate);
  number(threshold, "threshold", 0, 255);
  if (object instanceof BitmapData) return mask(surfaceOf(object, "object").alphaSource(), { threshold });
  const node = nodeOf(object, "object");
  const scene = sceneOf(node, new Matrix(), "shape");
  const regions = new Regions(tolerance, hitStroke);
  // A masked bitmap can be cut through its pixels, so it joins the outlines. The others stay masks.
  const outlined = scene.filter((item) => "layer" in item || item.clip);
  const bands = regions.unite(outlined, null, (item) =>
    "layer" in item ? regions.ofItem(item) : solidPixels(item, threshold),
  );
  /** @type {{ shape: Shape, pose?: Pose }[]} */
  const parts = polygonsOf(bands).map((shape) => ({ shape }));
  for (const item of scene) {
    if ("layer" in item || item.clip) continue;
    parts.push({ shape: mask(item.surface.alphaSource(), { threshold }), pose: item.matrix });
  }
  const [first] = parts;
  if (parts.length === 1 && (!first.pose || node.picture)) return first.shape;
  const whole = compound(parts);
  // The compound holds them now, so disposing of it frees everything.
  for (const { shape } of parts) shape.dispose();
  return whole;
}

/**
 * Where an object lies on the stage now: the pose that goes with `shapeOf(object)`.
 * @param {DisplayObject} object
 * @returns {Matrix}
 */
export function poseOf(object) {
  return toMatrix(nodeOf(object, "object").stageMatrix());
}

/**
 * A stroke as it is hit: round, and never under a pixel wide.
 * @param {Stroke} stroke
 * @param {number} twipSize
 * @returns {Stroke}
 */
function hitStroke(stroke, twipSize) {
  return { ...stroke, width: Math.max(stroke.width, 1 / twipSize), cap: "round", join: "round" };
}

/**
 * @param {PictureItem} item
 * @param {number} threshold
 * @returns {Region}
 */
function solidPixels({ surface, matrix }, threshold) {
  const solid = mask(surface.alphaSource(), { threshold });
  const loops = solid.outline().flatMap(({ points, holes }) => [points, ...holes]);
  solid.dispose();
  const path = pathOf(loops.map((loop) => loop.flatMap(({ x, y }) => [x, y])));
  return { path: flatten(path, matrix, 1), nonZero: false };
}

/**
 * One polygon for each connected area, so that it has no seams. An outline can have too many points for a
 * polygon, or cross itself by a rounding where lines nearly coincide. Then the trapezoids themselves serve.
 * @param {Float64Array} bands
 */
function polygonsOf(bands) {
  const polygons = [];
  try {
    for (const points of outlinesOf(bands)) if (points.length >= 6) polygons.push(polygon(points));
    return polygons;
  } catch (error) {
    for (const made of polygons) made.dispose();
    if (!(error instanceof RangeError) || error.message.includes("out of memory")) throw error;
    return cornersOf(bands, SEAM_OVERLAP).map((points) => polygon(points));
  }
}
