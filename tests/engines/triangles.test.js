// The triangles that stand in for a fill on an engine's Graphics cover each point of it once, and no other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { trianglesOf } from "../../js/debug/triangles.js";
import { random, scaled } from "../support/random.js";

/** How many times a loop goes round a point, by adding up the angles of its edges. */
function windingOf(loop, x, y) {
  let angle = 0;
  for (let i = 0; i < loop.length; i += 2) {
    const [ax, ay, bx, by] = [0, 1, 2, 3].map((k) => loop[(i + k) % loop.length] - (k % 2 ? y : x));
    angle += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.round(angle / (2 * Math.PI));
}

for (const rule of ["evenodd", "nonzero"]) {
  test(`loops that cross, touch and run along one another are filled by the ${rule} rule`, () => {
    const next = random(rule);
    let inside = 0;
    for (let i = 0; i < scaled(150); i++) {
      const coordinate = i % 2 ? () => next.int(0, 5) : () => next.range(0, 5);
      const loops = [0, 1].map(() => Array.from({ length: 2 * next.int(3, 8) }, coordinate));
      const triangles = trianglesOf(loops, rule);
      for (let probe = 0; probe < 20; probe++) {
        const [x, y] = [next.range(0, 5), next.range(0, 5)];
        const winding = windingOf(loops[0], x, y) + windingOf(loops[1], x, y);
        const expected = Number((rule === "nonzero" ? winding : winding % 2) !== 0);
        const covers = triangles.filter((triangle) => windingOf(triangle, x, y) !== 0).length;
        assert.equal(covers, expected, `${JSON.stringify(loops)} at ${x}, ${y}`);
        inside += expected;
      }
    }
    assert.ok(inside > 500);
  });
}
