// Works out how a thing collides, from its properties and the caller's options.

import { turn } from "../../common/matrix.js";
import { listOf, quote, toNumber } from "../fields.js";
import { isNames } from "./options.js";

/** @import { Fields } from "../fields.js" */
/** @import { Matrix, Vec } from "../../index.js" */
/** @import { MapOptions } from "./options.js" */
/** @typedef {Record<string, any>} Properties Classes are objects, and lists are arrays. */
/** @typedef {{ layer?: number, sensor?: boolean, oneWay?: Vec }} Behavior As `world.add` takes it. */
/**
 * @typedef {{ layer?: number, sensor?: boolean, oneWay?: Vec | null }} Overrides
 *   What one thing says, over what it inherits. A `oneWay` of null says that it blocks from every side.
 */
/**
 * @typedef {{ layer?: number, sensor?: boolean, oneWay?: Vec | boolean | Side | null }} Choice
 *   What the `tile` option says.
 */
/** @typedef {"up" | "down" | "left" | "right"} Side */

/** @type {Map<string, Vec | null>} */
const SIDES = new Map([
  ["false", null],
  ["true", { x: 0, y: -1 }],
  ["up", { x: 0, y: -1 }],
  ["down", { x: 0, y: 1 }],
  ["left", { x: -1, y: 0 }],
  ["right", { x: 1, y: 0 }],
]);

/** Of a `collisionLayer` in text, which is read again for each object that inherits it. */
const LONGEST_NAMES = 2048;

/** @param {unknown} value */
const word = (value) => (typeof value === "object" ? "" : String(value).slice(0, 20).trim().toLowerCase());

/**
 * The editors' integers are signed, so the top bit makes a negative one.
 * @param {unknown} value
 */
const isBits = (value) => typeof value === "number" && (value === value >>> 0 || value === (value | 0));

/** @param {unknown} given The `collisionLayers` option. */
function readLayerNames(given) {
  if (isNames(given) && given.length <= 32) return new Map(given.map((name, bit) => [name, 2 ** bit]));
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new TypeError("options.collisionLayers must be an object of bits by name, or up to 32 names");
  }
  /** @type {Map<string, number>} */
  const names = new Map(given instanceof Map ? given : Object.entries(given));
  for (const [name, bits] of names) {
    if (isBits(bits)) continue;
    throw new RangeError(`options.collisionLayers: ${quote(name)} must be a 32-bit set, got ${quote(bits)}`);
  }
  return names;
}

/** @template Tile */
export class Behaviors {
  #choose;
  #layerNames;

  /** @param {MapOptions<Tile>} options */
  constructor({ tile, collisionLayers }) {
    this.#choose = tile;
    this.#layerNames = collisionLayers === undefined ? undefined : readLayerNames(collisionLayers);
  }

  /**
   * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
   * Any other value is taken for the game's own use of the name.
   * @param {Properties} properties
   * @param {Fields} owner
   * @returns {Overrides}
   */
  of({ sensor, oneWay, collisionLayer }, owner) {
    /** @type {Overrides} */
    const said = {};
    if (["true", "false"].includes(word(sensor))) said.sensor = word(sensor) === "true";
    if (SIDES.has(word(oneWay))) said.oneWay = SIDES.get(word(oneWay));
    if (collisionLayer !== undefined) said.layer = this.#bits(collisionLayer, owner) >>> 0;
    return said;
  }

  /**
   * What the caller's `tile` function says.
   * @param {Tile} tile
   * @returns {Overrides | null} Null for a tile that does not collide.
   */
  chosenFor(tile) {
    const choose = this.#choose;
    const chosen = choose?.(tile);
    if (chosen === false || chosen === null) return null;
    if (chosen === undefined || chosen === true) return {};
    if (typeof chosen !== "object" || chosen instanceof Promise) {
      const got = typeof chosen === "object" ? "a Promise" : typeof chosen;
      throw new TypeError(`options.tile must return an object, a boolean or nothing, got ${got}`);
    }
    const { oneWay } = chosen;
    if (oneWay === undefined || typeof oneWay === "object") return /** @type {Overrides} */ (chosen);
    if (SIDES.has(word(oneWay))) return { ...chosen, oneWay: SIDES.get(word(oneWay)) };
    throw new RangeError(
      `options.tile: oneWay must be a direction, a side or a boolean, got ${quote(oneWay)}`,
    );
  }

  /**
   * @param {unknown} value A number, or a flags enum as Tiled saves it in text: names with commas between.
   * @param {Fields} owner
   */
  #bits(value, owner) {
    const number = toNumber(value);
    if (isBits(number)) return number;
    const known = this.#layerNames;
    const isText = typeof value === "string" && Number.isNaN(number) && value.length <= LONGEST_NAMES;
    if (!isText || !known) {
      const remedy = isText ? ": give the names their bits in options.collisionLayers" : "";
      const problem = `property "collisionLayer" must be a 32-bit set, got ${quote(value)}${remedy}`;
      throw owner.error(problem, RangeError);
    }
    let bits = 0;
    for (const name of value.split(",").filter((part) => part.trim() !== "")) {
      const own = known.get(name) ?? known.get(name.trim());
      if (own === undefined) {
        const has = listOf(Array.from(known.keys(), quote));
        const problem = `property "collisionLayer" names ${quote(name)}, but options.collisionLayers has ${has}`;
        throw owner.error(problem, RangeError);
      }
      bits |= own;
    }
    return bits;
  }
}

/**
 * A one-way side flips and turns with its tile or object.
 * @param {Overrides} behavior
 * @param {Matrix} matrix
 * @returns {Overrides}
 */
export function turnBehavior(behavior, matrix) {
  if (!behavior.oneWay) return behavior;
  const { x, y } = turn(matrix, behavior.oneWay);
  const length = Math.sqrt(x * x + y * y);
  return length > 0 ? { ...behavior, oneWay: { x: x / length, y: y / length } } : behavior;
}

/**
 * The options of a static body.
 * @param {Overrides} behavior
 * @returns {Behavior & { static: boolean }}
 */
export function bodyOptions({ oneWay, ...rest }) {
  return { static: true, ...rest, ...(oneWay && { oneWay }) };
}
