// Makes a named child a property of its parent, as in ActionScript 2: `enemy.hit`.

import { isStandIn } from "../unsupported.js";

/** @import { DisplayNode } from "./node.js" */

/** @type {WeakSet<any>} The getters made here, to tell them from a game's own properties. */
const getters = new WeakSet();

/**
 * Adds or removes the property for a name, after a child has come, gone or been renamed. A game's own variable and a
 * member that works keep their meaning; a field that is only declared, and a member that is not implemented, give way.
 * @param {DisplayNode | null} parent
 * @param {string | null} name
 */
export function updateName(parent, name) {
  if (parent === null || name === null) return;
  const object = /** @type {any} */ (parent.object);
  if (getters.has(Object.getOwnPropertyDescriptor(object, name)?.get)) delete object[name];
  const isFree = Object.hasOwn(object, name)
    ? isDeclaredOnly(object, name)
    : !(name in object) || isStandIn(object, name);
  const named = parent.children.filter((child) => child.name === name);
  if (!isFree || named.length === 0) return;

  // Of several the rearmost counts, and their order can change without a call of this function.
  const get = () =>
    (named.length === 1 ? named[0] : parent.children.find((child) => child.name === name))?.object;
  /** @param {unknown} value */
  const set = (value) => {
    delete object[name];
    try {
      object[name] = value;
    } finally {
      updateName(parent, name);
    }
  };
  getters.add(get);
  Reflect.defineProperty(object, name, { get, set, configurable: true, enumerable: true });
}

/**
 * @param {object} object
 * @param {string} name One of its own properties.
 */
function isDeclaredOnly(object, name) {
  const { writable, value } = Object.getOwnPropertyDescriptor(object, name) ?? {};
  return writable && value === undefined;
}
