// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Matrix } from "../index.js";
import type { Properties } from "../loaders/maps/behavior.js";
import type { Files } from "../loaders/maps/files.js";
import type { Budget } from "../loaders/maps/limits.js";
export type TileShape = import("./figures.js").PlacedOutline & {
    properties: Properties;
};
export type TiledTile = {
    /**
     * Within its tileset.
     */
    id: number;
    /**
     * The tileset's name.
     */
    tileset: string;
    class: string;
    properties: Properties;
    /**
     * Whether it has shapes from Tiled's collision editor.
     */
    hasShapes: boolean;
};
export type TileDefinition = {
    info: TiledTile;
    tileset: Tileset;
    place: Fields;
    /**
     * Of its image.
     */
    width: number;
    height: number;
    /**
     * Its collision shapes.
     */
    objects: TileShape[];
};
/** @param {number} gid */
export declare function isEmpty(gid: number): boolean;
/** @param {number} gid */
export declare function unflipped(gid: number): number;
/**
 * Every setting of a global id's top bits that the editor can make, from none at all.
 * @param {import("./layout.js").Orientation} orientation
 */
export declare function flipsOf(orientation: import("./layout.js").Orientation): number[];
/**
 * Takes a tile's image to where Tiled draws it in a rectangle whose top left corner is the origin.
 * @param {TileDefinition} tile
 * @param {number} gid
 * @param {{ width: number, height: number }} size Of the rectangle.
 * @param {import("./layout.js").Orientation} orientation
 * @returns {Matrix}
 */
export declare function imageMatrix(tile: TileDefinition, gid: number, { width, height }: {
    width: number;
    height: number;
}, orientation: import("./layout.js").Orientation): Matrix;
export declare class Tileset {
    #private;
    name: string;
    offset: {
        x: number;
        y: number;
    };
    fillsCell: boolean;
    keepsAspect: boolean;
    alignment: {
        x: number;
        y: number;
    } | undefined;
    /**
     * @param {Fields} file
     * @param {Budget} budget
     */
    constructor(file: Fields, budget: Budget);
    /** Whether any of its tiles or their shapes is marked as colliding, be it one that the map does not use. */
    get hasMarks(): boolean;
    /** The tiles that have properties, shapes or an image of their own, in rising order. */
    listedIds(): number[];
    /** The listed tiles, and the others that the file counts. */
    allIds(): Generator<number, void, unknown>;
    /**
     * Whether the image of a tile that is not listed is drawn exactly over its cell.
     * @param {{ cellWidth: number, cellHeight: number }} cell
     */
    fits({ cellWidth, cellHeight }: {
        cellWidth: number;
        cellHeight: number;
    }): boolean;
    /**
     * @param {number} id
     * @returns {TileDefinition | undefined}
     */
    tile(id: number): TileDefinition | undefined;
}
/** The tilesets of a map or template. Each is read when a tile of it is first needed. */
export declare class Tilesets {
    #private;
    /**
     * @param {Fields[]} entries
     * @param {string} path Of the file that lists them.
     * @param {Files} files
     * @param {Budget} budget
     */
    constructor(entries: Fields[], path: string, files: Files, budget: Budget);
    /**
     * @param {number} gid With or without flip bits.
     * @param {(problem: string) => Error} refuse Makes the error for an id that names no tile.
     */
    tile(gid: number, refuse: (problem: string) => Error): Promise<TileDefinition>;
    /** Opens the tilesets that nothing has needed. One that fails is an error only when a tile of it is needed. */
    openAll(): Promise<void>;
    /** After `openAll`, the tilesets that opened, each with its range of global ids. */
    opened(): {
        tileset: Tileset;
        firstGid: number;
        nextGid: number;
    }[];
    /**
     * After `openAll`, the tile that a global id names, if any.
     * @param {number} gid
     */
    openedTile(gid: number): TileDefinition | undefined;
}
