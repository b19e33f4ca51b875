// What the Flash layer does when module memory runs out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryUsage } from "hittest";
import { BitmapData, Point, shapeOf } from "hittest/flash";
import { load } from "../../js/core/module.js";
import { clip, filledCircle } from "./support.js";

test("a failure at any allocation is reported as such, and the next try gives the right answer", () => {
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
  const before = memoryUsage();
  attempt();
  const allocations = memoryUsage().allocations - before.allocations;
  let failures = 0;
  for (let n = 1; n <= allocations; n++) {
    load().fail_allocation(n);
    try {
      assert.deepEqual(attempt(), expected);
    } catch (error) {
      assert.match(String(error), /RangeError.*out of memory/);
      failures++;
    }
    load().fail_allocation(0);
    assert.deepEqual(attempt(), expected);
  }
  assert.ok(failures > allocations / 2);
  assert.equal(memoryUsage().bytes, before.bytes);
});
