// Points, bounds and sizes of display objects, in the pixels that a game sees.

import { checkPoint } from "../errors.js";
import { Point } from "../geom/point.js";
import {
  IDENTITY,
  invert,
  multiply,
  TWIPS,
  toRectangle,
  toTwips,
  transformBox,
  transformPoint,
} from "../geom/twips.js";
import { nodeOf } from "./node.js";
import { RADIANS_PER_DEGREE } from "./placement.js";

/** @import { Vec } from "../../index.js" */
/** @import { TwipMatrix } from "../geom/twips.js" */
/** @import { DisplayObject } from "./display-object.js" */
/** @import { DisplayNode } from "./node.js" */

/**
 * ActionScript 3 took a Point and left it alone. ActionScript 2 took any object with its own x and y, and changed it.
 * @param {TwipMatrix} matrix
 * @param {Vec} point
 */
export function mapPoint(matrix, point) {
  checkPoint(point, "point");
  const { x, y } = transformPoint(matrix, toTwips(point.x), toTwips(point.y));
  const mapped = new Point(x / TWIPS, y / TWIPS);
  if (!(point instanceof Point) && Object.hasOwn(point, "x") && Object.hasOwn(point, "y")) {
    // Unlike an assignment, these pass over a frozen object.
    Reflect.set(point, "x", mapped.x);
    Reflect.set(point, "y", mapped.y);
  }
  return mapped;
}

/**
 * Flash turned the object's own box into the target's space, which can be looser than the stage box.
 * @param {DisplayNode} node
 * @param {DisplayObject} space
 * @param {boolean} withStrokes
 */
export function boundsIn(node, space, withStrokes) {
  const target = nodeOf(space, "targetCoordinateSpace");
  const box = node.box(IDENTITY, withStrokes);
  if (target === node) return toRectangle(box);
  return toRectangle(
    transformBox(multiply(invert(target.stageMatrix()) ?? IDENTITY, node.stageMatrix()), box),
  );
}

/**
 * Flash took each scale to be a side of the rotated box over that side at scale 1. That holds only without
 * rotation, so on a rotated object one side's setter changes both scales and may miss the size asked for.
 * @param {DisplayNode} node
 * @param {"width" | "height"} side
 * @param {number} size Passed over if negative or NaN.
 */
export function resize(node, side, size) {
  if (!(size >= 0)) return;
  const { width, height } = toRectangle(node.box());
  const angle = (node.rotation || 0) * RADIANS_PER_DEGREE;
  const cos = Math.abs(Math.cos(angle));
  const sin = Math.abs(Math.sin(angle));
  const { scaleX, scaleY } = node;
  const plainWidth = width * cos + height * sin;
  const plainHeight = width * sin + height * cos;
  /** @type {(length: number, plain: number, otherwise: number) => number} */
  const ratio = (length, plain, otherwise) => (Number.isFinite(length / plain) ? length / plain : otherwise);
  if (side === "width") {
    const kept =
      sin === 0 ? scaleY : ratio(width * sin * scaleX + height * cos * scaleY, plainHeight, scaleY);
    node.setScale(ratio(size, plainWidth, 0), kept);
  } else {
    const kept = sin === 0 ? scaleX : ratio(width * cos * scaleX + height * sin * scaleY, plainWidth, scaleX);
    node.setScale(kept, ratio(size, plainHeight, 0));
  }
}
