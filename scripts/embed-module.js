// Puts a compiled module among the sources, raw and as JavaScript.
// Usage: embed-module.js FLAGS COMPILED TARGET [--check]. module.js is written beside TARGET.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { checking, checkout, filesIn, generate } from "./generated-files.js";

// Base64 shifts repeated bytes off character boundaries, which makes it gzip a third larger than the bytes do.
// Here each byte has one spelling: a character for the commonest, and a prefix and a character for the others.
// The alphabet starts with what is commonest in JavaScript, since minifiers make names of a bundle's commonest
// characters. It lacks those that would end the string, or a <script> around it.
const ALPHABET = "etnroisalcu,.()=dhfmpgy;bwx0_v1[]:2-+&k?!>/*34SAEITRMOPjqzBCDFGHJKLNQUVWXYZ56789#%@^$";
const FIRST_PREFIX = "{".charCodeAt(0);
// How many bytes each of the four prefixes stands before.
const PAGE = 64;

/**
 * Code repeats itself but for its operands, so those are spelled apart, which gzips 9% smaller. This says what the
 * next byte is taken for: code (0), a variable's number (1), a constant or offset (2), or the alignment before an
 * offset (3), which stays with the code. A wrong guess costs only size. The decoder gets this function's own text.
 * @param {number} role
 * @param {number} byte
 */
function nextRole(role, byte) {
  if (role > 0) return byte > 127 ? role : role === 3 ? 2 : 0;
  return byte > 31 && byte < 35 ? 1 : byte > 39 && byte < 63 ? 3 : byte === 65 ? 2 : 0;
}

/**
 * @param {number[]} bytes
 * @param {number[]} common The bytes that the characters of the alphabet stand for.
 */
function spell(bytes, common) {
  const spellings = Array.from(
    { length: 256 },
    (_, byte) =>
      ALPHABET[common.indexOf(byte)] ??
      String.fromCharCode(FIRST_PREFIX + Math.floor(byte / PAGE)) + ALPHABET[byte % PAGE],
  );
  return bytes.map((byte) => spellings[byte]).join("");
}

/** @param {number[]} bytes */
function commonestOf(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, ALPHABET.length);
}

/**
 * The source of a function `decode` that gives `bytes` back.
 * @param {Uint8Array} bytes
 */
function decoderOf(bytes) {
  /** @type {number[][]} */
  const parts = [[], [], []];
  let role = 0;
  for (const byte of bytes) {
    parts[role % 3].push(byte);
    role = nextRole(role, byte);
  }
  const common = parts.map(commonestOf);
  const [code, variables, numbers] = parts.map((part, i) => spell(part, common[i]));
  return `const text = "${variables}${numbers}${code}";

/** @type {(role: number, byte: number) => number} */
const nextRole = ${nextRole};

/** @returns {Uint8Array<ArrayBuffer>} The module's bytes. scripts/embed-module.js explains their spelling. */
export function decode() {
  const common = ${JSON.stringify(common)};
  const places = Uint8Array.from({ length: 128 }, (_, code) => "${ALPHABET}".indexOf(String.fromCharCode(code)));
  const bytes = new Uint8Array(${bytes.length});
  const at = [${variables.length + numbers.length}, 0, ${variables.length}];
  for (let i = 0, role = 0; i < bytes.length; i++) {
    let code = text.charCodeAt(at[role % 3]++);
    const page = code - ${FIRST_PREFIX};
    if (page >= 0) code = text.charCodeAt(at[role % 3]++);
    code = places[code];
    bytes[i] = page >= 0 ? ${PAGE} * page + code : common[role % 3][code];
    role = nextRole(role, bytes[i]);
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
