// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Properties } from "../loaders/maps/behavior.js";
import type { Budget } from "../loaders/maps/limits.js";
export type LdtkTile = {
    /**
     * The value, or the tile's id.
     */
    id: number;
    /**
     * The value's identifier, or the tile's first enum tag. It may be empty.
     */
    name: string;
    /**
     * The same, as a Tiled tile calls it.
     */
    class: string;
    /**
     * The name of the value's layer, or of the tile's tileset.
     */
    tileset: string;
    /**
     * The name of the value's group, or the tile's enum tags.
     */
    tags: string[];
    /**
     * What its name and tags say, and a tile's custom data if that is a JSON object.
     */
    properties: Properties;
    /**
     * A tile's custom data.
     */
    data: string;
    /**
     * LDtk has no collision editor.
     */
    hasShapes: false;
};
export type Labels = Map<number, {
    name: string;
    tags: string[];
    data: string;
}>;
/** The tiles of a tileset, or the values of an IntGrid layer. */
export declare class Palette {
    #private;
    key: number;
    place: Fields;
    /**
     * @param {Fields} place Its definition.
     * @param {Labels} labels
     * @param {number} key Tells it from the project's other palettes.
     */
    constructor(place: Fields, labels: Labels, key: number);
    /** The values of an IntGrid layer, or the tiles that have a tag or custom data. */
    labelledIds(): MapIterator<number>;
    /**
     * @param {number} id
     * @returns {LdtkTile} The same object each time.
     */
    tile(id: number): LdtkTile;
}
export type Section = "layers" | "tilesets" | "entities";
/** @typedef {"layers" | "tilesets" | "entities"} Section */
export declare class Definitions {
    #private;
    /**
     * @param {Fields} definitions The project's `defs`.
     * @param {Budget} budget
     */
    constructor(definitions: Fields, budget: Budget);
    layerNames(): string[];
    /**
     * The definition whose uid an instance holds under `key`.
     * @param {Section} section
     * @param {Fields} instance
     * @param {string} key
     */
    find(section: Section, instance: Fields, key: string): Fields;
    /**
     * @param {"layers" | "tilesets"} section
     * @param {Fields} instance
     * @param {string} key
     */
    palette(section: "layers" | "tilesets", instance: Fields, key: string): Palette;
}
