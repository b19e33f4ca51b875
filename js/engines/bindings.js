// Keeps a world's bodies in step with an engine's sprites.

import { known, optional } from "../core/options.js";
import { World } from "../index.js";
import { Binding } from "./binding.js";
import { PoseBatch } from "./pose-batch.js";
import { rosterOf } from "./roster.js";
import { checkedKind, matrixTo, refusal } from "./scene-graph.js";

/** @import { Body, BodyState, Shape } from "../index.js" */
/** @import { Scene } from "./binding.js" */

/**
 * @template S
 * @typedef {object} ShapeChoice
 * @property {Shape | ((sprite: S) => Shape)} [hitbox] In place of the sprite's pixels, in its own coordinates. A function
 *   is asked at every `sync`.
 * @property {number} [threshold] The least alpha of a solid pixel.
 */
/**
 * @typedef {object} BindingOptions
 * @property {object} [relativeTo] A container whose coordinates the world uses.
 * @property {number} [threshold] The least alpha of a solid pixel.
 */

const SET_OPTIONS = /* @__PURE__ */ known("relativeTo", "threshold");
const ADD_OPTIONS = /* @__PURE__ */ known(
  "hitbox",
  "threshold",
  "data",
  "layer",
  "collidesWith",
  "enabled",
  "static",
  "fast",
  "turning",
  "sensor",
  "oneWay",
  "weight",
  "group",
);

/**
 * Sprites and their bodies in one world. Make it with `bindSprites`.
 * @template [T=any]
 */
export class Bindings {
  /** @type {Scene} */
  #scene;
  #world;
  #roster;
  #threshold;
  /** @type {Binding[]} */
  #list = [];
  /** @type {WeakMap<object, Binding>} */
  #byBody = new WeakMap();
  /** @type {WeakMap<object, Body<T>[]>} */
  #bySprite = new WeakMap();

  /**
   * @param {any} engine
   * @param {World<T>} world
   * @param {BindingOptions} [options]
   */
  constructor(engine, world, options) {
    const { relativeTo, threshold } = optional(options, SET_OPTIONS);
    if (!(world instanceof World)) throw new TypeError("world must be a World");
    this.#scene = {
      engine,
      relativeTo,
      syncs: 0,
      last: new Float64Array(0),
      batch: new PoseBatch(world),
      spaces: new WeakMap(),
      enlist: (binding) => this.#enlist(binding),
    };
    this.#world = world;
    this.#roster = rosterOf(world);
    this.#threshold = threshold;
  }

  /**
   * Adds a body that follows the sprite. Its `data` is the sprite unless given. `world.remove(body)` ends the binding.
   * @template {object} S
   * @param {S} sprite
   * @param {ShapeChoice<S> & Partial<BodyState<T>>} [options] With those of `world.add`.
   * @returns {Body<T>}
   */
  add(sprite, options) {
    const { hitbox, threshold = this.#threshold, ...bodyOptions } = optional(options, ADD_OPTIONS);
    const { engine, relativeTo } = this.#scene;
    const kind = hitbox === undefined ? checkedKind(engine, sprite) : undefined;
    if (typeof sprite !== "object" || sprite === null || !engine.isPlaced(sprite)) {
      throw refusal(engine, sprite, "sprite", "game object");
    }
    if (hitbox !== undefined && typeof hitbox !== "function" && typeof hitbox?.bounds !== "function") {
      throw new TypeError(
        "options.hitbox must be a shape, such as box(12, 28), or a function that gives one",
      );
    }
    matrixTo(engine, sprite, relativeTo); // Refuses a sprite that is not in that container.

    const binding = new Binding(this.#scene, sprite, hitbox, threshold);
    const data = /** @type {T} */ (/** @type {unknown} */ (sprite));
    this.#scene.syncs++;
    binding.start((shape, pose) =>
      this.#world.add(shape, pose, { data, static: kind?.isScenery, ...bodyOptions }),
    );
    const { body } = binding;

    // At once, so that a bullet that is destroyed by its first hit is in no later pair of the same step.
    binding.onDestroy = () => void (body.removed || this.#world.remove(body));
    this.#byBody.set(body, binding);
    this.#enlist(binding);
    return body;
  }

  /** @param {Binding} binding New, or rolled back. */
  #enlist(binding) {
    const { sprite, body } = binding;
    this.#roster.add(binding);
    binding.presence.update();
    if (binding.isListed) return;
    binding.isListed = true;
    sprite.once(this.#scene.engine.destroyEvent, binding.onDestroy);
    this.#list.push(binding);
    this.#bySprite.set(sprite, [...(this.#bySprite.get(sprite) ?? []), body]);
  }

  /** @param {Binding} binding Its body has been removed. The caller takes it off the list. */
  #release(binding) {
    const { sprite, body } = binding;
    this.#roster.remove(binding);
    binding.presence.release();
    binding.isListed = false;
    sprite.off(this.#scene.engine.destroyEvent, binding.onDestroy);
    this.#bySprite.set(sprite, this.#bySprite.get(sprite)?.filter((other) => other !== body) ?? []);
  }

  /**
   * The first of the sprite's bodies.
   * @param {object} sprite
   * @returns {Body<T> | undefined}
   */
  bodyOf(sprite) {
    return this.#bySprite.get(sprite)?.find((body) => !body.removed);
  }

  /**
   * A sprite that was added more than once has several, such as one to be hurt in and one to strike with.
   * @param {object} sprite
   * @returns {Body<T>[]}
   */
  bodiesOf(sprite) {
    return this.#bySprite.get(sprite)?.filter((body) => !body.removed) ?? [];
  }

  /** Brings every body up to date. If one cannot be, the others still are, and the error names its sprite. */
  sync() {
    this.#updateAll(false);
  }

  /**
   * Brings a body up to date without sweeping it along the way: for a respawn, or a wrap round the screen.
   * @param {Body<T>} [body] Without it, every body.
   */
  teleport(body) {
    this.#scene.syncs++;
    if (body === undefined) this.#updateAll(true);
    else this.#bindingOf(body).teleport();
  }

  /** @param {boolean} teleports */
  #updateAll(teleports) {
    const { engine } = this.#scene;
    const list = this.#list;
    let failure;
    let kept = 0;
    this.#scene.syncs++;
    for (let i = 0; i < list.length; i++) {
      const binding = list[i];
      if (engine.isDestroyed(binding.sprite)) binding.onDestroy();
      if (binding.body.removed) {
        this.#release(binding);
        continue;
      }
      if (kept !== i) list[kept] = binding;
      kept++;
      try {
        if (teleports) binding.teleport();
        else binding.update();
      } catch (error) {
        failure ??= naming(engine.describe(binding.sprite), error);
      }
    }
    list.length = kept;
    this.#scene.batch.flush();
    if (failure) throw failure;
  }

  /**
   * Moves and turns a body's sprite by as much as the body has since it was last brought up to date.
   * @param {Body<T>} [body] Without it, every body.
   */
  writeBack(body) {
    for (const binding of body === undefined ? this.#list : [this.#bindingOf(body)]) {
      if (!binding.body.removed && !this.#scene.engine.isDestroyed(binding.sprite)) binding.writeBack();
    }
  }

  /** @param {Body<T>} body */
  #bindingOf(body) {
    const binding = this.#byBody.get(body);
    if (!binding) throw new TypeError("body must be one that add() returned; bodyOf(sprite) finds it");
    if (body.removed) throw new TypeError("body has been removed from its world");
    return binding;
  }
}

/**
 * The same kind of error, saying which sprite it is about.
 * @param {string | undefined} sprite
 * @param {unknown} cause
 */
function naming(sprite, cause) {
  const Kind = [TypeError, RangeError].find((Kind) => cause instanceof Kind) ?? Error;
  const reason = cause instanceof Error ? cause.message : cause;
  return new Kind(`the body of ${sprite} cannot follow it: ${reason}`, { cause });
}
