// The package, installed outside the checkout, works in Node with nothing else.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { readPage } from "../docs/manual.js";
import { runExample } from "../docs/run-example.js";
import { ANSWERS, CORE_ANSWERS } from "./fixtures/answers.js";
import { copyOfCheckout, pack, projectWith, run } from "./project.js";

function gitUrl() {
  const folder = copyOfCheckout();
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgSign=false"];
  const git = (...args) => run(folder, "git", ...settings.flatMap((setting) => ["-c", setting]), ...args);
  git("init");
  git("add", ".");
  git("commit", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

/** Gives the value that a module passes to `report`. */
function inNode(project, source, ...flags) {
  const report = "const report = (value) => console.log(JSON.stringify(value));";
  return JSON.parse(run(project, process.execPath, ...flags, "--input-type=module", "-e", report + source));
}

for (const [origin, source] of [
  ["npm pack", pack],
  ["a git URL", gitUrl],
]) {
  describe(`installed from ${origin}`, () => {
    let project;
    before(() => {
      project = projectWith(source());
    });

    test("it runs the README's first example", () => {
      const { code } = readPage("README.md").examples[0];
      assert.match(code, /from "hittest"/);
      runExample(code, project);
    });

    test("every entry point works", () => {
      const source = 'await import("./main.js"); report(await globalThis.answers);';
      assert.deepEqual(inNode(project, source), ANSWERS);
    });

    test("it brings no other package, and none of its own sources or tests", () => {
      const visible = (folder) => readdirSync(join(project, folder)).filter((name) => !name.startsWith("."));
      assert.deepEqual(visible("node_modules"), ["hittest"]);
      const shipped = ["CHANGELOG.md", "LICENSE", "README.md", "dist", "docs", "js", "package.json", "types"];
      assert.deepEqual(visible("node_modules/hittest").sort(), shipped);
    });
  });
}

describe("in Node", () => {
  const imports = 'import * as hittest from "hittest"; import { playCore } from "./play.js";';
  let project;
  before(() => {
    project = projectWith();
  });

  test("it works in a worker thread", () => {
    const source = `import { Worker } from "node:worker_threads";
      const code = 'import("./main.js").then(() => answers).then((a) => require("worker_threads").parentPort.postMessage(a))';
      new Worker(code, { eval: true, execArgv: [] }).on("message", report);`;
    assert.deepEqual(inNode(project, source), ANSWERS);
  });

  const skip = !process.features.require_module && "this Node cannot require an ES module";
  test("CommonJS code can require it", { skip }, () => {
    const source = 'JSON.stringify(require("./play.js").playCore(require("hittest")))';
    assert.deepEqual(JSON.parse(run(project, process.execPath, "-p", source)), CORE_ANSWERS);
  });

  const forbidCompiling = `import { readFileSync } from "node:fs";
    const [coreModule, flashModule] = ["hittest/hittest.wasm", "hittest/flash.wasm"].map(
      (file) => new WebAssembly.Module(readFileSync(new URL(import.meta.resolve(file)))));
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error("forbidden"); } });
    const [hittest, flash] = await Promise.all([import("hittest"), import("hittest/flash")]);`;

  test("given the raw modules by init, it compiles nothing itself", () => {
    const source = `${forbidCompiling}
      hittest.init(coreModule);
      flash.init(flashModule);
      await import("./main.js");
      report(await globalThis.answers);`;
    assert.deepEqual(inNode(project, source), ANSWERS);
  });

  test("where compiling is forbidden, a missing or wrong module gets an error that names the right file", () => {
    const source = `${forbidCompiling}
      function draw() {
        hittest.init(coreModule);
        const art = new flash.Shape();
        art.graphics.beginFill(0);
        art.graphics.drawCircle(0, 0, 5);
        flash.shapeOf(art);
      }
      const calls = [() => hittest.circle(1), () => hittest.init(flashModule), () => flash.init(coreModule), draw];
      report(calls.map((call) => {
        try { call(); } catch ({ message }) { return message.match(/[a-z]+[.]wasm/)[0]; }
      }));`;
    assert.deepEqual(inNode(project, source), ["hittest.wasm", "hittest.wasm", "flash.wasm", "flash.wasm"]);
  });

  test("without WebAssembly the import succeeds and the first call says what is missing", () => {
    const source = `${imports} try { playCore(hittest); } catch (error) { report(error.message); }`;
    assert.match(inNode(project, source, "--jitless"), /hittest.*WebAssembly/);
  });
});
