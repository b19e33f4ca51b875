// `moveMany` gives what single moves would, and the fast path for boxes on tiles what the stages would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, distance, polygon, World } from "hittest";
import { assertFastPaths, fastPathCount } from "../support/checked.js";
import { random, scaled } from "../support/random.js";
import { assertAt, assertNear, ORIGIN, P, STATIC, tileMap, times, UP } from "./support/scenery.js";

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

function randomMap(rng, letters, tiles) {
  const wall = "#".repeat(70);
  return tileMap([wall, ...times(14, () => `#${times(68, () => rng.pick(letters)).join("")}#`), wall], tiles);
}

const flagsOf = ({ ground, wall, ceiling, stuck }) =>
  (ground ? 1 : 0) | (wall ? 2 : 0) | (ceiling ? 4 : 0) | (stuck ? 8 : 0);

test("a box on tiles moves as the same box inside a compound, whose hits the stages find", () => {
  const rng = random("box on tiles");
  const part = () => rng.pick([0, rng.int(-8, 8), rng.int(-8, 8), rng.range(-6, 6), rng.range(-40, 40)]);
  const play = (round) => {
    const map = round % 2 ? randomMap(rng, `${".".repeat(30)}######2345`, TILES) : randomMap(rng, ".....#");
    const origin = rng.pick([ORIGIN, P(0.1, -77.7), P(1e6, 1e6)]);
    const shape = box(rng.pick([12, 16, 5.3, 40]), rng.pick([14, 16, 7.1]), {
      anchor: P(rng.pick([0, 0.5]), 1),
    });
    const [quick, general] = [shape, compound([{ shape, pose: ORIGIN }])].map((own) => {
      const world = new World();
      world.add(map, origin, STATIC);
      return { world, body: world.add(own, ORIGIN) };
    });
    for (let frame = 0; frame < 400; frame++) {
      while (frame % 50 === 0) {
        const pose = { x: origin.x + rng.int(20, 1100), y: origin.y + rng.int(30, 230), flipX: rng.chance() };
        for (const { body } of [quick, general]) body.teleport(pose);
        if (quick.world.fits(quick.body)) break;
      }
      const [dx, dy, options] = [part(), part(), rng.pick(OPTIONS.slice(0, -1))];
      const what = JSON.stringify({ round, frame, x: quick.body.x, y: quick.body.y, dx, dy, options });
      const before = fastPathCount("box on tiles");
      const [got, expected] = [quick, general].map(({ world, body }) =>
        world.moveAndCollide(body, dx, dy, options),
      );
      if (fastPathCount("box on tiles") > before) {
        assert.ok(Math.hypot(quick.body.x - general.body.x, quick.body.y - general.body.y) < 1e-6, what);
        assertAt(got.velocity, expected.velocity.x, expected.velocity.y, 1e-9);
        assert.deepEqual([flagsOf(got), got.hits.length], [flagsOf(expected), expected.hits.length], what);
        for (const { time, normal, point, cell } of got.hits) {
          const twin = expected.hits.find((hit) => hit.normal.x === normal.x && hit.normal.y === normal.y);
          assertNear(time, twin.time, 1e-5, what);
          const corner = P(origin.x + 16 * cell.column, origin.y + 16 * cell.row);
          assert.ok(
            map.get(cell.column, cell.row) && distance(circle(0), point, box(16, 16), corner).distance < 1e-6,
            what,
          );
        }
      }
      general.body.setPosition(quick.body.x, quick.body.y);
    }
  };
  assertFastPaths(["box on tiles", "open air"], () => times(scaled(24), play), 1000);
});

test("moveMany gives the positions, velocities and flags of single moves", () => {
  const rng = random("many");
  const map = randomMap(rng, `${".".repeat(30)}######2345`, TILES);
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
