// Each loader names a file of another kind, and says what to do with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { masksFromAtlas } from "hittest/atlas";
import { loadLdtk } from "hittest/ldtk";
import { loadTiled } from "hittest/tiled";
import { fixture, mapOf, tmxOf } from "./maps.js";
import { level, projectOf } from "./projects.js";

const LOADERS = { loadTiled, loadLdtk, masksFromAtlas: async (file) => masksFromAtlas(null, file) };

/** A file, what it is called, and the loader that reads it. */
const FILES = [
  [tmxOf(""), "a Tiled file", "loadTiled"],
  [mapOf([]), "a Tiled file", "loadTiled"],
  [{ type: "world", maps: [] }, "a Tiled world"],
  [projectOf(), "an LDtk project", "loadLdtk"],
  [level("A", []), "an LDtk level", "loadLdtk"],
  [{ frames: {}, meta: {} }, "a texture atlas", "masksFromAtlas"],
  [
    '<?xml version="1.0"?>\n<!-- packed -->\n<TextureAtlas/>',
    "a Starling or Sparrow atlas",
    "masksFromAtlas",
  ],
  ["\nsheet.png\nsize: 64,64\nformat: RGBA8888\nhero\n  xy: 2, 2\n", "a libGDX or Spine atlas"],
  ["sheet.png\r\n\tsize:64,64\r\n\tpma:true\r\nhero\r\n\tbounds:2,2,8,8\r\n", "a libGDX or Spine atlas"],
  [{ skeleton: {}, bones: [] }, "a Spine skeleton"],
  [{ name: "a", SubTexture: [] }, "a DragonBones atlas"],
  [
    '<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist version="1.0"><dict/></plist>',
    "a Cocos2d property list",
  ],
  ['<TextureAtlas>\n<sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>', "TexturePacker's generic XML"],
  [readFileSync(fixture("level.png")), "an image"],
  [Uint8Array.of(128, 0, 0, 0, 0xe0, 0xa5, 1, 0), "an Aseprite sprite"],
];

function spellings(file) {
  if (ArrayBuffer.isView(file)) return [file];
  const text = typeof file === "string" ? file : JSON.stringify(file);
  return [file, text, `\uFEFF${text}`, Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le")];
}

for (const [name, load] of Object.entries(LOADERS)) {
  test(`${name} names each file of another kind, as text, as bytes or parsed`, async () => {
    for (const [file, kind, reader] of FILES.filter((entry) => entry[2] !== name)) {
      const message = new RegExp(`^\\w+: is ${kind}, not .*${reader ? `use ${reader} from` : ""}`);
      for (const spelling of spellings(file))
        await assert.rejects(load(spelling), { name: "TypeError", message });
    }
  });
}

test("a map that only mentions another format loads", async () => {
  const map = await loadTiled(
    tmxOf(
      '<!-- <TextureAtlas> <plist> <sprite n="a"> --><properties><property name="a">b\nsize: 1</property></properties>',
    ),
  );
  assert.deepEqual(map.properties, { a: "b\nsize: 1" });
});
