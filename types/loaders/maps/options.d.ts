// Generated from js/ by `make`. Do not edit.
export type MapOptions<Tile> = {
    /**
     * Names, or paths such as "Level/Walls", of the layers to load.
     * Without this or `tile`, the map decides, and one that leaves it open is refused.
     */
    layers?: readonly string[];
    /**
     * Gets a file that the map refers to, by its path from the map's folder.
     */
    read?: import("./files.js").Read;
    /**
     * Says how a kind of tile collides, over what its properties say. False or null: not at all.
     */
    tile?: (tile: Tile) => import("./behavior.js").Choice | boolean | null | undefined;
    /**
     * The bits of each name in a `collisionLayer` such as "Walls,Water". In a list, the first name is bit 0.
     */
    collisionLayers?: Readonly<Record<string, number>> | readonly string[];
};
/**
 * @template Tile
 * @typedef {object} MapOptions
 * @property {readonly string[]} [layers] Names, or paths such as "Level/Walls", of the layers to load.
 *   Without this or `tile`, the map decides, and one that leaves it open is refused.
 * @property {import("./files.js").Read} [read] Gets a file that the map refers to, by its path from the map's folder.
 * @property {(tile: Tile) => import("./behavior.js").Choice | boolean | null | undefined} [tile]
 *   Says how a kind of tile collides, over what its properties say. False or null: not at all.
 * @property {Readonly<Record<string, number>> | readonly string[]} [collisionLayers]
 *   The bits of each name in a `collisionLayer` such as "Walls,Water". In a list, the first name is bit 0.
 */
/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export declare function isNames(value: unknown): value is string[];
/**
 * @param {MapOptions<any>} options
 * @param {string[]} ownNames Of the options that only this loader has.
 */
export declare function checkOptions(options: MapOptions<any>, ...ownNames: string[]): void;
/**
 * Throws if an option names something that the map lacks.
 * @param {"layer" | "level" | "world"} kind The option is its plural.
 * @param {Iterable<string>} missing
 * @param {Iterable<string>} present
 */
export declare function refuseMissing(kind: "layer" | "level" | "world", missing: Iterable<string>, present: Iterable<string>): void;
