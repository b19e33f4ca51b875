// Generated from js/ by `make`. Do not edit.
import { addToWorld } from "../loaders/maps/colliders.js";
export { mapLimits as tiledLimits } from "../loaders/maps/limits.js";
export { addToWorld };
import type { Bounds, Cell, Shape, Vec } from "../index.js";
export type Behavior = import("../loaders/maps/behavior.js").Behavior;
export type Properties = import("../loaders/maps/behavior.js").Properties;
export type TiledTile = import("./tilesets.js").TiledTile;
export type TiledOptions = import("../loaders/maps/options.js").MapOptions<TiledTile>;
export type Identity = {
    layerName: string;
    /**
     * The object's, or the tile layer's.
     */
    id: number;
    name: string;
    class: string;
    /**
     * With those of its template and tile.
     */
    properties: Properties;
};
export type TiledPoint = Identity & Vec;
export type Solid = Omit<import("../loaders/maps/colliders.js").Solid, "layerName"> & {
    tile: TiledTile | null;
};
export type Collider = Identity & Solid;
export type TiledMap = {
    orientation: import("./layout.js").Orientation;
    /**
     * Of the map as Tiled draws it. In pixels, as are all sizes.
     */
    width: number;
    height: number;
    tileWidth: number;
    tileHeight: number;
    /**
     * The map's rectangle; for an infinite map, the box around its colliders.
     */
    bounds: Bounds;
    class: string;
    properties: Properties;
    /**
     * In the file's order.
     */
    colliders: Collider[];
    points: TiledPoint[];
    /**
     * By the value of a grid's cell.
     */
    tiles: Map<number, TiledTile>;
    /**
     * Optional: frees the shapes that no body holds.
     */
    dispose: () => void;
};
/** @import { Bounds, Cell, Shape, Vec } from "../index.js" */
/** @import { Loading } from "./layers.js" */
/** @typedef {import("../loaders/maps/behavior.js").Behavior} Behavior */
/** @typedef {import("../loaders/maps/behavior.js").Properties} Properties */
/** @typedef {import("./tilesets.js").TiledTile} TiledTile */
/** @typedef {import("../loaders/maps/options.js").MapOptions<TiledTile>} TiledOptions */
/**
 * @typedef {object} Identity
 * @property {string} layerName
 * @property {number} id The object's, or the tile layer's.
 * @property {string} name
 * @property {string} class
 * @property {Properties} properties With those of its template and tile.
 */
/** @typedef {Identity & Vec} TiledPoint */
/**
 * @typedef {Omit<import("../loaders/maps/colliders.js").Solid, "layerName"> & { tile: TiledTile | null }} Solid
 *   `tile` is what a tile object shows.
 */
/** @typedef {Identity & Solid} Collider A tile layer or an object. */
/**
 * @typedef {object} TiledMap
 * @property {import("./layout.js").Orientation} orientation
 * @property {number} width Of the map as Tiled draws it. In pixels, as are all sizes.
 * @property {number} height
 * @property {number} tileWidth
 * @property {number} tileHeight
 * @property {Bounds} bounds The map's rectangle; for an infinite map, the box around its colliders.
 * @property {string} class
 * @property {Properties} properties
 * @property {Collider[]} colliders In the file's order.
 * @property {TiledPoint[]} points
 * @property {Map<number, TiledTile>} tiles By the value of a grid's cell.
 * @property {() => void} dispose Optional: frees the shapes that no body holds.
 */
/**
 * Loads a map in the pixels that Tiled draws. Each tile layer becomes a grid, and each object a shape or a point.
 * @param {import("../loaders/source.js").Source} text A TMX or JSON file's text or bytes, or its parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<TiledMap>}
 */
export declare function loadTiled(text: import("../loaders/source.js").Source, options?: TiledOptions): Promise<TiledMap>;
/**
 * The cell that a hit or contact met, by Tiled's column and row, with its global tile id as `value`.
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider] The collider or body that was hit, if the hit has no `body`.
 * @returns {import("../loaders/maps/trace.js").MapCell<TiledTile> | null} Null unless a tile layer was hit.
 */
export declare function cellOf(hit: {
    cell: Cell | null;
    body?: {
        shape: Shape;
    };
} | null, collider?: {
    shape: Shape;
}): import("../loaders/maps/trace.js").MapCell<TiledTile> | null;
/**
 * The cell of a layer that collides at a point of the world, as `cellOf` gives it.
 * @param {Vec} point
 * @param {import("../loaders/maps/trace.js").Placed} collider The layer's collider or body, such as `world.pick` finds.
 * @returns {import("../loaders/maps/trace.js").MapCell<TiledTile> | null}
 */
export declare function cellAt(point: Vec, collider: import("../loaders/maps/trace.js").Placed): import("../loaders/maps/trace.js").MapCell<TiledTile> | null;
