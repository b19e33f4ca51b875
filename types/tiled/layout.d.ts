// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Bounds, Matrix, Vec } from "../index.js";
export type Orientation = "orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique";
export type Projection = {
    matrix: Matrix;
    /**
     * The same for ellipses and capsules.
     */
    curves: Matrix;
};
export type Stagger = {
    /**
     * The diamond or hexagon, from the top left of its box.
     */
    outline: Vec[];
    /**
     * How far every other row or column is moved.
     */
    shift: Vec;
    isShifted: (column: number, row: number) => boolean;
};
export type Layout = {
    orientation: Orientation;
    cellWidth: number;
    cellHeight: number;
    /**
     * None where it would change nothing.
     */
    projection?: Projection;
    stagger?: Stagger;
    /**
     * Where a tile's bottom left corner stands, in pixels from its cell's first corner.
     */
    foot: Vec;
    /**
     * Of the picture.
     */
    bounds: Bounds;
};
export type Size = {
    columns: number;
    rows: number;
    tileWidth: number;
    tileHeight: number;
};
/** @import { Fields } from "../loaders/fields.js" */
/** @import { Bounds, Matrix, Vec } from "../index.js" */
/** @typedef {"orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique"} Orientation */
/**
 * @typedef {object} Projection From the coordinates that objects are saved in to the pixels drawn.
 * @property {Matrix} matrix
 * @property {Matrix} curves The same for ellipses and capsules.
 */
/**
 * @typedef {object} Stagger How a staggered or hexagonal map's cells differ from a grid's rectangles.
 * @property {Vec[]} outline The diamond or hexagon, from the top left of its box.
 * @property {Vec} shift How far every other row or column is moved.
 * @property {(column: number, row: number) => boolean} isShifted
 */
/**
 * @typedef {object} Layout A grid of `cellWidth` by `cellHeight` under the projection gives the map's cells.
 * @property {Orientation} orientation
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Projection} [projection] None where it would change nothing.
 * @property {Stagger} [stagger]
 * @property {Vec} foot Where a tile's bottom left corner stands, in pixels from its cell's first corner.
 * @property {Bounds} bounds Of the picture.
 */
/** @typedef {{ columns: number, rows: number, tileWidth: number, tileHeight: number }} Size */
/**
 * Isometric objects are saved along the cells' two axes, on both of which a cell is `tileHeight` long.
 * @param {number} tileWidth
 * @param {number} tileHeight
 * @param {number} rows
 * @returns {Projection}
 */
export declare function isometricProjection(tileWidth: number, tileHeight: number, rows: number): Projection;
/**
 * @param {Fields} map
 * @returns {Layout & Size}
 */
export declare function readLayout(map: Fields): Layout & Size;
/**
 * The pose of a grid that starts at a cell, in a layer that is moved by `offset`.
 * @param {Layout} layout
 * @param {import("../index.js").Cell} first
 * @param {Vec} offset
 */
export declare function gridPose({ cellWidth, cellHeight, projection }: Layout, { column, row }: import("../index.js").Cell, offset: Vec): {
    x: number;
    y: number;
} | {
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
    x: number;
    y: number;
};
/**
 * @param {Layout} layout
 * @param {number} column
 * @param {number} row
 * @returns {Vec} A point well inside the cell, in pixels.
 */
export declare function insideCell({ cellWidth, cellHeight, projection, stagger }: Layout, column: number, row: number): Vec;
