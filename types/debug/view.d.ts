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
 * A context without a canvas, such as one that draws on an engine's Graphics, sees everything.
 * @param {Context} context
 * @param {Matrix} matrix
 * @param {Bounds} [area] What is seen, in place of the canvas.
 * @returns {View}
 */
export declare function viewOf(context: Context, matrix: Matrix, area?: Bounds): View;
/**
 * @param {View} view
 * @param {Bounds} bounds
 * @param {number} margin How far ink reaches beyond the bounds.
 */
export declare function sees(view: View, { x, y, width, height }: Bounds, margin: number): boolean;
