// Aseprite's slices as pivots and as hitboxes, however the sheet was split and its frames named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { overlaps } from "hittest";
import { hitboxesFromAtlas, masksFromAtlas } from "hittest/atlas";

const SOLID = { width: 16, height: 16, data: new Uint8Array(256).fill(255) };
const atlasOf = (names, slices, meta) => ({
  frames: names.map((filename) => ({ filename, frame: { x: 0, y: 0, w: 16, h: 16 } })),
  meta: { app: "https://www.aseprite.org/", slices, ...meta },
});
const key = (frame, x, rest) => ({ frame, bounds: { x, y: 2, w: 3, h: 4 }, ...rest });
const boundsOf = (shape) => shape && Object.values(shape.bounds()).map((value) => value + 0);
const pivotsIn = (atlas, options) =>
  Array.from(
    masksFromAtlas(SOLID, atlas, { pivotSlice: "feet", ...options }).values(),
    ({ offset }) => 0 - offset.x,
  );

const pivot = { x: 0, y: 0 };

test("two split layers of two frames each get the pivots of their frames", () => {
  const names = ["body", "arm"].flatMap((layer) =>
    [0, 1].map((frame) => `hero (${layer}) ${frame}.aseprite`),
  );
  const keys = [key(0, 1, { pivot }), key(1, 6, { pivot })];
  assert.deepEqual(pivotsIn(atlasOf(names, [{ name: "feet", keys }])), [1, 6, 1, 6]);
});

const frameTags = [
  { name: "idle", from: 0, to: 1 },
  { name: "hit 2", from: 2, to: 2 },
  { name: "run", from: 4, to: 5 },
];
const layers = [{ name: "Layer 1" }, { name: "Layer 2" }];
const ase = (names) => names.split(",").map((name) => `hero 7${name}.ase`);

/** The entries of a sheet, the frame of the sprite that each shows, and what else the file lists. */
const EXPORTS = {
  "a plain sheet": [ase(" 0, 1, 2"), [0, 1, 2], { frameTags }],
  "empty frames left out": [ase(" (a) 1, (a) 3, (b) 2"), [1, 3, 2]],
  "layers of one frame": [ase(" (Layer 1), (Layer 2)"), [0, 0]],
  "split tags": [ase(" #idle 0, #idle 1, #hit 2, #run 0, #run 1"), [0, 1, 2, 4, 5], { frameTags }],
  "split tags and layers": [
    ase(" (a) #idle 0, (b) #idle 0, (a) #run 0, (a) #run 1, (b) #run 1"),
    [0, 0, 4, 5, 5],
    { frameTags },
  ],
  "split tags that are not listed": [ase(" #idle 0, #idle 1, #run 0"), [0, 1, 2]],
  "one name for all frames": [
    ["p2.ase", "p2.ase", "p2.ase"],
    [0, 1, 2],
  ],
  "{tag} alone": [["idle", "idle", "run", "run"], [0, 1, 4, 5], { frameTags }],
  "{title} {tag} {frame}.{extension}": [
    ase(" idle 0, idle 1, run 4, run 5"),
    [0, 1, 4, 5],
    { frameTags, layers },
  ],
  "{title} {layer} {frame}.{extension}": [
    ase(" Layer 1 0, Layer 1 1, Layer 2 1"),
    [0, 1, 1],
    { frameTags, layers },
  ],
  "{frame}": [
    ["0", "1", "3"],
    [0, 1, 3],
  ],
  "{title} ({layer}) {frame1}.{extension}": [ase(" (a) 1, (a) 2, (b) 1, (b) 2"), [0, 1, 0, 1]],
  "{title}{frame001}.png": [
    ["p2_001.png", "p2_002.png"],
    [0, 1],
  ],
  "{tag}_{tagframe}": [
    ["idle_0", "idle_1", "hit 2_0", "_3", "run_0", "run_1"],
    [0, 1, 2, 3, 4, 5],
    { frameTags },
  ],
  "{tag}{frame}": [["idle0", "idle1", "hit 22", "3", "run4", "run5"], [0, 1, 2, 3, 4, 5], { frameTags }],
  "{frame}-{layer}": [["0-Layer 1", "1-Layer 1", "1-Layer 2"], [0, 1, 1], { layers }],
  "{layer}/{tag}/{tagframe1}": [
    ["Layer 1/run/1", "Layer 1/run/2", "Layer 2/run/1"],
    [4, 5, 4],
    { layers, frameTags },
  ],
  "layers that are not listed": [["body 0", "body 1", "arm 0", "arm 1"], [0, 1, 0, 1], {}, 1],
  "tags that are not listed": [
    ["idle 0", "idle 1", "run 0", "run 1"],
    [0, 1, 2, 3],
  ],
  "names without numbers": [
    ["stand", "crouch", "jump"],
    [0, 1, 2],
  ],
};
for (const [what, [names, frames, meta, lastKey = 5]] of Object.entries(EXPORTS)) {
  test(`the sprite's frames are found for ${what}`, () => {
    const keys = Array.from({ length: lastKey + 1 }, (_, frame) => key(frame, frame, { pivot }));
    const atlas = atlasOf(names, [{ name: "feet", keys }], meta);
    assert.deepEqual(pivotsIn(atlas), frames);
    assert.deepEqual(
      Array.from(hitboxesFromAtlas(atlas).values(), (boxes) => boundsOf(boxes.get("feet"))[0]),
      frames,
    );
  });
}

test("split tags that lost empty frames are refused, as their slices cannot be placed", () => {
  const slices = [{ name: "feet", keys: [key(0, 1), key(3, 6)] }];
  const atlas = atlasOf(ase(" #idle 0, #idle 2"), slices, { frameTags });
  assert.throws(() => hitboxesFromAtlas(atlas), /^RangeError: atlas > frame .*without "Ignore Empty"/);
});

test("`spriteFrame` numbers the frames where the names do not", () => {
  const atlas = atlasOf(
    ["a", "b", "c"],
    [{ name: "feet", keys: [key(0, 1, { pivot }), key(1, 6, { pivot })] }],
  );
  assert.deepEqual(pivotsIn(atlas, { spriteFrame: (_name, index) => index % 2 }), [1, 6, 1]);
  assert.throws(
    () => pivotsIn(atlas, { spriteFrame: (name) => name }),
    /^RangeError: options.spriteFrame must return/,
  );
});

test("a key without a pivot keeps the last one's place in the slice, else the slice's corner", () => {
  const pivots = (...keys) => pivotsIn(atlasOf(["0", "1", "2", "3"], [{ name: "feet", keys }]));
  const removed = { frame: 3, bounds: { x: 0, y: 0, w: 0, h: 0 } };
  assert.deepEqual(
    pivots(key(0, 1), key(1, 4, { pivot: { x: 2, y: 0 } }), key(2, 8), removed),
    [3, 6, 10, 10],
  );
  assert.deepEqual(pivots(key(1, 5)), [5, 5, 5, 5]);
});

test("a slice is a hitbox from its first key until a key removes it", () => {
  const removed = { frame: 3, bounds: { x: 0, y: 0, w: 0, h: 0 } };
  const slices = [
    { name: "sword", keys: [key(2, 12), key(1, 10), removed] },
    { name: "body", keys: [key(0, 4)] },
  ];
  const frames = [...hitboxesFromAtlas(JSON.stringify(atlasOf(["0", "1", "2", "3"], slices))).values()];
  assert.deepEqual(
    frames.map((boxes) => boundsOf(boxes.get("sword"))),
    [undefined, [10, 2, 3, 4], [12, 2, 3, 4], undefined],
  );
  assert.equal(frames[0].get("body"), frames[3].get("body"));
});

test("hitboxes lie on their frame's mask, trimmed or mirrored, for every choice of origin", () => {
  const slices = [{ name: "feet", keys: [key(0, 5, { pivot: { x: 2, y: 4 } })] }];
  const trimmed = {
    frame: { x: 0, y: 0, w: 3, h: 4 },
    spriteSourceSize: { x: 5, y: 2, w: 3, h: 4 },
    sourceSize: { w: 32, h: 16 },
  };
  const atlas = { frames: { a: trimmed }, meta: { slices } };
  const pose = { x: 100, y: 50, flipX: true };
  for (const options of [{}, { pivotSlice: "feet" }, { anchor: { x: 0.5, y: 1 }, pivotSlice: "feet" }]) {
    const hitbox = hitboxesFromAtlas(atlas, options).get("a").get("feet");
    assert.deepEqual(hitbox.bounds(pose), masksFromAtlas(SOLID, atlas, options).get("a").bounds(pose));
  }
});

test("a hitbox has the slice's exact corners at any place and size", () => {
  for (let w = 1; w < 60; w++) {
    const slices = Array.from({ length: 40 }, (_, x) => ({
      name: `${x}`,
      keys: [{ frame: 0, bounds: { x, y: -7, w, h: 25 } }],
    }));
    for (const [x, shape] of hitboxesFromAtlas(atlasOf(["a"], slices)).get("a"))
      assert.deepEqual(boundsOf(shape), [Number(x), -7, w, 25]);
  }
});

test("slices of one name make one hitbox", () => {
  const slices = [0, 10, 5].map((x, i) => ({ name: i < 2 ? "hurt" : "gap", keys: [key(0, x)] }));
  const boxes = hitboxesFromAtlas(atlasOf(["a"], slices)).get("a");
  assert.deepEqual(boundsOf(boxes.get("hurt")), [0, 2, 13, 4]);
  assert.equal(overlaps(boxes.get("hurt"), { x: 0, y: 0 }, boxes.get("gap"), { x: 0, y: 0 }), false);
});

test("an atlas without slices, or with too many, is refused", () => {
  assert.throws(() => hitboxesFromAtlas(atlasOf(["a"])), /^RangeError: atlas: lists no slices/);
  const names = Array.from({ length: 1001 }, (_, i) => `${i}`);
  assert.throws(
    () =>
      hitboxesFromAtlas(
        atlasOf(
          names,
          names.map((name) => ({ name })),
        ),
      ),
    /limit of 1000000/,
  );
});
