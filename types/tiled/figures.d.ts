// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Matrix, Shape, Vec } from "../index.js";
import type { Shapes } from "../loaders/maps/colliders.js";
import type { Budget } from "../loaders/maps/limits.js";
import type { Projection } from "./layout.js";
export type Form = "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text";
export type Outline = {
    form: Form;
    /**
     * Of a polygon or polyline.
     */
    points: Vec[];
    /**
     * If negative, it lies left of its position.
     */
    width: number;
    height: number;
};
export type PlacedOutline = {
    place: Fields;
    outline: Outline;
    position: Vec;
    /**
     * In radians, about its position as drawn.
     */
    rotation: number;
    projection?: Projection;
};
export type Part = {
    shape: Shape;
    pose: Matrix;
};
export type Stretch = {
    /**
     * The largest factor by which it lengthens a line.
     */
    most: number;
    /**
     * Whether the circle stays one.
     */
    isUniform: boolean;
};
/**
 * @param {Fields} object
 * @returns {Outline}
 */
export declare function readOutline(object: Fields): Outline;
/**
 * A point, or an object without a size, which is what maps used before Tiled had points.
 * @param {Outline} outline
 */
export declare function isMarker({ form, width, height }: Outline): boolean;
/**
 * In radians.
 * @param {Fields} object
 */
export declare function readRotation(object: Fields): number;
/** @param {Fields} object */
export declare function readPosition(object: Fields): {
    x: number;
    y: number;
};
/**
 * Where an object's position is drawn.
 * @param {{ position: Vec, projection?: Projection }} object
 */
export declare function drawnPosition({ position, projection }: {
    position: Vec;
    projection?: Projection;
}): Vec;
export declare class Figures {
    #private;
    /**
     * @param {Shapes} shapes
     * @param {Budget} budget
     */
    constructor(shapes: Shapes, budget: Budget);
    /**
     * The figure of an object, and where it lies from the object's drawn position before the object is turned.
     * @param {PlacedOutline} object Neither a marker nor text.
     * @param {Matrix} [matrix] What the figure will be drawn under.
     * @param {boolean} [isSlanted] Whether it goes into a slanted grid, which stretches every circle.
     * @returns {{ shape: Shape, offset: Vec }}
     */
    figure(object: PlacedOutline, matrix?: Matrix, isSlanted?: boolean): {
        shape: Shape;
        offset: Vec;
    };
    /**
     * The figures of a tile's collision editor, under the matrix that places the tile's image.
     * @param {PlacedOutline[]} objects
     * @param {Matrix} matrix
     * @param {boolean} [isSlanted]
     * @returns {Part[]}
     */
    parts(objects: PlacedOutline[], matrix: Matrix, isSlanted?: boolean): Part[];
}
