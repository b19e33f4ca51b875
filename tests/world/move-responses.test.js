// What `moveAndCollide` does and reports with each response, filter and `up`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, polygon, ring, segment, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { testEachCharacter } from "./support/character.js";
import { assertAt, assertNear, ORIGIN, P, STATIC, times } from "./support/scenery.js";

const RESPONSES = ["slide", "stop", "bounce", "push"];

testEachCharacter("a free move is made whole, with every response", (stage) => {
  stage.floor();
  for (const response of RESPONSES) {
    stage.standAt(0, -50);
    const untouched = {
      hits: [],
      ground: null,
      wall: null,
      ceiling: null,
      crushed: [],
      shoved: [],
      stuck: false,
    };
    assert.deepEqual({ ...stage.move(3.5, -2, { response }) }, { ...untouched, velocity: P(3.5, -2) });
    stage.move(0, 0, { response });
    stage.assertAt(3.5, -52, 0);
  }
});

testEachCharacter("stop ends at the first touch", (stage) => {
  const floor = stage.floor();
  stage.standAt(0, -10);
  const { hits, ground } = stage.move(80, 40, { response: "stop" });
  stage.assertAt(20, 0);
  assert.ok(hits.length === 1 && hits[0].body === floor && ground.body === floor);
  assertNear(hits[0].time, 0.25);
  assertNear(hits[0].point.y, 0);
});

testEachCharacter("slide goes on along the floor to the wall, timed over the whole move", (stage) => {
  const [floor, wall] = [stage.floor(), stage.block(66, -100, 10, 100)];
  stage.standAt(0, -10);
  const movement = stage.move(80, 40);
  stage.assertAt(60, 0);
  assert.ok(movement.ground.body === floor && movement.wall.body === wall && !movement.ceiling);
  assertNear(movement.ground.time, 0.25);
  assertNear(movement.wall.time, 0.75);
  assertAt(movement.wall.normal, -1, 0, 1e-9);
  assertAt(movement.velocity, 0, 0, 1e-9);
});

testEachCharacter("landing or bumping the head keeps the sideways speed", (stage) => {
  stage.floor();
  stage.block(-500, -60 - stage.height, 1000, 10);
  stage.standAt(0, -10);
  assertAt(stage.move(8, 30).velocity, 8, 0, 1e-9);
  const jump = stage.move(-4, -90);
  assertAt(jump.velocity, -4, 0, 1e-9);
  assert.ok(jump.ceiling && !jump.ground && !jump.wall);
  stage.assertAt(4, -50);
});

testEachCharacter("a jump beside a wall keeps its height", (stage) => {
  stage.floor();
  stage.block(6, -200, 10, 200);
  stage.standAt(0, 0);
  const { velocity, ground, wall } = stage.move(3, -12);
  stage.assertAt(0, -12);
  assertAt(velocity, 0, -12, 1e-9);
  assert.ok(wall && !ground);
});

testEachCharacter("pressing into a corner reports both the floor and the wall in every frame", (stage) => {
  stage.floor();
  stage.block(6, -200, 10, 200);
  for (const [dx, dy] of [
    [3, 0.5],
    [0.5, 3],
  ]) {
    stage.standAt(0, 0);
    stage.repeat(5, dx, dy, {}, ({ ground, wall }) => assert.ok(ground && wall));
    stage.assertAt(0, 0, 0);
  }
});

testEachCharacter("bounce mirrors the rest of the move, off two walls in turn", (stage) => {
  stage.floor();
  stage.block(66, -100, 10, 100);
  stage.standAt(0, -10);
  const { hits, velocity } = stage.move(80, 40, { response: "bounce" });
  stage.assertAt(40, -30);
  assertAt(velocity, -80, -40, 1e-9);
  assert.equal(hits.length, 2);
  assertNear(hits[1].time, 0.75);
});

testEachCharacter("bounce straight into a corner comes straight back", (stage) => {
  stage.floor();
  stage.block(16, -100, 10, 100);
  stage.standAt(0, -10);
  assertAt(stage.move(30, 30, { response: "bounce" }).velocity, -30, -30, 1e-9);
  stage.assertAt(-10, -20);
});

testEachCharacter("bounce in a slot of its own width ends, inside the slot", (stage) => {
  stage.block(-16, -500, 10, 1000);
  stage.block(6, -500, 10, 1000);
  stage.standAt(0, 0);
  stage.move(1e6, 3, { response: "bounce" });
  assertNear(stage.x, 0);
});

test("a ball that bounces round a ring full of pegs keeps its speed and stays in", () => {
  const rng = random("pinball");
  const world = new World();
  world.add(ring(200, 201), ORIGIN, STATIC);
  for (let peg = 0; peg < 8; peg++) {
    const shape = [circle(15), box(20, 20), segment(ORIGIN, P(30, 10))][peg % 3];
    world.add(shape, { x: 100 * Math.cos(peg), y: 100 * Math.sin(peg), rotation: rng() }, STATIC);
  }
  const ball = world.add(circle(4));
  let [velocity, bounces] = [P(30, 40), 0];
  for (let frame = 0; frame < scaled(3000); frame++) {
    const movement = world.moveAndCollide(ball, velocity.x, velocity.y, { response: "bounce" });
    velocity = movement.velocity;
    bounces += movement.hits.length;
    assertNear(Math.hypot(velocity.x, velocity.y), 50, 1e-6, "the speed");
    assert.ok(Math.hypot(ball.x, ball.y) < 196 + 1e-9);
    assert.equal(world.step(), 0);
  }
  assert.ok(bounces > 500);
});

testEachCharacter("`up` says which surface is the ground", (stage) => {
  stage.block(10, -100, 10, 200);
  const sides = [
    [P(-1, 0), "ground"],
    [P(-7, 0), "ground"],
    [P(1, 0), "ceiling"],
    [P(0, 1), "wall"],
    [null, "wall"],
  ];
  for (const [up, side] of sides) {
    stage.standAt(0, 0);
    const movement = stage.move(20, 5, { up });
    assert.deepEqual(
      ["ground", "wall", "ceiling"].filter((name) => movement[name]),
      [side],
    );
    stage.assertAt(4, 5);
  }
});

testEachCharacter("seen from above, a body slides along any slanted wall", (stage) => {
  stage.solid(polygon([-400, -300, 400, 300, -400, 300]));
  stage.dropAt(0, -50);
  const { x, y } = stage;
  assertAt(stage.move(0, 10, { up: null }).velocity, 4.8, 3.6, 1e-9);
  stage.assertAt(x + 4.8, y + 3.6, 1e-6);
});

test("sensors, disabled bodies, empty shapes and filtered bodies do not block", () => {
  const cases = [
    [{ sensor: true }],
    [{ enabled: false }],
    [{ shape: emptyMask(9, 99) }],
    [{ layer: 2 }, { collidesWith: 1 }],
    [{ layer: 2 }, {}, () => ({ collidesWith: 1 })],
    [{}, {}, (wall) => ({ ignore: wall })],
    [{}, {}, (wall) => ({ ignore: [wall] })],
  ];
  for (const [wallState, moverOptions, filter] of cases) {
    for (const response of RESPONSES) {
      const world = new World();
      const wall = Object.assign(world.add(box(5, 100), P(20, -50)), wallState);
      const mover = world.add(circle(5), ORIGIN, moverOptions);
      const { hits } = world.moveAndCollide(mover, 100, 0, { response, ...filter?.(wall) });
      assert.equal(hits.length, 0);
      assertAt(mover, 100, 0);
      assertAt(wall, 20, -50);
    }
  }
});

test("moves use the strict rule in a world where touching hits", () => {
  const world = new World({ touching: true });
  world.add(box(100, 10), P(0, 10));
  const body = world.add(box(10, 10), ORIGIN);
  assert.equal(world.moveAndCollide(body, 50, 0).hits.length, 0);
  assertAt(body, 50, 0);
  assert.equal(world.step(), 1);
});

test("a move keeps the body's rotation and scale, and uses them", () => {
  const world = new World();
  world.add(box(100, 10), P(-50, 100));
  const body = world.add(box(10, 2), { x: 0, y: 0, rotation: Math.PI / 2, scale: 3 });
  world.moveAndCollide(body, 0, 500);
  assert.deepEqual(body.bounds(), { x: -6, y: 70, width: 6, height: 30 });
});

test("characters block each other at their latest places", () => {
  const world = new World();
  const queue = times(20, (index) => world.add(box(10, 10), P(index * -50, 0)));
  world.add(box(10, 10), P(100, 0), STATIC);
  world.step();
  for (const [index, body] of queue.entries()) {
    world.moveAndCollide(body, 5000, 0);
    assertAt(body, 90 - 10 * index, 0, 1e-9);
  }
});

test("`out` is filled afresh and returned, and other results are the caller's to keep", () => {
  const world = new World();
  world.add(box(100, 10), P(-50, 20));
  world.add(box(10, 100), P(30, -50));
  const body = world.add(box(10, 10));
  const kept = world.moveAndCollide(body, 0, 40);
  const out = world.moveAndCollide(body, 40, 40);
  assert.equal(out.hits.length, 2);
  assert.equal(world.moveAndCollide(body, -1, -1, { out }), out);
  assert.deepEqual([out.hits, out.ground, out.wall, out.velocity], [[], null, null, P(-1, -1)]);
  assert.deepEqual([kept.hits.length, kept.ground.time], [1, 0.25]);
});

test("a point does not slip through a wall of no thickness that it rests on", () => {
  for (const response of ["slide", "stop"]) {
    for (const rise of [0, 30, 77.7]) {
      const world = new World();
      world.add(segment(P(-100, rise), P(100, -rise)));
      const point = world.add(circle(0), P(0, -10));
      for (let frame = 0; frame < 30; frame++) world.moveAndCollide(point, 0.3, 4, { response });
      assertNear(point.y, (-point.x * rise) / 100, 1e-6);
      assert.equal(world.moveAndCollide(point, 0, -5, { response }).hits.length, 0);
    }
  }
});
