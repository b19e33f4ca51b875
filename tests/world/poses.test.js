// A body's rotation, and the bulk calls that read and set poses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, matrixOf, World } from "hittest";
import { random } from "../support/random.js";

import { P, times } from "./support/scenery.js";

test("rotation is as last given, or a matrix's direction, and outlives the body", () => {
  const world = new World();
  const body = world.add(box(4, 2), { x: 1, y: 2, rotation: 7, flipX: true });
  body.setPosition(5, 5);
  assert.equal(body.rotation, 7);
  const twin = world.add(circle(1), body);
  assert.equal(twin.rotation, 7);
  body.setPose({ a: 0, b: -2, c: 3, d: 0, tx: 0, ty: 0 });
  assert.equal(body.rotation, -Math.PI / 2);
  body.setPose(P(0, 0));
  assert.equal(body.rotation, 0);
  world.remove(twin);
  assert.equal(twin.rotation, 7);
});

for (const Floats of [Float32Array, Float64Array]) {
  test(`setPoses with a ${Floats.name} gives what setPose does, frame after frame, and keeps scales and flips`, () => {
    const rng = random("poses");
    const [world, shape] = [new World(), box(9, 3)];
    const looks = Array.from({ length: 9000 }, () => ({
      scaleX: rng.pick([1, 0.3, -2, 0]),
      scaleY: rng.range(0.5, 2),
      flipY: rng.chance(),
    }));
    const bodies = looks.map((look, i) => world.add(shape, { ...P(0, 0), ...look }, { static: i % 9 === 0 }));
    const ids = Uint32Array.from(bodies, (body) => body.id).reverse();
    const xy = new Floats(2 * ids.length);
    for (let frame = 0; frame < 3; frame++) {
      const poses = Floats.from({ length: 3 * ids.length }, () => rng.pick([0, rng.range(-900, 900)]));
      world.setPoses(ids, poses);
      world.getPositions(ids, xy);
      ids.forEach((id, i) => {
        const [x, y, rotation] = poses.subarray(3 * i, 3 * i + 3);
        assert.deepEqual(matrixOf(bodies[id]), matrixOf({ x, y, rotation, ...looks[id] }));
        assert.deepEqual([xy[2 * i], xy[2 * i + 1], bodies[id].rotation], [x, y, rotation]);
      });
    }
  });
}

test("bulk positions go to the right bodies, however nearly the ids count up", () => {
  const world = new World();
  const bodies = times(40, () => world.add(circle(1)));
  const run = (first, count) => times(count, (i) => first + i);
  const lists = [run(0, 40), run(3, 22), run(0, 40).reverse(), [4, 6, 5, 7], [0, 1, 2, 30, 4, 5, 6, 7, 8]];
  for (const [frame, list] of lists.entries()) {
    for (const Floats of [Float32Array, Float64Array]) {
      const ids = Uint32Array.from(list);
      const xy = Floats.from(
        { length: 2 * ids.length },
        (_, i) => 100 * frame + Floats.BYTES_PER_ELEMENT + i,
      );
      const expected = bodies.map(({ id, x, y }) =>
        list.includes(id) ? [...xy.subarray(2 * list.indexOf(id)).subarray(0, 2)] : [x, y],
      );
      world.setPositions(ids, xy);
      assert.deepEqual(
        bodies.map(({ x, y }) => [x, y]),
        expected,
      );
      const read = new Floats(xy.length);
      world.getPositions(ids, read);
      assert.deepEqual(read, xy);
    }
  }
  world.remove(bodies[5]);
  for (const call of ["setPositions", "getPositions"]) {
    const refused = (list) => () => world[call](Uint32Array.from(list), new Float64Array(2 * list.length));
    assert.throws(refused(run(0, 8)), /ids\[5\] is 5,/);
    assert.throws(refused(run(36, 8)), /ids\[4\] is 40,/);
    assert.throws(refused([0, 2 ** 32 - 1, 2, 3]), /ids\[1\] is 4294967295,/);
  }
});

test("setPoses turns a skewed body and keeps its skew", () => {
  const world = new World();
  const body = world.add(box(1, 1), { a: 2, b: 0, c: 1, d: 3, tx: 0, ty: 0 });
  world.setPoses(Uint32Array.of(body.id), Float64Array.of(5, 6, Math.PI / 2));
  assert.deepEqual(matrixOf(body), { a: 0, b: 2, c: -3, d: 1, tx: 5, ty: 6 });
});

test("a bad entry late in a bulk call is named, and nothing changes", () => {
  const [world, shape] = [new World(), circle(1)];
  const ids = Uint32Array.from({ length: 5000 }, () => world.add(shape, P(1, 2)).id);
  const poses = new Float32Array(15000).fill(7);
  poses[12002] = Number.NaN;
  assert.throws(() => world.setPoses(ids, poses), /poses\[12002\] must be finite/);
  poses[12002] = 0;
  world.remove(world.body(4000));
  assert.throws(() => world.setPoses(ids, poses), /ids\[4000\] is 4000, which is no body/);
  const xy = new Float64Array(10000);
  assert.throws(() => world.getPositions(ids, xy), /ids\[4000\] is 4000, which is no body/);
  assert.ok(xy.every((number) => number === 0));
  assert.ok([...world].every((body) => body.x === 1 && body.rotation === 0));
  assert.throws(() => world.setPoses(ids, xy), /poses must have a length of 15000, three for each id/);
});

test("a fast body that crossed a wall while it had no size is not swept when it is shown again", () => {
  const movers = [
    (_, body) => body.setPosition(100, 0),
    (_, body) => body.setPose({ x: 100, y: 0, scale: 0 }),
    (world, body) => world.setPositions(Uint32Array.of(body.id), Float32Array.of(100, 0)),
    (world, body) => world.setPoses(Uint32Array.of(body.id), Float32Array.of(100, 0, 1)),
  ];
  for (const move of movers) {
    const world = new World();
    world.add(box(4, 40), P(50, -20), { static: true });
    const body = world.add(circle(2), P(0, 0), { fast: true });
    body.setPose({ x: 0, y: 0, scale: 0 });
    world.step();
    move(world, body);
    world.step();
    body.setPose(P(100, 0));
    assert.equal(world.step(), 0);
  }
});
