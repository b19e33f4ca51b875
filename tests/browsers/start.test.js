// The error of a module that cannot start names the real cause. Each host is played by replacing parts of WebAssembly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { circle, init } from "hittest";

const { Module } = WebAssembly;
const compiled = new Module(readFileSync(new URL("../../js/generated/hittest.wasm", import.meta.url)));
const sizeOf = (input) => input.byteLength ?? (Module.exports(input).length > 0 ? Infinity : 0);

/** Makes `new WebAssembly[name]()` throw, for modules over `allowed` bytes, until the test ends. */
function refuse(t, name, error, allowed = -1) {
  const Real = WebAssembly[name];
  const construct = (_, args) => {
    if (sizeOf(args[0]) > allowed) throw error;
    return new Real(...args);
  };
  WebAssembly[name] = new Proxy(Real, { construct });
  t.after(() => Object.assign(WebAssembly, { [name]: Real }));
}

function assertBlames(start, cause) {
  const causes = [/4 KB on the main thread/, /content security policy/, /SIMD/, /out of memory/i];
  assert.throws(start, ({ message }) => {
    assert.match(message, /^hittest cannot start: /);
    assert.deepEqual(
      causes.filter((pattern) => pattern.test(message)),
      [cause],
      message,
    );
    return true;
  });
}

const overLimit = (call) =>
  new RangeError(
    `WebAssembly.${call} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
  );

test("an old Chrome's limit on compiling is not blamed on a policy", (t) => {
  refuse(t, "Module", overLimit("Compile"), 4096);
  assertBlames(() => circle(1), /4 KB on the main thread/);
});

test("nor is its limit on starting a module that was compiled for it", (t) => {
  refuse(t, "Instance", overLimit("Instance"), 4096);
  assertBlames(() => init(compiled), /4 KB on the main thread/);
});

for (const name of ["Module", "Instance"]) {
  test(`a policy that forbids every ${name} is named`, (t) => {
    refuse(t, name, new WebAssembly.CompileError("blocked"));
    assertBlames(() => circle(1), /content security policy/);
  });
}

test("a lack of memory is quoted", (t) => {
  refuse(t, "Instance", new RangeError("Out of memory: wasm memory"));
  assertBlames(() => circle(1), /out of memory/i);
});

test("after those failures, it starts once the host lets it", () => {
  assert.equal(circle(1).bounds().width, 2);
});
