// Calls that take typed arrays of many bodies.
import { HT_BULK_BUFFER, HT_OUT_OF_MEMORY } from "../generated/layout.js";
import { liveWorld } from "./body.js";
import { finite, integer, number, typedArrayName } from "./checks.js";
import { refusal, wrongType } from "./errors.js";
import { core, f32, f64, u32 } from "./module.js";

/** @import { Registry } from "./body.js" */

/** @typedef {Float32Array | Float64Array} Floats */

const MOST_ENTRIES = 2 ** 26;

/**
 * @param {Uint32Array} ids
 * @returns {number} How many there are.
 */
export function countOf(ids) {
  if (typedArrayName(ids) !== "Uint32Array") throw wrongType("ids", "a Uint32Array", ids);
  return integer(ids.length, "ids.length", 0, MOST_ENTRIES);
}

/**
 * @param {Floats} floats
 * @param {string} name
 * @returns {boolean} Whether it is a Float64Array.
 */
export function holdsDoubles(floats, name) {
  const kind = typedArrayName(floats);
  if (kind !== "Float64Array" && kind !== "Float32Array")
    throw wrongType(name, "a Float32Array or Float64Array", floats);
  return kind === "Float64Array";
}

/**
 * @param {Floats} floats
 * @param {string} name
 * @param {number} count Of ids.
 * @param {number} each Numbers for each.
 */
export function checkLength(floats, name, count, each) {
  if (floats.length === each * count) return;
  const words = ["one", "two", "three"][each - 1];
  throw new RangeError(
    `${name} must have a length of ${each * count}, ${words} for each id, but has ${floats.length}`,
  );
}

/**
 * Room that is good until the next call that takes bulk input or pixels.
 * @param {number} bytes
 * @param {string} call
 * @returns {number} Its address.
 */
export function bulkBuffer(bytes, call) {
  const address = bytes < 2 ** 31 ? core.buffer(HT_BULK_BUFFER, bytes) : 0;
  if (address === 0) throw refusal(HT_OUT_OF_MEMORY, call);
  return address;
}

/**
 * @param {Floats} floats
 * @param {Uint32Array} ids
 * @param {string} call
 * @returns {number} The address of a copy of the floats, which a copy of the ids follows.
 */
export function copyIn(floats, ids, call) {
  const address = bulkBuffer(floats.byteLength + ids.byteLength, call);
  if (floats.BYTES_PER_ELEMENT === 8) f64.set(floats, address >> 3);
  else f32.set(floats, address >> 2);
  u32.set(ids, (address + floats.byteLength) >> 2);
  return address;
}

/**
 * @param {Uint32Array} ids
 * @param {number} index
 * @returns {RangeError}
 */
export function noSuchBody(ids, index) {
  return new RangeError(`ids[${index}] is ${ids[index]}, which is no body of this world`);
}

/**
 * @param {Registry} registry
 * @param {Uint32Array} ids
 * @param {Floats} xy
 */
export function setPositions(registry, ids, xy) {
  const count = countOf(ids);
  const doubles = holdsDoubles(xy, "xy") ? 1 : 0;
  checkLength(xy, "xy", count, 2);
  const world = liveWorld(registry);
  if (count === 0) return;
  const address = copyIn(xy, ids, "setPositions");
  const bad = core.hittest_world_set_positions(world, address + xy.byteLength, address, doubles, count);
  if (bad === count) return;
  number(xy[2 * bad], `xy[${2 * bad}]`);
  number(xy[2 * bad + 1], `xy[${2 * bad + 1}]`);
  throw noSuchBody(ids, bad);
}

/**
 * @param {Registry} registry
 * @param {Uint32Array} ids
 * @param {Floats} poses
 */
export function setPoses(registry, ids, poses) {
  const count = countOf(ids);
  const doubles = holdsDoubles(poses, "poses") ? 1 : 0;
  checkLength(poses, "poses", count, 3);
  const world = liveWorld(registry);
  if (count === 0) return;
  const address = copyIn(poses, ids, "setPoses");
  const bad = core.hittest_world_set_poses(world, address + poses.byteLength, address, doubles, count);
  if (bad === count) return;
  number(poses[3 * bad], `poses[${3 * bad}]`);
  number(poses[3 * bad + 1], `poses[${3 * bad + 1}]`);
  finite(poses[3 * bad + 2], `poses[${3 * bad + 2}]`);
  throw noSuchBody(ids, bad);
}

/**
 * The view of module memory that each array was last filled from. Making one each frame would be an allocation.
 * @type {WeakMap<Floats, Floats>}
 */
const views = /* @__PURE__ */ new WeakMap();

/**
 * Fills an array from module memory.
 * @param {number} address
 * @param {Floats} floats
 */
export function copyOut(address, floats) {
  let view = views.get(floats);
  // Growing the memory empties every view.
  if (view === undefined || view.length !== floats.length || view.byteOffset !== address) {
    const View = floats.BYTES_PER_ELEMENT === 8 ? Float64Array : Float32Array;
    view = new View(f64.buffer, address, floats.length);
    views.set(floats, view);
  }
  floats.set(view);
}

/**
 * @param {Registry} registry
 * @param {Uint32Array} ids
 * @param {Floats} xy
 */
export function getPositions(registry, ids, xy) {
  const count = countOf(ids);
  const doubles = holdsDoubles(xy, "xy") ? 1 : 0;
  checkLength(xy, "xy", count, 2);
  const world = liveWorld(registry);
  if (count === 0) return;
  const address = bulkBuffer(xy.byteLength + ids.byteLength, "getPositions");
  u32.set(ids, (address + xy.byteLength) >> 2);
  const bad = core.hittest_world_get_positions(world, address + xy.byteLength, address, doubles, count);
  if (bad !== count) throw noSuchBody(ids, bad);
  copyOut(address, xy);
}
