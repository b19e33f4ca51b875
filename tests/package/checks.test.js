// `make test` notices a stale generated file, and says what to install when it cannot.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, copyOfCheckout, run, scratchFolder } from "./project.js";

const clone = copyOfCheckout();
symlinkSync(join(checkout, "node_modules"), join(clone, "node_modules"));

for (const [edited, addition, stale] of [
  ["src/base/vec.h", "enum { AN_EDIT };\n", "js/generated/module.js"],
  ["Makefile", "MODULE_FLAGS += -g\n", "js/generated/module.js"],
  ["js/generated/hittest.wasm", "\0", "js/generated/module.js"],
  ["js/core/index.js", "export const added = 1;\n", "js/generated/core.js"],
  ["js/tiled/generated/parse-xml.js", "// An edit.\n", "js/tiled/generated/parse-xml.js"],
  ["js/debug/index.js", "export const added = 1;\n", "dist/hittest-full.js"],
  ["js/debug/index.js", "/** @typedef {number} Added */\n", "types/debug/index.d.ts"],
]) {
  test(`after an edit of ${edited}, ${stale} is reported stale and left as it is`, (t) => {
    const original = readFileSync(join(clone, edited));
    t.after(() => writeFileSync(join(clone, edited), original));
    appendFileSync(join(clone, edited), addition);
    const before = readFileSync(join(clone, stale), "utf8");
    assert.throws(
      () => run(clone, "make", "check-generated"),
      ({ message }) => message.includes(`${stale} is stale`),
    );
    assert.equal(readFileSync(join(clone, stale), "utf8"), before);
  });
}

test("an edit of a C comment needs no rebuild", (t) => {
  const path = join(clone, "src/base/vec.h");
  const original = readFileSync(path, "utf8");
  t.after(() => writeFileSync(path, original));
  writeFileSync(path, `// One more line, with a " in it.\n${original.replace("// ", "// Reworded: ")}`);
  assert.doesNotThrow(() => run(clone, "make", "check-generated"));
});

test("a declared function that the wrapper lacks fails the check of the types", () => {
  appendFileSync(join(clone, "js/index.d.ts"), "export function absent(): void;\n");
  assert.throws(
    () => run(clone, process.execPath, "scripts/emit-types.js", "--check"),
    /'absent' is missing/,
  );
});

/** Runs the installer on a machine that has only these programs, and so no apt-get. */
function installWithOnly(programs, ...tools) {
  const PATH = scratchFolder();
  for (const name of programs) symlinkSync(String(execSync(`command -v ${name}`)).trim(), join(PATH, name));
  return spawnSync(join(checkout, "scripts/install-tools.sh"), tools, { env: { PATH }, encoding: "utf8" });
}

test("tools that cannot be installed are named by their packages", () => {
  const { status, stderr } = installWithOnly(["node", "npm", "cat", "git"], "emcc", "git", "firefox");
  assert.equal(status, 1);
  assert.match(stderr, /apt-get install emscripten xz-utils firefox-esr\n/);
});

test("a machine without Node is told which version to install", () => {
  const { status, stderr } = installWithOnly([], "git");
  assert.equal(status, 1);
  assert.match(stderr, /Node\.js 20/);
});
