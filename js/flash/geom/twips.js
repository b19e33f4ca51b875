// Flash Player's number formats: lengths are whole twips (1/20 px), and scale and skew are 32-bit floats.
// Answers on an edge depend on where each value is rounded, so every step here rounds as the player did.

import { Matrix } from "./matrix.js";
import { Rectangle } from "./rectangle.js";

/** @import { Matrix as Affine, Vec } from "../../index.js" */
/** @typedef {Readonly<Affine>} TwipMatrix `tx` and `ty` are twips; the rest are 32-bit floats. */
/** @typedef {Readonly<{ left: number, top: number, right: number, bottom: number }>} Box In twips. */

export const TWIPS = 20;
/** @type {TwipMatrix} */
export const IDENTITY = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
/** @type {Box} Holds no point, meets no box and adds nothing to a union. */
export const NO_BOX = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

const INT_LIMIT = 2 ** 31;
const f32 = Math.fround;

/**
 * Cuts towards zero. NaN gives 0, and what does not fit 32 bits gives the lowest integer.
 * @param {number} value
 */
function toInt(value) {
  return Math.abs(value) >= INT_LIMIT ? -INT_LIMIT : value | 0;
}

/** @param {number} pixels */
export function toTwips(pixels) {
  return toInt(pixels * TWIPS);
}

/**
 * The nearest integer, halves going to the even one.
 * @param {number} value
 */
export function roundEven(value) {
  const up = Math.round(value);
  return toInt(up - value === 0.5 && up % 2 !== 0 ? up - 1 : up);
}

/** @type {(a: number, b: number, c: number, d: number) => number} a b + c d, in 32-bit floats. */
const dot = (a, b, c, d) => f32(f32(a * f32(b)) + f32(c * f32(d)));

/**
 * @param {TwipMatrix} m
 * @param {number} x
 * @param {number} y
 * @returns {Vec}
 */
export function transformPoint(m, x, y) {
  return { x: roundEven(dot(m.a, x, m.c, y)) + m.tx, y: roundEven(dot(m.b, x, m.d, y)) + m.ty };
}

/**
 * @param {TwipMatrix} outer
 * @param {TwipMatrix} inner Applied first.
 * @returns {TwipMatrix}
 */
export function multiply(outer, inner) {
  if (outer === IDENTITY) return inner;
  const { x, y } = transformPoint(outer, inner.tx, inner.ty);
  return {
    a: dot(outer.a, inner.a, outer.c, inner.b),
    b: dot(outer.b, inner.a, outer.d, inner.b),
    c: dot(outer.a, inner.c, outer.c, inner.d),
    d: dot(outer.b, inner.c, outer.d, inner.d),
    tx: x,
    ty: y,
  };
}

/**
 * @param {TwipMatrix} matrix
 * @returns {TwipMatrix | null} Null when the matrix flattens the plane.
 */
export function invert({ a, b, c, d, tx, ty }) {
  const det = dot(a, d, -b, c);
  if (det === 0 || !Number.isFinite(det)) return null;
  return {
    a: f32(d / det),
    b: f32(-b / det),
    c: f32(-c / det),
    d: f32(a / det),
    tx: roundEven(f32(dot(c, ty, -d, tx) / det)),
    ty: roundEven(f32(dot(b, tx, -a, ty) / det)),
  };
}

/**
 * @param {Affine} matrix In pixels.
 * @returns {TwipMatrix}
 */
export function toTwipMatrix({ a, b, c, d, tx, ty }) {
  return { a: f32(a), b: f32(b), c: f32(c), d: f32(d), tx: toTwips(tx), ty: toTwips(ty) };
}

/** @param {TwipMatrix} matrix */
export function toMatrix({ a, b, c, d, tx, ty }) {
  // Adding 0 turns -0 into 0, which is how Flash printed it.
  return new Matrix(a + 0, b + 0, c + 0, d + 0, tx / TWIPS, ty / TWIPS);
}

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export function union(a, b) {
  if (a === NO_BOX) return b;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grow({ left, top, right, bottom }, margin) {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/**
 * The box round the four transformed corners.
 * @param {TwipMatrix} matrix
 * @param {Box} box
 * @returns {Box}
 */
export function transformBox(matrix, { left, top, right, bottom }) {
  if (left > right) return NO_BOX;
  const p = transformPoint(matrix, left, top);
  const q = transformPoint(matrix, right, top);
  const r = transformPoint(matrix, right, bottom);
  const s = transformPoint(matrix, left, bottom);
  return {
    left: Math.min(p.x, q.x, r.x, s.x),
    top: Math.min(p.y, q.y, r.y, s.y),
    right: Math.max(p.x, q.x, r.x, s.x),
    bottom: Math.max(p.y, q.y, r.y, s.y),
  };
}

/**
 * All four edges count.
 * @param {Box} box
 * @param {Vec} point
 */
export function boxHolds(box, { x, y }) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/**
 * Touching counts.
 * @param {Box} a
 * @param {Box} b
 */
export function boxesMeet(a, b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** @param {Box} box */
export function toRectangle({ left, top, right, bottom }) {
  if (left > right) return new Rectangle();
  return new Rectangle(left / TWIPS, top / TWIPS, (right - left) / TWIPS, (bottom - top) / TWIPS);
}
