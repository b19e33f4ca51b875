// Moves seen from above: the world's `up`, drawn walls, gaps that a body just fits, and nudges.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, emptyMask, polygon, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, paint, STATIC, tileMap, times } from "./support/scenery.js";
import { CENTRED_FIGURES, eachWall, radians } from "./support/terrain.js";

const fromAbove = () => new World({ up: null });

test("in a world seen from above, a player does not take an enemy for ground", () => {
  const world = fromAbove();
  const [player, enemy] = [0, 20].map((y) => world.add(box(16, 16), P(0, y)));
  const { ground, wall } = world.moveAndCollide(player, 0, 10);
  assert.ok(ground === null && wall.body === enemy);
  world.moveAndCollide(enemy, 30, 0, { response: "push" });
  assertAt(player, 0, 4);
  enemy.setPosition(0, 20);
  assert.ok(world.moveAndCollide(player, 0, 1, { up: P(0, -1) }).ground);
});

test("bodies of one group do not block or shove each other", () => {
  for (const options of [{}, { pushes: 1 }, { response: "push" }]) {
    const world = fromAbove();
    const [shooter, own, other] = [7, 7, 8].map((group, i) =>
      world.add(box(10, 10), P(20 * i, 0), { group }),
    );
    world.moveAndCollide(shooter, 25, 0, options);
    assert.ok(world.fits(shooter));
    assert.deepEqual([shooter.x, own.x, other.x], [25, 20, 40]);
  }
});

test("a box slides along a drawn diagonal wall", () => {
  const world = fromAbove();
  world.add(
    paint(8, 8, (column, row) => row >= column),
    ORIGIN,
    STATIC,
  );
  const body = world.add(box(2, 2), P(6, 4));
  world.moveAndCollide(body, -4, 0);
  assertAt(body, 4, 2, 0.1);
});

test("a body slides along a drawn wall at any angle as it does along the polygon", () => {
  const rng = random("drawn walls");
  for (let round = 0; round < scaled(60); round++) {
    const [angle, pace] = [rng.range(0, 7), rng.pick([0.4, 2, 9])];
    const figure = rng.pick(Object.values(CENTRED_FIGURES))(rng.pick([2, 6]));
    const heading = angle + rng.pick([1, -1]) * radians(rng.range(20, 80));
    const along = P(-Math.sin(angle), Math.cos(angle));
    const ends = ["polygon", "pixels"].map((kind) => {
      const world = fromAbove();
      const wall = polygon([0, -300, 300, -300, 300, 300, 0, 300]);
      const pose = { x: 150, y: 150, rotation: angle };
      if (kind === "pixels") {
        const drawn = emptyMask(300, 300);
        drawn.fill(wall, pose);
        world.add(drawn, ORIGIN, STATIC);
      } else world.add(wall, pose, STATIC);
      const body = world.add(figure, P(150 - 14 * Math.cos(angle), 150 - 14 * Math.sin(angle)));
      times(Math.ceil(100 / pace), () => {
        const { velocity } = world.moveAndCollide(body, pace * Math.cos(heading), pace * Math.sin(heading));
        assert.ok(Math.hypot(velocity.x, velocity.y) <= pace + 1e-9 && world.fits(body));
      });
      return (body.x - 150) * along.x + (body.y - 150) * along.y;
    });
    // No move is longer than asked, so a slow one has to go round each step. A staircase is up to 1.41 times as long
    // as its slope.
    const loss = { 0.4: 0.3, 2: 0.06, 9: 0.01 }[pace];
    assertNear(ends[1], ends[0], 2 + loss * Math.abs(ends[0]), `round ${round}: the way along the wall`);
  }
});

test("a body that presses into a drawn hollow comes to rest", () => {
  const rng = random("hollows");
  for (let round = 0; round < scaled(60); round++) {
    const world = fromAbove();
    const rock = paint(120, 120, () => true);
    if (round % 2) rock.erase(circle(rng.range(15, 50)), P(60, 60));
    else rock.erase(polygon([-45, -30, 50, 0, -30, 40]), { x: 60, y: 60, rotation: rng.range(0, 7) });
    world.add(rock, ORIGIN, STATIC);
    const body = world.add(rng.pick(Object.values(CENTRED_FIGURES))(rng.pick([2, 5])), P(60, 60));
    const [heading, pace] = [rng.range(0, 7), rng.pick([1, 3, 8])];
    const press = () => world.moveAndCollide(body, pace * Math.cos(heading), pace * Math.sin(heading));
    times(600, press);
    // A body that meets a wall all but head on may still be creeping along it, but never to and fro.
    const start = P(body.x, body.y);
    let way = 0;
    times(12, () => {
      const { x, y } = body;
      press();
      way += Math.hypot(body.x - x, body.y - y);
    });
    assert.ok(
      way <= 1.5 * Math.hypot(body.x - start.x, body.y - start.y) + 1e-6,
      `round ${round} jitters by ${way}`,
    );
  }
});

test("the pixels of a mask that is scaled up to blocks are no slope", () => {
  const world = fromAbove();
  const stairs = paint(8, 8, (column, row) => row >= column);
  world.add(stairs, { x: 0, y: 0, scale: 16 }, STATIC);
  const body = world.add(box(12, 12), P(96, 84));
  world.moveAndCollide(body, -4, 0);
  assertAt(body, 96, 84);
});

test("a round body enters a corridor of exactly its width, and goes on", () => {
  const corridor = [0, 32].map((y) => ({ x: 32, y, width: 320, height: 16 }));
  eachWall(corridor, (build, name) => {
    for (const shape of [circle(8), CENTRED_FIGURES.lyingCapsule(8)]) {
      for (const y of [23.5, 24.01, 21, 27.3]) {
        for (const dy of [0, 0.4, -0.4]) {
          const world = build(fromAbove());
          const body = world.add(shape, P(shape.kind === "circle" ? 27 : 20, y));
          world.moveAndCollide(body, 3, 0);
          times(40, () => world.moveAndCollide(body, 3, dy));
          assert.ok(body.x > 115, `a ${shape.kind} from y = ${y} among ${name} stops at x = ${body.x}`);
          assertNear(body.y, 24);
        }
      }
    }
  });
});

test("a circle passes between two pegs that leave exactly its width, and not between nearer ones", () => {
  for (const [gap, passes] of [
    [16, true],
    [15.999, false],
  ]) {
    const world = fromAbove();
    world.add(circle(5), P(0, -5), STATIC);
    world.add(circle(9), P(0, gap + 9), STATIC);
    const body = world.add(circle(8), P(-20, 6.3));
    times(30, () => world.moveAndCollide(body, 3, 0.2));
    assert.equal(body.x > 20, passes);
  }
});

test("a nudge never gives less progress than none, nor more than was asked", () => {
  const rng = random("nudges");
  let helped = 0;
  eachWall([{ x: 4, y: 0, width: 10, height: 30 }], (build) => {
    for (let round = 0; round < scaled(150); round++) {
      const shape = round === 0 ? box(4, 4) : rng.pick(Object.values(CENTRED_FIGURES))(2);
      const start = round === 0 ? P(0, -3) : P(rng.int(-3, 1), rng.pick([rng.int(-4, 2), rng.range(-4, 2)]));
      const move = round === 0 ? P(1, 1) : P(rng.pick([0.3, 1, 3]), rng.pick([0, 0.3, 1, -0.3, -1]));
      const asked = Math.hypot(move.x, move.y);
      const [plain, nudged] = [0, 2].map((nudge) => {
        const world = build(fromAbove());
        const body = world.add(shape, start);
        const progress = () => ((body.x - start.x) * move.x + (body.y - start.y) * move.y) / asked;
        times(20, () => {
          const before = progress();
          const { velocity } = world.moveAndCollide(body, move.x, move.y, { nudge });
          assert.ok(
            progress() - before <= asked + 1e-9 && Math.hypot(velocity.x, velocity.y) <= asked + 1e-9,
          );
        });
        return progress();
      });
      assert.ok(nudged >= plain - 1e-9, JSON.stringify({ round, start, move, plain, nudged }));
      if (nudged > plain + 1) helped++;
    }
  });
  assert.ok(helped > 50);
});

test("a walker that nudges comes to rest under the roof that its slope runs into", () => {
  const world = new World();
  world.add(tileMap(["..#", "..2", "###"], { 2: polygon([0, 16, 16, 0, 16, 16]) }), ORIGIN, STATIC);
  const body = world.add(box(10, 14), P(20, 18));
  times(10, () => world.moveAndCollide(body, 2, 0.4, { nudge: 3 }));
  times(5, () => {
    world.moveAndCollide(body, 2, 0.4, { nudge: 3 });
    assertAt(body, 24, 16, 1e-9);
  });
});
