// The masks of a Starling or Sparrow XML atlas.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mask } from "hittest";
import { masksFromAtlas } from "hittest/atlas";
import { blocks, pack } from "./packing.js";

const SOLID = { width: 8, height: 8, data: new Uint8Array(64).fill(255) };
const atlasOf = (...frames) => `<TextureAtlas imagePath="a.png">\n${frames.join("\n")}\n</TextureAtlas>`;
const frame = (name, rest = "") => `<SubTexture name="${name}" x="0" y="0" width="4" height="2" ${rest}/>`;
const boundsIn = (atlas, options) =>
  Object.fromEntries(
    Array.from(masksFromAtlas(SOLID, atlas, options), ([name, shape]) => [
      name,
      Object.values(shape.bounds()).map((value) => value + 0),
    ]),
  );

test("trimmed and rotated frames from a packer are their original images", async () => {
  const sizes = [
    [71, 15],
    [12, 73],
    [73, 30],
    [20, 20],
    [137, 11],
    [30, 135],
  ];
  const images = Object.fromEntries(sizes.map(([w, h], i) => [`${i}.png`, blocks(i, w, h)]));
  const [{ pixels, text }] = await pack(images, { exporter: "Starling", width: 145, height: 300 });
  assert.match(text, /rotated="true"/);
  const masks = masksFromAtlas(pixels, text);
  assert.equal(masks.size, sizes.length);
  for (const [name, image] of Object.entries(images))
    assert.deepEqual(masks.get(name).toPixels(), mask(image).toPixels());
});

test("a rotated frame that is not trimmed has its sides exchanged", () => {
  assert.deepEqual(boundsIn(atlasOf(frame("a", 'rotated="true"'), frame("b", 'rotated="False"'))), {
    a: [0, 0, 2, 4],
    b: [0, 0, 4, 2],
  });
});

test("a pivot is in the original's pixels, and holds for the rest of its animation", () => {
  const trimmed = 'frameX="-3" frameY="-5" frameWidth="16" frameHeight="16"';
  const atlas = atlasOf(
    frame("run0000", `${trimmed} pivotX="8" pivotY="16"`),
    frame("idle0000", trimmed),
    frame("run0001", trimmed),
    frame("run0002", 'pivotX="-1.5" pivotY="0"'),
  );
  assert.deepEqual(boundsIn(atlas), {
    run0000: [-5, -11, 4, 2],
    idle0000: [3, 5, 4, 2],
    run0001: [-5, -11, 4, 2],
    run0002: [1.5, 0, 4, 2],
  });
  assert.deepEqual(boundsIn(atlas, { anchor: { x: 1, y: 0 } }).run0000, [-13, 5, 4, 2]);
});

test("pixels that lie outside their frame's stated original are kept, where Starling draws them", () => {
  const atlas = atlasOf(frame("a", 'frameX="1" frameY="-1" frameWidth="3" frameHeight="2"'));
  assert.deepEqual(boundsIn(atlas).a, [-1, 1, 4, 2]);
  assert.deepEqual(boundsIn(atlas, { anchor: { x: 1, y: 0.5 } }).a, [-4, 0, 4, 2]);
});

test("comments, quotes, entities, closing tags and encodings are read as in any XML", () => {
  const text = `\uFEFF<?xml version='1.0'?>\r\n<!DOCTYPE TextureAtlas>\r\n<TextureAtlas>
    <!-- ${frame("hidden")} --><![CDATA[${frame("hidden")}]]>
    <SubTexture\r\n height = '1' width='2' y="0" x="0" name='a > "b" &amp; &#233;&#x41; R&D' __proto__="1"></SubTexture >
    ${frame("twice", 'rotated="true"')}${frame("twice")}<SubTexture name="empty" x="0" y="0" width="0" height="0"/>
  </TextureAtlas>`;
  for (const atlas of [text, Buffer.from(text), Buffer.from(text, "utf16le")]) {
    assert.deepEqual(
      Array.from(masksFromAtlas(SOLID, atlas), ([name, { width, count }]) => [name, width, count]),
      [
        ['a > "b" & éA R&D', 2, 2],
        ["twice", 4, 8],
        ["empty", 0, 0],
      ],
    );
  }
  assert.equal(masksFromAtlas(SOLID, "<TextureAtlas/>").size, 0);
});

const REFUSED = {
  "no end": [`<TextureAtlas>${frame("a")}`, TypeError, /is not valid XML: it ends before <\/TextureAtlas>/],
  "an open comment": [atlasOf("<!--", frame("a")), TypeError, /^atlas, line 2, column 1: is not valid XML/],
  "a value without quotes": [
    atlasOf(frame("a", "frameX=2")),
    TypeError,
    /^atlas, line 2, column 54: .*frameX=2/,
  ],
  "another root": ["<html><body/></html>", TypeError, /must have a TextureAtlas element .* got "html"/],
  "frames of another name": [atlasOf("<image/>"), TypeError, /must have a SubTexture element .* got "image"/],
  "a word for a number": [
    atlasOf(frame("a", 'pivotX="1,5"')),
    TypeError,
    /frame "a" \(line 2, column 1\): "pivotX" must be a number/,
  ],
  "a word for rotated": [atlasOf(frame("a", 'rotated="90"')), TypeError, /"rotated" must be true or false/],
  "a missing side": [
    atlasOf('<SubTexture name="a" x="0" y="0" w="1" h="1"/>'),
    TypeError,
    /"width" is missing/,
  ],
  "a frame off the image": [
    atlasOf(frame("a").replace('x="0"', 'x="5"')),
    RangeError,
    /outside the 8 x 8 image/,
  ],
  "another density's image": ['<TextureAtlas width="16" height="16"/>', RangeError, /image of 16 x 16/],
  "polygon packing": [
    atlasOf(frame("a").replace("/>", "><vertices>0 0</vertices></SubTexture>")),
    RangeError,
    /polygon packing/,
  ],
  "too many frames": [atlasOf(frame("a").repeat(100_001)), RangeError, /limit of 100000 frames/],
  "pixels too far outside their originals": [
    atlasOf(frame("a", 'frameX="30000" frameY="30000" frameWidth="1" frameHeight="1"').repeat(2)),
    RangeError,
    /limit of .* pixels/,
  ],
};
for (const [what, [atlas, { name }, message]] of Object.entries(REFUSED)) {
  test(`an XML atlas with ${what} is refused`, () =>
    assert.throws(() => masksFromAtlas(SOLID, atlas), { name, message }));
}
