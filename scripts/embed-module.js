// Puts the compiled module in js/generated/, raw and as base64. Usage: embed-module.js FLAGS (WASM | --check)
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checking, checkout, filesIn, generate } from "./generated-files.js";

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

const RAW = "js/generated/hittest.wasm";

// A check compiles nothing: it asks whether the committed module, with today's hash, gives the committed text.
const [flags, wasmPath] = process.argv.slice(2);
const wasm = readFileSync(checking ? join(checkout, RAW) : wasmPath);

generate(RAW, wasm);
generate(
  "js/generated/module.js",
  `// Generated from src/ by \`make module\`. Do not edit.
// Hash of the sources and flags: ${hashOfSources(flags)}

/** @type {string} */
export const base64 = "${wasm.toString("base64")}";
`,
);
