// Compiles and starts a WebAssembly module, and says why when a host will not.

/** @typedef {Record<string, (...args: number[]) => number>} Exports */

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];
/** Declares one function type that returns a SIMD vector. */
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** Whether the host refuses even an empty module, which it does only by policy. */
function isForbidden() {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
    return false;
  } catch {
    return true;
  }
}

/**
 * @param {unknown} cause What the host threw.
 * @param {string} remedy For a host that forbids WebAssembly.
 * @returns {string}
 */
function whyNotStarted(cause, remedy) {
  if (typeof WebAssembly !== "object")
    return "it needs WebAssembly, which this engine lacks or has turned off";
  if (/main thread/.test(String(cause))) {
    return (
      "this browser starts no WebAssembly module over 4 KB on the main thread, as Chrome did not before " +
      "version 115. Update the browser, or run hittest in a worker"
    );
  }
  if (!WebAssembly.validate(new Uint8Array(SIMD_MODULE))) {
    return "it needs WebAssembly SIMD, which this browser or processor lacks";
  }
  // A RangeError is a limit, such as on memory, and no policy.
  if (cause instanceof RangeError || !isForbidden()) return `its WebAssembly failed with ${cause}`;
  return (
    "this host refused to compile its WebAssembly. Add 'wasm-unsafe-eval' to script-src in the page's " +
    `content security policy${remedy}`
  );
}

/**
 * @param {() => Uint8Array<ArrayBuffer>} decode Gives its bytes. That needs WebAssembly too.
 * @param {string} file The name under which the package exports the same bytes.
 * @param {string} entry The entry point whose `init` takes that file.
 * @returns {WebAssembly.Module}
 */
export function compile(decode, file, entry) {
  try {
    return new WebAssembly.Module(decode());
  } catch (cause) {
    const remedy = `, or compile "${file}" yourself and pass it to init() of "${entry}"`;
    throw new Error(`${entry} cannot start: ${whyNotStarted(cause, remedy)}.`, { cause });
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
  /** @type {WebAssembly.Exports} */
  let exports;
  try {
    ({ exports } = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth: refresh } }));
  } catch (cause) {
    throw new Error(`hittest cannot start: ${whyNotStarted(cause, "")}.`, { cause });
  }
  refresh();
  /** @type {Exports} */ (exports)._initialize?.();
  return /** @type {Exports} */ (exports);
}
