// The short cuts of turning sweeps give the general answer. It runs on the checked build, to count their use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, mask, polygon, ring, sweep, World } from "hittest";
import { assertNear, explained, O, P, RULES } from "../geometry/helpers/basics.js";
import { everyPair, repeat } from "../geometry/helpers/scenes.js";
import { build } from "../support/build.js";
import { assertFastPaths } from "../support/checked.js";
import { anywhere, CONVEX_KINDS, lattice } from "../support/generators.js";
import { poseAfter } from "./sampling.js";

/** The same shape, in a form that no fast path takes. */
const general = (shape) => compound([{ shape }]);
const essence = (hit) =>
  hit && (hit.time > 0 ? { time: hit.time, point: hit.point, normal: hit.normal } : { time: 0 });

test("two convex shapes give the hit that the search does", () => {
  const check = (scene, { rng, angle, exact }) => {
    const [a, b] = [build(scene.a), build(scene.b)];
    const [moveA, moveB] = [
      { ...scene.moveA, turn: angle() },
      { ...scene.moveB, turn: rng.pick([0, 0, angle()]) },
    ];
    const rule = rng.pick(RULES);
    const [quick, slow] = [a, general(a)].map((shape) =>
      sweep(shape, scene.poseA, moveA, b, scene.poseB, moveB, rule),
    );
    const compared = (hit) => (exact ? (hit?.time ?? null) : essence(hit));
    explained({ ...scene, moveA, moveB, rule }, () => assertNear(compared(quick), compared(slow), 1e-5));
  };
  for (const family of [anywhere, lattice])
    assertFastPaths(["turning disc"], () => everyPair("turning disc", family, 40, check, CONVEX_KINDS), 200);
});

test("a convex body that turns past circles meets them as the search does", () => {
  let later = 0;
  const check = (draw) => {
    const { rng } = draw;
    const description = draw.shape(rng.pick(CONVEX_KINDS));
    const [shape, pose] = [build(description), draw.pose(description)];
    const move = { ...draw.move(8), turn: rng.range(-3, 3) };
    const world = new World();
    const addBall = () => world.add(circle(rng.range(0.1, 2)), draw.point(9), { data: draw.move(4) });
    const [before, body, after] = [addBall(), world.add(shape, pose, { turning: true }), addBall()];
    const expected = [before, after].map((ball) =>
      sweep(general(shape), pose, move, ball.shape, ball, ball.data),
    );
    world.step();
    body.setPose(poseAfter(pose, move, 1));
    for (const ball of [before, after]) ball.setPosition(ball.x + ball.data.x, ball.y + ball.data.y);
    world.step();
    [before, after].forEach((ball, i) => {
      assertNear(essence(world.impact(body, ball)), essence(expected[i]), 1e-6);
      if (expected[i]?.time > 0) later++;
    });
    world.dispose();
  };
  assertFastPaths(["turning past a circle"], () => repeat("past circles", anywhere, 400, check), 200);
  assert.ok(later > 50);
});

test("blades in a crowd meet the same bodies at the same times, with or without a bullet in the world", () => {
  let later = 0;
  const check = (draw) => {
    const { rng } = draw;
    const [blades, mixed] = [new World(), new World()];
    const shapes = [circle(3), circle(7), box(9, 5), circle(0)];
    for (let i = 0; i < 300; i++) {
      const turning = rng.chance(0.05);
      const shape = turning ? rng.pick([box(60, 4), general(box(30, 30))]) : rng.pick(shapes);
      const options = {
        turning,
        static: rng.chance(0.2),
        layer: rng.int(1, 3),
        collidesWith: rng.int(1, 3),
        group: rng.int(0, 3),
      };
      const pose = { ...draw.point(150), rotation: draw.angle(), flipX: rng.chance() };
      for (const world of [blades, mixed]) world.add(shape, pose, options);
    }
    mixed.add(circle(1), P(1e5, 0), { fast: true });
    for (let frame = 0; frame < 3; frame++) {
      for (const { id, x, y, turning, static: fixed } of blades) {
        const [move, turn] = [
          rng.chance(0.8) ? draw.point(turning && !fixed ? 25 : 9) : O,
          turning ? rng.range(-1, 1) : 0,
        ];
        for (const world of [blades, mixed]) {
          world.body(id).setPosition(x + move.x, y + move.y);
          world.body(id).turnBy(turn);
        }
      }
      const [found, expected] = [blades, mixed].map((world) => {
        const pairs = [];
        world.step();
        world.eachPair((a, b) =>
          pairs.push([a.id, b.id, a.turning || b.turning ? world.impact(a, b).time : 1]),
        );
        return pairs;
      });
      assert.deepEqual(found, expected);
      later += found.filter(([, , time]) => time > 0 && time < 1).length;
    }
    for (const world of [blades, mixed]) world.dispose();
  };
  assertFastPaths(["blades with the slow bodies"], () => repeat("blades", anywhere, 12, check), 30);
  assert.ok(later > 500);
});

test("a wheel of many pieces misses what its rim clears, and hits what it does not", () => {
  const solidWhere = (side, isSolid) => {
    const from = (index) => index + 0.5 - side / 2;
    const alpha = (_, i) => (isSolid(Math.hypot(from(i % side), from(Math.floor(i / side)))) ? 255 : 0);
    const data = Uint8Array.from({ length: side * side }, alpha);
    return mask({ width: side, height: side, data }, { anchor: P(0.5, 0.5) });
  };
  const corner = (_, i) => P(100 * Math.cos((i * Math.PI) / 150), 100 * Math.sin((i * Math.PI) / 150));
  const rim = polygon(Array.from({ length: 300 }, corner));
  const floor = box(1000, 10);
  const spin = (x, y) => ({ x, y, turn: 1000 });
  const tyre = solidWhere(100, (radius) => radius > 40 && radius < 48);
  const axle = solidWhere(100, (radius) => radius < 38);
  const run = () => {
    assert.equal(sweep(rim, P(200, -100), spin(500, 0), floor, O), null);
    assertNear(sweep(floor, O, O, rim, P(200, -101), spin(500, 2)).time, 0.5, 2e-3);
    assert.equal(sweep(tyre, O, spin(0.1, 0), ring(49, 60), O), null);
    assert.equal(sweep(tyre, O, spin(0.1, 0), axle, O, { ...O, turn: -300 }), null);
    assertNear(sweep(tyre, O, spin(4, 0), circle(37.3), O).time, 0.5, 0.02);
  };
  assertFastPaths(["turning ring"], run, 5);
});
