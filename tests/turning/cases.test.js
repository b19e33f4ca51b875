// Sweeps that turn, at the sizes of games: known times, contact that lasts, seams, thin shapes and limits.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  capsule,
  circle,
  compound,
  distance,
  grid,
  limits,
  mask,
  overlaps,
  overlapTimes,
  polygon,
  ring,
  segment,
  sweep,
  World,
} from "hittest";
import { assertNear, drawn, O, P, solidRows, TOUCHING } from "../geometry/helpers/basics.js";
import { poseAfter, STATED_GAP } from "./sampling.js";

const QUARTER = Math.PI / 2;
const WHOLE = 2 * Math.PI;
const UP = P(0, -1);
const blade = box(100, 4, { anchor: P(0, 0.5) });
const spear = segment(O, P(100, 0));
const point = circle(0);
const around = (angle, radius) => P(radius * Math.cos(angle), radius * Math.sin(angle));
const turn = (radians, x = 0, y = 0) => ({ x, y, turn: radians });
const regular = (sides, radius) =>
  polygon(Array.from({ length: sides }, (_, i) => around((i * WHOLE) / sides, radius)));

/** Level ground from x = 0 to 640, with its top at y = 0, made in each way. */
const GROUNDS = {
  box: box(640, 32),
  pixels: drawn(...solidRows(640, 3), "#.".repeat(320)),
  tiles: grid({ columns: 40, rows: 1, cellWidth: 16, cells: Array(40).fill(1), tiles: { 1: box(16, 15) } }),
  parts: compound(Array.from({ length: 40 }, (_, i) => ({ shape: box(16, 16), pose: P(16 * i, 0) }))),
};

test("a blade hits a target in its arc at the right time, place and normal, whichever of them is first", () => {
  const target = around(1, 80);
  const angle = 1 - Math.asin(7 / 80);
  const normal = around(angle - QUARTER, 1);
  const expected = { time: angle / QUARTER, point: P(target.x + 5 * normal.x, target.y + 5 * normal.y) };
  assertNear(sweep(blade, O, turn(QUARTER), circle(5), target), { ...expected, normal });
  assertNear(sweep(circle(5), target, O, blade, O, turn(QUARTER)), {
    ...expected,
    normal: P(-normal.x, -normal.y),
  });
  assert.equal(sweep(blade, O, turn(-QUARTER), circle(5), target), null);
  assert.equal(sweep(blade, O, turn(angle - 1e-9), circle(5), target), null);
});

test("the turn is the same way round for a flipped or stretched pose", () => {
  const wall = [box(400, 10), P(-200, 50)];
  assertNear(sweep(spear, { ...O, flipY: true }, turn(1), ...wall).time, Math.asin(0.5));
  assertNear(sweep(spear, { ...O, scaleX: 2, scaleY: 7 }, turn(1), ...wall).time, Math.asin(0.25));
  assert.equal(sweep(spear, { ...O, flipX: true }, turn(1), ...wall), null);
  const oval = sweep(circle(10), { ...O, scaleX: 10 }, turn(1), ...wall);
  assertNear(oval.time, Math.asin(Math.sqrt((50 ** 2 - 10 ** 2) / (100 ** 2 - 10 ** 2))), 1e-4);
});

test("a hit after many whole turns is found, up to the limit", () => {
  for (const radians of [5 * WHOLE, -77.7, limits.turn]) {
    const move = turn(radians, 0, 100);
    const hit = sweep(spear, O, move, GROUNDS.box, P(-320, 170));
    let time = 0;
    while (100 * time + 100 * Math.sin(radians * time) < 170) time += 1e-6;
    assertNear(hit.time, time, 1e-6);
    assertNear(hit.normal, UP);
  }
});

test("at the time of a hit the shapes do not overlap yet, and the next sweep stops at once or leaves", () => {
  for (const [name, ground] of Object.entries(GROUNDS)) {
    const start = P(301.5, -61.25);
    const hit = sweep(blade, start, turn(2), ground, O);
    const pose = { ...start, rotation: 2 * hit.time };
    assert.ok(
      !overlaps(blade, pose, ground, O) && distance(blade, pose, ground, O).distance <= STATED_GAP,
      name,
    );
    assertNear(sweep(blade, pose, turn(1), ground, O), { time: 0, normal: UP }, 1e-9, name);
    assert.equal(sweep(blade, pose, turn(-1), ground, O), null, name);
  }
});

test("a wheel that spins or rolls on the ground hits it only where touching counts", () => {
  const spoked = compound([{ shape: ring(18, 20) }, { shape: box(36, 2, { anchor: P(0.5, 0.5) }) }]);
  for (const [name, ground] of Object.entries(GROUNDS)) {
    for (const wheel of [circle(20), ring(10, 20), spoked]) {
      for (const move of [turn(0.3), turn(limits.turn), turn(25, 500), turn(-limits.turn, 500)]) {
        assert.equal(sweep(wheel, P(48, -20), move, ground, O), null, name);
        assert.equal(sweep(wheel, P(48, -20), move, ground, O, O, TOUCHING).time, 0, name);
      }
      assertNear(
        sweep(wheel, P(48, -20), turn(25, 500, 0.01), ground, O),
        { time: 0, normal: UP },
        1e-6,
        name,
      );
    }
  }
});

test("corners that brush the ground on every turn do not hit it, unless they dip in", () => {
  for (const [name, ground] of Object.entries(GROUNDS)) {
    for (const shape of [regular(6, 100), regular(90, 100), spear]) {
      const at = (y) => ({ x: 200, y, rotation: 0.01 });
      for (const move of [turn(3), turn(limits.turn), turn(40, 200)]) {
        assert.equal(sweep(shape, at(-100), move, ground, O), null, name);
        assert.ok(sweep(shape, at(-100), move, ground, O, O, TOUCHING).time > 0, name);
        assertNear(sweep(shape, at(-100 + 1e-7), move, ground, O).normal, UP, 1e-4, name);
      }
    }
  }
});

test("shapes that graze each other for a whole arc do not hit", () => {
  const flipper = capsule(O, P(80, 0), 10);
  const peg = compound([{ shape: circle(5), pose: P(25, 0) }]);
  const gear = compound([{ shape: circle(20) }, { shape: box(5, 5) }]);
  const grazes = {
    "a tip inside a ring": [spear, O, turn(900), ring(100, 110), O, O],
    "a round tip inside a turning ring": [flipper, O, turn(9), ring(90, 110), O, turn(-40)],
    "a hub on a wall": [flipper, P(300, -10), turn(-3), GROUNDS.pixels, O, O],
    "a hinge on a wall": [
      box(100, 4),
      { x: 320, y: 0, rotation: -0.5 * Math.PI },
      turn(-1.5),
      GROUNDS.tiles,
      O,
      O,
    ],
    "a peg round a post": [peg, O, turn(900), circle(20), O, O],
    "a plank round a post": [box(100, 4, { anchor: P(0.5, -5) }), O, turn(900), circle(20), O, O],
    "a plank round a post in a map": [
      box(100, 4, { anchor: P(0.5, -5) }),
      P(25, 0),
      turn(900),
      compound([{ shape: circle(20), pose: P(25, 0) }]),
      O,
      O,
    ],
    "two gears": [gear, O, turn(900), gear, P(24, 32), turn(-900)],
    "two hubs": [flipper, O, turn(1), flipper, { x: -20, y: 0, rotation: Math.PI }, turn(-0.7)],
    "two boxes on one turntable": [
      box(50, 50),
      O,
      turn(900, 7, 3),
      box(50, 50, { anchor: P(1, 0) }),
      O,
      turn(900, 7, 3),
    ],
  };
  for (const [name, scene] of Object.entries(grazes)) {
    assert.equal(sweep(...scene), null, name);
    assert.equal(sweep(...scene, TOUCHING)?.time, 0, name);
  }
});

test("a corner that two turns lead along a straight wall answers, and not late", () => {
  // Seen from the wall, which turns half as fast, the corner goes to and fro on a straight line.
  const corner = segment(P(50, 0), P(50, 0));
  const wall = box(400, 10, { anchor: P(0.5, 0) });
  const scene = [corner, P(50, 0), turn(limits.turn), wall, O, turn(limits.turn / 2)];
  const hit = sweep(...scene);
  const [, start, move, , , wallMove] = scene;
  const time = hit?.time ?? 1;
  assert.ok(
    distance(corner, poseAfter(start, move, time), wall, poseAfter(O, wallMove, time)).distance <= STATED_GAP,
  );
});

test("a blade that comes to rest flat on the ground only touches it, and one that goes on hits its top", () => {
  const plank = box(100, 4, { anchor: P(0, 1) });
  for (const [name, ground] of Object.entries(GROUNDS)) {
    const upright = { x: 32, y: 0, rotation: -QUARTER };
    assert.equal(sweep(plank, upright, turn(QUARTER), ground, O), null, name);
    assertNear(sweep(plank, upright, turn(2 * QUARTER), ground, O), { time: 0.5, normal: UP }, 1e-9, name);
    assertNear(sweep(plank, P(32, -9), turn(0.2, 0, 9), ground, O).normal, UP, 1e-9, name);
  }
  const raised = { x: 32, y: -30, rotation: -1 };
  assert.equal(sweep(plank, raised, turn(1, 0, 30), GROUNDS.box, O), null);
  assertNear(sweep(plank, raised, turn(1, 0, 30), GROUNDS.box, O, O, TOUCHING), { time: 1, normal: UP });
});

test("a tip that comes down on a seam reports the top of the ground, and its cell", () => {
  for (const [name, ground] of Object.entries(GROUNDS)) {
    for (const [x, y] of [
      [80, 60],
      [60, 80],
      [28, 96],
    ]) {
      for (const tip of [spear, polygon([O, P(90, -1), P(100, 0), P(90, 1)])]) {
        const hit = sweep(tip, P(160 - x, -y), turn(1.5), ground, O);
        assertNear(hit, { point: P(160, 0), normal: UP }, 1e-9, name);
        if (name === "tiles") assert.ok([9, 10].includes(hit.cell.column));
      }
    }
  }
});

test("shapes with no thickness do not pass through each other", () => {
  const tip = segment(P(100, 0), P(100, 0));
  for (const radians of [1, 2, 4, 64]) {
    for (const target of [point, compound([{ shape: point }, { shape: point, pose: P(0, 0.001) }])]) {
      assertNear(
        sweep(spear, { ...O, rotation: -radians / 2 }, turn(radians), target, P(60, 0)).time,
        ((radians / 2) % WHOLE) / radians,
        1e-9,
      );
    }
  }
  assertNear(sweep(tip, O, turn(2), segment(P(0, 50), P(0, 150)), O), { time: QUARTER / 2, normal: P(1, 0) });
  assertNear(sweep(tip, O, turn(2), ring(100, 100), P(100, 0)).time, Math.PI / 6);
  // Hinged on a wall, the spear only ever touches it, yet it must not get to the other side.
  assertNear(sweep(spear, { ...O, rotation: -1 }, turn(2), segment(P(-200, 0), P(200, 0)), O).time, 0.5);
});

test("a point that ends a turn on a segment hits it then, and not again as it leaves", () => {
  assertNear(sweep(spear, O, turn(QUARTER), point, P(0, 60)).time, 1);
  assert.equal(sweep(spear, { ...O, rotation: QUARTER }, turn(1), point, P(0, 60)), null);
});

test("a point is stopped where two pixels meet diagonally, but passes a lone corner", () => {
  const tip = segment(P(100, 0), P(100, 0));
  const pose = P(79, 59);
  assertNear(sweep(tip, O, turn(1), drawn("#.", ".#"), pose), { time: Math.atan2(60, 80), point: P(80, 60) });
  assert.equal(sweep(tip, O, turn(1), drawn("..", ".#"), pose), null);
});

test("a hit is within the stated distance for shapes and moves of very different sizes", () => {
  for (const size of [1e-3, 1, 1e4, 1e6]) {
    for (const move of [turn(1), turn(900), turn(1, 1e6 * Math.min(size, 1))]) {
      const [shape, wall] = [segment(O, P(size, 0)), box(1e7, 1e-6)];
      const hit = sweep(shape, O, move, wall, P(-1, size / 2));
      assertNear(hit.time * move.turn, Math.PI / 6, 1e-4 / size);
      assert.ok(hit.time * move.turn <= Math.PI / 6);
    }
  }
});

test("an empty shape, or a scale of zero, hits nothing however it turns", () => {
  const empty = mask({ width: 4, height: 4, data: new Uint8Array(16) });
  assert.equal(sweep(empty, O, turn(9), blade, O, turn(1)), null);
  assert.equal(sweep(blade, { ...O, rotation: 1, scaleX: 0 }, turn(9), GROUNDS.box, O), null);
  assert.equal(sweep(blade, O, turn(9), GROUNDS.pixels, { ...O, rotation: 1, scale: 0 }), null);
});

test("a turn too small to matter gives the hit of the straight move", () => {
  for (const radians of [Number.MIN_VALUE, 1e-200, -1e-18]) {
    assertNear(sweep(blade, P(50, -12), turn(radians, 0, 20), GROUNDS.tiles, O), { time: 0.5, normal: UP });
    assert.equal(sweep(blade, P(50, -2), turn(radians, 300), GROUNDS.tiles, O), null);
    assert.equal(sweep(blade, P(50, -2), turn(radians), GROUNDS.tiles, O), null);
  }
});

test("a bad turn is refused by name", () => {
  const world = new World();
  const calls = {
    "moveA.turn": (move) => sweep(blade, O, move, point, O),
    "moveB.turn": (move) => sweep(blade, O, O, point, O, move),
    "move.turn": (move) => [world.sweep(blade, O, move), world.sweepAll(blade, O, move)],
  };
  for (const [name, call] of Object.entries(calls)) {
    const refused = (type, cause) => ({ name: type, message: new RegExp(`^${name} must ${cause}`) });
    assert.throws(() => call(turn(limits.turn + 1)), refused("RangeError", "be at most the limit of 1000"));
    assert.throws(() => call(turn(Number.NaN)), refused("RangeError", "be finite"));
    assert.throws(() => call(turn("1")), refused("TypeError", "be a number"));
  }
  assert.throws(() => world.sweepAll(blade, O, turn(-Infinity)), /move.turn must be finite/);
  assert.throws(() => overlapTimes(blade, O, turn(1), point, O), /moveA.turn must be 0/);
  assert.throws(() => world.add(blade, O, { turning: 1 }), /turning must be true or false/);
});

test("a shape under a matrix that flattens it is hit by no sweep that turns", () => {
  const swing = { x: 30, y: 0, turn: 2 };
  for (let angle = 0; angle < 6; angle += 0.1) {
    const [a, b] = [1.1 * Math.cos(angle), 1.1 * Math.sin(angle)];
    const flat = { a, b, c: 2 * a, d: 2 * b, tx: 30, ty: 0 };
    assert.equal(sweep(box(20, 20), O, swing, box(9, 9), flat), null);
    assert.equal(sweep(box(9, 9), flat, swing, box(40, 40), P(45, -20)), null);
  }
});
