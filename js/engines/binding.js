// One sprite and its body: poses the body from the sprite, and moves the sprite from the body.

import { applyInner, copyMatrix, scaling } from "../common/matrix.js";
import { limits, matrixOf } from "../index.js";
import { afterCall } from "./intercept.js";
import { Presence } from "./presence.js";
import { isSameMatrix, locate, OUTSIDE, objectShape, Placement } from "./scene-graph.js";
import { Space } from "./space.js";
import { moveSprite, turnBetween } from "./write-back.js";

/** @import { Body, Matrix, Shape, Vec } from "../index.js" */
/** @import { Engine, Look } from "./scene-graph.js" */

/**
 * What the bindings of one set share.
 * @typedef {object} Scene
 * @property {Engine} engine
 * @property {object | undefined} relativeTo
 * @property {number} syncs Goes up whenever the game may have moved a container.
 * @property {import("./pose-batch.js").PoseBatch} batch
 * @property {Float64Array} last A row for each body id, as of its last update. One array, because a frame is bound by
 *   cache misses.
 * @property {WeakMap<object, Space>} spaces By holder.
 * @property {(binding: Binding) => void} enlist Has `sync` update a binding. Repeatable.
 */

/**
 * What decides whether a body's next change is swept, kept with a snapshot of its world.
 * @typedef {object} SavedBinding
 * @property {Binding} binding
 * @property {boolean} isSuspended
 * @property {number} mirrors
 * @property {Matrix} inner
 * @property {readonly object[]} chain
 */

const NO_HOLDER = new Space(null, false);

// A body's row in `last`: its position and rotation, and its sprite's own rotation and scale.
const ROW = 6;
const X = 0;
const Y = 1;
const BODY_ROTATION = 2;
const ROTATION = 3;
const SCALE_X = 4;
const SCALE_Y = 5;

// What the sprite in hand has now. These are reused, so that a frame allocates nothing.
const inner = scaling(1, 1);
const pose = scaling(1, 1);
const placement = new Placement();
const next = new Placement();

export class Binding {
  // What the short way reads comes first, so that it lies in few cache lines.
  scene;
  sprite;
  /** @type {Body<any>} */
  body = /** @type {never} */ (null);
  /** @type {Look | null} */
  look = null;
  /** @type {object | null} */
  holder = null;
  /** The holder's coordinates, if the next update may take the short way. @type {Space | null} */
  space = null;
  spaceVersion = 0;
  /** Whether the body has a rotation and scales rather than a matrix, so that a batch can turn it. */
  isPlaced = false;
  /** Whether the body is disabled because its sprite left the game. */
  isSuspended = false;
  isListed = false;
  onDestroy = () => {};

  // As of the last update that took the long way.
  /** From the shape to the sprite's coordinates: a scale and a shift. */
  inner = scaling(1, 1);
  pose = scaling(1, 1);
  poseRotation = 0.5;
  /** -1 if its containers mirrored the sprite, so that it and its body turn opposite ways. */
  sign = 1;
  /** The scales that were negative. */
  mirrors = 0;
  /** @type {readonly object[]} The sprite and its holders. */
  chain = [];

  /** Whether the world has been rolled back since the last update, so that the row in `last` is out of date. */
  isRestored = false;
  /** @type {SavedBinding | null} */
  saved = null;
  /** @type {Vec | null} The part of the body's move that was not yet written back when its sprite left. */
  lastMove = null;

  /**
   * @param {Scene} scene
   * @param {any} sprite
   * @param {Shape | ((sprite: any) => Shape) | undefined} hitbox
   * @param {number | undefined} threshold
   */
  constructor(scene, sprite, hitbox, threshold) {
    this.scene = scene;
    this.sprite = sprite;
    this.hitbox = hitbox;
    this.threshold = threshold;
    this.presence = new Presence(scene.engine, sprite, this);
  }

  /** @param {(shape: Shape, pose: Matrix) => Body<any>} addBody */
  start(addBody) {
    const shape = this.#readShape();
    this.#readPose(inner, 0);
    const body = addBody(shape, pose);
    this.body = body;
    const { last } = this.scene;
    if (last.length < ROW * (body.id + 1)) {
      this.scene.last = new Float64Array(2 * ROW * (body.id + 1));
      this.scene.last.set(last);
    }
    // Only these two calls can change a body's scales, which the short way takes on trust.
    const distrust = () => this.distrust();
    afterCall(body, "setPose", distrust);
    afterCall(body, "teleport", distrust);
    this.presence.update();
    this.#pose(true);
    if (!this.presence.isPresent()) this.suspend();
    this.#watchIfSwept();
  }

  /** Only a swept body would hit something on its way back to the gun, so only its sprite pays to be watched. */
  #watchIfSwept() {
    if (this.body.fast || this.body.turning) this.presence.watchFields();
  }

  update() {
    const { sprite, look } = this;
    const { engine } = this.scene;
    this.#watchIfSwept();
    // A sprite that waits in a pool may have no texture, so its shape is not read.
    if (!engine.isActive(sprite)) return this.suspend();
    if (!this.#isInSameSpace() && !this.#findSprite()) return this.suspend();
    const hasSameLook = look !== null && engine.shows(sprite, look) && this.body.shape === look.shape;
    if (hasSameLook && this.#follow()) return;
    this.#updateShape();
    if (!hasSameLook && isSameMatrix(inner, this.inner) && this.#follow()) return;
    this.#pose(false);
  }

  /** Updates the body without a sweep. */
  teleport() {
    if (this.#findSprite()) {
      this.#updateShape();
      this.#pose(true);
    } else {
      this.suspend();
    }
    if (this.isSuspended) this.body.enabled = false;
  }

  /** Makes the next update take the long way. */
  distrust() {
    this.space = null;
  }

  /** Disables the body until an update finds its sprite in the game again. */
  suspend() {
    const { body } = this;
    // Only at the change, so that a game has the last word on `enabled` until the next change.
    if (this.isSuspended || body.removed) return;
    body.enabled = false;
    this.isSuspended = true;
    this.space = null;
    const { last } = this.scene;
    const [x, y] = [body.x - last[ROW * body.id + X], body.y - last[ROW * body.id + Y]];
    this.lastMove = x === 0 && y === 0 ? null : { x, y };
  }

  /** Suspends the body if its sprite has left since the last update. This runs for every pair that is visited. */
  checkPresence() {
    if (!this.presence.isUndisturbed() && !this.presence.isPresent()) this.suspend();
  }

  /** @returns {boolean} Whether the sprite is in the game. */
  #findSprite() {
    this.presence.update();
    return this.presence.isPresent();
  }

  /** Whether the sprite's holders are the same, and have at most moved. If not, the short way is closed. */
  #isInSameSpace() {
    const { space, scene } = this;
    if (space !== null && scene.engine.holderOf(this.sprite) === this.holder) {
      if (space.readAt !== scene.syncs) space.read(scene.engine, scene.relativeTo, scene.syncs);
      if (space.version === this.spaceVersion) return true;
    }
    this.space = null;
    return false;
  }

  #updateShape() {
    const shape = this.#readShape();
    if (this.body.shape !== shape) this.body.shape = shape;
  }

  /**
   * Gives the sprite's shape, and leaves the shape's place in the sprite in `inner`.
   * @returns {Shape}
   */
  #readShape() {
    const { sprite, hitbox, threshold } = this;
    const { engine } = this.scene;
    if (hitbox !== undefined) {
      const shape = typeof hitbox === "function" ? hitbox(sprite) : hitbox;
      if (!shape) throw new TypeError(`options.hitbox must return a shape, but returned ${shape}`);
      engine.readFlips(sprite, inner);
      return shape;
    }
    const look = engine.lookOf(sprite, threshold, this.look);
    this.look = look;
    inner.a = look === null ? 1 : look.scaleX;
    inner.d = look === null ? 1 : look.scaleY;
    inner.tx = inner.ty = 0;
    return look === null ? objectShape(engine, sprite, threshold) : look.shape;
  }

  /**
   * Leaves the body's pose in `pose`.
   * @param {Matrix} within
   * @param {number} mirror
   * @returns {number} What `locate` does.
   */
  #readPose(within, mirror) {
    const state = locate(this.scene.engine, this.sprite, this.scene.relativeTo, pose, mirror);
    applyInner(pose, within);
    return state;
  }

  /**
   * The short way, for a sprite that has only moved or turned. It needs no matrix.
   * @returns {boolean} False if the long way is needed.
   */
  #follow() {
    const { body, sprite, space, scene } = this;
    const { engine, last } = scene;
    const at = ROW * body.id;
    if (space === null || !engine.readPlacement(sprite, placement)) return false;
    if (placement.scaleX !== last[at + SCALE_X] || placement.scaleY !== last[at + SCALE_Y]) return false;
    if (this.isPlaced !== this.#canPlace(space)) return false;

    placeIn(space);
    const hasTurned = placement.rotation !== last[at + ROTATION];
    // A batch puts a body right however the game has moved it, and that is quicker than asking.
    if (!this.isPlaced || body.static) {
      if (body.x !== last[at + X] || body.y !== last[at + Y]) return false;
      if (body.rotation !== last[at + BODY_ROTATION]) return false;
      if (next.x === last[at + X] && next.y === last[at + Y] && !hasTurned) return true;
    }
    // The long way says what is wrong with a bad number.
    if (!(Math.abs(next.x) + Math.abs(next.y) + Math.abs(next.rotation) <= limits.coordinate)) return false;
    if (this.isPlaced) {
      scene.batch.add(body.id, next);
      last[at + BODY_ROTATION] = next.rotation;
    } else {
      if (hasTurned) return false;
      body.setPosition(next.x, next.y);
    }
    last[at + X] = next.x;
    last[at + Y] = next.y;
    last[at + ROTATION] = placement.rotation;
    return true;
  }

  /**
   * A container's turn could carry a wrapped rotation past a whole turn, and a `turning` body would then be swept the
   * long way round. A matrix turns it the shorter way.
   * @param {Space} space
   */
  #canPlace(space) {
    return space.isSimilarity && (space.rotation === 0 || !this.body.turning);
  }

  /**
   * The long way, for a sprite that is in the game.
   * @param {boolean} teleports
   */
  #pose(teleports) {
    const { body } = this;
    const mirrors = this.#readPose(inner, 0);
    this.space = null; // If the pose is refused, the next update comes this way again.
    if (mirrors & OUTSIDE) return this.suspend();
    const jumps = teleports || this.isSuspended || !this.presence.hasChain(this.chain);
    if (!jumps && (mirrors !== this.mirrors || hasFlipped(this.inner, inner))) this.#flip(mirrors);

    // The body gets the very numbers that the short way gives, so that a rollback changes no checksum.
    const space = this.#findSpace();
    if (space !== null) {
      placeIn(space);
      pose.tx = next.x;
      pose.ty = next.y;
      next.scaleX = space.scale * placement.scaleX * inner.a;
      next.scaleY = space.scale * space.sign * placement.scaleY * inner.d;
    }
    const isPlaced = space !== null && this.#canPlace(space);
    const target = isPlaced ? next : pose;
    if (jumps) body.teleport(target);
    // Posing a static body, even where it is, would make the world index it again.
    else if (!(body.static && isSameMatrix(matrixOf(target), matrixOf(body)))) body.setPose(target);
    if (this.isSuspended) body.enabled = true;
    this.isSuspended = false;
    this.isPlaced = isPlaced;
    this.#record(mirrors, space);
  }

  /**
   * A flip can throw a body across its sprite or its container. That part of the change is a jump, and only the
   * move that the body would have made unflipped is left to be swept.
   * @param {number} mirrors
   */
  #flip(mirrors) {
    const { body } = this;
    const flipped = { ...pose };
    this.#readPose(this.inner, mirrors ^ this.mirrors);
    const start = { ...flipped, tx: flipped.tx - (pose.tx - body.x), ty: flipped.ty - (pose.ty - body.y) };
    // A teleport also forgets the ground that the body stands on, so a flip in place does without.
    if (pose.tx !== flipped.tx || pose.ty !== flipped.ty || body.turning) body.teleport(start);
    copyMatrix(flipped, pose);
  }

  /** @returns {Space | null} The holder's coordinates, if `placement` is all that places the body in them. */
  #findSpace() {
    const { sprite } = this;
    const { engine, relativeTo, spaces, syncs } = this.scene;
    if (!engine.readPlacement(sprite, placement) || inner.tx !== 0 || inner.ty !== 0) return null;
    const holder = engine.holderOf(sprite);
    if (holder === null) return NO_HOLDER;
    let space = spaces.get(holder);
    if (space === undefined) {
      space = new Space(holder, holder === engine.parentOf(sprite) && holder !== relativeTo);
      spaces.set(holder, space);
    }
    if (space.readAt !== syncs) space.read(engine, relativeTo, syncs);
    return space;
  }

  /**
   * @param {number} mirrors
   * @param {Space | null} space
   */
  #record(mirrors, space) {
    const { body, scene } = this;
    this.#recordPose();
    scene.last[ROW * body.id + BODY_ROTATION] = body.rotation;
    this.mirrors = mirrors;
    this.holder = scene.engine.holderOf(this.sprite);
    this.chain = this.presence.chain;
    copyMatrix(inner, this.inner);
    this.space = space;
    if (space === null) return;
    this.spaceVersion = space.version;
    this.sign = space.sign;
  }

  /** Makes `pose` and `placement` those that `writeBack` measures from. */
  #recordPose() {
    const { last } = this.scene;
    const at = ROW * this.body.id;
    copyMatrix(pose, this.pose);
    last[at + X] = pose.tx;
    last[at + Y] = pose.ty;
    last[at + ROTATION] = this.poseRotation = placement.rotation;
    last[at + SCALE_X] = placement.scaleX;
    last[at + SCALE_Y] = placement.scaleY;
    this.isRestored = false;
    this.lastMove = null;
  }

  /** Moves and turns the sprite by as much as the body has since the last update. */
  writeBack() {
    const { body, lastMove } = this;
    const { last } = this.scene;
    const at = ROW * body.id;
    if (this.isRestored) {
      if (this.isSuspended) return;
      // The sprite goes to the body from wherever it is, with the flips that it had at the snapshot.
      this.#readPose(this.inner, this.#readPose(this.inner, 0) ^ this.mirrors);
      this.scene.engine.readPlacement(this.sprite, placement);
      this.#recordPose();
    } else if (lastMove !== null && this.presence.isPresent()) {
      // The sprite has been taken from its pool again, and that move belongs to its former life.
      last[at + X] += lastMove.x;
      last[at + Y] += lastMove.y;
    }
    this.lastMove = null;
    const now = matrixOf(body);
    const turn = turnBetween(this.pose, now, this.sign * (last[at + ROTATION] - this.poseRotation));
    if (turn === 0 && body.x === last[at + X] && body.y === last[at + Y]) return;
    if (!moveSprite(this, { x: last[at + X], y: last[at + Y] }, now, turn)) return;
    if (turn !== 0) {
      copyMatrix(now, this.pose);
      this.poseRotation = last[at + ROTATION];
      this.space = null;
    }
    last[at + X] = body.x;
    last[at + Y] = body.y;
  }

  /** @returns {SavedBinding} Snapshots share it until the binding changes. */
  save() {
    const { saved, isSuspended, mirrors, chain } = this;
    const isCurrent =
      saved?.isSuspended === isSuspended && saved.mirrors === mirrors && saved.chain === chain;
    if (isCurrent && isSameMatrix(saved.inner, this.inner)) return saved;
    this.saved = { binding: this, isSuspended, mirrors, chain, inner: { ...this.inner } };
    return this.saved;
  }

  /** @param {SavedBinding} saved Its world has just been restored. */
  restore(saved) {
    this.isSuspended = saved.isSuspended;
    this.mirrors = saved.mirrors;
    this.chain = saved.chain;
    copyMatrix(saved.inner, this.inner);
    this.isRestored = true;
    this.space = null;
    this.scene.enlist(this);
  }
}

/**
 * Gives `next` the position and rotation that `placement` has in the world.
 * @param {Space} space
 */
function placeIn({ matrix, rotation, sign }) {
  next.x = matrix.a * placement.x + matrix.c * placement.y + matrix.tx;
  next.y = matrix.b * placement.x + matrix.d * placement.y + matrix.ty;
  next.rotation = rotation + sign * placement.rotation;
}

/**
 * @param {Matrix} before
 * @param {Matrix} after
 */
function hasFlipped(before, after) {
  return before.a * after.a < 0 || before.d * after.d < 0 || before.tx !== after.tx || before.ty !== after.ty;
}
