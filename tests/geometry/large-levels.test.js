// Grids and masks of the sizes that games use, alone and in worlds, before and after edits. The probes are aimed
// at the boundaries of their bitmaps' words and of the blocks at every level of their pyramids.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, contact, contains, distance, grid, overlaps, raycast, sweep, World } from "hittest";
import { build } from "../support/build.js";
import { anywhere, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { length } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { assertExact, assertNear, changeOf, explained, O, P } from "./helpers/basics.js";
import { CHECKS } from "./helpers/checks.js";
import { LAYOUTS, Level } from "./helpers/levels.js";
import { repeat, stage } from "./helpers/scenes.js";

const SIZES = {
  grid: [
    [70, 40],
    [513, 130],
  ],
  tiles: [
    [300, 33],
    [129, 257],
  ],
  mask: [
    [1025, 260],
    [200, 600],
  ],
};
const DIRECTIONS = [P(1, 0), P(-1, 0), P(0, 1), P(0, -1)];

test("an empty cell beside a word boundary is no wall", () => {
  for (const tiles of [{ 2: { sensor: true } }, {}]) {
    const map = grid({ columns: 70, rows: 4, cellWidth: 16, tiles });
    for (let column = 0; column < 70; column++) map.set(column, 3, 1);
    map.set(68, 0, 1);
    assert.equal(overlaps(box(8, 8), P(1020, 4), map, O), false);
    assert.deepEqual(map.cellsHit(box(8, 8), P(1020, 4)), []);
  }
});

/** Calls `visit(level, world)` for each size of level, when new and after edits. The world holds the level. */
function eachLevel(kind, layout, visit) {
  for (const [columns, rows] of SIZES[kind]) {
    const level = new Level(random(`${kind} ${layout} ${columns}`), kind, columns, rows, LAYOUTS[layout]);
    const world = new World();
    world.add(level.shape, O, { static: true });
    visit(level, world);
    for (let i = 0; i < 40; i++) level.editAt(level.anyCorner());
    visit(level, world);
    world.dispose();
    level.shape.dispose();
  }
}

/** A box of whole cells hits just the solid ones, and slopes too, since it covers them. */
function checkBoxOfCells(level, world, rect) {
  const { shape, size } = level;
  const [probe, at] = [box(rect.width * size, rect.height * size), P(rect.x * size, rect.y * size)];
  const solid = level.solidIn(rect);
  const hit = solid.length > 0;
  assert.equal(overlaps(probe, at, shape, O), hit, "overlaps");
  assert.equal(world.query(probe, at).length, Number(hit), "query");
  if (level.kind === "mask")
    assertExact(shape.overlap(O, probe, at), changeOf(solid.map(({ column, row }) => P(column, row))));
  else assert.deepEqual(shape.cellsHit(probe, at), solid);
  const body = world.add(probe, at);
  assert.equal(world.step(), Number(hit), "step");
  if (!hit && level.kind !== "tiles") checkSlide(level, world, body, rect);
  world.remove(body);
  probe.dispose();
}

/** From a free place, a box slides along an axis up to the first solid cell, however many blocks away. */
function checkSlide(level, world, body, rect) {
  const [direction, steps] = [level.rng.pick(DIRECTIONS), 150];
  const ahead = (by) => ({ ...rect, x: rect.x + direction.x * by, y: rect.y + direction.y * by });
  let free = 0;
  while (free < steps && level.solidIn(ahead(free + 1)).length === 0) free++;
  const move = P(direction.x * steps * level.size, direction.y * steps * level.size);
  const expected = free < steps ? { time: free / steps, normal: P(-direction.x, -direction.y) } : null;
  assertNear(sweep(body.shape, body, move, level.shape, O), expected, 1e-9, "sweep");
  assertNear(world.sweep(body.shape, body, move, { ignore: body }), expected, 1e-9, "world.sweep");
  world.moveAndCollide(body, move.x, move.y, { response: "stop" });
  assertNear(body, P(ahead(free).x * level.size, ahead(free).y * level.size), 1e-6, "the moved body");
}

/** The lower right of a cell is solid in a slope too. */
function checkPoint(level, world, column, row) {
  const point = P((column + 0.75) * level.size, (row + 0.75) * level.size);
  const solid = level.get(column, row) !== 0;
  assert.equal(contains(level.shape, O, point), solid, "contains");
  assert.equal(world.pick(point).length, Number(solid), "pick");
  let below = row;
  while (below < level.rows && !level.get(column, below)) below++;
  const top = below + (level.get(column, below) === 2 ? 0.25 : 0);
  const expected = below < level.rows ? { point: P(point.x, Math.max(point.y, top * level.size)) } : null;
  const to = P(point.x, point.y + (level.rows + 2) * level.size);
  if (solid) return;
  assertNear(raycast(level.shape, O, point, to), expected, 1e-9, "raycast");
  assertNear(world.raycast(point, to), expected, 1e-9, "world.raycast");
}

/**
 * Every query of a random shape at a corner. The oracle gets only the cells around it, so it judges an answer
 * that reaches farther than `MARGIN` from the shape's path only as far as that.
 */
function checkAgainstOracle(level, draw) {
  const MARGIN = 6;
  const corner = level.anyCorner();
  const a = draw.shape(
    draw.rng.pick(["point", "segment", "circle", "box", "capsule", "concave", "ring", "mask"]),
  );
  const turned = { x: 0, y: 0, rotation: draw.rng.chance() ? draw.angle() : 0 };
  const poseB = oracle.compose(turned, P(-corner.x * level.size, -corner.y * level.size));
  const scene = { a, poseA: draw.point(3), moveA: draw.move(8), b: { compound: [[]] }, poseB, moveB: O };
  const staged = stage(scene, [build(a), level.shape]);
  const reaches = staged.placedA.flatMap(({ points, radius }) => points.map((p) => length(p) + radius));
  const placedB = level.placeAround(corner, Math.max(0, ...reaches) + length(scene.moveA) + MARGIN, poseB);
  staged.placedB = placedB;
  const { placedA, poseA, move } = staged;
  explained({ corner, ...scene }, () => {
    for (const query of ["overlaps", "sweep", "raycast"]) CHECKS[query](staged);
    CHECKS.contains({ ...staged, a: level.shape, poseA: poseB, placedA: placedB, placedB: placedA });
    if (oracle.distance(placedA, placedB) < MARGIN) CHECKS.distance(staged);
    else assert.ok(distance(staged.a, poseA, level.shape, poseB).distance >= MARGIN - 1e-9);
    const push = contact(staged.a, poseA, level.shape, poseB);
    if (push?.depth >= MARGIN) assert.ok(oracle.overlaps(placedA, placedB));
    else CHECKS.contact(staged);
    const times = oracle.overlapTimes(placedA, move, placedB, { touching: true });
    const beyond = times ? Math.max(-times.enter, times.exit - 1) * length(move) : 0;
    if (beyond < MARGIN && !push) CHECKS.overlapTimes(staged);
  });
}

for (const kind of Object.keys(SIZES)) {
  for (const layout of Object.keys(LAYOUTS)) {
    test(`boxes, points and rays at every block corner of a large ${layout} ${kind} level meet just its solid cells`, () => {
      eachLevel(kind, layout, (level, world) => {
        const { rng } = level;
        // Along a block's side too, where a window can clip the block's bounds down to one cell.
        const beside = ({ x, y }) => [P(x, y), P(x, y + rng.int(1, 31)), P(x + rng.int(1, 31), y)];
        for (const { x, y } of level.corners().flatMap(beside)) {
          const [width, height] = [0, 1].map(() => (rng.chance(0.06) ? rng.pick([33, 66]) : rng.int(1, 3)));
          const rect = { x: x - rng.int(0, width), y: y - rng.int(0, height), width, height };
          explained(rect, () => {
            checkBoxOfCells(level, world, rect);
            checkPoint(level, world, x - rng.int(0, 1), y - rng.int(0, 1));
          });
        }
      });
    });

    test(`every query agrees with brute force at the block corners of a large ${layout} ${kind} level`, () => {
      let round = 0;
      eachLevel(kind, layout, (level) => {
        for (const family of [anywhere, lattice])
          repeat(`${kind} ${layout} ${round++}`, family, 4, (draw) => checkAgainstOracle(level, draw));
      });
    });
  }
}

// A lone cell stretches the bounds of every block above it, so the corners of those bounds are empty cells that
// the pyramid cannot rule out.
test("the empty corners of the bounds of a few far-flung cells are empty", () => {
  for (const kind of Object.keys(SIZES)) {
    const level = new Level(random(`flung ${kind}`), kind, 2049, 300, () => false);
    const world = new World();
    world.add(level.shape, O, { static: true });
    const set = (cells, value) => {
      for (const { x, y } of cells) {
        level.cells[y * level.columns + x] = value;
        level.shape.set(x, y, kind === "mask" ? value !== 0 : value);
      }
    };
    // These keep the bounds of the whole level from ruling the corners out.
    set([P(5, 0), P(0, 5), P(2040, 299), P(2048, 290)], 1);
    for (let i = 0; i < scaled(60); i++) {
      const { rng } = level;
      const corner = level.anyCorner();
      const [signX, signY] = [rng.pick([1, -1]), rng.pick([1, -1])];
      const gap = P(corner.x - (signX < 0), corner.y - (signY < 0));
      const cells = [P(gap.x + signX * rng.int(2, 31), gap.y), P(gap.x, gap.y + signY * rng.int(2, 31))];
      if (cells.some(({ x, y }) => x >= level.columns || y >= level.rows)) continue;
      set(cells, 1);
      const probe = box(level.size / 2, level.size / 2, { anchor: P(0.5, 0.5) });
      const at = P(corner.x * level.size, corner.y * level.size);
      explained({ kind, cells }, () => {
        assert.equal(overlaps(probe, at, level.shape, O), false);
        assert.deepEqual(world.query(probe, at), []);
        checkBoxOfCells(level, world, { x: corner.x - 1, y: corner.y - 1, width: 2, height: 2 });
      });
      set(cells, 0);
    }
    world.dispose();
  }
});
