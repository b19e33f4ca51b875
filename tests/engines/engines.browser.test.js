// The adapters against the pixels that the real engines draw in Chromium.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { blocks, pack } from "../loaders/packing.js";
import { scaled } from "../support/random.js";
import { inEach, PHASER_RENDERERS, PIXIS } from "./engines.js";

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
});

function defineTests(play, engine) {
  let result;
  before(async () => {
    result = await play("run", { ...art, cases: scaled(48) });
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

  test("a pose can be given in the coordinates of a container", () => {
    assert.deepEqual(result.use.bounds, { x: 21, y: 16, width: 4, height: 8 });
  });

  test("a tiling sprite, a stranger's container and a destroyed sprite are refused", () => {
    const [tiling, stranger, destroyed] = result.use.errors;
    assert.match(tiling, /^TypeError: sprite must be .* got a til/i);
    assert.match(stranger, /^RangeError: options.relativeTo must be a container that holds the sprite/);
    assert.match(destroyed, /^TypeError: sprite must be .* not destroyed/);
  });

  if (engine in PHASER_RENDERERS) {
    test("a pixel that a crop cuts through counts whole", () => {
      assert.deepEqual(result.use.cropped, { x: 121, y: 116, width: 3, height: 8 });
    });
  } else {
    test("the white texture is solid, and a render texture is refused with what to do", () => {
      assert.equal(result.use.isWhiteSolid, true);
      assert.match(result.use.onGpu, /^TypeError: .*renderer.extract/);
    });
  }
}

inEach(PHASER_RENDERERS, "phaser-page.js", defineTests);
inEach(PIXIS, "pixi-page.js", defineTests);
