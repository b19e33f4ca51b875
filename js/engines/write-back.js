// Moves and turns a sprite as its body has moved and turned, through the containers around the sprite.

import { applyInner, scaling, turnBack } from "../common/matrix.js";
import { matrixOf } from "../index.js";
import { locate } from "./scene-graph.js";

/** @import { Matrix, Vec } from "../index.js" */
/** @import { Binding } from "./binding.js" */

/** A smaller turn of a body, in radians, is rounding error. */
const LEAST_TURN = 1e-12;

/**
 * The turn from one direction to another. There is none if either has no length.
 * @param {Vec} from
 * @param {Vec} to
 */
function angleBetween(from, to) {
  const [cos, sin] = [from.x * to.x + from.y * to.y, from.x * to.y - from.y * to.x];
  return cos === 0 && sin === 0 ? undefined : Math.atan2(sin, cos);
}

/** @param {Matrix} matrix */
const isMirrored = ({ a, b, c, d }) => a * d < b * c;

/**
 * The turn from one pose to another, less `known`, the shorter way.
 * @param {Matrix} from
 * @param {Matrix} to
 * @param {number} known
 */
export function turnBetween(from, to, known) {
  const angle = (angleBetween({ x: from.a, y: from.b }, { x: to.a, y: to.b }) ?? known) - known;
  // A pose such as `{ x, y }` drops a sprite's flip, which reverses an axis but is no half turn.
  const period = isMirrored(from) === isMirrored(to) ? 2 * Math.PI : Math.PI;
  const turn = angle - period * Math.round(angle / period);
  return Math.abs(turn) > LEAST_TURN ? turn : 0;
}

/** @param {Binding} binding */
function originInParent({ scene, sprite, inner }) {
  const matrix = scaling(1, 1);
  scene.engine.place(sprite, matrix, 0);
  return applyInner(matrix, inner);
}

/**
 * @param {Binding} binding
 * @param {Vec} start Where the body was.
 * @param {Matrix} pose The body's, now.
 * @param {number} turn The body's.
 * @returns {boolean} False in a container that is scaled to nothing, where no position would help.
 */
export function moveSprite(binding, start, pose, turn) {
  const { sprite } = binding;
  const { engine, relativeTo } = binding.scene;
  const parent = engine.parentOf(sprite);
  const space = scaling(1, 1);
  if (parent && parent !== relativeTo) locate(engine, parent, relativeTo, space, 0);
  const [from, to] = [turnBack(space, start), turnBack(space, { x: pose.tx, y: pose.ty })];
  if (!Number.isFinite(to.x + to.y)) return false;
  if (turn !== 0) {
    // The sprite turns about its pivot, which carries the body's origin round unless it is that point.
    const unturned = originInParent(binding);
    const axis = { x: pose.a, y: pose.b };
    const oldAxis = turnBack(matrixOf({ x: 0, y: 0, rotation: turn }), axis);
    sprite.rotation += angleBetween(turnBack(space, oldAxis), turnBack(space, axis)) ?? 0;
    const { tx, ty } = originInParent(binding);
    from.x += tx - unturned.tx;
    from.y += ty - unturned.ty;
  }
  // In this order a sprite that lay exactly on its body does so again, with no rounding.
  engine.moveTo(sprite, sprite.x - from.x + to.x, sprite.y - from.y + to.y);
  return true;
}
