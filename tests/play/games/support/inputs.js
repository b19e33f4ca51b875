// What a player presses: `x` and `y` are -1, 0 or 1, and `a` and `b` are buttons. With `calm`, machines stand
// still, nothing is spawned or fired, and whatever walks follows `x` and `y`.
import { random } from "../../../support/random.js";

/** An input for each frame. The stick is held for up to two seconds, and the buttons change more often. */
export function inputs(seed, frames) {
  const rng = random(`inputs ${seed}`);
  let input = { x: 1, y: 0, a: false, b: false, calm: false };
  return Array.from({ length: frames }, () => {
    if (rng.chance(1 / 50)) input = { ...input, x: rng.pick([-1, -1, 0, 1, 1]), y: rng.int(-1, 1) };
    if (rng.chance(1 / 12)) input = { ...input, [rng.pick(["a", "b"])]: rng.chance() };
    return input;
  });
}

export const held = (x, y) => ({ x, y, a: false, b: false, calm: true });
