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
/** @typedef {import("./text.js").Content | object} Source Text, bytes or parsed JSON. */
/**
 * @typedef {object} Syntax The files that one loader takes.
 * @property {import("./formats.js").Loader} loader
 * @property {string} takes For errors: "a Tiled XML or JSON file".
 * @property {(text: string, file: string) => unknown} [parseXml]
 */
/**
 * @param {unknown} source
 * @param {string} file What errors call it.
 * @param {Syntax} syntax
 */
export declare function openSource(source: unknown, file: string, { loader, takes, parseXml }: Syntax): Fields;
