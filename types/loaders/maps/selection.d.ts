// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../fields.js";
import type { Overrides } from "./behavior.js";
import type { Solid } from "./colliders.js";
import type { Sampler } from "./coverage.js";
export type Survey = {
    name: string;
    /**
     * Whether the layer, or something in it, is marked as colliding.
     */
    marks: boolean;
    /**
     * Whether it has tiles that might be a wall or might be scenery.
     */
    draws: boolean;
    hasOnlyPoints?: boolean;
};
/**
 * What the name of a layer or group says, such as "Collisions" or "Trees (no collision)".
 * @param {string} name
 * @returns {Overrides}
 */
export declare function markOfName(name: string): Overrides;
export declare class Selection {
    #private;
    /**
     * Throws if the map draws with several layers and nothing says which of them collide.
     * @param {Fields} file
     * @param {Survey[]} layers
     * @param {import("./options.js").MapOptions<any>} options
     */
    constructor(file: Fields, layers: Survey[], options: import("./options.js").MapOptions<any>);
    /**
     * Whether a thing gets a collider. A sensor, a ledge or a `collisionLayer` is as good as a mark.
     * @param {Overrides} layer What its layer says.
     * @param {Overrides} [thing] What its tile or shape says.
     */
    keeps(layer: Overrides, thing?: Overrides): boolean;
    /**
     * Throws if a map that nobody chose from came out nearly all solid.
     * @param {{ colliders: readonly Solid[] }} map
     * @param {Sampler} sample
     */
    checkRoom(map: {
        colliders: readonly Solid[];
    }, sample: Sampler): void;
}
