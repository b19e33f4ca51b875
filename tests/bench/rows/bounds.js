// The row for the bounds of a turned sprite, beside a pixel-exact test of the same sprite under the same pose.
import { row } from "./row.js";

export const turnedBounds = row("mask-bounds", "`bounds` of a sprite, rotated and scaled", {
  scene: ["turnedSpritePairs", { calls: 2000 }],
  contender: "turned-bounds#hittest",
  reference: "turned-bounds#everyPixel",
  within: 1e-7,
  against: [
    {
      name: "`overlaps` of that sprite",
      contender: "hittest-pairs#overlaps",
      reference: "reference#overlaps",
      atMost: 2,
    },
  ],
});
