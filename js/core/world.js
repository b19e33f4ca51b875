// Many bodies, and the calls that a game makes on them each frame.
import { frame, ORIGIN, posed, writeVec } from "./arguments.js";
import { Body, liveWorld, ownBody, worldOf } from "./body.js";
import { integer, number, object, optional, typedArrayName } from "./checks.js";
import { OUT_OF_MEMORY, refusal, succeeded, wrongType } from "./errors.js";
import { findAllHits, findBodies, findFirstHit, POINT, passPose, passRay } from "./lookup.js";
import { core, f32, f64, load, resultsAt, u32 } from "./module.js";
import { moveBody } from "./movement.js";
import { Pairs, walkBegins, walkEnds, walkPairs } from "./pairs.js";
import { touchingOf } from "./queries.js";
import { outOf, readContact, readHit } from "./results.js";
import { DISPOSE, usable } from "./shape.js";

/** @import { Between, Body as AnyBody, BodyHit, BodyState, Contact, Filter, Hit, Movement, MoveOptions, PairVisitor, Pose, Reusing, Shape, Touching, Vec } from "../index.js" */
/** @import { Registry } from "./body.js" */

/** @type {FinalizationRegistry<number>} */
const forgotten = /* @__PURE__ */ new FinalizationRegistry((handle) => core.world_free(handle));

/** @template [T=unknown] */
export class World {
  /** @param {Touching} [options] */
  constructor(options) {
    const touching = touchingOf(options);
    const handle = load().world(touching);
    if (handle === 0) throw refusal(OUT_OF_MEMORY, "World");
    /** @type {Registry} */
    this._registry = { handle, steps: 0, bodies: [] };
    this._pairs = new Pairs(this._registry);
    this._size = 0;
    forgotten.register(this._registry, handle, this._registry);
  }

  get size() {
    return this._size;
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Partial<BodyState<T>>} [options]
   * @returns {AnyBody<T>}
   */
  add(shape, pose = ORIGIN, options) {
    const body = /** @type {Body<T>} */ (new Body(this._registry, optional(options)));
    const address = passPose(pose);
    const own = usable(shape, "shape");
    body._join(posed(core.body_add(liveWorld(this._registry), own._handle, address), "add"), own);
    this._size++;
    return body;
  }

  /** @param {AnyBody<T>} body */
  remove(body) {
    const own = ownBody(this._registry, body, "body");
    if (own.removed) return;
    if (own._born < this._registry.steps) this._pairs.leaving.set(own._id, own);
    own._leave();
    core.body_remove(this._registry.handle, own._id);
    this._size--;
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
    if (typedArrayName(ids) !== "Uint32Array") throw wrongType("ids", "a Uint32Array", ids);
    const doubles = typedArrayName(xy) === "Float64Array";
    if (!doubles && typedArrayName(xy) !== "Float32Array")
      throw wrongType("xy", "a Float32Array or Float64Array", xy);
    const count = integer(ids.length, "ids.length", 0, 2 ** 26);
    if (xy.length !== 2 * count)
      throw new RangeError(`xy must have a length of ${2 * count}, two for each id, but has ${xy.length}`);
    const world = liveWorld(this._registry);
    if (count === 0) return;
    const address = core.world_buffer(world, xy.byteLength + ids.byteLength);
    if (address === 0) throw refusal(OUT_OF_MEMORY, "setPositions");
    if (doubles) f64.set(xy, address >> 3);
    else f32.set(xy, address >> 2);
    u32.set(ids, (address + xy.byteLength) >> 2);
    const bad = core.bodies_move(world, address + xy.byteLength, address, count, doubles ? 1 : 0);
    if (bad === count) return;
    number(xy[2 * bad], `xy[${2 * bad}]`);
    number(xy[2 * bad + 1], `xy[${2 * bad + 1}]`);
    throw new RangeError(`ids[${bad}] is ${ids[bad]}, which is no body of this world`);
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
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Contact>} [options]
   * @returns {Contact | null}
   */
  contact(a, b, options) {
    const out = outOf(optional(options));
    const world = liveWorld(this._registry);
    worldOf(ownBody(this._registry, a, "body a"), "body a");
    worldOf(ownBody(this._registry, b, "body b"), "body b");
    return core.world_contact(world, a.id, b.id) > 0 ? readContact(out) : null;
  }

  /**
   * @param {AnyBody<T>} a
   * @param {AnyBody<T>} b
   * @param {Reusing<Hit>} [options]
   * @returns {Hit | null}
   */
  impact(a, b, options) {
    const out = outOf(optional(options));
    const world = liveWorld(this._registry);
    const first = this._pairs.wasInStep(ownBody(this._registry, a, "body a"));
    const second = this._pairs.wasInStep(ownBody(this._registry, b, "body b"));
    return first && second && succeeded(core.world_impact(world, a.id, b.id), "impact") > 0
      ? readHit(resultsAt, out)
      : null;
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  query(shape, pose, options) {
    return findBodies(this._registry, shape, passPose(pose), options);
  }

  /**
   * @param {Vec} point
   * @param {Filter<T> & Reusing<AnyBody<T>[]>} [options]
   * @returns {AnyBody<T>[]}
   */
  pick(point, options) {
    const at = frame();
    writeVec(at, point, "point");
    return findBodies(this._registry, POINT, at << 3, options);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  raycast(from, to, options) {
    return findFirstHit(this._registry, POINT, passRay(from, to), options);
  }

  /**
   * @param {Vec} from
   * @param {Vec} to
   * @param {Filter<T>} [options]
   * @returns {BodyHit<T>[]}
   */
  raycastAll(from, to, options) {
    return findAllHits(this._registry, passRay(from, to), options);
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @param {Vec} move
   * @param {Filter<T> & Reusing<BodyHit<T>>} [options]
   * @returns {BodyHit<T> | null}
   */
  sweep(shape, pose, move, options) {
    return findFirstHit(
      this._registry,
      shape,
      passPose(pose, object(move, "move", "an object with x and y")),
      options,
    );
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

  dispose() {
    const registry = this._registry;
    if (registry.handle === 0) return;
    for (const body of registry.bodies) body?._leave();
    forgotten.unregister(registry);
    core.world_free(registry.handle);
    registry.handle = 0;
    registry.bodies = [];
    this._pairs = new Pairs(registry);
    this._size = 0;
  }

  [DISPOSE]() {
    this.dispose();
  }
}
