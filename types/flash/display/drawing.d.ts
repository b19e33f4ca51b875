// Generated from js/ by `make`. Do not edit.
import type { Vec } from "../../index.js";
import type { Box } from "../geom/twips.js";
export type Stroke = {
    /**
     * In twips.
     */
    width: number;
    /**
     * 0xAARRGGBB.
     */
    color: number;
    hinted: boolean;
    /**
     * Whether it is drawn thicker when the object is scaled up.
     */
    scales: boolean;
    cap: CanvasLineCap;
    join: CanvasLineJoin;
    miterLimit: number;
};
export type Fill = {
    color: number | null;
    nonZero: boolean;
};
export type Layer = {
    style: Fill | Stroke;
    path: Float64Array;
    box: Box;
};
export declare class Drawing {
    #private;
    /** @type {number | null} */
    fillColor: number | null;
    clear(): void;
    /** @param {Drawing} source */
    copyFrom(source: Drawing): void;
    /** @param {number | null} color Null only ends the open fill. The pen stays where it is. */
    beginFill(color: number | null, nonZero?: boolean): void;
    /** @param {Stroke | null} style */
    setStroke(style: Stroke | null): void;
    /**
     * @param {number} x
     * @param {number} y
     */
    moveTo(x: number, y: number): void;
    /** @param {number[]} points Any control points, then the end, as x and y in turn. */
    drawTo(points: number[]): void;
    /** What is painted and hit, back to front. */
    get layers(): Layer[];
    /** @param {boolean} withStrokes */
    box(withStrokes: boolean): Readonly<{
        left: number;
        top: number;
        right: number;
        bottom: number;
    }>;
    /**
     * @param {Vec} point
     * @param {number} leastWidth Thinner strokes are hit as this thick.
     */
    holds(point: Vec, leastWidth: number): boolean;
}
