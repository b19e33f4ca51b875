// Every loader takes a file's bytes as editors save them, and says what to do about those it cannot read.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { masksFromAtlas } from "hittest/atlas";
import { loadLdtk } from "hittest/ldtk";
import { loadTiled } from "hittest/tiled";
import { mapOf, tmxOf } from "./maps.js";
import { level, project } from "./projects.js";

const NAME = "Café";
const PIXEL = { width: 1, height: 1, data: Uint8Array.of(255) };
const className = async (file) => (await loadTiled(file)).class;
const frameName = async (file) => [...masksFromAtlas(PIXEL, file).keys()][0];

/** A file that holds `NAME`, and a function that loads the file and gives the name back. */
const FORMATS = {
  TMX: [tmxOf("").replace("<map", `<map class="${NAME}"`), className],
  "Tiled's JSON": [JSON.stringify(mapOf([], { class: NAME })), className],
  LDtk: [JSON.stringify(project([level(NAME, [])])), async (file) => (await loadLdtk(file)).levels[0].name],
  "a JSON atlas": [JSON.stringify({ frames: { [NAME]: { frame: { x: 0, y: 0, w: 1, h: 1 } } } }), frameName],
  "an XML atlas": [
    `<TextureAtlas><SubTexture name="${NAME}" x="0" y="0" width="1" height="1"/></TextureAtlas>`,
    frameName,
  ],
};

for (const [format, [text, nameIn]] of Object.entries(FORMATS)) {
  describe(format, () => {
    test("loads from UTF-8, and from UTF-16 with a byte-order mark", async () => {
      const marked = (encoding) => Buffer.from(`\uFEFF${text}`, encoding);
      for (const bytes of [
        Buffer.from(text),
        marked("utf8"),
        marked("utf16le"),
        marked("utf16le").swap16(),
      ]) {
        assert.equal(await nameIn(bytes), NAME);
      }
    });

    test("loads from the bytes of another realm", async () => {
      const bytes = runInNewContext("Uint8Array.from(source)", { source: Buffer.from(text) });
      for (const file of [bytes, bytes.buffer]) assert.equal(await nameIn(file), NAME);
    });

    test("in another encoding is refused with the place and the remedy", async () => {
      const unmarked = Buffer.from(text, "utf16le");
      for (const file of [Buffer.from(text, "latin1"), unmarked, unmarked.toString()]) {
        await assert.rejects(nameIn(file), /^TypeError: \w+, line \d, column \d+: .*save the file as UTF-8$/);
      }
    });
  });
}

test("broken JSON is refused in the words of JSON.parse", async () => {
  for (const text of ['{"layers": [1, oops]}', '{"layers": [{"name": "a']) {
    const { message, cause } = await loadTiled(text).catch((error) => error);
    assert.throws(() => JSON.parse(text), { message: cause.message });
    assert.equal(message, `map: is not valid JSON: ${cause.message}`);
  }
});
