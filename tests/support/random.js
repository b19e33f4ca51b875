// Seeded random numbers, the same in every engine, and the size of a randomised test.

/**
 * Returns a function that gives numbers in [0, 1), with methods for the usual draws.
 * The seed is a whole number or a string. The generator is a Weyl sequence through a 32-bit mixer.
 */
export function random(seed) {
  let state = 0;
  for (const character of String(seed)) state = mix(state + character.codePointAt(0));
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
  /** In [low, high). */
  next.range = (low, high) => low + next() * (high - low);
  /** In [low, high], both included. */
  next.int = (low, high) => low + Math.floor(next() * (high - low + 1));
  next.chance = (probability = 0.5) => next() < probability;
  next.pick = (items) => items[next.int(0, items.length - 1)];
  return next;
}

function mix(value) {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A number of cases, multiplied by the TEST_SCALE environment variable. */
export function scaled(count) {
  return Math.ceil(count * Number(globalThis.process?.env.TEST_SCALE ?? 1));
}
