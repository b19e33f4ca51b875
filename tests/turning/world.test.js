// Sweeps that turn through a world, and bodies that are `turning`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, grid, limits, overlaps, segment, sweep, World } from "hittest";
import { assertNear, explained, O, P } from "../geometry/helpers/basics.js";
import { repeat } from "../geometry/helpers/scenes.js";
import { build } from "../support/build.js";
import { anywhere } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { assertFirstHit, firstApproach, poseAfter } from "./sampling.js";

const QUARTER = Math.PI / 2;
const blade = box(100, 4, { anchor: P(0, 0.5) });
const dot = circle(1);
const around = (angle, radius) => P(radius * Math.cos(angle), radius * Math.sin(angle));
const at = (rotation) => ({ x: 0, y: 0, rotation });
const turn = (radians) => ({ x: 0, y: 0, turn: radians });

/** Small targets all round the origin, each with its angle as its data. */
function ringOfTargets(world, count = 90) {
  return Array.from({ length: count }, (_, i) => {
    const angle = ((i + 0.5) * 2 * Math.PI) / count;
    return world.add(dot, around(angle, 90), { data: angle, static: i % 2 === 0 });
  });
}

/** Bodies of any kinds, scattered about the origin. Each has its description and pose as its data. */
function scatter(draw, world, count, options = () => ({})) {
  return Array.from({ length: count }, () => {
    const shape = draw.shape();
    const pose = draw.pose(shape, 14);
    return world.add(build(shape), pose, { data: { shape, pose }, ...options() });
  });
}

test("a sword swung through 120 degrees finds every target in its arc, in order", () => {
  const world = new World();
  const targets = ringOfTargets(world);
  const swing = turn((2 * Math.PI) / 3 - 0.02);
  const hits = world.sweepAll(blade, O, swing);
  const touchedAtStart = targets.filter((body) => overlaps(blade, O, dot, body));
  assert.deepEqual(touchedAtStart, []);
  assert.deepEqual(
    hits.map(({ body }) => body.id),
    targets.slice(0, 30).map(({ id }) => id),
  );
  for (const { body, time } of hits) assertNear(time * swing.turn, body.data - Math.asin(3 / 90), 1e-9);
  assert.deepEqual(world.sweep(blade, O, swing), hits[0]);
  assert.equal(world.sweep(blade, O, turn(-0.1)).body, targets.at(-1));
});

test("a world's sweeps give what sweeping each body would, with a turn or without", () => {
  let found = 0;
  repeat("world sweeps", anywhere, 120, (draw) => {
    const { rng } = draw;
    const rule = { touching: rng.chance(0.2) };
    const world = new World(rule);
    const bodies = scatter(draw, world, 14, () => ({ static: rng.chance() }));
    const description = draw.shape();
    const [shape, pose] = [build(description), draw.pose(description, 10)];
    const move = { ...draw.move(30), turn: rng.pick([0, 0.3, 2, 9]) * rng.range(-1, 1) };
    const expected = bodies
      .map((body) => ({ body, ...sweep(shape, pose, move, body.shape, body, O, rule) }))
      .filter((hit) => "time" in hit)
      .sort((p, q) => p.time - q.time);
    const plain = ({ body, ...hit }) => ({ id: body.id, ...hit });
    assert.deepEqual(world.sweepAll(shape, pose, move).map(plain), expected.map(plain));
    assertNear(world.sweep(shape, pose, move)?.time ?? null, expected[0]?.time ?? null, 1e-9);
    found += expected.length;
    world.dispose();
  });
  assert.ok(found > 100);
});

test("sweeps that turn pass what their filter leaves out", () => {
  const world = new World();
  const [sensor, ghost, friend, foe] = [{ sensor: true }, { layer: 2 }, {}, {}].map((options, i) =>
    world.add(dot, around(0.2 + 0.2 * i, 50), options),
  );
  const met = (options) => world.sweepAll(blade, O, turn(1), options).map(({ body }) => body);
  assert.deepEqual(met(), [ghost, friend, foe]);
  assert.deepEqual(met({ sensors: true, ignore: ghost }), [sensor, friend, foe]);
  assert.equal(world.sweep(blade, O, turn(1), { collidesWith: 1, ignore: [friend] }).body, foe);
});

test("a tip that comes down where two bodies join reports their top", () => {
  const world = new World();
  for (let x = 0; x < 160; x += 20) world.add(box(20, 20), P(x, 60), { static: true });
  const spear = segment(O, P(100, 0));
  assertNear(world.sweep(spear, O, turn(1)), { point: P(80, 60), normal: P(0, -1) });
  assertNear(world.sweep(spear, { ...P(160, 0), flipX: true }, turn(-1)), {
    point: P(80, 60),
    normal: P(0, -1),
  });
});

test("a blade pairs with everything in its arc if it is turning, and with none of it if only fast", () => {
  for (const options of [{ turning: true }, { turning: true, fast: true }, { fast: true }]) {
    const world = new World();
    const sword = world.add(blade, O, options);
    const targets = ringOfTargets(world, 88);
    world.step();
    sword.setPose({ x: 0, y: 0, rotation: QUARTER });
    assert.equal(world.step(), options.turning ? 22 : 0);
    for (const target of options.turning ? targets.slice(0, 22) : []) {
      const angle = target.data - Math.asin(3 / 90);
      assertNear(world.impact(target, sword), { time: angle / QUARTER, normal: around(angle + QUARTER, 1) });
    }
    assert.equal(world.step(), 0);
  }
});

/** How many of 88 targets all round it a sword meets that starts at a rotation and is then changed. */
function pairsAfter(rotation, change) {
  const world = new World();
  const sword = world.add(blade, at(rotation), { turning: true });
  ringOfTargets(world, 88);
  world.step();
  change(sword, world);
  return world.step();
}

test("between two wrapped angles, and for a matrix, the shorter way is swept", () => {
  for (const [from, to, quarters] of [
    [2, -1, 1],
    [-2, 1, 1],
    [0, 3, 1],
    [3, 0, 1],
    [4, 1, 1],
    [-3, 4, 1],
    [0, 4, 0],
    [0, 2, 2],
  ]) {
    const rotation = to * QUARTER;
    for (const change of [
      (sword) => sword.setPose(at(rotation)),
      (sword) => sword.setPose({ ...at(rotation), scale: 1 }),
      (sword) => sword.setPose(oracle.matrixOf(at(rotation))),
      (sword, world) => world.setPoses(Uint32Array.of(sword.id), Float32Array.of(0, 0, rotation)),
    ])
      assert.equal(pairsAfter(from * QUARTER, change), 22 * quarters, `from ${from} to ${to}: ${change}`);
  }
});

test("a sword that is aimed across the seam of atan2 misses what is behind the player", () => {
  const world = new World();
  const sword = world.add(blade, at(3.1), { turning: true });
  const [ahead] = [-90, 90].map((x) => world.add(circle(0.1), P(x, 0)));
  sword.setPose(at(-3.1));
  assert.deepEqual([world.step(), ...world.pairIds(), sword.rotation], [1, sword.id, ahead.id, -3.1]);
});

test("an angle that is left to grow is swept by its whole change", () => {
  for (const [from, to, pairs] of [
    [2, 5, 66],
    [9, 6, 66],
    [0, 5, 88],
    [0, 1e6 * limits.turn, 88],
  ])
    assert.equal(
      pairsAfter(from * QUARTER, (sword) => sword.setPose(at(to * QUARTER))),
      pairs,
    );
});

test("turnBy sweeps exactly its turn, whatever the pose was", () => {
  for (const start of [(sword) => sword, (sword) => sword.teleport(oracle.matrixOf(O))]) {
    for (const quarters of [0, 1, 3, -3, 4, 1e9]) {
      const pairs = pairsAfter(0, (sword) => {
        start(sword);
        sword.turnBy(quarters * QUARTER);
        assert.equal(sword.rotation, quarters * QUARTER);
      });
      assert.equal(pairs, 22 * Math.min(Math.abs(quarters), 4));
    }
  }
});

test("a turn past the limit still meets the targets in order from where it began", () => {
  const world = new World();
  const sword = world.add(blade, O, { turning: true });
  const targets = ringOfTargets(world, 12);
  sword.turnBy(123_456.7);
  world.step();
  const met = [];
  world.eachBegin((_, target) => met.push(target.id));
  assert.deepEqual(
    met,
    targets.map(({ id }) => id),
  );
});

test("turnBy keeps position, scale and flips, and refuses what is no finite number", () => {
  const pose = { x: 3, y: 4, rotation: 1, scaleX: 2, flipY: true };
  const body = new World().add(blade, pose);
  body.turnBy(0.5);
  assert.throws(() => body.turnBy(NaN), /radians must be finite/);
  assert.throws(() => body.turnBy(), /radians must be a number/);
  assert.deepEqual(body.bounds(), blade.bounds({ ...pose, rotation: 1.5 }));
});

test("no turn is swept after a teleport, or once the body is no longer turning", () => {
  for (const change of [
    (sword) => sword.teleport(at(QUARTER)),
    (sword) => [sword.turnBy(QUARTER), sword.teleport()],
    (sword) => [sword.setPose(at(QUARTER)), Object.assign(sword, { turning: false })],
  ])
    assert.equal(pairsAfter(0, change), 0);
});

test("turning bodies meet still, moving and turning ones as sampling says", () => {
  let later = 0;
  repeat("turning steps", anywhere, 25, (draw) => {
    const { rng } = draw;
    const world = new World();
    const options = [
      { turning: true },
      { turning: true },
      { turning: true, static: true },
      { fast: true },
      {},
    ];
    const bodies = scatter(draw, world, 9, () => rng.pick(options));
    world.step();
    for (const body of bodies) {
      // A longer move of a small body that is not fast would be a jump.
      const move = {
        ...(rng.chance(0.7) ? draw.move(body.turning || body.fast ? 20 : 16) : O),
        turn: body.turning ? rng.range(-3, 3) : 0,
      };
      body.data.move = move;
      body.setPose(poseAfter(body.data.pose, move, 1));
    }
    world.step();
    const swept = (body) => (body.turning || body.fast) && !body.static;
    for (const a of bodies) {
      for (const b of bodies.filter((other) => other.id > a.id && (swept(a) || swept(other)))) {
        const scene = { a: a.data.shape, poseA: a.data.pose, moveA: a.data.move };
        Object.assign(scene, { b: b.data.shape, poseB: b.data.pose, moveB: b.data.move });
        const hit = world.impact(a, b);
        explained(scene, () => {
          assertFirstHit(hit, scene, {}, 60);
          if (!hit) assert.equal(firstApproach(scene), null);
        });
        if (hit?.time > 0) later++;
      }
    }
    world.dispose();
  });
  assert.ok(later > 40, `only ${later} hits are after the start`);
});

test("a body that overlaps before it turns away has an impact at time 0, where it was then", () => {
  const world = new World();
  const sword = world.add(blade, O, { turning: true });
  const target = world.add(dot, P(50, 2.5));
  world.step();
  sword.setPose({ x: 0, y: 0, rotation: -2 });
  assert.equal(world.step(), 1);
  assertNear(world.impact(target, sword), { time: 0, normal: P(0, 1) });
});

test("a turning body meets the layers of the tiles in its arc, and no others", () => {
  const tiles = { 1: { layer: 1 }, 2: { layer: 2 }, 3: { layer: 4 }, 4: { layer: 8 } };
  const cells = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 3];
  const map = grid({ columns: 5, rows: 5, cellWidth: 20, cells, tiles });
  map.set(0, 1, 4);
  for (const mapTurns of [false, true]) {
    const world = new World();
    const level = world.add(map, O, { turning: mapTurns });
    const sword = world.add(
      blade,
      { x: 0, y: 0, rotation: -0.1 },
      { turning: true, layer: 16, collidesWith: 7 },
    );
    world.step();
    if (mapTurns) level.setPose({ x: 0, y: 0, rotation: -QUARTER });
    else sword.setPose({ x: 0, y: 0, rotation: QUARTER - 0.1 });
    assert.equal(world.step(), 1);
    const layersMet = [1, 2, 4, 8].filter((layer) => {
      let met = 0;
      world.eachPair(() => met++, [16, layer]);
      return met > 0;
    });
    assert.deepEqual(layersMet, [1, 2]);
  }
});
