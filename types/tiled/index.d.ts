// Generated from js/ by `make`. Do not edit.
import { World } from "../index.js";
export { tiledLimits } from "./limits.js";
import type { Body, Bounds, Placement, Shape, Vec } from "../index.js";
export type Behavior = import("./properties.js").Behavior;
export type Properties = import("./properties.js").Properties;
export type TiledTile = import("./tilesets.js").TiledTile;
export type TiledOptions = {
    /**
     * Names, or paths such as "Level/Walls", of layers and groups. Default: all.
     */
    layers?: readonly string[];
    /**
     * Gets an external tileset or template by its path from the map's folder.
     */
    read?: import("./files.js").Read;
    /**
     * Says how a kind of tile collides, over what its properties say. False or null: not at all.
     */
    tile?: (tile: TiledTile) => Behavior | boolean | null | undefined;
};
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
export type Solid = {
    shape: Shape;
    pose: Placement;
    /**
     * For `world.add`.
     */
    options: Behavior & {
        static: boolean;
    };
    /**
     * What a tile object shows.
     */
    tile: TiledTile | null;
};
export type Collider = Identity & Solid;
export type TiledMap = {
    /**
     * In pixels, as are all sizes.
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
/**
 * Loads an orthogonal map. Each tile layer becomes a grid, and each object a shape or a point.
 * @param {import("./files.js").Source} text A TMX or JSON file's text or bytes, or its parsed JSON.
 * @param {TiledOptions} [options]
 * @returns {Promise<TiledMap>}
 */
export declare function loadTiled(text: import("./files.js").Source, options?: TiledOptions): Promise<TiledMap>;
/**
 * Adds each collider as a static body whose `data` is the collider.
 * @param {World<any>} world
 * @param {{ colliders: readonly Collider[] }} map
 * @returns {Body<Collider>[]}
 */
export declare function addToWorld(world: World<any>, map: {
    colliders: readonly Collider[];
}): Body<Collider>[];
