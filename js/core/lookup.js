// Asks a world which bodies a shape, a point or a ray meets.
import * as C from "../generated/layout.js";
import { pushPose, pushRay, pushVec, writePose, writeVec } from "./arguments.js";
import { Body, liveWorld } from "./body.js";
import { succeeded, wrongType } from "./errors.js";
import { FILTER_OPTIONS, ignoreEnds, pushFilter } from "./filter.js";
import { core, i32 } from "./module.js";
import { known, optional } from "./options.js";
import { outOf, readBodies, readBodyHit } from "./results.js";
import { handleOf } from "./shape.js";
import { POINTER, pop, push } from "./stack.js";
import { writeTurn } from "./turn.js";

/** @import { BodyHit, Filter, Move, Pose, Reusing, Shape, Vec } from "../index.js" */
/** @import { Registry } from "./body.js" */

const OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "out");
const FILTER_ONLY = /* @__PURE__ */ known(...FILTER_OPTIONS);
const ALL_LAYERS = -1;

/**
 * @param {Reusing<any[]>} options
 * @returns {Body<any>[]}
 */
function arrayOf({ out = [] }) {
  if (!Array.isArray(out)) throw wrongType("options.out", "an array", out);
  return out;
}

/**
 * @param {Registry} registry
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {(Filter<any> & Reusing<any[]>) | undefined} given
 * @returns {Body<any>[]}
 */
export function query(registry, shape, pose, given) {
  const ids = push(POINTER);
  try {
    // A body has no getters of the caller's, so its pose can be read last, if at all.
    const poseAt = pose instanceof Body ? 0 : pushPose(pose, "pose");
    const options = optional(given, OPTIONS);
    const out = arrayOf(options);
    const filter = pushFilter(registry, options, ALL_LAYERS, true);
    ignoreEnds(filter, registry, pose);
    const world = liveWorld(registry);
    const count =
      pose instanceof Body && pose._world === world && pose.shape === shape
        ? core.hittest_world_query_body(world, pose._id, filter, ids)
        : core.hittest_world_query(
            world,
            handleOf(shape, "shape"),
            poseAt || pushPose(pose, "pose"),
            filter,
            ids,
          );
    succeeded(count, "query");
    return readBodies(registry, i32[ids >> 2], count, out);
  } finally {
    pop(ids);
  }
}

/**
 * @param {Registry} registry
 * @param {Vec} point
 * @param {(Filter<any> & Reusing<any[]>) | undefined} given
 * @returns {Body<any>[]}
 */
export function pick(registry, point, given) {
  const ids = push(POINTER);
  try {
    const pointAt = pushVec(point, "point");
    const options = optional(given, OPTIONS);
    const out = arrayOf(options);
    const filter = pushFilter(registry, options, ALL_LAYERS, true);
    ignoreEnds(filter, registry, point);
    const count = succeeded(core.hittest_world_pick(liveWorld(registry), pointAt, filter, ids), "query");
    return readBodies(registry, i32[ids >> 2], count, out);
  } finally {
    pop(ids);
  }
}

/**
 * @param {Registry} registry
 * @param {Vec} from
 * @param {Vec} to
 * @param {(Filter<any> & Reusing<BodyHit<any>>) | undefined} given
 * @returns {BodyHit<any> | null}
 */
export function raycast(registry, from, to, given) {
  const hit = push(C.SIZEOF_HIT);
  try {
    const ray = pushRay(from, to);
    const options = optional(given, OPTIONS);
    const out = outOf(options);
    const filter = pushFilter(registry, options, ALL_LAYERS, false);
    ignoreEnds(filter, registry, from);
    const found = core.hittest_world_raycast(liveWorld(registry), ray, filter, hit);
    return found > 0 ? readBodyHit(registry, hit, out) : null;
  } finally {
    pop(hit);
  }
}

/**
 * @param {Registry} registry
 * @param {Vec} from
 * @param {Vec} to
 * @param {Filter<any> | undefined} given
 * @returns {BodyHit<any>[]}
 */
export function raycastAll(registry, from, to, given) {
  const list = push(POINTER);
  try {
    const ray = pushRay(from, to);
    const filter = pushFilter(registry, optional(given, FILTER_ONLY), ALL_LAYERS, false);
    ignoreEnds(filter, registry, from);
    const count = succeeded(core.hittest_world_raycast_all(liveWorld(registry), ray, filter, list), "query");
    return readHits(registry, i32[list >> 2], count);
  } finally {
    pop(list);
  }
}

/**
 * @param {Registry} registry
 * @param {number} first The address of an array of HtHit.
 * @param {number} count
 * @returns {BodyHit<any>[]}
 */
function readHits(registry, first, count) {
  const hits = [];
  for (let i = 0; i < count; i++) hits.push(readBodyHit(registry, first + i * C.SIZEOF_HIT));
  return hits;
}

/**
 * Fills in an HtSweepInput, but for its shape.
 * @param {number} input
 * @param {Pose} pose
 * @param {Move} move
 */
function writeSweep(input, pose, move) {
  writePose(input + C.SWEEP_INPUT_POSE, pose, "pose");
  writeVec(input + C.SWEEP_INPUT_MOVE, move, "move");
  writeTurn(input + C.SWEEP_INPUT_TURN, move, "move");
}

/**
 * @param {Registry} registry
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Move} move
 * @param {(Filter<any> & Reusing<BodyHit<any>>) | undefined} given
 * @returns {BodyHit<any> | null}
 */
export function sweep(registry, shape, pose, move, given) {
  const input = push(C.SIZEOF_SWEEP_INPUT + C.SIZEOF_HIT);
  const hit = input + C.SIZEOF_SWEEP_INPUT;
  try {
    writeSweep(input, pose, move);
    const options = optional(given, OPTIONS);
    const out = outOf(options);
    const filter = pushFilter(registry, options, ALL_LAYERS, false);
    ignoreEnds(filter, registry, pose);
    i32[(input + C.SWEEP_INPUT_SHAPE) >> 2] = handleOf(shape, "shape");
    const found = succeeded(core.hittest_world_sweep(liveWorld(registry), input, filter, hit), "query");
    return found > 0 ? readBodyHit(registry, hit, out) : null;
  } finally {
    pop(input);
  }
}

/**
 * @param {Registry} registry
 * @param {Shape} shape
 * @param {Pose} pose
 * @param {Move} move
 * @param {Filter<any> | undefined} given
 * @returns {BodyHit<any>[]}
 */
export function sweepAll(registry, shape, pose, move, given) {
  const input = push(C.SIZEOF_SWEEP_INPUT + POINTER);
  const list = input + C.SIZEOF_SWEEP_INPUT;
  try {
    writeSweep(input, pose, move);
    const filter = pushFilter(registry, optional(given, FILTER_ONLY), ALL_LAYERS, false);
    ignoreEnds(filter, registry, pose);
    i32[(input + C.SWEEP_INPUT_SHAPE) >> 2] = handleOf(shape, "shape");
    const count = succeeded(core.hittest_world_sweep_all(liveWorld(registry), input, filter, list), "query");
    return readHits(registry, i32[list >> 2], count);
  } finally {
    pop(input);
  }
}
