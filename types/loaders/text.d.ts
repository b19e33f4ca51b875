// Generated from js/ by `make`. Do not edit.
export type Content = string | Uint8Array | ArrayBuffer;
/** @typedef {string | Uint8Array | ArrayBuffer} Content A file's text, or its bytes. */
/**
 * The built-in class of a value. Unlike `instanceof`, this holds for a value from an iframe or a test runner's realm.
 * @param {unknown} value
 */
export declare function classOf(value: unknown): string;
/**
 * @param {unknown} value
 * @returns {value is Content}
 */
export declare function isContent(value: unknown): value is Content;
/** @param {Content} content */
export declare function lengthOf(content: Content): number;
/** @param {ArrayBufferView | ArrayBuffer} content */
export declare function bytesOf(content: ArrayBufferView | ArrayBuffer): Uint8Array;
/**
 * The text without its byte-order mark.
 * @param {Content} content
 * @param {string} file
 */
export declare function textOf(content: Content, file: string): string;
/**
 * @param {string} text
 * @param {number} index
 */
export declare function positionIn(text: string, index: number): string;
/**
 * @param {string} text
 * @param {string} file
 * @returns {unknown}
 */
export declare function parseJson(text: string, file: string): unknown;
