// Reads checked values out of a parsed file. Every error names the file and the way to the value.

import { limits } from "../index.js";

/** A parser may put a function under this key that says where in the text an object began. */
export const POSITION = Symbol("position");

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;
const LONGEST_NUMBER = 1000;
const LONGEST_QUOTE = 60;
const LONGEST_LIST = 20;

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value);
  }
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * Names as a message lists them.
 * @param {string[]} names
 */
export function listOf(names) {
  const more = names.length > LONGEST_LIST ? " and more" : "";
  return (names.slice(0, LONGEST_LIST).join(", ") || "none") + more;
}

/**
 * The number that a value is or spells, else NaN. XML has only text, and some JSON exporters quote numbers.
 * @param {unknown} value
 */
export function toNumber(value) {
  if (typeof value === "number") return value;
  return typeof value === "string" && value.length <= LONGEST_NUMBER && DECIMAL.test(value)
    ? Number(value)
    : Number.NaN;
}

/**
 * @typedef {object} NumberRule By default, a coordinate's range.
 * @property {number} [fallback]
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [refusesNull] Whether null is an error even though there is a fallback.
 */

/** One object of a file. A getter called without a fallback requires its key; null counts as absent. */
export class Fields {
  /** @type {Record<PropertyKey, unknown>} */
  #data;
  #label;
  #parent;
  /** How many objects this one lies inside. */
  depth = 0;

  /**
   * @param {unknown} data
   * @param {string} label What errors call this object.
   * @param {Fields} [parent]
   */
  constructor(data, label, parent) {
    const isObject = typeof data === "object" && data !== null && !Array.isArray(data);
    this.#data = isObject ? /** @type {Record<PropertyKey, unknown>} */ (data) : {};
    this.#label = label;
    this.#parent = parent;
    if (parent) this.depth = parent.depth + 1;
    if (!isObject) throw this.error(`must be an object, got ${quote(data)}`);
  }

  /** @returns {string} */
  #path() {
    return this.#parent ? `${this.#parent.#path()} > ${this.#label}` : this.#label;
  }

  /**
   * The same object, as errors should call it once its name is known.
   * @param {string} label
   */
  called(label) {
    return new Fields(this.#data, label, this.#parent);
  }

  /**
   * @param {string} problem
   * @param {TypeErrorConstructor | RangeErrorConstructor} [Kind]
   * @param {unknown} [cause]
   */
  error(problem, Kind = TypeError, cause = undefined) {
    const position = this.#data[POSITION];
    const place = typeof position === "function" ? `${this.#path()} (${position()})` : this.#path();
    return new Kind(`${place}: ${problem}`, cause === undefined ? undefined : { cause });
  }

  /**
   * Calls the core, and adds this place to what it refuses.
   * @template T
   * @param {() => T} make
   */
  blame(make) {
    try {
      return make();
    } catch (cause) {
      if (cause instanceof RangeError) throw this.error(cause.message, RangeError, cause);
      if (cause instanceof TypeError) throw this.error(cause.message, TypeError, cause);
      throw cause;
    }
  }

  keys() {
    return Object.keys(this.#data);
  }

  /**
   * @param {string} key
   * @returns {unknown}
   */
  get(key) {
    return Object.hasOwn(this.#data, key) ? (this.#data[key] ?? undefined) : undefined;
  }

  /** @param {string} key */
  has(key) {
    return this.get(key) !== undefined;
  }

  /** @param {string} key */
  isNull(key) {
    return this.#data[key] === null;
  }

  /**
   * @param {string} key
   * @param {unknown} [fallback]
   */
  #require(key, fallback) {
    const value = this.get(key) ?? fallback;
    if (value === undefined) throw this.error(`"${key}" is missing`);
    return value;
  }

  /**
   * @param {string} key
   * @param {string} [fallback]
   */
  string(key, fallback) {
    const value = this.#require(key, fallback);
    if (typeof value !== "string") throw this.error(`"${key}" must be text, got ${quote(value)}`);
    return value;
  }

  /**
   * @param {string} key
   * @param {boolean} [fallback]
   */
  boolean(key, fallback) {
    const value = this.#require(key, fallback);
    // C# and Python spell them with a capital.
    const word = typeof value === "string" ? value.trim().toLowerCase() : value;
    if (word === true || word === "true" || toNumber(value) === 1) return true;
    if (word === false || word === "false" || toNumber(value) === 0) return false;
    throw this.error(`"${key}" must be true or false, got ${quote(value)}`);
  }

  /**
   * @param {string} key
   * @param {NumberRule} [rule]
   */
  number(key, { fallback, min = -limits.coordinate, max = limits.coordinate, refusesNull } = {}) {
    const isRefused = this.isNull(key) && (refusesNull || fallback === undefined);
    const value = isRefused ? null : this.#require(key, fallback);
    const number = toNumber(value);
    if (Number.isNaN(number)) throw this.error(`"${key}" must be a number, got ${quote(value)}`);
    if (number < min || number > max) {
      throw this.error(`"${key}" must be from ${min} to ${max}, got ${number}`, RangeError);
    }
    return number;
  }

  /**
   * A position, size or angle, which is 0 if left out. Null is refused: it is how JSON writes NaN.
   * @param {string} key
   */
  measure(key) {
    return this.number(key, { fallback: 0, refusesNull: true });
  }

  /**
   * @param {string} key
   * @param {NumberRule} [rule]
   */
  integer(key, rule) {
    const number = this.number(key, rule);
    if (!Number.isInteger(number))
      throw this.error(`"${key}" must be a whole number, got ${number}`, RangeError);
    return number;
  }

  /**
   * @param {string} key
   * @param {object} [fallback]
   */
  child(key, fallback) {
    return new Fields(this.#require(key, fallback), key, this);
  }

  /**
   * @param {string} key
   * @param {unknown[]} [fallback]
   * @returns {unknown[]}
   */
  list(key, fallback) {
    const list = this.#require(key, fallback);
    if (!Array.isArray(list)) throw this.error(`"${key}" must be a list, got ${quote(list)}`);
    return list;
  }

  /**
   * @param {string} key
   * @param {unknown[]} [fallback]
   */
  children(key, fallback) {
    return Array.from(this.list(key, fallback), (item, index) => new Fields(item, `${key}[${index}]`, this));
  }
}
