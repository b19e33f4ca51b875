// Generated from js/ by `make`. Do not edit.
import { addToWorld } from "../loaders/maps/colliders.js";
export { mapLimits as ldtkLimits } from "../loaders/maps/limits.js";
export { addToWorld };
import type { Bounds, Cell, Shape, Vec } from "../index.js";
export type Behavior = import("../loaders/maps/behavior.js").Behavior;
export type Properties = import("../loaders/maps/behavior.js").Properties;
export type LdtkTile = import("./definitions.js").LdtkTile;
export type LdtkLevel = import("./levels.js").LdtkLevel;
export type LdtkOptions = import("../loaders/maps/options.js").MapOptions<LdtkTile> & import("./levels.js").LevelOptions;
export type Identity = {
    layerName: string;
    level: LdtkLevel;
    /**
     * The `iid` of the layer or entity.
     */
    id: string;
    /**
     * Its identifier.
     */
    name: string;
    /**
     * An entity's identifier, or a layer's type: "IntGrid", "Tiles" or "AutoLayer".
     */
    class: string;
    /**
     * An entity's fields.
     */
    properties: Properties;
};
export type LdtkEntity = Identity & Vec & {
    bounds: Bounds;
    tags: string[];
};
export type Collider = Identity & import("../loaders/maps/colliders.js").Solid & {
    tile: null;
};
export type LdtkMap = {
    /**
     * Of `bounds`. In pixels, as are all sizes.
     */
    width: number;
    height: number;
    /**
     * The project's default grid size. Each layer has its own.
     */
    tileWidth: number;
    tileHeight: number;
    /**
     * The box around the levels.
     */
    bounds: Bounds;
    /**
     * Empty, as are the `properties`: only levels and entities have fields.
     */
    class: string;
    properties: Properties;
    /**
     * Those loaded, in the file's order.
     */
    levels: LdtkLevel[];
    colliders: Collider[];
    /**
     * The entities.
     */
    points: LdtkEntity[];
    /**
     * By the value of a grid's cell, unless two layers use that value.
     */
    tiles: Map<number, LdtkTile>;
    /**
     * Optional: frees the shapes that no body holds.
     */
    dispose: () => void;
};
/** @import { Bounds, Cell, Shape, Vec } from "../index.js" */
/** @typedef {import("../loaders/maps/behavior.js").Behavior} Behavior */
/** @typedef {import("../loaders/maps/behavior.js").Properties} Properties */
/** @typedef {import("./definitions.js").LdtkTile} LdtkTile */
/** @typedef {import("./levels.js").LdtkLevel} LdtkLevel */
/** @typedef {import("../loaders/maps/options.js").MapOptions<LdtkTile> & import("./levels.js").LevelOptions} LdtkOptions */
/**
 * @typedef {object} Identity
 * @property {string} layerName
 * @property {LdtkLevel} level
 * @property {string} id The `iid` of the layer or entity.
 * @property {string} name Its identifier.
 * @property {string} class An entity's identifier, or a layer's type: "IntGrid", "Tiles" or "AutoLayer".
 * @property {Properties} properties An entity's fields.
 */
/** @typedef {Identity & Vec & { bounds: Bounds, tags: string[] }} LdtkEntity At its pivot, in the world's pixels. */
/** @typedef {Identity & import("../loaders/maps/colliders.js").Solid & { tile: null }} Collider One layer of one level. */
/**
 * @typedef {object} LdtkMap
 * @property {number} width Of `bounds`. In pixels, as are all sizes.
 * @property {number} height
 * @property {number} tileWidth The project's default grid size. Each layer has its own.
 * @property {number} tileHeight
 * @property {Bounds} bounds The box around the levels.
 * @property {string} class Empty, as are the `properties`: only levels and entities have fields.
 * @property {Properties} properties
 * @property {LdtkLevel[]} levels Those loaded, in the file's order.
 * @property {Collider[]} colliders
 * @property {LdtkEntity[]} points The entities.
 * @property {Map<number, LdtkTile>} tiles By the value of a grid's cell, unless two layers use that value.
 * @property {() => void} dispose Optional: frees the shapes that no body holds.
 */
/**
 * Loads a project. Each IntGrid layer of each level becomes a grid, and each entity a point.
 * An auto-layer collides only if `options.layers` names it, and a tile layer also if its name says collision.
 * @param {import("../loaders/source.js").Source} text An .ldtk file's text or bytes, or its parsed JSON.
 * @param {LdtkOptions} [options]
 * @returns {Promise<LdtkMap>}
 */
export declare function loadLdtk(text: import("../loaders/source.js").Source, options?: LdtkOptions): Promise<LdtkMap>;
/**
 * The cell that a hit or contact met, by its column and row in the level, with its IntGrid value or tile id.
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider] The collider or body that was hit, if the hit has no `body`.
 * @returns {import("../loaders/maps/trace.js").MapCell<LdtkTile> | null} Null unless a layer was hit.
 */
export declare function cellOf(hit: {
    cell: Cell | null;
    body?: {
        shape: Shape;
    };
} | null, collider?: {
    shape: Shape;
}): import("../loaders/maps/trace.js").MapCell<LdtkTile> | null;
/**
 * The cell of a layer that collides at a point of the world, as `cellOf` gives it.
 * @param {Vec} point
 * @param {import("../loaders/maps/trace.js").Placed} collider The layer's collider or body, such as `world.pick` finds.
 * @returns {import("../loaders/maps/trace.js").MapCell<LdtkTile> | null}
 */
export declare function cellAt(point: Vec, collider: import("../loaders/maps/trace.js").Placed): import("../loaders/maps/trace.js").MapCell<LdtkTile> | null;
