// Which bodies a lookup or a move sees.
import * as C from "../generated/layout.js";
import { Body, ownBody } from "./body.js";
import { bits, boolean } from "./checks.js";
import { refusal } from "./errors.js";
import { core, i32, u8 } from "./module.js";
import { push } from "./stack.js";

/** @import { Filter } from "../index.js" */
/** @import { Registry } from "./body.js" */

export const FILTER_OPTIONS = ["collidesWith", "ignore", "sensors"];

/** A longer list of bodies to ignore goes in a buffer rather than on the stack. */
const FEW_IGNORED = 256;

/** Every such list has room for the bodies at the two ends of a line of sight. */
const ENDS = 2;

/**
 * @param {number} filter
 * @param {Registry} registry
 * @param {NonNullable<Filter<any>["ignore"]>} ignore
 */
function writeIgnored(filter, registry, ignore) {
  const many = Array.isArray(ignore);
  const length = many ? ignore.length : 1;
  const bytes = 4 * (length + ENDS);
  const ids = length <= FEW_IGNORED ? push(bytes) : core.buffer(C.HT_IGNORE_BUFFER, bytes);
  if (ids === 0) throw refusal(C.HT_OUT_OF_MEMORY, "ignore");
  let count = 0;
  for (let i = 0; i < length; i++) {
    const body = many
      ? ownBody(registry, ignore[i], "each body in ignore")
      : ownBody(registry, /** @type {Body<any>} */ (ignore), "ignore");
    // The id of a removed body may be another's by now.
    if (body._world !== 0) i32[(ids >> 2) + count++] = body._id;
  }
  i32[(filter + C.FILTER_IGNORE) >> 2] = ids;
  i32[(filter + C.FILTER_IGNORE_COUNT) >> 2] = count;
}

/**
 * Hides a lookup's origin or pose, and the far end of a line of sight, where these are bodies of this world.
 * @param {number} filter The address of an HtFilter.
 * @param {Registry} registry
 * @param {unknown} first
 * @param {unknown} [second]
 */
export function ignoreEnds(filter, registry, first, second) {
  if (first instanceof Body) ignoreToo(filter, registry, first);
  if (second instanceof Body) ignoreToo(filter, registry, second);
}

/**
 * @param {number} filter
 * @param {Registry} registry
 * @param {Body<any>} body
 */
function ignoreToo(filter, registry, body) {
  if (registry.bodies[body._id] !== body || body._world === 0) return;
  const count = i32[(filter + C.FILTER_IGNORE_COUNT) >> 2]++;
  if (count === 0) i32[(filter + C.FILTER_IGNORE) >> 2] = push(4 * ENDS);
  i32[(i32[(filter + C.FILTER_IGNORE) >> 2] >> 2) + count] = body._id;
}

/**
 * Call it after reading the call's other arguments, whose getters could remove a body or reuse the buffer.
 * @param {Registry} registry
 * @param {Filter<any>} options
 * @param {number} layers The layers that it sees unless the options say.
 * @param {boolean} sensors Likewise.
 * @returns {number} The address of an HtFilter.
 */
export function pushFilter(registry, options, layers, sensors) {
  const { collidesWith, sensors: seesSensors, ignore } = options;
  const filter = push(C.SIZEOF_FILTER);
  i32[(filter + C.FILTER_LAYERS) >> 2] =
    collidesWith === undefined ? layers : bits(collidesWith, "collidesWith");
  u8[filter + C.FILTER_SENSORS] = boolean(seesSensors, "sensors", sensors) ? 1 : 0;
  if (ignore === undefined) i32[(filter + C.FILTER_IGNORE_COUNT) >> 2] = 0;
  else writeIgnored(filter, registry, ignore);
  return filter;
}
