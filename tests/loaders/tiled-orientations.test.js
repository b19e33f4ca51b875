// The cells and objects of isometric, staggered, hexagonal and oblique maps, and hits traced back to them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, circle, contact, raycast } from "hittest";
import { cellAt, cellOf } from "hittest/tiled";
import { random } from "../support/random.js";
import {
  boundsOf,
  courseOf,
  FLIP_X,
  isSolid,
  load,
  mapOf,
  objectLayer,
  propertyList,
  tileLayer,
  tileset,
} from "./maps.js";

const ISOMETRIC = { orientation: "isometric", tilewidth: 32, tileheight: 16, width: 4, height: 4 };
const sized = (orientation, rest) => ({ ...ISOMETRIC, orientation, ...rest });
const odd = (n) => Math.abs(n % 2);

/** Each with the centre of a cell, as Tiled's manual describes the orientation. */
const KINDS = {
  orthogonal: [
    sized("orthogonal", { tilesets: [tileset([], { tilewidth: 32 })] }),
    (c, r) => [32 * c + 16, 16 * r + 8],
  ],
  isometric: [ISOMETRIC, (c, r) => [64 + 16 * (c - r), 8 * (c + r + 1)]],
  oblique: [sized("oblique", { skewx: 6, skewy: -4 }), (c, r) => [32 * c + 6 * r + 19, 16 * r - 4 * c + 6]],
  "staggered by odd rows": [sized("staggered"), (c, r) => [32 * c + 16 + 16 * odd(r), 8 * r + 8]],
  "staggered by even columns": [
    sized("staggered", { staggeraxis: "x", staggerindex: "even" }),
    (c, r) => [16 * c + 16, 16 * r + 16 - 8 * odd(c)],
  ],
  "hexagonal by even rows": [
    sized("hexagonal", { hexsidelength: 8, staggerindex: "even" }),
    (c, r) => [32 * c + 32 - 16 * odd(r), 12 * r + 8],
  ],
  "hexagonal by odd columns": [
    sized("hexagonal", { hexsidelength: 16, staggeraxis: "x" }),
    (c, r) => [24 * c + 16, 16 * r + 8 + 8 * odd(c)],
  ],
};

const worldOf = async (file, options) => courseOf(await load(file, options));

const full = (width, height) => tileLayer(Array(width * height).fill(1), { width, height });
const rounded = (numbers) => numbers.map((value) => Math.round(value * 1e6) / 1e6 + 0);

for (const [name, [kind, centerOf]] of Object.entries(KINDS)) {
  test(`${name}: a hit or a point is traced to its cell and tile, in a finite map and in an infinite one`, async () => {
    const data = Array.from({ length: 16 }, (_, i) => (i % 7) + 1 + (i % 3 === 0 ? FLIP_X : 0));
    const block = { width: 4, height: 4, data };
    const shift = { offsetx: 5, offsety: -70 };
    for (const [first, layer] of [
      [[0, 0], tileLayer(data, { ...block, ...shift })],
      [[-7, -3], { type: "tilelayer", chunks: [{ x: -7, y: -3, ...block }], ...shift }],
    ]) {
      const { world, map } = await worldOf(mapOf([layer], { ...kind, infinite: "chunks" in layer }));
      data.forEach((value, i) => {
        const [column, row] = [first[0] + (i % 4), first[1] + (i >> 2)];
        const [x, y] = centerOf(column, row);
        const center = { x: x + 5, y: y - 70 };
        const [body] = world.pick(center);
        const found = cellAt(center, body);
        // Cells are cleared as they are met, from the first on, so a ray from above comes over empty ones.
        const hit = world.raycast({ x: center.x, y: center.y - 900 }, center);
        const tile = map.tiles.get(hit.body.shape.get(hit.cell.column, hit.cell.row));
        assert.deepEqual(found, { column, row, value, tile });
        assert.deepEqual(cellOf(hit), { column, row, value, tile });
        assert.equal(tile.id, i % 7);
        body.shape.set(hit.cell.column, hit.cell.row, 0);
        assert.equal(cellAt(center, map.colliders[0]), null);
      });
    }
  });

  test(`${name}: full cells leave no gap for a point to fall into`, async () => {
    const { world } = await worldOf(mapOf([full(4, 4)], kind));
    const next = random(name);
    const corners = [centerOf(1, 1), centerOf(2, 1), centerOf(1, 2)];
    for (let i = 0; i < 300; i++) {
      const weights = corners.map(() => next());
      const [x, y] = [0, 1].map(
        (axis) =>
          corners.reduce((sum, corner, k) => sum + corner[axis] * weights[k], 0) /
          weights.reduce((a, b) => a + b),
      );
      assert.equal(world.pick({ x, y }).length, 1);
    }
  });
}

test("a tile without shapes is its cell's diamond or hexagon, however large its image", async () => {
  const tilesets = [tileset([], { tilewidth: 32, tileheight: 64, tileoffset: { x: 0, y: 9 } })];
  const probe = async (kind, points) => {
    const map = await load(mapOf([tileLayer([1])], { ...kind, width: 1, height: 1, tilesets }));
    return points.map(([x, y]) => isSolid(map, x, y));
  };
  const edges = (x, y, dx, dy) => [1, -1].map((side) => [x + 0.1 * side * dx, y + 0.1 * side * dy]);
  const diamond = [...edges(8, 4, 1, 1), ...edges(24, 12, -1, -1)];
  assert.deepEqual(await probe(ISOMETRIC, diamond), [true, false, true, false]);
  assert.deepEqual(await probe(sized("staggered"), diamond), [true, false, true, false]);
  const hexagon = [...edges(8, 2, 1, 1), ...edges(32, 8, -1, 0), ...edges(24, 14, -1, -1)];
  assert.deepEqual(await probe(sized("hexagonal", { hexsidelength: 8 }), hexagon), [
    true,
    false,
    true,
    false,
    true,
    false,
  ]);
});

for (const name of ["isometric", "staggered by odd rows"]) {
  test(`${name}: a walker slides along a wall of diamonds without catching on a seam`, async () => {
    const [kind, centerOf] = KINDS[name];
    const side = 40;
    const cells = Array.from({ length: side }, (_, i) => (name === "isometric" ? [i, 0] : [i >> 1, i]));
    const data = Array(side * side).fill(0);
    for (const [column, row] of cells) data[row * side + column] = 1;
    for (const shape of [circle(5), box(8, 6)]) {
      const { world } = await worldOf(mapOf([tileLayer(data, { width: side, height: side })], kind));
      const [x, y] = centerOf(...cells[1]);
      const walker = world.add(shape, { x, y: y - 25 });
      for (let frame = 0; frame < 20; frame++) world.moveAndCollide(walker, 0, 3, { up: null });
      for (let frame = 0; frame < 300; frame++) {
        const before = walker.x;
        world.moveAndCollide(walker, 0, 3, { up: null });
        // The wall falls by 1 in 2, so this much of the move runs along it.
        assert.ok(Math.abs(walker.x - before - 1.2) < 1e-6, `frame ${frame} moved by ${walker.x - before}`);
      }
    }
  });
}

test("an isometric map's objects and points are projected", async () => {
  const objects = [
    { x: 16, y: 0, width: 32, height: 16 },
    { x: 16, y: 48, point: true },
    { x: 16, y: 16, gid: 1 },
  ];
  const map = await load(mapOf([objectLayer(objects, { offsetx: 100 })], ISOMETRIC));
  assert.deepEqual([map.orientation, map.width, map.height], ["isometric", 128, 64]);
  assert.deepEqual(map.colliders.map(boundsOf), [
    [164, 8, 48, 24],
    [156, 0, 16, 16],
  ]);
  assert.deepEqual([map.points[0].x, map.points[0].y], [132, 32]);
});

test("an oblique map's objects are skewed, and its tiles' shapes stand upright on their cells", async () => {
  const tilesets = [tileset([{ id: 0, objectgroup: { objects: [{ width: 4, height: 16 }] } }])];
  const layers = [tileLayer([1]), objectLayer([{ x: 32, y: 16, width: 32, height: 16 }])];
  const map = await load(mapOf(layers, { ...KINDS.oblique[0], tilesets }));
  assert.deepEqual(boundsOf(map.colliders[1]), [38, 8, 38, 20]);
  assert.deepEqual(map.bounds, { x: 0, y: -16, width: 152, height: 80 });
  assert.deepEqual(
    [5.9, 6.1, 9.9, 10.1].map((x) => isSolid(map, x, 1)),
    [false, true, true, false],
  );
});

test("shapes drawn on an isometric tileset are projected onto the foot of the image", async () => {
  const objects = [{ x: 0, y: 0, width: 16, height: 8 }];
  const grid = { orientation: "isometric", width: 32, height: 16 };
  const tilesets = [tileset([{ id: 0, objectgroup: { objects } }], { tilewidth: 32, tileheight: 48, grid })];
  const layers = [tileLayer([1]), objectLayer([{ gid: 1, x: 16, y: 16 }])];
  const { colliders } = await load(mapOf(layers, { ...ISOMETRIC, tilesets }));
  assert.deepEqual(rounded(boundsOf(colliders[1])), [56, 0, 24, 12]);
  // The half of the first cell's diamond that lies up and to the right.
  for (const collider of colliders) {
    const probes = [
      [64, 1],
      [78, 8],
      [57, 4],
      [60, 8],
      [64, 14],
    ];
    assert.deepEqual(
      probes.map(([x, y]) => isSolid({ colliders: [collider] }, x, y)),
      [true, true, true, false, false],
    );
  }
});

test("a round shape on a tile stays round on an isometric map, and a ledge's side is the screen's", async () => {
  const objects = [{ x: 8, y: 0, width: 16, height: 16, ellipse: true }];
  const tiles = [
    { id: 0, objectgroup: { objects } },
    { id: 1, properties: propertyList({ oneWay: true }) },
  ];
  const tilesets = [tileset(tiles, { tilewidth: 32 })];
  const { world } = await worldOf(mapOf([tileLayer([1, 0, 0, 2])], { ...ISOMETRIC, tilesets }));
  for (let angle = 0; angle < 6; angle += 0.37) {
    const { point } = world.raycast(
      { x: 64 + 12 * Math.cos(angle), y: 8 + 12 * Math.sin(angle) },
      { x: 64, y: 8 },
    );
    assert.ok(Math.abs(Math.hypot(point.x - 64, point.y - 8) - 8) <= 0.051);
  }
  const jumper = world.add(box(4, 4), { x: 110, y: 60 });
  assert.equal(world.moveAndCollide(jumper, 0, -60).hits.length, 0);
  world.moveAndCollide(jumper, 0, 60);
  assert.deepEqual(rounded([jumper.y]), [20]);
});

test("a hit without a body is traced through its collider, and one on an object has no cell", async () => {
  const layers = [tileLayer([0, 3]), objectLayer([{ x: 40, width: 9, height: 9 }])];
  const { world, map } = await worldOf(mapOf(layers));
  const [ground] = map.colliders;
  const hit = raycast(ground.shape, ground.pose, { x: 0, y: 8 }, { x: 30, y: 8 });
  const expected = { column: 1, row: 0, value: 3, tile: map.tiles.get(3) };
  assert.deepEqual(cellOf(hit, ground), expected);
  assert.deepEqual(cellOf(contact(circle(2), { x: 20, y: -1 }, ground.shape, ground.pose), ground), expected);
  assert.equal(cellOf(world.raycast({ x: 45, y: -9 }, { x: 45, y: 9 })), null);
  assert.equal(cellOf(null), null);
  assert.throws(() => cellOf(hit), /^TypeError: collider must be/);
  assert.throws(() => cellOf(ground), /^TypeError: hit must be/);
});
