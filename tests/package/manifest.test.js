// What npm would publish is well formed and small.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { checkout, entryPoints, pack, run, tool } from "./project.js";

/** An alarm against growth by accident, and no budget. */
const GZIPPED_LIMIT = 200_000;

const archive = pack();

/** An entry point with all that it imports, as a production build would ship it. */
function bundle(entryPoint, external = []) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: checkout,
    entryPoints: [entryPoint],
    bundle: true,
    external,
    format: "esm",
    minify: true,
    metafile: true,
    write: false,
  });
  return { bytes: outputFiles[0].contents, inputs: Object.keys(metafile.inputs) };
}

test("publint finds nothing", () => {
  assert.match(run(checkout, tool("publint"), "--strict", archive), /All good/);
});

test("attw finds no problem with the types", () => {
  const report = JSON.parse(
    run(checkout, tool("attw"), "--no-definitely-typed", "--format", "json", archive),
  );
  assert.equal(report.analysis.types.kind, "included");
  // The package is ES modules only, as .attw.json says, and attw notes that for each entry point.
  assert.deepEqual(Object.keys(report.problems), ["CJSResolvesToESM"]);
});

test("each inlined module decodes to the raw one, and is safe inside a <script>", async () => {
  for (const file of ["hittest/hittest.wasm", "hittest/flash.wasm"]) {
    const raw = new URL(import.meta.resolve(file));
    const inlined = new URL("module.js", raw);
    const { decode } = await import(inlined);
    assert.ok(readFileSync(raw).equals(decode()), file);
    assert.doesNotMatch(readFileSync(inlined, "latin1"), /<[!/]|[^\n -~]/);
  }
});

test("the main entry point, module included, is within 200 KB gzipped", (t) => {
  const { bytes, inputs } = bundle("hittest");
  const size = gzipSync(bytes, { level: 9 }).length;
  t.diagnostic(`${size} bytes gzipped, ${bytes.length} minified`);
  assert.ok(inputs.includes("js/generated/module.js"));
  assert.ok(size <= GZIPPED_LIMIT, `${size} bytes`);
});

test("an entry point loads no other extra entry point and no other package", () => {
  const folderOf = (entryPoint) => `${entryPoint.replace("hittest", "js")}/`;
  for (const entryPoint of entryPoints) {
    const others = entryPoints.filter((other) => other !== entryPoint && other !== "hittest").map(folderOf);
    const isForeign = (path) => !path.startsWith("js/") || others.some((folder) => path.startsWith(folder));
    assert.deepEqual(bundle(entryPoint).inputs.filter(isForeign), [], entryPoint);
  }
});

test("reading XML adds under 2 KB gzipped to hittest/atlas", (t) => {
  const [whole, jsonOnly] = [[], ["./js/atlas/starling.js"]].map(
    (external) => gzipSync(bundle("hittest/atlas", external).bytes, { level: 9 }).length,
  );
  t.diagnostic(`${whole - jsonOnly} bytes gzipped`);
  assert.ok(whole > jsonOnly && whole - jsonOnly < 2000, `${whole} and ${jsonOnly} bytes`);
});

test("the main entry point exports just what the wrapper's source does", async () => {
  const [shipped, source] = await Promise.all([import("hittest"), import("../../js/core/index.js")]);
  assert.deepEqual(Object.keys(shipped), Object.keys(source));
});
