// A cell that the game sets collides as it would have if the map had been saved that way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "hittest";
import { loadLdtk } from "hittest/ldtk";
import { addToWorld, cellAt, loadTiled } from "hittest/tiled";
import {
  courseOf,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  load,
  mapOf,
  objectLayer,
  propertyList,
  tileLayer,
  tileset,
} from "./maps.js";
import { intGrid, LADDER, LEDGE, level, project, projectOf, tiles, WALL } from "./projects.js";

const saying = (values, rest) => ({ ...rest, properties: propertyList(values) });
const [SOLID, OPEN, SPIKES, SLOPE, FLOOR] = [1, 2, 3, 4, 5];
const LISTED = [
  saying({ sensor: true }, { id: OPEN - 1, class: "door" }),
  {
    id: SPIKES - 1,
    objectgroup: {
      objects: [
        { y: 12, width: 16, height: 4 },
        saying({ sensor: true, collisionLayer: 4 }, { width: 16, height: 4 }),
      ],
    },
  },
  saying({ oneWay: true }, { id: SLOPE - 1, objectgroup: { objects: [{ width: 10, height: 6 }] } }),
  saying({ oneWay: false }, { id: 5 }),
];

/** What a game would meet at points all over the first cells, and when it moves through them. */
function feel({ world, ends }) {
  const met = [];
  for (let y = -30.3; y < 40; y += 2.9) {
    for (let x = -10.2; x < 70; x += 2.9) {
      const filters = [{}, { sensors: false }, { collidesWith: 4 }];
      met.push(filters.map((filter) => Number(world.pick({ x, y }, filter).length > 0)).join(""));
    }
  }
  return [met.join(" "), [17, 23, 29].map(ends)];
}

const MAPS = {
  "an orthogonal map": {},
  "an isometric map": { orientation: "isometric" },
  "a staggered map": { orientation: "staggered", staggeraxis: "x" },
  "a hexagonal map": { orientation: "hexagonal", staggeraxis: "x", hexsidelength: 8 },
  "a map whose tiles are taller than its cells": { tilesets: [tileset(LISTED, { tileheight: 40 })] },
  "a map with a second tileset": { tilesets: [tileset(), tileset(LISTED, { firstgid: 2 })] },
  "a map with a tileset in another file": { tilesets: [tileset(), { firstgid: 2, source: "doors.tsj" }] },
};
for (const [what, rest] of Object.entries(MAPS)) {
  test(`a cell of ${what} that is set to an unused tile collides as if it was saved so`, async () => {
    const options = {
      read: () => tileset(LISTED),
      tile: ({ id }) => (id === 6 ? { sensor: true } : id !== FLOOR - 1),
    };
    const isSplit = rest.tilesets?.length === 2;
    const course = async (gid, properties) => {
      const layer = saying(properties, tileLayer([SOLID, gid]));
      return courseOf(await loadTiled(mapOf([layer], { tilesets: [tileset(LISTED)], ...rest }), options));
    };
    for (const properties of [{}, { oneWay: true }]) {
      const edited = await course(SOLID, properties);
      for (const gid of [
        OPEN,
        SPIKES,
        0,
        SLOPE,
        SLOPE + FLIP_Y,
        SLOPE + FLIP_X + FLIP_DIAGONAL,
        FLOOR,
        6,
        7,
        8,
        8 + FLIP_X,
        SOLID,
      ]) {
        const value = isSplit && gid > 0 ? gid + 1 : gid;
        edited.map.colliders[0].shape.set(1, 0, value);
        assert.deepEqual(feel(edited), feel(await course(value, properties)), `tile ${gid}`);
      }
    }
  });
}

test("a door that is set to its open tile lets the player through, and is traced to that tile", async () => {
  const { world, map, ends } = courseOf(
    await loadTiled(mapOf([tileLayer([SOLID])], { tilesets: [tileset(LISTED)] })),
  );
  const [{ shape }] = map.colliders;
  const [open] = [...map.tiles].find(([, tile]) => tile.class === "door");
  shape.set(0, 0, open);
  assert.deepEqual(ends(7), [30, -30]);
  assert.equal(cellAt({ x: 8, y: 8 }, world.pick({ x: 8, y: 8 })[0]).tile.class, "door");
});

test("where tiles are marked with `collides`, a cell set to an unmarked one is open", async () => {
  const tilesets = [tileset([0, 2].map((id) => saying({ collides: true }, { id })))];
  const { map, ends } = courseOf(await loadTiled(mapOf([tileLayer([1, 0])], { tilesets })));
  map.colliders[0].shape.set(0, 0, 2);
  map.colliders[0].shape.set(1, 0, 3);
  assert.deepEqual([7, 23].map(ends), [
    [30, -30],
    [-2, 16],
  ]);
});

test("a tile that cannot be had is refused when a cell is set to it, and the cell stays", async () => {
  const tilesets = [
    tileset([saying({ collisionLayer: "Lava" }, { id: 1 })]),
    { firstgid: 9, source: "gone.tsx" },
    tileset([], { firstgid: 20, tilewidth: 900, tileheight: 600 }),
  ];
  const [{ shape }] = (await load(mapOf([tileLayer([1])], { tilesets }))).colliders;
  assert.throws(() => shape.set(0, 0, 2), /tile 1: property "collisionLayer"/);
  assert.throws(() => shape.set(0, 0, 9), /"gone.tsx" is another file/);
  assert.throws(() => shape.set(0, 0, 20), /layer "Ground": .*value 20: use that tile in one cell/);
  assert.throws(() => shape.set(0, 0, -1), /^RangeError: value/);
  assert.throws(() => shape.set(5, 0, 3), /^RangeError: column/);
  assert.deepEqual([shape.get(0, 0), shape.bounds().width], [1, 16]);
});

test("a cell can be set after the game has disposed of the layer's other grid", async () => {
  const [solid, sensors] = (await load(mapOf([tileLayer([SPIKES])], { tilesets: [tileset(LISTED)] })))
    .colliders;
  sensors.shape.dispose();
  solid.shape.set(0, 0, SOLID);
  assert.equal(solid.shape.get(0, 0), SOLID);
});

test("an IntGrid cell that is set to a value which its level had not used collides as that value", async () => {
  const tile = ({ name }) => ({ ladder: { sensor: true }, ledge: false })[name];
  const { map, ends } = courseOf(await loadLdtk(projectOf(intGrid([WALL, WALL])), { tile }));
  for (const [column, value] of [LADDER, LEDGE, WALL].entries()) map.colliders[0].shape.set(column, 0, value);
  assert.deepEqual([7, 23, 39].map(ends), [
    [30, -30],
    [30, -30],
    [-2, 16],
  ]);
});

test("a cell of an LDtk tile layer can be set to a tile's id, or to what another level's cell holds", async () => {
  const levels = [level("A", [tiles([[0, 0, 1]])]), level("B", [tiles([[0, 0, 6, 2]])], { worldX: 64 })];
  const { map, ends } = courseOf(await loadLdtk(project(levels), { layers: ["Art"] }));
  const [first, second] = map.colliders.map(({ shape }) => shape);
  for (const [column, value] of [5, second.get(0, 0), 2].entries()) first.set(column, 0, value);
  assert.deepEqual([7, 23, 39].map(ends), [
    [30, -30],
    [30, 16],
    [-2, 16],
  ]);
});

test("`group` and `weight` from the `tile` option reach the bodies of cells and of tile objects", async () => {
  const tile = ({ id }) => id === 0 || { group: 7, weight: 3 };
  const map = await load(mapOf([tileLayer([1, 2]), objectLayer([{ gid: 2, x: 32, y: 16 }])]), { tile });
  const world = new World();
  assert.deepEqual(
    addToWorld(world, map).map(({ group, weight }) => `${group} ${weight}`),
    ["0 1", "7 3", "7 3"],
  );
  assert.deepEqual(
    [8, 24, 40].map((x) => world.pick({ x, y: 8 }).map(({ group }) => group)),
    [[0], [7], [7]],
  );
});
