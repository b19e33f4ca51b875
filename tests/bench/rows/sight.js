// Rows for rays through cells, and for light.
import { peer, row } from "./row.js";

const rays = (id, title, terrain, contender, target) =>
  row(id, title, {
    scene: ["cellRays", { terrain, count: 10_000 }],
    contender: `sight#${contender}`,
    within: 1e-9,
    against: [peer(`a hand-written ${terrain ? "pixel" : "cell"} walk`, "sight#cellWalk", target)],
  });

export const sight = [
  rays("tile-rays", "10,000 rays of 300 px through a tile map", false, "singleRays", { atMost: 2 }),
  rays("tile-rays-many", "The same by `raycastMany`", false, "manyRays", { atMost: 1 }),
  rays("pixel-rays", "10,000 rays of 300 px through pixel terrain", true, "singleRays", { faster: 2 }),
  rays("pixel-rays-many", "The same by `raycastMany`", true, "manyRays", { faster: 2.5 }),
  row("visibility", "`visibility` among 100 boxes, 20 lamps", {
    scene: ["lamps", { count: 20 }],
    contender: "sight#visibility",
    within: 1,
    against: [peer("visibility-polygon", "visibility-polygon#visibility", { faster: 10 })],
  }),
];
