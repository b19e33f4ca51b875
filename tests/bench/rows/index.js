// Every row of the benchmark, in the sections of the table.
import { turnedBounds } from "./bounds.js";
import { costs, growth } from "./costs.js";
import { engines } from "./engines.js";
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

const sections = {
  "Beside the last release": targets,
  "Worlds, a frame": crowds,
  "Levels, a frame": [...levels, ...walkers],
  "Rays and light": sight,
  "Two shapes, a call": pairs,
  Rollback: rollback,
  "Shapes that turn": turning,
  "In Chromium": [...named("circles", "masks-whole", "masks-rotated", "octagons"), bitmapData].map(
    inChromium,
  ),
  "Each query, a call": [...queries, turnedBounds],
  "Phaser and PixiJS, a frame": engines,
  "The classic methods": methods,
  "SIMD against plain C": named(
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
  "Ten times the size": growth,
  "Memory, start-up and size": costs,
};

export const rows = Object.entries(sections).flatMap(([section, list]) =>
  list.map((row) => ({ ...row, section })),
);
