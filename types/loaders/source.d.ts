// Generated from js/ by `make`. Do not edit.
import { Fields } from "./fields.js";
export type Source = import("./text.js").Content | object;
export type Syntax = {
    loader: import("./formats.js").Loader;
    /**
     * For errors: "a Tiled XML or JSON file".
     */
    takes: string;
    parseXml?: (text: string, file: string) => unknown;
};
/**
 * @param {unknown} source
 * @param {string} file What errors call it.
 * @param {Syntax} syntax
 */
export declare function openSource(source: unknown, file: string, { loader, takes, parseXml }: Syntax): Fields;
