// A contender that the gauge of garbage must catch.
import { bulk } from "./hittest-worlds.js";

/** Clean, but for one frame in three hundred that makes an object for each body. */
export function nowAndThen(scene) {
  const { run, read } = bulk(scene);
  const kept = [];
  return {
    run(tick) {
      run(tick);
      if (tick % 300 === 299) for (let body = 0; body < scene.count; body++) kept[body % 2] = { body };
    },
    read,
  };
}
