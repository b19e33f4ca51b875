// Seeded games without a screen, for the tests to check and the benchmark to time.
//
// `start(hittest, { seed, terrain, size })` gives `{ world, state }`, and `resume(hittest, world, state)` gives the
// function that plays one frame of an input. `state` is plain data that names bodies by id, so a game goes on as
// well in a restored world, or in a copy from bytes. `size` multiplies the level and all that moves in it.
export * as artillery from "./artillery.js";
export * as breakout from "./breakout.js";
export * as crowd from "./crowd.js";
export * as pinball from "./pinball.js";
export * as platformer from "./platformer.js";
export * as shooter from "./shooter.js";
