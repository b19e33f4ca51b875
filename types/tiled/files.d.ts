// Generated from js/ by `make`. Do not edit.
import { Fields } from "../common/fields.js";
import type { Budget } from "./limits.js";
export type Source = import("../common/text.js").Content | object;
export type Read = (path: string) => Source | Promise<Source>;
/** @import { Budget } from "./limits.js" */
/** @typedef {import("../common/text.js").Content | object} Source Text, bytes or parsed JSON. */
/** @typedef {(path: string) => Source | Promise<Source>} Read */
/**
 * A path as seen from the map's folder.
 * @param {string} reference As written in a file.
 * @param {string} from The path of that file.
 */
export declare function resolvePath(reference: string, from: string): string;
/**
 * @param {unknown} source
 * @param {string} file What errors call it.
 * @param {"map" | "tileset" | "template"} type
 * @param {Budget} budget
 */
export declare function parseFile(source: unknown, file: string, type: "map" | "tileset" | "template", budget: Budget): Fields;
export declare class Files {
    #private;
    /**
     * @param {Read | undefined} read
     * @param {Budget} budget
     */
    constructor(read: Read | undefined, budget: Budget);
    /**
     * @param {string} path From the map's folder.
     * @param {"tileset" | "template"} type
     * @param {Fields} referrer
     */
    open(path: string, type: "tileset" | "template", referrer: Fields): Promise<Fields>;
}
