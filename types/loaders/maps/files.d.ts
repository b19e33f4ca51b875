// Generated from js/ by `make`. Do not edit.
import { Fields } from "../fields.js";
import type { Source } from "../source.js";
import type { Budget } from "./limits.js";
export type Read = (path: string) => Source | Promise<Source>;
export type Parse = (source: unknown, file: string, type: string) => Fields;
/** @import { Source } from "../source.js" */
/** @import { Budget } from "./limits.js" */
/** @typedef {(path: string) => Source | Promise<Source>} Read */
/** @typedef {(source: unknown, file: string, type: string) => Fields} Parse Refuses a file of another type. */
/**
 * A path as seen from the map's folder.
 * @param {string} reference As written in a file.
 * @param {string} from The path of that file.
 */
export declare function resolvePath(reference: string, from: string): string;
export declare class Files {
    #private;
    /**
     * @param {Parse} parse
     * @param {Read | undefined} read
     * @param {Budget} budget
     */
    constructor(parse: Parse, read: Read | undefined, budget: Budget);
    /**
     * Opens a file that is at hand.
     * @param {unknown} source
     * @param {string} file What errors call it.
     * @param {string} type Such as "map" or "tileset".
     */
    parse(source: unknown, file: string, type: string): Fields;
    /**
     * Opens a file by the caller's `read`.
     * @param {string} path From the map's folder.
     * @param {string} type
     * @param {Fields} referrer
     */
    open(path: string, type: string, referrer: Fields): Promise<Fields>;
}
