// Keeps a world's bodies in step with an engine's sprites.

import { matrixOf, World } from "../index.js";
import { scaling, turnBack } from "./matrix.js";
import {
  checkedKind,
  INACTIVE,
  isSameMatrix,
  locate,
  matrixTo,
  OUTSIDE,
  objectShape,
  refusal,
  reshape,
} from "./scene-graph.js";

/** @import { Body, BodyState, Matrix, Shape } from "../index.js" */
/** @import { Engine, Look } from "./scene-graph.js" */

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

/** One sprite and one body, and how the body was last posed. */
class Binding {
  /** @type {Body<any>} */
  body = /** @type {never} */ (null);
  /** @type {Look | null} */
  look = null;
  /** @type {unknown} */
  parent = null;
  /** What `locate` returned. */
  state = 0;
  /** From the shape to the sprite's coordinates: a scale and a shift. */
  inner = scaling(1, 1);
  pose = scaling(1, 1);
  onDestroy = () => {};

  /**
   * @param {any} sprite
   * @param {ShapeChoice<any>} choice
   */
  constructor(sprite, { hitbox, threshold }) {
    this.sprite = sprite;
    this.hitbox = hitbox;
    this.threshold = threshold;
  }
}

const ABSENT = INACTIVE | OUTSIDE;

/**
 * Sprites and their bodies in one world. Make it with `bindSprites`.
 * @template [T=any]
 */
export class Bindings {
  #engine;
  #world;
  #relativeTo;
  #threshold;
  /** @type {Binding[]} */
  #list = [];
  /** @type {WeakMap<object, Binding>} */
  #byBody = new WeakMap();
  /** @type {WeakMap<object, Body<T>[]>} */
  #bySprite = new WeakMap();
  // What the sprite in hand has now, to compare with its binding. Reused, so that `sync` allocates nothing.
  #inner = scaling(1, 1);
  #pose = scaling(1, 1);

  /**
   * @param {any} engine
   * @param {World<T>} world
   * @param {BindingOptions} [options]
   */
  constructor(engine, world, { relativeTo, threshold } = {}) {
    if (!(world instanceof World)) throw new TypeError("world must be a World");
    this.#engine = /** @type {Engine} */ (engine);
    this.#world = world;
    this.#relativeTo = relativeTo;
    this.#threshold = threshold;
  }

  /**
   * Adds a body that follows the sprite. Its `data` is the sprite unless given. `world.remove(body)` ends the binding.
   * @template {object} S
   * @param {S} sprite
   * @param {ShapeChoice<S> & Partial<BodyState<T>>} [options] With those of `world.add`.
   * @returns {Body<T>}
   */
  add(sprite, { hitbox, threshold = this.#threshold, ...options } = {}) {
    const engine = this.#engine;
    const kind = hitbox === undefined ? checkedKind(engine, sprite) : undefined;
    if (typeof sprite !== "object" || sprite === null || !engine.isPlaced(sprite)) {
      throw refusal(engine, sprite, "sprite", "game object");
    }
    if (hitbox !== undefined && typeof hitbox !== "function" && typeof hitbox?.bounds !== "function") {
      throw new TypeError(
        "options.hitbox must be a shape, such as box(12, 28), or a function that gives one",
      );
    }
    matrixTo(engine, sprite, this.#relativeTo);

    const binding = new Binding(sprite, { hitbox, threshold });
    const shape = this.#readShape(binding);
    const state = this.#readPose(binding, this.#inner, 0);
    const data = /** @type {T} */ (/** @type {unknown} */ (sprite));
    const body = this.#world.add(shape, this.#pose, { data, static: kind?.isScenery, ...options });
    if (state & ABSENT) body.enabled = false;
    binding.body = body;
    this.#record(binding, state);

    // At once, so that a bullet that is destroyed by its first hit is in no later pair of the same step.
    binding.onDestroy = () => void (body.removed || this.#world.remove(body));
    binding.sprite.once(engine.destroyEvent, binding.onDestroy);
    this.#list.push(binding);
    this.#byBody.set(body, binding);
    this.#bySprite.set(sprite, [...this.bodiesOf(sprite), body]);
    return body;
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
    const engine = this.#engine;
    const list = this.#list;
    let failure;
    let kept = 0;
    for (let i = 0; i < list.length; i++) {
      const binding = list[i];
      if (engine.isDestroyed(binding.sprite)) binding.onDestroy();
      if (binding.body.removed) {
        binding.sprite.off(engine.destroyEvent, binding.onDestroy);
        continue;
      }
      if (kept !== i) list[kept] = binding;
      kept++;
      try {
        this.#update(binding, false);
      } catch (error) {
        failure ??= naming(engine.describe(binding.sprite), error);
      }
    }
    list.length = kept;
    if (failure) throw failure;
  }

  /**
   * Brings one body up to date without sweeping it along the way: for a respawn, or a wrap round the screen.
   * @param {Body<T>} body
   */
  teleport(body) {
    this.#update(this.#bindingOf(body), true);
  }

  /**
   * Moves and turns a body's sprite by as much as the body has since it was last brought up to date.
   * @param {Body<T>} [body] Without it, every body.
   */
  writeBack(body) {
    for (const binding of body === undefined ? this.#list : [this.#bindingOf(body)]) {
      if (!binding.body.removed && !this.#engine.isDestroyed(binding.sprite)) this.#moveSprite(binding);
    }
  }

  /** @param {Body<T>} body */
  #bindingOf(body) {
    const binding = this.#byBody.get(body);
    if (!binding) throw new TypeError("body must be one that add() returned; bodyOf(sprite) finds it");
    if (body.removed) throw new TypeError("body has been removed from its world");
    return binding;
  }

  /**
   * Gives the sprite's shape, and leaves the shape's place in the sprite in `#inner`.
   * @param {Binding} binding
   * @returns {Shape}
   */
  #readShape(binding) {
    const { sprite, hitbox, threshold } = binding;
    const inner = this.#inner;
    if (hitbox !== undefined) {
      const shape = typeof hitbox === "function" ? hitbox(sprite) : hitbox;
      this.#engine.readFlips(sprite, inner);
      return shape;
    }
    const look = this.#engine.lookOf(sprite, threshold, binding.look);
    binding.look = look;
    inner.a = look === null ? 1 : look.scaleX;
    inner.d = look === null ? 1 : look.scaleY;
    inner.tx = inner.ty = 0;
    return look === null ? objectShape(this.#engine, sprite, threshold) : look.shape;
  }

  /**
   * Leaves the body's pose in `#pose`.
   * @param {Binding} binding
   * @param {Matrix} inner
   * @param {number} mirror
   * @returns {number} What `locate` does.
   */
  #readPose(binding, inner, mirror) {
    const state = locate(this.#engine, binding.sprite, this.#relativeTo, this.#pose, mirror);
    applyInner(this.#pose, inner);
    return state;
  }

  /**
   * @param {Binding} binding
   * @param {boolean} jumps
   */
  #update(binding, jumps) {
    const { body, sprite } = binding;
    const pose = this.#pose;
    // A pooled sprite may have no texture while it waits, so its shape is not read.
    if (!this.#engine.isActive(sprite)) return disable(binding);
    const shape = this.#readShape(binding);
    const state = this.#readPose(binding, this.#inner, 0);
    if (state & ABSENT) return disable(binding);

    if (body.shape !== shape) reshape(body, shape, pose);
    if (jumps) body.teleport(pose);
    else if (state !== binding.state || hasFlipped(binding.inner, this.#inner)) this.#flip(binding, state);
    // Posing a static body, even where it is, would make the world index it again.
    else if (!(body.static && isSameMatrix(pose, binding.pose) && body.x === pose.tx && body.y === pose.ty)) {
      body.setPose(pose);
    }
    if (binding.state & ABSENT) body.enabled = true;
    this.#record(binding, state);
  }

  /**
   * A flip can throw a body across its sprite or its container. That part of the change is a jump, and only the
   * move that the body would have made unflipped is left to be swept.
   * @param {Binding} binding
   * @param {number} state
   */
  #flip(binding, state) {
    const { body, sprite } = binding;
    const pose = this.#pose;
    const flipped = { ...pose };
    const start = { ...pose };
    if (!(binding.state & ABSENT) && binding.parent === this.#engine.parentOf(sprite)) {
      this.#readPose(binding, binding.inner, state ^ binding.state);
      start.tx -= pose.tx - body.x;
      start.ty -= pose.ty - body.y;
      Object.assign(pose, flipped);
    }
    body.teleport(start);
    body.setPose(pose);
  }

  /**
   * @param {Binding} binding
   * @param {number} state
   */
  #record(binding, state) {
    binding.state = state;
    binding.parent = this.#engine.parentOf(binding.sprite);
    copy(this.#inner, binding.inner);
    copy(this.#pose, binding.pose);
  }

  /** @param {Binding} binding */
  #moveSprite(binding) {
    const { body, sprite, pose } = binding;
    const engine = this.#engine;
    const now = matrixOf(body);
    if (isSameMatrix(now, pose)) return;
    const parent = engine.parentOf(sprite);
    const space = scaling(1, 1);
    if (parent && parent !== this.#relativeTo) locate(engine, parent, this.#relativeTo, space, 0);
    const [from, to] = [pose, now].map(({ tx, ty }) => turnBack(space, { x: tx, y: ty }));
    if (!Number.isFinite(to.x + to.y)) return; // In a container scaled to nothing, no position would help.

    const [before, after] = [pose, now].map(({ a, b }) => turnBack(space, { x: a, y: b }));
    const angle = Math.atan2(
      before.x * after.y - before.y * after.x,
      before.x * after.x + before.y * after.y,
    );
    if (angle !== 0) {
      // The sprite turns about its pivot, which carries the body's origin round unless it is that point.
      const local = () => {
        const matrix = scaling(1, 1);
        engine.place(sprite, matrix, 0);
        return applyInner(matrix, binding.inner);
      };
      const unturned = local();
      sprite.rotation += angle;
      const turned = local();
      from.x += turned.tx - unturned.tx;
      from.y += turned.ty - unturned.ty;
    }
    // In this order a sprite that lay exactly on its body does so again, with no rounding.
    engine.moveTo(sprite, sprite.x - from.x + to.x, sprite.y - from.y + to.y);
    copy(now, pose);
  }
}

/**
 * Only at the change, so that a game may also disable the body of an active sprite.
 * @param {Binding} binding
 */
function disable(binding) {
  if (!(binding.state & ABSENT)) binding.body.enabled = false;
  binding.state |= INACTIVE;
}

/**
 * Makes `matrix` the product of itself and a scale and shift.
 * @param {Matrix} matrix
 * @param {Matrix} inner
 */
function applyInner(matrix, inner) {
  matrix.tx += matrix.a * inner.tx + matrix.c * inner.ty;
  matrix.ty += matrix.b * inner.tx + matrix.d * inner.ty;
  matrix.a *= inner.a;
  matrix.b *= inner.a;
  matrix.c *= inner.d;
  matrix.d *= inner.d;
  return matrix;
}

/**
 * @param {Matrix} before
 * @param {Matrix} after
 */
function hasFlipped(before, after) {
  return before.a * after.a < 0 || before.d * after.d < 0 || before.tx !== after.tx || before.ty !== after.ty;
}

/**
 * @param {Matrix} from
 * @param {Matrix} to
 */
function copy(from, to) {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.d = from.d;
  to.tx = from.tx;
  to.ty = from.ty;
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
