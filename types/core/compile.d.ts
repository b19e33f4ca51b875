// Generated from js/ by `make`. Do not edit.
export type Exports = Record<string, (...args: number[]) => number>;
/**
 * @param {() => Uint8Array} decode Gives its bytes. That needs WebAssembly too.
 * @param {string} file The name under which the package exports the same bytes.
 * @param {string} entry The entry point whose `init` takes that file.
 * @returns {WebAssembly.Module}
 */
export declare function compile(decode: () => Uint8Array, file: string, entry: string): WebAssembly.Module;
/**
 * @param {object} module What a user passed to `init`.
 * @param {string} file What it must have been compiled from.
 * @param {string} telltale A function that only that file exports.
 */
export declare function checkModule(module: object, file: string, telltale: string): void;
/**
 * @param {WebAssembly.Module} module
 * @param {(buffer: ArrayBuffer) => void} view Called with the memory now, and again whenever it grows.
 * @returns {Exports}
 */
export declare function instantiate(module: WebAssembly.Module, view: (buffer: ArrayBuffer) => void): Exports;
