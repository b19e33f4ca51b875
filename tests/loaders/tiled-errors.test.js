// Broken, unsupported and oversized maps are refused with the place and the cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { World } from "hittest";
import { addToWorld, loadTiled, tiledLimits } from "hittest/tiled";
import { mapOf, objectLayer, propertyList, tileLayer, tileset, tmxOf } from "./maps.js";

const packed = (bytes, rest) =>
  mapOf([
    tileLayer(bytes.toString("base64"), { width: 2, encoding: "base64", compression: "zlib", ...rest }),
  ]);
const withObject = (object) => mapOf([objectLayer([{ id: 7, ...object }])]);
const external = mapOf([tileLayer([1])], { tilesets: [{ firstgid: 1, source: "a.tsx" }] });
/** Each edge crosses nearly every other. */
const star = (count) =>
  Array.from({ length: count }, (_, i) => i * Math.PI * (1 - 1 / count)).map((angle) => ({
    x: 900 * Math.cos(angle),
    y: 900 * Math.sin(angle),
  }));
const nested = (depth) => tmxOf(`${"<group>".repeat(depth)}${"</group>".repeat(depth)}`);

const MALFORMED = {
  "a path in place of the text": ["maps/one.tmx", /^map: must be the content of .* got "maps\/one.tmx"/],
  "an empty file": [" \n", /^map: is empty/],
  "a comment before JSON": ["// exported\n{}", /got "\/\/ exported.*: remove the lines before its start/],
  "no file": [undefined, /^map: must be an object, got undefined/],
  "a promise": [Promise.resolve("{}"), /got a Promise; await its text/],
  "broken XML": [
    tmxOf("<layer>\n</group>"),
    /^map, line 5, column 1: is not valid XML: Missing end tag .* layer/,
  ],
  "a tileset in place of a map": ['<tileset name="a"/>', /must be a Tiled map, got "tileset"/],
  "other JSON": ['{"frames": {}}', /^map: "tilewidth" is missing/],
  "a map without layers": [mapOf(undefined), /^map: "layers" is missing/],
  "a word for a number": [
    tmxOf('<objectgroup name="Things">\n <object id="7" x="left"/></objectgroup>'),
    /^map > layer "Things" > object 7 \(line 5, column 2\): "x" must be a number, got "left"/,
  ],
  ...Object.fromEntries(
    ["x", "y", "width", "height", "rotation"].map((key) => [
      `null for an object's ${key}`,
      [withObject({ [key]: null }), new RegExp(`object 7: "${key}" must be a number, got null`)],
    ]),
  ),
  "null for a layer's offset": [
    mapOf([objectLayer([], { offsety: null })]),
    /"offsety" must be a number, got null/,
  ],
  "null for the position of a tile's shape": [
    mapOf([tileLayer([1])], {
      tilesets: [tileset([{ id: 0, objectgroup: { objects: [{ x: null, width: 1 }] } }])],
    }),
    /tile 0 > objectgroup > objects\[0\]: "x" must be a number, got null/,
  ],
  "half a point": [
    tmxOf('<objectgroup><object><polygon points="0,0 4"/></object></objectgroup>'),
    /polygon\[1\] .*"y"/,
  ],
  "a word for a cell": [
    mapOf([tileLayer([1, 1, 1, "x"], { width: 2, height: 2 })]),
    /column 1, row 1 must be a tile id/,
  ],
  "a negative cell": [
    mapOf([tileLayer([-1])]),
    /layer "Ground": the cell at column 0, row 0 must be a tile id, got -1/,
  ],
  "broken base64": [packed("!!"), /layer "Ground": the data is not valid base64/],
  "broken zlib": [packed(Buffer.from("not zlib at all")), /layer "Ground": the data is not valid zlib/],
  "cut-off zlib": [
    packed(deflateSync(Buffer.alloc(8)).subarray(0, 5)),
    /layer "Ground": the data is not valid zlib/,
  ],
  "a property of the wrong type": [
    withObject({ properties: [{ name: "speed", type: "float", value: "1,5" }] }),
    /object 7 > property "speed": "value" must be a number, got "1,5"/,
  ],
  "a declared entity": [
    `<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>\n<map class="&b;"/>`,
    /line 2, column 13: is not valid XML: Named entity isn't defined: &b;/,
  ],
  "an external entity": [
    `<!DOCTYPE map [<!ENTITY a SYSTEM "a.txt">]><map>&a;</map>`,
    /entity isn't defined: &a;/,
  ],
  "a missing file": [
    external,
    /tilesets\[0\]: cannot read the tileset "a.tsx": gone/,
    { read: () => Promise.reject(new Error("gone")) },
  ],
  "a `read` that returns nothing": [external, /read returned nothing for the tileset "a.tsx"/, { read() {} }],
  "a web page in place of a tileset": [
    external,
    /^a.tsx \(line 1, column 1\): must be a Tiled tileset, got "html"/,
    { read: () => "<html/>" },
  ],
  "a tileset that refers to itself": [
    external,
    /^a.tsx .*cycle/,
    { read: () => '<tileset source="a.tsx"/>' },
  ],
  "a template that uses itself": [
    withObject({ template: "a.tx" }),
    /^a.tx > object .*cycle/,
    { read: () => '<template><object template="a.tx"/></template>' },
  ],
  "a name in place of a list of layers": [
    mapOf([]),
    /^options.layers must be an array/,
    { layers: "Ground" },
  ],
  "a `read` that is no function": [mapOf([]), /^options.read must be a function/, { read: "maps/" }],
  "a `tile` that returns a number": [mapOf([tileLayer([1])]), /^options.tile must return/, { tile: () => 4 }],
};

const OUT_OF_RANGE = {
  "an unknown orientation": [mapOf([], { orientation: "polar" }), /orientation "polar" is not supported/],
  "an unknown stagger axis": [mapOf([], { orientation: "staggered", staggeraxis: "z" }), /staggeraxis "z"/],
  "staggered tiles of one pixel": [mapOf([], { orientation: "staggered", tileheight: 1 }), /too small/],
  "a skew that leaves no area": [mapOf([], { orientation: "oblique", skewx: 16, skewy: 16 }), /flatten/],
  "an unknown compression": [packed("AAAA", { compression: "lz4" }), /"lz4" compression is not supported/],
  "an unknown encoding": [packed("AAAA", { encoding: "hex" }), /encoding "hex" is not supported/],
  "an unknown kind of layer": [
    mapOf([{ type: "voxels", name: "A" }]),
    /layer "A": the type "voxels" is not supported/,
  ],
  "too few cells": [
    mapOf([tileLayer([1, 1, 1], { width: 2, height: 2 })]),
    /has 3 cells, but 2 x 2 is 4 cells/,
  ],
  "too many cells": [mapOf([tileLayer([1, 1, 1], { width: 2 })]), /has 3 cells, but 2 x 1 is 2 cells/],
  "too few bytes": [packed(deflateSync(Buffer.alloc(7))), /has 7 bytes at 4 a cell, but 2 x 1 is 2 cells/],
  "data that inflates past its layer's size": [
    packed(deflateSync(Buffer.alloc(2 ** 25))),
    /has more than 8 bytes/,
  ],
  "a tile past a tileset that has no image": [
    mapOf([tileLayer([1, 9])]),
    /at column 1, row 0, tile id 9 names tile 8, which the tileset "set" lacks/,
  ],
  "a tile without a tileset": [
    { ...withObject({ gid: 1 }), tilesets: [] },
    /object 7: tile id 1 is in no tileset/,
  ],
  "a far position": [withObject({ x: 1e300 }), /object 7: "x" must be from/],
  "a fractional layer": [
    withObject({ width: 1, properties: propertyList({ collisionLayer: 1.5 }) }),
    /object 7: .*collisionLayer/,
  ],
  "layer names without their bits": [
    withObject({ width: 1, properties: propertyList({ collisionLayer: "Walls,Water" }) }),
    /object 7: .*got "Walls,Water": give the names their bits in options.collisionLayers/,
  ],
  "a layer name that the option lacks": [
    withObject({ width: 1, properties: propertyList({ collisionLayer: "Walls,Lava" }) }),
    /object 7: .*names "Lava", but options.collisionLayers has "Walls", "Water"/,
    { collisionLayers: ["Walls", "Water"] },
  ],
  "a layer name with half a bit": [
    mapOf([]),
    /^options.collisionLayers: "A" must be/,
    { collisionLayers: { A: 0.5 } },
  ],
  "a layer with too many cells": [
    packed("AAAA", { width: 30_000, height: 30_000 }),
    /limit of 67108864 cells/,
  ],
  "too much text": [`{${" ".repeat(tiledLimits.characters)}}`, /limit of 67108864 characters/],
  "too many tags": [tmxOf("<a/>".repeat(tiledLimits.tags)), /limit of 2000000 tags/],
  "too many objects": [
    mapOf([objectLayer(Array(tiledLimits.objects + 1).fill({}))]),
    /limit of 500000 objects/,
  ],
  "too many files": [
    mapOf([objectLayer(Array.from({ length: 5000 }, (_, i) => ({ template: `${i}.tj` })))]),
    /limit of 4096 files/,
    { read: () => ({ object: {} }) },
  ],
  "a large template used too often": [
    mapOf([objectLayer(Array(1000).fill({ template: "a.tj" }))]),
    /limit of 2000000 values/,
    { read: () => ({ object: { polygon: Array.from({ length: 50_000 }, (_, x) => ({ x, y: 0 })) } }) },
  ],
  "a tangled polygon used too often": [
    mapOf([objectLayer(Array(5000).fill({ polygon: star(61) }))]),
    /limit of 2000000 values/,
  ],
  "deep groups": [nested(100), /nesting is deeper than the limit of 64/],
  "groups too deep to parse": [nested(100_000), /nesting is deeper than the limit of 64/],
};

for (const [Kind, cases] of [
  [TypeError, MALFORMED],
  [RangeError, OUT_OF_RANGE],
]) {
  for (const [what, [file, message, options]] of Object.entries(cases)) {
    test(`${what} is refused`, () => assert.rejects(loadTiled(file, options), { name: Kind.name, message }));
  }
}

test("addToWorld adds nothing if the world refuses one collider", async () => {
  const file = mapOf([objectLayer([{ width: 1, height: 1 }, { gid: 1 }])]);
  const map = await loadTiled(file, { tile: () => ({ layer: "walls" }) });
  const world = new World();
  assert.throws(() => addToWorld(world, map), /layer/);
  assert.equal(world.size, 0);
});

test("addToWorld says what it was given in place of a world", async () => {
  const map = await loadTiled(mapOf([]));
  assert.throws(() => addToWorld(map), { name: "TypeError", message: /^world must be a World/ });
});
