// `moveMany` gives what single moves would, and the fast path for boxes on tiles what the stages would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, distance, grid, polygon, World } from "hittest";
import { assertFastPaths, fastPathCount } from "../support/checked.js";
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

test("a body on tiles or in the open moves as the same body does when it is `fast`, and so goes through the stages", () => {
  const rng = random("box on tiles");
  const part = () => rng.pick([0, rng.int(-8, 8), rng.int(-8, 8), rng.range(-6, 6), rng.range(-40, 40)]);
  const shortcuts = () => fastPathCount("box on tiles") + fastPathCount("open air");
  const play = (round) => {
    const cell = round % 2 ? P(16, 16) : rng.pick([P(16, 16), P(8, 8), P(24, 10), P(7.3, 31.1)]);
    const [map, walled] = [randomMap(rng, round % 2, cell), P(70 * cell.x, 16 * cell.y)];
    const origin = rng.pick([ORIGIN, P(0.1, -77.7), P(1e6, 1e6)]);
    const shape =
      round % 6 === 5
        ? circle(5)
        : box(rng.pick([12, 16, 5.3, 40]), rng.pick([14, 16, 7.1]), { anchor: P(rng.pick([0, 0.5]), 1) });
    const [quick, general] = [false, true].map((fast) => {
      const world = new World();
      world.add(map, origin, STATIC);
      if (round % 4 > 1) world.add(box(60, 9), P(origin.x + 200, origin.y + 70), STATIC);
      return { world, body: world.add(shape, ORIGIN, { fast }) };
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
      const before = shortcuts();
      const got = quick.world.moveAndCollide(quick.body, dx, dy, options);
      const after = shortcuts();
      const expected = general.world.moveAndCollide(general.body, dx, dy, options);
      assert.equal(shortcuts(), after);
      if (after > before) {
        assert.ok(Math.hypot(quick.body.x - general.body.x, quick.body.y - general.body.y) < 1e-6, what);
        assertAt(got.velocity, expected.velocity.x, expected.velocity.y, 1e-9);
        assert.deepEqual([flagsOf(got), got.hits.length], [flagsOf(expected), expected.hits.length], what);
        for (const {
          time,
          normal,
          point,
          cell: { column, row },
        } of got.hits) {
          const twin = expected.hits.find((hit) => hit.normal.x === normal.x && hit.normal.y === normal.y);
          assertNear(time, twin.time, 1e-5, what);
          // Where faces meet, any point that they share is right, and so is any solid cell that holds it.
          assertNear(
            normal.x * (point.x - twin.point.x) + normal.y * (point.y - twin.point.y),
            0,
            1e-6,
            what,
          );
          const corner = P(origin.x + cell.x * column, origin.y + cell.y * row);
          assert.ok(map.get(column, row), what);
          assert.ok(distance(circle(0), point, box(cell.x, cell.y), corner).distance < 1e-6, what);
        }
      }
      general.body.setPosition(quick.body.x, quick.body.y);
      general.world.step();
    }
  };
  assertFastPaths(["box on tiles", "open air"], () => times(scaled(36), play), 1000);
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
