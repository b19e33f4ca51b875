// Puts the compiled module in js/generated/, raw and as base64. Usage: embed-module.js WASM FLAGS [--check]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, filesIn, generate } from "./generated-files.js";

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

const [wasmPath, flags] = process.argv.slice(2);
const wasm = readFileSync(wasmPath);

generate("js/generated/hittest.wasm", wasm);
generate(
  "js/generated/module.js",
  `// Generated from src/ by \`make module\`. Do not edit.
// Hash of the sources and flags: ${hashOfSources(flags)}

/** @type {string} */
export const base64 = "${wasm.toString("base64")}";
`,
);
