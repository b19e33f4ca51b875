// Destructible terrain: set, fill, erase and update, against a model of the pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, compound, contains, distance, emptyMask, grid, overlaps, raycast } from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS, lattice, randomRows } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { random, scaled } from "../support/random.js";
import {
  assertExact,
  changeOf,
  drawn,
  EDGE_WIDTHS,
  explained,
  O,
  P,
  rowsOf,
  solidPixels,
} from "./helpers/basics.js";
import { repeat, shifted } from "./helpers/scenes.js";

/** New rows, in which `solidAt(x, y)` decides each pixel unless it gives undefined. */
function repainted(rows, solidAt) {
  return rows.map((row, y) =>
    [...row].map((pixel, x) => ((solidAt(x, y) ?? pixel === "#") ? "#" : ".")).join(""),
  );
}

function assertPixels(shape, rows) {
  assert.deepEqual(rowsOf(shape), rows);
  const { count, bounds } = changeOf(solidPixels(rows));
  assertExact(shape.count, count, "count");
  assertExact(shape.bounds(P(-shape.offset.x, -shape.offset.y)), bounds, "bounds");
}

for (const [verb, solid] of [
  ["fill", true],
  ["erase", false],
]) {
  test(`${verb} changes exactly the pixels whose centres lie in a shape of any kind`, () => {
    for (const family of [anywhere, lattice]) {
      for (const kind of KINDS) {
        repeat(`${verb} ${kind}`, family, 12, ({ rng, shape, pose }) => {
          const width = rng.pick([9, ...EDGE_WIDTHS]);
          const before = randomRows(rng, width, 10, solid ? 0.1 : 0.9);
          const terrain = build({ mask: [before, { anchor: P(rng.pick([0, 0.5]), rng.pick([0, 1])) }] });
          const brush = shape(kind);
          const at = shifted(
            pose(brush),
            P(rng.pick([0, 4, 64, width]) + rng.pick([0, 0.5]), rng.pick([4, 4.5])),
          );
          const placed = oracle.place(brush, at);
          const inside = (x, y) => oracle.contains(placed, P(x + 0.5, y + 0.5));
          const after = repainted(before, (x, y) => (inside(x, y) ? solid : undefined));
          const changed = solidPixels(repainted(before, (x, y) => before[y][x] !== after[y][x]));
          explained({ brush, at, width }, () => {
            const change = terrain[verb](build(brush), at);
            assertPixels(terrain, after);
            assertExact(change, changeOf(changed), "change");
          });
        });
      }
    }
  });

  test(`${verb} with a mask works at every width and offset`, () => {
    const rng = random(verb);
    for (const width of EDGE_WIDTHS) {
      for (const brushWidth of EDGE_WIDTHS) {
        for (const x of [-129, -65, -64, -63, -6, -1, 0, 1, 63, 64, 65, 128]) {
          const [before, brush, y] = [
            randomRows(rng, width, 3, 0.5),
            randomRows(rng, brushWidth, 2, 0.5),
            rng.int(-1, 2),
          ];
          const terrain = drawn(...before);
          terrain[verb](drawn(...brush), P(x, y));
          assertPixels(
            terrain,
            repainted(before, (i, j) => (brush[j - y]?.[i - x] === "#" ? solid : undefined)),
          );
        }
      }
    }
  });

  test(`${verb} with the mask itself, or a compound that holds it, uses the pixels as they were`, () => {
    const rng = random(`self ${verb}`);
    for (const pose of [
      P(1, 0),
      P(0, 1),
      P(-3, -2),
      O,
      { x: 70, y: 1, flipX: true },
      { x: 5, y: 0, rotation: 0.3 },
    ]) {
      for (const wrap of [(shape) => shape, (shape) => compound([{ shape }])]) {
        const terrain = drawn(...randomRows(rng, 70, 12, 0.3));
        const expected = terrain.clone();
        assert.deepEqual(terrain[verb](wrap(terrain), pose), expected[verb](expected.clone(), pose));
        assertPixels(terrain, rowsOf(expected));
      }
    }
  });
}

test("a brush far larger than the mask, or far from it, is clipped", () => {
  const terrain = emptyMask(65, 3);
  assert.equal(terrain.fill(circle(10), P(1e9, -1e9)).count, 0);
  assert.equal(terrain.fill(circle(1e9), O).count, 195);
  assert.equal(terrain.erase(box(1e9, 1e9), P(1 - 1e9, -5e8)).count, 3);
  assert.equal(terrain.erase(drawn("#"), { x: -5e8, y: -5e8, scale: 1e9 }).count, 192);
});

test("set and update keep the pixels, count and bounds right through a long run of edits", () => {
  for (let i = 0; i < scaled(21); i++) {
    const rng = random(`edits ${i}`);
    const [width, height] = [EDGE_WIDTHS[i % EDGE_WIDTHS.length], rng.pick([1, 9, 70])];
    const terrain = emptyMask(width, height);
    let rows = rowsOf(terrain);
    for (let k = 0; k < 30; k++) {
      const to = P(rng.int(0, width - 1), rng.int(0, height - 1));
      const patch = randomRows(
        rng,
        rng.int(1, width - to.x),
        rng.int(1, height - to.y),
        rng.pick([0, 0, 0.05, 1]),
      );
      if (rng.chance()) {
        const { x, y } = rng.pick([to, ...solidPixels(rows).slice(0, 1), ...solidPixels(rows).slice(-1)]);
        const solid = rows[y][x] !== "#";
        terrain.set(x, y, solid);
        rows = repainted(rows, (column, row) => (column === x && row === y ? solid : undefined));
      } else {
        terrain.update(oracle.pixelsOf(patch), { to });
        rows = repainted(rows, (x, y) => ({ "#": true, ".": false })[patch[y - to.y]?.[x - to.x]]);
      }
      assertPixels(terrain, rows);
    }
  }
});

test("update reads a region into its own place, or into another", () => {
  const source = { width: 4, height: 2, data: Uint8Array.of(255, 255, 255, 255, 255, 0, 100, 255) };
  const region = { x: 1, y: 1, width: 2, height: 1 };
  const terrain = drawn("....", "####");
  terrain.update(source, { region });
  assertPixels(terrain, ["....", "#..#"]);
  terrain.update(source, { region, threshold: 100, to: P(2, 0) });
  assertPixels(terrain, ["...#", "#..#"]);
});

test("compounds and grids that hold a mask see its edits at once, even if it was empty", () => {
  const terrain = emptyMask(100, 100);
  const others = Array.from({ length: 20 }, (_, i) => ({ shape: circle(1), pose: P(-500 - 9 * i, 0) }));
  const holders = [
    terrain,
    compound([{ shape: terrain }]),
    compound([...others, { shape: compound([{ shape: terrain }]) }]),
    grid({ columns: 1, rows: 1, cellWidth: 8, cells: [1], tiles: { 1: terrain } }),
  ];
  for (const solid of [false, true, false]) {
    terrain.set(90, 80, solid);
    for (const holder of holders) {
      const { x, width } = holder.bounds();
      assert.equal(x + width === 91, solid);
      assert.equal(contains(holder, O, P(90, 80)), solid);
      assert.equal(overlaps(holder, O, circle(1), P(90, 80)), solid);
      assert.equal(raycast(holder, O, P(0, 80.5), P(180, 80.5))?.time, solid ? 0.5 : undefined);
      assert.equal(distance(holder, O, circle(0), P(90, 70)).distance === 10, solid);
    }
  }
});

test("the revision goes up with every edit, and a clone is edited apart", () => {
  const original = build({ mask: [["#.", ".."], { anchor: P(0.5, 0.5) }] });
  const copy = original.clone();
  const edits = [
    () => copy.set(1, 1, true),
    () => copy.fill(box(2, 2), O),
    () => copy.erase(box(1, 1), O),
    () => copy.update(oracle.pixelsOf([".#", ".."])),
  ];
  for (const edit of edits) {
    const before = copy.revision;
    edit();
    assert.ok(copy.revision > before);
  }
  assertPixels(original, ["#.", ".."]);
  assertPixels(copy, [".#", ".."]);
  assertExact(copy.offset, P(-1, -1));
});
