// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
import type { Cell, Shape } from "../../index.js";
import type { Overrides } from "./behavior.js";
import type { Shapes, Solid } from "./colliders.js";
import type { Budget } from "./limits.js";
import type { Selection } from "./selection.js";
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
export type Spare = {
    /**
     * The tile's own value, then those of its flipped forms.
     */
    values: number[];
    /**
     * Whether it is of a tileset that the layer does not use. These come last.
     */
    isForeign?: boolean;
    /**
     * Whether `map.tiles` has it from the start.
     */
    isListed?: boolean;
};
export type Legend = {
    /**
     * Nothing for a value that is no tile.
     */
    kindOf: (value: number) => Kind | undefined;
    /**
     * What a cell holds once it is set to `given`.
     */
    valueAt: (given: number, cell: Cell) => number;
    unflipped?: (value: number) => number;
    spares: () => Iterable<Spare>;
    /**
     * Enters a tile in `map.tiles`.
     */
    list: (value: number, kind: Kind) => void;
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
    legend: Legend;
    selection: Selection;
};
/** @import { Fields } from "../fields.js" */
/** @import { Cell, Shape } from "../../index.js" */
/** @import { Overrides } from "./behavior.js" */
/** @import { Shapes, Solid } from "./colliders.js" */
/** @import { Budget } from "./limits.js" */
/** @import { Selection } from "./selection.js" */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Area In the editor's cells. */
/** @typedef {Area & { cells: Uint32Array }} Block Its cells are row by row. */
/** @typedef {Overrides & { shape?: Shape }} Piece The part of a tile that collides in one way. */
/**
 * @typedef {object} Kind What a cell's value stands for.
 * @property {number} value The editor's own number for it.
 * @property {unknown} tile
 * @property {Piece[]} pieces None if it does not collide.
 */
/**
 * @typedef {object} Spare A tile that the game may put into a cell later.
 * @property {number[]} values The tile's own value, then those of its flipped forms.
 * @property {boolean} [isForeign] Whether it is of a tileset that the layer does not use. These come last.
 * @property {boolean} [isListed] Whether `map.tiles` has it from the start.
 */
/**
 * @typedef {object} Legend What the values of a layer mean.
 * @property {(value: number) => Kind | undefined} kindOf Nothing for a value that is no tile.
 * @property {(given: number, cell: Cell) => number} valueAt What a cell holds once it is set to `given`.
 * @property {(value: number) => number} [unflipped]
 * @property {() => Iterable<Spare>} spares
 * @property {(value: number, kind: Kind) => void} list Enters a tile in `map.tiles`.
 */
/**
 * @typedef {object} CellLayer
 * @property {Fields} place
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Solid["pose"]} pose Of the block's first cell.
 * @property {Overrides} behavior What the layer says for all of its tiles.
 * @property {Legend} legend
 * @property {Selection} selection
 */
/**
 * The index of the first cell that holds each value other than 0.
 * @param {Uint32Array} cells
 * @param {Fields} place
 * @param {Budget} budget
 */
export declare function firstOfEach(cells: Uint32Array, place: Fields, budget: Budget): Map<number, number>;
/**
 * @param {Block} block
 * @param {number[]} values Those in the block.
 * @param {CellLayer} layer
 * @param {{ shapes: Shapes, budget: Budget }} loading
 * @returns {Omit<Solid, "layerName">[]} None for a layer of scenery.
 */
export declare function makeGrids(block: Block, values: number[], layer: CellLayer, { shapes, budget }: {
    shapes: Shapes;
    budget: Budget;
}): Omit<Solid, "layerName">[];
