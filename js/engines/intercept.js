// Listens to calls and writes for which an object has no event. Only that object changes, never its class.

/** @typedef {(object: any) => void} Listener */

/** @type {WeakMap<object, PropertyDescriptor>} By the setter that each stands in for. */
const accessors = new WeakMap();

/**
 * Gives an object a method of its own in place of the one that it has. Does nothing if it has none.
 * @param {any} object
 * @param {string} name
 * @param {(original: Function) => Function} replace
 */
export function wrapMethod(object, name, replace) {
  if (typeof object[name] !== "function") return;
  Object.defineProperty(object, name, { value: replace(object[name]), writable: true, configurable: true });
}

/**
 * @param {any} object
 * @param {string} name
 * @param {Listener} listener
 */
export function afterCall(object, name, listener) {
  wrapMethod(object, name, (original) => (/** @type {unknown[]} */ ...args) => {
    const result = original.apply(object, args);
    listener(object);
    return result;
  });
}

/**
 * For a property that the object's class has a setter for. Does nothing for a plain field.
 * @param {object} object
 * @param {string} name
 * @param {Listener} listener The same for every object of the class.
 */
export function afterSet(object, name, listener) {
  let owner = object;
  while (!Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  const { get, set } = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(owner, name));
  if (!set) return;
  // Objects that share one accessor keep one hidden class, and with it their speed.
  const accessor = accessors.get(set) ?? {
    configurable: true,
    get,
    set(value) {
      set.call(this, value);
      listener(this);
    },
  };
  accessors.set(set, accessor);
  Object.defineProperty(object, name, accessor);
}

/**
 * For a plain field, and does nothing for any other property. V8 then keeps the object's properties in a hash table,
 * which makes each of them several times slower to use.
 * @param {any} object
 * @param {string} name
 * @param {Listener} listener
 */
export function afterWrite(object, name, listener) {
  if (!Object.getOwnPropertyDescriptor(object, name)?.writable) return;
  let value = object[name];
  Object.defineProperty(object, name, {
    get: () => value,
    set(next) {
      value = next;
      listener(object);
    },
  });
}
