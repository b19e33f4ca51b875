// Crowds whose bodies press on, frame after frame: they come to rest, whatever their shapes, walls, ids and weights.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, capsule, circle, overlaps, polygon, World } from "hittest";
import { random } from "../support/random.js";
import { CENTRED, ORIGIN, P, paint, STATIC, tileMap, times } from "./support/scenery.js";

const ball = circle(5);
const FIGURES = { circles: ball, boxes: box(10, 10, CENTRED), capsules: capsule(P(0, -3), P(0, 3), 4) };

/** A sprite whose outline has three lobes of this depth. */
const lobed = (side, depth) =>
  paint(
    side,
    side,
    (column, row) => {
      const [x, y] = [column, row].map((index) => (2 * index + 1) / side - 1);
      return Math.hypot(x, y) < 1 - depth + depth * Math.sin(3 * Math.atan2(y, x));
    },
    CENTRED,
  );

// Each leaves open all that lies right of x = 0 and below y = 0.
const CORNERS = {
  "a polygon": (world) =>
    world.add(polygon([-32, -32, 320, -32, 320, 0, 0, 0, 0, 320, -32, 320]), ORIGIN, STATIC),
  tiles: (world) => {
    const rows = times(22, (row) => (row < 2 ? "#".repeat(22) : `##${".".repeat(20)}`));
    world.add(tileMap(rows), P(-32, -32), STATIC);
  },
  "separate boxes": (world) => {
    for (let along = -32; along < 320; along += 32)
      for (const pose of [P(along, -32), P(-32, along)]) world.add(box(32, 32), pose, STATIC);
  },
  pixels: (world) =>
    world.add(
      paint(352, 352, (column, row) => column < 32 || row < 32),
      P(-32, -32),
      STATIC,
    ),
};

const leftward = () => P(-1, 0);
const intoTheCorner = () => P(-1, -1);
const towards = (goal) => (body) => {
  const distance = Math.max(1, Math.hypot(goal.x - body.x, goal.y - body.y));
  return P((goal.x - body.x) / distance, (goal.y - body.y) / distance);
};
const place = (_, body, step) => body.setPosition(body.x + step.x, body.y + step.y);
const walk = (world, body, step) => world.moveAndCollide(body, step.x, step.y, { up: null, collidesWith: 1 });

/** Plays, and returns how far each body moved in each of the last ten frames. */
function lastMoves(world, bodies, stepOf, { frames = 400, move = place, passes } = {}) {
  const moves = [];
  for (let frame = 0; frame < frames; frame++) {
    const before = bodies.map(({ x, y }) => P(x, y));
    for (const body of bodies) move(world, body, stepOf(body));
    world.separate({ passes });
    if (frame >= frames - 10)
      moves.push(...bodies.map(({ x, y }, index) => Math.hypot(x - before[index].x, y - before[index].y)));
  }
  return moves;
}

function assertRests(...play) {
  const most = Math.max(...lastMoves(...play));
  assert.ok(most < 0.01, `a body still moves by ${most} px a frame`);
}

function scatter(world, name, shape, optionsOf = () => ({})) {
  const rng = random(name);
  return times(30, (index) =>
    world.add(shape, P(rng.range(8, 80), rng.range(8, 80)), { layer: 2, ...optionsOf(index) }),
  );
}

const closestCentres = (bodies) =>
  Math.min(
    ...bodies.flatMap((a, index) => bodies.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );

describe("a row that presses against a wall", () => {
  const row = (places, shape = ball) => {
    const world = new World();
    world.add(box(100, 400), P(-100, -200), STATIC);
    return [world, places.map((index) => world.add(shape, P(5 + 10 * index, 0)))];
  };

  test("of three rests, no more squeezed than by a plain loop over the pairs", () => {
    const [world, bodies] = row([0, 1, 2]);
    assertRests(world, bodies, leftward, { frames: 30 });
    assert.equal(bodies[0].x, 5);
    assert.ok(bodies[1].x >= 12 && bodies[1].x <= 15 && bodies[2].x >= 22 && bodies[2].x <= 25);
  });

  const ORDERS = {
    rising: (index) => index,
    falling: (index) => 29 - index,
    mixed: (index) => (index * 11) % 30,
  };
  for (const [name, shape] of Object.entries(FIGURES)) {
    test(`of thirty ${name} rests in its order, with any ids and passes`, () => {
      for (const placeOf of Object.values(ORDERS)) {
        for (const passes of [1, 2, 5]) {
          const [world, bodies] = row(times(30, placeOf), shape);
          assertRests(world, bodies, leftward, { frames: 250, passes });
          const order = [...bodies].sort((a, b) => a.x - b.x).map((body) => placeOf(bodies.indexOf(body)));
          assert.deepEqual(
            order,
            times(30, (index) => index),
          );
        }
      }
    });
  }
});

for (const [name, shape] of Object.entries(FIGURES)) {
  describe(`thirty ${name}`, () => {
    for (const [material, build] of Object.entries(CORNERS)) {
      for (const [how, move] of Object.entries({ placed: place, walking: walk })) {
        test(`rest in a corner of ${material}, ${how}`, () => {
          const world = new World();
          build(world);
          const walls = [...world];
          const bodies = scatter(world, name + material, shape);
          assertRests(world, bodies, intoTheCorner, { move });
          assert.ok(!bodies.some((body) => walls.some((wall) => overlaps(shape, body, wall.shape, wall))));
          assert.ok(closestCentres(bodies) > 4);
        });
      }
    }

    test("rest about a point that they all walk to", () => {
      for (const passes of [1, 3]) {
        const world = new World();
        const bodies = scatter(world, name, shape);
        assertRests(world, bodies, towards(P(40, 40)), { frames: 800, passes });
        assert.ok(closestCentres(bodies) > 6);
      }
    });

    test("of mixed weights rest in a corner", () => {
      const world = new World();
      CORNERS.tiles(world);
      const bodies = scatter(world, name, shape, (index) => ({ weight: index % 10 ? 1 + (index % 3) : 20 }));
      assertRests(world, bodies, intoTheCorner);
      assert.ok(bodies.every(({ x, y }) => x > 3.99 && y > 3.99));
    });
  });
}

test("two thousand circles that walk to one point come to rest", () => {
  const world = new World();
  const bodies = times(2000, (index) =>
    world.add(ball, P(10 * (index % 45) + (index % 7) / 7, 9 * Math.floor(index / 45))),
  );
  const moves = lastMoves(world, bodies, (body) => {
    const { x, y } = towards(P(220, 200))(body);
    return P(x / 2, y / 2);
  });
  assert.ok(moves.reduce((sum, move) => sum + move) / moves.length < 0.02 && Math.max(...moves) < 1);
});

test("thirty sprites that press on move by a small part of a pixel", () => {
  for (const shape of [lobed(12, 0), lobed(16, 0.2)]) {
    for (const stepOf of [intoTheCorner, towards(P(150, 150))]) {
      const world = new World();
      CORNERS.tiles(world);
      const moves = lastMoves(world, scatter(world, "sprites", shape), stepOf);
      const mean = moves.reduce((sum, move) => sum + move) / moves.length;
      assert.ok(
        mean < 0.05 && Math.max(...moves) < 0.5,
        `${mean} on average, and up to ${Math.max(...moves)}`,
      );
    }
  }
});

describe("three hundred enemies that walk at a boss", () => {
  /** How far they shove the boss in five seconds. */
  function shoveOf(weight) {
    const rng = random("boss");
    const world = new World();
    const boss = world.add(circle(40), ORIGIN, { weight });
    const enemies = times(300, () => world.add(ball, P(rng.range(50, 250), rng.range(-100, 100))));
    lastMoves(world, enemies, towards(boss), { frames: 300 });
    assert.ok(enemies.every(({ x, y }) => Math.hypot(x - boss.x, y - boss.y) > 40));
    return Math.hypot(boss.x, boss.y);
  }

  test("shove a light one far, a heavy one hardly, and one of infinite weight not at all", () => {
    assert.ok(shoveOf(1) > 100);
    assert.ok(shoveOf(10_000) < 5);
    assert.equal(shoveOf(Infinity), 0);
  });

  test("are not pressed through a thin wall by it", () => {
    const rng = random("press");
    const world = new World();
    world.add(box(0.5, 2000), P(-0.5, -1000), STATIC);
    const boss = world.add(circle(40), P(200, 0), { weight: Infinity });
    const enemies = times(300, () => world.add(ball, P(rng.range(5, 150), rng.range(-100, 100))));
    for (let frame = 0; frame < 120; frame++) {
      lastMoves(world, [boss, ...enemies], (body) => P(body === boss ? -3 : -1, 0), { frames: 1 });
      assert.ok(enemies.every(({ x }) => x > 5 - 1e-9) && boss.x > 40 - 1e-9);
    }
  });
});
