// In an Aseprite sheet of several sprites, each frame has only the slices of its own sprite.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hitboxesFromAtlas, masksFromAtlas } from "hittest/atlas";

const SOLID = { width: 32, height: 32, data: new Uint8Array(1024).fill(255) };

const sprite = (side, ...names) =>
  names.map((filename) => ({
    filename,
    frame: { x: 0, y: 0, w: side, h: side },
    sourceSize: { w: side, h: side },
  }));
/** A slice is known by its width, which may change from key to key. */
const slice = (name, widths) => ({
  name,
  keys: Object.entries(widths).map(([frame, w]) => ({
    frame: Number(frame),
    bounds: { x: 0, y: 0, w, h: 4 },
    pivot: { x: w, y: 0 },
  })),
});
const sheet = (sprites, slices, meta) => ({ frames: sprites.flat(), meta: { slices, ...meta } });
const widthsIn = (atlas) =>
  Array.from(hitboxesFromAtlas(atlas).values(), (boxes) =>
    Array.from(boxes, ([name, shape]) => `${name} ${shape.bounds().width}`).join(),
  );
const pivotsIn = (atlas, pivotSlice) =>
  Array.from(masksFromAtlas(SOLID, atlas, { pivotSlice }).values(), ({ offset }) => 0 - offset.x);

const HERO = sprite(32, "hero 0.aseprite", "hero 1.aseprite");
const SLIME = sprite(16, "slime 0.aseprite");
const BODIES = [slice("body", { 0: 12, 1: 14 }), slice("body", { 0: 6 })];
const tag = (name, from, to) => ({ name, from, to });

const NAMINGS = {
  "default names": [[HERO, SLIME]],
  "a sprite of one frame, which has no number": [[HERO, sprite(32, "slime.aseprite")]],
  "split layers": [[sprite(32, "hero (a) 0.ase", "hero (b) 1.ase"), sprite(32, "slime (a) 0.ase")]],
  "{title}_{frame}": [[sprite(32, "hero_0", "hero_1"), sprite(32, "slime_0")]],
  "{title}": [[sprite(32, "hero", "hero"), sprite(32, "slime")]],
  "{frame}": [[sprite(32, "0", "1"), sprite(32, "0")]],
  "tags that hold the title": [
    [sprite(32, "hero_idle:0", "hero_run:0"), sprite(32, "slime_idle:0")],
    { frameTags: [tag("hero_idle", 0, 0), tag("hero_run", 1, 1), tag("slime_idle", 0, 0)] },
  ],
  "split tags of the same names": [
    [sprite(32, "hero #idle.ase", "hero #run.ase"), sprite(32, "slime #run.ase")],
    { frameTags: [tag("idle", 0, 0), tag("run", 1, 1), tag("run", 0, 0)] },
  ],
};
for (const [what, [sprites, meta]] of Object.entries(NAMINGS)) {
  test(`each sprite has its own body and pivot, with ${what}`, () => {
    const atlas = sheet(sprites, BODIES, meta);
    assert.deepEqual(widthsIn(atlas), ["body 12", "body 14", "body 6"]);
    assert.deepEqual(pivotsIn(atlas, "body"), [12, 14, 6]);
  });
}

test("a slice that only one sprite can hold, by its size or its frames, goes to that sprite", () => {
  const withSword = (widths) =>
    widthsIn(sheet([HERO, SLIME], [BODIES[0], slice("sword", widths), BODIES[1]]));
  assert.deepEqual(withSword({ 0: 30 }), ["body 12,sword 30", "body 14,sword 30", "body 6"]);
  assert.deepEqual(withSword({ 1: 3 }), ["body 12", "body 14,sword 3", "body 6"]);
});

test("a sprite without slices has no hitboxes, and keeps its corner as the origin", () => {
  const atlas = sheet([SLIME, HERO], [slice("body", { 0: 20 })]);
  assert.deepEqual(widthsIn(atlas), ["", "body 20", "body 20"]);
  assert.deepEqual(pivotsIn(atlas, "body"), [0, 20, 20]);
});

test("a slice may stick out of its canvas where the order leaves no doubt", () => {
  const atlas = sheet([HERO, SLIME], [BODIES[0], slice("body", { 0: 20 })]);
  assert.deepEqual(widthsIn(atlas), ["body 12", "body 14", "body 20"]);
});

test("slices whose names start with their sprite's go to it, and still serve as its pivot", () => {
  for (const sprites of [[HERO, SLIME], NAMINGS["{title}_{frame}"][0]]) {
    const atlas = sheet(sprites, [slice("slime_feet", { 0: 2 }), slice("HeroFeet", { 0: 5 })]);
    assert.deepEqual(widthsIn(atlas), ["HeroFeet 5", "HeroFeet 5", "slime_feet 2"]);
    assert.deepEqual(pivotsIn(atlas, "feet"), [5, 5, 2]);
  }
});

test("a slice that could be of either sprite is refused by name, unless the call does not need it", () => {
  const atlas = sheet([HERO, SLIME], [BODIES[0], slice("eye", { 0: 2 }), BODIES[1]]);
  const refusal = /^RangeError: atlas > meta > slice "eye": .*several sprites \("hero", "slime"\)/;
  assert.throws(() => hitboxesFromAtlas(atlas), refusal);
  assert.throws(() => pivotsIn(atlas, "eye"), refusal);
  assert.deepEqual(pivotsIn(atlas, "body"), [12, 14, 6]);
  assert.equal(masksFromAtlas(SOLID, atlas).size, 3);
});

test("the layers and tags of one sprite are not taken for sprites, though its slices share a name", () => {
  const meta = {
    layers: [{ name: "arm" }, { name: "leg" }],
    frameTags: [tag("idle", 0, 0), tag("run", 1, 1)],
  };
  const frames = sprite(32, "hero_arm_idle_0", "hero_arm_run_0", "hero_leg_idle_0", "hero_leg_run_0");
  assert.deepEqual(widthsIn(sheet([frames], BODIES, meta)), ["body 12", "body 14", "body 12", "body 14"]);
});
