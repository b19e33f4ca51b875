// A game of tests/play as a contender, on any library.
import * as games from "../../../play/games/index.js";
import { inputs } from "../../../play/games/support/inputs.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Two libraries soon take a game different ways, so the answer is its outline: how many bodies are in the level,
 * how far each keeps from its nearest neighbour, and how low they are.
 */
function outline(world, { width, height }) {
  const isActor = (body) => !body.static && body.enabled && !body.fast;
  const actors = [...world].filter(isActor).filter(({ x, y }) => x > 0 && x < width && y > 0 && y < height);
  const nearest = actors.map((a) =>
    Math.min(...actors.map((b) => (a === b ? Infinity : Math.hypot(a.x - b.x, a.y - b.y)))),
  );
  return [actors.length, nearest.sort((a, b) => a - b)[actors.length >> 1], mean(actors.map(({ y }) => y))];
}

export function playing(library, { name, seed, size, gameFrames }, { terrain }) {
  const game = new Map(Object.entries(games)).get(name);
  const script = inputs(seed, gameFrames);
  let world;
  let state;
  let frame;
  return {
    reset(tick) {
      if (tick > 0) return;
      world?.dispose();
      // The peers have no masks.
      ({ world, state } = game.start(library, { seed, size, terrain, sprites: false }));
      frame = game.resume(library, world, state);
    },
    run: (tick) => frame(script[tick]),
    read: () => ({ values: outline(world, state) }),
  };
}
