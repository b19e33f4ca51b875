// Loads the core's one WebAssembly instance, and keeps the views of its memory current.
import { decode } from "../generated/module.js";
import { checkModule, compile, instantiate } from "./compile.js";

/** @import { Core } from "../generated/layout.js" */

const FILE = "hittest/hittest.wasm";

/**
 * The module's functions, once `load` has run.
 * @type {Core}
 */
export let core;

// Growing the memory detaches these, so read them anew after any call that may allocate, and never hand one out.
export let u8 = new Uint8Array(0);
export let u32 = new Uint32Array(0);
export let i32 = new Int32Array(0);
export let f32 = new Float32Array(0);
export let f64 = new Float64Array(0);

/** The address of the window through which bulk data is copied. */
export let windowAt = 0;
/** How much to copy through it at a time: little enough to stay in cache. One row of pixels may be longer. */
export const WINDOW_BYTES = 65536;

/** @param {WebAssembly.Module} module */
function start(module) {
  const exports = instantiate(module, (buffer) => {
    u8 = new Uint8Array(buffer);
    u32 = new Uint32Array(buffer);
    i32 = new Int32Array(buffer);
    f32 = new Float32Array(buffer);
    f64 = new Float64Array(buffer);
  });
  core = /** @type {Core} */ (/** @type {unknown} */ (exports));
  windowAt = core.window();
}

/**
 * Compiles the module on first use.
 * @returns {Core}
 */
export function load() {
  if (!core) start(compile(decode, FILE, "hittest"));
  return core;
}

/**
 * Starts from a module that the host has compiled. Once hittest has started, this changes nothing.
 * @param {WebAssembly.Module} module
 */
export function init(module) {
  checkModule(module, FILE, "hittest_world_step");
  if (!core) start(module);
}
