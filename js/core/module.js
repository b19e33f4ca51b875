// Loads the one WebAssembly instance, and keeps the views of its memory current.
import { base64 } from "../generated/module.js";

/** @typedef {Record<string, (...args: number[]) => number>} Exports */

/**
 * The module's functions, once `load` has run.
 * @type {Exports}
 */
export let core;

// Growing the memory detaches these, so read them anew after any call that may allocate, and never hand one out.
export let u8 = new Uint8Array(0);
export let u32 = new Uint32Array(0);
export let i32 = new Int32Array(0);
export let f32 = new Float32Array(0);
export let f64 = new Float64Array(0);

/** The index in `f64` of the numbers that calls take. */
export let argumentsAt = 0;
/** The index in `f64` of the numbers that calls give. */
export let resultsAt = 0;
/** The address of the window through which bulk data is copied. */
export let windowAt = 0;
/** How much to copy through it at a time: little enough to stay in cache. One row of pixels may be longer. */
export const WINDOW_BYTES = 65536;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  const refresh = () => {
    const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
    u8 = new Uint8Array(buffer);
    u32 = new Uint32Array(buffer);
    i32 = new Int32Array(buffer);
    f32 = new Float32Array(buffer);
    f64 = new Float64Array(buffer);
  };
  const { exports } = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth: refresh } });
  refresh();
  core = /** @type {Exports} */ (exports);
  core._initialize?.();
  argumentsAt = core.arguments() >> 3;
  resultsAt = core.results() >> 3;
  windowAt = core.window();
}

/** @returns {Uint8Array<ArrayBuffer>} */
function decode() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {string}
 */
function whyNotCompiled(bytes) {
  if (typeof WebAssembly !== "object")
    return "it needs WebAssembly, which this engine lacks or has turned off";
  if (!WebAssembly.validate(bytes)) {
    return "it needs WebAssembly SIMD (Chrome 91, Firefox 89, Safari 16.4, Node 16.4 or later)";
  }
  return (
    "this host refused to compile its WebAssembly. Add 'wasm-unsafe-eval' to script-src in the page's " +
    'content security policy, or compile "hittest/hittest.wasm" yourself and pass it to init()'
  );
}

/**
 * Compiles the module on first use.
 * @returns {Exports}
 */
export function load() {
  if (core) return core;
  const bytes = decode();
  /** @type {WebAssembly.Module} */
  let module;
  try {
    module = new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(`hittest cannot start: ${whyNotCompiled(bytes)}.`, { cause });
  }
  instantiate(module);
  return core;
}

/**
 * Starts from a module that the host has compiled. Once hittest has started, this changes nothing.
 * @param {WebAssembly.Module} module
 */
export function init(module) {
  const names = module instanceof WebAssembly.Module ? WebAssembly.Module.exports(module) : [];
  if (!names.some(({ name }) => name === "world_step")) {
    throw new TypeError('module must be a WebAssembly.Module compiled from "hittest/hittest.wasm"');
  }
  if (!core) instantiate(module);
}
