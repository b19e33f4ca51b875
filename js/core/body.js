// A body: a shape, a pose and options, in one world.
import * as C from "../generated/layout.js";
import { isRigid, pushPose, WRITE_POSE } from "./arguments.js";
import { areNumbers, bits, boolean, direction, finite, integer, number } from "./checks.js";
import { INSPECT, labelled } from "./describe.js";
import { succeeded, wrongType } from "./errors.js";
import { live } from "./memory.js";
import { core, f64, i32 } from "./module.js";
import { letGo, usable } from "./shape.js";
import { pop, push } from "./stack.js";

/** @import { BodyState, Bounds, Pose, Shape, Vec } from "../index.js" */
/** @import { BaseShape } from "./shape.js" */
/** @import { Page } from "./snapshot.js" */

/**
 * What a world shares with its bodies. While any of them is reachable, the core's world is kept.
 * @typedef {object} Registry
 * @property {number} handle The core's world; 0 once disposed.
 * @property {number} steps
 * @property {number} positions The index in `f64` of the bodies' positions.
 * @property {(Body<any> | undefined)[]} bodies By id.
 * @property {(Page | null)[]} pages The bodies' saved records, by id and PAGE_BITS. Null where one has changed since.
 */

/**
 * What a snapshot keeps of a body's object. It never changes, so snapshots share it until the body does.
 * @typedef {{ body: Body<any>, data: any, shape: BaseShape, since: number, options: number, layer: number,
 *   collidesWith: number, oneWay: Vec | null, weight: number, group: number,
 *   removedAt: LastPose | null }} Saved
 */

/** @typedef {Vec & { rotation: number }} LastPose */

/** Snapshots share the records of bodies in pages of 2 ** PAGE_BITS ids. */
export const PAGE_BITS = 5;

const THIS = "this body";

/**
 * @param {unknown} weight
 * @returns {number}
 */
function checkWeight(weight) {
  if (typeof weight !== "number") throw wrongType("weight", "a number", weight);
  if (weight > 0) return weight;
  throw new RangeError(`weight must be above zero, but is ${weight}`);
}

/**
 * @param {unknown} group
 * @returns {number}
 */
function checkGroup(group) {
  return integer(group, "group", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

/** @template T */
export class Body {
  /**
   * Checks the options. The world then gives it an id and calls `_join`.
   * @param {Registry} registry
   * @param {Partial<BodyState<T>>} options
   */
  constructor(registry, options) {
    const { layer = 1, collidesWith = 0xffffffff, oneWay = null, weight = 1, group = 0 } = options;
    // What most calls read comes first, so that it shares a line of the cache.
    this._id = -1;
    this._registry = registry;
    /** The core's world; 0 once removed. */
    this._world = 0;
    /** @type {BaseShape} */
    this._shape = /** @type {never} */ (null);
    /** @type {LastPose | null} */
    this._removedAt = null;
    this._data = /** @type {T} */ (options.data);
    /** The number of steps before it was added. */
    this._born = registry.steps;
    /** The number of steps before it was last enabled, or -1 while it is not. */
    this._since = -1;
    this._options =
      (boolean(options.enabled, "enabled", true) ? C.HT_ENABLED : 0) |
      (boolean(options.static, "static", false) ? C.HT_STATIC : 0) |
      (boolean(options.fast, "fast", false) ? C.HT_FAST : 0) |
      (boolean(options.turning, "turning", false) ? C.HT_TURNING : 0) |
      (boolean(options.sensor, "sensor", false) ? C.HT_SENSOR : 0);
    this._layer = bits(layer, "layer");
    this._collidesWith = bits(collidesWith, "collidesWith");
    this._oneWay = oneWay === null ? null : direction(oneWay, "oneWay");
    this._weight = checkWeight(weight);
    this._group = checkGroup(group);
    /**
     * Null once anything but its pose has changed.
     * @type {Saved | null}
     */
    this._saved = null;
  }

  /**
   * @param {number} id
   * @param {BaseShape} shape
   */
  _join(id, shape) {
    this._id = id;
    this._world = this._registry.handle;
    this._registry.bodies[id] = this;
    this._changed();
    this._shape = shape;
    shape._holders++;
    live.bodies++;
    if (this._options & C.HT_ENABLED) this._since = this._registry.steps;
  }

  /**
   * Makes a new object stand for a body that has been removed already.
   * @param {number} id
   * @param {BaseShape} shape
   * @param {LastPose} pose
   */
  _leftAs(id, shape, pose) {
    this._id = id;
    this._shape = shape;
    this._removedAt = pose;
  }

  /** @returns {LastPose} */
  _pose() {
    return { x: this.x, y: this.y, rotation: this.rotation };
  }

  _changed() {
    this._saved = null;
    this._registry.pages[this._id >> PAGE_BITS] = null;
  }

  /** @returns {Saved} */
  _save() {
    if (this._saved === null) {
      this._saved = {
        body: this,
        data: this._data,
        shape: this._shape,
        since: this._since,
        options: this._options,
        layer: this._layer,
        collidesWith: this._collidesWith,
        oneWay: this._oneWay,
        weight: this._weight,
        group: this._group,
        removedAt: this._removedAt,
      };
    }
    return this._saved;
  }

  /**
   * A body that was removed then must be removed now.
   * @param {Saved} saved
   */
  _restore(saved) {
    if (this._saved === saved) return;
    this._data = saved.data;
    if (saved.removedAt === null) {
      saved.shape._holders++;
      if (this._world === 0) live.bodies++;
      else letGo(this._shape);
      this._world = this._registry.handle;
    }
    this._shape = saved.shape;
    this._since = saved.since;
    this._options = saved.options;
    this._layer = saved.layer;
    this._collidesWith = saved.collidesWith;
    this._oneWay = saved.oneWay;
    this._weight = saved.weight;
    this._group = saved.group;
    this._removedAt = saved.removedAt;
    this._saved = saved;
  }

  /** @param {LastPose} pose Read before the core forgets the body. */
  _leave(pose = this._pose()) {
    this._removedAt = pose;
    this._changed();
    this._world = 0;
    this._since = -1;
    this._registry.bodies[this._id] = undefined;
    letGo(this._shape);
    live.bodies--;
  }

  /** @returns {number} The address of its HtBodyOptions on the stack. */
  _pushOptions() {
    const at = push(C.SIZEOF_BODY_OPTIONS);
    f64[(at + C.BODY_OPTIONS_ONE_WAY) >> 3] = this._oneWay?.x ?? 0;
    f64[((at + C.BODY_OPTIONS_ONE_WAY) >> 3) + 1] = this._oneWay?.y ?? 0;
    f64[(at + C.BODY_OPTIONS_WEIGHT) >> 3] = this._weight;
    f64[(at + C.BODY_OPTIONS_GROUP) >> 3] = this._group;
    i32[(at + C.BODY_OPTIONS_FLAGS) >> 2] =
      this._options |
      (this._layer < 0 ? C.HT_SIGNED_LAYER : 0) |
      (this._collidesWith < 0 ? C.HT_SIGNED_COLLIDES_WITH : 0);
    i32[(at + C.BODY_OPTIONS_LAYER) >> 2] = this._layer;
    i32[(at + C.BODY_OPTIONS_COLLIDES_WITH) >> 2] = this._collidesWith;
    return at;
  }

  /** @returns {number} The status of telling the core of a change to its options. */
  _send() {
    this._changed();
    if (!(this._options & C.HT_ENABLED)) this._since = -1;
    else if (this._since < 0) this._since = this._registry.steps;
    const options = this._pushOptions();
    const status = core.hittest_body_set_options(this._world, this._id, options);
    pop(options);
    return status;
  }

  /**
   * @param {number} option
   * @param {boolean} on
   */
  _switch(option, on) {
    worldOf(this, THIS);
    this._options = on ? this._options | option : this._options & ~option;
    this._send();
  }

  /**
   * Sets one of the options that the core may need memory for.
   * @template {"_oneWay" | "_weight" | "_group"} K
   * @param {K} field
   * @param {this[K]} value
   */
  _setExtra(field, value) {
    worldOf(this, THIS);
    const before = this[field];
    this[field] = value;
    const status = this._send();
    if (status < 0) this[field] = before;
    succeeded(status, field.slice(1));
  }

  get id() {
    return this._id;
  }

  get data() {
    return this._data;
  }

  set data(data) {
    if (Object.is(data, this._data)) return;
    this._data = data;
    this._changed();
  }

  get removed() {
    return this._world === 0;
  }

  /** @returns {number} */
  get x() {
    return this._removedAt ? this._removedAt.x : f64[this._registry.positions + 2 * this._id];
  }

  /** @returns {number} */
  get y() {
    return this._removedAt ? this._removedAt.y : f64[this._registry.positions + 2 * this._id + 1];
  }

  /** @returns {number} */
  get rotation() {
    return this._removedAt ? this._removedAt.rotation : core.hittest_body_rotation(this._world, this._id);
  }

  get shape() {
    return /** @type {Shape} */ (/** @type {unknown} */ (this._shape));
  }

  set shape(shape) {
    const next = usable(shape, "shape");
    succeeded(core.hittest_body_set_shape(worldOf(this, THIS), this._id, next._handle), "shape");
    next._holders++;
    letGo(this._shape);
    this._shape = next;
    this._changed();
  }

  get layer() {
    return this._layer;
  }

  set layer(layer) {
    worldOf(this, THIS);
    this._layer = bits(layer, "layer");
    this._send();
  }

  get collidesWith() {
    return this._collidesWith;
  }

  set collidesWith(layers) {
    worldOf(this, THIS);
    this._collidesWith = bits(layers, "collidesWith");
    this._send();
  }

  get oneWay() {
    return this._oneWay;
  }

  set oneWay(way) {
    this._setExtra("_oneWay", way === null ? null : direction(way, "oneWay"));
  }

  get weight() {
    return this._weight;
  }

  set weight(weight) {
    this._setExtra("_weight", checkWeight(weight));
  }

  get group() {
    return this._group;
  }

  set group(group) {
    this._setExtra("_group", checkGroup(group));
  }

  get enabled() {
    return (this._options & C.HT_ENABLED) !== 0;
  }

  set enabled(on) {
    this._switch(C.HT_ENABLED, boolean(on, "enabled"));
  }

  get static() {
    return (this._options & C.HT_STATIC) !== 0;
  }

  set static(on) {
    this._switch(C.HT_STATIC, boolean(on, "static"));
  }

  get fast() {
    return (this._options & C.HT_FAST) !== 0;
  }

  set fast(on) {
    this._switch(C.HT_FAST, boolean(on, "fast"));
  }

  get turning() {
    return (this._options & C.HT_TURNING) !== 0;
  }

  set turning(on) {
    this._switch(C.HT_TURNING, boolean(on, "turning"));
  }

  get sensor() {
    return (this._options & C.HT_SENSOR) !== 0;
  }

  set sensor(on) {
    this._switch(C.HT_SENSOR, boolean(on, "sensor"));
  }

  /** @returns {Bounds} */
  bounds() {
    worldOf(this, THIS);
    return this._shape.bounds(this);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  setPosition(x, y) {
    if (areNumbers(x, y, 0) && core.hittest_body_set_position(worldOf(this, THIS), this._id, x, y) === 0)
      return;
    number(x, "x");
    number(y, "y");
  }

  /** @param {Pose} pose */
  setPose(pose) {
    if (isRigid(pose)) {
      const { x, y, rotation = 0 } = pose;
      if (
        areNumbers(x, y, rotation) &&
        core.hittest_body_set_rigid(worldOf(this, THIS), this._id, x, y, rotation) === 0
      )
        return;
    }
    place(this, pose);
  }

  /** @param {number} radians */
  turnBy(radians) {
    finite(radians, "radians");
    if (core.hittest_body_turn_by(worldOf(this, THIS), this._id, radians) < 0)
      throw new RangeError(`radians must leave the rotation finite, but is ${radians}`);
  }

  /** @param {Pose} [pose] */
  teleport(pose) {
    if (pose !== undefined) place(this, pose);
    core.hittest_body_teleport(worldOf(this, THIS), this._id);
  }

  /** @returns {object} All but its `data`, which often leads back to the body. */
  toJSON() {
    const {
      id,
      x,
      y,
      rotation,
      shape,
      layer,
      collidesWith,
      enabled,
      fast,
      turning,
      sensor,
      oneWay,
      weight,
      group,
      removed,
    } = this;
    return {
      id,
      x,
      y,
      rotation,
      shape,
      layer,
      collidesWith,
      enabled,
      static: this.static,
      fast,
      turning,
      sensor,
      oneWay,
      weight,
      group,
      removed,
    };
  }

  [INSPECT]() {
    return labelled("Body", { ...this.toJSON(), data: this.data });
  }

  /**
   * @param {number} at
   * @param {string} name
   */
  [WRITE_POSE](at, name) {
    core.hittest_body_get_pose(worldOf(this, name), this._id, at);
  }
}

/**
 * @param {Body<unknown>} body
 * @param {string} name
 * @returns {number} The core's world.
 */
export function worldOf(body, name) {
  if (body._world === 0) throw new TypeError(`${name} has been removed from its world`);
  return body._world;
}

/**
 * @param {Body<unknown>} body
 * @param {Pose} pose
 */
function place(body, pose) {
  const frame = push(0);
  try {
    const poseAt = pushPose(pose, "pose");
    succeeded(core.hittest_body_set_pose(worldOf(body, THIS), body._id, poseAt), "pose");
  } finally {
    pop(frame);
  }
}

/**
 * @template T
 * @param {Registry} registry
 * @param {import("../index.js").Body<T>} body
 * @param {string} name
 * @returns {Body<T>} The body, which is or was in that world.
 */
export function ownBody(registry, body, name) {
  if (!(body instanceof Body)) throw wrongType(name, "a body", body);
  if (body._registry !== registry) throw new TypeError(`${name} belongs to another world`);
  return body;
}

/**
 * @param {Registry} registry
 * @returns {number}
 */
export function liveWorld(registry) {
  if (registry.handle === 0) throw new TypeError("this world has been disposed");
  return registry.handle;
}
