// Turns a display tree into the flat list of placed fills, strokes and pictures that drawing and the bridge use.

import { compose, scaling } from "../../common/matrix.js";
import { Matrix } from "../geom/matrix.js";
import { TWIPS, toMatrix } from "../geom/twips.js";
import { NotImplementedError } from "../unsupported.js";

/** @import { Matrix as Affine } from "../../index.js" */
/** @import { Surface } from "../bitmap/surface.js" */
/** @import { Layer } from "../display/drawing.js" */
/** @import { DisplayNode, Picture } from "../display/node.js" */

/**
 * @typedef {object} Placing
 * @property {Affine} matrix From a layer's twips or a picture's pixels to the scene's pixels. Never flat.
 * @property {number} alpha
 * @property {Clip | null} clip
 */
/** @typedef {Placing & { layer: Layer }} PathItem */
/** @typedef {Placing & { surface: Surface, smoothing: boolean }} PictureItem */
/** @typedef {PathItem | PictureItem} Item */
/** @typedef {{ items: Item[], outer: Clip | null }} Clip A mask's shape, and the clip that it lies in. */

/** Flash's "auto" pixel snapping applied to a picture drawn within this much of its own size. */
const SNAP_SCALE_TOLERANCE = 0.001;

/**
 * Back to front.
 * @param {DisplayNode} root
 * @param {Affine} matrix From the root's coordinates to the scene's.
 * @param {"paint" | "draw" | "shape"} purpose "draw" passes over the root's alpha and `visible`. "shape" is
 *   what the `shapeFlag` test sees: hidden objects too, and the strokes of masks.
 */
export function sceneOf(root, matrix, purpose) {
  const shown = purpose !== "shape";

  /**
   * @param {DisplayNode} node
   * @param {Placing} placing Its matrix takes the node's pixels to the scene's.
   * @param {DisplayNode[]} masks The masks being applied.
   * @param {Item[]} items
   */
  function visit(node, placing, masks, items) {
    if (!hasArea(placing.matrix)) return items;
    const mask = node.maskUnder(masks);
    let { clip } = placing;
    if (mask) {
      const maskPlacing = { matrix: compose(matrix, between(mask, root)), alpha: 1, clip: null };
      clip = { items: visit(mask, maskPlacing, [...masks, mask], []), outer: clip };
    }
    addOwnItems(node, { ...placing, clip }, masks.length > 0, items);
    for (const child of node.children) {
      if (!child.countsUnder(masks) || (shown && !child.visible)) continue;
      const childMatrix = compose(placing.matrix, toMatrix(child.matrix));
      visit(child, { matrix: childMatrix, alpha: placing.alpha * child.alpha, clip }, masks, items);
    }
    return items;
  }

  /**
   * @param {DisplayNode} node
   * @param {Placing} placing
   * @param {boolean} inMask
   * @param {Item[]} items
   */
  function addOwnItems({ drawing, picture }, placing, inMask, items) {
    if (picture?.surface && !picture.surface.disposed) {
      const placed = shown ? snap(placing.matrix, picture) : placing.matrix;
      items.push({ ...placing, matrix: placed, surface: picture.surface, smoothing: picture.smoothing });
    }
    const fromTwips = compose(placing.matrix, scaling(1 / TWIPS, 1 / TWIPS));
    for (const layer of drawing?.layers ?? []) {
      if (shown && "width" in layer.style) {
        if (inMask) continue;
        if (layer.style.hinted) throw new NotImplementedError("drawing a stroke that has pixelHinting");
      }
      items.push({ ...placing, matrix: fromTwips, layer });
    }
  }

  if (purpose === "paint" && (!root.visible || root.masked)) return [];
  return visit(root, { matrix, alpha: purpose === "paint" ? root.alpha : 1, clip: null }, [], []);
}

/**
 * A picture that is only moved is copied pixel for pixel, at the whole position up and left of it.
 * @param {Surface} surface
 * @param {Affine} matrix
 * @param {boolean} smoothing
 * @returns {Item[]}
 */
export function sceneOfSurface(surface, matrix, smoothing) {
  const { a, b, c, d, tx, ty } = matrix;
  const moved = a === 1 && b === 0 && c === 0 && d === 1;
  const placed = moved ? { a, b, c, d, tx: Math.floor(tx), ty: Math.floor(ty) } : matrix;
  return hasArea(matrix) ? [{ matrix: placed, alpha: 1, clip: null, surface, smoothing }] : [];
}

/**
 * The most that a matrix stretches any direction.
 * @param {Affine} matrix
 */
export function stretchOf({ a, b, c, d }) {
  return (Math.hypot(a + d, b - c) + Math.hypot(a - d, b + c)) / 2;
}

/** @param {Affine} matrix */
function hasArea({ a, b, c, d }) {
  const det = a * d - b * c;
  return det !== 0 && Number.isFinite(det);
}

/**
 * From one node's coordinates to another's. It goes by their nearest common ancestor, so that a mask
 * stays exactly in place however the two are moved together.
 * @param {DisplayNode} from
 * @param {DisplayNode} to
 */
function between(from, to) {
  /** @type {(node: DisplayNode | null, other: DisplayNode) => Affine} */
  const upToShared = (node, other) =>
    !node || other.isWithin(node)
      ? new Matrix()
      : compose(upToShared(node.parent, other), toMatrix(node.matrix));
  const down = new Matrix();
  down.copyFrom(upToShared(to, from));
  down.invert();
  return compose(down, upToShared(from, to));
}

/**
 * @param {Affine} matrix
 * @param {Picture} picture
 * @returns {Affine}
 */
function snap(matrix, { snapping }) {
  const { a, b, c, d, tx, ty } = matrix;
  const lifeSize = b === 0 && c === 0 && Math.max(Math.abs(a - 1), Math.abs(d - 1)) <= SNAP_SCALE_TOLERANCE;
  if (snapping === "auto" && lifeSize) return { a: 1, b, c, d: 1, tx: Math.round(tx), ty: Math.round(ty) };
  return snapping === "always" ? { a, b, c, d, tx: Math.round(tx), ty: Math.round(ty) } : matrix;
}
