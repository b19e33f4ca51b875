// Reads custom properties, and the three of them that say how a thing collides.

import { Fields, quote, toNumber } from "../common/fields.js";
import { turn } from "../common/matrix.js";
import { checkNesting } from "./limits.js";

/** @import { Matrix, Vec } from "../index.js" */
/** @import { Budget } from "./limits.js" */
/** @typedef {Record<string, any>} Properties Classes are objects, and lists are arrays. */
/** @typedef {{ layer?: number, sensor?: boolean, oneWay?: Vec }} Behavior */

const ANY_NUMBER = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

const SIDES = new Map([
  ["true", { x: 0, y: -1 }],
  ["up", { x: 0, y: -1 }],
  ["down", { x: 0, y: 1 }],
  ["left", { x: -1, y: 0 }],
  ["right", { x: 1, y: 0 }],
]);

/**
 * `Object.fromEntries` and spreading define their keys, so a name such as `__proto__` stays a name.
 * @param {Fields} owner
 * @param {Budget} budget
 * @param {string} [key]
 * @returns {Properties}
 */
export function readProperties(owner, budget, key = "properties") {
  // Before Tiled 1.2, JSON had an object in place of the list.
  if (!Array.isArray(owner.get(key) ?? [])) return readMembers(owner.child(key), budget);
  return Object.fromEntries(
    owner.children(key, []).map((property) => {
      const name = property.string("name");
      return [name, readValue(property.called(`property ${quote(name)}`), budget)];
    }),
  );
}

/**
 * @param {Fields} property Or an item of a list.
 * @param {Budget} budget
 * @returns {unknown}
 */
function readValue(property, budget) {
  checkNesting(property);
  budget.spend("values", 1, property);
  switch (property.string("type", "string")) {
    case "int":
    case "float":
    case "object":
      return property.number("value", { ...ANY_NUMBER, fallback: 0 });
    case "bool":
      return property.boolean("value", false);
    case "class":
      return readProperties(property, budget, property.has("value") ? "value" : "properties");
    case "list":
      return property.children("value", []).map((item) => readValue(item, budget));
    default:
      return property.get("value") ?? "";
  }
}

/**
 * In JSON the members of a class have no stated types, but the items of a list among them do.
 * @param {Fields} members
 * @param {Budget} budget
 * @returns {Properties}
 */
function readMembers(members, budget) {
  checkNesting(members);
  return Object.fromEntries(
    members.keys().map((name) => {
      budget.spend("values", 1, members);
      const value = members.get(name);
      if (Array.isArray(value)) return [name, members.children(name).map((item) => readValue(item, budget))];
      return [
        name,
        typeof value === "object" ? readMembers(new Fields(value, name, members), budget) : value,
      ];
    }),
  );
}

/**
 * Later properties override earlier ones.
 * @param {(Properties | undefined)[]} sets
 * @param {Fields} heir
 * @param {Budget} budget
 * @returns {Properties}
 */
export function inherit(sets, heir, budget) {
  const entries = sets.flatMap((set) => Object.entries(set ?? {}));
  budget.spend("values", entries.length, heir);
  return Object.fromEntries(entries);
}

/**
 * Tiled 1.9 wrote `class` where every other version writes `type`.
 * @param {Fields} owner An object or a tile.
 */
export function readClass(owner) {
  return owner.string("class", "") || owner.string("type", "");
}

/**
 * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
 * Any other value is taken for the game's own use of the name.
 * @param {Properties} properties
 * @param {Fields} owner
 * @returns {Behavior}
 */
export function behaviorOf({ sensor, oneWay, collisionLayer }, owner) {
  /** @param {unknown} value */
  const word = (value) => (typeof value === "object" ? "" : String(value).slice(0, 20).trim().toLowerCase());
  /** @type {Behavior} */
  const behavior = {};
  if (["true", "false"].includes(word(sensor))) behavior.sensor = word(sensor) === "true";
  if (SIDES.has(word(oneWay)) || word(oneWay) === "false") behavior.oneWay = SIDES.get(word(oneWay));
  if (collisionLayer !== undefined) {
    const bits = toNumber(collisionLayer);
    // Tiled's integers are signed, so the top bit makes a negative one.
    if (bits !== bits >>> 0 && bits !== (bits | 0)) {
      throw owner.error(
        `property "collisionLayer" must be a 32-bit set, got ${quote(collisionLayer)}`,
        RangeError,
      );
    }
    behavior.layer = bits >>> 0;
  }
  return behavior;
}

/**
 * A one-way side flips and turns with its tile or object.
 * @param {Behavior} behavior
 * @param {Matrix} matrix
 * @returns {Behavior}
 */
export function turnBehavior(behavior, matrix) {
  if (!behavior.oneWay) return behavior;
  const { x, y } = turn(matrix, behavior.oneWay);
  const length = Math.sqrt(x * x + y * y);
  return length > 0 ? { ...behavior, oneWay: { x: x / length, y: y / length } } : behavior;
}
