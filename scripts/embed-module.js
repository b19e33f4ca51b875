// Puts a compiled module among the sources, raw and as JavaScript.
// Usage: embed-module.js FLAGS COMPILED TARGET UNPACKER [--check]. module.js is written beside TARGET.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { unpack } from "../js/core/unpack.js";
import { checking, checkout, filesIn, generate } from "./generated-files.js";

/** Of a .lzma file: the settings, which src/unpack/unpack.c has built in, and the length. */
const HEADER_BYTES = 13;

/**
 * @param {Buffer} bytes
 * @param {number[]} unpacker
 * @param {string | undefined} old It is kept if it is still right, as releases of xz pack differently.
 * @returns {string} The bytes as `unpack` takes them.
 */
function pack(bytes, unpacker, old) {
  /** @param {string} text */
  const isRight = (text) => {
    try {
      return bytes.equals(unpack(unpacker, text, bytes.length));
    } catch {
      return false;
    }
  };
  if (old && isRight(old)) return old;
  const packed = execFileSync("xz", ["--format=lzma", "--lzma1=preset=6e,nice=64,lc=3,lp=0,pb=0"], {
    input: bytes,
  });
  const text = packed.subarray(HEADER_BYTES).toString("base64");
  if (!isRight(text)) throw new Error("The module does not unpack to itself. Has it outgrown the unpacker?");
  return text;
}

/** A string or character literal, which the first group keeps, or else a comment. */
const LITERAL_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g;

/**
 * C source without its comments and blank lines, so that editing a comment leaves the module fresh.
 * @param {string} source
 */
function withoutComments(source) {
  return source
    .replace(LITERAL_OR_COMMENT, (_, literal) => literal ?? " ")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .join("\n");
}

/**
 * The module's bytes vary with the compiler, so staleness is judged by what went into it.
 * @param {string} flags
 */
function hashOfSources(flags) {
  const hash = createHash("sha256").update(flags);
  for (const path of filesIn("src").filter((name) => /\.[ch]$/.test(name))) {
    hash.update(`\0${path}\0`).update(withoutComments(readFileSync(join(checkout, "src", path), "utf8")));
  }
  return hash.digest("hex");
}

// A check compiles nothing: it asks whether the committed module, with today's hash, gives the committed text.
const [flags, compiled, target, compiledUnpacker] = process.argv.slice(2);
const wasm = readFileSync(join(checkout, checking ? target : compiled));
const folder = posix.dirname(target);
const script = posix.join(folder, "module.js");
const old = existsSync(join(checkout, script)) ? readFileSync(join(checkout, script), "utf8") : "";
/** @type {number[]} */
const unpacker = checking
  ? JSON.parse(old.match(/UNPACKER = (.*);/)?.[1] ?? "[]")
  : [...readFileSync(join(checkout, compiledUnpacker))];
const text =
  checking && unpacker.length === 0 ? "" : pack(wasm, unpacker, old.match(/UNPACKER, "([^"]*)"/)?.[1]);

generate(target, wasm);
generate(
  script,
  `// Generated from src/ by \`make module\`. Do not edit.
// Hash of the sources and flags: ${hashOfSources(flags)}
import { unpack } from "${posix.relative(folder, "js/core/unpack.js")}";

const UNPACKER = ${JSON.stringify(unpacker)};

/** @returns {Uint8Array<ArrayBuffer>} The module's bytes. */
export function decode() {
  return unpack(UNPACKER, "${text}", ${wasm.length});
}
`,
);
