// Takes a call's options, and refuses any that the call does not have.
import { boolean, object } from "./checks.js";

/**
 * @typedef {object} Known The option names of a call.
 * @property {string[]} names
 * @property {string[]} expected For each place among an object's keys, the name that stood there last. A game
 *   passes the same keys frame after frame, so checking a key mostly takes one comparison.
 */

const NO_OPTIONS = Object.freeze({});

/**
 * @param {string[]} names
 * @returns {Known}
 */
export function known(...names) {
  return { names, expected: [...names] };
}

/**
 * @param {string} key
 * @param {number} place
 * @param {Known} own
 */
function checkKey(key, place, { names, expected }) {
  if (names.includes(key)) expected[place] = key;
  // What a page has added to every object is not an option.
  else if (!Object.prototype.propertyIsEnumerable.call(Object.prototype, key))
    throw new TypeError(`there is no option "${key}": this call takes ${names.join(", ") || "none"}`);
}

/**
 * @template {object} T
 * @param {T | undefined} options
 * @param {Known} own
 * @returns {Partial<T>}
 */
export function optional(options, own) {
  if (options === undefined) return NO_OPTIONS;
  if (typeof options !== "object" || options === null) object(options, "options");
  let place = 0;
  for (const key in options) {
    if (key !== own.expected[place]) checkKey(key, place, own);
    place++;
  }
  return options;
}

const NONE = /* @__PURE__ */ known();

/**
 * For a call that has no options, though others of its kind do.
 * @param {unknown} extra The argument after its last. `Array.map` passes an index there, which is harmless.
 */
export function refuseOptions(extra) {
  if (typeof extra === "object" && extra !== null) optional(extra, NONE);
}

/**
 * @param {import("../index.js").Touching | undefined} options
 * @param {Known} own
 * @returns {number} 1 if touching counts, else 0.
 */
export function touchingOf(options, own) {
  if (options === undefined) return 0;
  const { touching } = optional(options, own);
  return touching !== undefined && boolean(touching, "touching") ? 1 : 0;
}
