// The wrapper's entry. scripts/bundle-core.js makes one file of it, which js/index.js re-exports.

export { matrixOf } from "./arguments.js";
export { fromBytes, toBytes } from "./bytes.js";
export { limits } from "./errors.js";
export { box, capsule, circle, compound, ellipse, polygon, ring, sector, segment } from "./figures.js";
export { grid } from "./grid.js";
export { emptyMask, mask } from "./mask.js";
export { memoryUsage } from "./memory.js";
export { init } from "./module.js";
export { contact, contains, distance, overlaps, overlapTimes, raycast, sweep } from "./queries.js";
export { World } from "./world.js";
