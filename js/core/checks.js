// Checks of plain arguments. Each returns the value or throws an error that names it.
import { HT_MAX_COORDINATE } from "../generated/layout.js";
import { wrongType } from "./errors.js";

export const LIMIT = HT_MAX_COORDINATE;

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export function isCoordinate(value) {
  return typeof value === "number" && Math.abs(value) <= LIMIT;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 * @param {unknown} c
 * @returns {boolean}
 */
export function areNumbers(a, b, c) {
  return typeof a === "number" && typeof b === "number" && typeof c === "number";
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function number(value, name, least = -LIMIT, most = LIMIT) {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (value >= least && value <= most) return value;
  let wanted = value > most ? `be at most the limit of ${most}` : `be at least the limit of ${least}`;
  if (value < 0 && least === 0) wanted = "not be negative";
  throw new RangeError(`${name} must ${Number.isFinite(value) ? wanted : "be finite"}, but is ${value}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function size(value, name) {
  return number(value, name, 0);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function positive(value, name) {
  const checked = size(value, name);
  if (checked > 0) return checked;
  throw new RangeError(`${name} must be above 0, but is 0`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function finite(value, name) {
  return number(value, name, -Number.MAX_VALUE, Number.MAX_VALUE);
}

/**
 * The width of a cone or a slice. A whole turn that has been a 32-bit float is a little too wide, and passes.
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function opening(value, name) {
  const angle = size(value, name);
  if (angle <= Math.fround(2 * Math.PI)) return Math.min(angle, 2 * Math.PI);
  throw new RangeError(`${name} must be at most a whole turn, 2 * Math.PI radians, but is ${value}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function integer(value, name, least = -LIMIT, most = LIMIT) {
  const checked = number(value, name, least, most);
  if (Number.isInteger(checked)) return checked + 0;
  throw new RangeError(`${name} must be a whole number, but is ${value}`);
}

/**
 * 32 bits, signed or not, as `~1` and `0xffffffff` are both usual.
 * @param {unknown} value
 * @param {string} name
 * @returns {number}
 */
export function bits(value, name) {
  return integer(value, name, -(2 ** 31), 2 ** 32 - 1);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {boolean} [absent] What undefined stands for, if it is allowed.
 * @returns {boolean}
 */
export function boolean(value, name, absent) {
  if (typeof value === "boolean") return value;
  if (value === undefined && absent !== undefined) return absent;
  throw wrongType(name, "true or false", value);
}

/**
 * @template T
 * @param {T} value
 * @param {string} name
 * @returns {T & object}
 */
export function object(value, name, wanted = "an object") {
  if (typeof value === "object" && value !== null) return value;
  throw wrongType(name, wanted, value);
}

/**
 * @param {import("../index.js").Vec} value
 * @param {string} name
 * @returns {import("../index.js").Vec} A copy.
 */
export function point(value, name) {
  const { x, y } = object(value, name, "an object with x and y");
  return { x: number(x, `${name}.x`), y: number(y, `${name}.y`) };
}

/**
 * @param {import("../index.js").Vec} value
 * @param {string} name
 * @returns {import("../index.js").Vec} A frozen copy.
 */
export function direction(value, name) {
  const copy = point(value, name);
  if (Math.abs(copy.x) + Math.abs(copy.y) > 1e-100) return Object.freeze(copy);
  throw new RangeError(`${name} must be a direction, but has no length`);
}

/**
 * @template T
 * @param {ArrayLike<T>} value
 * @param {string} name
 * @param {number} most
 * @returns {number} Its length.
 */
export function list(value, name, most) {
  const { length } = object(value, name, "an array");
  if (typeof length !== "number") throw wrongType(name, "an array", value);
  return integer(length, `${name}.length`, 0, most);
}

/**
 * Also for arrays from another realm, such as an iframe.
 * @param {unknown} value
 * @returns {string | undefined} The name of its class, if it is a typed array.
 */
export function typedArrayName(value) {
  return ArrayBuffer.isView(value) ? /** @type {Uint8Array} */ (value)[Symbol.toStringTag] : undefined;
}

/**
 * Where a rectangle's top left corner lies when its anchor is the origin.
 * @param {import("../index.js").Vec | undefined} anchor
 * @param {number} width
 * @param {number} height
 * @returns {import("../index.js").Vec}
 */
export function anchored(anchor, width, height) {
  if (anchor === undefined) return { x: 0, y: 0 };
  const { x, y } = point(anchor, "anchor");
  return {
    x: number(0 - x * width, "anchor.x times the width"),
    y: number(0 - y * height, "anchor.y times the height"),
  };
}
