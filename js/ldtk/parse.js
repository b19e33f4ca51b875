// Opens an LDtk project or one of its level files, and reads the values that they are made of.

import { Fields, quote } from "../loaders/fields.js";
import { openSource } from "../loaders/source.js";

/** @import { Vec } from "../index.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */

/** @type {import("../loaders/maps/files.js").Parse} */
export function parseLdtk(source, file, type) {
  const root = openSource(source, file, { loader: "ldtk", takes: "an LDtk file" });
  if (type === "project" && root.has("layerInstances")) {
    throw root.error("is one level of a project: pass the project, and name the level in options.levels");
  }
  if (type === "level" && root.has("defs")) throw root.error("must be an LDtk level, got a project");
  return root;
}

/**
 * A pair such as `"px": [8, 16]`.
 * @param {Fields} owner
 * @param {string} key
 * @returns {Vec}
 */
export function readPair(owner, key) {
  const pair = owner.list(key);
  if (pair.length !== 2) throw owner.error(`"${key}" must be two numbers, got ${pair.length}`);
  const point = new Fields({ x: pair[0], y: pair[1] }, key, owner);
  return { x: point.number("x"), y: point.number("y") };
}

/**
 * The custom fields of a level or entity by name, with their values as the file has them.
 * @param {Fields} owner
 * @param {Budget} budget
 * @returns {import("../loaders/maps/behavior.js").Properties}
 */
export function readFieldValues(owner, budget) {
  budget.spend("values", owner.list("fieldInstances", []).length, owner);
  return Object.fromEntries(
    owner
      .children("fieldInstances", [])
      .map((field) => [field.string("__identifier"), field.get("__value") ?? null]),
  );
}

/**
 * @param {Fields} owner
 * @param {string} key
 * @param {Budget} budget
 */
export function readNames(owner, key, budget) {
  const names = owner.list(key, []);
  budget.spend("values", names.length, owner);
  return Array.from(names, (name) => {
    if (typeof name === "string") return name;
    throw owner.error(`"${key}" must hold text, got ${quote(name)}`);
  });
}
