// Generated from js/ by `make`. Do not edit.
import { Matrix } from "./matrix.js";
import { Rectangle } from "./rectangle.js";
import type { Matrix as Affine, Vec } from "../../index.js";
export type TwipMatrix = Readonly<Affine>;
export type Box = Readonly<{
    left: number;
    top: number;
    right: number;
    bottom: number;
}>;
/** @import { Matrix as Affine, Vec } from "../../index.js" */
/** @typedef {Readonly<Affine>} TwipMatrix `tx` and `ty` are twips; the rest are 32-bit floats. */
/** @typedef {Readonly<{ left: number, top: number, right: number, bottom: number }>} Box In twips. */
export declare const TWIPS = 20;
/** @type {TwipMatrix} */
export declare const IDENTITY: TwipMatrix;
/** @type {Box} Holds no point, meets no box and adds nothing to a union. */
export declare const NO_BOX: Box;
/** @param {number} pixels */
export declare function toTwips(pixels: number): number;
/**
 * The nearest integer, halves going to the even one.
 * @param {number} value
 */
export declare function roundEven(value: number): number;
/**
 * @param {TwipMatrix} m
 * @param {number} x
 * @param {number} y
 * @returns {Vec}
 */
export declare function transformPoint(m: TwipMatrix, x: number, y: number): Vec;
/**
 * @param {TwipMatrix} outer
 * @param {TwipMatrix} inner Applied first.
 * @returns {TwipMatrix}
 */
export declare function multiply(outer: TwipMatrix, inner: TwipMatrix): TwipMatrix;
/**
 * @param {TwipMatrix} matrix
 * @returns {TwipMatrix | null} Null when the matrix flattens the plane.
 */
export declare function invert({ a, b, c, d, tx, ty }: TwipMatrix): TwipMatrix | null;
/**
 * @param {Affine} matrix In pixels.
 * @returns {TwipMatrix}
 */
export declare function toTwipMatrix({ a, b, c, d, tx, ty }: Affine): TwipMatrix;
/** @param {TwipMatrix} matrix */
export declare function toMatrix({ a, b, c, d, tx, ty }: TwipMatrix): Matrix;
/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export declare function union(a: Box, b: Box): Box;
/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export declare function grow({ left, top, right, bottom }: Box, margin: number): Box;
/**
 * The box round the four transformed corners.
 * @param {TwipMatrix} matrix
 * @param {Box} box
 * @returns {Box}
 */
export declare function transformBox(matrix: TwipMatrix, { left, top, right, bottom }: Box): Box;
/**
 * All four edges count.
 * @param {Box} box
 * @param {Vec} point
 */
export declare function boxHolds(box: Box, { x, y }: Vec): boolean;
/**
 * Touching counts.
 * @param {Box} a
 * @param {Box} b
 */
export declare function boxesMeet(a: Box, b: Box): boolean;
/** @param {Box} box */
export declare function toRectangle({ left, top, right, bottom }: Box): Rectangle;
