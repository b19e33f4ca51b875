// Faults that are common in character movers, each as one small scene with its exact answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, overlaps, segment, World } from "hittest";
import { assertAt, ORIGIN, P, tileMap, UP } from "./support/scenery.js";

test("leaving one wall of a wedge does not enter the other", () => {
  const world = new World();
  const walls = [75, -75].map((y) => world.add(segment(ORIGIN, P(100, y))));
  const ball = world.add(circle(6), P(50, 0));
  for (let frame = 0; frame < 10; frame++) {
    world.moveAndCollide(ball, -100, 0);
    assertAt(ball, 10, 0, 1e-9);
    assert.ok(walls.every((wall) => !overlaps(ball.shape, ball, wall.shape, wall)));
  }
});

test("strong gravity does not fall through a thin floor", () => {
  const world = new World();
  world.add(box(100, 2), P(-50, 210));
  const body = world.add(box(10, 10), ORIGIN);
  const { hits } = world.moveAndCollide(body, 0, 800);
  assertAt(body, 0, 200);
  assert.equal(hits.length, 1);
  assert.equal(hits[0].time, 0.25);
  assert.deepEqual(hits[0].normal, UP);
});

test("a tiled floor has no walls at its seams", () => {
  const world = new World();
  world.add(tileMap(["#".repeat(20)]), P(0, 16));
  const body = world.add(box(12, 16), ORIGIN);
  for (let frame = 0; frame < 100; frame++) {
    const { hits } = world.moveAndCollide(body, 1.5, 1);
    assert.ok(hits.length > 0);
    for (const { normal } of hits) assert.deepEqual(normal, UP);
  }
  assertAt(body, 150, 0);
});

test("a shared corner does not block a move away", () => {
  const world = new World();
  world.add(box(10, 10), P(10, 0));
  const body = world.add(box(10, 10), P(0, 10));
  assert.equal(world.moveAndCollide(body, -3, -3).hits.length, 0);
  assertAt(body, -3, 7);
});

test("stacked one-way tiles each keep their top", () => {
  const world = new World();
  world.add(tileMap(["#", "#"], { 1: { oneWay: UP } }));
  const body = world.add(box(8, 8), P(4, 6));
  assert.deepEqual(world.moveAndCollide(body, 0, 5).ground.cell, { column: 0, row: 1 });
  assertAt(body, 4, 8);
});

test("a one-way block does not throw out what is inside it", () => {
  const world = new World();
  world.add(box(20, 20), ORIGIN, { oneWay: P(1, 0) });
  const body = world.add(box(4, 4), P(8, 8));
  world.moveAndCollide(body, -2, 0);
  assertAt(body, 6, 8);
});

test("a rider does not sink through a rising one-way lift", () => {
  const world = new World();
  const lift = world.add(box(40, 4), P(0, 100), { oneWay: UP });
  const rider = world.add(box(10, 10), P(15, 90));
  for (let frame = 0; frame < 10; frame++) {
    world.moveAndCollide(lift, 0, -3, { response: "push" });
    world.moveAndCollide(rider, 0, 1);
  }
  assertAt(rider, 15, 60);
});
