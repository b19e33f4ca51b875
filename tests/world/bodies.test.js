// Bodies: their state, ids, poses and lifetimes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, contact, matrixOf, overlaps, World } from "hittest";
import { assertAt, ORIGIN, P, times, UP } from "./support/scenery.js";

const ball = circle(5);
const stateOf = (body) =>
  ["data", "layer", "enabled", "static", "fast", "sensor", "oneWay", "removed"].map((key) => body[key]);

test("a new body has the default state, at the origin", () => {
  const body = new World().add(ball);
  assert.deepEqual(stateOf(body), [undefined, 1, true, false, false, false, null, false]);
  assert.equal(body.collidesWith | 0, -1);
  assertAt(body, 0, 0);
});

test("options and properties set the same state", () => {
  const options = { data: 7, layer: 6, enabled: false, static: true, fast: true, sensor: true, oneWay: UP };
  const world = new World();
  const expected = [7, 6, false, true, true, true, UP, false];
  assert.deepEqual(stateOf(world.add(ball, ORIGIN, options)), expected);
  assert.deepEqual(stateOf(Object.assign(world.add(ball), options)), expected);
});

test("a pose and a one-way side are copied, not kept", () => {
  const [pose, oneWay] = [P(3, 4), P(0, -1)];
  const body = new World().add(ball, pose, { oneWay });
  pose.x = oneWay.x = 99;
  assertAt(body, 3, 4);
  assertAt(body.oneWay, 0, -1);
});

test("setPosition keeps rotation and scale, and setPose replaces them", () => {
  const body = new World().add(box(10, 2), { x: 0, y: 0, rotation: Math.PI / 2, scale: 2 });
  body.setPosition(100, 50);
  assert.deepEqual(body.bounds(), { x: 96, y: 50, width: 4, height: 20 });
  body.setPose(P(1, 2));
  assert.deepEqual(body.bounds(), { x: 1, y: 2, width: 10, height: 2 });
});

test("a body stands for its whole pose, in any world", () => {
  const pose = { x: 5, y: 6, rotation: 0.7, scaleX: 2, flipY: true };
  const body = new World().add(box(10, 2), pose);
  assert.deepEqual(matrixOf(body), matrixOf(pose));
  assert.deepEqual(new World().add(body.shape, body).bounds(), body.bounds());
  assert.ok(overlaps(body.shape, body, body.shape, pose));
});

test("world.contact is the contact of the two bodies where they are now", () => {
  const world = new World();
  const [a, b] = [world.add(ball, P(50, 0)), world.add(box(20, 20), P(0, -10))];
  assert.equal(world.contact(a, b), null);
  a.setPosition(23, 0);
  assert.deepEqual(world.contact(a, b), contact(ball, P(23, 0), b.shape, P(0, -10)));
  assert.equal(world.contact(a, b).depth, 2);
});

test("world.contact follows the world's touching rule", () => {
  for (const touching of [false, true]) {
    const world = new World({ touching });
    const found = world.contact(world.add(ball, ORIGIN), world.add(ball, P(10, 0)));
    assert.equal(found?.depth, touching ? 0 : undefined);
  }
});

test("removing twice is harmless, even once the id has a new owner", () => {
  const world = new World();
  const old = world.add(ball, P(1, 2), { data: "old" });
  world.remove(old);
  world.remove(old);
  assert.deepEqual([world.size, old.removed, old.data, world.body(old.id)], [0, true, "old", undefined]);
  world.step();
  world.step();
  const heir = world.add(ball, P(7, 8));
  assert.equal(heir.id, old.id);
  world.remove(old);
  assert.throws(() => old.setPosition(0, 0), TypeError);
  assert.deepEqual([world.size, heir.removed, heir.x, heir.y], [1, false, 7, 8]);
});

test("an id is not reused before the next step", () => {
  const world = new World();
  const ids = times(500, () => {
    const body = world.add(ball);
    world.remove(body);
    return body.id;
  });
  assert.equal(new Set(ids).size, 500);
});

test("iteration goes on while bodies are removed", () => {
  const world = new World();
  for (let index = 0; index < 10; index++) world.add(ball, ORIGIN, { data: index });
  const seen = [];
  for (const body of world) {
    seen.push(body.data);
    world.remove(body);
  }
  assert.deepEqual([seen.sort(), world.size], [times(10, (index) => index), 0]);
});

test("clear removes every body and leaves the world usable", () => {
  const world = new World();
  const bodies = times(4, (index) => world.add(ball, ORIGIN, { static: index === 0 }));
  world.step();
  world.clear();
  assert.ok(bodies.every((body) => body.removed));
  assert.deepEqual([world.size, [...world], world.pick(ORIGIN), world.step()], [0, [], [], 0]);
  world.add(ball);
  world.add(ball);
  assert.equal(world.step(), 1);
});

test("a disposed shape serves the bodies that hold it", () => {
  const world = new World();
  const shape = box(10, 10);
  const body = world.add(shape);
  shape.dispose();
  times(50, () => circle(1));
  world.add(ball, P(12, 5));
  assert.equal(world.step(), 1);
  assert.deepEqual(body.bounds(), { x: 0, y: 0, width: 10, height: 10 });
});

test("pairIds fills an array that is large enough, and leaves the rest of it alone", () => {
  const world = new World();
  const ids = times(2, () => world.add(ball).id);
  world.step();
  const roomy = new Uint32Array(5).fill(99);
  const filled = world.pairIds(roomy);
  assert.equal(filled.buffer, roomy.buffer);
  assert.deepEqual([...roomy].sort(), [...ids, 99, 99, 99]);
  assert.deepEqual([...world.pairIds(new Uint32Array(1))].sort(), ids);
});

test("pairIds is a copy, which later steps and memory growth leave alone", () => {
  const world = new World();
  const bodies = times(3, () => world.add(ball));
  world.step();
  const ids = world.pairIds();
  const copy = ids.slice();
  bodies[0].setPosition(500, 0);
  for (let index = 0; index < 100_000; index++) world.add(ball, P(index * 20, 100));
  world.step();
  assert.deepEqual(ids, copy);
  assertAt(bodies[0], 500, 0);
  world.dispose();
});

test("setPositions takes views into larger arrays, and more bodies than one copy holds", () => {
  const world = new World();
  const bodies = times(20_000, () => world.add(ball));
  const ids = Uint32Array.from([0, ...bodies.map((body) => body.id).reverse()]).subarray(1);
  const xy = Float32Array.from([0, 0, ...times(40_000, (index) => index)]).subarray(2);
  world.setPositions(ids, xy);
  for (const [index, body] of bodies.reverse().entries()) assertAt(body, 2 * index, 2 * index + 1);
  world.dispose();
});

test("worlds do not see each other", () => {
  const worlds = times(3, (index) => {
    const world = new World();
    times(index + 2, () => world.add(ball));
    return world;
  });
  assert.deepEqual(
    worlds.map((world) => world.step()),
    [1, 3, 6],
  );
  worlds[1].dispose();
  worlds[1].dispose();
  assert.deepEqual([worlds[0].pairIds().length, worlds[2].pairIds().length], [2, 12]);
});
