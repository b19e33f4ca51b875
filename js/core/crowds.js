// Calls on all of a world's overlaps at once: their contacts, and pushing them apart.
import * as C from "../generated/layout.js";
import { liveWorld } from "./body.js";
import { bulkBuffer } from "./bulk.js";
import { integer, typedArrayName } from "./checks.js";
import { succeeded, wrongType } from "./errors.js";
import { core, f64 } from "./module.js";
import { known, optional } from "./options.js";
import { layersOf } from "./pairs.js";

/** @import { Between } from "../index.js" */
/** @import { Registry } from "./body.js" */

const SEPARATE_OPTIONS = /* @__PURE__ */ known("between", "passes");

/** Contacts come out in batches of this many, so that no pile of pairs needs a buffer of its size. */
const BATCH = 1024;

/**
 * @param {Registry} registry
 * @param {number} count Of the last step's pairs.
 * @param {Float64Array} [out]
 * @returns {Float64Array}
 */
export function contacts(registry, count, out) {
  if (out !== undefined && typedArrayName(out) !== "Float64Array")
    throw wrongType("out", "a Float64Array", out);
  const world = liveWorld(registry);
  const numbers = out !== undefined && out.length >= 3 * count ? out : new Float64Array(3 * count);
  const address = bulkBuffer(BATCH * C.SIZEOF_PENETRATION, "contacts");
  for (let first = 0; first < count; first += BATCH) {
    const length = 3 * core.hittest_world_contacts(world, first, BATCH, address);
    const source = f64;
    for (let i = 0; i < length; i++) numbers[3 * first + i] = source[(address >> 3) + i];
  }
  return numbers;
}

/**
 * @param {Registry} registry
 * @param {{ between?: Between, passes?: number }} [options]
 * @returns {number}
 */
export function separate(registry, options) {
  const { between, passes = 1 } = optional(options, SEPARATE_OPTIONS);
  const first = layersOf(between, 0);
  const second = layersOf(between, 1);
  const rounds = integer(passes, "passes", 1, C.HT_MAX_PASSES);
  return succeeded(core.hittest_world_separate(liveWorld(registry), first, second, rounds), "separate");
}
