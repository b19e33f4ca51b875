// Traces a hit or a point back to the editor's cell.

import { turn } from "../../common/matrix.js";
import { box, matrixOf } from "../../index.js";
import { linearInverse } from "./transforms.js";

/** @import { Cell, Grid, Shape, Vec } from "../../index.js" */
/** @import { Solid } from "./colliders.js" */
/** @import { Kind } from "./grids.js" */
/**
 * @template Tile
 * @typedef {Cell & { value: number, tile: Tile | undefined }} MapCell A cell as the editor numbers it.
 */
/** @typedef {Pick<Solid, "shape" | "pose"> | import("../../index.js").Body<any>} Placed A collider or its body. */

/** @type {WeakMap<Shape, Cell & { kinds: Map<number, Kind> }>} The first cell and the kinds of each grid. */
export const origins = new WeakMap();

/**
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider]
 * @returns {MapCell<any> | null}
 */
export function traceHit(hit, collider = hit?.body) {
  if (hit === null || hit?.cell === null) return null;
  if (!hit?.cell) throw new TypeError("hit must be a hit or a contact");
  if (!collider?.shape)
    throw new TypeError("collider must be a collider or its body, as the hit has no body");
  const origin = origins.get(collider.shape);
  if (!origin) return null;
  const { column, row } = hit.cell;
  const stored = /** @type {Grid} */ (collider.shape).get(column, row);
  const kind = origin.kinds.get(stored);
  return {
    column: origin.column + column,
    row: origin.row + row,
    value: kind?.value ?? stored,
    tile: kind?.tile,
  };
}

/** The side of the square that stands for a point, so that a point on a seam lies in one cell. In pixels. */
const SPECK = 1e-4;

/**
 * @param {Vec} point In the world.
 * @param {Placed} collider
 * @returns {MapCell<any> | null}
 */
export function tracePoint(point, collider) {
  if (!collider?.shape) throw new TypeError("collider must be a collider or its body");
  if (!Number.isFinite(point?.x + point?.y)) throw new TypeError("point must have a finite x and y");
  if (!origins.has(collider.shape)) return null;
  const pose = matrixOf("pose" in collider ? collider.pose : collider);
  const local = turn(linearInverse(pose), { x: point.x - pose.tx, y: point.y - pose.ty });
  const speck = box(SPECK, SPECK);
  try {
    // The last is the one drawn on top, where the shapes of several cells overlap.
    const cell = /** @type {Grid} */ (collider.shape).cellsHit(speck, local).at(-1) ?? null;
    return traceHit({ cell }, collider);
  } finally {
    speck.dispose();
  }
}
