// Rays, which have kernels and a cell walk of their own, agree with the general search at the sizes of games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { circle, compound, grid, polygon, raycast, sweep } from "hittest";
import { build } from "../support/build.js";
import { assertFastPaths } from "../support/checked.js";
import { anywhere, KINDS, lattice, randomRows } from "../support/generators.js";
import { matrixOf, transform } from "../support/oracle/index.js";
import { along, minus } from "../support/oracle/obstacle.js";
import { random, scaled } from "../support/random.js";
import { assertNear, drawn, explained, O, P } from "./helpers/basics.js";
import { repeat } from "./helpers/scenes.js";

/** The sweep of a compound takes no fast path. */
const searchedPoint = compound([{ shape: circle(0) }]);

function compare(shape, pose, from, to, slack = 1e-7) {
  const hit = raycast(shape, pose, from, to);
  const expected = sweep(searchedPoint, from, minus(to, from), shape, pose);
  explained({ pose, from, to }, () => {
    assertNear(hit?.time, expected?.time, slack, "time");
    if (!(expected?.time > 0)) return;
    assertNear(hit, { point: expected.point, normal: expected.normal }, 1000 * slack, "hit");
    // Where two cells are hit at once, either is right.
    if (hit.cell?.column === expected.cell?.column && hit.cell?.row === expected.cell?.row) return;
    const past = (side) => along(hit.point, P(-hit.normal.y, hit.normal.x), side * 1e-4);
    const cells = [-1, 1].map(
      (side) => raycast(shape, pose, from, along(from, minus(past(side), from), 1.01))?.cell,
    );
    assert.notDeepEqual(cells[0], cells[1], "the wrong cell");
  });
  return hit;
}

const POSES = [
  () => O,
  (rng) => P(rng.int(-500, 500), rng.int(-500, 500)),
  (rng) => ({ ...P(3, -8), rotation: (rng.int(0, 3) * Math.PI) / 2, flipX: rng.chance(), scale: 2 }),
  (rng) => ({ ...P(rng(), rng()), rotation: rng.range(-4, 4), scale: rng.range(0.5, 2) }),
];

/** Rays of every length and slope over a `width` x `height` shape, many along or through the lines of its cells. */
function shoot(rng, shape, { width, height, cell }, count) {
  const place = () => P(rng.range(-0.1, 1.1) * width, rng.range(-0.1, 1.1) * height);
  const snapped = ({ x, y }) => P(Math.round(x / cell) * cell, Math.round(y / cell) * cell);
  let hits = 0;
  for (let i = 0; i < scaled(count); i++) {
    const [from, reach] = [place(), rng.pick([3, 30, 300, 3000])];
    const [x, y] = [rng.range(-reach, reach), rng.range(-reach, reach)];
    const move = rng.pick([
      P(x, y),
      P(x, y),
      P(x, y),
      P(x, 0),
      P(0, y),
      P(x, x),
      P(x, y / 200),
      P(x / 200, y),
    ]);
    const ends = [from, along(from, move, 1)].map(rng.chance(0.3) ? snapped : (end) => end);
    const pose = rng.pick(POSES)(rng);
    if (compare(shape, pose, ...ends.map((end) => transform(matrixOf(pose), end)))?.time > 0) hits++;
  }
  assert.ok(hits > 0, "no ray hit");
}

const WALKED = ["cell walk", "ray kernels"];

test("rays through sparse, dense and blotted masks agree with the search", () => {
  const rng = random("masks");
  for (const [width, height] of [
    [700, 300],
    [65, 600],
    [1100, 17],
  ]) {
    for (const density of [0.001, 0.03, null]) {
      const shape = drawn(...randomRows(rng, width, height, density));
      assertFastPaths(WALKED, () => shoot(rng, shape, { width, height, cell: 1 }, 400), 200);
    }
  }
});

test("rays through tile maps agree with the search, with shaped and overhanging tiles too", () => {
  const rng = random("tiles");
  const shaped = { 2: polygon([0, 16, 16, 16, 16, 0]), 3: build({ box: [16, 5] }), 4: drawn("#..#", ".##.") };
  const overhanging = { ...shaped, 4: circle(21), 5: build({ segment: [P(-30, 3), P(10, 50)] }) };
  for (const tiles of [undefined, shaped, overhanging]) {
    for (const [columns, rows, density] of [
      [200, 70, 0.03],
      [66, 130, 0.003],
      [40, 30, 0.4],
    ]) {
      const cells = Array.from({ length: columns * rows }, () => (rng.chance(density) ? rng.int(1, 5) : 0));
      const cellHeight = rng.pick([16, 16, 24]);
      const shape = grid({ columns, rows, cellWidth: 16, cellHeight, cells, tiles });
      const size = { width: 16 * columns, height: cellHeight * rows, cell: 8 };
      assertFastPaths(WALKED, () => shoot(rng, shape, size, 500), 250);
    }
  }
});

test("rays at a polygon of hundreds of corners agree with the search", () => {
  const rng = random("island");
  const corners = Array.from({ length: 200 }, (_, i) => {
    const angle = (2 * Math.PI * i) / 200;
    return along(
      P(500, 500),
      P(Math.cos(angle), Math.sin(angle)),
      300 + 90 * Math.sin(9 * angle) + 4 * rng(),
    );
  });
  assertFastPaths(
    ["ray kernels"],
    () => shoot(rng, polygon(corners), { width: 1000, height: 1000, cell: 1 }, 300),
    200,
  );
});

for (const kind of KINDS) {
  test(`rays at a ${kind} agree with the search`, () => {
    assertFastPaths(
      ["ray kernels"],
      () => {
        for (const family of [anywhere, lattice]) {
          repeat(kind, family, 40, (draw) => {
            const description = draw.shape(kind);
            const [shape, pose] = [build(description), draw.pose(description)];
            for (let i = 0; i < 12; i++) compare(shape, pose, draw.point(9), draw.point(6));
          });
        }
      },
      300,
    );
  });
}

test("rays far from the origin agree with the search", () => {
  const rng = random("far");
  const shape = drawn(...randomRows(rng, 300, 200, 0.01));
  assertFastPaths(
    WALKED,
    () => {
      for (let i = 0; i < scaled(600); i++) {
        const pose = P(rng.pick([1e6, 9e8]), rng.pick([0, -9e8]));
        const near = () => along(pose, P(rng.int(-400, 5000), rng.int(-400, 4000)), 1 / 16);
        compare(shape, pose, near(), near(), 1e-6);
      }
    },
    200,
  );
});
