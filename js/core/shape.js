// What every shape has: a handle on the core's shape, and a lifetime.
import { SIZEOF_RECT } from "../generated/layout.js";
import { ORIGIN, pushPose } from "./arguments.js";
import { INSPECT, labelled } from "./describe.js";
import { succeeded, wrongType } from "./errors.js";
import { live } from "./memory.js";
import { core, i32 } from "./module.js";
import { readBounds } from "./results.js";
import { framed, POINTER, pop, push } from "./stack.js";

/** @import { Bounds, Pose } from "../index.js" */

/** Node has had this fallback symbol since before engines had their own. */
export const DISPOSE = /** @type {typeof Symbol.dispose} */ (Symbol.dispose ?? Symbol.for("nodejs.dispose"));

/** @param {number} handle */
function release(handle) {
  live.shapes--;
  core.hittest_shape_release(handle);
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
    live.shapes++;
    forgotten.register(this, handle, this);
  }

  /**
   * @param {Pose} pose
   * @returns {Bounds}
   */
  bounds(pose = ORIGIN) {
    const result = push(SIZEOF_RECT);
    try {
      const poseAt = pushPose(pose, "pose");
      succeeded(core.hittest_shape_bounds(handleOf(this, "this shape"), poseAt, result), "bounds");
      return readBounds(result);
    } finally {
      pop(result);
    }
  }

  /** @returns {object} Each kind adds what it is made from. */
  toJSON() {
    return this._handle === 0 ? { disposed: true } : {};
  }

  [INSPECT]() {
    return labelled("Shape", this.toJSON());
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
 * Runs one of the core's constructors. It may push its arguments.
 * @param {string} name What an error blames.
 * @param {(made: number) => number} make Takes the address at which to leave the shape, and returns a status.
 * @returns {number} The shape's handle.
 */
export function construct(name, make) {
  return framed(() => {
    const made = push(POINTER);
    succeeded(make(made), name);
    return i32[made >> 2];
  });
}
