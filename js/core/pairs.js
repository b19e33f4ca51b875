// Steps a world and visits its pairs and events. The core's lists stand still until the next step, which no visitor
// may take, so they are read in place.
import * as C from "../generated/layout.js";
import { liveWorld } from "./body.js";
import { bits, typedArrayName } from "./checks.js";
import { succeeded, wrongType } from "./errors.js";
import { core, f64, i32, windowAt } from "./module.js";
import { POINTER, pop, push } from "./stack.js";

/** @import { Between } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

/** @typedef {(a: Body<any>, b: Body<any>, time: number) => void} Visitor */
/** @typedef {(pairs: Pairs, visit: Visitor, first: number, second: number) => void} Walk */

// Sizes and offsets in words, as this module's own constants, which the loops compile to plain numbers.
const PAIR = C.SIZEOF_PAIR >> 2;
const A = C.PAIR_A >> 2;
const B = C.PAIR_B >> 2;
const LAYER_A = C.PAIR_LAYER_A >> 2;
const LAYER_B = C.PAIR_LAYER_B >> 2;
const EVENT = C.SIZEOF_EVENT >> 2;
const NOW = C.EVENT_PAIR >> 2;
const FORMER_A = C.EVENT_FORMER_LAYER_A >> 2;
const FORMER_B = C.EVENT_FORMER_LAYER_B >> 2;
const TIME = C.EVENT_TIME >> 2;

const ALL_LAYERS = -1;
const NO_MATCH = 0;
const IN_ORDER = 1;
const SWAPPED = 2;

/** Ids are copied out for this many pairs at a time, through one lasting view: a view of any length would be garbage. */
const CHUNK = 512;
let chunk = /* @__PURE__ */ new Uint32Array(0);

export class Pairs {
  /** @param {Registry} registry */
  constructor(registry) {
    this.registry = registry;
    this.count = 0;
    /** The index in `i32` of the last step's pairs. */
    this.pairs = 0;
    /** Likewise of its events, once they have been asked for. */
    this.events = 0;
    /** -1 until then. */
    this.eventCount = -1;
    this.visitors = 0;
    /**
     * Bodies removed since the last step, and in the step before, by id. Their pairs have yet to end, and their ids
     * may have new owners.
     * @type {Map<number, Body<any>>}
     */
    this.leaving = new Map();
    /** @type {Map<number, Body<any>>} */
    this.gone = new Map();
  }

  /** @returns {number} */
  step() {
    if (this.visitors > 0) throw new TypeError("step must not be called from a visitor of the same world");
    succeeded(core.hittest_world_step(liveWorld(this.registry)), "step");
    this.refresh();
    this.registry.steps++;
    const { gone } = this;
    if (gone.size > 0) gone.clear();
    this.gone = this.leaving;
    this.leaving = gone;
    return this.count;
  }

  /** Finds the core's lists again, after a call that may have changed or moved them. */
  refresh() {
    this.count = core.hittest_world_pair_count(this.registry.handle);
    this.pairs = core.hittest_world_pairs(this.registry.handle) >> 2;
    this.eventCount = -1;
  }

  /** @param {string} call */
  findEvents(call) {
    if (this.eventCount >= 0) return;
    const list = push(POINTER);
    const status = core.hittest_world_events(this.registry.handle, list);
    pop(list);
    this.eventCount = succeeded(status, call);
    this.events = i32[list >> 2] >> 2;
  }

  /**
   * @param {Body<any>} body
   * @returns {boolean} Whether its id stood for it in the last step.
   */
  wasInStep(body) {
    return body.removed ? this.leaving.get(body._id) === body : body._born < this.registry.steps;
  }

  /**
   * @param {Uint32Array} [out]
   * @returns {Uint32Array}
   */
  ids(out) {
    if (out !== undefined && typedArrayName(out) !== "Uint32Array")
      throw wrongType("out", "a Uint32Array", out);
    const world = liveWorld(this.registry);
    const { count } = this;
    const ids = out !== undefined && out.length >= 2 * count ? out : new Uint32Array(2 * count);
    if (count < CHUNK) {
      const words = i32;
      for (let i = 0, at = this.pairs; i < 2 * count; i += 2, at += PAIR) {
        ids[i] = words[at + A];
        ids[i + 1] = words[at + B];
      }
      return ids;
    }
    // Growing the memory empties every view.
    if (chunk.length === 0) chunk = new Uint32Array(i32.buffer, windowAt, 2 * CHUNK);
    for (let done = 0; done < count; done += CHUNK) {
      // The last chunk overlaps the one before.
      const first = Math.min(done, count - CHUNK);
      core.hittest_world_pair_ids(world, first, CHUNK, windowAt);
      ids.set(chunk, 2 * first);
    }
    return ids;
  }

  /**
   * @param {Walk} walk
   * @param {Visitor} visit
   * @param {Between} [between]
   */
  each(walk, visit, between) {
    if (typeof visit !== "function") throw wrongType("visit", "a function", visit);
    const first = layersOf(between, 0);
    const second = layersOf(between, 1);
    liveWorld(this.registry);
    this.visitors++;
    try {
      walk(this, visit, first, second);
    } finally {
      this.visitors--;
    }
  }
}

/**
 * @param {Between | undefined} between
 * @param {0 | 1} side
 * @returns {number}
 */
export function layersOf(between, side) {
  if (between === undefined) return ALL_LAYERS;
  if (!(Array.isArray(between) && between.length === 2))
    throw wrongType("between", "an array of two sets of layers", between);
  return bits(between[side], side === 0 ? "between[0]" : "between[1]") | 0;
}

/**
 * Which way round a pair's layers meet those wanted. A pair that is not there has no layers.
 * @param {number} layerA
 * @param {number} layerB
 * @param {number} first
 * @param {number} second
 * @returns {number}
 */
function match(layerA, layerB, first, second) {
  if (layerA & first && layerB & second) return IN_ORDER;
  return layerB & first && layerA & second ? SWAPPED : NO_MATCH;
}

/**
 * @param {Registry} registry
 * @param {number} id
 * @returns {Body<any> | undefined} The body, unless it has been removed or disabled since the step.
 */
function present(registry, id) {
  const body = registry.bodies[id];
  return body !== undefined && body._since >= 0 && body._since < registry.steps ? body : undefined;
}

/** @type {Walk} */
export function walkPairs({ registry, pairs, count }, visit, first, second) {
  const visitPair = /** @type {(a: Body<any>, b: Body<any>) => void} */ (visit);
  for (let at = pairs, end = pairs + PAIR * count; at < end && registry.handle !== 0; at += PAIR) {
    const order = match(i32[at + LAYER_A], i32[at + LAYER_B], first, second);
    if (order === NO_MATCH) continue;
    const a = present(registry, i32[at + A]);
    const b = present(registry, i32[at + B]);
    if (a === undefined || b === undefined) continue;
    if (order === IN_ORDER) visitPair(a, b);
    else visitPair(b, a);
  }
}

/** @type {Walk} */
export function walkBegins(pairs, visit, first, second) {
  pairs.findEvents("eachBegin");
  const { registry, events, eventCount } = pairs;
  for (let i = 0, at = events; i < eventCount && registry.handle !== 0; i++, at += EVENT) {
    const order = match(i32[at + NOW + LAYER_A], i32[at + NOW + LAYER_B], first, second);
    if (order === NO_MATCH || match(i32[at + FORMER_A], i32[at + FORMER_B], first, second) !== NO_MATCH)
      continue;
    const a = present(registry, i32[at + NOW + A]);
    const b = present(registry, i32[at + NOW + B]);
    const told = a !== undefined && b !== undefined;
    // If nobody hears of this beginning, nobody must hear of its end.
    core.hittest_world_report_event(registry.handle, i, told ? 1 : 0);
    if (!told) continue;
    const from = order === IN_ORDER ? a : b;
    const to = order === IN_ORDER ? b : a;
    visit(from, to, f64[(at + TIME) >> 1]);
  }
}

/**
 * @param {Pairs} pairs
 * @param {number} id
 * @returns {Body<any>} The body that had this id in the step before the last.
 */
function former({ gone, leaving, registry }, id) {
  return /** @type {Body<any>} */ ((gone.size > 0 && gone.get(id)) || registry.bodies[id] || leaving.get(id));
}

/** @type {Walk} */
export function walkEnds(pairs, visit, first, second) {
  pairs.findEvents("eachEnd");
  const { registry, events, eventCount } = pairs;
  const visitPair = /** @type {(a: Body<any>, b: Body<any>) => void} */ (visit);
  for (let at = events, end = events + EVENT * eventCount; at < end && registry.handle !== 0; at += EVENT) {
    const order = match(i32[at + FORMER_A], i32[at + FORMER_B], first, second);
    if (
      order === NO_MATCH ||
      match(i32[at + NOW + LAYER_A], i32[at + NOW + LAYER_B], first, second) !== NO_MATCH
    )
      continue;
    const a = former(pairs, i32[at + NOW + A]);
    const b = former(pairs, i32[at + NOW + B]);
    if (order === IN_ORDER) visitPair(a, b);
    else visitPair(b, a);
  }
}
