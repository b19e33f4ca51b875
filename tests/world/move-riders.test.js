// Bodies that a move carries or shoves: how far they go, what blocks them, and how they are reported.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, fromBytes, grid, toBytes, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, CENTRED, ORIGIN, P, paint, STATIC, times } from "./support/scenery.js";
import { CENTRED_FIGURES } from "./support/terrain.js";

const PUSH = { response: "push" };
const [LEVEL, HERO, ENEMY] = [1, 2, 4];

test("a rider across two lifts that move alike is carried once", () => {
  for (const move of [P(0, 2), P(0, -2), P(3, 0), P(-3, 0), P(3, 2), P(-3, -2)]) {
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      for (const falls of [false, true]) {
        const world = new World();
        const lifts = [0, 40].map((x) => world.add(box(40, 4), P(x, 100), { group: move.x ? 1 : 0 }));
        const rider = world.add(box(10, 10), P(35, 90));
        for (let frame = 1; frame <= 5; frame++) {
          for (const index of order) world.moveAndCollide(lifts[index], move.x, move.y, PUSH);
          if (falls) world.moveAndCollide(rider, 0, 0.5);
          assertAt(rider, 35 + frame * move.x, 90 + frame * move.y, 1e-9);
          assertAt(lifts[1], 40 + frame * move.x, 100 + frame * move.y);
        }
      }
    }
  }
});

test("a stack on a tilted lift moves as one", () => {
  const rng = random("stacks");
  for (let round = 0; round < scaled(60); round++) {
    const world = new World();
    const lift = world.add(box(200, 8, CENTRED), {
      x: 0,
      y: 0,
      rotation: round ? rng.range(-0.7, 0.7) : -0.5,
    });
    const stack = times(round ? rng.int(2, 5) : 2, () => {
      const crate = world.add(box(16, 16), P(20, -200));
      world.moveAndCollide(crate, 0, 500);
      return crate;
    });
    const move = round ? P(rng.range(-40, 40), rng.range(-40, 40)) : P(-8, -12);
    const starts = stack.map(({ x, y }) => P(x, y));
    const { crushed, shoved } = world.moveAndCollide(lift, move.x, move.y, PUSH);
    assert.deepEqual([crushed.length, shoved.length], [0, stack.length]);
    for (const [i, crate] of stack.entries())
      assertAt(crate, starts[i].x + move.x, starts[i].y + move.y, 1e-6);
  }
});

test("a carried or shoved body is blocked by what blocked its own last move", () => {
  for (const filterOf of [() => ({ collidesWith: LEVEL }), (enemy) => ({ ignore: enemy })]) {
    for (const enemyOptions of [{}, STATIC]) {
      for (const shape of Object.values(CENTRED_FIGURES).slice(0, 3)) {
        const first = new World();
        first.add(box(80, 4), P(-40, 0), { layer: LEVEL });
        const hero = first.add(shape(4), P(0, -20), { layer: HERO });
        const enemy = first.add(box(10, 10), P(-3, -50), {
          layer: ENEMY,
          collidesWith: HERO,
          ...enemyOptions,
        });
        first.moveAndCollide(hero, 0, 30, filterOf(enemy));
        const { y } = hero;
        for (const world of [first, fromBytes(toBytes(first))]) {
          times(30, () => assert.deepEqual(world.moveAndCollide(world.body(0), 0, -3, PUSH).crushed, []));
          assertAt(world.body(hero.id), 0, y - 90, 1e-9);
          assertAt(world.body(enemy.id), -3, -50);
        }
      }
    }
  }
});

test("a crate passes what it falls through when a walker shoves it, and is blocked again after a plain move", () => {
  const world = new World();
  const walker = world.add(box(10, 10), ORIGIN, { collidesWith: LEVEL });
  const crate = world.add(box(10, 10), P(10, 0));
  for (const x of [25, 60]) world.add(box(10, 10), P(x, 0), { static: true, layer: ENEMY });
  world.moveAndCollide(crate, 0, 0, { collidesWith: LEVEL });
  world.moveAndCollide(walker, 30, 0, { pushes: LEVEL });
  assertAt(crate, 40, 0);
  world.moveAndCollide(crate, 0, 0);
  world.moveAndCollide(walker, 30, 0, { pushes: LEVEL });
  assertAt(crate, 50, 0);
});

test("shoved names each body once, with where it was met and how far it went", () => {
  for (const options of [PUSH, { pushes: 1 }]) {
    const world = new World({ up: null });
    const mover = world.add(box(10, 10));
    const [near, far] = [15, 30, 200].map((x) => world.add(box(10, 10), P(x, 4)));
    const out = world.moveAndCollide(mover, 0, 0, options);
    assert.deepEqual(out.shoved, []);
    assert.deepEqual(world.moveAndCollide(mover, 20, 0, { ...options, out }).shoved, [
      { body: near, point: P(15, 7), normal: P(1, 0), move: P(15, 0) },
      { body: far, point: P(30, 9), normal: P(1, 0), move: P(10, 0) },
    ]);
    assert.deepEqual(world.moveAndCollide(mover, -1, 0, { ...options, out }).shoved, []);
  }
});

test("a flipper reports the ball that it lifts", () => {
  const world = new World();
  const flipper = world.add(box(80, 6, { anchor: P(0, 0) }));
  const ball = world.add(circle(5), P(60, -5));
  const { shoved } = world.moveAndCollide(flipper, 0, 0, { ...PUSH, turn: -0.3 });
  assert.ok(shoved.length === 1 && shoved[0].body === ball);
  assertAt(shoved[0].point, 60, 0, 1e-9);
  assertAt(shoved[0].normal, 0, -1, 1e-9);
  assertAt(shoved[0].move, ball.x - 60, ball.y + 5);
  assertNear(Math.hypot(ball.x - 60, ball.y + 5), 18, 1);
});

test("a round rider beside the seam of two sinking lifts keeps its place", () => {
  for (const shape of [circle(6), CENTRED_FIGURES.lyingCapsule(6)]) {
    for (const move of [P(-1.5, 1), P(0.7, 0.3), P(2, 4), P(0, 1)]) {
      for (let x = 31.3; x < 50; x++) {
        for (const falls of [false, true]) {
          const world = new World();
          const lifts = [0, 40].map((left) => world.add(box(40, 8), P(left, 0), { group: 1 }));
          const rider = world.add(shape, P(x, -6));
          times(8, () => {
            for (const lift of lifts) world.moveAndCollide(lift, move.x, move.y, PUSH);
            if (falls) world.moveAndCollide(rider, 0, 0.4);
          });
          assertAt(rider, lifts[0].x + x, lifts[0].y - 6, 1e-6);
        }
      }
    }
  }
});

test("a body on a round sprite on a lift is carried exactly as far as the lift goes", () => {
  const sprite = paint(16, 16, (column, row) => Math.hypot(column - 7.5, row - 7.5) < 8, CENTRED);
  for (const shape of [circle(8), box(4, 4, CENTRED), sprite]) {
    const world = new World();
    const lift = world.add(box(200, 8, CENTRED), ORIGIN);
    world.add(sprite, P(20, -12));
    const top = world.add(shape, P(20, -100));
    world.moveAndCollide(top, 0, 200);
    const { y } = top;
    world.moveAndCollide(lift, 3, 0, PUSH);
    assertAt(top, 23, y);
  }
});

test("a piston crushes a body on a loose ledge, and does not press it through", () => {
  const world = new World();
  world.add(box(200, 10), P(-100, 19.5), STATIC);
  const piston = world.add(box(32, 4), P(-27, -4));
  world.add(box(32, 4), P(9, 15), { oneWay: P(0, -1) });
  const hero = world.add(box(10, 15), ORIGIN);
  assert.deepEqual(world.moveAndCollide(piston, 0, 0.75, PUSH).crushed, [hero]);
  assertAt(hero, 0, 0);
});

const ONE_WAY = { oneWay: P(0, -1) };
const planks = (cells) =>
  grid({ columns: 2, rows: 1, cellWidth: 16, cellHeight: 4, cells, tiles: { 1: ONE_WAY } });

test("a shoved crate does not throw aside the loose ledge that it is passing through", () => {
  for (const [shape, options] of [[box(32, 4), ONE_WAY], [planks([1, 1])], [planks([1, 2])]]) {
    const world = new World();
    const [piston, crate] = [-16, 0].map((x) => world.add(box(16, 16), P(x, 0)));
    const ledge = world.add(shape, P(12, 6), options);
    world.moveAndCollide(piston, 1, 0, PUSH);
    assertAt(crate, 1, 0);
    assertAt(ledge, 12, 6);
  }
});

test("a shoved crate moves a loose grid by its solid tiles, though others are one-way", () => {
  const world = new World();
  const [piston, crate] = [-16, 0].map((x) => world.add(box(16, 16), P(x, 0)));
  const raft = world.add(planks([2, 1]), P(16, 6));
  assert.deepEqual(world.moveAndCollide(piston, 3, 0, PUSH).crushed, []);
  assertAt(crate, 3, 0);
  assertAt(raft, 19, 6);
});
