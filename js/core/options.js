// Takes a call's options, and warns of a name that looks misspelt. Other extra keys are the game's own business.
import { boolean, object } from "./checks.js";

/**
 * @typedef {object} Known The option names of some calls.
 * @property {string[]} names
 * @property {number} thorough How many more calls are all looked at.
 * @property {number} skip How many calls pass before the next look.
 */

/** Of a call that is made every frame, so many are looked at, and from then on one in a prime number. */
const FIRST_CALLS = 256;
const SAMPLING = 1021;
const MOST_KEYS = 64;

const NO_OPTIONS = Object.freeze({});

/** @type {Set<string>} */
const warned = /* @__PURE__ */ new Set();

/**
 * For calls whose options are looked at every time.
 * @param {string[]} names
 * @returns {Known}
 */
export function known(...names) {
  return { names, thorough: Number.POSITIVE_INFINITY, skip: 0 };
}

/**
 * For calls that are too quick and frequent for that.
 * @param {string[]} names
 * @returns {Known}
 */
export function sampled(...names) {
  return { names, thorough: FIRST_CALLS, skip: 0 };
}

/**
 * Whether one letter added, dropped or changed, or two swapped, makes one word of the other.
 * @param {string} a
 * @param {string} b
 */
function isOneSlipApart(a, b) {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  return (
    restA.slice(1) === restB ||
    restA === restB.slice(1) ||
    restA.slice(1) === restB.slice(1) ||
    restA === restB[1] + restB[0] + restB.slice(2)
  );
}

/**
 * Case and underscores do not count. A short word, or another first letter, is more likely another word.
 * @param {string} key
 * @param {string} name
 */
function isNearMiss(key, name) {
  if ((key.charCodeAt(0) ^ name.charCodeAt(0)) & ~32) return false;
  const [a, b] = [key.toLowerCase().replaceAll("_", ""), name.toLowerCase()];
  return a === b || (b.length > 3 && isOneSlipApart(a, b));
}

/**
 * @param {object} options
 * @param {Known} own
 */
function checkSpelling(options, own) {
  object(options, "options");
  own.skip = --own.thorough > 0 ? 0 : SAMPLING - 1;
  let keys = 0;
  for (const key in options) {
    if (++keys > MOST_KEYS) return;
    if (own.names.includes(key) || warned.has(key)) continue;
    const meant = own.names.find((name) => isNearMiss(key, name) && !(name in options));
    if (meant === undefined) continue;
    warned.add(key);
    console.warn(`hittest: there is no option "${key}", so it is ignored. Did you mean "${meant}"?`);
  }
}

/**
 * @template {object} T
 * @param {T | undefined} options
 * @param {Known} own
 * @returns {Partial<T>}
 */
export function optional(options, own) {
  if (options === undefined) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || --own.skip < 0) checkSpelling(options, own);
  return options;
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
