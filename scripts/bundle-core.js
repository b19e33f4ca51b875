// Makes one file of js/core/. Without a bundler each file costs about a millisecond in Node, and a request in a page.
import { buildSync } from "esbuild";
import { checkout, generate } from "./generated-files.js";

const { outputFiles } = buildSync({
  absWorkingDir: checkout,
  stdin: {
    // The second line is for tests. js/index.js leaves it out.
    contents: `export * from "./js/core/index.js";
      export { core, load, u8, windowAt } from "./js/core/module.js";`,
    resolveDir: checkout,
  },
  outfile: "js/generated/core.js",
  external: ["./js/generated/module.js"],
  bundle: true,
  format: "esm",
  // This puts the layout's numbers in place. Names and lines stay, for stack traces.
  minifySyntax: true,
  banner: { js: "// @ts-nocheck\n// Generated from js/core/ by `make`. Do not edit." },
  write: false,
});

generate("js/generated/core.js", outputFiles[0].text);
