// Times the lab's methods fairly, on a clock that may tick only once a millisecond.
/** @import { Crowd, Thing } from "./crowd.js" */
/** @import { Method } from "./rules.js" */

const FILM_FRAMES = 12;
/** A run goes on for at least this long, so that it spans several ticks of the clock. */
const RUN_MS = 3;
const RUNS_KEPT = 15;

/**
 * A few frames of a crowd's motion, forwards and then backwards, so that they loop without a jump.
 * @param {Crowd} crowd It is moved. @param {number} speed
 */
export function record(crowd, speed) {
  const frames = Array.from({ length: FILM_FRAMES }, () => {
    crowd.move(speed);
    return crowd.things.map((thing) => ({ ...thing }));
  });
  return [...frames, ...frames.slice(1, -1).reverse()];
}

/** @param {Method} method Used for nothing else. @param {Thing[][]} film */
export function stopwatch(method, film, now = () => performance.now()) {
  /** Milliseconds a frame, for each recent run. @type {number[]} */
  const runs = [];
  let played = 0;
  const ignore = () => {};
  const playFrame = () => method.find(film[played++ % film.length], ignore);

  return {
    /** Makes one more run, and gives the median of the recent ones, which leaves out the browser's pauses. */
    run() {
      // Starting just after a tick, as it ends just after one, keeps a coarse clock from skewing the run.
      const before = now();
      while (now() === before) playFrame();
      const [start, first] = [now(), played];
      do playFrame();
      while (now() - start < RUN_MS);
      if (runs.push((now() - start) / (played - first)) > RUNS_KEPT) runs.shift();
      return runs.toSorted((a, b) => a - b)[(runs.length - 1) >> 1];
    },
  };
}
