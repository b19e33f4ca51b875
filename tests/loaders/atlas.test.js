// The masks of an atlas or sheet are those of the images that went into it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { contains, mask } from "hittest";
import { atlasLimits, masksFromAtlas, masksFromSheet } from "hittest/atlas";
import { loadSprite, needsData, spriteNames } from "../support/data.js";
import { blocks, pack } from "./packing.js";

const solid = (width, height) => ({ width, height, data: new Uint8Array(width * height).fill(255) });
const boundsOf = (shape, pose) => Object.values(shape.bounds(pose)).map((value) => value + 0);
const one = (frame, meta) => ({ frames: { a: { frame: { x: 0, y: 0, w: 4, h: 4 }, ...frame } }, meta });

function assertSame(actual, expected, name) {
  assert.deepEqual(
    [actual.width, actual.height, actual.offset],
    [expected.width, expected.height, expected.offset],
    name,
  );
  assert.ok(
    Buffer.from(actual.toPixels().data).equals(Buffer.from(expected.toPixels().data)),
    `${name} differs`,
  );
}

async function checkPacked(images, packing) {
  const [{ pixels, text }] = await pack(images, packing);
  assert.match(text, /"rotated": true/);
  assert.match(text, /"trimmed": true/);
  for (const threshold of [undefined, 0, 1, 255]) {
    const masks = masksFromAtlas(pixels, text, { threshold });
    assert.deepEqual([...masks.keys()].sort(), Object.keys(images).sort());
    for (const [name, image] of Object.entries(images)) {
      assertSame(masks.get(name), mask(image, { threshold, anchor: { x: 0.5, y: 0.5 } }), name);
    }
  }
}

const SIZES = [
  [71, 15],
  [12, 73],
  [73, 30],
  [20, 20],
  [137, 11],
  [9, 7],
  [30, 135],
];
const IMAGES = Object.fromEntries(SIZES.map(([w, h], i) => [`${i}.png`, blocks(i, w, h)]));

for (const exporter of ["JsonHash", "JsonArray"]) {
  test(`trimmed and rotated frames of a ${exporter} atlas are their original images`, () =>
    checkPacked(IMAGES, { exporter, width: 145, height: 300, extrude: exporter === "JsonHash" ? 0 : 2 }));

  test(`real sprites in a ${exporter} atlas are their original images`, needsData, () => {
    const images = Object.fromEntries(spriteNames().map((name) => [`${name}.png`, loadSprite(name)]));
    return checkPacked(images, { exporter, width: 700, height: 1024 });
  });
}

test("an atlas for Phaser can span several images", async () => {
  const pages = await pack(IMAGES, { exporter: "Phaser3", width: 177, height: 175, padding: 20 });
  assert.ok(pages.length > 1);
  const atlas = { textures: pages.flatMap(({ text }) => JSON.parse(text).textures) };
  const masks = masksFromAtlas(
    pages.map(({ pixels }) => pixels),
    atlas,
  );
  for (const [name, image] of Object.entries(IMAGES)) assertSame(masks.get(name), mask(image), name);
  assert.throws(() => masksFromAtlas(pages[0].pixels, atlas), /source must be the atlas's \d images, got 1/);
});

test("a rotated frame too large to copy at once comes out whole", () => {
  const image = blocks("large", 500, 700);
  const turned = { width: 700, height: 500, data: new Uint8Array(700 * 500) };
  for (let i = 0; i < turned.data.length; i++) {
    turned.data[i] = image.data[4 * ((699 - (i % 700)) * 500 + Math.floor(i / 700)) + 3];
  }
  const atlas = one({ frame: { x: 0, y: 0, w: 500, h: 700 }, rotated: true });
  assertSame(masksFromAtlas(turned, atlas).get("a"), mask(image), "a");
});

const TRIMMED = { trimmed: true, spriteSourceSize: { x: 2, y: 6, w: 4, h: 4 }, sourceSize: { w: 16, h: 16 } };

test("a mirrored trimmed frame mirrors about its pivot", () => {
  const frame = masksFromAtlas(solid(8, 8), one({ ...TRIMMED, pivot: { x: 0.5, y: 0.5 } })).get("a");
  const pose = { x: 100, y: 0, scaleX: -1 };
  assert.deepEqual(boundsOf(frame, pose), [102, -2, 4, 4]);
  assert.deepEqual(
    [101.9, 102.1, 105.9, 106.1].map((x) => contains(frame, pose, { x, y: 0 })),
    [false, true, true, false],
  );
});

test("the origin is the `anchor` option, else the frame's pivot or anchor, else its top left", () => {
  const corner = (frame, options) =>
    boundsOf(masksFromAtlas(solid(4, 4), one({ ...TRIMMED, ...frame }), options).get("a"));
  assert.deepEqual(corner({}), [2, 6, 4, 4]);
  assert.deepEqual(corner({ anchor: { x: 1, y: 0 } }), [-14, 6, 4, 4]);
  assert.deepEqual(corner({ pivot: { x: 1, y: 0 } }, { anchor: { x: 0, y: 1 } }), [2, -10, 4, 4]);
});

test("Aseprite's inner padding is no part of a frame, and a slice can give the pivots", () => {
  const frame = (filename) => ({ filename, frame: { x: 0, y: 0, w: 6, h: 6 }, ...TRIMMED, duration: 100 });
  const key = (frame, x) => ({ frame, bounds: { x, y: 4, w: 8, h: 8 }, pivot: { x: 1, y: 4 } });
  const meta = { app: "https://www.aseprite.org/", slices: [{ name: "feet", keys: [key(0, 3), key(2, 7)] }] };
  const masks = masksFromAtlas(
    solid(6, 6),
    { frames: ["a", "b", "c"].map(frame), meta },
    { pivotSlice: "feet" },
  );
  assert.deepEqual(
    [...masks.values()].map((shape) => boundsOf(shape)),
    [
      [-2, -2, 4, 4],
      [-2, -2, 4, 4],
      [-6, -2, 4, 4],
    ],
  );
});

test("`region` says where the atlas lies in a larger image", () => {
  const image = blocks("region", 30, 30);
  const region = { x: 9, y: 7, width: 4, height: 4 };
  assertSame(masksFromAtlas(image, one(), { region }).get("a"), mask(image, { region }), "a");
});

test("a byte-order mark, CRLF, unknown keys and a frame named __proto__ change nothing", () => {
  const text =
    '\uFEFF{\r\n"frames": {"__proto__": {"frame": {"new": 1, "h": 2, "w": 3, "y": 0, "x": 0}}}\r\n}';
  for (const atlas of [text, Buffer.from(text), Buffer.from(text, "utf16le"), JSON.parse(text.slice(1))]) {
    assert.deepEqual(
      [...masksFromAtlas(solid(4, 4), atlas)].map(([name, { count }]) => [name, count]),
      [["__proto__", 6]],
    );
  }
});

test("frames that share a name go by their index", () => {
  const widths = (...names) => {
    const frames = names.map((filename, i) => ({ filename, frame: { x: 0, y: 0, w: i + 1, h: 1 } }));
    return Object.fromEntries(
      Array.from(masksFromAtlas(solid(4, 4), { frames }), ([key, { width }]) => [key, width]),
    );
  };
  assert.deepEqual(widths("run", "run", "run"), { 0: 1, 1: 2, 2: 3 });
  assert.deepEqual(widths("idle", "run", "run"), { idle: 1, 1: 2, 2: 3 });
  assert.deepEqual(widths("2", "run", "run"), { 0: 1, 1: 2, 2: 3 });
});

test("a sheet is cut row by row, past its margin and spacing", () => {
  const image = blocks("sheet", 2 + 3 * 9 + 2 * 3 + 5, 2 + 2 * 7 + 3);
  const options = {
    frameWidth: 9,
    frameHeight: 7,
    margin: 2,
    spacing: 3,
    anchor: { x: 0.5, y: 1 },
    threshold: 50,
  };
  const frames = masksFromSheet(image, options);
  assert.equal(frames.length, 6);
  frames.forEach((frame, i) => {
    const region = { x: 2 + 12 * (i % 3), y: 2 + 10 * Math.floor(i / 3), width: 9, height: 7 };
    assertSame(
      frame,
      mask(image, { anchor: options.anchor, threshold: options.threshold, region }),
      `frame ${i}`,
    );
  });
  assert.equal(masksFromSheet(image, { ...options, count: 4 }).length, 4);
});

const speck = { filename: "a", frame: { x: 0, y: 0, w: 1, h: 1 } };
const huge = { ...speck, sourceSize: { w: 30_000, h: 30_000 } };
const REFUSED = {
  "broken JSON": ['{"frames": {\n  "a": {,}}}', TypeError, /^atlas: is not valid JSON: /],
  "other JSON": [{ layers: [] }, TypeError, /^atlas: "frames" is missing/],
  "a frame without a name": [
    { frames: [{ frame: speck.frame }] },
    TypeError,
    /frames\[0\]: "filename" is missing/,
  ],
  "a frame without a side": [
    one({ frame: { x: 0, y: 0, w: 1 } }),
    TypeError,
    /frame "a" > frame: "h" is missing/,
  ],
  "a fractional side": [
    one({ frame: { x: 0, y: 0, w: 1.5, h: 1 } }),
    RangeError,
    /"w" must be a whole number/,
  ],
  "a frame off the image": [
    one({ frame: { x: 1, y: 0, w: 4, h: 4 } }),
    RangeError,
    /frame "a": .* outside the 4 x 4 image/,
  ],
  "a frame off its original": [
    one({ ...TRIMMED, sourceSize: { w: 5, h: 16 } }),
    RangeError,
    /frame "a": .* sourceSize of 5 x 16/,
  ],
  "a trim without its place": [
    one({ trimmed: true }),
    TypeError,
    /frame "a": .*"spriteSourceSize" is missing/,
  ],
  "polygon packing": [one({ vertices: [] }), RangeError, /frame "a": polygon packing is not supported/],
  "another density's image": [
    one({}, { size: { w: 2, h: 2 } }),
    RangeError,
    /image of 2 x 2, but source is 4 x 4/,
  ],
  "too many pixels": [{ frames: [huge, { ...huge, filename: "b" }] }, RangeError, /frame "b": .* limit of/],
  "too much text": [" ".repeat(atlasLimits.characters + 1), RangeError, /limit of 67108864 characters/],
};
for (const [what, [atlas, { name }, message]] of Object.entries(REFUSED)) {
  test(`an atlas with ${what} is refused`, () => {
    assert.throws(() => masksFromAtlas(solid(4, 4), atlas), { name, message });
  });
}

test("a sheet's bad options are refused by name", () => {
  const cut =
    (options, side = 4) =>
    () =>
      masksFromSheet(solid(side, side), options);
  assert.throws(cut({}), /^TypeError: options: "frameWidth" is missing/);
  assert.throws(cut({ frameWidth: 2, spacing: -1 }), /^RangeError: options: "spacing" must be from 0/);
  assert.throws(cut({ frameWidth: 5 }), /no 5 x 5 frame fits in the 4 x 4 image/);
  assert.throws(cut({ frameWidth: 2, count: 5 }), /"count" must be from 0 to 4/);
  assert.throws(cut({ frameWidth: 1 }, 400), /160000 frames are more than the limit of 100000/);
});
