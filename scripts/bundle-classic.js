// Builds dist/: classic scripts that define the global `hittest`, for pages that cannot import modules.
import { buildSync } from "esbuild";
import { checkout, extraEntryPoints, generateFolder } from "./generated-files.js";

/** @param {string[]} lines The source of a module whose exports become the global's properties. */
function classicScript(lines) {
  const { outputFiles } = buildSync({
    stdin: { contents: lines.join("\n"), resolveDir: checkout },
    bundle: true,
    format: "iife",
    globalName: "hittest",
    target: "es2022",
    minify: true,
    banner: { js: "/*! hittest, MIT licence. Generated from js/ by `make`. Do not edit. */" },
    write: false,
  });
  return outputFiles[0].text;
}

const main = 'export * from "./js/index.js";';
const extras = extraEntryPoints().map((name) => `export * as ${name} from "./js/${name}/index.js";`);

// One file for everything, not one for each entry point: they must all share a single module instance.
generateFolder(
  "dist",
  new Map([
    ["hittest.js", classicScript([main])],
    ["hittest-full.js", classicScript([main, ...extras])],
  ]),
);
