// One sprite and its body: poses the body from the sprite, and moves the sprite from the body.

import { copyMatrix, scaling, turnBack } from "../common/matrix.js";
import { limits, matrixOf } from "../index.js";
import { INACTIVE, isSameMatrix, locate, OUTSIDE, objectShape, Placement } from "./scene-graph.js";
import { Space } from "./space.js";

/** @import { Body, Matrix, Shape } from "../index.js" */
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
 * @property {WeakMap<object, Space>} spaces By container.
 */

const ABSENT = INACTIVE | OUTSIDE;
/** A smaller turn of a body, in radians, is rounding error. */
const LEAST_TURN = 1e-12;
const WORLD_SPACE = new Space(null);

// A body's row in `last`: its position, and its sprite's own rotation and scale.
const ROW = 5;
const X = 0;
const Y = 1;
const ROTATION = 2;
const SCALE_X = 3;
const SCALE_Y = 4;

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
  /** @type {unknown} */
  parent = null;
  /** The parent's coordinates, if the next update may take the short way. @type {Space | null} */
  space = null;
  spaceVersion = 0;
  /** Whether the body has a rotation and scales rather than a matrix, so that a batch can turn it. */
  isPlaced = false;
  /** Whether those scales are 1. */
  isRigid = false;
  onDestroy = () => {};

  // As of the last update that took the long way.
  /** From the shape to the sprite's coordinates: a scale and a shift. */
  inner = scaling(1, 1);
  pose = scaling(1, 1);
  poseRotation = 0.5;
  /** -1 if its containers mirrored the sprite, so that it and its body turn opposite ways. */
  sign = 1;
  /** What `locate` returned. */
  state = 0;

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
  }

  /** @param {(shape: Shape, pose: Matrix) => Body<any>} addBody */
  start(addBody) {
    const shape = this.#readShape();
    const state = this.#readPose(inner, 0);
    this.body = addBody(shape, pose);
    const { last } = this.scene;
    if (last.length < ROW * (this.body.id + 1)) {
      this.scene.last = new Float64Array(2 * ROW * (this.body.id + 1));
      this.scene.last.set(last);
    }
    if (state & ABSENT) this.body.enabled = false;
    this.#record(state);
  }

  update() {
    const { sprite, look } = this;
    const { engine } = this.scene;
    // A pooled sprite may have no texture while it waits, so its shape is not read.
    if (!engine.isActive(sprite)) return this.#disable();
    const hasSameLook = look !== null && engine.shows(sprite, look) && this.body.shape === look.shape;
    if (hasSameLook && this.#follow()) return;
    this.#updateShape();
    if (!hasSameLook && isSameMatrix(inner, this.inner) && this.#follow()) return;
    this.#pose(false);
  }

  #updateShape() {
    const shape = this.#readShape();
    if (this.body.shape !== shape) this.body.shape = shape;
  }

  /** Updates the body without a sweep, and without trusting that it is as it was left. */
  teleport() {
    if (this.scene.engine.isActive(this.sprite)) {
      this.#updateShape();
      this.#pose(true);
    } else {
      this.#disable();
    }
    if (this.state & ABSENT) this.body.enabled = false;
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
    if (space === null || engine.parentOf(sprite) !== this.parent) return false;
    if (space.readAt !== scene.syncs) space.read(engine, scene.relativeTo, scene.syncs);
    if (space.version !== this.spaceVersion || !engine.readPlacement(sprite, placement)) return false;
    if (placement.scaleX !== last[at + SCALE_X] || placement.scaleY !== last[at + SCALE_Y]) return false;

    const { matrix } = space;
    const x = matrix.a * placement.x + matrix.c * placement.y + matrix.tx;
    const y = matrix.b * placement.x + matrix.d * placement.y + matrix.ty;
    const rotation = space.rotation + space.sign * placement.rotation;
    // A batch puts a rigid body right whatever the game has done to it, and that is quicker than asking.
    if (!this.isRigid || body.static) {
      if (body.x !== last[at + X] || body.y !== last[at + Y]) return false;
      if (x === last[at + X] && y === last[at + Y] && placement.rotation === last[at + ROTATION]) return true;
    }
    // The long way says what is wrong with a bad number.
    if (!(Math.abs(x) + Math.abs(y) + Math.abs(rotation) <= limits.coordinate)) return false;
    // Phaser's rotation wraps round, which a `turning` body would sweep. A matrix turns it the shorter way.
    const needsMatrix = !space.isSimilarity || body.turning;
    if (needsMatrix && placement.rotation !== last[at + ROTATION]) return false;

    last[at + X] = next.x = x;
    last[at + Y] = next.y = y;
    last[at + ROTATION] = placement.rotation;
    next.rotation = rotation;
    if (this.isPlaced) scene.batch.add(body.id, next);
    else this.#moveAlone(space, needsMatrix);
    return true;
  }

  /**
   * Moves the body to `next`. Unless it needs its matrix, it gets a rotation and scales, which a batch can change.
   * @param {Space} space
   * @param {boolean} needsMatrix
   */
  #moveAlone(space, needsMatrix) {
    if (needsMatrix) return this.body.setPosition(next.x, next.y);
    next.scaleX = space.scale * placement.scaleX * this.inner.a;
    next.scaleY = space.scale * space.sign * placement.scaleY * this.inner.d;
    this.body.setPose(next);
    this.isPlaced = true;
    this.isRigid = next.scaleX === 1 && next.scaleY === 1;
  }

  /**
   * The long way.
   * @param {boolean} jumps
   */
  #pose(jumps) {
    const { body } = this;
    const state = this.#readPose(inner, 0);
    this.space = null; // If the pose is refused, the next update comes this way again.
    if (state & ABSENT) return this.#disable();
    if (jumps) body.teleport(pose);
    else if (state !== this.state || hasFlipped(this.inner, inner)) this.#flip(state);
    // Posing a static body, even where it is, would make the world index it again.
    else if (!(body.static && isSameMatrix(pose, matrixOf(body)))) body.setPose(pose);
    if (this.state & ABSENT) body.enabled = true;
    this.#record(state);
  }

  /**
   * A flip can throw a body across its sprite or its container. That part of the change is a jump, and only the
   * move that the body would have made unflipped is left to be swept.
   * @param {number} state
   */
  #flip(state) {
    const { body } = this;
    const flipped = { ...pose };
    const start = { ...pose };
    let jumps = true;
    if (!(this.state & ABSENT) && this.parent === this.scene.engine.parentOf(this.sprite)) {
      this.#readPose(this.inner, state ^ this.state);
      start.tx -= pose.tx - body.x;
      start.ty -= pose.ty - body.y;
      jumps = pose.tx !== flipped.tx || pose.ty !== flipped.ty || body.turning;
      copyMatrix(flipped, pose);
    }
    // A teleport also forgets the ground that the body stands on, so a flip in place does without.
    if (jumps) body.teleport(start);
    body.setPose(pose);
  }

  /** Only at the change, so that a game may also disable the body of an active sprite. */
  #disable() {
    if (!(this.state & ABSENT)) this.body.enabled = false;
    this.state |= INACTIVE;
    this.space = null;
  }

  /** @param {number} state */
  #record(state) {
    const { engine, relativeTo, spaces, syncs, last } = this.scene;
    const at = ROW * this.body.id;
    const parent = engine.parentOf(this.sprite);
    const isPlain = engine.readPlacement(this.sprite, placement) && inner.tx === 0 && inner.ty === 0;
    this.state = state;
    this.parent = parent;
    copyMatrix(inner, this.inner);
    copyMatrix(pose, this.pose);
    last[at + X] = pose.tx;
    last[at + Y] = pose.ty;
    last[at + ROTATION] = this.poseRotation = placement.rotation;
    last[at + SCALE_X] = placement.scaleX;
    last[at + SCALE_Y] = placement.scaleY;
    this.isPlaced = this.isRigid = false;
    this.space = null;
    if (!isPlain || state & ABSENT) return;

    const space = !parent || parent === relativeTo ? WORLD_SPACE : (spaces.get(parent) ?? new Space(parent));
    if (space.readAt < 0 && space !== WORLD_SPACE) spaces.set(parent, space);
    if (space.readAt !== syncs) space.read(engine, relativeTo, syncs);
    this.space = space;
    this.spaceVersion = space.version;
    this.sign = space.sign;
  }

  /** Moves and turns the sprite by as much as the body has since the last update. */
  writeBack() {
    const { body, sprite } = this;
    const { engine, relativeTo, last } = this.scene;
    const at = ROW * body.id;
    const now = matrixOf(body);
    const axis = { x: now.a, y: now.b };
    const turn = angleBetween(
      { x: this.pose.a, y: this.pose.b },
      axis,
      this.sign * (last[at + ROTATION] - this.poseRotation),
    );
    const hasTurned = Math.abs(turn) > LEAST_TURN;
    if (!hasTurned && body.x === last[at + X] && body.y === last[at + Y]) return;

    const parent = engine.parentOf(sprite);
    const space = scaling(1, 1);
    if (parent && parent !== relativeTo) locate(engine, parent, relativeTo, space, 0);
    const [from, to] = [turnBack(space, { x: last[at + X], y: last[at + Y] }), turnBack(space, body)];
    if (!Number.isFinite(to.x + to.y)) return; // In a container scaled to nothing, no position would help.
    if (hasTurned) {
      // The sprite turns about its pivot, which carries the body's origin round unless it is that point.
      const unturned = this.#originInParent();
      const oldAxis = turnBack(matrixOf({ x: 0, y: 0, rotation: turn }), axis);
      sprite.rotation += angleBetween(turnBack(space, oldAxis), turnBack(space, axis), 0);
      const { tx, ty } = this.#originInParent();
      from.x += tx - unturned.tx;
      from.y += ty - unturned.ty;
      copyMatrix(now, this.pose);
      this.poseRotation = last[at + ROTATION];
      this.space = null;
    }
    // In this order a sprite that lay exactly on its body does so again, with no rounding.
    engine.moveTo(sprite, sprite.x - from.x + to.x, sprite.y - from.y + to.y);
    last[at + X] = body.x;
    last[at + Y] = body.y;
  }

  #originInParent() {
    const matrix = scaling(1, 1);
    this.scene.engine.place(this.sprite, matrix, 0);
    return applyInner(matrix, this.inner);
  }
}

/**
 * The turn from one direction to another, less `known`, the shorter way. It is 0 if either has no length.
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {number} known
 */
function angleBetween(from, to, known) {
  const [cos, sin] = [from.x * to.x + from.y * to.y, from.x * to.y - from.y * to.x];
  if (cos === 0 && sin === 0) return 0;
  const angle = Math.atan2(sin, cos) - known;
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/**
 * Makes `matrix` the product of itself and a scale and shift.
 * @param {Matrix} matrix
 * @param {Matrix} within
 */
function applyInner(matrix, within) {
  matrix.tx += matrix.a * within.tx + matrix.c * within.ty;
  matrix.ty += matrix.b * within.tx + matrix.d * within.ty;
  matrix.a *= within.a;
  matrix.b *= within.a;
  matrix.c *= within.d;
  matrix.d *= within.d;
  return matrix;
}

/**
 * @param {Matrix} before
 * @param {Matrix} after
 */
function hasFlipped(before, after) {
  return before.a * after.a < 0 || before.d * after.d < 0 || before.tx !== after.tx || before.ty !== after.ty;
}
