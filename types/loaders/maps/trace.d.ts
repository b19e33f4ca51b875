// Generated from js/ by `make`. Do not edit.
import type { Cell, Shape, Vec } from "../../index.js";
import type { Solid } from "./colliders.js";
import type { Kind } from "./grids.js";
export type MapCell<Tile> = Cell & {
    value: number;
    tile: Tile | undefined;
};
export type Placed = Pick<Solid, "shape" | "pose"> | import("../../index.js").Body<any>;
/** @import { Cell, Grid, Shape, Vec } from "../../index.js" */
/** @import { Solid } from "./colliders.js" */
/** @import { Kind } from "./grids.js" */
/**
 * @template Tile
 * @typedef {Cell & { value: number, tile: Tile | undefined }} MapCell A cell as the editor numbers it.
 */
/** @typedef {Pick<Solid, "shape" | "pose"> | import("../../index.js").Body<any>} Placed A collider or its body. */
/** @type {WeakMap<Shape, Cell & { kinds: Map<number, Kind> }>} The first cell and the kinds of each grid. */
export declare const origins: WeakMap<Shape, Cell & {
    kinds: Map<number, Kind>;
}>;
/**
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider]
 * @returns {MapCell<any> | null}
 */
export declare function traceHit(hit: {
    cell: Cell | null;
    body?: {
        shape: Shape;
    };
} | null, collider?: {
    shape: Shape;
}): MapCell<any> | null;
/**
 * @param {Vec} point In the world.
 * @param {Placed} collider
 * @returns {MapCell<any> | null}
 */
export declare function tracePoint(point: Vec, collider: Placed): MapCell<any> | null;
