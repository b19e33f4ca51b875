// Refuses, by name, the parts of Flash that this layer does not implement.

/** Something that Flash did and `hittest/flash` does not. */
export class NotImplementedError extends TypeError {
  /** @override */
  name = "NotImplementedError";

  /** @param {string} feature */
  constructor(feature) {
    super(`hittest/flash does not implement ${feature}`);
  }
}

/** @type {WeakMap<object, Set<string>>} The members that are defined here, by prototype. */
const standIns = new WeakMap();

/**
 * @param {object} prototype
 * @param {string} name
 * @param {PropertyDescriptor} descriptor
 */
function standIn(prototype, name, descriptor) {
  Object.defineProperty(prototype, name, { configurable: true, ...descriptor });
  standIns.set(prototype, (standIns.get(prototype) ?? new Set()).add(name));
}

/**
 * Whether an object's member is one that this layer does not implement.
 * @param {object | null} object
 * @param {string} name
 * @returns {boolean}
 */
export function isStandIn(object, name) {
  if (object === null) return false;
  if (!Object.hasOwn(object, name)) return isStandIn(Object.getPrototypeOf(object), name);
  return standIns.get(object)?.has(name) ?? false;
}

/**
 * @param {object} prototype
 * @param {string} className
 * @param {string} names Separated by white space.
 */
export function refuseMethods(prototype, className, names) {
  for (const name of names.split(/\s+/)) {
    standIn(prototype, name, {
      writable: true,
      value() {
        throw new NotImplementedError(`${className}.${name}()`);
      },
    });
  }
}

/**
 * Each property reads as its default and can be set to nothing else. One without a default cannot be read.
 * @param {object} prototype
 * @param {string} className
 * @param {Record<string, unknown>} defaults
 */
export function refuseProperties(prototype, className, defaults) {
  for (const [name, fixed] of Object.entries(defaults)) {
    const isList = Array.isArray(fixed);
    standIn(prototype, name, {
      get: reading(`${className}.${name}`, fixed),
      set(value) {
        const isDefault = isList ? value === null || value?.length === 0 : value === fixed;
        if (!isDefault) throw new NotImplementedError(`${className}.${name}`);
      },
    });
  }
}

/**
 * Properties that bear on no hit test and no drawing. Each reads as in `refuseProperties` until a game sets it, and is
 * then the game's own variable.
 * @param {object} prototype
 * @param {string} className
 * @param {Record<string, unknown>} defaults
 */
export function inertProperties(prototype, className, defaults) {
  for (const [name, initial] of Object.entries(defaults)) {
    standIn(prototype, name, {
      get: reading(`${className}.${name}`, initial),
      set(value) {
        Object.defineProperty(this, name, { value, configurable: true, enumerable: true, writable: true });
      },
    });
  }
}

/**
 * The same default for several properties.
 * @param {unknown} value
 * @param {string} names Separated by white space.
 */
export function all(value, names) {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));
}

/**
 * @param {string} feature
 * @param {unknown} value Undefined if it cannot be read.
 */
function reading(feature, value) {
  return () => {
    if (value === undefined) throw new NotImplementedError(feature);
    return Array.isArray(value) ? [] : value;
  };
}
