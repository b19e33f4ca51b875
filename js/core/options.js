// Takes a call's options, and refuses any that the call does not have.
import { boolean, object } from "./checks.js";

/** @typedef {{ names: string[] }} Known The option names of a call. */

const NO_OPTIONS = Object.freeze({});

/**
 * @param {string[]} names
 * @returns {Known}
 */
export function known(...names) {
  return { names };
}

/**
 * @template {object} T
 * @param {T | undefined} options
 * @param {Known} own
 * @returns {Partial<T>}
 */
export function optional(options, own) {
  if (options === undefined) return NO_OPTIONS;
  object(options, "options");
  for (const key in options) {
    if (!own.names.includes(key))
      throw new TypeError(`there is no option "${key}": this call takes ${own.names.join(", ")}`);
  }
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
