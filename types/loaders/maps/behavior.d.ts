// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
import type { Matrix, Vec } from "../../index.js";
import type { MapOptions } from "./options.js";
export type Properties = Record<string, any>;
export type Behavior = {
    layer?: number;
    sensor?: boolean;
    oneWay?: Vec;
    group?: number;
    weight?: number;
};
export type Overrides = Omit<Behavior, "oneWay"> & {
    oneWay?: Vec | null;
    collides?: boolean;
};
export type Choice = Omit<Behavior, "oneWay"> & {
    oneWay?: Vec | boolean | Side | null;
};
export type Side = "up" | "down" | "left" | "right";
/**
 * One spelling for `oneWay`, `one_way` and `One Way`.
 * @param {string} name
 */
export declare const plainName: (name: string) => string;
/** @template Tile */
export declare class Behaviors<Tile> {
    #private;
    /** @param {MapOptions<Tile>} options */
    constructor({ tile, collisionLayers }: MapOptions<Tile>);
    /** Whether the caller has a `tile` function, which may say something of any tile. */
    get hasChoice(): boolean;
    /**
     * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
     * Any other value is taken for the game's own use of the name.
     * @param {Properties} properties
     * @param {Fields} owner
     * @returns {Overrides}
     */
    of(properties: Properties, owner: Fields): Overrides;
    /**
     * What the caller's `tile` function says. The function is asked once for each tile.
     * @param {Tile} tile
     * @returns {Overrides | null} Null for a tile that does not collide.
     */
    chosenFor(tile: Tile): Overrides | null;
}
/**
 * Whether properties hold a `collides` that is true, as in Phaser's tutorials.
 * @param {Properties} properties
 */
export declare function isMarked(properties: Properties): boolean;
/**
 * A one-way side flips and turns with its tile or object.
 * @param {Overrides} behavior
 * @param {Matrix} matrix
 * @returns {Overrides}
 */
export declare function turnBehavior(behavior: Overrides, matrix: Matrix): Overrides;
/**
 * The options of a static body.
 * @param {Overrides} behavior
 * @returns {Behavior & { static: boolean }}
 */
export declare function bodyOptions({ oneWay, collides: _, ...rest }: Overrides): Behavior & {
    static: boolean;
};
