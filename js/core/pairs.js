// Steps a world and visits its pairs and events. The core's lists stand still until the next step, which no visitor
// may take, so they are read in place.
import { liveWorld } from "./body.js";
import { bits, typedArrayName } from "./checks.js";
import { succeeded, wrongType } from "./errors.js";
import { core, f64, i32, resultsAt } from "./module.js";

/** @import { Between } from "../index.js" */
/** @import { Body, Registry } from "./body.js" */

/** @typedef {(a: Body<any>, b: Body<any>, time: number) => void} Visitor */

// As in src/world/events.h. A pair is four words: two ids and their layers.
const ID = (1 << 29) - 1;
const UNSEEN = 1 << 30;
/** The wrapper's own mark, beside UNSEEN: a visitor has been told that the pair began. */
const SEEN = 1 << 29;
const NO_PAIR = -1;

const NO_MATCH = 0;
const IN_ORDER = 1;
const SWAPPED = 2;

export class Pairs {
  /** @param {Registry} registry */
  constructor(registry) {
    this.registry = registry;
    this.count = 0;
    // Indices in `i32` of the last two steps' pairs, and in `f64` of the times of those that have one.
    this.now = 0;
    this.before = 0;
    this.times = 0;
    this.timed = 0;
    this.timeStride = 0;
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
    this.count = succeeded(core.world_step(liveWorld(this.registry)), "step");
    const at = 2 * resultsAt;
    this.now = i32[at] >> 2;
    this.before = i32[at + 1] >> 2;
    this.times = i32[at + 2] >> 3;
    this.timed = i32[at + 3];
    this.timeStride = i32[at + 4] >> 3;
    this.registry.steps++;
    const { gone } = this;
    if (gone.size > 0) gone.clear();
    this.gone = this.leaving;
    this.leaving = gone;
    return this.count;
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
    liveWorld(this.registry);
    const length = 2 * this.count;
    const ids = out !== undefined && out.length >= length ? out : new Uint32Array(length);
    const words = i32;
    for (let i = 0, at = this.now; i < length; i += 2, at += 4) {
      ids[i] = words[at];
      ids[i + 1] = words[at + 1] & ID;
    }
    return ids;
  }

  /**
   * @param {(pairs: Pairs, visit: Visitor, filtered: boolean, first: number, second: number) => void} walk
   * @param {Visitor} visit
   * @param {Between} [between]
   */
  each(walk, visit, between) {
    if (typeof visit !== "function") throw wrongType("visit", "a function", visit);
    const filtered = between !== undefined;
    if (filtered && !(Array.isArray(between) && between.length === 2))
      throw wrongType("between", "an array of two sets of layers", between);
    const first = filtered ? bits(between[0], "between[0]") | 0 : 0;
    const second = filtered ? bits(between[1], "between[1]") | 0 : 0;
    liveWorld(this.registry);
    this.visitors++;
    try {
      walk(this, visit, filtered, first, second);
    } finally {
      this.visitors--;
    }
  }
}

/**
 * @param {number} at
 * @param {boolean} filtered
 * @param {number} first
 * @param {number} second
 * @returns {number}
 */
function match(at, filtered, first, second) {
  if (!filtered || (i32[at + 2] & first && i32[at + 3] & second)) return IN_ORDER;
  return i32[at + 3] & first && i32[at + 2] & second ? SWAPPED : NO_MATCH;
}

/**
 * @param {Registry} registry
 * @param {number} word
 * @returns {Body<any> | undefined} The body, unless it has been removed or disabled since the step.
 */
function present(registry, word) {
  const body = registry.bodies[word & ID];
  return body !== undefined && body._since >= 0 && body._since < registry.steps ? body : undefined;
}

/** @type {Parameters<Pairs["each"]>[0]} */
export function walkPairs({ registry, now, count }, visit, filtered, first, second) {
  const visitPair = /** @type {(a: Body<any>, b: Body<any>) => void} */ (visit);
  for (let at = now, end = now + 4 * count; at < end && registry.handle !== 0; at += 4) {
    const order = match(at, filtered, first, second);
    if (order === NO_MATCH) continue;
    const a = present(registry, i32[at + order - 1]);
    const b = present(registry, i32[at + 2 - order]);
    if (a !== undefined && b !== undefined) visitPair(a, b);
  }
}

/** @type {Parameters<Pairs["each"]>[0]} */
export function walkBegins(pairs, visit, filtered, first, second) {
  const { registry } = pairs;
  const count = succeeded(core.world_events(registry.handle), "eachBegin");
  for (
    let event = i32[2 * resultsAt] >> 2, end = event + 2 * count;
    event < end && registry.handle !== 0;
    event += 2
  ) {
    const index = i32[event];
    if (index === NO_PAIR) return;
    const at = pairs.now + 4 * index;
    const before = i32[event + 1] === NO_PAIR ? NO_PAIR : pairs.before + 4 * i32[event + 1];
    const order = match(at, filtered, first, second);
    if (order === NO_MATCH || (before !== NO_PAIR && match(before, filtered, first, second) !== NO_MATCH))
      continue;
    const a = present(registry, i32[at + order - 1]);
    const b = present(registry, i32[at + 2 - order]);
    if (a !== undefined && b !== undefined) {
      i32[at + 1] |= SEEN;
      if (index < pairs.timed) visit(a, b, f64[pairs.times + index * pairs.timeStride]);
      else visit(a, b, 1);
    } else if (!(i32[at + 1] & SEEN)) {
      // Nobody hears of this beginning, so nobody must hear of its end.
      if (before === NO_PAIR) i32[at + 1] |= UNSEEN;
      else i32.copyWithin(at + 2, before + 2, before + 4);
    }
  }
}

/**
 * @param {Pairs} pairs
 * @param {number} word
 * @returns {Body<any>} The body that had this id in the step before the last.
 */
function former({ gone, leaving, registry }, word) {
  const id = word & ID;
  return /** @type {Body<any>} */ ((gone.size > 0 && gone.get(id)) || registry.bodies[id] || leaving.get(id));
}

/** @type {Parameters<Pairs["each"]>[0]} */
export function walkEnds(pairs, visit, filtered, first, second) {
  const { registry } = pairs;
  const visitPair = /** @type {(a: Body<any>, b: Body<any>) => void} */ (visit);
  const count = succeeded(core.world_events(registry.handle), "eachEnd");
  for (
    let event = i32[2 * resultsAt] >> 2, end = event + 2 * count;
    event < end && registry.handle !== 0;
    event += 2
  ) {
    if (i32[event + 1] === NO_PAIR) continue;
    const at = pairs.before + 4 * i32[event + 1];
    const order = match(at, filtered, first, second);
    if (order === NO_MATCH) continue;
    if (i32[event] !== NO_PAIR && match(pairs.now + 4 * i32[event], filtered, first, second) !== NO_MATCH)
      continue;
    visitPair(former(pairs, i32[at + order - 1]), former(pairs, i32[at + 2 - order]));
  }
}
