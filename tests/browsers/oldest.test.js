// Holds the library and the demo to the oldest browsers that docs/browsers.md names.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { declaredNames, firstVersion, pageUses, scriptUses, styleUses } from "./features.js";

/** Features that a browser may lack, and why that does no harm. */
const OPTIONAL = new Set([
  "javascript.builtins.Symbol.dispose", // There is a fallback symbol.
  "javascript.builtins.Error.captureStackTrace", // The zstd decoder asks for it first.
  "javascript.builtins.ArrayBuffer.detached", // So does the text decoder.
  "css.properties.user-select", // Its prefixed form stands beside it.
  // These only polish the look.
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.scrollbar-width",
  "css.properties.scrollbar-width.thin",
  "css.properties.text-size-adjust",
]);

const inCheckout = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(inCheckout(path), "utf8");

function filesIn(folder, pattern) {
  const names = readdirSync(inCheckout(folder), { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => ({ path: `${folder}/${name}`, source: read(`${folder}/${name}`) }));
}

function oldestFor(part) {
  const row = new RegExp(`^\\| ${part} \\| ([\\d.]+) \\| ([\\d.]+) \\| ([\\d.]+) \\|$`, "m");
  const [, chrome, firefox, safari] = row.exec(read("docs/browsers.md")).map(Number);
  return { chrome, firefox, safari };
}

/** Syntax is too new if esbuild has to rewrite it for those browsers. */
function hasNewSyntax(source, oldest) {
  const target = Object.entries(oldest).map((browser) => browser.join(""));
  // esbuild counts `\p{L}` as missing from any browser whose Unicode tables are not the latest.
  const supported = { "regexp-unicode-property-escapes": true };
  return (
    transformSync(source, { target, supported }).code !== transformSync(source, { target: "esnext" }).code
  );
}

/** The files, each with the features that it uses. */
function scanned(files) {
  const scripts = files.filter(({ path }) => path.endsWith(".js"));
  const { members } = declaredNames(scripts.map(({ source }) => source));
  const usesOf = ({ path, source }) => {
    if (path.endsWith(".js")) return scriptUses(source, members);
    return path.endsWith(".css") ? styleUses(source) : pageUses(source);
  };
  return files.map((file) => ({ ...file, uses: usesOf(file) }));
}

/** One line for each feature in a file that one of the browsers lacks. */
function tooNew(files, oldest) {
  const isIn = (feature, browser) =>
    OPTIONAL.has(feature) || firstVersion(feature, browser) <= oldest[browser];
  const lines = files.flatMap((file) =>
    file.uses.flatMap((features) =>
      Object.keys(oldest)
        .filter((browser) => !features.some((feature) => isIn(feature, browser)))
        .map((browser) => `${file.path}: ${browser} ${oldest[browser]} lacks ${features[0]}`),
    ),
  );
  return [...new Set(lines)];
}

const library = scanned(filesIn("js", /\.js$/));
const PARTS = {
  "The library": { files: library, bundles: filesIn("dist", /\.js$/) },
  "The demo": { files: [...library, ...scanned(filesIn("web", /\.(js|css|html)$/))], bundles: [] },
};

for (const [part, { files, bundles }] of Object.entries(PARTS)) {
  test(`${part} parses in its oldest browsers`, () => {
    const scripts = [...files, ...bundles].filter(({ path }) => path.endsWith(".js"));
    const oldest = oldestFor(part);
    assert.ok(scripts.length > 50);
    assert.deepEqual(
      scripts.filter(({ source }) => hasNewSyntax(source, oldest)).map(({ path }) => path),
      [],
    );
  });

  test(`${part} uses only what its oldest browsers have`, () => {
    assert.deepEqual(tooNew(files, oldestFor(part)), []);
  });
}

test("the Firefox and the Safari that are named are the oldest that would do", () => {
  for (const [part, { files }] of Object.entries(PARTS)) {
    const { firefox, safari } = oldestFor(part);
    const lacking = tooNew(files, { firefox: firefox - 1, safari: safari - 0.05 }).join();
    assert.match(lacking, /firefox/, part);
    assert.match(lacking, /safari/, part);
  }
});

test("newer syntax, built-ins, CSS and HTML are noticed", () => {
  const oldest = { chrome: 100, firefox: 89, safari: 15 };
  for (const source of ["class A { #b() {} }", "class A { static {} }", "/[a--b]/v", "{ using a = b; }"]) {
    assert.ok(hasNewSyntax(source, oldest), source);
  }
  const samples = {
    js: [
      "Object.groupBy(a, b)",
      "a.toSorted()",
      "structuredClone(a)",
      "new DecompressionStream()",
      "c.roundRect()",
      "URL.canParse(a)",
    ],
    css: [
      "a:has(b) {}",
      "a { & b {} }",
      "a { height: 1dvh }",
      "a { color: light-dark(red, blue) }",
      "a { text-wrap: balance }",
      "@container (width: 0) {}",
    ],
    html: ["<search>", '<script type="importmap">'],
  };
  for (const [kind, sources] of Object.entries(samples)) {
    for (const source of sources)
      assert.notDeepEqual(tooNew(scanned([{ path: `a.${kind}`, source }]), oldest), [], source);
  }
  assert.throws(() => styleUses("a { b { color: red } }"), /nested rule/);
  assert.deepEqual(
    tooNew(
      scanned([{ path: "a.js", source: "const reportError = [].map(Math.abs); reportError()" }]),
      oldest,
    ),
    [],
  );
});

test("no other page names browser versions", () => {
  const pages = [
    { path: "README.md", source: read("README.md") },
    ...filesIn("docs", /(?<!browsers|performance)\.md$/),
  ];
  assert.deepEqual(
    pages.filter(({ source }) => /(Chrome|Firefox|Safari) \d/.test(source)).map(({ path }) => path),
    [],
  );
});
