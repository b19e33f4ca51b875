// A body that is passed as the origin or pose of a lookup does not find itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, World } from "hittest";
import { P } from "./support/scenery.js";

const [FAR, MOVE] = [P(100, 0), P(100, 0)];
const all = (hits) => hits.map((hit) => hit.body);

const LOOKUPS = {
  raycast: (world, me, options) => world.raycast(me, FAR, options)?.body,
  raycastAll: (world, me, options) => all(world.raycastAll(me, FAR, options))[0],
  sweep: (world, me, options) => world.sweep(circle(5), me, MOVE, options)?.body,
  "sweep with a turn": (world, me, options) =>
    world.sweep(circle(5), me, { ...MOVE, turn: 1 }, options)?.body,
  sweepAll: (world, me, options) => all(world.sweepAll(circle(5), me, MOVE, options))[0],
  nearest: (world, me, options) => world.nearest(me, options)?.body,
  query: (world, me, options) => world.query(circle(60), me, options)[0],
};

for (const [name, lookUp] of Object.entries(LOOKUPS)) {
  test(`${name} from a body finds the next one`, () => {
    const world = new World();
    const [me, near, far] = [0, 20, 50].map((x) => world.add(circle(5), P(x, 0)));
    assert.equal(lookUp(world, me), near);
    assert.equal(lookUp(world, me, { ignore: near }), far);
    assert.equal(lookUp(world, me, { ignore: [near, far] }), undefined);
    assert.equal(lookUp(world, P(me.x, me.y)), me);
    assert.equal(lookUp(world, new World().add(circle(5))), me);
  });
}

test("pick at a body finds the others there, and a ray to a body hits that body", () => {
  const world = new World();
  const [me, under, target] = [0, 1, 50].map((x) => world.add(circle(5), P(x, 0)));
  assert.deepEqual(world.pick(me), [under]);
  assert.equal(world.raycast(me, target, { ignore: under }).body, target);
});
