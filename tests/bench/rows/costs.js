// Rows for growth with size, memory, start-up and download size.
import { NO_GARBAGE, REPEATABLE_ENGINE } from "../harness/garbage.js";
import { BUILD_MASK } from "./pairs.js";
import { peer, released, row } from "./row.js";
import { BULK, crowds, EVEN } from "./worlds.js";

/** Ten times the work may take 13 times as long, because it fits the caches less well. */
const tenfold = (id, title, fields, large, name, small) =>
  row(id, title, {
    ...fields,
    scene: large,
    against: [{ name, scene: small, atMost: fields.gauge ? 10 : 13 }],
  });

const MEMORY = { gauge: "moduleBytes", unit: "bytes" };
const MANY = ["circles", { count: 100_000 }];
const POLYGON = { contender: "hittest-shapes#buildPolygon", reference: "reference#islandContains" };
const PILE = { contender: "hittest-worlds#countPairs", reference: "reference#pileCount" };
const MASKS = [
  ["tiledImage", { width: 8192 }],
  "2590 x 2590, a tenth of the pixels",
  ["tiledImage", { width: 2590 }],
];
const ISLANDS = [["island", { vertices: 10_000 }], "1,000 vertices", ["island", { vertices: 1000 }]];

/** Memory rows repeat work that other rows check. */
const unchecked = ({ contender }) => ({ contender });

export const growth = [
  tenfold("growth-circles", "100,000 moving circles", BULK, MANY, "10,000", EVEN),
  tenfold("growth-mask", "8192 x 8192 ImageData to a mask", BUILD_MASK, ...MASKS),
  tenfold("growth-polygon", "Build a concave polygon of 10,000 vertices", POLYGON, ...ISLANDS),
  tenfold(
    "growth-pile",
    "A step of 5,000 bodies on one spot: 12,497,500 pairs",
    PILE,
    ["pile", { count: 5000 }],
    "1,582 bodies, a tenth of the pairs",
    ["pile", { count: 1582 }],
  ),
  tenfold("memory-mask", "Memory of that mask", { ...unchecked(BUILD_MASK), ...MEMORY }, ...MASKS),
  tenfold("memory-polygon", "Memory of that polygon", { ...unchecked(POLYGON), ...MEMORY }, ...ISLANDS),
];

const bodyMemory = (id, title, scene, limit) =>
  row(id, title, { ...unchecked(BULK), ...MEMORY, scene, limit });

function allocations(id, work) {
  const [{ scene, contender, settings }] = crowds.find((each) => each.id === id).entries;
  const common = { scene, contender, settings, limit: 0 };
  return [
    row(`allocation-module-${id}`, `Module allocations a frame: ${work}`, {
      ...common,
      gauge: "moduleAllocations",
      unit: "count",
    }),
    row(`allocation-heap-${id}`, `JavaScript heap allocated a frame: ${work}`, {
      ...common,
      gauge: "heapBytes",
      unit: "bytes",
      flags: REPEATABLE_ENGINE,
      limit: NO_GARBAGE,
    }),
  ];
}

export const costs = [
  bodyMemory(
    "memory-body",
    "Module memory a body: 10,000 circles of one shape",
    ["equalCircles", { count: 10_000 }],
    300,
  ),
  bodyMemory(
    "memory-body-many",
    "Module memory a body: 100,000 circles of one shape",
    ["equalCircles", { count: 100_000 }],
    300,
  ),
  bodyMemory("memory-body-and-shape", "Module memory of a body and a circle of its own", EVEN),
  ...allocations("circles", "circles in bulk"),
  ...allocations("visitors", "circles with events and a visitor"),
  ...allocations("bullets", "fast bullets"),
  row("first-answer", "From `import` to the first answer", {
    scene: ["nothing"],
    contender: "first-answer#hittest",
    reference: "reference#firstAnswer",
    gauge: "firstAnswer",
    repeats: 7,
    against: [
      peer("detect-collisions", "first-answer#detectCollisions"),
      peer("Rapier", "first-answer#rapier"),
      released(),
    ],
  }),
  row("size", "The main entry with its wasm, minified and gzipped", {
    gauge: "gzippedBytes",
    unit: "bytes",
    // Only an alarm: nothing is traded for bytes below it.
    limit: 200_000,
    against: [released()],
  }),
];
