// `moveMany` gives what single moves would, and the closed forms for tiles what the general search would.

import "../support/checked.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, distance, grid, polygon, World } from "hittest";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, STATIC, times, UP } from "./support/scenery.js";

const TILES = {
  2: { sensor: true },
  3: { oneWay: UP },
  4: polygon([0, 16, 16, 16, 16, 0]),
  5: { layer: 4 },
};
const OPTIONS = [
  {},
  {},
  { up: null },
  { snap: 4 },
  { stepHeight: 4, snap: 2 },
  { nudge: 3 },
  { collidesWith: 1 },
];

function randomMap(rng, tiled, cell = P(16, 16)) {
  const letters = tiled ? `${".".repeat(30)}1111112345` : ".......1";
  const isEdge = (i) => i < 70 || i >= 70 * 15 || (i + 1) % 70 < 2;
  const cells = times(70 * 16, (i) => (isEdge(i) ? 1 : Number(rng.pick(letters)) || 0));
  const tiles = tiled ? TILES : undefined;
  return grid({ columns: 70, rows: 16, cellWidth: cell.x, cellHeight: cell.y, cells, tiles });
}

const flagsOf = ({ ground, wall, ceiling, stuck }) =>
  (ground ? 1 : 0) | (wall ? 2 : 0) | (ceiling ? 4 : 0) | (stuck ? 8 : 0);

test("a body moves on a tile map as it does on the same map inside a compound", () => {
  const rng = random("box on tiles");
  const part = () => rng.pick([0, rng.int(-8, 8), rng.int(-8, 8), rng.range(-6, 6), rng.range(-40, 40)]);
  for (let round = 0; round < scaled(36); round++) {
    const cell = rng.pick([P(16, 16), P(16, 16), P(8, 8), P(24, 10), P(7.3, 31.1)]);
    const [map, walled] = [randomMap(rng, false, cell), P(70 * cell.x, 16 * cell.y)];
    const origin = rng.pick([ORIGIN, P(0.1, -77.7), P(1e6, 1e6)]);
    const figure =
      round % 3 === 2
        ? circle(5)
        : box(rng.pick([12, 16, 5.3, 40]), rng.pick([14, 16, 7.1]), { anchor: P(rng.pick([0, 0.5]), 1) });
    // An upright map is read row by row into closed forms. Inside a compound it goes through the general search.
    const [quick, general] = [map, compound([{ shape: map }])].map((level) => {
      const world = new World();
      world.add(level, origin, STATIC);
      if (round % 4 > 1) world.add(box(60, 9), P(origin.x + 200, origin.y + 70), STATIC);
      return { world, body: world.add(figure) };
    });
    for (let frame = 0; frame < 400; frame++) {
      while (frame % 40 === 0) {
        // Some start outside the map.
        const [x, y] = [rng.int(-30, walled.x + 30), rng.int(-30, walled.y + 30)];
        const pose = { x: origin.x + x, y: origin.y + y, flipX: rng.chance() };
        for (const { body } of [quick, general]) body.teleport(pose);
        if (quick.world.fits(quick.body)) break;
      }
      const [dx, dy, options] = [part(), part(), rng.pick(OPTIONS.slice(0, -1))];
      const what = JSON.stringify({ round, frame, x: quick.body.x, y: quick.body.y, dx, dy, options });
      const [got, expected] = [quick, general].map(({ world, body }) =>
        world.moveAndCollide(body, dx, dy, options),
      );
      assertNear(Math.hypot(quick.body.x - general.body.x, quick.body.y - general.body.y), 0, 1e-4, what);
      assertNear(
        Math.hypot(got.velocity.x - expected.velocity.x, got.velocity.y - expected.velocity.y),
        0,
        1e-4,
        what,
      );
      assert.equal(flagsOf(got), flagsOf(expected), what);
      for (const { point, cell: hit } of got.hits.filter(({ body }) => body.shape === map)) {
        const corner = P(origin.x + cell.x * hit.column, origin.y + cell.y * hit.row);
        assert.ok(map.get(hit.column, hit.row), what);
        assert.ok(distance(circle(0), point, box(cell.x, cell.y), corner).distance < 1e-6, what);
      }
      general.body.setPosition(quick.body.x, quick.body.y);
    }
  }
});

test("moveMany gives the positions, velocities and flags of single moves", () => {
  const rng = random("many");
  const map = randomMap(rng, true);
  const starts = times(40, () => P(rng.int(30, 400), rng.int(30, 220)));
  const [single, bulk] = times(2, () => {
    const world = new World();
    world.add(map, ORIGIN, STATIC);
    const state = (index) => ({ layer: 2, collidesWith: index % 3 ? 5 : 7 });
    return {
      world,
      bodies: starts.map((at, index) => world.add(index % 2 ? box(10, 18) : circle(5), at, state(index))),
    };
  });
  const ids = Uint32Array.from(bulk.bodies, (body) => body.id);
  const flags = new Uint8Array(ids.length);
  let seen = 0;
  for (let frame = 0; frame < 60; frame++) {
    const moves = rng.pick([Float32Array, Float64Array]).from(times(80, () => rng.range(-9, 9)));
    const options = rng.pick([...OPTIONS, { pushes: 2 }, { response: "bounce" }, { dropThrough: true }]);
    const results = single.bodies.map((body, i) =>
      single.world.moveAndCollide(body, moves[2 * i], moves[2 * i + 1], options),
    );
    bulk.world.moveMany(ids, moves, { ...options, flags });
    assert.deepEqual(
      moves,
      moves.constructor.from(results.flatMap(({ velocity }) => [velocity.x, velocity.y])),
    );
    assert.deepEqual([...flags], results.map(flagsOf));
    for (const [index, { x, y }] of single.bodies.entries()) assertAt(bulk.bodies[index], x, y);
    seen = flags.reduce((all, flag) => all | flag, seen);
  }
  assert.equal(seen & 7, 7);
});

test("moveMany names a bad entry, and moves nothing", () => {
  const world = new World();
  const bodies = times(4001, (index) => world.add(box(1, 1), P(2 * index, 5)));
  const ids = Uint32Array.from(bodies, (body) => body.id);
  const moves = new Float64Array(8002).fill(1);
  const refuses = (pattern, ...given) => assert.throws(() => world.moveMany(...given), pattern);
  refuses(/moves\[8001\]/, ids, moves.with(8001, Number.NaN));
  refuses(/ids\[4000\]/, ids, moves.with(8000, 1e9));
  refuses(/moves must have a length of 8002/, ids, moves.subarray(2));
  refuses(/options\.flags/, ids, moves, { flags: new Uint8Array(3) });
  refuses(/ids/, [1], moves);
  world.remove(bodies[4000]);
  refuses(/ids\[4000\]/, ids, moves);
  assertAt(bodies[0], 0, 5);
  assert.ok(moves.every((value) => value === 1));
});
