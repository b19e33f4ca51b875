// Loads the module of path routines. It is apart from the core so that other games do not download it.

import { checkModule, compile, instantiate } from "../core/compile.js";
import { decode } from "./generated/module.js";

const FILE = "hittest/flash.wasm";

/**
 * The module's functions, once `load` has run.
 * @type {import("../core/compile.js").Exports}
 */
export let paths;

// Growing the memory detaches these, so read them anew after any call that may allocate.
export let u8 = new Uint8Array(0);
export let f64 = new Float64Array(0);

/** @param {WebAssembly.Module} module */
function start(module) {
  paths = instantiate(module, (buffer) => {
    u8 = new Uint8Array(buffer);
    f64 = new Float64Array(buffer);
  });
}

/** Compiles the module on first use. */
export function load() {
  if (!paths) start(compile(decode, FILE, "hittest/flash"));
  return paths;
}

/**
 * For hosts that forbid compiling bytes at run time, beside `init` of "hittest".
 * @param {object} module A `WebAssembly.Module` compiled from "hittest/flash.wasm".
 */
export function init(module) {
  checkModule(module, FILE, "paths_input");
  if (!paths) start(module);
}
