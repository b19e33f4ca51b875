// A frame in steady state allocates nothing, in the module or on the JavaScript heap.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const FLAGS = [
  // What a background compiler inlines, and so which numbers stay boxed, depends on the machine's load.
  "--no-concurrent-recompilation",
  // Megabytes of room for all that a faulty frame could allocate, so that no collection hides it.
  "--min-semi-space-size=16",
];
const script = fileURLToPath(new URL("support/measure-frames.js", import.meta.url));
const { frames, wasteful } = JSON.parse(
  execFileSync(process.execPath, [...FLAGS, script], { encoding: "utf8" }),
);

for (const [name, measured] of frames) {
  test(`a steady frame of ${name} allocates nothing`, () => {
    assert.deepEqual(measured, { allocations: 0, bytesPerCall: 0 });
  });
}

test("the measurement sees a new shape, and one small object a call", () => {
  assert.ok(wasteful.allocations > 0 && wasteful.bytesPerCall > 10);
});
