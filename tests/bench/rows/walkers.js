// Rows for boxes that walk on a tile map. The figure is the time of one frame.
import { peer, row } from "./row.js";

/** Moving one axis at a time takes some walkers round the other side of a corner. */
const walking = (id, how, contender, atMost) =>
  row(id, `1,000 boxes on whole tiles, no options, by ${how}`, {
    scene: ["walkersOnTiles", { count: 1000, columns: 256 }],
    contender,
    against: [
      peer("a hand-written tile mover", "walkers#axisByAxis", { atMost, within: 1e-6, mayDiffer: 0.05 }),
    ],
  });

export const walkers = [
  walking("tile-walkers", "`moveAndCollide` for each", "walkers#oneByOne"),
  walking("tile-walkers-bulk", "`moveMany`", "walkers#inBulk", 5),
];
