// A frame in steady state allocates nothing, in the module or on the JavaScript heap.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { NO_GARBAGE, REPEATABLE_ENGINE } from "../bench/harness/garbage.js";

const script = fileURLToPath(new URL("support/measure-frames.js", import.meta.url));
const { frames, leaks } = JSON.parse(
  execFileSync(process.execPath, [...REPEATABLE_ENGINE, script], { encoding: "utf8" }),
);

for (const [name, { allocations, bytesPerFrame }] of frames) {
  test(`a steady frame of ${name} allocates nothing`, () => {
    assert.equal(allocations, 0);
    assert.ok(bytesPerFrame <= NO_GARBAGE, `${bytesPerFrame} bytes a frame`);
  });
}

test("the measurement sees one small object a call, in one frame of fifty", () => {
  assert.ok(leaks.objects.bytesPerFrame > NO_GARBAGE, `${leaks.objects.bytesPerFrame} bytes a frame`);
});

test("the measurement sees a new shape in one frame of fifty", () => {
  assert.ok(leaks.shapes.allocations > 0);
});
