// Copies poses and vectors into module memory, checking them on the way.
import { boolean, isCoordinate, LIMIT, number, object, point } from "./checks.js";
import { NOT_UNIFORM, OUT_OF_MEMORY, refusal, wrongType } from "./errors.js";
import { argumentsAt, core, f64, load, resultsAt } from "./module.js";

/** @import { Matrix, Placement, Pose, Vec } from "../index.js" */

/** As in src/exports/exports.h: x, y, the form, and then rotation and scale, or a, b, c and d. */
export const POSE_SIZE = 7;
const POSITION = 0;
const PLACEMENT = 1;
const MATRIX = 2;

/** The method by which a body writes its own pose. */
export const WRITE_POSE = Symbol("writePose");

export const ORIGIN = Object.freeze({ x: 0, y: 0 });

let calls = 0;

/**
 * The index in `f64` of room for one call's numbers. Calls take 16 frames in turn, because a getter on a game's
 * object may itself call hittest while the arguments are being read.
 * @returns {number}
 */
export function frame() {
  calls = (calls + 1) & 15;
  return argumentsAt + 32 * calls;
}

/**
 * @param {number[]} numbers
 * @returns {number} The address of a copy.
 */
export function pass(...numbers) {
  const at = frame();
  f64.set(numbers, at);
  return at << 3;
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
  f64[at] = x;
  f64[at + 1] = y;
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
  f64[at] = x;
  f64[at + 1] = y;
  f64[at + 2] = MATRIX;
  f64[at + 3] = a;
  f64[at + 4] = b;
  f64[at + 5] = c;
  f64[at + 6] = d;
  return true;
}

/**
 * @param {number} at
 * @param {Record<string, unknown>} pose
 * @param {string} name
 */
function writeScale(at, pose, name) {
  const { scale, scaleX, scaleY, flipX, flipY } = pose;
  // Each number is stored where it is read: a variable that may hold a number or something else boxes the number.
  if (scaleX !== undefined) f64[at] = factor(scaleX, name, "X");
  if (scaleY !== undefined) f64[at + 1] = factor(scaleY, name, "Y");
  if (scale !== undefined) {
    const vector = typeof scale === "object" && scale !== null;
    if (scaleX === undefined)
      f64[at] = vector ? factor(/** @type {Vec} */ (scale).x, name, ".x") : factor(scale, name, "");
    if (scaleY === undefined)
      f64[at + 1] = vector ? factor(/** @type {Vec} */ (scale).y, name, ".y") : factor(scale, name, "");
  }
  if (flipX === true) f64[at] *= -1;
  else if (flipX !== undefined && flipX !== false) boolean(flipX, `${name}.flipX`);
  if (flipY === true) f64[at + 1] *= -1;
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
  writeVec(at, /** @type {Vec} */ (pose), name);
  const { rotation = 0 } = given;
  const scaled = isScaled(given);
  if (rotation === 0 && !scaled) {
    f64[at + 2] = POSITION;
    return;
  }
  if (!Number.isFinite(rotation)) number(rotation, `${name}.rotation`, -Number.MAX_VALUE, Number.MAX_VALUE);
  f64[at + 2] = PLACEMENT;
  f64[at + 3] = /** @type {number} */ (rotation);
  f64[at + 4] = 1;
  f64[at + 5] = 1;
  if (scaled) writeScale(at + 4, given, name);
}

/**
 * Throws what a call with poses failed with.
 * @param {number} status
 * @param {string} call
 * @param {string} first The name of its first pose.
 * @param {string} [second]
 * @returns {number} The status, if it is no failure.
 */
export function posed(status, call, first = "pose", second = first) {
  if (status >= 0) return status;
  throw refusal(status, status !== NOT_UNIFORM ? call : f64[resultsAt] === 0 ? first : second);
}

/**
 * @param {Pose} pose
 * @param {string} name
 * @returns {Matrix}
 */
export function readMatrix(pose, name) {
  load();
  const at = frame();
  writePose(at, pose, name);
  core.matrix(at << 3);
  const r = resultsAt;
  return { a: f64[r], b: f64[r + 1], c: f64[r + 2], d: f64[r + 3], tx: f64[r + 4], ty: f64[r + 5] };
}

/**
 * @param {Pose} pose
 * @returns {Matrix}
 */
export function matrixOf(pose) {
  return readMatrix(pose, "pose");
}

/**
 * Copies bulk input into a block of its own for the length of one call.
 * @param {Float64Array} numbers
 * @param {string} name
 * @param {(address: number) => number} call
 * @returns {number} What the call returned.
 */
export function withCopy(numbers, name, call) {
  const address = load().allocate(numbers.byteLength);
  if (address === 0) throw refusal(OUT_OF_MEMORY, name);
  f64.set(numbers, address >> 3);
  const status = call(address);
  core.release(address);
  return status;
}
