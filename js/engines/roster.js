// The bound bodies of one world. It rolls their bindings back with the world, and keeps a sprite that a visitor has
// put away out of the visits that are left.

import { wrapMethod } from "./intercept.js";

/** @import { Body, Snapshot, World } from "../index.js" */
/** @import { Binding, SavedBinding } from "./binding.js" */
/** @typedef {(a: Body<any>, b: Body<any>, time?: number) => void} Visitor */

/** @type {WeakMap<object, Roster>} */
const rosters = new WeakMap();

/** @param {World<any>} world */
export function rosterOf(world) {
  const roster = rosters.get(world) ?? new Roster(world);
  rosters.set(world, roster);
  return roster;
}

export class Roster {
  /** @type {(Binding | undefined)[]} By body id. */
  #bindings = [];
  /** @type {WeakMap<Snapshot, SavedBinding[]>} */
  #saved = new WeakMap();

  /** @param {World<any>} world */
  constructor(world) {
    wrapMethod(world, "snapshot", (snapshot) => (/** @type {unknown} */ options) => {
      const taken = snapshot.call(world, options);
      this.#save(taken);
      return taken;
    });
    wrapMethod(world, "restore", (restore) => (/** @type {Snapshot} */ snapshot) => {
      restore.call(world, snapshot);
      for (const saved of this.#saved.get(snapshot) ?? []) saved.binding.restore(saved);
    });
    for (const name of ["eachBegin", "eachPair"]) {
      wrapMethod(world, name, (each) => (/** @type {Visitor} */ visit, /** @type {unknown} */ between) => {
        each.call(world, typeof visit === "function" ? this.#guarded(visit) : visit, between);
      });
    }
  }

  /** @param {Binding} binding */
  add(binding) {
    this.#bindings[binding.body.id] = binding;
  }

  /** @param {Binding} binding */
  remove(binding) {
    if (this.#bindings[binding.body.id] === binding) this.#bindings[binding.body.id] = undefined;
  }

  /** @param {Snapshot} snapshot */
  #save(snapshot) {
    const saved = this.#saved.get(snapshot) ?? [];
    this.#saved.set(snapshot, saved);
    let count = 0;
    for (const binding of this.#bindings)
      if (binding && !binding.body.removed) saved[count++] = binding.save();
    saved.length = count;
  }

  /**
   * @param {Visitor} visit
   * @returns {Visitor}
   */
  #guarded(visit) {
    return (a, b, time) => {
      if (!this.#check(a) || !this.#check(b)) return;
      visit(a, b, time);
      // Now too, since the next visit may take the sprite from its pool again.
      this.#check(a);
      this.#check(b);
    };
  }

  /**
   * Disables a body whose sprite has left the game.
   * @param {Body<any>} body
   * @returns {boolean} Whether the body is still enabled.
   */
  #check(body) {
    const binding = this.#bindings[body.id];
    if (binding?.body === body) binding.checkPresence();
    return body.enabled;
  }
}
