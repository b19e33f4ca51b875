// hittest's snapshots. Each contender's answer is the pairs of one frame, which a restore must bring back.
import { circle, mask, memoryUsage, World } from "../../../js/index.js";
import { pairKeys } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

const AHEAD = 8;

function crowd({ figures, start, positionsAt, checkTicks }) {
  const world = new World();
  const ids = Uint32Array.from(
    shapesOf(figures),
    (shape, i) => world.add(shape, { x: start[2 * i], y: start[2 * i + 1] }).id,
  );
  const out = new Uint32Array(16 * ids.length);
  const ignore = () => {};
  const play = (tick) => {
    world.setPositions(ids, positionsAt(tick));
    const count = world.step();
    world.pairIds(out);
    world.eachBegin(ignore);
    return count;
  };
  for (let tick = 0; tick <= checkTicks[0]; tick++) play(tick);
  return { world, play, pairs: (count) => ({ pairs: pairKeys(world.pairIds(), count) }) };
}

/** The frame is played off the clock. */
export function take(scene) {
  const { world, play, pairs } = crowd(scene);
  const out = world.snapshot();
  let [tick, count] = [0, 0];
  return {
    reset: () => {
      count = play(tick++);
    },
    run: () => world.snapshot({ out }),
    read() {
      play(tick + AHEAD);
      world.restore(out);
      return pairs(count);
    },
    // A second one, since the first also grew the world's working memory. The wrapper adds a pointer a body.
    bytes() {
      const used = memoryUsage().bytes;
      world.snapshot();
      return memoryUsage().bytes - used + 8 * scene.count;
    },
  };
}

/** Off the clock, every body moves on from the snapshot. */
export function restore(scene) {
  const { world, play, pairs } = crowd(scene);
  const out = world.snapshot();
  let [tick, count] = [0, 0];
  return {
    reset() {
      count = play(tick++);
      world.snapshot({ out });
      play(tick + AHEAD);
    },
    run: () => world.restore(out),
    read: () => pairs(count),
  };
}

/** Plays the last eight frames. With `rollBack` it first restores the oldest snapshot, and takes one each frame. */
export function eightFrames(scene, { rollBack }) {
  const { world, play, pairs } = crowd(scene);
  const ring = Array.from({ length: AHEAD }, () => ({ out: world.snapshot() }));
  let count = 0;
  return {
    run(tick) {
      if (rollBack) world.restore(ring[1].out);
      for (let i = 0; i < AHEAD; i++) {
        if (rollBack) world.snapshot(ring[i]);
        count = play(Math.max(0, tick - AHEAD + 1 + i));
      }
    },
    read: () => pairs(count),
  };
}

/** A frame of a few movers in a large static level. With `rollBack` each frame starts from one snapshot. */
export function amongStatic({ figures, start, moving, positionsAt }, { rollBack }) {
  const world = new World();
  const add = (shape, i) =>
    world.add(shape, { x: start[2 * i], y: start[2 * i + 1] }, { static: i >= moving }).id;
  const ids = Uint32Array.from(shapesOf(figures), add).slice(0, moving);
  let count = world.step();
  const snapshot = world.snapshot();
  return {
    run(tick) {
      if (rollBack) world.restore(snapshot);
      world.setPositions(ids, positionsAt(tick));
      count = world.step();
    },
    read: () => ({ pairs: pairKeys(world.pairIds(), count) }),
  };
}

export function craters({ pixels, craters }) {
  const [world, ground, blast] = [new World(), mask(pixels), circle(30)];
  world.add(ground, undefined, { static: true });
  const before = memoryUsage().bytes;
  const snapshots = [];
  return {
    run() {
      for (const place of craters) {
        snapshots.push(world.snapshot());
        ground.erase(blast, place);
      }
    },
    bytes: () => memoryUsage().bytes - before,
  };
}
