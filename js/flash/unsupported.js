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

/**
 * @param {object} prototype
 * @param {string} className
 * @param {string} names Separated by white space.
 */
export function refuseMethods(prototype, className, names) {
  for (const name of names.split(/\s+/)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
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
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        if (fixed === undefined) throw new NotImplementedError(`${className}.${name}`);
        return isList ? [] : fixed;
      },
      set(value) {
        const isDefault = isList ? value === null || value?.length === 0 : value === fixed;
        if (!isDefault) throw new NotImplementedError(`${className}.${name}`);
      },
    });
  }
}
