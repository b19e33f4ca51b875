// Seeded caves, loose bodies and pushers, each known both to a world and to the oracle.

import { World } from "hittest";
import { build } from "../../support/build.js";
import { bounds, contains, overlaps, place } from "../../support/oracle/index.js";
import { CENTRED, ORIGIN, P, STATIC, times } from "./scenery.js";

const [CELL, SIDE] = [16, 6];
const CAVE_SIZE = CELL * SIDE;

/** A whole tile, slopes of 45 degrees each way, and gentler and steeper ones. */
const TILES = Object.fromEntries(
  [
    [0, 0, 16, 0, 16, 16, 0, 16],
    [0, 16, 16, 0, 16, 16],
    [0, 0, 16, 16, 0, 16],
    [0, 0, 16, 0, 16, 16],
    [0, 0, 16, 0, 0, 16],
    [0, 16, 16, 10, 16, 16],
    [0, 0, 16, 0, 0, 5],
    [10, 16, 16, 0, 16, 16],
  ].map((outline, index) => [index + 1, { polygon: [outline] }]),
);

/** Each tile as rows of text, after the empty one. */
const TILE_PIXELS = [[], ...Object.values(TILES).map((tile) => place(tile))].map((tile) =>
  times(CELL, (y) => times(CELL, (x) => (contains(tile, P(x + 0.5, y + 0.5)) ? "#" : "."))),
);

function randomMap(rng) {
  const isEdge = (at) => at === 0 || at === SIDE - 1;
  const cells = times(SIDE * SIDE, (index) => {
    if (isEdge(index % SIDE) || isEdge(Math.floor(index / SIDE))) return 1;
    return rng.chance(0.3) ? rng.int(1, 8) : 0;
  });
  return { grid: [{ columns: SIDE, rows: SIDE, cellWidth: CELL, cells, tiles: TILES }] };
}

/** Each gives the solids of a closed cave, as [description, pose]. */
export const CAVES = {
  tiles: (rng) => [[randomMap(rng), ORIGIN]],
  polygons: (rng) => [
    [{ polygon: [[0, 0, 96, 0, 96, 96, 0, 96, 0, 17, 20, 75, 78, 82, 84, 14, 0, 17]] }, ORIGIN],
    ...times(4, () => [
      { polygon: [[0, 0, rng.range(8, 30), rng.range(-4, 0), rng.range(0, 20), rng.range(3, 14)]] },
      { x: rng.range(16, 80), y: rng.range(16, 80), rotation: rng.range(0, 7) },
    ]),
  ],
  pixels(rng) {
    const [{ cells }] = randomMap(rng).grid;
    const pixel = (x, y) =>
      TILE_PIXELS[cells[Math.floor(y / CELL) * SIDE + Math.floor(x / CELL)]][y % CELL][x % CELL];
    return [[{ mask: [times(CAVE_SIZE, (y) => times(CAVE_SIZE, (x) => pixel(x, y)).join(""))] }, ORIGIN]];
  },
};

/** Each describes a body that is `2 * radius` wide. */
export const FIGURES = {
  box: (radius) => ({ box: [2 * radius, 2.5 * radius, CENTRED] }),
  circle: (radius) => ({ circle: [radius] }),
  capsule: (radius) => ({ capsule: [P(0, -radius / 2), P(0, radius / 2), radius] }),
};

/** A world whose bodies carry their descriptions as `data`. */
export class Cave {
  constructor(solids) {
    this.world = new World();
    this.solids = solids.flatMap(([description, pose]) => placed(this.add(description, pose, STATIC)));
  }

  add(description, pose, options) {
    return this.world.add(build(description), pose, { ...options, data: description });
  }

  /** Adds a body at the first pose from `nextPose` at which it is clear of the solids and of `others`. */
  addClear(description, nextPose, others) {
    const taken = [...this.solids, ...others.flatMap((other) => placed(other))];
    for (let tries = 0; tries < 100; tries++) {
      const pose = nextPose();
      if (!overlaps(place(description, pose), taken)) return this.add(description, pose);
    }
    return null;
  }
}

export const poseOf = ({ x, y, rotation }) => ({ x, y, rotation });

/** A body as the oracle sees it. */
export const placed = (body, pose = poseOf(body)) => place(body.data, pose);

/** How far a shape reaches from its origin, or more. */
export function reachOf(description) {
  const { x, y, width, height } = bounds(place(description));
  return Math.hypot(Math.max(-x, x + width), Math.max(-y, y + height));
}
