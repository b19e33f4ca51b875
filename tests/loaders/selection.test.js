// What collides when the caller chooses neither the layers nor the tiles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadLdtk } from "hittest/ldtk";
import { loadTiled } from "hittest/tiled";
import { cellsOf, isSolid, mapOf, objectLayer, propertyList, tileLayer, tileset } from "./maps.js";
import { entities, hero, intGrid, level, project, projectOf, tiles } from "./projects.js";

const SIZE = { width: 10, height: 10 };
const saying = (values, rest) => ({ ...rest, properties: propertyList(values) });
const filled = (name, gidAt) =>
  tileLayer(
    Array.from({ length: 100 }, (_, i) => Number(gidAt(i))),
    { name, ...SIZE },
  );
const floor = (name) => filled(name, (i) => i >= 70);
const SKY = filled("Sky", () => true);
const BLOCK = { x: 16, y: 16, width: 16, height: 16 };
const START = objectLayer([{ name: "start", x: 5, y: 6, point: true }], { name: "Spawns" });

const load = (layers, listed = [], options = undefined) =>
  loadTiled(mapOf(layers, { ...SIZE, tilesets: [tileset(listed)] }), options);
const layersOf = (map) => map.colliders.map(({ layerName }) => layerName);

test("only layers whose name says collision collide, hidden or not", async () => {
  for (const name of [
    "Collisions",
    "collision",
    "COLLISION_2",
    "PlayerCollider",
    "Collidable",
    "Piano collides",
  ]) {
    assert.deepEqual(layersOf(await load([SKY, { ...floor(name), visible: false }, floor("Grass")])), [name]);
    assert.deepEqual(layersOf(await load([SKY, objectLayer([BLOCK], { name })])), [name]);
  }
});

test("a layer whose name denies collision does not collide", async () => {
  for (const name of [
    "NoCollision",
    "Trees (no collision)",
    "non-collidable",
    "NOCOLLIDE",
    "Collisionless",
  ]) {
    assert.deepEqual(layersOf(await load([floor(name), floor("Collision")])), ["Collision"]);
    assert.deepEqual(layersOf(await load([floor(name), floor("Ground")])), ["Ground"]);
  }
});

test("a group's name or `collides` reaches its layers, unless they say otherwise", async () => {
  const layers = [floor("A"), saying({ collides: false }, floor("B")), objectLayer([BLOCK])];
  for (const group of [{ name: "Collision" }, saying({ collides: true })]) {
    assert.deepEqual(layersOf(await load([SKY, { type: "group", layers, ...group }])), ["A", "Things"]);
  }
});

test("points are listed from every layer", async () => {
  const map = await load([SKY, floor("Collision"), saying({ collides: false }, START)]);
  assert.deepEqual(
    map.points.map(({ name, x, y }) => [name, x, y]),
    [["start", 5, 6]],
  );
});

test("only tiles with `collides` collide, in cells and as objects", async () => {
  for (const mark of [{ collides: true }, { Collides: "true" }, { collides: 1 }]) {
    const listed = [saying(mark, { id: 1 }), saying({ collides: false }, { id: 2 })];
    const things = objectLayer([1, 2, 3].map((gid) => ({ id: gid, gid, x: 100, y: 100 })));
    const roof = saying({ collides: false }, tileLayer([2], { name: "Roof" }));
    const map = await load([SKY, tileLayer([1, 2, 3]), things, roof], listed);
    assert.deepEqual(layersOf(map), ["Ground", "Things"]);
    assert.deepEqual([cellsOf(map.colliders[0].shape), map.colliders[1].id], [[0, 2, 0], 2]);
  }
});

test("a level that uses none of its tileset's colliding tiles has no walls", async () => {
  assert.deepEqual((await load([floor("Grass")], [saying({ collides: true }, { id: 5 })])).colliders, []);
});

test("an object's `collides` counts over its layer's and its tile's", async () => {
  const objects = [BLOCK, saying({ collides: true }, BLOCK), saying({ collides: false }, BLOCK)];
  objects.push(saying({ collides: false }, { gid: 2 }));
  const numbered = objectLayer(objects.map((object, id) => ({ ...object, id })));
  const ids = async (layer) =>
    (await load([SKY, layer], [saying({ collides: true }, { id: 1 })])).colliders.map(({ id }) => id);
  assert.deepEqual(await ids(numbered), [1]);
  assert.deepEqual(await ids(saying({ collides: true }, numbered)), [0, 1]);
  assert.deepEqual(await ids(saying({ collides: false }, numbered)), [1]);
});

test("sensors and ledges are kept beside the marked walls", async () => {
  const things = objectLayer([BLOCK, saying({ sensor: true }, BLOCK)]);
  const map = await load(
    [floor("Collision"), tileLayer([1, 2]), things],
    [saying({ oneWay: true }, { id: 1 })],
  );
  assert.deepEqual(layersOf(map), ["Collision", "Ground", "Things"]);
  assert.deepEqual([cellsOf(map.colliders[1].shape), map.colliders[2].options.sensor], [[0, 2], true]);
});

test("an unmarked map that draws with one layer loads whole", async () => {
  const others = [
    { type: "imagelayer", name: "Photo" },
    filled("Empty", () => 0),
    objectLayer([BLOCK]),
    START,
  ];
  const map = await load([floor("Ground"), ...others]);
  assert.deepEqual([isSolid(map, 8, 150), isSolid(map, 20, 20), isSolid(map, 8, 8)], [true, true, false]);
});

test("an unmarked map that draws with several layers is refused, with a line that loads it", async () => {
  for (const art of [SKY, floor("Grass"), objectLayer([{ gid: 1 }], { name: "Clouds" })]) {
    const layers = [floor("Walls"), art, START];
    const error = await load(layers).catch((refusal) => refusal);
    assert.match(String(error), new RegExp(`^RangeError: map: .* "Walls", "${art.name}", "Spawns"\\.`));
    const map = await load(layers, [], { layers: JSON.parse(/\{ layers: (.*?) \}/.exec(error.message)[1]) });
    assert.deepEqual([layersOf(map), map.points.length], [["Walls"], 1]);
  }
});

test("an unmarked map that would be nearly all solid is refused, whatever makes it so", async () => {
  const chunks = [{ x: -64, y: 32, width: 20, height: 5, data: filled("", (i) => i % 20 < 9).data }];
  for (const file of [
    mapOf([filled("Sand", (i) => i < 90)], SIZE),
    mapOf([objectLayer([{ gid: 1, y: 160, width: 160, height: 160 }])], SIZE),
    mapOf([{ type: "tilelayer", chunks }], { ...SIZE, infinite: true }),
    ...["isometric", "staggered", "hexagonal"].map((orientation) =>
      mapOf([SKY], { ...SIZE, orientation, hexsidelength: 8 }),
    ),
  ]) {
    await assert.rejects(loadTiled(file), /^RangeError: map: about \d+% of it would be solid.*\{ tile: /);
  }
});

test("a solid map loads if it is marked, if it is a sensor or if the caller chose", async () => {
  for (const [layer, options] of [
    [saying({ collides: true }, SKY)],
    [saying({ sensor: true }, SKY)],
    [SKY, { layers: ["Sky"] }],
    [SKY, { tile: () => true }],
  ]) {
    assert.deepEqual(layersOf(await load([layer], [], options)), ["Sky"]);
  }
});

test("the caller's choice counts over the map's", async () => {
  const layers = [saying({ collides: false }, floor("Grass")), floor("Collision")];
  assert.deepEqual(layersOf(await load(layers, [], { layers: ["Grass"] })), ["Grass"]);
  assert.deepEqual(layersOf(await load(layers, [], { tile: () => true })), ["Grass", "Collision"]);
});

const renamed = (layer, __identifier) => ({ ...layer, __identifier });

test("of LDtk's layers, only those whose name says collision collide, and entities are listed", async () => {
  const art = renamed(tiles([[0, 0, 0]], "Art", { __type: "AutoLayer" }), "Collisions_art");
  for (const walls of [intGrid([0, 1]), tiles([[16, 0, 0]])]) {
    const map = await loadLdtk(
      projectOf(entities([hero()]), art, intGrid([1]), renamed(walls, "Collisions")),
    );
    assert.deepEqual([layersOf(map), map.points.length, isSolid(map, 24, 8)], [["Collisions"], 1, true]);
  }
});

test("several IntGrid layers are refused, but not one layer in several levels or an empty one", async () => {
  const levels = [
    level("A", [intGrid([1]), intGrid([], "Zones")]),
    level("B", [intGrid([1])], { worldX: 64 }),
  ];
  assert.equal(isSolid(await loadLdtk(project(levels)), 70, 8), true);
  await assert.rejects(
    loadLdtk(project([...levels, level("C", [entities([]), intGrid([3], "Zones")])])),
    /^RangeError: project: .*"Ground", "Zones", "Things"\..*\{ layers: \["Ground","Things"\] \}/,
  );
});

test("an IntGrid layer that covers everything is refused", () =>
  assert.rejects(loadLdtk(projectOf(intGrid(Array(8).fill(1)))), /100% of it would be solid.*"Ground"/));
