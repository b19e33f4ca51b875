// The installed package works in Chromium and Firefox, however a page loads it.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { launchChromium, launchFirefox, runInPage, serve } from "../support/browser.js";
import { ANSWERS, CORE_ANSWERS } from "./fixtures/answers.js";
import { playAll, playCore } from "./fixtures/play.js";
import { entryPoints, manifest, projectWith, run, tool } from "./project.js";

const project = projectWith();
const MAIN_ENTRY = "/node_modules/hittest/js/index.js";

function writePage(name, body) {
  writeFileSync(join(project, name), `<!doctype html><meta charset="utf-8"><title>${name}</title>${body}`);
  return name;
}

/** Each one builds main.js for production with the bundler's defaults, and gives the page that loads it. */
const BUNDLERS = {
  Vite() {
    writePage("index.html", '<script type="module" src="./main.js"></script>');
    run(project, tool("vite"), "build", "--base", "./", "--outDir", "vite");
    return "vite/index.html";
  },
  async webpack() {
    const output = { path: join(project, "webpack") };
    const stats = await promisify(webpack)({
      mode: "production",
      context: project,
      entry: "./main.js",
      output,
    });
    assert.deepEqual(stats.toJson().errors, []);
    return writePage("webpack.html", '<script src="webpack/main.js"></script>');
  },
  esbuild() {
    run(project, tool("esbuild"), "main.js", "--bundle", "--minify", "--outdir=esbuild");
    return writePage("esbuild.html", '<script src="esbuild/main.js"></script>');
  },
};

const pages = {};
for (const [name, build] of Object.entries(BUNDLERS)) {
  test(`${name} builds it with no configuration`, async () => {
    pages[name] = await build();
  });
}

const imports = Object.fromEntries(
  entryPoints.map((name) => [
    name,
    `./node_modules/hittest/${manifest.exports[name.replace("hittest", ".")].default}`,
  ]),
);
writePage(
  "import-map.html",
  `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="main.js"></script>`,
);

/** Runs in a page: the answers of the main entry point, or the message of the error that it throws. */
async function tryCore(entry) {
  const [hittest, { playCore }] = await Promise.all([import(entry), import("/play.js")]);
  try {
    return playCore(hittest);
  } catch (error) {
    return error.message;
  }
}

let server;
before(async () => {
  server = await serve(project);
});
after(() => server.close());

for (const [browserName, launch] of [
  ["Chromium", launchChromium],
  ["Firefox", launchFirefox],
]) {
  describe(`in ${browserName}`, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    const answersAt = (url) => runInPage(browser, url, () => globalThis.answers);

    for (const name of Object.keys(BUNDLERS)) {
      test(`the ${name} build works`, async () => {
        assert.deepEqual(await answersAt(`${server.url}/${pages[name]}`), ANSWERS);
      });
    }

    test("it works through an import map", async () => {
      assert.deepEqual(await answersAt(`${server.url}/import-map.html`), ANSWERS);
    });

    for (const [script, play, expected] of [
      ["hittest.js", "playCore", CORE_ANSWERS],
      ["hittest-full.js", "playAll", ANSWERS],
    ]) {
      test(`${script} works alone as a classic script from file://`, async () => {
        cpSync(join(project, "node_modules/hittest/dist", script), join(project, script));
        const game = `${playCore}\n${playAll}\nvar answers = ${play}(hittest);`;
        const page = writePage("classic.html", `<script src="${script}"></script><script>${game}</script>`);
        assert.deepEqual(await answersAt(pathToFileURL(join(project, page)).href), expected);
      });
    }

    test("it works in a module worker, on an OffscreenCanvas too", async () => {
      const reply = await runInPage(browser, `${server.url}/blank.html`, () => {
        const worker = new Worker("worker.js", { type: "module" });
        return new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      });
      assert.deepEqual(reply, { answers: CORE_ANSWERS, solidPixels: 6 });
    });

    test("given the raw module by init, it compiles nothing itself", async () => {
      const play = async (entry) => {
        const module = await WebAssembly.compileStreaming(
          fetch(entry.replace("index.js", "generated/hittest.wasm")),
        );
        WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: () => null });
        const [hittest, { playCore }] = await Promise.all([import(entry), import("/play.js")]);
        hittest.init(module);
        return playCore(hittest);
      };
      assert.deepEqual(await runInPage(browser, `${server.url}/blank.html`, play, MAIN_ENTRY), CORE_ANSWERS);
    });

    async function underPolicy(t, policy) {
      const strict = await serve(project, { headers: { "content-security-policy": policy } });
      t.after(strict.close);
      // From the page's own script: what a test driver evaluates may be exempt from the policy.
      writeFileSync(join(project, "policy.js"), `globalThis.answers = (${tryCore})("${MAIN_ENTRY}");`);
      // Not `runInPage`: Firefox reports each violation as a page error, even one that the page catches.
      const page = await browser.newPage();
      t.after(() => page.close());
      await page.goto(`${strict.url}/${writePage("policy.html", '<script src="policy.js"></script>')}`);
      return page.evaluate(() => globalThis.answers);
    }

    test("under a content security policy without 'wasm-unsafe-eval', the error names it", async (t) => {
      assert.match(await underPolicy(t, "default-src 'self'"), /hittest.*'wasm-unsafe-eval'/);
    });

    test("'wasm-unsafe-eval' is all that it needs from a policy", async (t) => {
      const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
      assert.deepEqual(await underPolicy(t, policy), CORE_ANSWERS);
    });
  });
}

// V8 turns SIMD off on a processor that lacks SSE4.1.
const skip = process.arch !== "x64" && "SIMD can be switched off on x64 only";
test("in a browser without SIMD, the error says so", { skip }, async (t) => {
  const browser = await launchChromium({ args: ["--js-flags=--no-enable-sse4-1"] });
  t.after(() => browser.close());
  const message = await runInPage(browser, `${server.url}/blank.html`, tryCore, MAIN_ENTRY);
  assert.match(message, /hittest.*SIMD/);
  assert.doesNotMatch(message, /wasm-unsafe-eval/);
});
