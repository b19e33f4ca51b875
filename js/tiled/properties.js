// Reads custom properties and classes.

import { Fields, quote } from "../loaders/fields.js";
import { checkNesting } from "../loaders/maps/limits.js";

/** @import { Properties } from "../loaders/maps/behavior.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */

const ANY_NUMBER = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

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
      // JSON writes NaN as null, which must not pass for 0.
      return property.isNull("value") ? null : property.number("value", { ...ANY_NUMBER, fallback: 0 });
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
