// Copies poses and vectors into module memory, checking them on the way. `at` is always an address.
import * as C from "../generated/layout.js";
import { boolean, finite, isCoordinate, LIMIT, number, object, point } from "./checks.js";
import { refusal, wrongType } from "./errors.js";
import { core, f64, i32, load } from "./module.js";
import { framed, push } from "./stack.js";

/** @import { Matrix, Placement, Pose, Vec } from "../index.js" */

/** The method by which a body writes its own pose. */
export const WRITE_POSE = Symbol("writePose");

export const ORIGIN = Object.freeze({ x: 0, y: 0 });

/**
 * Stores checked numbers as an HtVec, an HtRect or the like.
 * @param {number} at
 * @param {number[]} numbers
 * @returns {number} `at`.
 */
export function writeNumbers(at, ...numbers) {
  f64.set(numbers, at >> 3);
  return at;
}

/**
 * @param {number} at
 * @param {Vec} vector
 * @param {string} name
 */
export function writeVec(at, vector, name) {
  const { x, y } = object(vector, name, "an object with x and y");
  // Spelled out, since a number that is passed to a function may be boxed.
  if (!(typeof x === "number" && typeof y === "number" && Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT))
    point({ x, y }, name);
  f64[at >> 3] = x;
  f64[(at >> 3) + 1] = y;
}

/**
 * @param {Vec} vector
 * @param {string} name
 * @returns {number} The address of an HtVec on the stack.
 */
export function pushVec(vector, name) {
  const at = push(C.SIZEOF_VEC);
  writeVec(at, vector, name);
  return at;
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @returns {number} The address of an HtRay on the stack.
 */
export function pushRay(from, to) {
  const at = push(C.SIZEOF_RAY);
  writeVec(at + C.RAY_FROM, from, "from");
  writeVec(at + C.RAY_TO, to, "to");
  return at;
}

/**
 * @param {number} at
 * @param {Record<string, unknown>} pose
 * @param {string} name
 * @returns {boolean} False if it is a placement that happens to have a property `a`.
 */
function writeMatrix(at, pose, name) {
  const { a, b, c, d, tx, ty } = pose;
  const x = tx === undefined ? pose.e : tx;
  const y = tx === undefined ? pose.f : ty;
  if (pose.x !== undefined && (x === undefined || b === undefined || c === undefined || d === undefined))
    return false;
  if (
    !(
      isCoordinate(a) &&
      isCoordinate(b) &&
      isCoordinate(c) &&
      isCoordinate(d) &&
      isCoordinate(x) &&
      isCoordinate(y)
    )
  ) {
    const shift = tx === undefined && x !== undefined ? { e: x, f: y } : { tx: x, ty: y };
    for (const [key, value] of Object.entries({ a, b, c, d, ...shift })) number(value, `${name}.${key}`);
    return true;
  }
  i32[(at + C.POSE_TYPE) >> 2] = C.HT_MATRIX;
  f64[(at + C.POSE_POSITION) >> 3] = x;
  f64[((at + C.POSE_POSITION) >> 3) + 1] = y;
  f64[(at + C.POSE_X_AXIS) >> 3] = a;
  f64[((at + C.POSE_X_AXIS) >> 3) + 1] = b;
  f64[(at + C.POSE_Y_AXIS) >> 3] = c;
  f64[((at + C.POSE_Y_AXIS) >> 3) + 1] = d;
  return true;
}

/**
 * @param {number} at
 * @param {Record<string, unknown>} pose
 * @param {string} name
 */
function writeScale(at, pose, name) {
  const { scale, scaleX, scaleY, flipX, flipY } = pose;
  const x = at >> 3;
  // Each number is stored where it is read: a variable that may hold a number or something else boxes the number.
  if (scaleX !== undefined) f64[x] = factor(scaleX, name, "X");
  if (scaleY !== undefined) f64[x + 1] = factor(scaleY, name, "Y");
  if (typeof scale === "object" && scale !== null) {
    const { x: alongX, y: alongY } = /** @type {Vec} */ (scale);
    if (scaleX === undefined) f64[x] = factor(alongX, name, ".x");
    if (scaleY === undefined) f64[x + 1] = factor(alongY, name, ".y");
  } else if (scale !== undefined) {
    if (scaleX === undefined) f64[x] = factor(scale, name, "");
    if (scaleY === undefined) f64[x + 1] = factor(scale, name, "");
  }
  if (flipX === true) f64[x] *= -1;
  else if (flipX !== undefined && flipX !== false) boolean(flipX, `${name}.flipX`);
  if (flipY === true) f64[x + 1] *= -1;
  else if (flipY !== undefined && flipY !== false) boolean(flipY, `${name}.flipY`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} suffix
 * @returns {number}
 */
function factor(value, name, suffix) {
  if (!isCoordinate(value)) number(value, `${name}.scale${suffix}`);
  return /** @type {number} */ (value);
}

/**
 * Whether a pose has a position and perhaps a rotation, and nothing else. The busiest calls pass these as they are.
 * @param {any} pose
 * @returns {pose is Placement}
 */
export function isRigid(pose) {
  return (
    typeof pose === "object" &&
    pose !== null &&
    pose.a === undefined &&
    pose[WRITE_POSE] === undefined &&
    !isScaled(pose)
  );
}

/**
 * @param {Record<string, unknown>} pose
 * @returns {boolean}
 */
function isScaled(pose) {
  return (
    pose.scale !== undefined ||
    pose.scaleX !== undefined ||
    pose.scaleY !== undefined ||
    pose.flipX !== undefined ||
    pose.flipY !== undefined
  );
}

/**
 * @param {number} at
 * @param {Pose} pose
 * @param {string} name
 */
export function writePose(at, pose, name) {
  if (typeof pose !== "object" || pose === null)
    throw wrongType(name, "a pose: { x, y }, a matrix or a body", pose);
  const given =
    /** @type {Record<string, unknown> & { [WRITE_POSE]?: (at: number, name: string) => void }} */ (pose);
  if (given[WRITE_POSE] !== undefined) {
    given[WRITE_POSE](at, name);
    return;
  }
  if (given.a !== undefined && writeMatrix(at, given, name)) return;
  writeVec(at + C.POSE_POSITION, /** @type {Vec} */ (pose), name);
  const { rotation = 0 } = given;
  const scaled = isScaled(given);
  if (rotation === 0 && !scaled) {
    i32[(at + C.POSE_TYPE) >> 2] = C.HT_POSITION;
    return;
  }
  if (!Number.isFinite(rotation)) finite(rotation, `${name}.rotation`);
  i32[(at + C.POSE_TYPE) >> 2] = C.HT_PLACEMENT;
  f64[(at + C.POSE_ROTATION) >> 3] = /** @type {number} */ (rotation);
  f64[(at + C.POSE_SCALE) >> 3] = 1;
  f64[((at + C.POSE_SCALE) >> 3) + 1] = 1;
  if (scaled) writeScale(at + C.POSE_SCALE, given, name);
}

/**
 * @param {Pose} pose
 * @param {string} name
 * @returns {number} The address of an HtPose on the stack.
 */
export function pushPose(pose, name) {
  const at = push(C.SIZEOF_POSE);
  writePose(at, pose, name);
  return at;
}

/**
 * @param {Pose} pose
 * @param {string} name
 * @returns {Matrix}
 */
export function readMatrix(pose, name) {
  return framed(() => {
    const matrix = push(C.SIZEOF_MATRIX);
    core.hittest_pose_matrix(pushPose(pose, name), matrix);
    const x = (matrix + C.MATRIX_X_AXIS) >> 3;
    const y = (matrix + C.MATRIX_Y_AXIS) >> 3;
    const shift = (matrix + C.MATRIX_SHIFT) >> 3;
    return { a: f64[x], b: f64[x + 1], c: f64[y], d: f64[y + 1], tx: f64[shift], ty: f64[shift + 1] };
  });
}

/**
 * @param {Pose} pose
 * @returns {Matrix}
 */
export function matrixOf(pose) {
  return readMatrix(pose, "pose");
}

/**
 * Lends a block of module memory, for input that is too large for the stack.
 * @template R
 * @param {number} bytes
 * @param {string} name
 * @param {(address: number) => R} call
 * @returns {R}
 */
export function withBlock(bytes, name, call) {
  const address = load().allocate(bytes);
  if (address === 0) throw refusal(C.HT_OUT_OF_MEMORY, name);
  try {
    return call(address);
  } finally {
    core.hittest_free(address);
  }
}
