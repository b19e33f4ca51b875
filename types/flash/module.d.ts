// Generated from js/ by `make`. Do not edit.
/**
 * The module's functions, once `load` has run.
 * @type {import("../core/compile.js").Exports}
 */
export declare let paths: import("../core/compile.js").Exports;
export declare let u8: Uint8Array;
export declare let f64: Float64Array;
/** Compiles the module on first use. */
export declare function load(): import("../core/compile.js").Exports;
/**
 * For hosts that forbid compiling bytes at run time, beside `init` of "hittest".
 * @param {object} module A `WebAssembly.Module` compiled from "hittest/flash.wasm".
 */
export declare function init(module: object): void;
