// Generated from js/ by `make`. Do not edit.
import { Point } from "./point.js";
import type { Matrix as Affine, Vec } from "../../index.js";
/** Takes (x, y) to (a x + c y + tx, b x + d y + ty). Each operation is applied after what the matrix did. */
export declare class Matrix {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
    constructor(a?: number, b?: number, c?: number, d?: number, tx?: number, ty?: number);
    clone(): Matrix;
    /** @param {Affine} m */
    concat(m: Affine): void;
    /** @param {Affine} sourceMatrix */
    copyFrom(sourceMatrix: Affine): void;
    /**
     * Rotates, then scales, then translates.
     * @param {number} scaleX
     * @param {number} scaleY
     */
    createBox(scaleX: number, scaleY: number, rotation?: number, tx?: number, ty?: number): void;
    /**
     * @param {number} width
     * @param {number} height
     */
    createGradientBox(width: number, height: number, rotation?: number, tx?: number, ty?: number): void;
    /** @param {Vec} point */
    deltaTransformPoint(point: Vec): Point;
    identity(): void;
    /** A matrix that has no inverse becomes the identity. */
    invert(): void;
    /** @param {number} angle In radians. */
    rotate(angle: number): void;
    /**
     * @param {number} sx
     * @param {number} sy
     */
    scale(sx: number, sy: number): void;
    /**
     * @param {number} aa
     * @param {number} ba
     * @param {number} ca
     * @param {number} da
     * @param {number} txa
     * @param {number} tya
     */
    setTo(aa: number, ba: number, ca: number, da: number, txa: number, tya: number): void;
    toString(): string;
    /** @param {Vec} point */
    transformPoint(point: Vec): Point;
    /**
     * @param {number} dx
     * @param {number} dy
     */
    translate(dx: number, dy: number): void;
}
