// Generated from js/ by `make`. Do not edit.
import type { Fields } from "../loaders/fields.js";
import type { Budget } from "../loaders/maps/limits.js";
export type LdtkLevel = {
    /**
     * Its `iid`.
     */
    id: string;
    name: string;
    /**
     * Empty unless the project has multiple worlds.
     */
    worldName: string;
    /**
     * In its world's pixels.
     */
    bounds: import("../index.js").Bounds;
    /**
     * Levels of different depths may lie over one another.
     */
    depth: number;
    /**
     * Its fields.
     */
    properties: import("../loaders/maps/behavior.js").Properties;
};
export type LevelOptions = {
    /**
     * Names or `iid`s of the worlds to load. Default: all.
     */
    worlds?: readonly string[];
    /**
     * Names or `iid`s of the levels to load, or a test for them. Default: all.
     */
    levels?: readonly string[] | ((level: LdtkLevel) => boolean);
};
export type Entry = {
    level: LdtkLevel;
    place: Fields;
};
/**
 * @param {Fields} project
 * @param {LevelOptions} options
 * @param {Budget} budget
 * @returns {{ chosen: Entry[], all: Entry[] }} In the file's order. `all` are those of the chosen worlds.
 */
export declare function chooseLevels(project: Fields, { worlds, levels }: LevelOptions, budget: Budget): {
    chosen: Entry[];
    all: Entry[];
};
/**
 * The object that holds a level's layers: the level itself, or its own file.
 * @param {Fields} level
 * @param {import("../loaders/maps/files.js").Files} files
 */
export declare function openLevel(level: Fields, files: import("../loaders/maps/files.js").Files): Promise<Fields>;
/**
 * Worlds and depths each have a plane of their own in LDtk, but share one here.
 * @param {LdtkLevel[]} levels
 * @param {LevelOptions & import("../loaders/maps/options.js").MapOptions<any>} options
 */
export declare function warnIfStacked(levels: LdtkLevel[], options: LevelOptions & import("../loaders/maps/options.js").MapOptions<any>): void;
