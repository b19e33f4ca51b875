// How shapes, bodies and worlds show in a console.

/** The method that Node, Deno and Bun call in `console.log`. */
export const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/**
 * @param {string} label
 * @param {object} fields
 * @returns {object} The fields, under that label.
 */
export function labelled(label, fields) {
  return Object.defineProperty(fields, Symbol.toStringTag, { value: label });
}
