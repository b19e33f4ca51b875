// Applies and undoes the matrices that slant a map's grid.

import { turn } from "../../common/matrix.js";

/** @import { Matrix, Vec } from "../../index.js" */

/**
 * @param {Matrix} matrix
 * @param {Vec} point
 * @returns {Vec}
 */
export function transform(matrix, point) {
  const { x, y } = turn(matrix, point);
  return { x: x + matrix.tx, y: y + matrix.ty };
}

/**
 * Undoes a matrix's turn, scale and shear.
 * @param {Matrix} matrix
 * @returns {Matrix}
 */
export function linearInverse({ a, b, c, d }) {
  const area = a * d - b * c;
  return { a: d / area, b: -b / area, c: -c / area, d: a / area, tx: 0, ty: 0 };
}
