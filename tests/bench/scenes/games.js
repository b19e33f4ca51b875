// Whole games. Each builds its own level from the seed.

export function game({ random, frames, ...rest }) {
  return { seed: random.int(1, 2 ** 30), gameFrames: frames, checkTicks: [frames - 1], ...rest };
}
