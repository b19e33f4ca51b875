// What every shape has: a handle on the core's shape, and a lifetime.
import { frame, ORIGIN, posed, writePose } from "./arguments.js";
import { succeeded, wrongType } from "./errors.js";
import { core, f64, load, resultsAt, u8 } from "./module.js";
import { readBounds } from "./results.js";

/** @import { Bounds, Pose } from "../index.js" */

/** Node has had this fallback symbol since before engines had their own. */
export const DISPOSE = /** @type {typeof Symbol.dispose} */ (Symbol.dispose ?? Symbol.for("nodejs.dispose"));

let live = 0;

/** @param {number} handle */
function release(handle) {
  live--;
  core.shape_release(handle);
}

/** @type {FinalizationRegistry<number>} */
const forgotten = /* @__PURE__ */ new FinalizationRegistry(release);

/** @type {readonly BaseShape[]} */
const NO_CHILDREN = [];

export class BaseShape {
  /**
   * @param {number} handle
   * @param {readonly BaseShape[]} children
   */
  constructor(handle, children = NO_CHILDREN) {
    /** The core's shape; 0 once released. */
    this._handle = handle;
    /** The bodies and containers that hold it, and the user until `dispose`. */
    this._holders = 1;
    this._disposed = false;
    this._children = children;
    for (const child of children) child._holders++;
    live++;
    forgotten.register(this, handle, this);
  }

  /**
   * @param {Pose} pose
   * @returns {Bounds}
   */
  bounds(pose = ORIGIN) {
    const at = frame();
    writePose(at, pose, "pose");
    posed(core.bounds(handleOf(this, "this shape"), at << 3), "bounds");
    return readBounds();
  }

  dispose() {
    if (this._disposed) return;
    this._disposed = true;
    letGo(this);
  }

  [DISPOSE]() {
    this.dispose();
  }
}

/** @param {BaseShape} shape */
export function letGo(shape) {
  if (--shape._holders > 0) return;
  forgotten.unregister(shape);
  release(shape._handle);
  shape._handle = 0;
  for (const child of shape._children) letGo(child);
}

/**
 * Take it last, after reading any of the caller's objects, whose getters could dispose of the shape.
 * @param {unknown} shape
 * @param {string} name
 * @returns {number}
 */
export function handleOf(shape, name) {
  if (!(shape instanceof BaseShape)) throw wrongType(name, "a shape", shape);
  if (shape._handle === 0) throw new TypeError(`${name} has been disposed`);
  return shape._handle;
}

/**
 * @param {unknown} shape
 * @param {string} name
 * @returns {BaseShape}
 */
export function usable(shape, name) {
  handleOf(shape, name);
  return /** @type {BaseShape} */ (shape);
}

/**
 * @param {number} status What one of the core's constructors returned.
 * @param {string} name
 * @returns {number} The handle that it left.
 */
export function made(status, name) {
  succeeded(status, name);
  return f64[resultsAt] | 0;
}

/** @returns {{ bytes: number, shapes: number, bodies: number, reserved: number, allocations: number }} */
export function memoryUsage() {
  load().memory_usage();
  const [bytes, bodies, allocations] = f64.subarray(resultsAt, resultsAt + 3);
  return { bytes, shapes: live, bodies, reserved: u8.length, allocations };
}
