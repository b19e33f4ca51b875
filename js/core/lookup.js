// Asks a world which bodies a shape, a point or a ray meets.
import { frame, POSE_SIZE, posed, writePose, writeVec } from "./arguments.js";
import { liveWorld, ownBody } from "./body.js";
import { bits, boolean, optional } from "./checks.js";
import { wrongType } from "./errors.js";
import { core, f64, i32, resultsAt } from "./module.js";
import { outOf, readHit, shorten } from "./results.js";
import { handleOf } from "./shape.js";

/** @import { BodyHit, Filter, Pose, Reusing, Shape, Vec } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

/**
 * @param {Filter<any>} filter
 * @param {number} absent
 * @returns {number}
 */
export function layersOf({ collidesWith }, absent) {
  return (collidesWith === undefined ? absent : bits(collidesWith, "collidesWith")) | 0;
}

/**
 * @param {Registry} registry
 * @param {Filter<any>} filter
 * @returns {Filter<any>["ignore"]} Its bodies to ignore, checked.
 */
export function ignoredBy(registry, { ignore }) {
  if (Array.isArray(ignore))
    for (let i = 0; i < ignore.length; i++) ownBody(registry, ignore[i], "each body in ignore");
  else if (ignore !== undefined) ownBody(registry, /** @type {Body<any>} */ (ignore), "ignore");
  return ignore;
}

/**
 * Hides bodies from the core's next query, or shows them again.
 * @param {Filter<any>["ignore"]} ignore
 * @param {number} hidden
 */
export function hide(ignore, hidden) {
  if (Array.isArray(ignore)) {
    for (let i = 0; i < ignore.length; i++) hide(ignore[i], hidden);
  } else if (ignore !== undefined) {
    const body = /** @type {Body<any>} */ (ignore);
    if (body._world !== 0) core.body_ignore(body._world, body._id, hidden);
  }
}

/**
 * Reads the list of bodies that the last call left.
 * @param {Registry} registry
 * @param {number} count
 * @param {Body<any>[]} out
 * @returns {Body<any>[]}
 */
export function readBodies(registry, count, out) {
  const at = f64[resultsAt] >> 2;
  for (let i = 0; i < count; i++) out[i] = /** @type {Body<any>} */ (registry.bodies[i32[at + 4 * i + 2]]);
  shorten(out, count);
  return out;
}

/**
 * @param {Registry} registry
 * @param {number} at
 * @param {BodyHit<any>} [out]
 * @returns {BodyHit<any>}
 */
export function readBodyHit(registry, at, out) {
  const body = /** @type {Body<any>} */ (registry.bodies[f64[at + 8] | 0]);
  const hit = out ?? {
    time: 0.5,
    point: { x: 0.5, y: 0.5 },
    normal: { x: 0.5, y: 0.5 },
    cell: null,
    part: null,
    body,
  };
  readHit(at, hit);
  hit.body = body;
  return hit;
}

/**
 * @param {Pose} pose
 * @param {Vec} [move]
 * @returns {number} Their address.
 */
export function passPose(pose, move) {
  const at = frame();
  writePose(at, pose, "pose");
  if (move !== undefined) writeVec(at + POSE_SIZE, move, "move");
  return at << 3;
}

/**
 * @param {Vec} from
 * @param {Vec} to
 * @returns {number} Their address.
 */
export function passRay(from, to) {
  const at = frame();
  writeVec(at, from, "from");
  writeVec(at + POSE_SIZE, to, "to");
  return at << 3;
}

/** In place of a shape: a point. */
export const POINT = Symbol("point");

/**
 * Runs one of the core's queries under a filter.
 * @param {(...args: number[]) => number} query
 * @param {Registry} registry
 * @param {Shape | typeof POINT} shape
 * @param {number} address
 * @param {Filter<any>} filter
 * @param {boolean} sensors Whether it sees them unless the filter says.
 * @returns {number} How many bodies it found.
 */
function ask(query, registry, shape, address, filter, sensors) {
  const layers = layersOf(filter, -1);
  const seesSensors = boolean(filter.sensors, "sensors", sensors) ? 1 : 0;
  const ignore = ignoredBy(registry, filter);
  const handle = shape === POINT ? 0 : handleOf(shape, "shape");
  const world = liveWorld(registry);
  hide(ignore, 1);
  const status = query(world, handle, address, layers, seesSensors);
  hide(ignore, 0);
  return posed(status, "query");
}

/**
 * @param {Registry} registry
 * @param {Shape | typeof POINT} shape
 * @param {number} address
 * @param {(Filter<any> & Reusing<any[]>) | undefined} options
 * @returns {Body<any>[]}
 */
export function findBodies(registry, shape, address, options) {
  const filter = optional(options);
  const { out = [] } = filter;
  if (!Array.isArray(out)) throw wrongType("options.out", "an array", out);
  return readBodies(registry, ask(core.world_query, registry, shape, address, filter, true), out);
}

/**
 * @param {Registry} registry
 * @param {Shape | typeof POINT} shape
 * @param {number} address
 * @param {(Filter<any> & Reusing<BodyHit<any>>) | undefined} options
 * @returns {BodyHit<any> | null}
 */
export function findFirstHit(registry, shape, address, options) {
  const filter = optional(options);
  const out = outOf(filter);
  return ask(core.world_sweep, registry, shape, address, filter, false) > 0
    ? readBodyHit(registry, resultsAt, out)
    : null;
}

/**
 * @param {Registry} registry
 * @param {number} address
 * @param {Filter<any> | undefined} options
 * @returns {BodyHit<any>[]}
 */
export function findAllHits(registry, address, options) {
  const { collidesWith = -1, sensors = false, ignore } = optional(options);
  const count = ask(core.world_sweep_all, registry, POINT, address, { collidesWith, sensors, ignore }, false);
  return readBodies(registry, count, []).map((body) => {
    core.world_raycast_body(registry.handle, address, collidesWith | 0, +sensors, body._id);
    return readBodyHit(registry, resultsAt);
  });
}
