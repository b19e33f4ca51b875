// Which of a layer, a tile, its shapes and the options decides how a thing collides.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cellOf } from "hittest/tiled";
import {
  boundsOf,
  courseOf,
  FLIP_Y,
  isSolid,
  load,
  mapOf,
  objectLayer,
  propertyList,
  tileLayer,
  tileset,
  tmxOf,
} from "./maps.js";

const saying = (values, rest) => ({ properties: propertyList(values), ...rest });
const shaped = (id, objects, rest) => ({ id, objectgroup: { objects }, ...rest });
const TOP = { width: 16, height: 4 };
const BOTTOM = { y: 12, width: 16, height: 4 };

const course = async (file, options) => courseOf(await load(file, options));

const BOTH_PLACINGS = {
  "in a layer": (gids) => tileLayer(gids),
  "as objects": (gids) => objectLayer(gids.map((gid, i) => ({ gid, x: 16 * i, y: 16 }))),
};

for (const [placing, layerOf] of Object.entries(BOTH_PLACINGS)) {
  test(`each shape of the collision editor collides as its own properties say, on tiles ${placing}`, async () => {
    const tiles = [
      shaped(0, [saying({ oneWay: true }, TOP)]),
      shaped(1, [saying({ sensor: true, collisionLayer: 4 }, TOP), BOTTOM]),
      shaped(2, [TOP, saying({ sensor: false }, BOTTOM)], saying({ sensor: true })),
    ];
    const { world, ends } = await course(
      mapOf([layerOf([1, 2, 3, FLIP_Y + 1, 4])], { tilesets: [tileset(tiles)] }),
    );
    assert.deepEqual([7, 23, 39, 55, 71].map(ends), [
      [-2, -30],
      [10, 16],
      [10, 16],
      [30, 16],
      [-2, 16],
    ]);
    const spikesAt = (x, y) => world.pick({ x, y }, { collidesWith: 4 }).length;
    assert.deepEqual([spikesAt(24, 2), spikesAt(24, 14), spikesAt(8, 2), spikesAt(72, 2)], [1, 0, 0, 0]);
  });

  test(`oneWay: false makes a solid block among the ledges of its layer, on tiles ${placing}`, async () => {
    const tiles = [saying({ oneWay: false }, { id: 1 }), shaped(2, [saying({ oneWay: "false" }, BOTTOM)])];
    const file = mapOf([saying({ oneWay: true }, layerOf([1, 2, 3, 4, FLIP_Y + 1]))], {
      tilesets: [tileset(tiles)],
    });
    const { ends } = await course(file, { tile: ({ id }) => id !== 3 || { oneWay: false } });
    assert.deepEqual([7, 23, 39, 55, 71].map(ends), [
      [-2, -30],
      [-2, 16],
      [10, 16],
      [-2, 16],
      [-2, -30],
    ]);
  });
}

test("the `tile` option and a tile object's properties count over those of the tile's shapes", async () => {
  const tilesets = [tileset([shaped(0, [saying({ sensor: true }, TOP), BOTTOM])])];
  const object = saying({ sensor: false }, { gid: 1, y: 16 });
  for (const [layer, tile] of [[tileLayer([1]), () => ({ sensor: false })], [objectLayer([object])]]) {
    const { world, ends } = await course(mapOf([layer], { tilesets }), { tile });
    assert.deepEqual([world.size, ends(7)], [1, [-2, 16]]);
  }
});

test("a hit on a tile's second kind of shape is traced to the same cell and tile", async () => {
  const tilesets = [tileset([shaped(0, [BOTTOM, saying({ sensor: true }, TOP)], { class: "spikes" })])];
  const { world } = await course(mapOf([tileLayer([2, 1])], { tilesets }));
  const hits = world.raycastAll({ x: 24, y: -9 }, { x: 24, y: 30 }, { sensors: true });
  assert.deepEqual(
    hits.map((hit) => [hit.point.y, cellOf(hit).column, cellOf(hit).tile.class]),
    [
      [0, 1, "spikes"],
      [12, 1, "spikes"],
    ],
  );
});

test("the properties count whatever their case and separators, and however true is spelt", async () => {
  const optionsOf = async (...sets) =>
    (await load(mapOf([objectLayer(sets.map((values) => saying(values, TOP)))]))).colliders.map(
      ({ options }) => options,
    );
  for (const options of await optionsOf(
    { oneway: true },
    { one_way: "Yes" },
    { "One Way": 1 },
    { "ONE-WAY": "top" },
  )) {
    assert.deepEqual(options, { static: true, oneWay: { x: 0, y: -1 } });
  }
  for (const options of await optionsOf(
    { Sensor: true, collision_layer: 4 },
    { SENSOR: 1, CollisionLayer: "4" },
  )) {
    assert.deepEqual(options, { static: true, sensor: true, layer: 4 });
  }
  assert.deepEqual(await optionsOf({ sensors: true, sensor: "heat", oneWayStreet: true }), [
    { static: true },
  ]);
});

test("the names of a flags enum get their bits from `collisionLayers`", async () => {
  const objects = ["Walls,Water", "Water", "", "Lava, Walls", "16", 32].map((collisionLayer) =>
    saying({ collisionLayer }, TOP),
  );
  const layersWith = async (collisionLayers) =>
    (await load(mapOf([objectLayer(objects)]), { collisionLayers })).colliders.map(
      ({ options }) => options.layer,
    );
  assert.deepEqual(await layersWith(["Walls", "Water", "Lava"]), [3, 2, 0, 5, 16, 32]);
  assert.deepEqual(await layersWith({ Walls: 1, Water: 6, Lava: 1 << 31 }), [7, 6, 0, 2 ** 31 + 1, 16, 32]);
});

test("a tile past a stale tilecount loads, since the image may have grown", async () => {
  const xml = tmxOf('<layer width="2" height="1"><data encoding="csv">0,40</data></layer>').replace(
    'tilecount="8"/>',
    'tilecount="8"><image source="a.png" width="64" height="32"/></tileset>',
  );
  for (const file of [xml, mapOf([tileLayer([0, 40])], { tilesets: [tileset([], { image: "a.png" })] })]) {
    const map = await load(file);
    assert.deepEqual([isSolid(map, 24, 8), map.tiles.get(40).id], [true, 39]);
  }
});

test("an object of negative size lies before its position, and turns about that", async () => {
  const size = { x: 50, y: 50, width: -20, height: -10 };
  const objects = [
    size,
    { ...size, height: 10, rotation: 90 },
    { ...size, height: -20, ellipse: true },
    { ...size, capsule: true },
  ];
  assert.deepEqual((await load(mapOf([objectLayer(objects)]))).colliders.map(boundsOf), [
    [30, 40, 20, 10],
    [40, 30, 10, 20],
    [30, 30, 20, 20],
    [30, 40, 20, 10],
  ]);
});

test("a polygon that crosses itself is empty where it lies twice", async () => {
  const polygon = [0, 2, 4, 1, 3].map((i) => ({
    x: 50 * Math.sin(0.4 * Math.PI * i),
    y: -50 * Math.cos(0.4 * Math.PI * i),
  }));
  const tilesets = [tileset([shaped(0, [{ polygon }])])];
  for (const layer of [objectLayer([{ polygon }]), tileLayer([1])]) {
    const map = await load(mapOf([layer], { tilesets }));
    assert.deepEqual([isSolid(map, 0, -30), isSolid(map, 0, 0), isSolid(map, 0, 30)], [true, false, false]);
  }
});

test("a number property saved as null stays null", async () => {
  const map = await load(mapOf([], { properties: [{ name: "speed", type: "float", value: null }] }));
  assert.deepEqual(map.properties, { speed: null });
});
