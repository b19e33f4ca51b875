// Damaged files either load or are refused with their place. FUZZ_RUNS and FUZZ_SEED set the search.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { World } from "hittest";
import { masksFromAtlas } from "hittest/atlas";
import { addToWorld, loadTiled } from "hittest/tiled";
import { fixture } from "./maps.js";
import { blocks } from "./packing.js";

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

test("a damaged map, tileset or template gives usable colliders or an error that names the file", () => {
  const maps = ["level.tmx", "level.tmj", "infinite.tmx", "infinite.tmj"];
  const names = [...maps, "tiles/ground.tsx", "tiles/props.tsx", "templates/crate.tx", "templates/spike.tj"];
  const files = new Map(names.map((name) => [name, readFileSync(fixture(name), "utf8")]));
  const inputs = fc.oneof(...names.map((name) => fc.tuple(fc.constant(name), damaged(files.get(name)))));
  const load = async ([name, text]) => {
    const read = (path) => (path === name ? text : files.get(path));
    const map = await loadTiled(read(maps.includes(name) ? name : "level.tmj"), { read });
    return () => {
      const world = new World();
      const bodies = addToWorld(world, map);
      assert.ok(bodies.every((body) => Object.values(body.bounds()).every(Number.isFinite)));
      assert.ok(map.points.every(({ x, y }) => Number.isFinite(x + y)));
      world.dispose();
      map.dispose();
    };
  };
  return fuzz(inputs, load, /^(map|tiles\/\w+\.tsx|templates\/\w+\.t[xj])(:| >| \(line|, line)/);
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
  const inputs = fc.oneof(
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
  return fuzz(inputs, load, /^(atlas(:| >|, line)|options.pivotSlice:|source must be the atlas's)/);
});

test("broken JSON is reported at the first character that cannot continue it", () => {
  const inputs = fc.tuple(fc.json(), fc.constantFrom("@", "\u0001"), place);
  const property = fc.property(inputs, ([json, intruder, at]) => {
    const text = `[${json},${json}]`;
    const cuts = [1, json.length + 1, json.length + 2, text.length - 1, text.length];
    const cut = cuts[at % cuts.length];
    const broken = text.slice(0, cut) + intruder + text.slice(cut);
    assert.throws(() => masksFromAtlas(null, broken), new RegExp(`line 1, column ${cut + 1}:`));
  });
  fc.assert(property, { numRuns, seed });
});
