// Every scene by name. Each takes `{ random, sprites, ...parameters }` and returns plain data.
//
// A figure is `{ radius }`, `{ width, height }` about its centre, `{ points }` (convex, flat x and y)
// or `{ pixels, anchor }`. `calls` is how many calls one run makes; `checkTicks` are the runs whose answers count.
export * from "./crowds.js";
export * from "./images.js";
export * from "./levels.js";
export * from "./pairs.js";
export * from "./rollback.js";
export * from "./sight.js";
export * from "./turning.js";
export * from "./walkers.js";
