// Every row of the benchmark, in the order in which they run.
import { turnedBounds } from "./bounds.js";
import { costs, growth } from "./costs.js";
import { engines } from "./engines.js";
import { games, otherTerrains } from "./games.js";
import { methods } from "./methods.js";
import { bitmapData, pairs, queries } from "./pairs.js";
import { rollback } from "./rollback.js";
import { inChromium } from "./row.js";
import { sight } from "./sight.js";
import { targets } from "./targets.js";
import { turning } from "./turning.js";
import { walkers } from "./walkers.js";
import { crowds, levels } from "./worlds.js";

const named = (...ids) =>
  ids.map((id) => [...crowds, ...levels, ...pairs, ...queries].find((row) => row.id === id));

function againstPlain({ id, limit, entries: [ours], ...rest }) {
  return { ...rest, id: `simd-${id}`, entries: [ours, { ...ours, name: "plain C build", plain: true }] };
}

export const rows = [
  ...games,
  ...targets,
  ...costs,
  ...crowds,
  ...levels,
  ...walkers,
  ...otherTerrains,
  ...sight,
  ...pairs,
  ...rollback,
  ...turning,
  ...[...named("circles", "masks-whole", "masks-rotated", "octagons"), bitmapData].map(inChromium),
  ...queries,
  turnedBounds,
  ...engines,
  ...methods,
  ...named(
    "circles",
    "mixed",
    "masks-whole",
    "masks-fractional",
    "masks-rotated",
    "masks-swept",
    "mask-overlap",
    "pack",
    "crater",
    "octagons",
  ).map(againstPlain),
  ...growth,
];
