// Builds types/, the declarations of the extra entry points, from their JSDoc.
// On the way it checks that js/core/index.js provides all that the hand-written js/index.d.ts declares.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { checkout, extraEntryPoints, generateFolder } from "./generated-files.js";

const NOTICE = "// Generated from js/ by `make`. Do not edit.\n";

const work = join(checkout, "build", "types");
const emitted = join(work, "emitted");

/**
 * Runs the compiler on `files` with the project's settings and gives its output. An error ends this script.
 * @param {string[]} files
 * @param {object} compilerOptions
 */
function tsc(files, compilerOptions) {
  const project = join(work, "tsconfig.json");
  writeFileSync(
    project,
    JSON.stringify({ extends: "../../tsconfig.json", compilerOptions, files, include: [] }),
  );
  try {
    return execFileSync(join(checkout, "node_modules/.bin/tsc"), ["-p", project], { encoding: "utf8" });
  } catch (error) {
    console.error(/** @type {{ stdout?: string }} */ (error).stdout ?? error);
    process.exit(1);
  }
}

/** @param {string} folder Where js/ lies, as seen from the file. */
const mainEntry = (folder) => `export * from "${folder}/index.js";\n`;

/** @param {string} name */
function shippedText(name) {
  const text = readFileSync(join(emitted, name), "utf8");
  // Typed arrays take no type argument before TypeScript 5.7.
  return NOTICE + text.replace(/(\d(?:Clamped)?Array)<ArrayBuffer(?:Like)?>/g, "$1");
}

rmSync(work, { recursive: true, force: true });
mkdirSync(work, { recursive: true });

const entries = extraEntryPoints().map((name) => `${name}/index`);
tsc(
  ["core/index", ...entries].map((entry) => join(checkout, "js", `${entry}.js`)),
  { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: "../../js", outDir: emitted },
);

// To every other file "../index.js" means the hand-written types.
writeFileSync(join(emitted, "index.d.ts"), mainEntry("../../../js"));
writeFileSync(
  join(emitted, "conformance.ts"),
  `import * as declared from "./index.js";
import * as implemented from "./core/index.js";
implemented satisfies typeof declared;
declared satisfies Record<keyof typeof implemented, unknown>;
`,
);

// Without the types of Symbol.dispose: the implementation falls back to another symbol, which tsc cannot follow.
tsc([join(emitted, "conformance.ts")], { lib: ["es2023", "dom"] });

// Ship only what the entry points reach.
const reached = tsc(
  entries.map((entry) => join(emitted, `${entry}.d.ts`)),
  { listFiles: true },
)
  .split("\n")
  .filter(Boolean)
  .map((path) => relative(emitted, path.trim()).replaceAll(sep, "/"))
  .filter((name) => !name.startsWith(".."));
const files = new Map(reached.map((name) => [name, shippedText(name)]));
generateFolder("types", files.set("index.d.ts", NOTICE + mainEntry("../js")));
