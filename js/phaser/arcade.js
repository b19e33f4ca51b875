// Where Arcade Physics has an object. It moves the bodies, runs the colliders and the scene's `update`, and only then
// copies each body's move to its object, so until then `sprite.x` is last frame's.

import { scaling, translation } from "../common/matrix.js";
import { box, circle } from "../index.js";

/** @import { Part } from "../engines/scene-graph.js" */
/** @import { Matrix } from "../index.js" */

const DYNAMIC_BODY = 0;
const STATIC_BODY = 1;
const DEGREE = Math.PI / 180;

/** @type {{ square: Part["shape"], disc: Part["shape"] } | undefined} */
let unitShapes;

/**
 * Whether Arcade has yet to copy a body's move to its object.
 * @param {any} body
 */
export function isAhead(body) {
  return body?.physicsType === DYNAMIC_BODY && body.enable && body.world?.stepsLastFrame > 0;
}

/**
 * How far Arcade is about to move an object along one axis.
 * @param {number} move The body's.
 * @param {number} most Its `deltaMax`, where 0 means no limit.
 */
export function limited(move, most) {
  return most === 0 ? move : Math.max(-most, Math.min(most, move));
}

/**
 * How far Arcade is about to turn an object, in radians.
 * @param {any} body
 */
export function pendingTurn(body) {
  return body.allowRotation ? (body.rotation - body.preRotation) * DEGREE : 0;
}

/**
 * Moves an object's matrix to where the colliders have it. That is not always where it will be drawn: they take a
 * body's move in the scene's coordinates, without `deltaMax`, and without the move of a container around it.
 * @param {any} object
 * @param {Matrix} matrix
 */
export function moveToBody(object, matrix) {
  const { body } = object;
  if (!isAhead(body)) return;
  const { tx, ty } = object.parentContainer
    ? object.getWorldTransformMatrix()
    : translation(object.x, object.y);
  matrix.tx = tx + (body.moves ? body.position.x - body.prevFrame.x : 0);
  matrix.ty = ty + (body.moves ? body.position.y - body.prevFrame.y : 0);
}

/**
 * The rectangle or circle of an Arcade body.
 * @param {any} body
 * @returns {Part}
 */
export function bodyPart({ isCircle, position, center, width, height, halfWidth }) {
  unitShapes ??= { square: box(1, 1), disc: circle(1) };
  return isCircle
    ? { shape: unitShapes.disc, pose: { ...scaling(halfWidth, halfWidth), tx: center.x, ty: center.y } }
    : { shape: unitShapes.square, pose: { ...scaling(width, height), tx: position.x, ty: position.y } };
}

/**
 * Moves an object. A dynamic body follows by itself at the next step, but a static one has to be taken along.
 * @param {any} object
 * @param {number} x
 * @param {number} y
 */
export function moveTo(object, x, y) {
  const { body } = object;
  if (body?.physicsType === STATIC_BODY) {
    body.x += x - object.x;
    body.y += y - object.y;
    body.updateCenter();
  }
  object.x = x;
  object.y = y;
}
