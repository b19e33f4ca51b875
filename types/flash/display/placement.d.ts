// Generated from js/ by `make`. Do not edit.
import type { TwipMatrix } from "../geom/twips.js";
/** @import { TwipMatrix } from "../geom/twips.js" */
export declare const RADIANS_PER_DEGREE: number;
/** Scale and rotation are kept as they were set, since a matrix loses a scale's sign and a flat object's angle. */
export declare class Placement {
    #private;
    matrix: Readonly<import("../../index.js").Matrix>;
    scaleX: number;
    scaleY: number;
    /** Of the x axis, in degrees. */
    rotation: number;
    /** @param {TwipMatrix} matrix */
    setMatrix(matrix: TwipMatrix): void;
    /**
     * @param {number} tx In twips.
     * @param {number} ty
     */
    moveTo(tx: number, ty: number): void;
    /**
     * NaN is kept for reading back, and scales as 0.
     * @param {number} scaleX
     * @param {number} scaleY
     */
    setScale(scaleX: number, scaleY: number): void;
    /** @param {number} degrees Wrapped to -180..180, both ends kept. NaN is kept too, and turns nothing. */
    setRotation(degrees: number): void;
}
