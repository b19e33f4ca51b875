// The state behind a display object, and Flash's rules for its bounds and hit tests. Lengths are twips.

import { instance } from "../errors.js";
import {
  boxHolds,
  IDENTITY,
  invert,
  multiply,
  NO_BOX,
  TWIPS,
  transformBox,
  transformPoint,
  union,
} from "../geom/twips.js";
import { Placement } from "./placement.js";

/** @import { Vec } from "../../index.js" */
/** @import { Surface } from "../bitmap/surface.js" */
/** @import { Box, TwipMatrix } from "../geom/twips.js" */
/** @import { DisplayObject } from "./display-object.js" */
/** @import { Drawing } from "./drawing.js" */

/**
 * What a Bitmap shows. The size outlives the pixels when they are disposed of.
 * @typedef {{ surface: Surface | null, width: number, height: number, smoothing: boolean, snapping: string }} Picture
 */

/** The key of a display object's node: a symbol, so that no field of a game's subclass can hide it. */
export const NODE = Symbol("node");

export class DisplayNode extends Placement {
  /** @type {DisplayNode | null} */
  parent = null;
  /** @type {DisplayNode[]} Back to front. */
  children = [];
  /** @type {Drawing | null} Lies behind the children. */
  drawing = null;
  /** @type {Picture | null} */
  picture = null;
  /** @type {DisplayNode | null} */
  mask = null;
  /** @type {DisplayNode | null} The one node that this is the mask of. */
  masked = null;
  visible = true;
  alpha = 1;
  isStage = false;
  /** @type {string | null} The one that a game gave it. */
  name = null;
  /** ActionScript 2's `_lockroot`. */
  isRoot = false;
  /** @type {DisplayNode | null} On a stage, the child that has served as the main timeline. */
  timeline = null;

  /** @param {DisplayObject} object */
  constructor(object) {
    super();
    this.object = object;
  }

  /** @returns {DisplayNode} */
  get top() {
    return this.parent?.top ?? this;
  }

  /**
   * Flash made a main timeline. Here a game may put its clips straight on the stage, which then is the root, or into
   * one clip that plays the timeline's part. Once that clip has been given as the root of something in it, it stays
   * so, for the game may go on to scroll it.
   * @returns {DisplayNode | null}
   */
  findRoot() {
    /** @type {DisplayNode} */
    let node = this;
    while (!node.isRoot && node.parent && !node.parent.isStage) node = node.parent;
    const stage = node.parent;
    if (node.isRoot || node.isStage) return node;
    if (!stage) return null;
    if (stage.timeline === node) return node;
    const { a, b, c, d, tx, ty } = node.matrix;
    const isUnmoved = a === 1 && b === 0 && c === 0 && d === 1 && tx === 0 && ty === 0;
    if (!isUnmoved || stage.children.length > 1 || node.children.length === 0) return stage;
    if (node !== this) stage.timeline = node;
    return node;
  }

  /**
   * @param {DisplayNode} node
   * @returns {boolean} Whether this is `node` or lies somewhere inside it.
   */
  isWithin(node) {
    return this === node || (this.parent?.isWithin(node) ?? false);
  }

  /** @param {DisplayNode | null} mask Taken from whatever it masked before. */
  setMask(mask) {
    if (this.mask) this.mask.masked = null;
    if (mask?.masked) mask.masked.mask = null;
    this.mask = mask;
    if (mask) mask.masked = this;
  }

  stageMatrix() {
    let { matrix } = this;
    for (let node = this.parent; node && !node.isStage; node = node.parent) {
      matrix = multiply(node.matrix, matrix);
    }
    return matrix;
  }

  /**
   * The box of this node's own drawing or picture, in its own coordinates.
   * @param {boolean} withStrokes
   * @returns {Box}
   */
  #ownBox(withStrokes) {
    const { picture } = this;
    if (picture) return { left: 0, top: 0, right: picture.width * TWIPS, bottom: picture.height * TWIPS };
    return this.drawing?.box(withStrokes) ?? NO_BOX;
  }

  /**
   * The box round the transformed boxes of this node and its descendants, seen or not.
   * @returns {Box}
   */
  box(matrix = IDENTITY, withStrokes = true) {
    let box = transformBox(matrix, this.#ownBox(withStrokes));
    for (const child of this.children)
      box = union(box, child.box(multiply(matrix, child.matrix), withStrokes));
    return box;
  }

  stageBox() {
    return this.box(this.stageMatrix());
  }

  /**
   * Whether a stage point is on this node's own drawing or picture. A picture counts by its stage box.
   * @param {Vec} point
   */
  #ownShapeHolds(point) {
    if (!this.picture && !this.drawing) return false;
    const matrix = this.stageMatrix();
    const inverse = boxHolds(transformBox(matrix, this.#ownBox(true)), point) && invert(matrix);
    if (!inverse) return false;
    if (!this.drawing) return this.#ownBox(true).right > 0;
    const { a, b, c, d } = inverse;
    const stagePixel = TWIPS * Math.max(Math.hypot(a, b), Math.hypot(c, d));
    return this.drawing.holds(transformPoint(inverse, point.x, point.y), stagePixel);
  }

  /**
   * The `shapeFlag` test.
   * @param {Vec} point On the stage.
   * @param {DisplayNode[]} [masks] The masks being applied, the innermost last.
   * @returns {boolean}
   */
  shapeHolds(point, masks = []) {
    if (!this.countsUnder(masks) || !this.#maskHolds(point, masks)) return false;
    return this.#ownShapeHolds(point) || this.children.some((child) => child.shapeHolds(point, masks));
  }

  /**
   * A mask has a shape only while it is applied, and then its hidden descendants are no part of it.
   * @param {DisplayNode[]} masks
   */
  countsUnder(masks) {
    return this === masks[masks.length - 1] || (!this.masked && (this.visible || masks.length === 0));
  }

  /**
   * The mask to apply, unless that is under way already: a node can be masked by its own ancestor.
   * @param {DisplayNode[]} masks
   */
  maskUnder(masks) {
    return this.mask && !masks.includes(this.mask) ? this.mask : null;
  }

  /**
   * @param {Vec} point
   * @param {DisplayNode[]} masks
   */
  #maskHolds(point, masks) {
    const mask = this.maskUnder(masks);
    return !mask || mask.shapeHolds(point, [...masks, mask]);
  }

  /**
   * Adds the shown descendants whose own drawing is under a stage point, back to front.
   * @param {Vec} point
   * @param {DisplayObject[]} found
   */
  findUnder(point, found) {
    for (const child of this.children) {
      if (!child.visible || child.masked || !child.#maskHolds(point, [])) continue;
      if (child.#ownShapeHolds(point)) found.push(child.object);
      child.findUnder(point, found);
    }
    return found;
  }
}

/**
 * @param {unknown} object
 * @param {string} name The argument's, for the error if it is no display object.
 * @returns {DisplayNode}
 */
export function nodeOf(object, name) {
  return instance(Object(object)[NODE] ?? object, DisplayNode, name, "DisplayObject");
}
