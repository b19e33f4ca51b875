// Random draws whose generator is one number in the game's state, so that a rollback takes the draws back too.

/** In [0, 1). */
export function draw(state) {
  state.luck = (Math.imul(state.luck, 1664525) + 1013904223) >>> 0;
  return state.luck / 2 ** 32;
}

export const between = (state, low, high) => low + draw(state) * (high - low);

export const oneOf = (state, items) => items[Math.floor(draw(state) * items.length)];

/** What every game's state starts with. */
export const freshState = (seed) => ({ luck: Math.imul(seed, 0x9e3779b9) >>> 0, frame: 0, score: 0 });
