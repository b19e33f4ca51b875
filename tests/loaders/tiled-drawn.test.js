// Seeded maps of every orientation collide where tmxrasterizer draws them.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { World } from "hittest";
import { addToWorld } from "hittest/tiled";
import { random, scaled } from "../support/random.js";
import { load, mapOf, objectLayer, tileLayer } from "./maps.js";
import { compare } from "./pictures.js";
import { isDrawn, needsRasterizer, rasterize, stencil } from "./rasterizer.js";

const staggers = ["x", "y"].flatMap((staggeraxis) =>
  ["odd", "even"].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const KINDS = [
  { orientation: "orthogonal", tilewidth: 24, tileheight: 20 },
  { orientation: "isometric", tilewidth: 32, tileheight: 16 },
  { orientation: "isometric", tilewidth: 30, tileheight: 18 },
  { orientation: "isometric", tilewidth: 33, tileheight: 17 },
  ...staggers.map((stagger) => ({ orientation: "staggered", tilewidth: 33, tileheight: 20, ...stagger })),
  ...staggers.map((stagger) => ({
    orientation: "hexagonal",
    tilewidth: 30,
    tileheight: 26,
    hexsidelength: 12,
    ...stagger,
  })),
];

/** A tile taller than its cell, whose image shows just its two lopsided collision shapes. */
const POST = {
  image: stencil(20, 36, (x, y) => (x > 2 && x < 9 && y > 3 && y < 33) || Math.hypot(x - 14, y - 8) < 5),
  objects: [
    { x: 2, y: 3, width: 7, height: 30 },
    { x: 9, y: 3, width: 10, height: 10, ellipse: true },
  ],
};

/** The image of a tile that fills its cell: a rectangle with its corners cut off, down to a diamond. */
function floorImage({ orientation, tilewidth, tileheight, hexsidelength = 0, staggeraxis }) {
  const [w, h] = [tilewidth, tileheight].map((side) =>
    orientation === "staggered" ? side - (side % 2) : side,
  );
  const [flatX, flatY] = staggeraxis === "x" ? [hexsidelength, 0] : [0, hexsidelength];
  const beyond = (at, size, flat) => Math.max(0, Math.abs(2 * at - size) - flat) / (size - flat);
  // Tiles of an odd height are drawn a little apart, so they are made to cover the cracks.
  const reach = h % 2 === 1 ? 1.1 : 1;
  return stencil(
    w,
    h,
    (x, y) => orientation === "orthogonal" || beyond(x, w, flatX) + beyond(y, h, flatY) <= reach,
  );
}

function tilesetsFor(floor) {
  const sized = ({ width, height }) => ({
    tilewidth: width,
    tileheight: height,
    imagewidth: width,
    imageheight: height,
  });
  const tiles = [{ id: 0, objectgroup: { type: "objectgroup", objects: POST.objects } }];
  return [
    { firstgid: 1, name: "floor", image: "floor.png", ...sized(floor) },
    {
      firstgid: 2,
      name: "post",
      image: "post.png",
      ...sized(POST.image),
      tileoffset: { x: 3, y: -2 },
      tiles,
    },
  ];
}

const flipped = (next, gid) => gid + next.int(0, 15) * 2 ** 28;
const someCells = (next, count, share) =>
  Array.from({ length: count }, () => (next.chance(share) ? next.pick([1, 1, flipped(next, 2)]) : 0));

function someObjects(next, extent) {
  const corners = (count) =>
    Array.from({ length: count }, () => ({ x: next.int(-25, 25), y: next.int(-25, 25) }));
  const size = () => ({
    width: next.pick([1, -1]) * next.int(12, 30),
    height: next.pick([1, -1]) * next.int(12, 30),
  });
  const forms = [size(), { ...size(), ellipse: true }, { polygon: corners(3) }, { polygon: corners(7) }];
  forms.push({ gid: flipped(next, 2), width: 30, height: 45 }, { gid: 2, width: -20, height: 36 });
  return forms.map((form, i) => ({
    id: i + 1,
    x: next.range(0.2, 0.8) * extent.x,
    y: next.range(0.2, 0.8) * extent.y,
    rotation: next.pick([0, next.int(0, 359)]),
    ...form,
  }));
}

/** `corner` gives the map's pixel at the picture's top left. */
async function check(file, corner, leastDrawn) {
  const floor = floorImage(file);
  const tilesets = tilesetsFor(floor);
  const layers = file.layers.map((layer) => ({ visible: true, opacity: 1, ...layer }));
  const picture = rasterize({ ...file, tilesets, layers }, { "floor.png": floor, "post.png": POST.image });
  const map = await load({ ...file, tilesets });
  const world = new World();
  addToWorld(world, map);
  const collides = ({ x, y }) => world.pick({ x: x + corner.x, y: y + corner.y }).length > 0;
  // Tiled moves the tiles of an isometric map by up to a pixel if their size is odd.
  const slacks = file.tileheight % 2 === 1 ? [1.25, 2.25] : [1.25];
  const results = slacks.map((slack) => compare(picture, isDrawn, collides, slack));
  const { drawn } = results[0];
  const wrong = results[0].wrong.filter((pixel) => results.at(-1).wrong.includes(pixel));
  assert.equal(wrong.slice(0, 20).join(" "), "");
  assert.ok(drawn > leastDrawn, `only ${drawn} pixels were drawn`);
  world.dispose();
  return { map, picture };
}

for (const kind of KINDS) {
  describe(Object.values(kind).join(" "), needsRasterizer, () => {
    const seeds = Array.from({ length: scaled(1) }, (_, i) => random(`${JSON.stringify(kind)} ${i}`));

    test("tiles and objects collide where they are drawn, in a map of the picture's size", async () => {
      for (const next of seeds) {
        const size = { width: 7, height: 8 };
        const cell = {
          x: kind.orientation === "isometric" ? kind.tileheight : kind.tilewidth,
          y: kind.tileheight,
        };
        const objects = someObjects(next, { x: 6 * cell.x, y: 6 * cell.y }).map((each) => ({
          ...each,
          visible: true,
        }));
        const layers = [tileLayer(someCells(next, 56, 0.3), size), objectLayer(objects)];
        const { map, picture } = await check(mapOf(layers, { ...kind, ...size }), { x: 0, y: 0 }, 2000);
        assert.deepEqual([map.width, map.height], [picture.width, picture.height]);
      }
    });

    test("an infinite map's chunks collide where they are drawn, at negative cells too", async () => {
      for (const next of seeds) {
        const down = kind.orientation === "isometric" ? 16 : 0;
        const chunk = (x, y) => ({ x, y: y + down, width: 5, height: 5, data: someCells(next, 25, 0.6) });
        const layer = {
          type: "tilelayer",
          name: "Ground",
          width: 0,
          height: 0,
          chunks: [chunk(-13, -7), chunk(-8, -9)],
        };
        const file = mapOf([layer], { ...kind, width: 3, height: 16, infinite: true });
        await check(file, cornerOfChunk(file), 2000);
      }
    });
  });
}

/**
 * The picture of an infinite map is that of its 16 x 16 blocks: here the one that ends at the origin.
 * Versions of Tiled crop isometric maps alike only for the block below that one, in a map 16 cells high.
 */
function cornerOfChunk({ orientation, tilewidth, tileheight, hexsidelength = 0, staggeraxis }) {
  if (orientation === "orthogonal") return { x: -16 * tilewidth, y: -16 * tileheight };
  if (orientation === "isometric") return { x: -8 * tilewidth, y: -8 * tileheight };
  const [w, h] = [tilewidth, tileheight].map((side) => side - (side % 2));
  return staggeraxis === "x"
    ? { x: -8 * (w + hexsidelength), y: -16 * h }
    : { x: -16 * w, y: -8 * (h + hexsidelength) };
}
