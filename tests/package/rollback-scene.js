// A seeded game that rolls back and is saved as bytes, for comparing engines. Its results are plain JSON.
import { makeArena, PHASES, playTick } from "../world/support/arena.js";

const [MIDDLE, END] = [30 * PHASES + 1, 60 * PHASES];

/** Gives each tick's checksum, and the answers of the last frame. */
function play(hittest, world, from, to, mispredict) {
  const ticks = [];
  for (let tick = from; tick < to; tick++) {
    if (mispredict && tick % 17 === 0) {
      const snapshot = world.snapshot();
      for (let ahead = 0; ahead < 2 * PHASES; ahead++) playTick(hittest, world, tick + ahead, "guess");
      world.restore(snapshot);
      snapshot.dispose();
    }
    ticks.push(playTick(hittest, world, tick, "real"));
  }
  return [ticks.map((answers) => answers.at(-1)), JSON.stringify(ticks.slice(-PHASES))];
}

export function playWithRollback(hittest, { mispredict = true } = {}) {
  const world = makeArena(hittest, "engines", 80);
  const opening = play(hittest, world, 0, MIDDLE, mispredict);
  const bytes = Array.from(hittest.toBytes(world));
  return { opening, bytes, ending: play(hittest, world, MIDDLE, END, mispredict) };
}

export function goOnFrom(hittest, bytes) {
  return play(hittest, hittest.fromBytes(Uint8Array.from(bytes)), MIDDLE, END, false);
}
