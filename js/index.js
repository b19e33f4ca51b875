// The main entry point. index.d.ts describes it.

export { matrixOf } from "./core/arguments.js";
export { fromBytes, toBytes } from "./core/bytes.js";
export { limits } from "./core/errors.js";
export { box, capsule, circle, compound, ellipse, polygon, ring, segment } from "./core/figures.js";
export { grid } from "./core/grid.js";
export { emptyMask, mask } from "./core/mask.js";
export { memoryUsage } from "./core/memory.js";
export { init } from "./core/module.js";
export { contact, contains, distance, overlaps, overlapTimes, raycast, sweep } from "./core/queries.js";
export { World } from "./core/world.js";
