// Compounds, polygons and worlds with just as many items as fill each level of a four-way tree, and one more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, compound, contains, distance, overlaps, polygon, raycast, World } from "hittest";
import { random } from "../support/random.js";
import { assertNear, explained, O, P } from "./helpers/basics.js";

const COUNTS = [4, 16, 64, 256, 1024, 4096].flatMap((full) => [full - 1, full, full + 1]);
const [CRATE, DOT] = [box(4, 4), box(1, 1)];

/** The corners of `count` crates in no order, each alone in a square of 10 pixels, packed or far apart. */
function scatter(rng, count, spacing) {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => ({
    order: rng(),
    at: P(10 * spacing * (i % side) + rng.int(0, 2), 10 * spacing * Math.floor(i / side) + rng.int(0, 2)),
  }))
    .sort((p, q) => p.order - q.order)
    .map(({ at }) => at);
}

test("every part of a compound is found, and nothing between the parts", () => {
  for (const count of COUNTS) {
    const places = scatter(random(count), count, count % 2 ? 1 : 50);
    const whole = compound(places.map((pose) => ({ shape: CRATE, pose })));
    places.forEach(({ x, y }, part) => {
      explained({ count, part }, () => {
        assertNear(raycast(whole, O, P(x - 1, y + 2), P(x + 1, y + 2)), { time: 0.5, part });
        assertNear(distance(DOT, P(x + 5, y), whole, O).distance, 1);
        assert.equal(overlaps(DOT, P(x + 4, y), whole, O), false);
      });
    });
    whole.dispose();
  }
});

test("every tooth of a comb is found, and nothing between the teeth", () => {
  for (const count of COUNTS) {
    // The spine is one more trapezoid.
    const tops = Array.from({ length: count - 1 }, (_, i) => -2 - ((i * 7) % 13));
    const teeth = tops.flatMap((top, i) => [4 * i, 0, 4 * i, top, 4 * i + 2, top, 4 * i + 2, 0]);
    const comb = polygon([-1, 0, ...teeth, 4 * count, 0, 4 * count, 3, -1, 3]);
    tops.forEach((top, i) => {
      explained({ count, i }, () => {
        assertNear(raycast(comb, O, P(4 * i + 1, -20), P(4 * i + 1, 0)), { point: P(4 * i + 1, top) });
        assert.equal(contains(comb, O, P(4 * i + 3, -1)), false);
      });
    });
    comb.dispose();
  }
});

for (const fixed of [true, false]) {
  test(`every ${fixed ? "static" : "moving"} body is found by queries and steps, as bodies move, go and come`, () => {
    for (const count of COUNTS) {
      const rng = random(`${count} ${fixed}`);
      const world = new World();
      const add = (at) => world.add(CRATE, at, { static: fixed });
      const bodies = scatter(rng, count, count % 2 ? 50 : 1).map(add);
      const check = () => {
        for (const body of bodies) {
          const { x, y } = body;
          const found = [
            ...world.pick(P(x + 1, y + 1)),
            ...world.query(DOT, P(x + 3.5, y + 3.5)),
            ...world.query(DOT, P(x + 4, y)),
            world.raycast(P(x - 1, y + 2), P(x + 1, y + 2))?.body,
            world.sweep(DOT, P(x, y - 2), P(0, 2))?.body,
          ];
          assert.ok(found.length === 4 && found.every((each) => each === body), `${x}, ${y} of ${count}`);
        }
        const visitors = bodies.map((body) => world.add(DOT, body, { data: body }));
        assert.equal(world.step(), count);
        world.eachPair((a, b) => assert.ok(a.data === b || b.data === a));
        for (const visitor of visitors) world.remove(visitor);
      };
      check();
      for (let edits = 0; edits < count / 8; edits++) {
        const [i, k] = [rng.int(0, count - 1), rng.int(0, count - 1)];
        if (i === k) continue;
        const [here, there] = [bodies[i], bodies[k]].map(({ x, y }) => P(x, y));
        bodies[i].setPosition(there.x, there.y);
        world.remove(bodies[k]);
        bodies[k] = add(here);
      }
      check();
      world.dispose();
    }
  });
}
