// Checks the options that the Tiled and LDtk loaders share.

import { known, optional } from "../../core/options.js";
import { listOf, quote } from "../fields.js";

/**
 * @template Tile
 * @typedef {object} MapOptions
 * @property {readonly string[]} [layers] Names, or paths such as "Level/Walls", of the layers to load.
 *   Without this or `tile`, the map decides, and one that leaves it open is refused.
 * @property {import("./files.js").Read} [read] Gets a file that the map refers to, by its path from the map's folder.
 * @property {(tile: Tile) => import("./behavior.js").Choice | boolean | null | undefined} [tile]
 *   Says how a kind of tile collides, over what its properties say. False or null: not at all.
 * @property {Readonly<Record<string, number>> | readonly string[]} [collisionLayers]
 *   The bits of each name in a `collisionLayer` such as "Walls,Water". In a list, the first name is bit 0.
 */

/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export function isNames(value) {
  return Array.isArray(value) && value.every((name) => typeof name === "string");
}

/**
 * @param {MapOptions<any>} options
 * @param {string[]} ownNames Of the options that only this loader has.
 */
export function checkOptions(options, ...ownNames) {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object");
  optional(options, known("layers", "read", "tile", "collisionLayers", ...ownNames));
  if (options.layers !== undefined && !isNames(options.layers)) {
    throw new TypeError("options.layers must be an array of layer names");
  }
  for (const key of /** @type {const} */ (["read", "tile"])) {
    if (options[key] !== undefined && typeof options[key] !== "function") {
      throw new TypeError(`options.${key} must be a function`);
    }
  }
}

/**
 * Throws if an option names something that the map lacks.
 * @param {"layer" | "level" | "world"} kind The option is its plural.
 * @param {Iterable<string>} missing
 * @param {Iterable<string>} present
 */
export function refuseMissing(kind, missing, present) {
  for (const name of missing) {
    const has = listOf(Array.from(new Set(present), quote));
    throw new RangeError(`options.${kind}s: the map has no ${kind} ${quote(name)}; it has ${has}`);
  }
}
