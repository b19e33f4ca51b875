// Generated from js/ by `make`. Do not edit.
import type { Vec } from "../../index.js";
/** @import { Vec } from "../../index.js" */
export declare class Point {
    x: number;
    y: number;
    constructor(x?: number, y?: number);
    /**
     * @param {Vec} pt1
     * @param {Vec} pt2
     */
    static distance(pt1: Vec, pt2: Vec): number;
    /**
     * @param {Vec} pt1
     * @param {Vec} pt2
     * @param {number} f 1 gives `pt1` and 0 gives `pt2`.
     */
    static interpolate(pt1: Vec, pt2: Vec, f: number): Point;
    /**
     * @param {number} len
     * @param {number} angle In radians.
     */
    static polar(len: number, angle: number): Point;
    get length(): number;
    /** @param {Vec} v */
    add(v: Vec): Point;
    /** @param {Vec} v */
    subtract(v: Vec): Point;
    clone(): Point;
    /** @param {Vec} sourcePoint */
    copyFrom(sourcePoint: Vec): void;
    /** @param {Vec} toCompare */
    equals(toCompare: Vec): boolean;
    /** @param {number} thickness The new length. The point (0, 0) stays as it is. */
    normalize(thickness: number): void;
    /**
     * @param {number} dx
     * @param {number} dy
     */
    offset(dx: number, dy: number): void;
    /**
     * @param {number} xa
     * @param {number} ya
     */
    setTo(xa: number, ya: number): void;
    toString(): string;
}
