// Strict TypeScript projects compile against the installed package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, test } from "node:test";
import { entryPoints, projectWith, run, tool } from "./project.js";

const project = projectWith();

const STRICT = [
  "--strict",
  "--exactOptionalPropertyTypes",
  "--noUncheckedIndexedAccess",
  "--target",
  "es2022",
];
const NODE = ["--module", "nodenext"];
const BUNDLER = ["--module", "esnext", "--moduleResolution", "bundler"];

const COMPILERS = {
  "the current TypeScript": tool("tsc"),
  // attw brings one. A second of our own would fight the first for the name `tsc`.
  "TypeScript 5": createRequire(import.meta.resolve("@arethetypeswrong/core")).resolve("typescript/bin/tsc"),
};

test("the page imports every entry point", () => {
  const source = readFileSync(join(project, "typed/page.ts"), "utf8");
  for (const name of entryPoints) assert.ok(source.includes(`from "${name}"`), name);
});

for (const [name, tsc] of Object.entries(COMPILERS)) {
  const compile = (...args) => assert.equal(run(project, process.execPath, tsc, ...STRICT, ...args), "");

  describe(`with ${name}`, () => {
    test("a bundled page compiles without the types of Symbol.dispose", () => {
      compile(...BUNDLER, "--lib", "es2022,dom", "--noEmit", "typed/page.ts", "typed/server.ts");
    });

    test("a server compiles without the types of the DOM", () => {
      compile(...NODE, "--lib", "es2022", "--noEmit", "typed/server.ts");
    });

    test("`using` compiles, and frees shapes and worlds", () => {
      const lib = ["--lib", "es2022,dom,esnext.disposable"];
      compile(...NODE, ...lib, "--outDir", "compiled", "typed/using.ts", "typed/page.ts");
      assert.equal(run(project, process.execPath, "compiled/using.js").trim(), "0");
    });
  });
}
