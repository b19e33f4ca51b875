// Composes the matrices that place shapes, for the entry points that read poses from files and engines.

/** @import { Matrix, Vec } from "../index.js" */

/**
 * @param {number} x
 * @param {number} y
 * @returns {Matrix}
 */
export function translation(x, y) {
  return { a: 1, b: 0, c: 0, d: 1, tx: x, ty: y };
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Matrix}
 */
export function scaling(x, y) {
  return { a: x, b: 0, c: 0, d: y, tx: 0, ty: 0 };
}

/**
 * The product, which applies the last matrix first.
 * @param {Matrix[]} matrices Outermost first.
 * @returns {Matrix}
 */
export function compose(...matrices) {
  return matrices.reduce((outer, { a, b, c, d, tx, ty }) => composeInto(outer, { a, b, c, d, tx, ty }));
}

/**
 * Where a direction points under a matrix: its translation does not count.
 * @param {Matrix} matrix
 * @param {Vec} direction
 * @returns {Vec}
 */
export function turn({ a, b, c, d }, { x, y }) {
  // Adding 0 turns -0 into 0.
  return { x: a * x + c * y + 0, y: b * x + d * y + 0 };
}

/**
 * Makes `inner` the product, without allocating.
 * @param {Matrix} outer
 * @param {Matrix} inner
 */
export function composeInto(outer, inner) {
  const { a, b, c, d, tx, ty } = inner;
  inner.a = outer.a * a + outer.c * b;
  inner.b = outer.b * a + outer.d * b;
  inner.c = outer.a * c + outer.c * d;
  inner.d = outer.b * c + outer.d * d;
  inner.tx = outer.a * tx + outer.c * ty + outer.tx;
  inner.ty = outer.b * tx + outer.d * ty + outer.ty;
  return inner;
}

/**
 * The direction that `turn` takes to the given one. It is not finite if the matrix has a scale of zero.
 * @param {Matrix} matrix
 * @param {Vec} direction
 * @returns {Vec}
 */
export function turnBack({ a, b, c, d }, { x, y }) {
  const determinant = a * d - b * c;
  return { x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant };
}

/**
 * @param {Matrix} from
 * @param {Matrix} to
 */
export function copyMatrix(from, to) {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.d = from.d;
  to.tx = from.tx;
  to.ty = from.ty;
}

/**
 * Makes `matrix` the product of itself and a scale and shift.
 * @param {Matrix} matrix
 * @param {Matrix} within
 */
export function applyInner(matrix, within) {
  matrix.tx += matrix.a * within.tx + matrix.c * within.ty;
  matrix.ty += matrix.b * within.tx + matrix.d * within.ty;
  matrix.a *= within.a;
  matrix.b *= within.a;
  matrix.c *= within.d;
  matrix.d *= within.d;
  return matrix;
}
