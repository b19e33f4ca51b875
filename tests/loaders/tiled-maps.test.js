// Maps that Tiled itself saved and drew.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { circle, memoryUsage, overlaps, World } from "hittest";
import { addToWorld, loadTiled } from "hittest/tiled";
import { PNG } from "pngjs";
import { dataPath, loadJson, needsData } from "../support/data.js";
import { boundsOf, cellsOf, fixture, isSolid, loadFile, summary } from "./maps.js";
import { compare } from "./pictures.js";
import { isDrawn } from "./rasterizer.js";

const named = (map, name) => map.colliders.find((collider) => collider.name === name);

test("tiles, objects and templates collide where Tiled draws them", async () => {
  const world = new World();
  addToWorld(world, await loadFile(fixture("level.tmx"), { layers: ["Ground", "Level"] }));
  const picture = PNG.sync.read(readFileSync(fixture("level.png")));
  const { drawn, wrong } = compare(picture, isDrawn, (point) => world.pick(point).length > 0, 1.25);
  assert.deepEqual(wrong, []);
  assert.ok(drawn > 35_000, `only ${drawn} pixels were drawn`);
});

for (const name of ["level", "infinite"]) {
  test(`${name}.tmx and Tiled's JSON export of it load alike`, async () => {
    assert.deepEqual(
      summary(await loadFile(fixture(`${name}.tmj`))),
      summary(await loadFile(fixture(`${name}.tmx`))),
    );
  });
}

test("an infinite map holds the same tiles, at negative coordinates too", async () => {
  const finite = await loadFile(fixture("level.tmx"), { layers: ["Ground", "Props"] });
  const infinite = await loadFile(fixture("infinite.tmx"));
  for (let y = 0.3; y < 250; y += 3) {
    for (let x = 0.6; x < 560; x += 3)
      assert.equal(isSolid(infinite, x - 160, y - 32), isSolid(finite, x, y));
  }
  assert.equal(infinite.colliders.length, 2);
  assert.ok(infinite.bounds.x <= -160 && infinite.bounds.y <= -32);
});

test("a map gives its size, typed properties, points and tiles", async () => {
  const map = await loadFile(fixture("level.tmx"));
  assert.deepEqual([map.width, map.height, map.tileWidth, map.tileHeight], [544, 608, 32, 32]);
  assert.deepEqual(map.properties, {
    title: "Grüße & <welcome>",
    story: "first line\nsecond line",
    gravity: 9.5,
    lives: -3,
    dark: true,
    sky: "#ff336699",
    exit: 3,
  });
  assert.deepEqual(map.points, [
    { x: 200, y: 560, layerName: "Notes", id: 15, name: "start", class: "spawn", properties: {} },
  ]);
  assert.deepEqual(map.tiles.get(named(map, "Ground").shape.get(8, 0)), {
    id: 1,
    tileset: "ground",
    class: "slope",
    properties: { friction: 0.25 },
    hasShapes: true,
  });
  assert.equal(named(map, "ball").shape.kind, "circle");
});

test("an object's properties override its template's, which override its tile's", async () => {
  const map = await loadFile(fixture("level.tmx"));
  assert.deepEqual(named(map, "chest").properties, { loot: "coin", weight: 3, locked: true });
  assert.deepEqual([named(map, "chest").class, named(map, "spike").class], ["crate", "hazard"]);
  assert.deepEqual(named(map, "spike").options, { static: true, sensor: true });
});

test("a polyline on a hidden layer is an open chain, and text does not collide", async () => {
  const { colliders } = await loadFile(fixture("level.tmx"), { layers: ["Notes"] });
  assert.equal(colliders.length, 1);
  const hits = (x, y) => overlaps(colliders[0].shape, colliders[0].pose, circle(2), { x, y });
  assert.deepEqual([hits(45, 570), hits(95, 570), hits(70, 560), hits(70, 570)], [true, true, false, false]);
});

test("each external file is read once, by its path from the map's folder", async () => {
  const paths = [];
  const read = async (path) => {
    paths.push(path);
    return readFileSync(fixture(path));
  };
  await loadFile(fixture("level.tmx"), { read });
  assert.deepEqual(paths.sort(), [
    "templates/crate.tx",
    "templates/spike.tj",
    "tiles/ground.tsx",
    "tiles/props.tsx",
  ]);
});

const reversed = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries([["unknown", [1]], ...Object.entries(value).reverse()])
    : value;
const SPELLINGS = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a blank first line": (text) => `\n  ${text}`,
  "UTF-16 bytes": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "backslashes in paths": (text) =>
    text.replace(/(tiles|templates)\\?\//g, text[0] === "<" ? "$1\\" : "$1\\\\"),
  "other key order and unknown keys": (text) =>
    text[0] === "{"
      ? JSON.stringify(JSON.parse(text, reversed))
      : text.replace(
          /<(map|layer|object|tile) ([^>]*[^/>])>/g,
          "<$1 new='1' $2><!-- note --><new><object/></new>",
        ),
};
for (const [spelling, change] of Object.entries(SPELLINGS)) {
  test(`files with ${spelling} load the same`, async () => {
    for (const path of [fixture("level.tmx"), fixture("level.tmj")]) {
      assert.deepEqual(summary(await loadFile(path, {}, change)), summary(await loadFile(path)));
    }
  });
}

test("a disposed map, like one that failed to load, leaves no shapes", async () => {
  const before = memoryUsage().shapes;
  (await loadFile(fixture("level.tmx"))).dispose();
  await assert.rejects(loadFile(fixture("level.tmx"), {}, (text) => text.replace('y="560"', 'y="low"')));
  // The collector may have freed other tests' shapes meanwhile.
  assert.ok(memoryUsage().shapes <= before);
});

describe("Tiled's example maps", needsData, () => {
  for (const name of ["desert", "orthogonal-outside", "sticker-knight/sandbox"]) {
    test(`${name} loads alike from TMX and JSON`, async () => {
      const [xml, json] = await Promise.all(
        ["tmx", "tmj"].map((type) => loadFile(dataPath("maps", `${name}.${type}`))),
      );
      assert.deepEqual(summary(json), summary(xml));
      assert.ok(xml.colliders.length > 0);
    });
  }

  test("the outdoor map has its layers, objects and start point", async () => {
    const map = await loadFile(dataPath("maps", "orthogonal-outside.tmx"));
    assert.deepEqual([map.width, map.height, map.colliders.length], [720, 496, 30]);
    assert.ok(cellsOf(named(map, "Ground").shape).every((gid) => gid > 0));
    assert.deepEqual(boundsOf(named(map, "maggots")), [435, 74, 155, 99]);
    assert.deepEqual(boundsOf(named(map, "discover chest")), [201, 200, 127, 127]);
    assert.deepEqual(boundsOf(named(map, "unreachable")), [2, 41, 119, 207]);
    assert.deepEqual(
      map.points.map(({ name, x, y }) => [name, x, y]),
      [["player-start", 192, 160]],
    );
  });

  test("Sticker Knight's hero takes his size and class from a template", async () => {
    const hero = named(await loadFile(dataPath("maps", "sticker-knight/sandbox.tmx")), "hero");
    assert.deepEqual([hero.class, ...boundsOf(hero)], ["hero", 45, 819.5, 128, 160]);
  });

  test("Sticker Knight's clouds and the desert's sand are not taken for walls", async () => {
    const byDefault = (...path) => loadFile(dataPath("maps", ...path), { tile: undefined });
    await assert.rejects(
      byDefault("sticker-knight", "sandbox.tmx"),
      /"parallax clouds".*layers: \["ground"\]/,
    );
    await assert.rejects(byDefault("desert.tmx"), /100% of it would be solid/);
  });

  test("a map whose tileset is another file asks for `read`", async () => {
    await assert.rejects(
      loadTiled(loadJson("maps", "desert.tmj")),
      /"desert.tsx" is another file: pass options.read/,
    );
  });
});
