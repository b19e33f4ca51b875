// Tiles that block moves from some of their sides.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, fromBytes, grid, toBytes, World } from "../../js/index.js";

const OUTWARDS = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] };
const ALL = Object.keys(OUTWARDS);
const SETS = Array.from({ length: 16 }, (_, set) => ALL.filter((_, bit) => set & (1 << bit)));

const gridOf = (tile) => grid({ columns: 1, rows: 1, cellWidth: 16, cells: [1], tiles: { 1: tile } });

function worldOf(shape) {
  const world = new World();
  world.add(shape, { x: 0, y: 0 }, { static: true });
  return world;
}

test("a tile stops boxes and balls on exactly its sides, straight on or at a slant", () => {
  for (const sides of SETS) {
    for (const shape of [box(4, 4, { anchor: { x: 0.5, y: 0.5 } }), circle(2)]) {
      for (const slant of [0, 6]) {
        const blocked = ALL.filter((side) => {
          const [x, y] = OUTWARDS[side];
          const world = worldOf(gridOf({ sides }));
          const mover = world.add(shape, { x: 8 + 30 * x, y: 8 + 30 * y });
          const { hits } = world.moveAndCollide(mover, -60 * x + slant * y, -60 * y + slant * x);
          if (hits.length > 0) assert.ok(Math.abs((mover.x - 8) * x + (mover.y - 8) * y - 10) < 1e-6);
          return hits.length > 0;
        });
        assert.deepEqual(blocked, sides);
      }
    }
  }
});

test("a hero jumps up through a tile that is open below, and then stands on it", () => {
  const world = worldOf(gridOf({ sides: ["left", "right", "top"] }));
  const hero = world.add(box(8, 12), { x: 4, y: 20 });
  let speed = -7;
  for (let frame = 0; frame < 60; frame++) speed = world.moveAndCollide(hero, 0, speed + 0.5).velocity.y;
  assert.deepEqual([hero.x, hero.y], [4, -12]);
});

test("a tile's sides are kept in bytes, and count in the checksum", () => {
  for (const sides of SETS) assert.deepEqual(fromBytes(toBytes(gridOf({ sides }))).tile(1), { sides });
  assert.equal(new Set(SETS.map((sides) => worldOf(gridOf({ sides })).checksum())).size, SETS.length);
});

test("sides that are no list of sides, or come with oneWay, are refused by name", () => {
  assert.throws(() => gridOf({ sides: "top" }), /^TypeError: tiles\[1\].sides must be an array/);
  assert.throws(() => gridOf({ sides: ["up"] }), /^RangeError: tiles\[1\].sides may hold left, .* "up"/);
  assert.throws(() => gridOf({ sides: [], oneWay: { x: 1, y: 0 } }), /oneWay or sides, but has both/);
});
