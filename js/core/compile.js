// Compiles and starts a WebAssembly module, and says why when a host will not.

/** @typedef {Record<string, (...args: number[]) => number>} Exports */

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} file
 * @param {string} entry
 * @returns {string}
 */
function whyNotCompiled(bytes, file, entry) {
  if (typeof WebAssembly !== "object")
    return "it needs WebAssembly, which this engine lacks or has turned off";
  if (!WebAssembly.validate(bytes)) {
    return "it needs WebAssembly SIMD (Chrome 91, Firefox 89, Safari 16.4, Node 16.4 or later)";
  }
  return (
    "this host refused to compile its WebAssembly. Add 'wasm-unsafe-eval' to script-src in the page's " +
    `content security policy, or compile "${file}" yourself and pass it to init() of "${entry}"`
  );
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} file The name under which the package exports the same bytes.
 * @param {string} entry The entry point whose `init` takes that file.
 * @returns {WebAssembly.Module}
 */
export function compile(bytes, file, entry) {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(`${entry} cannot start: ${whyNotCompiled(bytes, file, entry)}.`, { cause });
  }
}

/**
 * @param {object} module What a user passed to `init`.
 * @param {string} file What it must have been compiled from.
 * @param {string} telltale A function that only that file exports.
 */
export function checkModule(module, file, telltale) {
  const names = module instanceof WebAssembly.Module ? WebAssembly.Module.exports(module) : [];
  if (!names.some(({ name }) => name === telltale)) {
    throw new TypeError(`module must be a WebAssembly.Module compiled from "${file}"`);
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(buffer: ArrayBuffer) => void} view Called with the memory now, and again whenever it grows.
 * @returns {Exports}
 */
export function instantiate(module, view) {
  const refresh = () => view(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  const { exports } = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth: refresh } });
  refresh();
  /** @type {Exports} */ (exports)._initialize?.();
  return /** @type {Exports} */ (exports);
}
