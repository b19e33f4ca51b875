// Whether a sprite is in the game, and whether it has been out of it since the last `sync`, as a pooled bullet is
// when it is put away and fired again within a frame.

import { afterWrite } from "./intercept.js";

/** @import { Engine } from "./scene-graph.js" */

/**
 * @typedef {object} Follower
 * @property {() => void} suspend The sprite is out of the game, or has just been.
 * @property {() => void} distrust The sprite's holders have changed.
 */

/**
 * @typedef {object} Listeners
 * @property {(object: any) => void} onActive The object may have been activated or deactivated.
 * @property {(object: any) => void} onHolder The object has been added to a holder, or taken out of one.
 */

/**
 * By sprite. A holder keeps no list of its own, which would keep a level alive after the game has dropped it.
 * @type {WeakMap<object, Presence[]>}
 */
const presences = new WeakMap();

/** @type {WeakSet<object>} */
const watched = new WeakSet();

/** @type {WeakMap<Engine, Listeners>} */
const listeners = new WeakMap();

/** @type {WeakSet<object>} Objects that have had a holder. One that has none now was taken out, and is no root. */
const held = new WeakSet();

/**
 * Visits the presences of an object and of everything in it.
 * @param {Engine} engine
 * @param {object} object
 * @param {(presence: Presence) => void} visit
 */
function eachWithin(engine, object, visit) {
  presences.get(object)?.forEach(visit);
  for (const child of engine.contentsOf(object)) eachWithin(engine, child, visit);
}

/** @param {Engine} engine */
function listenersOf(engine) {
  const own = listeners.get(engine) ?? {
    onActive(object) {
      if (!engine.isActive(object)) eachWithin(engine, object, ({ follower }) => follower.suspend());
    },
    onHolder(object) {
      if (engine.holderOf(object)) held.add(object);
      eachWithin(engine, object, (presence) => presence.noticeHolder());
    },
  };
  listeners.set(engine, own);
  return own;
}

/**
 * @param {Engine} engine
 * @param {object} object
 * @returns {object | null} The outermost of the object and its holders, if all of them are active.
 */
export function activeRoot(engine, object) {
  let root = object;
  for (let next = /** @type {object | null} */ (object); next; next = engine.holderOf(next)) {
    if (!engine.isActive(next)) return null;
    root = next;
  }
  return root;
}

export class Presence {
  /** @type {readonly object[]} The sprite and its holders, outwards, as of the last `update`. Replaced, never edited. */
  chain = [];
  /** @type {object | null} The last stage that the sprite was on. */
  #stage = null;
  /** Whether the sprite has been away from that chain since. */
  #hasStrayed = false;
  #watchesFields = false;
  #engine;
  #sprite;

  /**
   * @param {Engine} engine
   * @param {object} sprite
   * @param {Follower} follower
   */
  constructor(engine, sprite, follower) {
    this.#engine = engine;
    this.#sprite = sprite;
    this.follower = follower;
  }

  /** A sprite that has never had a holder is present, so that a game needs no stage. */
  isPresent() {
    const root = activeRoot(this.#engine, this.#sprite);
    if (root === null || held.has(root)) return false;
    const stage = this.#lastStage();
    // A container that is off the stage, such as a pool's, has no holder either.
    return stage === null || stage === root || this.#engine.isStage(root) || this.#isIn(stage);
  }

  /** Whether the chain is active, and no event has changed it since the last `update`. Quicker than `isPresent`. */
  isUndisturbed() {
    const { chain } = this;
    for (let i = 0; i < chain.length; i++) if (!this.#engine.isActive(chain[i])) return false;
    return !this.#hasStrayed;
  }

  /** A stage may be known for one only once it has been drawn, so the chain is asked again. */
  #lastStage() {
    const root = this.chain.at(-1);
    return root && this.#engine.isStage(root) ? root : this.#stage;
  }

  /** @param {object} holder */
  #isIn(holder) {
    let object = /** @type {object | null} */ (this.#sprite);
    while (object && object !== holder) object = this.#engine.holderOf(object);
    return object === holder;
  }

  /** @param {readonly object[]} chain */
  hasChain(chain) {
    let object = /** @type {object | null} */ (this.#sprite);
    for (let i = 0; i < chain.length; i++) {
      if (object !== chain[i]) return false;
      object = this.#engine.holderOf(object);
    }
    return object === null;
  }

  /** Listens to the sprite, and to the holders that it has now. */
  update() {
    this.#hasStrayed = false;
    if (this.hasChain(this.chain)) return;
    const engine = this.#engine;
    const sprite = this.#sprite;
    if (this.chain.length === 0) presences.set(sprite, [...(presences.get(sprite) ?? []), this]);
    this.#stage = this.#lastStage();
    const chain = [];
    for (let object = /** @type {object | null} */ (sprite); object; object = engine.holderOf(object)) {
      chain.push(object);
      if (engine.holderOf(object)) held.add(object);
      if (!watched.has(object)) engine.watch(object, listenersOf(engine));
      watched.add(object);
    }
    this.chain = chain;
    if (this.#watchesFields) this.#watchChainFields();
  }

  /** Also hears a game write `active` or `visible` where that is a plain field. It slows the objects down. */
  watchFields() {
    if (this.#watchesFields) return;
    this.#watchesFields = true;
    this.#watchChainFields();
  }

  #watchChainFields() {
    const engine = this.#engine;
    for (const object of this.chain) afterWrite(object, engine.activeField, listenersOf(engine).onActive);
  }

  /**
   * An engine moves a sprite to another holder by taking it out first, and such a sprite's pairs must go on. So
   * a sprite that is taken out has left only once it is found missing, or comes back to the same place.
   */
  noticeHolder() {
    const isInPlace = this.hasChain(this.chain);
    if (!isInPlace) this.follower.distrust();
    else if (this.#hasStrayed) this.follower.suspend();
    this.#hasStrayed = !isInPlace;
  }

  /** Stops listening, until the next `update`. */
  release() {
    const sprite = this.#sprite;
    presences.set(sprite, presences.get(sprite)?.filter((other) => other !== this) ?? []);
    this.chain = [];
  }
}
