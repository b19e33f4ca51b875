// What the Flash layer does when module memory runs out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BitmapData, Point, shapeOf } from "hittest/flash";
import * as paths from "../../js/flash/module.js";
import * as core from "../../js/generated/core.js";
import { clip, filledCircle } from "./support.js";

function usageOf(module) {
  const exports = module.load();
  return { bytes: exports.hittest_bytes_in_use(), allocations: exports.hittest_allocation_count() };
}

for (const [name, module] of [
  ["the core", core],
  ["the path module", paths],
]) {
  test(`a failure at any allocation of ${name} is reported as such, and the next try gives the right answer`, () => {
    const art = clip((g) => {
      g.lineStyle(2);
      filledCircle(10, 10, 8)(g);
    });
    art.mask = clip(filledCircle(14, 10, 8), {}, art.stage);
    const attempt = () => {
      const data = new BitmapData(20, 20, true, 0);
      try {
        data.draw(art);
        const shape = shapeOf(art);
        const bounds = shape.bounds();
        shape.dispose();
        return [bounds, data.toImageData(), data.hitTest(new Point(), 1, data.rect)];
      } finally {
        data.dispose();
      }
    };
    const expected = attempt();
    const before = usageOf(module);
    attempt();
    const allocations = usageOf(module).allocations - before.allocations;
    let failures = 0;
    for (let n = 1; n <= allocations; n++) {
      module.load().hittest_fail_allocation(n);
      try {
        assert.deepEqual(attempt(), expected);
      } catch (error) {
        assert.match(String(error), /RangeError.*out of memory/);
        failures++;
      }
      module.load().hittest_fail_allocation(0);
      assert.deepEqual(attempt(), expected);
    }
    assert.ok(failures > allocations / 2);
    assert.equal(usageOf(module).bytes, before.bytes);
  });
}
