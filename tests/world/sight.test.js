// `visibility` and `nearest`, against the oracle and at the sizes that games use.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, capsule, circle, grid, polygon, ring, segment, World } from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, paint, STATIC, tileMap, times } from "./support/scenery.js";

const cornersOf = (outline) => times(outline.length / 2, (i) => P(outline[2 * i], outline[2 * i + 1]));
const areaOf = (outline) =>
  cornersOf(outline).reduce((sum, p, i, all) => sum + (all.at(i - 1).x * p.y - all.at(i - 1).y * p.x) / 2, 0);
const toward = (from, angle, length) =>
  P(from.x + length * Math.cos(angle), from.y + length * Math.sin(angle));

/** How far the light reaches in one direction. */
function reachOf(outline, lamp, angle) {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const corners = cornersOf(outline).map(({ x, y }) => ({
    ahead: (x - lamp.x) * dx + (y - lamp.y) * dy,
    aside: (y - lamp.y) * dx - (x - lamp.x) * dy,
  }));
  const crossings = corners.map((q, i) => {
    const p = corners.at(i - 1);
    return p.aside < 0 === q.aside < 0 ? 0 : p.ahead + ((q.ahead - p.ahead) * p.aside) / (p.aside - q.aside);
  });
  return Math.max(0, ...crossings);
}

/** A few bodies of one kind and of any, with the oracle's pieces for each. */
function scene(draw, kind, stretched) {
  const world = new World();
  const bodies = times(draw.rng.int(1, 4), (i) => {
    const description = draw.shape(i === 0 ? kind : undefined);
    const pose = stretched
      ? { ...draw.point(9), rotation: draw.angle(), scaleX: draw.rng.range(0.3, 2), scaleY: 1 }
      : draw.pose(description, 9);
    const body = world.add(build(description), pose, { static: draw.rng.chance() });
    return { body, pieces: oracle.place(description, pose) };
  });
  return { world, bodies };
}

const ROUND = ["circle", "capsule", "ring"];
const CASES = [
  ...KINDS.map((kind) => ({ name: kind, kind, cases: 24, error: 1e-7 })),
  ...ROUND.map((kind) => ({ name: `stretched ${kind}`, kind, stretched: true, cases: 3, error: 0.01 })),
];

for (const { name, kind, stretched, cases, error } of CASES) {
  test(`light ends where the oracle's rays do: ${name}`, () => {
    const rng = random(`light ${name}`);
    for (let i = 0; i < scaled(cases); i++) {
      const draw = i % 2 ? lattice(rng) : anywhere(rng);
      const { world, bodies } = scene(draw, kind, stretched);
      const [lamp, radius, tolerance] = [draw.point(7), rng.pick([5, 12, 40]), rng.pick([0.25, 0.002])];
      const outline = world.visibility(lamp, radius, { tolerance });
      for (let k = 0; k < (stretched ? 6 : 16); k++) {
        const angle = rng.range(0, 2 * Math.PI);
        const end = toward(lamp, angle, radius);
        const free = radius * Math.min(...bodies.map(({ pieces }) => oracle.rayTime(pieces, lamp, end) ?? 1));
        const reach = reachOf(outline, lamp, angle);
        if (Math.abs(reach - free) < 1e-7) continue;
        // Only a curve may differ: the light passes a little into a round body, or stops a little short of a rim.
        const what = `case ${i}: light reaches ${reach}, and a ray ${free}`;
        const spot = oracle.pointAt(toward(lamp, angle, reach));
        const isRound = (piece) => piece.radius > 0 || piece.longestRadius > 0;
        const curved = bodies.flatMap(({ pieces }) => pieces.filter(isRound));
        const offCurve = Math.min(radius - reach, ...curved.map((piece) => oracle.distance(spot, [piece])));
        if (reach < free) assert.ok(offCurve <= tolerance + error, what);
        // A little way into a ring that is thinner than the tolerance lies its hole.
        const walls = curved.map((piece) =>
          piece.inner > 0 ? { ...piece, inner: Math.min(piece.inner, piece.radius - tolerance) } : piece,
        );
        for (let share = 0; reach > free && share <= 1; share += 0.125) {
          const lit = oracle.pointAt(toward(lamp, angle, free + share * (reach - free)));
          const depth = -Math.min(...walls.map((piece) => oracle.separation(lit, [piece])));
          assert.ok(depth <= tolerance + error && (stretched || depth > -error), what);
        }
      }
      world.dispose();
    }
  });

  test(`the nearest body and point are the oracle's: ${name}`, () => {
    const rng = random(`nearest ${name}`);
    for (let i = 0; i < scaled(cases); i++) {
      const draw = i % 2 ? lattice(rng) : anywhere(rng);
      const { world, bodies } = scene(draw, kind, stretched);
      const point = draw.point(14);
      const distanceTo = (p, { pieces }) => oracle.distance(oracle.pointAt(p), pieces);
      const least = Math.min(...bodies.map((each) => distanceTo(point, each)));
      const found = world.nearest(point);
      assert.equal(found === null, least === Number.POSITIVE_INFINITY);
      if (found === null) continue;
      assertNear(found.distance, least, error);
      assertNear(Math.hypot(found.point.x - point.x, found.point.y - point.y), least, error);
      const owner = bodies.find(({ body }) => body === found.body);
      assertNear(distanceTo(found.point, owner), 0, error);
      assert.deepEqual(world.nearest(point, { within: found.distance }), found);
      if (least > 0.1) assert.equal(world.nearest(point, { within: least - 0.05 }), null);
      world.dispose();
    }
  });
}

const ROOM = ["######", "#....#", "#....#", "######"];

test("a room of tiles is lit by its four corners, with no light between the tiles", () => {
  for (const pose of [ORIGIN, { x: 0.1, y: 0.7, rotation: 0.3 }, P(9e8 + 0.1, -9e8)]) {
    const world = new World();
    world.add(tileMap(ROOM, { 1: box(16, 16) }), pose, STATIC);
    for (const spot of [P(32, 32), P(40, 21.3), P(32, 48), P(16, 16)]) {
      const outline = world.visibility(oracle.transform(oracle.matrixOf(pose), spot), 1e4);
      assert.equal(outline.length, 8, `${JSON.stringify([pose, spot])}: ${outline}`);
      assertNear(areaOf(outline.map((v, i) => v - (i % 2 ? pose.y : pose.x))), 64 * 32, 0.01);
    }
  }
});

test("a lamp on a surface lights only its own side, and one inside a body lights nothing", () => {
  const share = (shape, lamp) => {
    const world = new World();
    world.add(shape, ORIGIN);
    return areaOf(world.visibility(lamp, 10, { tolerance: 1e-4 })) / (Math.PI * 100);
  };
  assertNear(share(box(100, 100), P(50, 0)), 0.5, 1e-3);
  assertNear(share(box(100, 100), ORIGIN), 0.75, 1e-3);
  assertNear(share(circle(30), P(18, 24)), 0.5, 1e-3);
  assertNear(share(capsule(P(-50, 0), P(50, 0), 5), P(3, 5)), 0.5, 1e-3);
  assertNear(share(ring(4, 6), P(0, 4)), 0.16, 1e-3);
  assertNear(share(segment(P(-50, 0), P(50, 0)), ORIGIN), 1, 1e-3);
  assert.equal(share(box(100, 100), P(50, 50)), 0);
  assert.equal(share(tileMap(["##", "##"], { 1: box(16, 16) }), P(16, 16)), 0);
});

test("both calls follow layers, sensors and `ignore`, of bodies and of tiles", () => {
  const world = new World();
  const tiles = { 2: { sensor: true }, 3: { layer: 2 } };
  const map = world.add(grid({ columns: 4, rows: 1, cellWidth: 10, cells: [0, 2, 3, 1], tiles }), P(0, -5));
  const player = world.add(circle(2), ORIGIN);
  const reach = (options) => Math.round(reachOf(world.visibility(player, 100, options), ORIGIN, 0.01));
  assert.deepEqual(
    [{ sensors: true }, {}, { collidesWith: 1 }, { ignore: map }].map(reach),
    [10, 20, 30, 100],
  );
  assert.deepEqual(world.visibility(ORIGIN, 100), []);
  const distance = (options) => world.nearest(ORIGIN, { ignore: player, ...options })?.distance;
  const filters = [{}, { sensors: false }, { sensors: false, collidesWith: 1 }, { collidesWith: 4 }];
  assert.deepEqual(filters.map(distance), [10, 20, 30, undefined]);
  assert.deepEqual(world.nearest(P(1, 0)), { body: player, distance: 0, point: P(1, 0) });
});

test("light agrees with rays in large caves, maps and crowds, as a lamp travels", () => {
  const rng = random("large");
  const slope = build({ polygon: [[0, 16, 16, 16, 16, 0]] });
  const cells = times(200 * 70, () => (rng.chance(0.05) ? rng.int(1, 2) : 0));
  const spot = () => P(rng.range(0, 1024), rng.range(0, 1024));
  const levels = [
    [[paint(1024, 1024, (x, y) => Math.sin(x / 37) * Math.sin(y / 29 + x / 90) > 0.6), ORIGIN]],
    [[paint(1024, 1024, () => rng.chance(0.003)), { x: 100, y: -100, rotation: 0.2 }]],
    [[grid({ columns: 200, rows: 70, cellWidth: 16, cells, tiles: { 2: slope } }), P(-500, 0)]],
    times(2000, () => [box(rng.range(1, 20), 3), { ...spot(), rotation: rng.range(0, 7) }]),
  ];
  for (const level of levels) {
    const world = new World();
    for (const [shape, pose] of level) world.add(shape, pose, STATIC);
    for (let frame = 0; frame < scaled(6); frame++) {
      const lamp = spot();
      const outline = world.visibility(lamp, 400, { tolerance: 0.05 });
      for (let k = 0; k < 50; k++) {
        const angle = rng.range(0, 7);
        const hit = world.raycast(lamp, toward(lamp, angle, 400));
        assertNear(reachOf(outline, lamp, angle), 400 * (hit?.time ?? 1), hit ? 1e-6 : 0.05);
      }
    }
  }
});

test("a cone is lit as that part of the whole light is, and nothing else is", () => {
  const rng = random("cones");
  const world = new World();
  const spot = () => P(rng.int(0, 400), rng.int(0, 400));
  for (let i = 0; i < 60; i++) world.add(box(rng.int(1, 30), 8), spot(), STATIC);
  for (let i = 0; i < scaled(150); i++) {
    const lamp = P(spot().x + 0.5, spot().y + 0.5);
    const direction = rng.pick([0, Math.PI, -Math.PI / 4, rng.range(-20, 20)]);
    const angle = rng.pick([1e-4, Math.PI / 2, Math.PI, 2 * Math.PI, rng.range(0, 2 * Math.PI)]);
    const cone = world.visibility(lamp, 150, { direction, angle, tolerance: 0.01 });
    for (let k = 0; k < 20; k++) {
      const inside = direction + angle * rng.range(-0.499, 0.499);
      const hit = world.raycast(lamp, toward(lamp, inside, 150));
      assertNear(reachOf(cone, lamp, inside), 150 * (hit?.time ?? 1), 0.011);
      const outside = direction + Math.PI + (2 * Math.PI - angle) * rng.range(-0.499, 0.499);
      if (angle < 2 * Math.PI) assertNear(reachOf(cone, lamp, outside), 0, 1e-6);
    }
    if (cone.length > 0) polygon(cone).dispose();
  }
});

test("a cone in the open has its share of the disc's area, along +x unless it is aimed", () => {
  const world = new World();
  const cone = world.visibility(P(5, 5), 100, { angle: 1, tolerance: 1e-4 });
  assertNear(areaOf(cone), 5000, 0.02);
  assert.ok(cornersOf(cone).every(({ x }) => x >= 5));
  assert.deepEqual(world.visibility(ORIGIN, 100, { angle: 0, direction: 2 }), []);
  assert.deepEqual(world.visibility(ORIGIN, 100, { direction: 2 }), world.visibility(ORIGIN, 100));
  assert.throws(() => world.visibility(ORIGIN, 100, { angle: 90 }), /angle must be at most a whole turn/);
  assert.throws(() => world.visibility(ORIGIN, 100, { angle: -1 }), /angle must not be negative/);
  assert.throws(() => world.visibility(ORIGIN, 100, { direction: NaN }), /direction must be finite/);
});

test("the nearest of thousands of moving bodies is found, and the lowest id wins a tie", () => {
  const rng = random("crowd");
  const world = new World();
  const spot = () => P(10 * rng.int(0, 60), 10 * rng.int(0, 60));
  const shape = circle(1);
  const bodies = times(2000, () => world.add(shape, spot(), { static: rng.chance() }));
  for (let i = 0; i < scaled(300); i++) {
    const { x, y } = spot();
    rng.pick(bodies).setPosition(x, y);
    const point = P(spot().x + 5, rng.pick([spot().y, -1e6]));
    const squared = (body) => (body.x - point.x) ** 2 + (body.y - point.y) ** 2;
    const expected = bodies.reduce((best, body) => (squared(body) < squared(best) ? body : best));
    assert.equal(world.nearest(point).body.id, expected.id);
  }
});

test("bad arguments are named, too fine an outline is refused, and the world stays usable", () => {
  const world = new World();
  assert.equal(world.nearest(ORIGIN), null);
  const post = world.add(circle(5), P(20, 0));
  assert.throws(() => world.visibility(P(Number.NaN, 0), 1), /from\.x must be finite/);
  assert.throws(() => world.visibility(ORIGIN, -1), /radius must not be negative/);
  assert.throws(() => world.visibility(ORIGIN), /radius must be a number/);
  assert.throws(() => world.visibility(ORIGIN, 1, { tolerance: 0 }), /tolerance must be above 0/);
  assert.throws(() => world.visibility(ORIGIN, 1e9, { tolerance: 1e-300, ignore: post }), /limit/);
  assert.throws(() => world.nearest(ORIGIN, { within: Number.NaN }), /within must be finite/);
  assert.throws(() => world.nearest(null), /point must be an object/);
  assert.deepEqual(world.visibility(ORIGIN, 0), []);
  assertAt(world.nearest(ORIGIN).point, 15, 0);
});
