// What each feature of a Tiled map becomes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { box, World } from "hittest";
import { addToWorld } from "hittest/tiled";
import {
  boundsOf,
  cellsOf,
  FLIP_DIAGONAL,
  FLIP_X,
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

const shaped = (id, ...objects) => ({ id, objectgroup: { objects } });
const TRIANGLE = {
  polygon: [
    { x: 0, y: 16 },
    { x: 16, y: 16 },
    { x: 16, y: 0 },
  ],
};

test("a flipped tile has its shape flipped", async () => {
  const map = await load(mapOf([tileLayer([0x80000001])], { tilesets: [tileset([shaped(0, TRIANGLE)])] }));
  assert.deepEqual([isSolid(map, 2, 8), isSolid(map, 14, 8)], [true, false]);
});

test("every encoding gives the same cells, in JSON and in TMX", async () => {
  const cells = [1, 0, FLIP_X + FLIP_Y + FLIP_DIAGONAL + 8, 3];
  const bytes = Buffer.from(Uint32Array.from(cells).buffer);
  const packed = { "": bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes) };
  const size = { width: 2, height: 2 };
  const xml = (data) => tmxOf(`<layer width="2" height="2">${data}</layer>`);
  const files = [
    mapOf([tileLayer(cells, size)]),
    xml(`<data encoding="csv">\n${cells.join(",\n")}\n</data>`),
    xml(`<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("\n")}</data>`),
    ...Object.entries(packed).flatMap(([compression, data]) => [
      mapOf([tileLayer(data.toString("base64"), { ...size, encoding: "base64", compression })]),
      xml(`<data encoding="base64" compression="${compression}">\n ${data.toString("base64")}\n </data>`),
    ]),
  ];
  for (const file of files) assert.deepEqual(cellsOf((await load(file)).colliders[0].shape), cells);
});

test("a cell with flip bits but no tile is empty, and the hexagonal bit is no part of an id", async () => {
  const map = await load(mapOf([tileLayer([FLIP_X, 0x10000001])]));
  assert.deepEqual([isSolid(map, 8, 8), isSolid(map, 24, 8)], [false, true]);
});

test("tiles that fill their cells stay plain cells", async () => {
  const tilesets = [tileset([shaped(1, { width: 16, height: 16 })])];
  const [{ shape }] = (await load(mapOf([tileLayer([1, FLIP_DIAGONAL + 2])], { tilesets }))).colliders;
  assert.deepEqual(
    cellsOf(shape).map((value) => shape.tile(value)?.shape),
    [undefined, undefined],
  );
});

test("chunks far apart become separate grids", async () => {
  const chunks = [0, 2, 5_000_000].map((x) => ({ x, y: -x, width: 2, height: 1, data: [1, 0] }));
  const map = await load(mapOf([{ type: "tilelayer", name: "Far", chunks }], { infinite: true }));
  assert.deepEqual(map.colliders.map(({ shape }) => shape.columns * shape.rows).sort(), [12, 2]);
  for (const { x, y } of chunks) {
    assert.deepEqual(
      [isSolid(map, 16 * x + 8, 16 * y + 8), isSolid(map, 16 * x + 24, 16 * y + 8)],
      [true, false],
    );
  }
});

test("an infinite layer with nothing on it has no collider", async () => {
  const text = tmxOf('<layer width="2" height="2"><data encoding="csv"/></layer>').replace(
    "<map",
    '<map infinite="1"',
  );
  assert.deepEqual((await load(text)).colliders, []);
});

test("a tile object lies about the point that its tileset aligns it by", async () => {
  const corners = {
    unspecified: [100, 80],
    topleft: [100, 100],
    top: [80, 100],
    topright: [60, 100],
    left: [100, 90],
    center: [80, 90],
    right: [60, 90],
    bottomleft: [100, 80],
    bottom: [80, 80],
    bottomright: [60, 80],
  };
  for (const [objectalignment, corner] of Object.entries(corners)) {
    const layers = [objectLayer([{ gid: 1, x: 100, y: 100, width: 40, height: 20 }])];
    const map = await load(mapOf(layers, { tilesets: [tileset([], { objectalignment })] }));
    assert.deepEqual(boundsOf(map.colliders[0]), [...corner, 40, 20], objectalignment);
  }
});

test("a tileset can draw its tiles at the grid's size, stretched or fitted", async () => {
  const loadWith = (fillmode) => {
    const tilesets = [tileset([], { tilewidth: 64, tileheight: 32, tilerendersize: "grid", fillmode })];
    return load(mapOf([tileLayer([1, 0])], { tilesets }));
  };
  const probe = (map) => [isSolid(map, 8, 3), isSolid(map, 8, 5), isSolid(map, 8, 13), isSolid(map, 17, 8)];
  assert.deepEqual(probe(await loadWith("stretch")), [true, true, true, false]);
  assert.deepEqual(probe(await loadWith("preserve-aspect-fit")), [false, true, false, false]);
});

test("a tile that is part of an image has the size of that part", async () => {
  const tiles = [{ id: 0, image: "a.png", imagewidth: 100, imageheight: 100, width: 10, height: 30 }];
  const map = await load(mapOf([objectLayer([{ gid: 1, y: 30 }])], { tilesets: [tileset(tiles)] }));
  assert.deepEqual(boundsOf(map.colliders[0]), [0, 0, 10, 30]);
});

test("a capsule is round at its ends, on a stretched tile too", async () => {
  const tilesets = [tileset([shaped(0, { capsule: true, width: 16, height: 8 })])];
  for (const [object, scaleX] of [
    [{ capsule: true, width: 16, height: 8 }, 1],
    [{ gid: 1, y: 16, width: 48, height: 16 }, 3],
  ]) {
    const map = await load(mapOf([objectLayer([object])], { tilesets }));
    const probes = [
      [0.2, 4],
      [8, 0.2],
      [15.8, 4],
      [1, 1],
      [15, 7],
      [8, 8.2],
    ];
    assert.deepEqual(
      probes.map(([x, y]) => isSolid(map, x * scaleX, y)),
      [true, true, true, false, false, false],
    );
  }
});

test("an object without a size is a point, and one with a single side is a line", async () => {
  const map = await load(
    mapOf([
      objectLayer(
        [
          { x: 3, y: 4 },
          { ellipse: true, width: 9 },
        ],
        { offsetx: 10 },
      ),
    ]),
  );
  assert.deepEqual([map.points[0].x, map.points[0].y], [13, 4]);
  assert.deepEqual(map.colliders.map(boundsOf), [[10, 0, 9, 0]]);
});

test("layers are chosen by name, by group or by path, and the others are not even decoded", async () => {
  const group = (name, ...layers) => ({ type: "group", name, layers });
  const walls = (id) => tileLayer([1], { name: "Walls", id });
  const file = mapOf([
    group("A", walls(1), group("B", walls(2))),
    tileLayer("?", { name: "Art", compression: "zstd" }),
  ]);
  const ids = async (...layers) => (await load(file, { layers })).colliders.map(({ id }) => id);
  assert.deepEqual(await Promise.all([ids("Walls"), ids("B"), ids("A/Walls"), ids()]), [
    [1, 2],
    [2],
    [1],
    [],
  ]);
  await assert.rejects(
    ids("walls"),
    /no layer "walls"; it has "A", "A\/Walls", "A\/B", "A\/B\/Walls", "Art"/,
  );
});

test("a tileset that no chosen layer uses is not read", async () => {
  const file = mapOf([objectLayer([{ width: 1, height: 1 }])], {
    tilesets: [{ firstgid: 1, source: "art.tsx" }],
  });
  assert.equal((await load(file)).colliders.length, 1);
});

test("tile properties make a ladder, spikes and a ledge", async () => {
  const kinds = [
    { sensor: true, collisionLayer: 2 },
    { sensor: "true", collisionLayer: 4 },
    { oneWay: true },
  ];
  const tilesets = [tileset(kinds.map((values, id) => ({ id, properties: propertyList(values) })))];
  const world = new World();
  const [ground] = addToWorld(world, await load(mapOf([tileLayer([1, 2, 3, 4])], { tilesets })));
  assert.deepEqual([ground.static, ground.data.layerName], [true, "Ground"]);
  const player = world.add(box(8, 8));
  const end = (column, y, dy) => {
    player.teleport({ x: 16 * column + 4, y });
    world.moveAndCollide(player, 0, dy);
    return player.y;
  };
  assert.deepEqual(
    [0, 1, 2, 3].map((column) => end(column, -20, 60)),
    [40, 40, -8, -8],
  );
  assert.deepEqual(
    [2, 3].map((column) => end(column, 40, -60)),
    [-20, 16],
  );
  const touches = (x, collidesWith) => world.pick({ x, y: 8 }, { collidesWith }).length;
  assert.deepEqual([touches(8, 2), touches(8, 4), touches(24, 2), touches(24, 4)], [1, 0, 0, 1]);
});

test("a one-way side flips and turns with its tile or object", async () => {
  const properties = propertyList({ oneWay: "left" });
  const gids = [1, FLIP_X + 1, FLIP_DIAGONAL + 1];
  const layers = [tileLayer(gids), objectLayer([{ width: 9, height: 9, rotation: 90, properties }])];
  const [{ shape }, object] = (await load(mapOf(layers, { tilesets: [tileset([{ id: 0, properties }])] })))
    .colliders;
  assert.deepEqual(
    gids.map((gid) => shape.tile(gid).oneWay),
    [
      { x: -1, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: -1 },
    ],
  );
  assert.deepEqual(object.options.oneWay, { x: 0, y: -1 });
});

test("a group's and a layer's properties pass down to objects, which can override them", async () => {
  const size = { width: 1, height: 1 };
  const objects = [size, { ...size, properties: propertyList({ sensor: false }) }];
  const layers = [objectLayer(objects, { properties: propertyList({ sensor: true }) })];
  const map = await load(mapOf([{ type: "group", layers, properties: propertyList({ collisionLayer: 8 }) }]));
  assert.deepEqual(
    map.colliders.map(({ options }) => options),
    [
      { static: true, layer: 8, sensor: true },
      { static: true, layer: 8, sensor: false },
    ],
  );
});

test("the `tile` option decides how tiles collide, or that they do not", async () => {
  const tilesets = [tileset([shaped(0, TRIANGLE), { id: 1, class: "ladder" }])];
  const tile = ({ hasShapes, class: kind }) => (kind === "ladder" ? { sensor: true } : hasShapes);
  const file = mapOf([tileLayer([1, 2, 3]), objectLayer([{ gid: 3 }, { gid: 2 }])], { tilesets });
  const [{ shape }, ...objects] = (await load(file, { tile })).colliders;
  assert.deepEqual([cellsOf(shape), shape.tile(2).sensor], [[1, 2, 0], true]);
  assert.deepEqual(
    objects.map(({ options }) => options.sensor),
    [true],
  );
});

test("classes and lists in properties become objects and arrays", async () => {
  const xml = tmxOf(`<properties><property name="door" type="class"><properties>
    <property name="keys" type="list">
      <item type="int" value="4"/><item type="list"><item value="a"/></item>
    </property>
    <property name="lock" type="class">
      <properties><property name="open" type="bool" value="false"/></properties>
    </property>
    </properties></property>
    <property name="none" type="class"/><property name="few" type="list"/></properties>`);
  const keys = [
    { type: "int", value: 4 },
    { type: "list", value: [{ type: "string", value: "a" }] },
  ];
  const properties = [
    { name: "door", type: "class", value: { keys, lock: { open: false } } },
    { name: "none", type: "class", value: {} },
    { name: "few", type: "list", value: [] },
  ];
  for (const file of [xml, mapOf([], { properties })]) {
    const expected = { door: { keys: [4, ["a"]], lock: { open: false } }, none: {}, few: [] };
    assert.deepEqual((await load(file)).properties, expected);
  }
});

test("JSON from before Tiled 1.2 loads", async () => {
  const tilesets = [
    tileset({ 0: { objectgroup: { objects: [TRIANGLE] } } }, { tileproperties: { 0: { hurts: 2 } } }),
  ];
  const map = await load(mapOf([tileLayer([1])], { tilesets, properties: { music: "calm" } }));
  assert.deepEqual([map.properties, map.tiles.get(1).properties], [{ music: "calm" }, { hurts: 2 }]);
  assert.deepEqual([isSolid(map, 2, 8), isSolid(map, 14, 8)], [false, true]);
});

test("names such as __proto__ are just names", async () => {
  const xml =
    tmxOf(`<constructor/><objectgroup name="__proto__" __proto__="x"><object width="1" height="1"><properties>
    <property name="__proto__" type="class">
      <properties><property name="sensor" type="bool" value="true"/></properties>
    </property>
    <property name="toString" value="text"/></properties></object></objectgroup>`);
  const [{ layerName, properties, options }] = (await load(xml, { layers: ["__proto__"] })).colliders;
  assert.deepEqual(Object.entries(properties), [
    ["__proto__", { sensor: true }],
    ["toString", "text"],
  ]);
  assert.equal(Object.getPrototypeOf(properties), Object.prototype);
  assert.deepEqual([layerName, options], ["__proto__", { static: true }]);
});
