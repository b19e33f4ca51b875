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
     * Names or `iid`s of the worlds to load. Default: the first, unless `levels` is given.
     */
    worlds?: readonly string[];
    /**
     * Names or `iid`s of the levels to load, or a test for them. Default: those at depth 0, or else at the
     * depth of the world's first level.
     */
    levels?: readonly string[] | ((level: LdtkLevel) => boolean);
};
export type Entry = {
    level: LdtkLevel;
    place: Fields;
};
/**
 * @param {Fields} project
 * @param {LevelOptions & { layers?: readonly string[] }} options
 * @param {Budget} budget
 * @returns {{ chosen: Entry[], all: Entry[] }} In the file's order. `all` are those of the chosen worlds.
 */
export declare function chooseLevels(project: Fields, { worlds, levels, layers }: LevelOptions & {
    layers?: readonly string[];
}, budget: Budget): {
    chosen: Entry[];
    all: Entry[];
};
/**
 * The object that holds a level's layers: the level itself, or its own file.
 * @param {Fields} level
 * @param {import("../loaders/maps/files.js").Files} files
 */
export declare function openLevel(level: Fields, files: import("../loaders/maps/files.js").Files): Promise<Fields>;
