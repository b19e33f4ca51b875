// Puts a compiled module among the sources, raw and as JavaScript.
// Usage: embed-module.js FLAGS COMPILED TARGET [--check]. module.js is written beside TARGET.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { checking, checkout, filesIn, generate } from "./generated-files.js";

/**
 * The source of a function `decode` that gives `bytes` back. They are spelled in hexadecimal, which gzips an eighth
 * smaller than base64: that shifts repeated bytes off character boundaries.
 * @param {Buffer} bytes
 */
function decoderOf(bytes) {
  return `const hex = "${bytes.toString("hex")}";

/** @returns {Uint8Array<ArrayBuffer>} The module's bytes. */
export function decode() {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    // A digit's value is its low four bits. A letter has bit 6 set, and is worth 9 more.
    bytes[i] = ((high + 9 * (high >> 6)) << 4) | ((low + 9 * (low >> 6)) & 15);
  }
  return bytes;
}
`;
}

/**
 * The module's bytes vary with the compiler, so staleness is judged by what went into it.
 * @param {string} flags
 */
function hashOfSources(flags) {
  const hash = createHash("sha256").update(flags);
  for (const path of filesIn("src").filter((name) => /\.[ch]$/.test(name))) {
    hash.update(`\0${path}\0`).update(readFileSync(join(checkout, "src", path)));
  }
  return hash.digest("hex");
}

// A check compiles nothing: it asks whether the committed module, with today's hash, gives the committed text.
const [flags, compiled, target] = process.argv.slice(2);
const wasm = readFileSync(join(checkout, checking ? target : compiled));

generate(target, wasm);
generate(
  posix.join(posix.dirname(target), "module.js"),
  `// Generated from src/ by \`make module\`. Do not edit.
// Hash of the sources and flags: ${hashOfSources(flags)}

${decoderOf(wasm)}`,
);
