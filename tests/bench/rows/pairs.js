// Rows for one or two shapes. The figure is the time of one call.
import { peer, row } from "./row.js";

const OVERLAPS = { contender: "hittest-pairs#overlaps", reference: "reference#overlaps" };
export const BUILD_MASK = { contender: "hittest-shapes#buildMask", reference: "reference#imageRows" };

/** Far below a pixel, and far above the rounding of the reference. */
const within = 1e-7;

const SEARCH = { name: "our general search", settings: { searched: true } };

/** These have no target: much of their time is the call itself, which no tuning takes away. */
const unrotated = (id, title, fractional) =>
  row(id, title, {
    ...OVERLAPS,
    scene: ["spritePairs", { calls: 20_000, fractional }],
    against: [
      peer("ImageData alpha loop", "javascript#alphaLoop"),
      peer("bit-packed JavaScript mask", "javascript#packedMasks"),
    ],
  });

export const pairs = [
  unrotated("masks-whole", "Two sprites at whole offsets", false),
  unrotated("masks-fractional", "Two sprites at fractional offsets", true),
  row("masks-voxels", "Two sprites at fractional offsets, against voxels", {
    ...OVERLAPS,
    scene: ["spritePairs", { calls: 100, fractional: true }],
    against: [peer("Rapier's voxels", "rapier#voxelPairs")],
  }),
  row("masks-rotated", "Two sprites, rotated and scaled", {
    ...OVERLAPS,
    scene: ["turnedSpritePairs", { calls: 10_000 }],
    against: [peer("JavaScript sampling loop", "javascript#samplingLoop", { faster: 10, mayDiffer: 0.02 })],
  }),
  row("masks-swept", "Sweep of two sprites over 100 pixels", {
    scene: ["movingSpritePairs", { calls: 2000 }],
    contender: "hittest-pairs#sweep",
    reference: "reference#sweepTimes",
    within,
    against: [
      peer("10 bit-packed sub-steps", "javascript#subSteps", { faster: 1, within: 0.12, mayDiffer: 0.05 }),
    ],
  }),
  row("box-tiles", "A box against a tile map", {
    scene: ["boxOnTiles", { calls: 20_000 }],
    contender: OVERLAPS.contender,
    against: [peer("a loop over the cells", "by-hand-pairs#cellLoop", { atMost: 5 })],
  }),
  row("ray-inside", "A ray that starts inside a 1024 x 1024 mask", {
    scene: ["raysInRock", { calls: 40 }],
    contender: "hittest-pairs#raycast",
    reference: "reference#contains",
    settings: { startsOnly: true },
    against: [
      { ...SEARCH, faster: 20 },
      peer("ever wider rings of pixels", "by-hand-pairs#nearestEmptyPixel"),
    ],
  }),
  row("pack", "2048 x 2048 ImageData to a mask", {
    ...BUILD_MASK,
    scene: ["tiledImage", { width: 2048 }],
    against: [peer("branchless JavaScript", "javascript#packImage", { faster: 4 })],
  }),
  row("octagons", "Two 8-gons, a new pose each call", {
    ...OVERLAPS,
    scene: ["roundPairs", { calls: 20_000, sides: 8 }],
    against: [
      peer("SAT.js", "sat#polygons", { faster: 12 }),
      peer("hand-tuned JavaScript", "javascript#separatingAxes"),
    ],
  }),
];

/** OpenFL runs only in a browser. */
export const bitmapData = row("bitmap-data", "`BitmapData.hitTest` of two sprites", {
  scene: ["spritePairs", { calls: 1000 }],
  contender: "bitmap-data#hittest",
  reference: "reference#overlaps",
  against: [peer("OpenFL", "bitmap-data#openfl", { faster: 20 })],
});

const KINDS = {
  circles: (moving) => ["roundPairs", { calls: 2000, moving }],
  boxes: (moving) => ["boxPairs", { calls: 2000, moving }],
  "8-gons": (moving) => ["roundPairs", { calls: 2000, sides: 8, moving }],
  sprites: (moving) =>
    moving ? ["movingSpritePairs", { calls: 2000 }] : ["spritePairs", { calls: 2000, fractional: true }],
};

/** Circles and boxes have closed forms, so their queries should cost `atMost` so many times their `overlaps`. */
const closedForm = (query, kind, atMost) => [
  { name: "our `overlaps`", ...OVERLAPS, scene: KINDS[kind](false), atMost },
  peer("hand-written JavaScript", "by-hand-pairs#figures", { settings: { kind, query } }),
];

function forEachKind(query, reference, { moving, atMost, forSprites, except = [] } = {}) {
  return Object.entries(KINDS)
    .filter(([kind]) => !except.includes(kind))
    .map(([kind, scene]) =>
      row(`query-${query}-${kind}`, `\`${query}\`: ${kind}`, {
        scene: scene(moving),
        contender: `hittest-pairs#${query}`,
        reference: `reference#${reference}`,
        within,
        against: atMost && ["circles", "boxes"].includes(kind) ? closedForm(query, kind, atMost) : [],
        ...(kind === "sprites" && forSprites),
      }),
    );
}

const maskTool = (tool, reference) =>
  row(`mask-${tool}`, `\`${tool}\` of a sprite`, {
    scene: ["eachSprite"],
    contender: `hittest-shapes#${tool}`,
    reference: `reference#${reference}`,
    within,
  });

const TERRAIN = { width: 4096, height: 2048 };

export const queries = [
  ...forEachKind("overlaps", "overlaps", { except: ["8-gons", "sprites"] }),
  ...forEachKind("contains", "contains", { atMost: 1.5 }),
  ...forEachKind("contact", "depths", {
    atMost: 3,
    forSprites: {
      settings: { hitsOnly: true },
      reference: "reference#overlaps",
      scene: ["spritePairs", { calls: 300, fractional: true }],
      against: [
        { ...SEARCH, faster: 10 },
        peer("bit-packed tests of ever longer moves", "by-hand-pairs#nearestFreeOffset", { mayDiffer: 0.05 }),
      ],
    },
  }),
  ...forEachKind("distance", "distances", { atMost: 3 }),
  ...forEachKind("raycast", "rayTimes", { moving: true, atMost: 3 }),
  ...forEachKind("sweep", "sweepTimes", { moving: true, atMost: 3, except: ["sprites"] }),
  ...forEachKind("overlapTimes", "overlapTimes", { moving: true, except: ["boxes"] }),
  row("mask-overlap", "`overlap`: the pixels that two sprites share", {
    scene: ["spritePairs", { calls: 2000 }],
    contender: "hittest-pairs#overlapArea",
    reference: "reference#overlapAreas",
  }),
  maskTool("centroid", "centroids"),
  maskTool("parts", "spriteAreas"),
  maskTool("outline", "spriteAreas"),
  row("crater", "`erase` a crater of radius 30 from 4096 x 2048 terrain", {
    scene: ["craters", { ...TERRAIN, radius: 30 }],
    contender: "hittest-shapes#dig",
    reference: "reference#craterAreas",
    against: [
      { name: "building a mask of that size", ...BUILD_MASK, scene: ["tiledImage", TERRAIN], faster: 100 },
    ],
  }),
];
