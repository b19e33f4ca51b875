// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
import type { Matrix, Vec } from "../../index.js";
import type { MapOptions } from "./options.js";
export type Properties = Record<string, any>;
export type Behavior = {
    layer?: number;
    sensor?: boolean;
    oneWay?: Vec;
};
export type Overrides = {
    layer?: number;
    sensor?: boolean;
    oneWay?: Vec | null;
};
export type Choice = {
    layer?: number;
    sensor?: boolean;
    oneWay?: Vec | boolean | Side | null;
};
export type Side = "up" | "down" | "left" | "right";
/** @template Tile */
export declare class Behaviors<Tile> {
    #private;
    /** @param {MapOptions<Tile>} options */
    constructor({ tile, collisionLayers }: MapOptions<Tile>);
    /**
     * Text counts as what it spells, since a new property in Tiled is text until its type is changed.
     * Any other value is taken for the game's own use of the name.
     * @param {Properties} properties
     * @param {Fields} owner
     * @returns {Overrides}
     */
    of({ sensor, oneWay, collisionLayer }: Properties, owner: Fields): Overrides;
    /**
     * What the caller's `tile` function says.
     * @param {Tile} tile
     * @returns {Overrides | null} Null for a tile that does not collide.
     */
    chosenFor(tile: Tile): Overrides | null;
}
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
export declare function bodyOptions({ oneWay, ...rest }: Overrides): Behavior & {
    static: boolean;
};
