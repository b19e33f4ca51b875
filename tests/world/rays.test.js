// `raycastMany` and `lineOfSight` give what `raycast` does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, World } from "hittest";
import { assertFastPaths } from "../support/checked.js";
import { random, scaled } from "../support/random.js";
import { everyKind, ORIGIN, P, randomPose, tileMap, times } from "./support/scenery.js";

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

test("a world's rays go through the ray kernels and the cell walk", () => {
  const world = new World();
  world.add(tileMap(["#..#", "#..#"]), ORIGIN);
  assertFastPaths(["ray kernels", "cell walk"], () => {
    assert.equal(world.raycast(P(28, 5), P(68, 9)).time, 0.5);
  });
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
