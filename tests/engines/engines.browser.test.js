// The adapters against the pixels that the real engines draw in Chromium.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { blocks, pack } from "../loaders/packing.js";
import { launchChromium, runInPage, serve } from "../support/browser.js";
import { scaled } from "../support/random.js";

const ENGINES = {
  "Phaser 4, WebGL": { page: "phaser", module: "phaser/dist/phaser.esm.min.js", renderer: "WEBGL" },
  "Phaser 4, canvas": { page: "phaser", module: "phaser/dist/phaser.esm.min.js", renderer: "CANVAS" },
  "Phaser 3, WebGL": { page: "phaser", module: "phaser3/dist/phaser.esm.min.js", renderer: "WEBGL" },
  "Phaser 3, canvas": { page: "phaser", module: "phaser3/dist/phaser.esm.min.js", renderer: "CANVAS" },
  "PixiJS 8": { page: "pixi", module: "pixi.js/dist/pixi.min.mjs" },
  "PixiJS 7": { page: "pixi", module: "pixi7/dist/pixi.min.mjs" },
};

let server;
let browser;
let art;
before(async () => {
  const sizes = [
    [44, 22],
    [22, 46],
    [36, 28],
    [24, 40],
    [48, 20],
  ];
  const images = sizes.map(([w, h], i) => [`${i}.png`, blocks(i, w, h, { size: 4, alphas: [0, 255, 255] })]);
  const [{ png, text }] = await pack(Object.fromEntries(images), { width: 64, height: 128 });
  assert.match(text, /"rotated": true/);
  assert.match(text, /"rotated": false/);
  art = { png: `data:image/png;base64,${png.toString("base64")}`, atlas: JSON.parse(text) };
  [server, browser] = await Promise.all([serve(), launchChromium({ args: ["--enable-unsafe-swiftshader"] })]);
});
after(() => Promise.all([browser.close(), server.close()]));

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, () => {
    let result;
    before(async () => {
      const setup = { ...engine, ...art, module: `/node_modules/${engine.module}`, cases: scaled(48) };
      const run = async (setup) => (await import(`../engines/${setup.page}-page.js`)).run(setup);
      result = await runInPage(browser, `${server.url}/tests/loaders/page.html`, run, setup);
    });

    test("a sprite collides on the pixels drawn, whatever its frame, pose and parents", () => {
      assert.deepEqual(
        result.pictures.filter(({ wrong }) => wrong > 0).map(({ name, wrong }) => `${name}: ${wrong} pixels`),
        [],
      );
      assert.ok(result.pictures.filter(({ drawn }) => drawn > 40).length > 0.8 * result.pictures.length);
    });

    test("sprites whose rectangles overlap hit only when their pixels do", () => {
      assert.deepEqual([result.use.apart, result.use.flipped], [false, true]);
    });

    test("a frame's mask is cached for each threshold, until its canvas is redrawn", () => {
      assert.deepEqual([result.use.shared, result.use.everyPixel, result.use.redrawn], [true, 64, 64]);
    });

    test("a body follows a sprite within a container", () => {
      assert.deepEqual(result.use.bounds, { x: 21, y: 16, width: 4, height: 8 });
    });

    test("a tiling sprite, a stranger's container and a destroyed sprite are refused", () => {
      const [tiling, stranger, destroyed] = result.use.errors;
      assert.match(tiling, /^TypeError: sprite must be .* got a til/i);
      assert.match(stranger, /^RangeError: options.relativeTo must be a container that holds the sprite/);
      assert.match(destroyed, /^TypeError: sprite must be .* not destroyed/);
    });

    if (engine.page === "phaser") {
      test("a pixel that a crop cuts through counts whole", () => {
        assert.deepEqual(result.use.cropped, { x: 121, y: 116, width: 3, height: 8 });
      });
    } else {
      test("the white texture is solid, and a render texture is refused with what to do", () => {
        assert.equal(result.use.isWhiteSolid, true);
        assert.match(result.use.onGpu, /^TypeError: .*renderer.extract/);
      });
    }
  });
}
