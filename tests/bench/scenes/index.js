// Every scene by name. Each takes `{ random, sprites, ...parameters }` and returns plain data.
//
// A figure is `{ radius }`, `{ width, height }` about its centre, `{ points }` (convex, flat x and y)
// or `{ pixels, anchor }`. `calls` is how many calls one run makes; `checkTicks` are the runs whose answers count.
// A scene with `gameFrames` is played from its start for that many runs, and each run is timed alone.
export * from "./crowds.js";
export * from "./games.js";
export * from "./images.js";
export * from "./levels.js";
export * from "./movers.js";
export * from "./pairs.js";
export * from "./rollback.js";
export * from "./sight.js";
export * from "./turning.js";
export * from "./walkers.js";
