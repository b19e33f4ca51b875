// Rows for the classic methods on the same sprites. Each is held to its own rule, then scored against the pixels.
import { row } from "./row.js";
import { BULK } from "./worlds.js";

const near = (method) => ["methodPairs", { calls: 10_000, method }];
const crowd = (method) => ["sprites", { count: 1000, method }];
const everyPair = "hittest-methods#everyPair";

const cheap = (name, fields) => ({ name, cheapMethod: true, ...fields });

export const methods = [
  row("method-pair", "One test of two sprites whose rectangles overlap, by pixels", {
    scene: near(),
    contender: "hittest-pairs#overlaps",
    reference: "reference#overlaps",
    against: [
      cheap("by tile grid", { contender: "hittest-methods#cellHits", reference: "reference#cellHits" }),
      cheap("by boxes", { scene: near("box") }),
      cheap("by circles", { scene: near("circle") }),
      { name: "by pixels, one sprite turned and scaled", scene: ["turnedSpritePairs", { calls: 10_000 }] },
    ],
  }),
  row("method-crowd", "All pairs of 1,000 sprites", {
    ...BULK,
    scene: crowd(),
    against: [
      cheap("tile grid alone", { contender: "hittest-methods#cellPairs", reference: "reference#cellPairs" }),
      cheap("boxes, every pair", { contender: everyPair, scene: crowd("box") }),
      cheap("circles, every pair", { contender: everyPair, scene: crowd("circle") }),
      { name: "pixels, every pair", contender: everyPair },
      cheap("a `World` of boxes", { scene: crowd("box") }),
      cheap("a `World` of circles", { scene: crowd("circle") }),
    ],
  }),
];
