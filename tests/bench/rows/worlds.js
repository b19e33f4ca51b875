// Rows for many bodies in a World. The figure is the time of one frame.
import { peer, row } from "./row.js";

export const EVEN = ["circles", { count: 10_000 }];
export const BULK = { contender: "hittest-worlds#bulk", reference: "reference#pairs" };

const detectCollisions = (contender, fields) =>
  peer("detect-collisions", `detect-collisions#${contender}`, {
    settings: { padding: 5, nodeSize: 16 },
    tried: [{ padding: 0 }, { padding: 3 }, { padding: 8 }, { nodeSize: 9 }, { nodeSize: 24 }],
    ...fields,
  });

const flatbush = (name, contender, { settings, ...fields } = {}) =>
  peer(name, `flatbush#${contender}`, {
    settings: { nodeSize: 6, ...settings },
    tried: [{ nodeSize: 4 }, { nodeSize: 8 }, { nodeSize: 16 }],
    ...fields,
  });

/** Rapier works in single precision, so a pair within a rounding error of touching may go either way. */
const rapierSensors = (fields) =>
  peer("Rapier", "rapier#sensors", {
    lag: 1,
    mayDiffer: 0.002,
    tried: [{ lengthUnit: 10 }, { lengthUnit: 100 }, { lengthUnit: 1000 }],
    ...fields,
  });

const uneven = (id, title, name, ...peers) =>
  row(id, title, {
    ...BULK,
    scene: [name, { count: 10_000 }],
    against: [{ name: "the even circles", scene: EVEN, atMost: 2 }, ...peers],
  });

const inALine = (id, place, axis) =>
  row(id, `30,000 circles in one ${place}`, {
    ...BULK,
    reference: "crowd-reference#pairs",
    scene: ["circlesInALine", { count: 30_000, axis }],
    against: [{ name: "in a square", scene: ["circles", { count: 30_000 }], atMost: 3 }],
  });

const fastCircles = (id, title, parameters) =>
  row(id, `5,000 fast circles ${title}`, {
    scene: ["fastCircles", { count: 5000, ...parameters }],
    contender: "hittest-worlds#allFast",
    reference: "crowd-reference#sweptPairs",
    against: [{ name: "near the origin, not shifted", scene: ["fastCircles", { count: 5000 }], atMost: 3 }],
  });

const AMONG_STATIC = { count: 101_000, moving: 1000 };

export const crowds = [
  row("circles", "10,000 moving circles: positions in bulk, all pairs", {
    ...BULK,
    scene: EVEN,
    against: [
      detectCollisions("pairs", { faster: 100 }),
      flatbush("flatbush", "circles", { faster: 25 }),
      rapierSensors({ faster: 25 }),
      peer("hand-tuned JavaScript grid", "javascript#circleGrid", {
        settings: { cellSide: 16 },
        tried: [{ cellSide: 20 }, { cellSide: 24 }],
        faster: 1.5,
      }),
    ],
  }),
  row("visitors", "10,000 circles: `setPosition` for each, events and a visitor", {
    scene: EVEN,
    contender: "hittest-worlds#visitors",
    reference: "reference#events",
    against: [detectCollisions("pairs", { faster: 60 })],
  }),
  row("events", "10,000 circles: `setPosition` for each, begin and end events", {
    scene: EVEN,
    contender: "hittest-worlds#visitors",
    reference: "reference#events",
    settings: { eventsOnly: true },
    against: [rapierSensors({ mayDiffer: 0.01 })],
  }),
  uneven(
    "uneven-sizes",
    "10,000 circles 1 to 1,000 pixels wide",
    "circlesOfAllSizes",
    flatbush("flatbush", "circles"),
  ),
  uneven("uneven-giant", "10,000 circles, one of radius 200", "circlesWithAGiant"),
  uneven("uneven-clusters", "10,000 circles in 20 clusters", "circlesInClusters"),
  uneven("uneven-stray", "10,000 circles, one 1e8 away", "circlesWithAStray"),
  inALine("uneven-row", "row", "x"),
  inALine("uneven-column", "column", "y"),
  fastCircles("fast-scrolled", "that all shift by 1,500 pixels", { scroll: 1500 }),
  fastCircles("fast-far", "9e8 from the origin", { origin: 9e8 }),
  row("heaped-bullets", "3,000 heaped bullets that cannot pair with each other, and 300 targets", {
    scene: ["swarm", { count: 3000, heaped: true }],
    contender: "hittest-worlds#swarm",
    reference: "crowd-reference#pairs",
    against: [{ name: "spread out", scene: ["swarm", { count: 3000 }], atMost: 2 }],
  }),
  // Where a circle has several overlaps, the order in which they are parted changes where it ends. The peers
  // also stop after one sweep over the pairs, where hittest makes three.
  row("crowd", "5,000 crowding circles: positions in, `separate`, positions out", {
    scene: ["throng", { count: 5000 }],
    contender: "hittest-worlds#separate",
    reference: "crowd-reference#separated",
    within: 1e-9,
    against: [
      peer("hand-written JavaScript grid", "javascript#separateCircles", {
        within: 4,
        mayDiffer: 0.25,
        faster: 1.5,
      }),
      detectCollisions("separate", { within: 8, mayDiffer: 0.2, faster: 100 }),
    ],
  }),
  row("static", "1,000 circles moving among 100,000 static ones", {
    ...BULK,
    scene: ["circles", AMONG_STATIC],
    against: [{ name: "the 1,000 alone", scene: ["circles", { ...AMONG_STATIC, only: 1000 }], atMost: 3 }],
  }),
  row("mixed", "10,000 mixed boxes and turning polygons", {
    ...BULK,
    scene: ["boxesAndPolygons", { count: 10_000 }],
    against: [detectCollisions("pairs", { faster: 25 }), rapierSensors({ faster: 5 })],
  }),
  row("sprites", "5,000 moving sprites, pixel-exact", {
    ...BULK,
    scene: ["sprites", { count: 5000 }],
    against: [
      flatbush("flatbush and the alpha loop", "sprites"),
      flatbush("flatbush and bit-packed masks", "sprites", { settings: { packed: true } }),
    ],
  }),
  row("turning-sprites", "10,000 turning sprites, pixel-exact", {
    ...BULK,
    scene: ["sprites", { count: 10_000, turning: true }],
    limit: 1000 / 60 / 4,
    against: [flatbush("flatbush and the sampling loop", "turningSprites", { mayDiffer: 0.03 })],
  }),
  row("bullets", "1,000 fast bullets among 10,000 targets", {
    scene: ["bullets", { count: 1000, targets: 10_000 }],
    contender: "hittest-worlds#bullets",
    reference: "reference#bulletPairs",
    against: [flatbush("flatbush and a swept circle test", "bullets", { faster: 4 })],
  }),
  row("move-and-query", "Move one of 10,000 circles and query, 1,000 times", {
    scene: EVEN,
    contender: "hittest-worlds#moveAndQuery",
    reference: "reference#neighbourCounts",
    settings: { movers: 1000 },
    against: [detectCollisions("moveAndQuery", { faster: 3 })],
  }),
  row("tiles", "1,000 boxes moving over a grid of 4096 x 4096 tiles", {
    scene: ["boxesOnTiles", { count: 1000, columns: 4096 }],
    contender: "hittest-worlds#onTiles",
    reference: "reference#tilePairs",
    against: [{ name: "a grid of 256 x 256", scene: ["boxesOnTiles", { count: 1000, columns: 256 }] }],
  }),
];

/** Rays, sweeps and characters in one kind of level. These have no reference: hittest and Rapier must agree. */
function inLevel(id, place, terrain, name, counts) {
  const rapier = (contender, fields) => [peer(name, `rapier#${contender}`, { faster: 3, ...fields })];
  const counted = (what) => `${counts[what].toLocaleString("en")} ${what} ${place}`;
  return [
    row(`${id}-rays`, counted("rays"), {
      scene: ["level", { terrain, count: counts.rays, length: 300 }],
      contender: "hittest-worlds#casts",
      against: [
        ...rapier("casts", { within: 1e-3, mayDiffer: 0.005, faster: terrain ? 3 : 8 }),
        ...(terrain
          ? []
          : [peer("box2d3-wasm", "box2d#casts", { within: 1e-3, mayDiffer: 0.005, faster: 6 })]),
      ],
    }),
    row(`${id}-sweeps`, counted("capsule sweeps"), {
      scene: ["level", { terrain, count: counts["capsule sweeps"], length: 100 }],
      contender: "hittest-worlds#casts",
      settings: { swept: true },
      against: rapier("casts", { within: 0.01, mayDiffer: 0.01 }),
    }),
    row(`${id}-characters`, counted("sliding characters"), {
      scene: ["level", { terrain, count: counts["sliding characters"], length: 4, walking: true }],
      contender: "hittest-worlds#characters",
      against: rapier("characters", {
        settings: { offset: 0.01 },
        tried: [{ offset: 0.05 }, { offset: 0.2 }],
        within: 2,
        mayDiffer: 0.1,
      }),
    }),
  ];
}

export const levels = [
  ...inLevel("level", "among 10,000 obstacles", false, "Rapier", {
    rays: 10_000,
    "capsule sweeps": 1000,
    "sliding characters": 1000,
  }),
  ...inLevel("terrain", "in 1024 x 1024 pixel terrain", true, "Rapier's voxels", {
    rays: 10_000,
    "capsule sweeps": 200,
    "sliding characters": 100,
  }),
];
