// What the loaders take from a browser: DOM documents, and its own decompression and text decoding.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { launchChromium, serve } from "../support/browser.js";
import { mapOf, tileLayer } from "./maps.js";

let server;
let browser;
let page;
before(async () => {
  server = await serve(fileURLToPath(new URL("../..", import.meta.url)));
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(`${server.url}/tests/package/fixtures/blank.html`);
});
after(() => Promise.all([browser?.close(), server?.close()]));

/** The bounds of each frame of an atlas that the browser parsed, or the error. */
const framesOf = (xml) =>
  page.evaluate(async (text) => {
    const { masksFromAtlas } = await import("/js/atlas/index.js");
    const image = { width: 8, height: 8, data: new Uint8Array(64).fill(255) };
    try {
      const masks = masksFromAtlas(image, new DOMParser().parseFromString(text, "text/xml"));
      return Array.from(masks, ([name, shape]) => [name, ...Object.values(shape.bounds())]);
    } catch (error) {
      return String(error);
    }
  }, xml);

test("an XML atlas can be a DOM document", async () => {
  const frame =
    'x="0" y="0" width="4" height="2" rotated="true" frameX="-1" frameY="-3" frameWidth="9" frameHeight="9"';
  assert.deepEqual(await framesOf(`<TextureAtlas><SubTexture name="a" ${frame}/></TextureAtlas>`), [
    ["a", 1, 3, 2, 4],
  ]);
  assert.match(await framesOf("<TextureAtlas><SubTexture>"), /^TypeError: atlas: is not valid XML/);
  assert.match(await framesOf("<plist/>"), /must have a TextureAtlas element .* got "plist"/);
  assert.match(await framesOf("<TextureAtlas><sprite/></TextureAtlas>"), /must have a SubTexture element/);
});

test("zlib and zstd layers load from bytes", async () => {
  const cells = Buffer.from(Uint32Array.of(0, 5).buffer);
  // One frame of one raw block.
  const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 8, 0x41, 0, 0]), cells]);
  const layers = Object.entries({ zlib: deflateSync(cells), zstd }).map(([compression, bytes]) =>
    tileLayer(bytes.toString("base64"), { width: 2, encoding: "base64", compression }),
  );
  const values = await page.evaluate(
    async (text) => {
      const { loadTiled } = await import("/js/tiled/index.js");
      const map = await loadTiled(await new Blob([text]).arrayBuffer(), { layers: ["Ground"] });
      return map.colliders.map(({ shape }) => shape.get(1, 0));
    },
    JSON.stringify(mapOf(layers)),
  );
  assert.deepEqual(values, [5, 5]);
});
