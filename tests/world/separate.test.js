// `separate` pushes overlapping bodies apart, and `contacts` gives the contacts of a step's pairs.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { box, circle, contact, fromBytes, memoryUsage, overlaps, segment, toBytes, World } from "hittest";
import { core } from "../../js/generated/core.js";
import { assertFastPaths } from "../support/checked.js";
import { random } from "../support/random.js";
import {
  assertAt,
  assertNear,
  everyKind,
  ORIGIN,
  P,
  paint,
  randomPose,
  STATIC,
  stepEvents,
  tileMap,
  times,
  UP,
} from "./support/scenery.js";

const ball = circle(5);
const crate = box(10, 10);
const kinds = everyKind();
const isConvex = (shape) => [kinds.circle, kinds.box, kinds.capsule, kinds.convex].includes(shape);
const placesOf = (bodies) => bodies.map(({ x, y }) => [x, y]);

function deepestOverlap(world) {
  world.step();
  return world.contacts().reduce((most, value, index) => (index % 3 === 2 ? Math.max(most, value) : most), 0);
}

describe("two bodies", () => {
  test("of any shapes each go half of the way that `contact` gives, or one goes all of it from a static one", () => {
    const rng = random("two bodies");
    let [met, freed] = [0, 0];
    for (const first of Object.values(kinds)) {
      for (const second of Object.values(kinds)) {
        const [from, to] = [randomPose(rng, 9), randomPose(rng, 9, P(0.25, 0.125))];
        const push = contact(first, from, second, to);
        for (const options of [{}, STATIC]) {
          const world = new World();
          const [a, b] = [world.add(first, from), world.add(second, to, options)];
          assert.equal(world.separate(), push ? 1 : 0);
          // A body that is hooked on a static one does not pass through it to get out.
          if (!b.static || (isConvex(first) && isConvex(second)))
            assert.ok(!overlaps(first, a, second, b), `${first.kind} is still in ${second.kind}`);
          if (push && b.static && !overlaps(first, a, second, b)) freed++;
          if (b.static) assertAt(b, to.x, to.y);
          if (!push) assertAt(a, from.x, from.y);
          if (push && !b.static) {
            const half = P((push.normal.x * push.depth) / 2, (push.normal.y * push.depth) / 2);
            assertAt(a, from.x + half.x, from.y + half.y, 1e-9);
            assertAt(b, to.x - half.x, to.y - half.y, 1e-9);
            met++;
          }
          world.dispose();
        }
      }
    }
    assert.ok(met > 50 && freed > 0.85 * met, `${freed} of ${met} left a static body`);
  });

  test("that are circles part as other shapes do, by a path of their own", () => {
    const world = new World();
    const [a, b] = [world.add(ball, ORIGIN), world.add(circle(2), { x: 3, y: 4, scale: 2 })];
    assertFastPaths(["separate circles"], () => assert.equal(world.separate(), 1));
    assertAt(a, -1.2, -1.6, 1e-12);
    assertAt(b, 4.2, 5.6, 1e-12);
    assert.equal(world.separate(), 0);
  });

  test("share a push in inverse proportion to their weights", () => {
    const SHARES = [
      [1, 3, 0.75],
      [5, 5, 0.5],
      [Infinity, 1e300, 0],
      [Infinity, Infinity, 0.5],
      [5e-324, 1e300, 1],
    ];
    for (const shape of [ball, box(10, 40), paint(10, 40, () => true)]) {
      for (const [first, second, share] of SHARES) {
        const world = new World();
        const a = world.add(shape, ORIGIN, { weight: first });
        const b = world.add(shape, P(6, 0), { weight: second });
        world.separate();
        assertAt(a, -4 * share, 0, 1e-12);
        assertAt(b, 10 - 4 * share, 0, 1e-12);
      }
    }
  });

  test("on one spot part without moving one of infinite weight", () => {
    for (const shape of [ball, crate]) {
      const world = new World();
      const [a, b] = [Infinity, 1].map((weight) => world.add(shape, ORIGIN, { weight }));
      world.separate();
      assertAt(a, 0, 0);
      assert.ok(!overlaps(shape, a, shape, b));
    }
  });

  test("that only touch stay, even where touching counts", () => {
    for (const shape of [ball, crate]) {
      const world = new World({ touching: true });
      const bodies = [0, 10, 20].map((x) => world.add(shape, P(x, 0), { static: x === 20 }));
      assert.deepEqual([world.step(), world.separate()], [2, 0]);
      for (const [index, body] of bodies.entries()) assertAt(body, 10 * index, 0);
    }
  });

  test("on one spot part fully, about that spot", () => {
    for (const shape of [ball, crate, kinds.capsule, kinds.mask]) {
      for (const at of [0, 9e8]) {
        const world = new World();
        const [a, b] = times(2, () => world.add(shape, P(at, at)));
        assert.equal(world.separate(), 1);
        assert.ok(!overlaps(shape, a, shape, b));
        assertAt(P((a.x + b.x) / 2, (a.y + b.y) / 2), at, at, 1e-6);
      }
    }
  });

  test("stay within the limit of coordinates", () => {
    const world = new World();
    const [a] = [world.add(ball, P(1e9, 0)), world.add(ball, P(1e9 - 2, 0))];
    world.separate();
    assertAt(a, 1e9, 0);
  });
});

describe("what takes no part", () => {
  const CASES = {
    "a sensor": [ball, { sensor: true }],
    "a static sensor": [ball, { sensor: true, static: true }],
    "a disabled body": [ball, { enabled: false }],
    "a body of a layer that does not collide": [ball, { collidesWith: 2 }],
    "a one-way body": [crate, { oneWay: UP }],
    "a static one-way body": [crate, { oneWay: UP, static: true }],
    "a sensor tile": [tileMap(["2"], { 2: { sensor: true } }), STATIC],
    "a one-way tile": [tileMap(["2"], { 2: { oneWay: UP } }), STATIC],
    "a tile of another layer": [tileMap(["2"], { 2: { layer: 4 } }), STATIC],
  };
  for (const [name, [shape, options]] of Object.entries(CASES)) {
    test(name, () => {
      const world = new World();
      const [other, body] = [
        world.add(shape, ORIGIN, options),
        world.add(ball, P(3, 2), { collidesWith: 3 }),
      ];
      assert.equal(world.separate(), 0);
      assertAt(body, 3, 2);
      assertAt(other, 0, 0);
    });
  }

  test("two bodies of one group, even if one is a wall", () => {
    for (const options of [{}, STATIC]) {
      const world = new World();
      world.add(crate, P(-2, -5), { group: 3, ...options });
      const body = world.add(ball, ORIGIN, { group: 3 });
      assert.equal(world.separate(), 0);
      assertAt(body, 0, 0);
      body.group = 4;
      assert.equal(world.separate(), 1);
      assertAt(body, options.static ? -7 : -3.5, 0, 1e-9);
    }
  });

  test("pairs that are not `between` the layers", () => {
    const world = new World();
    const couple = (x, first, second, options) => [
      world.add(ball, P(x, 0), { layer: first }),
      world.add(ball, P(x + 6, 0), { layer: second, ...options }),
    ];
    const couples = [couple(0, 1, 2), couple(50, 2, 1), couple(100, 1, 1), couple(150, 2, 4)];
    couples.push(couple(200, 1, 2, STATIC), couple(250, 1, 4, STATIC));
    assert.equal(world.separate({ between: [1, 2] }), 3);
    assert.deepEqual(
      couples.map(([a, b]) => b.x - a.x),
      [10, 10, 6, 6, 10, 6],
    );
  });
});

describe("a body that starts in a wall", () => {
  test("is not thrown through another, in any number of passes", () => {
    for (const passes of [1, 2, 20]) {
      const world = new World();
      world.add(box(32, 400), P(100, -200), STATIC);
      world.add(box(80, 80), P(15, -40), STATIC);
      const bodies = times(passes, () => world.add(circle(6), P(94, 0)));
      world.separate({ passes });
      for (const body of bodies) assert.ok(body.x < 100, `at ${body.x}`);
    }
  });

  test("enters no wall that it was clear of, and buries its centre in none, among walls that overlap", () => {
    const rng = random("clutter");
    const holds = ({ x, y, width, height }, at, slack) =>
      at.x > x + slack && at.x < x + width - slack && at.y > y + slack && at.y < y + height - slack;
    const distanceTo = ({ x, y, width, height }, at) =>
      Math.hypot(Math.max(x - at.x, at.x - x - width, 0), Math.max(y - at.y, at.y - y - height, 0));
    let pushedAtWalls = 0;
    for (let round = 0; round < 150; round++) {
      const world = new World();
      const walls = times(7, () => ({
        ...P(rng.int(0, 60), rng.int(0, 60)),
        width: rng.pick([1, 8, 40]),
        height: rng.pick([1, 8, 40]),
      }));
      for (const wall of walls) world.add(box(wall.width, wall.height), P(wall.x, wall.y), STATIC);
      const starts = times(20, () => P(rng.range(10, 70), rng.range(10, 70)));
      const bodies = starts.map((at) => world.add(ball, at, { weight: rng.pick([1, 1, 9, Infinity]) }));
      world.separate({ passes: rng.pick([1, 3, 12]) });
      for (const [index, body] of bodies.entries()) {
        for (const wall of walls) {
          const wasClear = distanceTo(wall, starts[index]) >= 5;
          if (wasClear) assert.ok(distanceTo(wall, body) > 5 - 1e-6, `round ${round}`);
          if (!holds(wall, starts[index], 0)) assert.ok(!holds(wall, body, 1e-6), `round ${round}`);
          if (wasClear && distanceTo(wall, body) < 5 + 1e-6) pushedAtWalls++;
        }
      }
      world.dispose();
    }
    assert.ok(pushedAtWalls > 100);
  });

  test("ends in the same place after a restore, after lookups and in a copy", () => {
    const world = new World();
    const brick = box(16, 16);
    const { id } = world.add(brick, P(30, 30));
    for (const at of [P(37, 35), P(27, 17), P(23, 32), P(33, 2), P(32, 1)]) world.add(brick, at, STATIC);
    const [snapshot, copy] = [world.snapshot(), fromBytes(toBytes(world))];
    const endIn = (trial) => [trial.separate(), placesOf([trial.body(id)])];
    const first = endIn(world);
    world.restore(snapshot);
    times(300, () => world.pick(P(30, 30)));
    assert.deepEqual([endIn(world), endIn(copy)], [first, first]);
  });
});

describe("a crowd", () => {
  test("of every kind of shape comes apart", () => {
    for (const shape of Object.values(kinds)) {
      const rng = random("apart");
      const world = new World();
      times(25, () => world.add(shape, P(rng.range(0, 60), rng.range(0, 60))));
      world.separate({ passes: 200 });
      assert.ok(deepestOverlap(world) < 0.01, shape.kind);
    }
  });

  test("in the open parts on a level of tiles or pixels as it does on none", () => {
    const levels = [
      tileMap(["#.......", ...times(6, () => "........"), ".......#"]),
      paint(128, 128, (x, y) => x === 0 || y === 127),
    ];
    const play = (level) => {
      const world = new World();
      const bodies = times(9, (index) => world.add(ball, P(50 + 3 * index, 60 + (index % 4))));
      if (level) world.add(level, ORIGIN, STATIC);
      world.separate();
      return placesOf(bodies);
    };
    for (const level of levels)
      assertFastPaths(["separate in the open"], () => assert.deepEqual(play(level), play()));
  });

  for (const [name, shape] of Object.entries({ circles: ball, boxes: crate, capsules: kinds.capsule })) {
    test(`of ${name} on one spot spreads out every way, and the same way each time`, () => {
      const play = () => {
        const world = new World();
        const bodies = times(80, () => world.add(shape, P(100, 100)));
        assert.equal(world.separate({ passes: 300 }), (80 * 79) / 2);
        assert.ok(deepestOverlap(world) < 0.05);
        return placesOf(bodies);
      };
      const places = play();
      for (const axis of [0, 1]) {
        const spread = Math.max(...places.map((at) => at[axis])) - Math.min(...places.map((at) => at[axis]));
        assert.ok(spread > 40 && spread < 300, `spread over ${spread}`);
      }
      assert.deepEqual(play(), places);
    });
  }

  test("counts the overlaps that a step finds, and its passes are as many calls", () => {
    const [whole, stepwise] = times(2, () => {
      const rng = random("passes");
      const world = new World();
      const shapes = [ball, ball, crate, kinds.convex];
      const bodies = times(400, (i) =>
        world.add(rng.pick(shapes), randomPose(rng, 400), { static: i % 9 === 0 }),
      );
      return { world, bodies };
    });
    assert.equal(whole.world.step(), whole.world.separate({ passes: 4 }));
    times(4, () => stepwise.world.separate());
    assert.deepEqual(placesOf(whole.bodies), placesOf(stepwise.bodies));
  });

  test("ends in the same places whatever the world has been through", () => {
    const play = (history) => {
      const rng = random("history");
      const world = new World();
      const bodies = times(900, (i) =>
        world.add(i % 3 ? ball : crate, randomPose(rng, 700), { static: i >= 60 }),
      );
      times(30, () => bodies.push(world.add(ball, P(350, 350))));
      history(world, bodies);
      world.separate();
      return placesOf(bodies);
    };
    const worn = play((world, bodies) => {
      for (const body of bodies) body.enabled = body.id % 2 === 0;
      for (const body of [...bodies].reverse()) body.enabled = true;
      times(50, (index) => [world.step(), world.pick(P(index, 0))]);
    });
    assert.deepEqual(
      worn,
      play(() => {}),
    );
  });

  const thinWalls = (world, options) => {
    for (const pose of [P(0, 0), P(0, 96)]) world.add(segment(P(-9, 0), P(105, 0)), pose, options);
    for (const pose of [P(-0.25, -9), P(96, -9)]) world.add(box(0.25, 114), pose, options);
  };
  const ROOMS = {
    "thin walls": thinWalls,
    "a wall of many boxes": (world, options) => {
      for (let along = -8; along <= 96; along += 8) {
        for (const pose of [P(along, -8), P(along, 96), P(-8, along), P(96, along)])
          world.add(box(8, 8), pose, options);
      }
    },
    tiles: (world, options) => {
      const rows = times(50, (row) => (row % 49 ? `#${".".repeat(48)}#` : "#".repeat(50)));
      world.add(tileMap(rows, undefined, 2), P(-2, -2), options);
    },
  };
  for (const [name, build] of Object.entries(ROOMS)) {
    test(`too large for a room of ${name} stays inside it, whatever \`between\` says`, () => {
      const rng = random(name);
      const world = new World();
      build(world, { static: true, layer: 2 });
      const walls = [...world];
      const shapes = [ball, circle(1), circle(12), crate];
      const bodies = times(90, () => world.add(rng.pick(shapes), P(rng.range(13, 30), rng.range(13, 30))));
      for (let frame = 0; frame < 20; frame++) {
        assert.ok(world.separate({ between: frame % 2 ? [1, 1] : undefined, passes: 2 }) > 0);
        for (const body of bodies) {
          assert.ok(
            Math.min(body.x, body.y) >= 0 && Math.max(body.x, body.y) < 96,
            `at ${body.x}, ${body.y}`,
          );
          assert.ok(!walls.some((wall) => overlaps(body.shape, body, wall.shape, wall)));
        }
      }
    });
  }

  test("is not pushed down through a one-way ledge", () => {
    const world = new World();
    world.add(box(100, 1), P(-50, 5), { static: true, oneWay: UP });
    const [below, above] = [world.add(ball, ORIGIN), world.add(ball, P(0, -2))];
    world.separate({ passes: 60 });
    assertAt(below, 0, 0, 1e-9);
    assertAt(above, 0, -10, 1e-9);
  });

  test("sunk into a floor of many boxes rises straight out of it", () => {
    const world = new World();
    times(20, (index) => world.add(crate, P(10 * index, 0), STATIC));
    const bodies = times(5, (index) => world.add(crate, P(20.5 + 30 * index, -8)));
    world.separate();
    for (const [index, body] of bodies.entries()) assertAt(body, 20.5 + 30 * index, -10, 1e-9);
  });

  test("is found where it ends by lookups, and leaves the last step's pairs and events alone", () => {
    const world = new World();
    const bodies = times(40, (index) =>
      world.add(ball, P(50 * (index >> 1) + (index % 2), 0), { data: index }),
    );
    times(300, () => world.pick(ORIGIN));
    world.step();
    const pairs = world.pairIds();
    world.separate();
    assert.deepEqual(world.pairIds(), pairs);
    let begins = 0;
    world.eachBegin(() => begins++);
    assert.equal(begins, 20);
    assert.deepEqual(world.pick(P(-9, 0)), [bodies[0]]);
    assert.equal(stepEvents(world).ended.length, 20);
  });

  const crowded = () => {
    const rng = random("crowded");
    const world = new World();
    thinWalls(world, STATIC);
    times(30, () => world.add(ball, randomPose(rng, 400), STATIC));
    return { world, bodies: times(300, () => world.add(ball, P(rng.range(0, 300), rng.range(0, 300)))) };
  };

  test("does not move when memory runs out", () => {
    const { world, bodies } = crowded();
    const before = placesOf(bodies);
    world.separate({ passes: 3 });
    let failures = 0;
    for (let nth = 1; failures === nth - 1; nth++) {
      const trial = crowded();
      core.hittest_fail_allocation(nth);
      try {
        trial.world.separate({ passes: 3 });
      } catch (error) {
        assert.match(error.message, /^separate: .*out of memory/);
        assert.deepEqual(placesOf(trial.bodies), before);
        trial.world.separate({ passes: 3 });
        failures++;
      }
      core.hittest_fail_allocation(0);
      assert.deepEqual(placesOf(trial.bodies), placesOf(bodies));
    }
    assert.ok(failures > 3);
  });

  test("allocates nothing in a steady frame", () => {
    const { world, bodies } = crowded();
    const ids = Uint32Array.from(bodies, (body) => body.id);
    const [homes, out] = [Float64Array.from(placesOf(bodies).flat()), new Float64Array(9000)];
    const frame = (index) => {
      world.setPositions(
        ids,
        homes.map((value, k) => value + (index % 3) * (k % 2)),
      );
      world.step();
      world.contacts(out);
      world.separate({ passes: 2 });
    };
    times(12, frame);
    const { allocations } = memoryUsage();
    times(12, frame);
    assert.equal(memoryUsage().allocations, allocations);
  });
});

describe("contacts", () => {
  for (const touching of [false, true]) {
    test(`are those of single calls, in the order of pairIds, with touching ${touching}`, () => {
      const rng = random("contacts");
      const world = new World({ touching });
      const shapes = [...Object.values(kinds), ...times(30, (index) => (index % 2 ? ball : crate))];
      const bodies = times(900, (i) =>
        world.add(rng.pick(shapes), randomPose(rng, 330), { sensor: i % 7 === 0 }),
      );
      const count = world.step();
      assert.ok(count > 1500);
      for (const body of bodies.slice(0, 50)) body.setPosition(body.x + 4, body.y);
      for (const body of bodies.slice(50, 70)) world.remove(body);
      const ids = world.pairIds();
      const expected = times(count, (index) => {
        const [a, b] = [world.body(ids[2 * index]), world.body(ids[2 * index + 1])];
        const found = a && b && world.contact(a, b);
        return found ? [found.normal.x, found.normal.y, found.depth] : [0, 0, 0];
      });
      assert.deepEqual([...world.contacts()], expected.flat());
    });
  }

  test("go at the start of `out` if it is large enough", () => {
    const world = new World();
    assert.equal(world.contacts().length, 0);
    for (const x of [0, 6]) world.add(ball, P(x, 0));
    world.step();
    const out = new Float64Array(5).fill(7);
    assert.equal(world.contacts(out), out);
    assert.deepEqual([...out], [-1, 0, 4, 7, 7]);
    assertNear(world.contacts(new Float64Array(2))[2], 4);
  });
});

test("bad arguments are named, and nothing moves", () => {
  const world = new World();
  const [body] = times(2, () => world.add(ball, ORIGIN));
  for (const passes of [0, 1.5, 1001, Number.NaN, "2"])
    assert.throws(() => world.separate({ passes }), /passes/);
  for (const between of [1, [1], [1, "2"], null]) assert.throws(() => world.separate({ between }), /between/);
  assert.throws(() => world.separate(3), /options/);
  assert.throws(() => world.contacts(new Float32Array(9)), { name: "TypeError", message: /out/ });
  assertAt(body, 0, 0);
  world.dispose();
  for (const call of ["separate", "contacts"]) assert.throws(() => world[call](), /disposed/);
});
