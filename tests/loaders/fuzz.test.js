// Damaged files either load or are refused with their place. FUZZ_RUNS and FUZZ_SEED set the search.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { World } from "hittest";
import { hitboxesFromAtlas, masksFromAtlas } from "hittest/atlas";
import { loadLdtk } from "hittest/ldtk";
import { addToWorld, loadTiled } from "hittest/tiled";
import { fixture, mapOf, objectLayer, propertyList, tileLayer, tileset } from "./maps.js";
import { blocks } from "./packing.js";
import { entities, fieldList, hero, intGrid, level, project, tiles } from "./projects.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 600);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const WORDS = [
  ...[
    "__proto__",
    "constructor",
    "toString",
    "type",
    "class",
    "list",
    "bool",
    "value",
    "properties",
    "items",
  ],
  ...[
    "group",
    "layers",
    "tilelayer",
    "objectgroup",
    "chunks",
    "data",
    "base64",
    "zlib",
    "csv",
    "source",
    "template",
  ],
  ...["polygon", "polyline", "ellipse", "capsule", "point", "gid", "width", "height", "x", "tiles", "image"],
  ...[
    "sensor",
    "oneWay",
    "collisionLayer",
    "templates/crate.tx",
    "tiles/props.tsx",
    "textures",
    "rotated",
    "",
  ],
  ...["isometric", "staggered", "hexagonal", "oblique", "even", "zstd", "Walls,Water"],
  ...["IntGrid", "Tiles", "AutoLayer", "Entities", "LinearVertical", "intGrid", "levels", "worlds", "defs"],
  ...["SubTexture", "TextureAtlas", "vertices", "frameX", "pivotY", "pivot", "keys"],
];
const NUMBERS = [
  0,
  1,
  -1,
  0.5,
  1e-9,
  5e-324,
  33,
  32767,
  32768,
  1e9,
  -1e9,
  2 ** 29 + 3,
  2 ** 31 + 2,
  2 ** 32,
  1e300,
];
const word = fc.constantFrom(...WORDS);
const number = fc.oneof(fc.constantFrom(...NUMBERS), fc.integer({ min: -40, max: 40 }));
const value = fc.oneof({ arbitrary: number, weight: 3 }, word, fc.boolean(), fc.jsonValue({ maxDepth: 2 }));
const place = fc.noBias(fc.nat());

/** Changes the text: one token becomes another, or a stretch is cut, doubled or replaced. */
const textEdit = fc.oneof(
  fc.tuple(place, number).map(
    ([at, to]) =>
      (text) =>
        replaceMatch(text, /-?\d[\d.]*(?=["}, ])(?<!\b0)/g, at, to),
  ),
  fc.tuple(place, word).map(
    ([at, to]) =>
      (text) =>
        replaceMatch(text, /[a-z]\w+/gi, at, to),
  ),
  fc
    .tuple(place, fc.nat(40), fc.string({ unit: "binary", maxLength: 3 }))
    .map(([at, length, to]) => (text) => {
      const start = at % text.length;
      return (
        text.slice(0, start) +
        (to || text.slice(start, start + length).repeat(2)) +
        text.slice(start + length)
      );
    }),
);

function replaceMatch(text, pattern, at, to) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: found } = matches[at % matches.length];
  return text.slice(0, index) + to + text.slice(index + found.length);
}

/** Keeps JSON valid, and replaces, removes or adds one value in it. */
const jsonEdit = fc
  .tuple(place, place, fc.option(word), fc.option(value, { nil: undefined }))
  .map(([at, which, newKey, to]) => (text) => {
    const holders = [];
    const root = JSON.parse(text, (key, item) => {
      if (typeof item === "object" && item !== null && key !== "data") holders.push(item);
      return item;
    });
    const holder = holders[at % holders.length];
    const keys = Object.keys(holder);
    const key = (which % 2 === 0 && newKey) || (keys[(which >> 1) % keys.length] ?? "0");
    Object.defineProperty(holder, key, { value: to, enumerable: true, configurable: true, writable: true });
    return JSON.stringify(root);
  });

const damaged = (text) =>
  fc
    .oneof(
      ...(text.startsWith("{") ? [jsonEdit, jsonEdit, textEdit] : [textEdit]).map((edit) =>
        fc.array(edit, { minLength: 1, maxLength: 3 }),
      ),
    )
    .map((edits) => edits.reduce((result, edit) => edit(result), text));

/** Runs `load` on each input. A refusal must be the loader's own, and both outcomes must come up. */
async function fuzz(inputs, load, places) {
  let loaded = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    let check;
    try {
      check = await load(input);
    } catch (error) {
      assert.ok(error instanceof TypeError || error instanceof RangeError, error);
      assert.match(error.message, places);
      assert.doesNotMatch(
        error.message,
        /Cannot (read prop|convert|destr)|is not (a function|iterable)|call stack/,
      );
      return;
    }
    check();
    loaded++;
  });
  await fc.assert(property, { numRuns, seed, endOnFailure: true });
  assert.ok(loaded > numRuns / 20 && loaded < numRuns, `${loaded} of ${numRuns} loaded`);
  assert.deepEqual(Object.keys(Object.prototype), []);
}

/** Half of the inputs load whole, and the others as the map itself says. */
const tileFor = (text) => (text.length % 2 === 0 ? () => true : undefined);

const checkOf = (map) => () => {
  const world = new World();
  const bodies = addToWorld(world, map);
  assert.ok(bodies.every((body) => Object.values(body.bounds()).every(Number.isFinite)));
  assert.ok([map.bounds, ...map.points].every(({ x, y }) => Number.isFinite(x + y)));
  world.dispose();
  map.dispose();
};

test("a damaged map, tileset or template gives usable colliders or an error that names the file", () => {
  const maps = ["level.tmx", "level.tmj", "infinite.tmx", "infinite.tmj"];
  const names = [...maps, "tiles/ground.tsx", "tiles/props.tsx", "templates/crate.tx", "templates/spike.tj"];
  const files = new Map(names.map((name) => [name, readFileSync(fixture(name), "utf8")]));
  const inputs = fc.oneof(...names.map((name) => fc.tuple(fc.constant(name), damaged(files.get(name)))));
  const load = async ([name, text]) => {
    const read = (path) => (path === name ? text : files.get(path));
    return checkOf(
      await loadTiled(read(maps.includes(name) ? name : "level.tmj"), { read, tile: tileFor(text) }),
    );
  };
  return fuzz(inputs, load, /^(map|tiles\/\w+\.tsx|templates\/\w+\.t[xj])(:| >| \(line|, line)/);
});

test("a damaged map of any orientation gives usable colliders or an error that names the file", () => {
  const objects = [
    { x: 1, y: 2, width: 9, height: 5, rotation: 30, properties: propertyList({ oneWay: true }) },
    { x: 3, y: 4, width: 6, height: 6, ellipse: true, properties: propertyList({ collisionLayer: "Water" }) },
    { x: 5, y: 6, polygon: [0, 7, 2, 9].map((x, i) => ({ x, y: (5 * i) % 8 })) },
  ];
  const grid = { orientation: "isometric", width: 16, height: 8 };
  const tilesets = [tileset([{ id: 1, objectgroup: { objects } }], { grid, tileoffset: { x: 1, y: 2 } })];
  const chunks = [{ x: -3, y: -1, width: 2, height: 1, data: [2, 1] }];
  const layers = [
    tileLayer([1, 2, 2 ** 29 + 2]),
    { type: "tilelayer", chunks },
    objectLayer([...objects, { gid: 2, width: 9, height: 9 }]),
  ];
  const maps = [
    { orientation: "isometric", infinite: true },
    { orientation: "staggered", staggeraxis: "x", staggerindex: "odd" },
    { orientation: "hexagonal", hexsidelength: 6 },
    { orientation: "oblique", skewx: 3, skewy: 1 },
  ].map((kind) => damaged(JSON.stringify(mapOf(layers, { ...kind, tilesets }))));
  const load = async (text) =>
    checkOf(await loadTiled(text, { tile: tileFor(text), collisionLayers: ["Walls", "Water"] }));
  return fuzz(fc.oneof(...maps), load, /^map(:| >|, line)/);
});

test("a damaged LDtk project or level file gives usable colliders or an error that names the file", () => {
  const layers = [
    entities([
      hero({ __tags: ["actor"], fieldInstances: fieldList({ life: 3 }) }),
      { __identifier: "Old", defUid: 20, px: [1, 2] },
    ]),
    intGrid([1, 2, 0, 3]),
    intGrid([], "Zones", { intGridCsv: undefined, intGrid: [{ coordId: 5, v: 1 }] }),
    tiles([
      [0, 0, 0],
      [0, 0, 5],
      [19, 3, 6, 2],
    ]),
  ];
  const levels = [level("A", layers), level("B", null, { externalRelPath: "b.ldtkl" })];
  const worlds = [{ identifier: "Land", worldLayout: "LinearVertical", levels }];
  const [flat, nested, file] = [project(levels), project([], { worlds }), level("B", layers)].map((json) =>
    JSON.stringify(json),
  );
  const texts = fc.oneof(
    fc.tuple(fc.oneof(damaged(flat), damaged(nested)), fc.constant(file)),
    fc.tuple(fc.constant(flat), damaged(file)),
  );
  const inputs = fc.tuple(texts, fc.constantFrom(undefined, ["Art", "Ground"]));
  const load = async ([[text, levelText], layers]) =>
    checkOf(await loadLdtk(text, { read: () => levelText, layers, tile: tileFor(text) }));
  return fuzz(inputs, load, /^((project|b\.ldtkl)(:| >|, line)|options\.layers:)|: holds another level/);
});

test("damaged slices give hitboxes or an error that names the place", () => {
  const frames = ["a (b) #c 0.ase", "a (b) #c 1.ase", "d_c_2"].map((filename) => ({
    filename,
    frame: { x: 0, y: 0, w: 9, h: 9 },
  }));
  const keys = [0, 2].map((frame) => ({ frame, bounds: { x: 1, y: 2, w: 3, h: 7 }, pivot: { x: 3, y: 4 } }));
  const meta = {
    slices: ["feet", "hit", "hit"].map((name) => ({ name, keys })),
    frameTags: [{ name: "c", from: 1, to: 2 }],
    layers: [{ name: "d" }],
  };
  const load = (text) => {
    const shapes = [...hitboxesFromAtlas(text, { pivotSlice: "feet" }).values()].flatMap((boxes) => [
      ...boxes.values(),
    ]);
    return () => assert.ok(shapes.every((shape) => Object.values(shape.bounds()).every(Number.isFinite)));
  };
  return fuzz(damaged(JSON.stringify({ frames, meta })), load, /^(atlas(:| >|, line)|options.pivotSlice:)/);
});

test("a damaged atlas gives masks or an error that names the place", () => {
  const image = blocks("fuzz", 40, 40);
  const frame = (x, rotated) => ({
    frame: { x, y: 3, w: 12, h: 17 },
    rotated,
    trimmed: true,
    spriteSourceSize: { x: 1, y: 2, w: 12, h: 17 },
    sourceSize: { w: 20, h: 25 },
    pivot: { x: 0.5, y: 1 },
  });
  const frames = ["a", "b"].map((filename, i) => ({ filename, ...frame(15 * i, i > 0) }));
  const size = { w: 40, h: 40 };
  const slices = [{ name: "feet", keys: [{ frame: 0, bounds: { x: 1, y: 2 }, pivot: { x: 3, y: 4 } }] }];
  const atlases = [
    [{ frames: { a: frame(2, false), b: frame(20, true) }, meta: { size } }],
    [{ frames, meta: { app: "aseprite", slices } }, { pivotSlice: "feet" }],
    [{ textures: [{ size, frames }] }],
  ];
  const xml = `<?xml version="1.0"?><!-- packed --><TextureAtlas width="40" height="40">
    <SubTexture name="a&amp;0" x="2" y="3" width="12" height="17" pivotX="4" pivotY="5.5"/>
    <SubTexture name="a&#38;1" x="20" y="3" width="17" height="12" rotated="true"
      frameX="-1" frameY="-2" frameWidth="20" frameHeight="25"></SubTexture>
  </TextureAtlas>`;
  const inputs = fc.oneof(
    { arbitrary: fc.tuple(damaged(xml)), weight: 2 },
    ...atlases.map(([atlas, options]) => fc.tuple(damaged(JSON.stringify(atlas)), fc.constant(options))),
  );
  const load = ([text, options]) => {
    const masks = masksFromAtlas(image, text, options);
    return () => {
      for (const shape of masks.values()) {
        assert.ok(shape.count <= 40 * 40 && Number.isFinite(shape.offset.x + shape.offset.y));
        shape.dispose();
      }
    };
  };
  return fuzz(inputs, load, /^(atlas(:| >|, line| \(line)|options.pivotSlice:|source must be the atlas's)/);
});
