// What each feature of an LDtk project becomes, and which projects are refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { box, memoryUsage } from "hittest";
import { cellAt, cellOf, ldtkLimits, loadLdtk } from "hittest/ldtk";
import { boundsOf, cellsOf, courseOf, isSolid } from "./maps.js";
import {
  entities,
  fieldList,
  hero,
  intGrid,
  LADDER,
  LEDGE,
  level,
  project,
  projectOf,
  tiles,
  WALL,
} from "./projects.js";

const worldOf = async (file, options) => courseOf(await loadLdtk(file, options));

const places = (map) => map.levels.map(({ name, bounds }) => [name, bounds.x, bounds.y]);

test("an IntGrid layer is a grid of its values, at its level's place and its own offset", async () => {
  const layer = intGrid([WALL, 0, LEDGE, LADDER, 9], "Ground", {
    __pxTotalOffsetX: 3,
    __pxTotalOffsetY: -5,
    iid: "g",
  });
  const map = await loadLdtk(JSON.stringify(project([level("One", [layer], { worldX: -200, worldY: 100 })])));
  const [{ shape, ...collider }] = map.colliders;
  assert.deepEqual(cellsOf(shape), [1, 0, 3, 2, 9, 0, 0, 0]);
  assert.deepEqual(collider, {
    pose: { x: -197, y: 95 },
    options: { static: true },
    layerName: "Ground",
    level: map.levels[0],
    id: "g",
    name: "Ground",
    class: "IntGrid",
    properties: {},
    tile: null,
  });
  assert.deepEqual(
    [map.bounds, map.width, map.tileWidth],
    [{ x: -200, y: 100, width: 64, height: 32 }, 64, 16],
  );
  assert.deepEqual(
    [1, 2, 3, 9].map((value) => map.tiles.get(value).name),
    ["wall", "ladder", "ledge", ""],
  );
});

test("the `tile` option makes ladders and ledges of values by their names, and is asked once for each", async () => {
  const asked = [];
  const tile = ({ name }) => {
    asked.push(name);
    return { ladder: { sensor: true, layer: 2 }, ledge: { oneWay: true }, "": false }[name];
  };
  const layers = [intGrid([WALL, LADDER, LEDGE, 4])];
  const { world, ends } = await worldOf(project([level("A", layers), level("B", layers, { worldX: 64 })]), {
    tile,
  });
  assert.deepEqual([71, 87, 103, 119].map(ends), [
    [-2, 16],
    [30, -30],
    [-2, -30],
    [30, -30],
  ]);
  assert.deepEqual(asked, ["wall", "ladder", "ledge", ""]);
  const hit = world.raycast({ x: 60, y: 8 }, { x: 200, y: 8 }, { sensors: true, collidesWith: 2 });
  const { column, row, value, tile: ladder } = cellOf(hit);
  assert.deepEqual(
    [hit.body.data.level.name, column, row, value, ladder.name],
    ["B", 1, 0, LADDER, "ladder"],
  );
});

test("a value or its group can be called sensor or one-way in the editor", async () => {
  const [{ shape }] = (await loadLdtk(projectOf(intGrid([1, 2], "Zones")))).colliders;
  assert.deepEqual([shape.tile(1), shape.tile(2)], [{ sensor: true }, { oneWay: { x: -1, y: 0 } }]);
});

test("a value that two layers use is traced to each layer's own meaning, and `tiles` claims neither", async () => {
  const map = await loadLdtk(projectOf(intGrid([1, 3]), intGrid([1], "Zones")), {
    layers: ["Ground", "Zones"],
  });
  assert.deepEqual(
    map.colliders.map((collider) => cellAt({ x: 0, y: 0 }, collider).tile.name),
    ["wall", "water"],
  );
  assert.deepEqual([...map.tiles.keys()], [3]);
});

test("a walker crosses from one level to the next without catching", async () => {
  const floor = [intGrid([0, 0, 0, 0, 1, 1, 1, 1])];
  const { world } = await worldOf(
    project(
      ["A", "B", "C"].map((name) => level(name, floor)),
      { worldLayout: "LinearHorizontal" },
    ),
  );
  const walker = world.add(box(8, 8), { x: 0, y: 0 });
  for (let frame = 0; frame < 120; frame++) world.moveAndCollide(walker, 1.5, 4);
  assert.deepEqual([Math.round(walker.x * 1e6) / 1e6, walker.y], [180, 8]);
});

test("tile layers and auto-layers collide only when `layers` names them", async () => {
  for (const __type of ["Tiles", "AutoLayer"]) {
    const file = projectOf(tiles([[16, 0, 0]], "Art", { __type }), intGrid([1]));
    const names = async (options) => (await loadLdtk(file, options)).colliders.map(({ name }) => name);
    assert.deepEqual(await names({ tile: () => true }), ["Ground"]);
    assert.deepEqual(await names({ layers: ["Ground", "One/Art"] }), ["Art", "Ground"]);
    const map = await loadLdtk(file, { layers: ["Art"] });
    assert.deepEqual(
      [8, 24].map((x) => isSolid(map, x, 8)),
      [false, true],
    );
  }
});

test("a tile's enum tags and custom data say how it collides, and its side flips with it", async () => {
  const { world, map, ends } = await worldOf(
    projectOf(
      tiles([
        [0, 0, 0],
        [16, 0, 5],
        [32, 0, 6],
        [48, 0, 6, 2],
      ]),
    ),
    { layers: ["Art"] },
  );
  assert.deepEqual([7, 23, 39, 55].map(ends), [
    [-2, 16],
    [30, -30],
    [-2, -30],
    [30, 16],
  ]);
  const point = { x: 20, y: 4 };
  const { value, tile } = cellAt(point, world.pick(point)[0]);
  assert.deepEqual([value, tile.tileset, tile.tags, tile.properties.damage], [5, "Cave", ["Spikes"], 3]);
  assert.equal(map.tiles.get(map.colliders[0].shape.get(0, 0)).data, "{plain");
});

test("stacked tiles all count, and need a second grid only where they collide differently", async () => {
  const load = (placed) => worldOf(projectOf(tiles(placed)), { layers: ["Art"] });
  const alike = await load([
    [0, 0, 1],
    [0, 0, 2],
  ]);
  assert.deepEqual([alike.world.size, cellAt({ x: 1, y: 1 }, alike.map.colliders[0]).value], [1, 2]);
  const mixed = await load([
    [0, 0, 1],
    [0, 0, 5],
  ]);
  assert.deepEqual([mixed.world.size, mixed.ends(7)], [2, [-2, 16]]);
});

test("a tile collides where it is drawn: off the grid, off the level, or larger than its cell", async () => {
  const boundsAt = async (layer) => {
    const [{ shape }] = (await loadLdtk(projectOf(layer), { layers: [layer.__identifier] })).colliders;
    const index = cellsOf(shape).findIndex(Boolean);
    const pose = { x: 16 * (index % 4), y: 16 * (index >> 2) };
    return boundsOf({ shape: shape.tile(cellsOf(shape)[index]).shape, pose });
  };
  const large = { __tilesetDefUid: 11 };
  assert.deepEqual(await boundsAt(tiles([[19, 13, 0]])), [19, 13, 16, 16]);
  assert.deepEqual(await boundsAt(tiles([[-16, 48, 0]])), [-16, 48, 16, 16]);
  assert.deepEqual(await boundsAt(tiles([[16, 16, 0]], "Art", large)), [16, 16, 32, 32]);
  assert.deepEqual(await boundsAt(tiles([[16, 16, 0, 1]], "Art", large)), [0, 16, 32, 32]);
  assert.deepEqual(await boundsAt(tiles([[16, 16, 0]], "Trees", large)), [8, 0, 32, 32]);
});

test("an entity is a point with its box and fields, and blocks nothing", async () => {
  const fields = { life: 3, items: ["Bow", "Key"], home: { cx: 1, cy: 0 }, rival: null, sensor: false };
  const layer = entities([hero({ iid: "h", __tags: ["actor"], fieldInstances: fieldList(fields) })], {
    __pxTotalOffsetX: 2,
  });
  const { world, map } = await worldOf(
    project([level("One", [layer], { worldY: 100, fieldInstances: fieldList({ music: "calm" }) })]),
  );
  assert.deepEqual(map.points, [
    {
      x: 22,
      y: 130,
      bounds: { x: 17, y: 110, width: 10, height: 20 },
      layerName: "Things",
      level: map.levels[0],
      id: "h",
      name: "Hero",
      class: "Hero",
      tags: ["actor"],
      properties: fields,
    },
  ]);
  assert.deepEqual([world.size, map.levels[0].properties], [0, { music: "calm" }]);
});

test("linear layouts run from the origin, whichever levels are loaded", async () => {
  const levels = [40, 64, 16].map((side, i) =>
    level("ABC"[i], [], { worldX: -1, worldY: -1, pxWid: side, pxHei: 2 * side }),
  );
  const load = async (worldLayout, options) =>
    places(await loadLdtk(project(levels, { worldLayout }), options));
  assert.deepEqual(await load("LinearHorizontal"), [
    ["A", 0, 0],
    ["B", 40, 0],
    ["C", 104, 0],
  ]);
  assert.deepEqual(await load("LinearVertical", { levels: ["iid of C", "A"] }), [
    ["A", 0, 0],
    ["C", 0, 208],
  ]);
  assert.deepEqual((await load("GridVania"))[2], ["C", -1, -1]);
});

const stub = (name, rest) => level(name, null, { externalRelPath: `game\\${name}.ldtkl`, ...rest });

test("only the chosen levels' files are read, and the project says where they lie", async () => {
  const paths = [];
  const read = async (path) => {
    paths.push(path);
    return Buffer.from(JSON.stringify(level(path[5], [intGrid([1])])));
  };
  const map = await loadLdtk(project([stub("A"), stub("B", { worldX: 500 })]), { read, levels: ["B"] });
  assert.deepEqual([paths, map.colliders[0].pose], [["game/B.ldtkl"], { x: 500, y: 0 }]);
});

test("worlds and depths are never stacked unless the options choose them", async () => {
  const at = (name, worldDepth, rest) => level(name, [], { worldDepth, ...rest });
  const worlds = [
    { identifier: "Void", levels: [] },
    { identifier: "Land", worldLayout: "LinearVertical", levels: [at("A", -1), at("B", 0), at("C", 0)] },
    { identifier: "Sea", iid: "2", worldLayout: "Free", levels: [at("D", 2, { worldX: 7 }), at("E", 3)] },
  ];
  const load = async (options) =>
    places(await loadLdtk(project([], { worldLayout: null, worlds }), options)).join(" ");
  assert.equal(await load(), "B,0,32 C,0,64");
  assert.equal(await load({ layers: ["A/Ground"] }), "A,0,0 B,0,32 C,0,64");
  assert.equal(await load({ worlds: ["2"] }), "D,7,0");
  assert.equal(await load({ worlds: ["Land", "Sea"] }), "B,0,32 C,0,64 D,7,0");
  assert.equal(await load({ levels: ["A", "E"] }), "A,0,0 E,0,0");
  assert.equal(await load({ worlds: ["Sea"], levels: () => true }), "D,7,0 E,0,0");
});

test("a project from before LDtk 0.8 loads", async () => {
  const old = intGrid([], "Ground", { intGridCsv: undefined, intGrid: [{ coordId: 5, v: 0 }] });
  const map = await loadLdtk(projectOf(old, entities([{ __identifier: "Hero", defUid: 20, px: [20, 30] }])));
  assert.deepEqual(cellsOf(map.colliders[0].shape), [0, 0, 0, 0, 0, 1, 0, 0]);
  assert.deepEqual(map.points[0].bounds, { x: 16, y: 6, width: 8, height: 24 });
});

test("a disposed project, like one that failed to load, leaves no shapes", async () => {
  const before = memoryUsage().shapes;
  const layers = [intGrid([1]), tiles([[3, 3, 0]])];
  (await loadLdtk(projectOf(...layers), { layers: ["Ground", "Art"] })).dispose();
  await assert.rejects(loadLdtk(projectOf(...layers, intGrid([-1])), { layers: ["Ground", "Art"] }));
  // The collector may have freed other tests' shapes meanwhile.
  assert.ok(memoryUsage().shapes <= before);
});

const external = project([stub("A")]);
const HUGE = { __cWid: 30_000, __cHei: 30_000 };
const REFUSED = {
  "a path in place of the text": [
    "game.ldtk",
    TypeError,
    /^project: must be the content of an LDtk file, got "game.ldtk"/,
  ],
  "broken JSON": ['{\n "levels": [,]}', TypeError, /^project: is not valid JSON: /],
  "a level file in place of a project": [level("A", []), TypeError, /^project: is one level of a project/],
  "a level file without `read`": [
    external,
    TypeError,
    /level "A": the level "game\/A.ldtkl" is another file/,
  ],
  "another level's file": [
    external,
    TypeError,
    /^game\/A.ldtkl: holds another level/,
    { read: () => level("B", []) },
  ],
  "a project in place of a level file": [
    external,
    TypeError,
    /^game\/A.ldtkl: must be an LDtk level/,
    { read: () => external },
  ],
  "a level without layers": [
    project([level("A", null)]),
    TypeError,
    /level "A": "layerInstances" is missing/,
  ],
  "a level at null": [
    project([level("A", [], { worldX: null })]),
    TypeError,
    /"worldX" must be a number, got null/,
  ],
  "an entity at null": [
    projectOf(entities([hero({ px: [1, null] })])),
    TypeError,
    /layer "Things" > entityInstances\[0\] > px: "y"/,
  ],
  "a word for a cell": [
    projectOf(intGrid([0, 0, 0, 0, 0, "x"])),
    TypeError,
    /level "One" > layer "Ground": the cell at column 1, row 1/,
  ],
  "too few cells": [
    projectOf(intGrid([], "Ground", { __cHei: 3 })),
    RangeError,
    /has 8 cells, but 4 x 3 is 12/,
  ],
  "an undefined layer": [
    projectOf(intGrid([], "Ground", { layerDefUid: 99 })),
    RangeError,
    /"layerDefUid" is 99, but none/,
  ],
  "an unknown kind of layer": [
    projectOf(intGrid([], "Ground", { __type: "Voxels" })),
    RangeError,
    /type "Voxels"/,
  ],
  "an unknown layout": [project([], { worldLayout: "Spiral" }), RangeError, /layout "Spiral"/],
  "an unknown layer": [
    projectOf(),
    RangeError,
    /^options.layers: .* no layer "ground"; it has "Ground", "Things"/,
    { layers: ["ground"] },
  ],
  "a layer of an unknown level": [
    projectOf(),
    RangeError,
    /no layer "Two\/Ground"/,
    { layers: ["Two/Ground"] },
  ],
  "an unknown level": [
    projectOf(),
    RangeError,
    /^options.levels: .* no level "Two"; it has "One"/,
    { levels: ["Two"] },
  ],
  "an unknown world": [
    projectOf(),
    RangeError,
    /^options.worlds: .* no world "Sea"; it has none/,
    { worlds: ["Sea"] },
  ],
  "a name in place of a list of levels": [
    projectOf(),
    TypeError,
    /^options.levels must be/,
    { levels: "One" },
  ],
  "too many cells": [projectOf(intGrid([], "Ground", HUGE)), RangeError, /limit of 67108864 cells/],
  "a tile layer of too many cells": [
    projectOf(tiles([[0, 0, 0]], "Art", HUGE)),
    RangeError,
    /limit of 67108864 cells/,
    { layers: ["Art"] },
  ],
  "too many entities": [
    projectOf(entities(Array(ldtkLimits.objects).fill(hero()))),
    RangeError,
    /limit of 500000 objects/,
  ],
  "too many files": [
    project(Array.from({ length: 5000 }, (_, i) => stub(`L${i}`))),
    RangeError,
    /limit of 4096 files/,
    { read: () => ({ layerInstances: [] }) },
  ],
};
for (const [what, [file, { name }, message, options]] of Object.entries(REFUSED)) {
  test(`${what} is refused`, () => assert.rejects(loadLdtk(file, options), { name, message }));
}
