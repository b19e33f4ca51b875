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
}
