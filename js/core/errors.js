// The limits, and the words for what the core refuses. src/base/status.h has the same numbers.

export const limits = Object.freeze({
  coordinate: 1e9,
  maskSide: 32767,
  gridSide: 32767,
  gridCells: 2 ** 28,
  polygonPoints: 1e5,
  parts: 1e6,
  nesting: 16,
  bodies: 2e6,
  pairs: 2 ** 24,
});

export const OUT_OF_MEMORY = -1;
export const NOT_UNIFORM = -3;
export const SELF_CROSSING = -4;
export const TOO_LARGE = -7;

/**
 * @param {number} status What a function of the core returned: below zero.
 * @param {string} name The argument at fault, or the call.
 * @returns {RangeError}
 */
export function refusal(status, name) {
  const causes = [
    "hittest is out of memory. Nothing was changed; dispose of shapes or worlds and try again",
    "not valid",
    "a circle, capsule or ring, or a shape that holds one, takes only rotation, mirroring and uniform scale. " +
      "For a stretched circle use ellipse()",
    "the outline crosses itself",
    `more than the limit of ${limits.parts} parts`,
    `nested deeper than the limit of ${limits.nesting}`,
    `its poses take it far past the limit of ${limits.coordinate} from the origin`,
    `the world already holds its limit of ${limits.bodies} bodies`,
    `more than the limit of ${limits.pairs} colliding pairs. Use layers to keep piled bodies from pairing`,
  ];
  return new RangeError(`${name}: ${causes[-status - 1]}`);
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
