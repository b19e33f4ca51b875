// The limits, and the words for what the core refuses.
import * as C from "../generated/layout.js";

export const limits = Object.freeze({
  coordinate: C.HT_MAX_COORDINATE,
  maskSide: C.HT_MAX_SIDE,
  gridSide: C.HT_MAX_SIDE,
  gridCells: C.HT_MAX_CELLS,
  polygonPoints: C.HT_MAX_POINTS,
  parts: C.HT_MAX_PARTS,
  nesting: C.HT_MAX_NESTING,
  bodies: C.HT_MAX_BODIES,
  pairs: C.HT_MAX_PAIRS,
  bytes: C.HT_MAX_BYTES,
  turn: C.HT_MAX_SWEPT_ANGLE,
});

/**
 * @param {number} status What a function of the core returned: below zero.
 * @param {string} name The argument at fault, or the call.
 * @returns {RangeError}
 */
export function refusal(status, name) {
  /** @type {Record<number, string>} */
  const causes = {
    [C.HT_OUT_OF_MEMORY]:
      "hittest is out of memory. Nothing was changed; dispose of shapes or worlds and try again",
    [C.HT_BAD_ARGUMENT]: "not valid",
    [C.HT_SELF_CROSSING]: "the outline crosses itself",
    [C.HT_TOO_MANY_PARTS]: `more than the limit of ${limits.parts} parts`,
    [C.HT_TOO_DEEP]: `nested deeper than the limit of ${limits.nesting}`,
    [C.HT_TOO_LARGE]: `its poses take it far past the limit of ${limits.coordinate} from the origin`,
    [C.HT_TOO_MANY_BODIES]: `the world already holds its limit of ${limits.bodies} bodies`,
    [C.HT_TOO_MANY_PAIRS]: `more than the limit of ${limits.pairs} colliding pairs. Use layers to keep piled bodies from pairing`,
    [C.HT_TOO_TANGLED]: `too tangled: filling it passes the limit of ${limits.polygonPoints} pieces, or of ${C.HT_MAX_FILL_WORK} steps`,
    [C.HT_FOREIGN_BYTES]: "not made by toBytes",
    [C.HT_NEWER_BYTES]: "written by a newer version of hittest",
    [C.HT_TRUNCATED_BYTES]: "truncated",
    [C.HT_DAMAGED_BYTES]: "damaged",
    [C.HT_TOO_MANY_BYTES]: `more than the limit of ${limits.bytes} bytes`,
  };
  return new RangeError(`${name}: ${causes[status]}`);
}

/**
 * @param {number} status
 * @param {string} name
 * @returns {number} The status, if it is no failure.
 */
export function succeeded(status, name) {
  if (status < 0) throw refusal(status, name);
  return status;
}

/**
 * A value as an error message shows it.
 * @param {unknown} value
 * @returns {string}
 */
export function show(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === "Object" ? "a plain object" : `an object of class ${tag}`;
}

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 * @returns {TypeError}
 */
export function wrongType(name, wanted, value) {
  return new TypeError(`${name} must be ${wanted}, not ${show(value)}`);
}
