// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
import type { Cell, Shape, Vec } from "../../index.js";
import type { Overrides } from "./behavior.js";
import type { Shapes, Solid } from "./colliders.js";
import type { Budget } from "./limits.js";
export type Area = {
    column: number;
    row: number;
    columns: number;
    rows: number;
};
export type Block = Area & {
    cells: Uint32Array;
};
export type Piece = Overrides & {
    shape?: Shape;
};
export type Kind = {
    /**
     * The editor's own number for it.
     */
    value: number;
    tile: unknown;
    /**
     * None if it does not collide.
     */
    pieces: Piece[];
};
export type CellLayer = {
    place: Fields;
    cellWidth: number;
    cellHeight: number;
    /**
     * Of the block's first cell.
     */
    pose: Solid["pose"];
    /**
     * What the layer says for all of its tiles.
     */
    behavior: Overrides;
};
export type MapCell<Tile> = Cell & {
    value: number;
    tile: Tile | undefined;
};
export type Placed = Pick<Solid, "shape" | "pose"> | import("../../index.js").Body<any>;
/**
 * The index of the first cell that holds each value other than 0.
 * @param {Uint32Array} cells
 * @param {Fields} place
 * @param {Budget} budget
 */
export declare function firstOfEach(cells: Uint32Array, place: Fields, budget: Budget): Map<number, number>;
/**
 * A grid's tile collides in one way only. So the first grid has each tile's first piece, and there is a
 * further grid for each further piece, such as the sensor on top of a solid block.
 * @param {Block} block
 * @param {Map<number, Kind>} kinds By the values in the block.
 * @param {CellLayer} layer
 * @param {{ shapes: Shapes, budget: Budget }} loading
 * @returns {Omit<Solid, "layerName">[]}
 */
export declare function makeGrids(block: Block, kinds: Map<number, Kind>, { place, cellWidth, cellHeight, pose, behavior }: CellLayer, loading: {
    shapes: Shapes;
    budget: Budget;
}): Omit<Solid, "layerName">[];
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
