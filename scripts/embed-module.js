// Puts a compiled module among the sources, raw and as JavaScript.
// Usage: embed-module.js FLAGS COMPILED TARGET [--check]. module.js is written beside TARGET.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { checking, checkout, filesIn, generate } from "./generated-files.js";

// Base64 shifts repeated bytes off character boundaries, which makes it gzip a third larger than the bytes do.
// Here each byte has one spelling: a character for the commonest, and a prefix and a character for the others.
// The alphabet runs from "#" to "z", and the four characters after it are the prefixes.
const FIRST = "#".charCodeAt(0);
const FIRST_PREFIX = "{".charCodeAt(0);
// These would end the string, or a <script> around it.
const UNUSED = /[\\<]/;
// After its prefix, a rare byte is spelled with one of this many of the characters from FIRST on.
const PAGE = 64;
const ALPHABET = Array.from({ length: FIRST_PREFIX - FIRST }, (_, i) => String.fromCharCode(FIRST + i)).filter((character) => !UNUSED.test(character));

// Code repeats itself but for the numbers of its variables. So whatever follows local.get, local.set or local.tee
// is spelled apart, before all the rest, which gzips 7% smaller.
const FIRST_LOCAL = 0x20;
const LAST_LOCAL = 0x22;

/**
 * @param {number[]} bytes
 * @param {number[]} common The bytes that the characters of the alphabet stand for.
 */
function spell(bytes, common) {
  const spellings = Array.from({ length: 256 }, (_, byte) => ALPHABET[common.indexOf(byte)] ?? String.fromCharCode(FIRST_PREFIX + Math.floor(byte / PAGE)) + ALPHABET[byte % PAGE]);
  return bytes.map((byte) => spellings[byte]).join("");
}

/**
 * The source of a function `decode` that gives `bytes` back.
 * @param {Uint8Array} bytes
 */
function decoderOf(bytes) {
  /** @type {[code: number[], variables: number[]]} */
  const parts = [[], []];
  let part = 0;
  for (const byte of bytes) {
    parts[part].push(byte);
    part = part === 0 && byte >= FIRST_LOCAL && byte <= LAST_LOCAL ? 1 : 0;
  }
  const counts = new Uint32Array(256);
  for (const byte of parts[0]) counts[byte]++;
  const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, ALPHABET.length);
  // The commonest numbers of variables are the lowest.
  const [code, variables] = [spell(parts[0], common), spell(parts[1], [...common.keys()])];
  return `const text = "${variables}${code}";

/** @returns {Uint8Array<ArrayBuffer>} The module's bytes. scripts/embed-module.js explains their spelling. */
export function decode() {
  const common = [${common}];
  const bytes = new Uint8Array(${bytes.length});
  const at = [${variables.length}, 0];
  for (let i = 0, part = 0; i < bytes.length; i++) {
    let code = text.charCodeAt(at[part]++);
    const page = code - ${FIRST_PREFIX};
    if (page >= 0) code = text.charCodeAt(at[part]++);
    // The alphabet skips two characters.
    code -= ${FIRST} + +(code > ${"<".charCodeAt(0)}) + +(code > ${"\\".charCodeAt(0)});
    const byte = page >= 0 ? ${PAGE} * page + code : part === 0 ? common[code] : code;
    bytes[i] = byte;
    part = part === 0 && byte >= ${FIRST_LOCAL} && byte <= ${LAST_LOCAL} ? 1 : 0;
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
