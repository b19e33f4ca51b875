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
  return matrices.reduce((outer, inner) => ({
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    tx: outer.a * inner.tx + outer.c * inner.ty + outer.tx,
    ty: outer.b * inner.tx + outer.d * inner.ty + outer.ty,
  }));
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
