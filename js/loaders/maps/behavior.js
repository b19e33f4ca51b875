// Works out how a thing collides, from its properties and the caller's options.

import { turn } from "../../common/matrix.js";
import { known, optional } from "../../core/options.js";
import { listOf, quote, toNumber } from "../fields.js";
import { classOf } from "../text.js";
import { isNames } from "./options.js";

/** @import { Fields } from "../fields.js" */
/** @import { Matrix, Vec } from "../../index.js" */
/** @import { MapOptions } from "./options.js" */
/** @typedef {Record<string, any>} Properties Classes are objects, and lists are arrays. */
/**
 * @typedef {{ layer?: number, sensor?: boolean, oneWay?: Vec, group?: number, weight?: number }} Behavior
 *   As `world.add` takes it.
 */
/**
 * @typedef {Omit<Behavior, "oneWay"> & { oneWay?: Vec | null, collides?: boolean }} Overrides
 *   What one thing says, over what it inherits. A `oneWay` of null says that it blocks from every side.
 */
/** @typedef {Omit<Behavior, "oneWay"> & { oneWay?: Vec | boolean | Side | null }} Choice What the `tile` option says. */
/** @typedef {"up" | "down" | "left" | "right"} Side */

const FLAGS = new Map([
  ["true", true],
  ["yes", true],
  ["1", true],
  ["false", false],
  ["no", false],
  ["0", false],
]);

/** @type {Map<string, Vec | null>} */
const SIDES = new Map([
  ["false", null],
  ["true", { x: 0, y: -1 }],
  ["up", { x: 0, y: -1 }],
  ["top", { x: 0, y: -1 }],
  ["down", { x: 0, y: 1 }],
  ["bottom", { x: 0, y: 1 }],
  ["left", { x: -1, y: 0 }],
  ["right", { x: 1, y: 0 }],
]);

const CHOICE_OPTIONS = /* @__PURE__ */ known("layer", "sensor", "oneWay", "group", "weight");

/** Longer than any spelling of the names and values that mean something here. */
const LONGEST_WORD = 24;
/** Of a `collisionLayer` in text, which is read again for each object that inherits it. */
const LONGEST_NAMES = 2048;

/** @param {unknown} value */
const word = (value) =>
  typeof value === "object" ? "" : String(value).slice(0, LONGEST_WORD).trim().toLowerCase();

/**
 * One spelling for `oneWay`, `one_way` and `One Way`.
 * @param {string} name
 */
export const plainName = (name) => word(name).replace(/[\s_-]/g, "");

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
  const names = new Map(
    classOf(given) === "Map" ? /** @type {Map<string, number>} */ (given) : Object.entries(given),
  );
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
  /** @type {Map<Tile, Overrides | null>} */
  #chosen = new Map();

  /** @param {MapOptions<Tile>} options */
  constructor({ tile, collisionLayers }) {
    this.#choose = tile;
    this.#layerNames = collisionLayers === undefined ? undefined : readLayerNames(collisionLayers);
  }

  /** Whether the caller has a `tile` function, which may say something of any tile. */
  get hasChoice() {
    return this.#choose !== undefined;
  }

  /**
   * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
   * Any other value is taken for the game's own use of the name.
   * @param {Properties} properties
   * @param {Fields} owner
   * @returns {Overrides}
   */
  of(properties, owner) {
    /** @type {Overrides} */
    const said = {};
    for (const [key, value] of Object.entries(properties)) {
      const name = plainName(key);
      const flag = FLAGS.get(word(value));
      const side = SIDES.get(flag === undefined ? word(value) : String(flag));
      if ((name === "collides" || name === "sensor") && flag !== undefined) said[name] = flag;
      if (name === "oneway" && side !== undefined) said.oneWay = side;
      if (name === "collisionlayer" && value !== undefined) said.layer = this.#bits(value, owner) >>> 0;
    }
    return said;
  }

  /**
   * What the caller's `tile` function says. The function is asked once for each tile.
   * @param {Tile} tile
   * @returns {Overrides | null} Null for a tile that does not collide.
   */
  chosenFor(tile) {
    if (!this.#choose) return {};
    if (!this.#chosen.has(tile)) this.#chosen.set(tile, this.#ask(tile));
    return this.#chosen.get(tile) ?? null;
  }

  /**
   * @param {Tile} tile
   * @returns {Overrides | null}
   */
  #ask(tile) {
    const choose = this.#choose;
    const chosen = choose?.(tile);
    if (chosen === false || chosen === null) return null;
    if (chosen === undefined || chosen === true) return {};
    if (typeof chosen !== "object" || classOf(chosen) === "Promise") {
      const got = typeof chosen === "object" ? "a Promise" : typeof chosen;
      throw new TypeError(`options.tile must return an object, a boolean or nothing, got ${got}`);
    }
    // A copy, as the function may fill one object again and again. A key that is undefined says nothing.
    const entries = Object.entries(optional(chosen, CHOICE_OPTIONS));
    const said = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    const { oneWay } = chosen;
    if (oneWay === undefined || typeof oneWay === "object") return /** @type {Overrides} */ (said);
    if (SIDES.has(word(oneWay))) return { ...said, oneWay: SIDES.get(word(oneWay)) };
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
    const names = this.#layerNames;
    const isText = typeof value === "string" && Number.isNaN(number) && value.length <= LONGEST_NAMES;
    if (!isText || !names) {
      const remedy = isText ? ": give the names their bits in options.collisionLayers" : "";
      const problem = `property "collisionLayer" must be a 32-bit set, got ${quote(value)}${remedy}`;
      throw owner.error(problem, RangeError);
    }
    let bits = 0;
    for (const name of value.split(",").filter((part) => part.trim() !== "")) {
      const own = names.get(name) ?? names.get(name.trim());
      if (own === undefined) {
        const has = listOf(Array.from(names.keys(), quote));
        const problem = `property "collisionLayer" names ${quote(name)}, but options.collisionLayers has ${has}`;
        throw owner.error(problem, RangeError);
      }
      bits |= own;
    }
    return bits;
  }
}

/**
 * Whether properties hold a `collides` that is true, as in Phaser's tutorials.
 * @param {Properties} properties
 */
export function isMarked(properties) {
  return Object.entries(properties).some(
    ([key, value]) => plainName(key) === "collides" && FLAGS.get(word(value)),
  );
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
export function bodyOptions({ oneWay, collides: _, ...rest }) {
  return { static: true, ...rest, ...(oneWay && { oneWay }) };
}
