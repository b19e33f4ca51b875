// Many bodies, and the calls that a game makes on them each frame.
import * as C from "../generated/layout.js";
import { ORIGIN, pushPose } from "./arguments.js";
import { Body, liveWorld, ownBody, worldOf } from "./body.js";
import { getPositions, setPoses, setPositions } from "./bulk.js";
import { boolean, direction } from "./checks.js";
import { contacts, separate } from "./crowds.js";
import { INSPECT, labelled } from "./describe.js";
import { refusal, succeeded, wrongType } from "./errors.js";
import { pick, query, raycast, raycastAll, sweep, sweepAll } from "./lookup.js";
import { live } from "./memory.js";
import { core, load } from "./module.js";
import { fits, moveBody, moveMany } from "./movement.js";
import { known, optional } from "./options.js";
import { Pairs, walkBegins, walkEnds, walkPairs } from "./pairs.js";
import { outOf, readContact, readHit } from "./results.js";
import { DISPOSE, usable } from "./shape.js";
import { lineOfSight, nearest, raycastMany, visibility } from "./sight.js";
import { checksum, restore, takeSnapshot } from "./snapshot.js";
import { pop, push } from "./stack.js";

/** @import { Between, Body as AnyBody, BodyHit, BodyState, Contact, Filter, Hit, Movement, Move, MoveOptions, PairVisitor, Pose, Reusing, Shape, Snapshot, Vec, WorldOptions } from "../index.js" */
/** @import { Registry } from "./body.js" */

const WORLD_OPTIONS = /* @__PURE__ */ known("touching", "up");
const BODY_OPTIONS = /* @__PURE__ */ known(
  "data",
  "layer",
  "collidesWith",
  "enabled",
  "static",
  "fast",
  "turning",
  "sensor",
  "oneWay",
  "weight",
  "group",
);
const REUSING = /* @__PURE__ */ known("out");

/** @param {number} handle */
function free(handle) {
  core.hittest_world_free(handle);
  core.free_buffers();
}

/** @type {FinalizationRegistry<number>} */
const forgotten = /* @__PURE__ */ new FinalizationRegistry((handle) => {
  live.bodies -= core.hittest_world_size(handle);
  free(handle);
});

/** @template [T=unknown] */
export class World {
  /** @param {WorldOptions} [options] */
  constructor(options) {
    const { touching, up = { x: 0, y: -1 } } = optional(options, WORLD_OPTIONS);
    const { x, y } = up === null ? ORIGIN : direction(up, "up");
    const handle = load().hittest_world(boolean(touching, "touching", false) ? 1 : 0, x, y);
    if (handle === 0) throw refusal(C.HT_OUT_OF_MEMORY, "World");
    /** @type {Registry} */
    this._registry = { handle, steps: 0, positions: 0, bodies: [], pages: [] };
    this._pairs = new Pairs(this._registry);
    forgotten.register(this._registry, handle, this._registry);
  }

  /**
   * Swaps this new, empty world's core for one that has been read from bytes.
   * @param {number} handle
   */
  _become(handle) {
    const registry = this._registry;
    forgotten.unregister(registry);
    core.hittest_world_free(registry.handle);
    forgotten.register(registry, handle, registry);
    registry.handle = handle;
    registry.positions = core.hittest_world_positions(handle) >> 3;
    this._pairs.refresh();
  }

  get size() {
    const { handle } = this._registry;
    return handle === 0 ? 0 : core.hittest_world_size(handle);
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Partial<BodyState<T>>} [options]
   * @returns {AnyBody<T>}
   */
  add(shape, pose = ORIGIN, options) {
    const registry = this._registry;
    const body = /** @type {Body<T>} */ (new Body(registry, optional(options, BODY_OPTIONS)));
    const state = body._pushOptions();
    try {
      const poseAt = pushPose(pose, "pose");
      const own = usable(shape, "shape");
      body._join(
        succeeded(core.hittest_world_add(liveWorld(registry), own._handle, poseAt, state), "add"),
        own,
      );
    } finally {
      pop(state);
    }
    registry.positions = core.hittest_world_positions(registry.handle) >> 3;
    return body;
  }

  /** @param {AnyBody<T>} body */
  remove(body) {
    const own = ownBody(this._registry, body, "body");
    if (own.removed) return;
    if (own._born < this._registry.steps) this._pairs.leaving.set(own._id, own);
    own._leave();
    core.hittest_world_remove(this._registry.handle, own._id);
  }

  clear() {
    for (const body of this) this.remove(body);
  }

  /**
   * @param {number} id
   * @returns {AnyBody<T> | undefined}
   */
  body(id) {
    liveWorld(this._registry);
    if (typeof id !== "number") throw wrongType("id", "a number", id);
    return this._registry.bodies[id];
  }

  /** @returns {Iterator<AnyBody<T>>} */
  *[Symbol.iterator]() {
    liveWorld(this._registry);
    const { bodies } = this._registry;
    for (let id = 0, end = bodies.length; id < end; id++) {
      const body = bodies[id];
      if (body !== undefined) yield body;
    }
  }

  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} xy
   */
  setPositions(ids, xy) {
    setPositions(this._registry, ids, xy);
  }

  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} xy
   */
  getPositions(ids, xy) {
    getPositions(this._registry, ids, xy);
  }

  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} poses
   */
  setPoses(ids, poses) {
    setPoses(this._registry, ids, poses);
  }

  /** @returns {number} */
  step() {
    return this._pairs.step();
  }

  /**
   * @param {PairVisitor<T>} visit
   * @param {Between} [between]
   */
  eachPair(visit, between) {
    this._pairs.each(walkPairs, visit, between);
  }

  /**
   * @param {(a: AnyBody<T>, b: AnyBody<T>, time: number) => void} visit
   * @param {Between} [between]
   */
  eachBegin(visit, between) {
    this._pairs.each(walkBegins, visit, between);
  }

  /**
   * @param {PairVisitor<T>} visit
   * @param {Between} [between]
   */
  eachEnd(visit, between) {
    this._pairs.each(walkEnds, visit, between);
  }

  /**
   * @param {Uint32Array} [out]
   * @returns {Uint32Array}
   */
  pairIds(out) {
    return this._pairs.ids(out);
  }

  /**
   * @param {Float64Array} [out]
   * @returns {Float64Array}
   */
  contacts(out) {
    return contacts(this._registry, this._pairs.count, out);
  }

  /**
   * @param {{ between?: Between, passes?: number }} [options]
   * @returns {number}
   */
  separate(options) {
    return separate(this._registry, options);
  }

  /**
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Contact>} [options]
   * @returns {Contact | null}
   */
  contact(a, b, options) {
    const out = outOf(optional(options, REUSING));
    const world = liveWorld(this._registry);
    worldOf(ownBody(this._registry, a, "body a"), "body a");
    worldOf(ownBody(this._registry, b, "body b"), "body b");
    const result = push(C.SIZEOF_CONTACT);
    try {
      return core.hittest_world_contact(world, a.id, b.id, result) > 0 ? readContact(result, out) : null;
    } finally {
      pop(result);
    }
  }

  /**
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Hit>} [options]
   * @returns {Hit | null}
   */
  impact(a, b, options) {
    const out = outOf(optional(options, REUSING));
    const world = liveWorld(this._registry);
    const first = this._pairs.wasInStep(ownBody(this._registry, a, "body a"));
    const second = this._pairs.wasInStep(ownBody(this._registry, b, "body b"));
    if (!first || !second) return null;
    const result = push(C.SIZEOF_HIT);
    try {
      return succeeded(core.hittest_world_impact(world, a.id, b.id, result), "impact") > 0
        ? readHit(result, out)
        : null;
    } finally {
      pop(result);
    }
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  query(shape, pose, options) {
    return query(this._registry, shape, pose, options);
  }

  /**
   * @param {Vec} point
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  pick(point, options) {
    return pick(this._registry, point, options);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  raycast(from, to, options) {
    return raycast(this._registry, from, to, options);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T>} [options]
   * @returns {BodyHit<T>[]}
   */
  raycastAll(from, to, options) {
    return raycastAll(this._registry, from, to, options);
  }

  /**
   * @param {Float32Array | Float64Array} rays
   * @param {Float32Array | Float64Array} times
   * @param {Filter<T> & { ids?: Uint32Array, normals?: Float32Array | Float64Array }} [options]
   * @returns {number}
   */
  raycastMany(rays, times, options) {
    return raycastMany(this._registry, rays, times, options);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T>} [options]
   * @returns {boolean}
   */
  lineOfSight(from, to, options) {
    return lineOfSight(this._registry, from, to, options);
  }

  /**
   * @param {Vec} point
   * @param {Filter<T> & { within?: number }} [options]
   * @returns {{ body: AnyBody<T>, distance: number, point: Vec } | null}
   */
  nearest(point, options) {
    return nearest(this._registry, point, options);
  }

  /**
   * @param {Vec} from
   * @param {number} radius
   * @param {Filter<T> & { tolerance?: number, direction?: number, angle?: number }} [options]
   * @returns {number[]}
   */
  visibility(from, radius, options) {
    return visibility(this._registry, from, radius, options);
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Move} move
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  sweep(shape, pose, move, options) {
    return sweep(this._registry, shape, pose, move, options);
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Move} move
   * @param {Filter<T>} [options]
   * @returns {BodyHit<T>[]}
   */
  sweepAll(shape, pose, move, options) {
    return sweepAll(this._registry, shape, pose, move, options);
  }

  /**
   * @param {AnyBody<T>} body
   * @param {number} dx
   * @param {number} dy
   * @param {MoveOptions<T> & Reusing<Movement<T>>} [options]
   * @returns {Movement<T>}
   */
  moveAndCollide(body, dx, dy, options) {
    return moveBody(this._registry, ownBody(this._registry, body, "body"), dx, dy, options);
  }

  /**
   * @param {Uint32Array} ids
   * @param {Float32Array | Float64Array} moves
   * @param {MoveOptions<T> & { flags?: Uint8Array }} [options]
   */
  moveMany(ids, moves, options) {
    moveMany(this._registry, ids, moves, options);
  }

  /**
   * @param {AnyBody<T>} body
   * @param {Filter<T> & { shape?: Shape, pose?: Pose }} [options]
   */
  fits(body, options) {
    return fits(this._registry, ownBody(this._registry, body, "body"), options);
  }

  /**
   * @param {Reusing<Snapshot>} [options]
   * @returns {Snapshot}
   */
  snapshot(options) {
    return /** @type {Snapshot} */ (
      /** @type {unknown} */ (takeSnapshot(this._registry, this._pairs, options))
    );
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    restore(this._registry, this._pairs, snapshot);
  }

  /** @returns {number} */
  checksum() {
    return checksum(this._registry);
  }

  /** @returns {object} */
  toJSON() {
    return { size: this.size };
  }

  [INSPECT]() {
    return labelled("World", this.toJSON());
  }

  dispose() {
    const registry = this._registry;
    if (registry.handle === 0) return;
    for (const body of registry.bodies) body?._leave();
    forgotten.unregister(registry);
    free(registry.handle);
    registry.handle = 0;
    registry.bodies = [];
    registry.pages = [];
    this._pairs = new Pairs(registry);
  }

  [DISPOSE]() {
    this.dispose();
  }
}
