// Asks a world what can be seen from a point: many rays, a line of sight, the nearest body, and the light of a lamp.
import * as C from "../generated/layout.js";
import { pushRay, writeVec } from "./arguments.js";
import { liveWorld } from "./body.js";
import { bulkBuffer, copyOut, holdsDoubles } from "./bulk.js";
import { finite, number, opening, positive, size, typedArrayName } from "./checks.js";
import { succeeded, wrongType } from "./errors.js";
import { FILTER_OPTIONS, ignoreEnds, pushFilter } from "./filter.js";
import { core, f32, f64, i32, u8 } from "./module.js";
import { known, optional } from "./options.js";
import { readVec } from "./results.js";
import { POINTER, pop, push } from "./stack.js";

/** @import { Filter, Vec } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */
/** @import { Floats } from "./bulk.js" */

const SIGHT_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS);
const MANY_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "ids", "normals");
const NEAREST_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "within");
const LIGHT_OPTIONS = /* @__PURE__ */ known(...FILTER_OPTIONS, "tolerance", "direction", "angle");
const ALL_LAYERS = -1;

/**
 * @param {Registry} registry
 * @param {Vec} from
 * @param {Vec} to
 * @param {Filter<any> | undefined} given
 * @returns {boolean}
 */
export function lineOfSight(registry, from, to, given) {
  const start = push(0);
  try {
    const ray = pushRay(from, to);
    const filter = pushFilter(registry, optional(given, SIGHT_OPTIONS), ALL_LAYERS, false);
    ignoreEnds(filter, registry, from, to);
    return core.hittest_world_line_of_sight(liveWorld(registry), ray, filter) > 0;
  } finally {
    pop(start);
  }
}

/**
 * @param {Floats | Uint32Array | undefined} array
 * @param {string} name
 * @param {number} length
 * @returns {number} The bytes that it needs in module memory, rounded up to keep doubles aligned.
 */
function roomFor(array, name, length) {
  if (array === undefined) return 0;
  if (array.length !== length)
    throw new RangeError(`${name} must have a length of ${length} for these rays, but has ${array.length}`);
  return 8 * Math.ceil(array.byteLength / 8);
}

/**
 * @param {Registry} registry
 * @param {Floats} rays
 * @param {Floats} times
 * @param {(Filter<any> & { ids?: Uint32Array, normals?: Floats }) | undefined} given
 * @returns {number}
 */
export function raycastMany(registry, rays, times, given) {
  const batch = push(C.SIZEOF_RAY_BATCH);
  try {
    const options = optional(given, MANY_OPTIONS);
    const { ids, normals } = options;
    const doubles = holdsDoubles(rays, "rays");
    u8[batch + C.RAY_BATCH_DOUBLE_RAYS] = doubles ? 1 : 0;
    u8[batch + C.RAY_BATCH_DOUBLE_TIMES] = holdsDoubles(times, "times") ? 1 : 0;
    u8[batch + C.RAY_BATCH_DOUBLE_NORMALS] =
      normals !== undefined && holdsDoubles(normals, "normals") ? 1 : 0;
    if (ids !== undefined && typedArrayName(ids) !== "Uint32Array")
      throw wrongType("ids", "a Uint32Array", ids);
    const filter = pushFilter(registry, options, ALL_LAYERS, false);
    if (rays.length % 4 !== 0)
      throw new RangeError(`rays must hold four numbers for each ray, but has a length of ${rays.length}`);
    const count = rays.length / 4;
    const toTimes = rays.byteLength;
    const toNormals = toTimes + roomFor(times, "times", count);
    const toIds = toNormals + roomFor(normals, "normals", 2 * count);
    const bytes = toIds + roomFor(ids, "ids", count);
    const world = liveWorld(registry);
    if (count === 0) return 0;
    const address = bulkBuffer(bytes, "raycastMany");
    if (doubles) f64.set(rays, address >> 3);
    else f32.set(rays, address >> 2);
    i32[(batch + C.RAY_BATCH_RAYS) >> 2] = address;
    i32[(batch + C.RAY_BATCH_TIMES) >> 2] = address + toTimes;
    i32[(batch + C.RAY_BATCH_NORMALS) >> 2] = normals === undefined ? 0 : address + toNormals;
    i32[(batch + C.RAY_BATCH_IDS) >> 2] = ids === undefined ? 0 : address + toIds;
    i32[(batch + C.RAY_BATCH_COUNT) >> 2] = count;
    const hits = core.hittest_world_raycast_many(world, batch, filter);
    if (hits < 0) {
      const bad = rays.findIndex((value) => !(Math.abs(value) <= C.HT_MAX_COORDINATE));
      number(rays[bad], `rays[${bad}]`);
    }
    copyOut(address + toTimes, times);
    if (normals !== undefined) copyOut(address + toNormals, normals);
    if (ids !== undefined) for (let i = 0, at = (address + toIds) >> 2; i < count; i++) ids[i] = i32[at + i];
    return hits;
  } finally {
    pop(batch);
  }
}

/**
 * @param {Registry} registry
 * @param {Vec} point
 * @param {(Filter<any> & { within?: number }) | undefined} given
 * @returns {{ body: Body<any>, distance: number, point: Vec } | null}
 */
export function nearest(registry, point, given) {
  const range = push(C.SIZEOF_RANGE + C.SIZEOF_NEAREST);
  const found = range + C.SIZEOF_RANGE;
  try {
    writeVec(range + C.RANGE_CENTRE, point, "point");
    const options = optional(given, NEAREST_OPTIONS);
    const { within = Number.POSITIVE_INFINITY } = options;
    f64[(range + C.RANGE_RADIUS) >> 3] = number(within, "within", 0, Number.POSITIVE_INFINITY);
    const filter = pushFilter(registry, options, ALL_LAYERS, true);
    ignoreEnds(filter, registry, point);
    if (core.hittest_world_nearest(liveWorld(registry), range, filter, found) === 0) return null;
    return {
      body: /** @type {Body<any>} */ (registry.bodies[i32[(found + C.NEAREST_BODY) >> 2]]),
      distance: f64[(found + C.NEAREST_DISTANCE) >> 3],
      point: readVec(found + C.NEAREST_POINT),
    };
  } finally {
    pop(range);
  }
}

/**
 * @param {Registry} registry
 * @param {Vec} from
 * @param {number} radius
 * @param {(Filter<any> & { tolerance?: number, direction?: number, angle?: number }) | undefined} given
 * @returns {number[]}
 */
export function visibility(registry, from, radius, given) {
  const range = push(C.SIZEOF_RANGE + POINTER);
  const list = range + C.SIZEOF_RANGE;
  try {
    writeVec(range + C.RANGE_CENTRE, from, "from");
    f64[(range + C.RANGE_RADIUS) >> 3] = size(radius, "radius");
    const options = optional(given, LIGHT_OPTIONS);
    const { tolerance = 0.25, direction = 0, angle } = options;
    f64[(range + C.RANGE_TOLERANCE) >> 3] = positive(tolerance, "tolerance");
    f64[(range + C.RANGE_DIRECTION) >> 3] = finite(direction, "direction");
    f64[(range + C.RANGE_ANGLE) >> 3] = angle === undefined ? 0 : opening(angle, "angle");
    u8[range + C.RANGE_CONE] = angle === undefined ? 0 : 1;
    const filter = pushFilter(registry, options, ALL_LAYERS, false);
    ignoreEnds(filter, registry, from);
    const count = core.hittest_world_visibility(liveWorld(registry), range, filter, list);
    if (count === C.HT_TOO_DETAILED) {
      throw new RangeError(
        `visibility: the outline passes the limit of ${C.HT_MAX_LIGHT_POINTS} corners, or of ${C.HT_MAX_LIGHT_WORK} steps. Use a smaller radius or a larger tolerance`,
      );
    }
    const outline = [];
    const end = 2 * succeeded(count, "visibility");
    for (let i = 0, first = i32[list >> 2] >> 3; i < end; i++) outline.push(f64[first + i]);
    return outline;
  } finally {
    pop(range);
  }
}
