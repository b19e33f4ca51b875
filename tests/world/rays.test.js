// `raycastMany` and `lineOfSight` give what `raycast` does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, polygon, World } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { random, scaled } from "../support/random.js";
import { everyKind, ORIGIN, P, randomPose, STATIC, tileMap, times } from "./support/scenery.js";

test("many rays, and lines of sight, agree with single rays among every kind of shape", () => {
  const rng = random("many rays");
  const kinds = Object.values(everyKind());
  const world = new World();
  for (let i = 0; i < 150; i++) {
    const options = { static: rng.chance(), sensor: rng.chance(0.1), layer: rng.pick([1, 2]) };
    world.add(rng.pick(kinds), randomPose(rng, 400), options);
  }
  const count = scaled(300);
  for (const [In, Out, filter] of [
    [Float64Array, Float64Array, {}],
    [Float32Array, Float64Array, { collidesWith: 2, sensors: true }],
    [Float64Array, Float32Array, { ignore: times(50, (id) => world.body(id)) }],
  ]) {
    const rays = In.from(times(4 * count, () => (rng.chance() ? rng.int(0, 400) : rng.range(0, 400))));
    const [when, alone, normals] = [new Out(count), new Out(count), new Out(2 * count)];
    const ids = new Uint32Array(count);
    let hits = world.raycastMany(rays, when, { ...filter, ids, normals });
    assert.ok(hits > 0 && hits < count);
    assert.equal(world.raycastMany(rays, alone, filter), hits);
    assert.deepEqual(alone, when);
    for (let i = 0; i < count; i++) {
      const [from, to] = [P(rays[4 * i], rays[4 * i + 1]), P(rays[4 * i + 2], rays[4 * i + 3])];
      const hit = world.raycast(from, to, filter);
      const expected = hit ? [hit.time, hit.normal.x, hit.normal.y] : [Number.POSITIVE_INFINITY, 0, 0];
      assert.deepEqual(Out.of(when[i], normals[2 * i], normals[2 * i + 1]), Out.from(expected));
      assert.equal(ids[i], hit?.body.id ?? 0xffffffff);
      assert.equal(world.lineOfSight(from, to, filter), hit === null);
      if (hit) hits--;
    }
    assert.equal(hits, 0);
  }
});

test("a body that is alone in its world is hit as it is among others", () => {
  const rng = random("lone body");
  const rows = times(40, () => times(100, () => rng.pick(`${".".repeat(30)}##234`)).join(""));
  const tiles = { 2: { sensor: true }, 3: polygon([0, 16, 16, 16, 16, 0]), 4: { layer: 2 } };
  const count = scaled(200);
  const compare = (shape, pose, reach) => {
    const [alone, among] = [new World(), new World()];
    for (const world of [alone, among]) world.add(shape, pose, STATIC);
    for (const x of [-1e5, 1e5]) among.add(circle(1), P(x, 0), STATIC);
    const rays = Float64Array.from({ length: 4 * count }, (_, i) =>
      i % 16 < 4 ? 8 * rng.int(-2, reach / 8) : rng.range(-20, reach),
    );
    const answers = (world, filter) => {
      const [when, ids, normals] = [
        new Float64Array(count),
        new Uint32Array(count),
        new Float64Array(2 * count),
      ];
      world.raycastMany(rays, when, { ...filter, ids, normals });
      const singly = times(count, (i) => {
        const [from, to] = [0, 2].map((end) => P(rays[4 * i + end], rays[4 * i + end + 1]));
        const hit = world.raycast(from, to, filter);
        return [hit && { ...hit, body: hit.body.id }, world.lineOfSight(from, to, filter)];
      });
      return { when, ids, normals, singly };
    };
    for (const filter of [{}, { collidesWith: 1, sensors: true }])
      assert.deepEqual(answers(alone, filter), answers(among, filter));
    assert.equal(alone.raycastMany(rays, new Float64Array(count), { ignore: alone.body(0) }), 0);
  };
  assertFastPaths(
    ["lone body", "ray kernels", "cell walk"],
    () => {
      for (const pose of [ORIGIN, { x: 3.3, y: -7, rotation: 0.2 }]) {
        compare(tileMap(rows, tiles), pose, 700);
        for (const shape of Object.values(everyKind(32))) compare(shape, pose, 40);
      }
    },
    count,
  );
});

test("a line of sight ignores the bodies at its ends, and those only", () => {
  const world = new World();
  const [guard, thief] = [world.add(circle(5), ORIGIN), world.add(circle(5), P(100, 0))];
  assert.equal(world.lineOfSight(guard, thief), true);
  assert.equal(world.lineOfSight(guard, P(100, 0)), false);
  assert.equal(world.lineOfSight(new World().add(circle(5), ORIGIN), thief), false);
  const walls = times(300, () => world.add(box(2, 20), P(50, -10)));
  assert.equal(world.lineOfSight(guard, thief, { ignore: walls.slice(1) }), false);
  assert.equal(world.lineOfSight(guard, thief, { ignore: walls }), true);
});

test("a bad entry or array is named, and nothing is written", () => {
  const world = new World();
  const [rays, when] = [new Float32Array(8000), new Float32Array(2000).fill(7)];
  assert.throws(() => world.raycastMany([], when), /rays must be a Float32Array/);
  assert.throws(() => world.raycastMany(rays.subarray(1), when), /four numbers/);
  assert.throws(() => world.raycastMany(rays, when.subarray(1)), /times must have a length of 2000/);
  assert.throws(() => world.raycastMany(rays, when, { normals: when }), /normals must have a length of 4000/);
  assert.throws(() => world.raycastMany(rays, when, { ids: when }), /ids must be a Uint32Array/);
  rays[4000] = Number.NaN;
  assert.throws(() => world.raycastMany(rays, when), /rays\[4000\] must be finite/);
  assert.ok(when.every((time) => time === 7));
});
