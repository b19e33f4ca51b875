// The shape and pose of an object in an engine's tree of containers, for whichever engine describes its objects.

import { compose, composeInto, scaling } from "../common/matrix.js";
import { known, optional } from "../core/options.js";
import { compound, overlaps } from "../index.js";

/** @import { Matrix, Shape } from "../index.js" */

/** @typedef {{ shape: Shape, pose: Matrix }} Part */
/**
 * A sprite's mask about the sprite's origin, and the scale that takes it to the sprite's coordinates.
 * @typedef {{ shape: Shape, scaleX: number, scaleY: number }} Look
 */
/**
 * @typedef {object} Kind A kind of object that has a shape of its own.
 * @property {(object: any, threshold?: number) => Shape} shapeOf
 * @property {(object: any) => Matrix} [matrixOf] From that shape to the object's coordinates, if they differ.
 * @property {boolean} [isScenery] Its body is static by default.
 */
/**
 * @typedef {object} Engine
 * @property {string} name
 * @property {string} expected The objects that have a shape, for errors.
 * @property {(object: any) => string | undefined} describe Its class and name, if it is one of the engine's objects.
 * @property {(object: any) => Kind | undefined} kindOf
 * @property {(object: any) => boolean} isContainer Whether its shape is that of its children.
 * @property {(object: any) => any[]} childrenOf Those that count in its shape.
 * @property {(object: any) => readonly any[]} contentsOf All that it holds.
 * @property {(object: any) => any} parentOf The object whose coordinates it is placed in.
 * @property {(object: any) => object | null} holderOf What draws it: its parent, or a list that has no coordinates.
 * @property {(object: any) => boolean} isStage Whether an object without a holder is known to be drawn.
 * @property {(object: any) => boolean} isPlaced Whether it has a transform, and is not destroyed.
 * @property {(object: any) => boolean} isActive
 * @property {string} activeField The property that `isActive` reads.
 * @property {(object: any, listeners: import("./presence.js").Listeners) => void} watch
 * @property {(object: any) => boolean} isDestroyed
 * @property {string} destroyEvent
 * @property {(object: any, out: Matrix, mirror: number) => number} place Writes the matrix from the object's
 *   coordinates to its parent's, with the scales in `mirror` negated. Returns which scales are negative.
 * @property {(object: any, out: Placement) => boolean} readPlacement Returns whether that is all there is to the
 *   object's matrix.
 * @property {(object: any, out: Matrix) => unknown} readFlips Writes the flips that an object has besides its scale.
 * @property {(object: any, threshold: number | undefined, last: Look | null) => Look | null} lookOf
 * @property {(sprite: any, look: Look) => boolean} shows Whether a look is still the sprite's.
 * @property {(object: any, x: number, y: number) => void} moveTo
 */

/** An object's own position, rotation and scale. The fractions make each field hold any number in place. */
export class Placement {
  x = 0.5;
  y = 0.5;
  rotation = 0.5;
  scaleX = 0.5;
  scaleY = 0.5;
}

// A set of scales has these two bits for an object, then two for its parent, and so on outwards.
export const MIRROR_X = 1;
export const MIRROR_Y = 2;
const MIRROR_BITS = 28;
/** `locate` adds this if the container to stop at is not around the object. */
export const OUTSIDE = 1 << MIRROR_BITS;

const SHAPE_OPTIONS = /* @__PURE__ */ known("threshold");
const POSE_OPTIONS = /* @__PURE__ */ known("relativeTo");

const step = scaling(1, 1);

/** @type {WeakMap<object, { parts: Part[], shape: Shape }>} */
const compounds = new WeakMap();

/** @param {{ threshold?: number } | undefined} options */
export function thresholdOf(options) {
  return optional(options, SHAPE_OPTIONS).threshold;
}

/** @param {{ relativeTo?: object } | undefined} options */
export function relativeToOf(options) {
  return optional(options, POSE_OPTIONS).relativeTo;
}

/**
 * Writes the matrix from an object's coordinates to the world's, or to those of `relativeTo`, without allocating.
 * @param {Engine} engine
 * @param {any} object
 * @param {object | undefined} relativeTo
 * @param {Matrix} out
 * @param {number} mirror The scales to negate.
 * @returns {number} The scales that are negative, with `OUTSIDE`.
 */
export function locate(engine, object, relativeTo, out, mirror) {
  let state = engine.place(object, out, mirror);
  let shift = 2;
  for (let parent = engine.parentOf(object); parent; parent = engine.parentOf(parent), shift += 2) {
    if (parent === relativeTo) return state;
    if (shift < MIRROR_BITS) state |= engine.place(parent, step, mirror >> shift) << shift;
    else engine.place(parent, step, 0);
    composeInto(step, out);
  }
  return relativeTo ? state | OUTSIDE : state;
}

/**
 * As `locate`, into a new matrix.
 * @param {Engine} engine
 * @param {any} object
 * @param {object} [relativeTo]
 */
export function matrixTo(engine, object, relativeTo) {
  const matrix = scaling(1, 1);
  if (locate(engine, object, relativeTo, matrix, 0) & OUTSIDE) {
    throw new RangeError(
      `options.relativeTo must be a container that holds the sprite, ${engine.describe(object)}`,
    );
  }
  return matrix;
}

/**
 * The error for an object that is not what a call takes.
 * @param {Engine} engine
 * @param {any} object
 * @param {string} [name]
 * @param {string} [expected]
 */
export function refusal(engine, object, name = "sprite", expected = engine.expected) {
  const isObject = typeof object === "object" && object !== null;
  const known = isObject && engine.describe(object);
  const rule = `${name} must be a ${engine.name} ${expected}`;
  if (known && engine.isDestroyed(object))
    return new TypeError(`${rule} that is not destroyed, got ${known}`);
  const other = Array.isArray(object) ? "an array" : isObject ? "another object" : String(object);
  return new TypeError(`${rule}, got ${known || other}`);
}

/**
 * @param {Engine} engine
 * @param {any} object
 * @param {string} [name]
 * @returns {Kind | undefined} Undefined for a container.
 */
export function checkedKind(engine, object, name) {
  if (typeof object === "object" && object !== null) {
    const kind = engine.kindOf(object);
    if (kind || engine.isContainer(object)) return kind;
  }
  throw refusal(engine, object, name);
}

/**
 * @param {Kind | undefined} kind
 * @param {any} object
 * @param {Matrix} matrix The object's.
 */
function poseUnder(kind, object, matrix) {
  return kind?.matrixOf ? compose(matrix, kind.matrixOf(object)) : matrix;
}

/**
 * Adds the shapes of everything in a container, at any depth.
 * @param {Engine} engine
 * @param {any} container
 * @param {Matrix} matrix The container's.
 * @param {number | undefined} threshold
 * @param {Part[]} parts
 */
function addContents(engine, container, matrix, threshold, parts) {
  for (const child of engine.childrenOf(container)) {
    const kind = engine.kindOf(child);
    if (!kind && !engine.isContainer(child)) {
      throw refusal(engine, child, `each child of ${engine.describe(container)}`);
    }
    const placed = scaling(1, 1);
    engine.place(child, placed, 0);
    composeInto(matrix, placed);
    if (kind) parts.push({ shape: kind.shapeOf(child, threshold), pose: poseUnder(kind, child, placed) });
    addContents(engine, child, placed, threshold, parts);
  }
  return parts;
}

/**
 * @param {Part} part
 * @param {Part} other
 */
function isSamePart(part, other) {
  return part.shape === other.shape && isSameMatrix(part.pose, other.pose);
}

/**
 * @param {Matrix} m
 * @param {Matrix} n
 */
export function isSameMatrix(m, n) {
  return m.tx === n.tx && m.ty === n.ty && m.a === n.a && m.b === n.b && m.c === n.c && m.d === n.d;
}

/**
 * A container's is a compound, which is made again only when something in it has changed.
 * @param {Engine} engine
 * @param {any} object
 * @param {number} [threshold]
 * @returns {Shape}
 */
export function objectShape(engine, object, threshold) {
  const kind = checkedKind(engine, object);
  if (kind) return kind.shapeOf(object, threshold);
  const parts = addContents(engine, object, scaling(1, 1), threshold, []);
  const last = compounds.get(object);
  if (last?.parts.length === parts.length && parts.every((part, i) => isSamePart(part, last.parts[i]))) {
    return last.shape;
  }
  const shape = compound(parts);
  compounds.set(object, { parts, shape });
  return shape;
}

/**
 * @param {Engine} engine
 * @param {any} object
 * @param {object} [relativeTo]
 */
export function objectPose(engine, object, relativeTo) {
  return poseUnder(checkedKind(engine, object), object, matrixTo(engine, object, relativeTo));
}

/**
 * An object's shapes where they lie in the world: its own, or those of everything in it.
 * @param {Engine} engine
 * @param {any} object
 * @param {number | undefined} threshold
 * @param {(matrix: Matrix) => void} [adjust] May change the object's matrix first.
 * @returns {Part[]}
 */
export function placedParts(engine, object, threshold, adjust) {
  const kind = checkedKind(engine, object);
  const matrix = matrixTo(engine, object);
  adjust?.(matrix);
  if (!kind) return addContents(engine, object, matrix, threshold, []);
  return [{ shape: kind.shapeOf(object, threshold), pose: poseUnder(kind, object, matrix) }];
}

/**
 * @param {Part[]} parts
 * @param {Part[]} others
 */
export function partsOverlap(parts, others) {
  return parts.some((a) => others.some((b) => overlaps(a.shape, a.pose, b.shape, b.pose)));
}
