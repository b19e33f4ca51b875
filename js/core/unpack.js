// Runs the tiny module that unpacks the others: see src/unpack/unpack.c.

/**
 * @param {number[]} unpacker Its bytes.
 * @param {string} text
 * @param {number} length Of the module that the text holds.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(unpacker, text, length) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(unpacker)));
  const calls = /** @type {import("./compile.js").Exports} */ (exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  const input = new Uint8Array(buffer, calls.input(), text.length);
  // Worklets and jsdom have no TextEncoder.
  if (typeof TextEncoder === "function") new TextEncoder().encodeInto(text, input);
  else for (let i = 0; i < text.length; i++) input[i] = text.charCodeAt(i);
  return new Uint8Array(buffer, calls.unpack(text.length, length), length);
}
