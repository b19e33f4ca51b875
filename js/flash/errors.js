// Flash Player's errors, with their classes and numbers, and the argument checks that throw them.

/** An argument of the right type that Flash did not accept. */
export class ArgumentError extends Error {
  /** @override */
  name = "ArgumentError";
  errorID = 0;
}

/** A property that the Stage does not let one set. Flash left its `name` as "Error". */
export class IllegalOperationError extends Error {
  errorID = 0;
}

/**
 * @param {new (message: string) => Error} Kind
 * @param {number} errorID
 * @param {string} message
 */
export function flashError(Kind, errorID, message) {
  return Object.assign(new Kind(`Error #${errorID}: ${message}`), { errorID });
}

/**
 * Flash's native methods name a null argument; those written in ActionScript just tripped over it.
 * @typedef {2007 | 1009} NullError
 */

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} type
 * @param {NullError} nullError
 */
function typeError(value, name, type, nullError) {
  return value === null || value === undefined
    ? flashError(TypeError, nullError, `Parameter ${name} must be non-null.`)
    : flashError(TypeError, 1034, `Type Coercion failed: ${name} must be a ${type}.`);
}

/**
 * @template T
 * @param {unknown} value
 * @param {abstract new (...args: any[]) => T} Class
 * @param {string} name
 * @param {string} type The class's name, which a minifier would change.
 * @returns {T}
 */
export function instance(value, Class, name, type) {
  if (value instanceof Class) return value;
  throw typeError(value, name, type, 2007);
}

/**
 * ActionScript 2 took any object with the right fields for a Point, Rectangle or Matrix, and so do these.
 * @param {string} type
 * @param {(value: any) => boolean} fits
 */
function checker(type, fits) {
  /**
   * @template T
   * @param {T} value
   * @param {string} name
   * @param {NullError} [nullError]
   * @returns {NonNullable<T>}
   */
  return (value, name, nullError = 2007) => {
    if (value && fits(value)) return value;
    throw typeError(value, name, type, nullError);
  };
}

export const checkPoint = checker("Point", (p) => p.x !== undefined && p.y !== undefined);
export const checkRectangle = checker("Rectangle", (r) =>
  [r.x, r.y, r.width, r.height].every((field) => field !== undefined),
);
export const checkMatrix = checker("Matrix", (m) =>
  [m.a, m.b, m.c, m.d, m.tx, m.ty].every((field) => field !== undefined),
);
export const checkDrawable = checker(
  "display object, BitmapData, ImageData, canvas or image",
  (s) => typeof s === "object" && (s.data !== undefined || s[Symbol.toStringTag] !== undefined),
);
export const checkVector = checker("Vector", (v) => typeof v === "object" && Number.isInteger(v.length));

/**
 * Catches a call with too few arguments, which would otherwise go on with NaN.
 * @param {unknown} value The last argument that has no default.
 * @param {string} name
 */
export function required(value, name) {
  if (value === undefined) {
    throw flashError(ArgumentError, 1063, `Argument count mismatch: ${name} is missing.`);
  }
}

/**
 * @param {unknown} value
 * @param {readonly string[]} accepted
 * @param {string} name
 */
export function oneOf(value, accepted, name) {
  const text = String(value);
  if (accepted.includes(text)) return text;
  throw flashError(ArgumentError, 2008, `Parameter ${name} must be one of ${accepted.join(", ")}.`);
}
