// Generated from js/ by `make`. Do not edit.
import type { Bounds, Matrix } from "../index.js";
export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type View = {
    left: number;
    top: number;
    right: number;
    bottom: number;
    zoom: number;
};
/**
 * The box around the canvas in the coordinates that `matrix` places, and the canvas pixels in one unit.
 * A context that records its calls, and so has no canvas, sees everything.
 * @param {Context} context
 * @param {Matrix} matrix
 * @returns {View}
 */
export declare function viewOf(context: Context, matrix: Matrix): View;
/**
 * @param {View} view
 * @param {Bounds} bounds
 * @param {number} margin How far ink reaches beyond the bounds.
 */
export declare function sees(view: View, { x, y, width, height }: Bounds, margin: number): boolean;
