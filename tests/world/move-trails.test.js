// A move is part of a body's motion: the step sweeps fast bodies along the paths that they took.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, polygon, World } from "hittest";
import { began, ORIGIN, P, QUIET, STATIC, stepEvents, tileMap, UP } from "./support/scenery.js";
import { eachWalk, hill, WALKERS, Walk } from "./support/terrain.js";

const coin = (world, at, data) => world.add(circle(1), at, { sensor: true, static: true, data });

test("a walker is not hit by the shot that it fires", () => {
  const world = new World();
  const hero = world.add(box(10, 10));
  const shot = world.add(circle(1), P(13, 5), { fast: true, sensor: true });
  world.step();
  world.moveAndCollide(hero, 4, 0);
  shot.setPosition(113, 5);
  assert.equal(world.step(), 0);
});

test("a fast walker collects the coins along its path, and not those on the straight line", () => {
  for (const bulk of [false, true]) {
    const world = new World();
    world.add(tileMap(["#".repeat(20)]), P(0, 100), STATIC);
    const hero = world.add(box(10, 10), ORIGIN, { fast: true, data: "hero" });
    coin(world, P(60, 95), "floor");
    coin(world, P(65, 50), "line");
    world.step();
    if (bulk) world.moveMany(Uint32Array.of(hero.id), Float64Array.of(120, 900));
    else world.moveAndCollide(hero, 120, 900);
    assert.deepEqual(stepEvents(world), began("floor hero"));
  }
});

test("a fast walker does not hit the ground that it walks, steps and snaps along", () => {
  eachWalk((ground, walker) => {
    const walk = new Walk(ground, hill(30, 40), walker).land(60);
    walk.body.fast = true;
    walk.body.teleport(P(walk.body.x, walk.body.y));
    for (let frame = 0; frame < 40; frame++) {
      walk.frame(frame < 20 ? 9 : -9, { stepHeight: 4, snap: 8 });
      assert.equal(walk.world.step(), 0, `${walk.name} at x = ${walk.x}`);
    }
  });
});

const wave = (frame) => Math.sin(frame / 3);
const LIFTS = {
  pushed: (world, lift, frame) =>
    world.moveAndCollide(lift, 3 * wave(frame), -6 * wave(frame + 2), { response: "push" }),
  turned: (world, lift, frame) =>
    world.moveAndCollide(lift, 0, 0, { response: "push", turn: 0.05 * wave(frame) }),
  tweened: (_, lift, frame) => lift.setPosition(0, 8 * wave(frame)),
  "tweened round": (_, lift, frame) => lift.setPose({ x: 0, y: 0, rotation: 0.1 * wave(frame) }),
};

for (const [name, drive] of Object.entries(LIFTS)) {
  test(`a fast rider does not hit its own ${name} lift`, () => {
    for (const make of Object.values(WALKERS)) {
      for (const options of [{}, { oneWay: UP }, { fast: true }, { turning: true }]) {
        const world = new World();
        const lift = world.add(polygon([-200, 0, 200, 0, 200, 20, -200, 20]), ORIGIN, options);
        const { shape, lift: offset } = make(5);
        const rider = world.add(shape, P(30, -offset), { fast: true });
        world.moveAndCollide(rider, 0, 1);
        for (let frame = 0; frame < 40; frame++) {
          drive(world, lift, frame);
          world.moveAndCollide(rider, 2 * wave(frame + 5), 3, { snap: 4 });
          assert.deepEqual(stepEvents(world), QUIET, `in frame ${frame} with ${JSON.stringify(options)}`);
        }
        assert.ok(rider.y < 20);
      }
    }
  });
}

test("a fast body that a pusher or a walker shoves is swept along the shove", () => {
  for (const options of [{ response: "push" }, { pushes: 1 }]) {
    const world = new World();
    const pusher = world.add(box(10, 10));
    world.add(box(10, 10), P(20, 0), { fast: true, data: "crate" });
    coin(world, P(80, 5), "coin");
    world.step();
    world.moveAndCollide(pusher, 150, 0, options);
    assert.deepEqual(stepEvents(world), began("coin crate"));
  }
});
